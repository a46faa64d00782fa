//! Each kind of incident has a meter, which its causes fill where the player can watch.

use crate::clock::HOURS;
use crate::data::{FactionId, Hazard, IncidentId, Spread};
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Stance, Station, Text, Vault};

use super::Pending;

const FULL: Amount = Amount::of(100);
/// A meter starts, and starts again, somewhere below these, so that no two games run alike.
const FIRST_WINDING: i64 = 70;
const REWINDING: i64 = 20;
const MOST_DETERRENCE: i64 = 75;

impl Vault {
    /// How soon incidents come, and how strong they are, in percent.
    pub fn explain_pressure(&self) -> Sum {
        let (rules, mut sum) = (&self.catalogue.incidents.pressure, Sum::default());
        let worth = |station: &Station| {
            let level = self.rules().building.level(station.room.level);
            *self.kind_of(station).cost * i64::from(station.room.width) * (100 + *level.cost) / 100
        };
        let wealth = self.stations().iter().map(worth).sum::<i64>()
            + self.dwellers.len() as i64 * *rules.dweller_worth
            + self.stock(&self.rules().building.currency).whole();
        sum.add(Why::Base, *rules.base);
        sum.add(Why::Wealth, wealth / *rules.wealth_per_point);
        sum.keep_within(0, *rules.most);
        sum.scale(Why::Difficulty, self.hardness(|difficulty| *difficulty.pressure));
        sum
    }

    /// What a kind's meter gains in a day, outside a respite.
    pub fn explain_risk(&self, id: &IncidentId) -> Sum {
        self.risk(id, self.explain_pressure().total.whole())
    }

    /// A cause counts by the share of the rooms at risk that it touches, so size alone adds nothing.
    fn risk<T: Tally>(&self, id: &IncidentId, pressure: i64) -> T {
        let mut sum = T::default();
        let Some(hazard) = self.catalogue.incidents.kinds.get(id) else { return sum };
        let base = Amount::of(*hazard.risk);
        let exposure: i64 = self.stations().iter().map(|station| self.exposure(station, id)).sum();
        let is_raid = hazard.spread == Spread::March;
        if exposure == 0 && !is_raid {
            return sum;
        }
        sum.add(Why::Base, base);
        for station in self.stations() {
            let weight = self.exposure(station, id);
            for (why, name, percent) in self.causes(station, id, hazard, weight) {
                sum.note(why, name, base.percent(percent) * weight / exposure);
            }
        }
        for (id, faction) in &self.catalogue.factions {
            let percent = (-self.standing(id)).max(0) * *hazard.causes.enmity / 10;
            sum.add_for(Why::Enmity, &faction.name, base.percent(percent));
        }
        let plain = sum.total();
        self.sway(&mut sum, plain, |perks| perks.risks.get(id).map_or(0, |change| **change));
        if is_raid {
            let show = self.guards().count() as i64 + self.explain_door().total.whole() / 100 - 1;
            let deterrence = show * *self.catalogue.incidents.door.deterrence;
            sum.scale(Why::Deterrence, 100 - deterrence.clamp(0, MOST_DETERRENCE));
        }
        sum.scale(Why::Pressure, pressure);
        sum
    }

    pub(super) fn exposure(&self, station: &Station, id: &IncidentId) -> i64 {
        let weight = self.kind_of(station).risks.get(id).map_or(0, |weight| **weight);
        weight * i64::from(station.room.width)
    }

    /// What makes one room riskier than a plain one, in percent.
    fn causes<'a>(
        &'a self,
        station: &Station,
        id: &IncidentId,
        hazard: &'a Hazard,
        weight: i64,
    ) -> Vec<(Why, Option<&'a Text>, i64)> {
        if weight == 0 {
            return Vec::new();
        }
        let (causes, room) = (&hazard.causes, &station.room);
        // Half empty is roomy enough.
        let crush = (station.guests * 200).checked_div(station.places).unwrap_or(0) as i64 - 100;
        let mut terms = vec![
            (Why::Strain, None, *causes.strain * self.strain.whole() / 100),
            (Why::Worn, None, *causes.wear * self.wear(room.id).whole() / 100),
            (Why::Crowding, None, *causes.crowding * crush.max(0) / 100),
        ];
        if *causes.neighbours > 0 {
            let kinds = self
                .grid
                .neighbours(room)
                .into_iter()
                .map(|other| &self.catalogue.kinds[&other.kind]);
            let risky = kinds.filter(|kind| kind.risks.contains_key(id));
            terms.extend(risky.map(|kind| (Why::Neighbour, Some(&kind.name), *causes.neighbours)));
        }
        for (deposit, percent) in &causes.sites {
            let cells = room.cells().filter(|&cell| self.geology.at(cell) == Some(deposit)).count();
            let name = &self.catalogue.deposits[deposit].name;
            terms.push((Why::Site, Some(name), **percent * cells as i64 / i64::from(room.width)));
        }
        for (resource, percent) in &causes.unstored {
            let name = &self.catalogue.resources[resource].name;
            terms.push((Why::Unstored, Some(name), **percent * self.unstored(resource) / 100));
        }
        terms
    }

    /// The rooms where an incident can start, each with its weight.
    pub fn hotbeds(&self, id: &IncidentId) -> Vec<(Cell, i64)> {
        let Some(hazard) = self.catalogue.incidents.kinds.get(id) else { return Vec::new() };
        let weigh = |station: &Station| {
            let weight = self.exposure(station, id);
            let causes = self.causes(station, id, hazard, weight).into_iter().map(|cause| cause.2);
            (station.room.cell, weight * (100 + causes.sum::<i64>()))
        };
        self.stations().iter().map(weigh).filter(|room| room.1 > 0).collect()
    }

    /// Tells whether a kind's meter is running, or would be but for a respite.
    pub fn is_brewing(&self, hazard: &Hazard) -> bool {
        let is_large =
            self.dwellers.len() as i64 >= *self.catalogue.incidents.pressure.least_dwellers;
        self.has_campaign() && is_large && self.date().day >= *hazard.from_day
    }

    pub(crate) fn give_respite(&mut self, hours: i64) {
        self.campaign.dangers.quiet_until =
            self.on_the_hour(hours).max(self.campaign.dangers.quiet_until);
    }

    pub(crate) fn wind_meters(&mut self) {
        for id in self.catalogue.incidents.kinds.keys() {
            let start = Amount::of(self.dice.between(0, FIRST_WINDING));
            self.campaign.dangers.meters.insert(id.clone(), start);
        }
    }

    pub(crate) fn brew_trouble(&mut self) {
        let (catalogue, dangers) = (self.catalogue.clone(), &mut self.campaign.dangers);
        if dangers.incident.is_some() {
            return;
        }
        // What the player was told would come does, respite or not.
        if let Some(at) = dangers.threats.iter().position(|threat| *threat.tick <= self.tick) {
            let threat = dangers.threats.remove(at);
            return self.break_out(threat);
        }
        if self.tick < *dangers.quiet_until {
            return;
        }
        let pressure = self.explain_pressure().total.whole();
        for (id, hazard) in &catalogue.incidents.kinds {
            if !self.is_brewing(hazard) {
                continue;
            }
            let rise = self.risk::<Amount>(id, pressure) / HOURS;
            let meter = self.campaign.dangers.meters.entry(id.clone()).or_default();
            *meter = (*meter + rise).min(FULL);
            if *meter == FULL {
                *meter = Amount::of(self.dice.between(0, REWINDING));
                let faction = self.culprit().filter(|_| *hazard.causes.enmity > 0);
                let tick = self.on_the_hour(0);
                return self.break_out(Pending { kind: id.clone(), faction, tick, cause: None });
            }
        }
    }

    /// With no enemy, raiders belong to nobody.
    fn culprit(&self) -> Option<FactionId> {
        let enemies =
            self.catalogue.factions.keys().filter(|id| self.stance(id) == Stance::Hostile);
        enemies.min_by_key(|id| self.standing(id)).cloned()
    }
}
