//! What the stocks and the fields will come to in the weather that is forecast.

use crate::amount::Amount;
use crate::derived::Sources;
use crate::history::History;
use crate::index::Amounts;
use crate::people::{Crews, PeopleView};
use crate::production::{ProductionView, Supply};
use crate::rooms::{Conditions, RoomStates, RoomsView};
use crate::stores::Stores;
use crate::time::HOURS;
use crate::world::World;

/// What one day of the forecast brings, if the rooms and crews stay as they are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DayOutlook {
    /// At the end of the day.
    pub stocks: Amounts,
    /// What the rooms would make with full, ordinary crews.
    pub capacity: Amounts,
    pub consumption: Amounts,
}

pub(crate) fn outlook(
    sources: Sources,
    stores: &Stores,
    history: &History,
    ahead: usize,
) -> Vec<DayOutlook> {
    let (now, mut stocks, mut days) = (sources.world, stores.stocks(), Vec::new());
    let sources = Sources { rooms: &sources.rooms.without_shortages(), ..sources };
    for weather in
        sources.sky.view(now, sources.calendar()).forecast().take(ahead.saturating_add(1))
    {
        let world = &on_day(now, weather.day);
        let modifiers = Sources { world, ..sources }.modifiers();
        let states = RoomStates::new(world, sources.rooms, &modifiers);
        let rooms =
            RoomsView { world, rooms: sources.rooms, modifiers: &modifiers, states: &states };
        let (supply, crews) =
            (Supply::new(sources.production, rooms), Crews::new(sources.people, rooms));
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
        let capacity =
            |(resource, _)| rooms.all().iter().filter_map(|one| one.makes(resource)).sum();
        days.push(DayOutlook {
            stocks: stocks.clone(),
            capacity: world.resources().map(capacity).collect(),
            consumption: world.resources().map(|(at, _)| production.consumption(at)).collect(),
        });
    }
    days
}

/// For each field that has arrived, its worst day from today to `days` ahead, as far as can be seen.
pub(crate) fn worst_conditions(sources: Sources, days: usize) -> Vec<Conditions> {
    let forecast = sources.sky.view(sources.world, sources.calendar()).forecast();
    let mut days = forecast.take(days.saturating_add(1)).map(|weather| {
        let world = &on_day(sources.world, weather.day);
        Conditions::all(world, &Sources { world, ..sources }.modifiers())
    });
    let mut worst = days.next().unwrap_or_default();
    for (days_ahead, later) in (1..).zip(days) {
        worst
            .iter_mut()
            .zip(later)
            .for_each(|(one, later)| one.keep_worse(later, days_ahead, sources.world));
    }
    worst
}

fn on_day(now: &World, day: i64) -> World {
    World { tick: now.tick.max(now.start_of_day(day)), ..now.clone() }
}
