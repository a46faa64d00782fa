//! What the stocks will come to in the weather that is forecast.

use crate::amount::Amount;
use crate::derived::{Derived, Sources};
use crate::history::History;
use crate::index::Amounts;
use crate::people::PeopleView;
use crate::production::ProductionView;
use crate::rooms::RoomsView;
use crate::stores::Stores;
use crate::time::HOURS;
use crate::world::World;

/// The stocks at the end of each day of the forecast, if the rooms and crews stay as they are.
pub(crate) fn outlook(sources: Sources, stores: &Stores, history: &History) -> Vec<Amounts> {
    let (now, mut stocks, mut days) = (sources.world, stores.stocks(), Vec::new());
    for weather in sources.sky.view(now, sources.readiness()).forecast() {
        let world = &World { tick: now.tick.max(now.start_of_day(weather.day)), ..now.clone() };
        let Derived { modifiers, mut states, supply, crews, .. } =
            Derived::new(Sources { world, ..sources });
        states.ignore_shortages();
        let rooms =
            RoomsView { world, rooms: sources.rooms, modifiers: &modifiers, states: &states };
        let people =
            PeopleView { world, rooms, stores, history, people: sources.people, crews: &crews };
        let production = ProductionView {
            world,
            rooms,
            stores,
            people,
            production: sources.production,
            supply: &supply,
        };

        let hours = (now.start_of_day(weather.day + 1) - world.tick) / now.rules().time.hour();
        for (resource, stock) in stocks.iter_mut_enumerated() {
            let next = *stock + production.net_rate(resource) * hours / HOURS;
            *stock = next.min(stores[resource].limit).max(Amount::ZERO);
        }
        days.push(stocks.clone());
    }
    days
}
