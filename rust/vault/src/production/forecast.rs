//! Rates for a whole day, both shifts together, if nothing changes.

use super::ProductionView;
use crate::amount::Amount;
use crate::data::Perks;
use crate::id::{Map, ResourceId};
use crate::index::ResourceIndex;
use crate::rooms::RoomState;
use crate::sum::{Sum, Tally, Why};
use crate::time::HOURS;

impl<'a> ProductionView<'a> {
    /// The net rate of every resource, in the catalogue's order.
    pub fn balance(self) -> Map<&'a ResourceId, Amount> {
        self.world.resources().map(|(resource, id)| (id, self.net(resource))).collect()
    }

    pub fn net_rate(self, resource: ResourceIndex) -> Amount {
        self.net(resource)
    }

    pub fn explain_net_rate(self, resource: ResourceIndex) -> Sum {
        self.net(resource)
    }

    /// One room's share of the net rate.
    pub fn explain_room_rate(self, state: &RoomState, resource: ResourceIndex) -> Sum {
        self.room_rate(state, resource)
    }

    /// What comes in a day with no room's help.
    pub fn free_income(self, resource: ResourceIndex) -> Amount {
        self.supply.free_income(resource, self.people.crews)
    }

    /// The first resource that is too low to pay a second of the modifiers' upkeep, and is falling.
    pub fn unpaid_upkeep(self) -> Option<ResourceIndex> {
        let steps = self.world.rules().time.steps_per_day();
        let is_short = |&(resource, &upkeep): &(ResourceIndex, &Amount)| {
            self.stores[resource].stock < upkeep / steps && self.net_rate(resource) < Amount::ZERO
        };
        self.supply.upkeep.iter_enumerated().find(is_short).map(|(resource, _)| resource)
    }

    /// How long a falling stock lasts.
    pub fn hours_left(self, resource: ResourceIndex) -> Option<i64> {
        let loss = -self.net_rate(resource);
        loss.is_positive().then(|| self.stores[resource].stock.share_of(loss, HOURS))
    }

    /// What the dwellers eat and drink, and the rooms that are switched on use.
    pub fn consumption(self, resource: ResourceIndex) -> Amount {
        let rates = self.rooms.all().iter().map(|state| self.room_rate::<Amount>(state, resource));
        self.people.crews.rations[resource] + self.supply.upkeep[resource]
            - rates.map(|rate| rate.min(Amount::ZERO)).sum()
    }

    fn net<T: Tally>(self, resource: ResourceIndex) -> T {
        let (crews, health, mut sum) =
            (self.people.crews, &self.world.rules().health, T::default());
        for state in self.rooms.all() {
            sum.add_for(
                Why::Named,
                &self.rooms.kind(state).name,
                self.room_rate::<Amount>(state, resource),
            );
        }
        sum.add(Why::Salvage, self.supply.free_income(resource, crews));
        sum.add(Why::Rations, -crews.rations[resource]);
        for modifier in self.rooms.modifiers.all().iter().filter(|one| !one.perks.upkeep.is_empty())
        {
            let upkeep = modifier.perks.upkeep_of(self.world.resource_id(resource));
            sum.add_for(Why::Named, &modifier.name, -upkeep);
        }
        if T::IS_ITEMISED {
            self.single_out_modifiers(&mut sum, resource);
        }
        if *self.world.resource_id(resource) == health.medicine {
            sum.add(Why::Patients, -health.dose * self.people.patients());
        }
        sum
    }

    /// Moves what each modifier does to a resource out of the other terms, and into one of its own.
    fn single_out_modifiers(self, sum: &mut impl Tally, resource: ResourceIndex) {
        let (modifiers, id) = (self.rooms.modifiers, self.world.resource_id(resource));
        let mut take = |why, name, rate: Amount| {
            let of = if rate.is_positive() { Perks::output_of } else { Perks::usage_of };
            let plain = rate * 100 / modifiers.percent(|perks| of(perks, id));
            for modifier in modifiers.all() {
                let share = plain.percent(of(&modifier.perks, id));
                sum.add_for(Why::Named, &modifier.name, share);
                sum.note(why, name, -share);
            }
        };
        for state in self.rooms.all() {
            take(Why::Named, Some(&self.rooms.kind(state).name), self.room_rate(state, resource));
        }
        take(Why::Rations, None, -self.people.crews.rations[resource]);
        for modifier in modifiers.all() {
            sum.add_for(Why::Named, &modifier.name, modifier.perks.income_of(id));
            sum.add(Why::Salvage, -modifier.perks.income_of(id));
        }
    }

    fn room_rate<T: Tally>(self, state: &RoomState, resource: ResourceIndex) -> T {
        let (made, mut sum) = (state.makes(resource), T::default());
        let Some(rate) = made.or_else(|| state.uses(resource).map(|used| -used)) else {
            return sum;
        };
        let why = if made.is_some() { Why::Efficiency } else { Why::Upkeep };
        if T::IS_ITEMISED {
            let id = self.world.resource_id(resource);
            let upkeep = *self.world.rules().building.level(state.room.level).upkeep;
            sum.add(Why::Base, self.rooms.kind(state).rate(id) * i64::from(state.room.width));
            sum.scale(why, if made.is_some() { state.efficiency } else { upkeep });
            let of = if made.is_some() { Perks::output_of } else { Perks::usage_of };
            self.rooms.modifiers.scale(&mut sum, |perks| of(perks, id));
        }
        sum.add(why, rate - sum.total());
        if made.is_some() {
            sum.add(Why::Crew, state.staffed(rate, self.people.crew(state).effort) - rate);
        } else if !self.people.is_wanted(state) {
            sum.scale(Why::Crew, 0);
        }
        // A room that is short of something still asks for it, or a blackout would look like balance.
        let is_stopped = made.is_some() && state.lacks.is_some() || state.is_halted;
        sum.scale(Why::Halted, if is_stopped { 0 } else { self.rooms.uptime(state) });
        sum
    }
}
