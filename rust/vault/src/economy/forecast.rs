//! Rates for a whole day, both shifts together, if nothing changes.

use indexmap::IndexMap;

use crate::clock::HOURS;
use crate::data::Perks;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, ResourceId, RoomState, Vault};

impl Vault {
    /// The net rate of every resource, in the catalogue's order.
    pub fn balance(&self) -> IndexMap<&ResourceId, Amount> {
        self.catalogue.resources.keys().enumerate().map(|(at, id)| (id, self.net(at))).collect()
    }

    pub fn net_rate(&self, resource: usize) -> Amount {
        self.net(resource)
    }

    pub fn explain_net_rate(&self, resource: usize) -> Sum {
        self.net(resource)
    }

    /// One room's share of the net rate.
    pub fn explain_room_rate(&self, station: &RoomState, resource: usize) -> Sum {
        self.room_rate(station, resource)
    }

    /// How long a falling stock lasts.
    pub fn hours_left(&self, resource: usize) -> Option<i64> {
        let loss = -self.net_rate(resource);
        let stock = self.accounts.get(resource)?.stock;
        loss.is_positive().then(|| stock.share_of(loss, HOURS))
    }

    /// What the dwellers eat and drink, and the rooms that are switched on use.
    pub fn consumption(&self, resource: usize) -> Amount {
        let rates =
            self.stations().iter().map(|station| self.room_rate::<Amount>(station, resource));
        self.census.rations[resource] - rates.map(|rate| rate.min(Amount::ZERO)).sum()
    }

    /// The percentage of the coming day in which no move or breakdown keeps a room out of use.
    pub(crate) fn uptime(&self, station: &RoomState) -> i64 {
        let day = self.rules().time.day();
        100 - (station.room.down_until - self.tick).clamp(0, day) * 100 / day
    }

    fn net<T: Tally>(&self, resource: usize) -> T {
        let mut sum = T::default();
        let Some((id, _)) = self.catalogue.resources.get_index(resource) else {
            return sum;
        };
        for station in self.stations() {
            let rate: Amount = self.room_rate(station, resource);
            sum.add_for(Why::Named, &self.kind_of(station).name, rate);
        }
        sum.add(Why::Salvage, self.census.salvage[resource]);
        sum.add(Why::Rations, -self.census.rations[resource]);
        if T::IS_ITEMISED {
            self.single_out_sways(&mut sum, resource, id);
        }
        if *id == self.rules().health.medicine {
            sum.add(Why::Patients, -self.rules().health.dose * self.patients());
        }
        sum
    }

    /// Moves what each sway does to a resource out of the other terms, and into one of its own.
    fn single_out_sways(&self, sum: &mut impl Tally, resource: usize, id: &ResourceId) {
        let (output, usage) = (self.swayed(|p| p.output_of(id)), self.swayed(|p| p.usage_of(id)));
        let mut take = |why, name, rate: Amount| {
            let percent = if rate.is_positive() { output } else { usage };
            let plain = rate * 100 / percent;
            for sway in self.sways() {
                let change = if rate.is_positive() {
                    sway.perks.output_of(id)
                } else {
                    sway.perks.usage_of(id)
                };
                sum.add_for(Why::Named, &sway.name, plain.percent(change));
                sum.note(why, name, -plain.percent(change));
            }
        };
        for station in self.stations() {
            take(Why::Named, Some(&self.kind_of(station).name), self.room_rate(station, resource));
        }
        take(Why::Rations, None, -self.census.rations[resource]);
        for sway in self.sways() {
            sum.add_for(Why::Named, &sway.name, sway.perks.income_of(id));
            sum.add(Why::Salvage, -sway.perks.income_of(id));
        }
    }

    fn room_rate<T: Tally>(&self, station: &RoomState, resource: usize) -> T {
        let mut sum = T::default();
        let find = |rates: &[(usize, Amount)]| {
            rates.iter().find(|rate| rate.0 == resource).map(|rate| rate.1)
        };
        let (made, used) = (find(&station.makes), find(&station.uses));
        let Some(rate) = made.or(used.map(|used| -used)) else {
            return sum;
        };
        let id = &self.catalogue.resources.keys()[resource];
        sum.add(Why::Base, self.kind_of(station).rate(id) * i64::from(station.room.width));
        let why = if made.is_some() { Why::Efficiency } else { Why::Upkeep };
        if T::IS_ITEMISED {
            let upkeep = *self.rules().building.level(station.room.level).upkeep;
            sum.scale(why, if made.is_some() { station.efficiency } else { upkeep });
            let (plain, of) =
                (sum.total(), if made.is_some() { Perks::output_of } else { Perks::usage_of });
            self.sway(&mut sum, plain, |perks| of(perks, id));
        }
        sum.add(why, rate - sum.total());
        if made.is_some() {
            sum.add(Why::Crew, station.staffed(rate, station.effort) - rate);
        } else if !station.is_wanted() {
            sum.scale(Why::Crew, 0);
        }
        // A room that is short of something still asks for it, or a blackout would look like balance.
        let is_starved = made.is_some() && station.lacks.is_some() || station.is_halted;
        sum.scale(Why::Halted, if is_starved { 0 } else { self.uptime(station) });
        sum
    }
}
