//! Each kind of incident has a meter, which its causes fill where the player can watch.

use crate::data::{FactionId, IncidentId, IncidentKind, Spread};
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, RoomState, Stance, Text, Vault};

use super::Pending;

const FULL: Amount = Amount::of(100);
/// A meter starts, and starts again, somewhere below these, so that no two games run alike.
const FIRST_WINDING: i64 = 70;
const REWINDING: i64 = 20;
const MOST_DETERRENCE: i64 = 75;

/// The rooms where one kind of incident can start. `survey` works it out, since every second reads it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Exposure {
    /// Each station's index and weight.
    rooms: Vec<(usize, i64)>,
    weight: i64,
    /// What their neighbours and their ground add to the meter in a day.
    layout: Sum,
}

/// What makes a room riskier than a plain one, in percent.
type Cause<'a> = (Why, Option<&'a Text>, i64);

impl Vault {
    /// How soon incidents come, and how strong they are, in percent.
    pub fn explain_pressure(&self) -> Sum {
        self.pressure()
    }

    fn pressure<T: Tally>(&self) -> T {
        let (rules, mut sum) = (&self.catalogue.incidents.pressure, T::default());
        let worth = |station: &RoomState| {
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
        let kind = self.catalogue.incidents.kinds.get_index_of(id);
        kind.map(|kind| self.risk(kind, self.pressure::<Amount>().whole())).unwrap_or_default()
    }

    /// A cause counts by the share of the rooms at risk that it touches, so size alone adds nothing.
    fn risk<T: Tally>(&self, kind: usize, pressure: i64) -> T {
        let (mut sum, exposure) = (T::default(), &self.stations.exposures[kind]);
        let Some((id, hazard)) = self.catalogue.incidents.kinds.get_index(kind) else { return sum };
        let (base, is_raid) = (Amount::of(*hazard.risk), hazard.spread == Spread::March);
        if exposure.rooms.is_empty() && !is_raid {
            return sum;
        }
        sum.add(Why::Base, base);
        for (why, name, percent) in self.vault_causes(hazard).filter(|_| exposure.weight > 0) {
            sum.note(why, name, base.percent(percent));
        }
        for &(at, weight) in &exposure.rooms {
            for (why, name, percent) in self.usage_causes(&self.stations.all[at], hazard) {
                sum.note(why, name, base.percent(percent) * weight / exposure.weight);
            }
        }
        for term in &exposure.layout.terms {
            sum.note(term.why, term.name.as_ref(), term.value);
        }
        for (id, faction) in self.catalogue.factions.iter().filter(|_| *hazard.causes.enmity > 0) {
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

    pub(super) fn exposure(&self, station: &RoomState, id: &IncidentId) -> i64 {
        let weight = self.kind_of(station).risks.get(id).map_or(0, |weight| **weight);
        weight * i64::from(station.room.width)
    }

    /// One for each kind of incident, in the catalogue's order.
    pub(crate) fn survey_exposures(&self) -> Vec<Exposure> {
        let survey = |(id, hazard): (_, &IncidentKind)| {
            let weights = self.stations().iter().map(|station| self.exposure(station, id));
            let rooms: Vec<_> = weights.enumerate().filter(|room| room.1 > 0).collect();
            let (weight, mut layout) = (rooms.iter().map(|room| room.1).sum(), Sum::default());
            for &(at, own) in &rooms {
                for (why, name, percent) in self.layout_causes(&self.stations.all[at], id, hazard) {
                    layout.note(
                        why,
                        name,
                        Amount::of(*hazard.risk).percent(percent) * own / weight,
                    );
                }
            }
            Exposure { rooms, weight, layout }
        };
        self.catalogue.incidents.kinds.iter().map(survey).collect()
    }

    /// Those that touch every room alike.
    fn vault_causes<'a>(&'a self, hazard: &'a IncidentKind) -> impl Iterator<Item = Cause<'a>> {
        let unstored = hazard.causes.unstored.iter().map(|(resource, percent)| {
            let name = &self.catalogue.resources[resource].name;
            (Why::Unstored, Some(name), **percent * self.unstored(resource) / 100)
        });
        [(Why::Strain, None, *hazard.causes.strain * self.strain.whole() / 100)]
            .into_iter()
            .chain(unstored)
    }

    /// Those that come of how a room is used.
    fn usage_causes(
        &self,
        station: &RoomState,
        hazard: &IncidentKind,
    ) -> impl Iterator<Item = Cause<'_>> {
        let causes = &hazard.causes;
        let worn = (*causes.wear > 0)
            .then(|| (Why::Worn, None, *causes.wear * self.wear(station.room.id).whole() / 100));
        let crowded = (*causes.crowding > 0).then(|| {
            // Half empty is roomy enough.
            let crush =
                (station.guests * 200).checked_div(station.places).unwrap_or(0) as i64 - 100;
            (Why::Crowding, None, *causes.crowding * crush.max(0) / 100)
        });
        worn.into_iter().chain(crowded)
    }

    /// Those that come of where a room stands.
    fn layout_causes(
        &self,
        station: &RoomState,
        id: &IncidentId,
        hazard: &IncidentKind,
    ) -> Vec<Cause<'_>> {
        let (causes, room, mut terms) = (&hazard.causes, &station.room, Vec::new());
        if *causes.neighbours > 0 {
            let neighbours = self.grid.neighbours(room).into_iter();
            let kinds = neighbours.map(|other| &self.catalogue.kinds[&other.kind]);
            let risky = kinds.filter(|kind| kind.risks.contains_key(id));
            terms.extend(risky.map(|kind| (Why::Neighbour, Some(&kind.name), *causes.neighbours)));
        }
        for (deposit, percent) in &causes.sites {
            let cells = room.cells().filter(|&cell| self.geology.at(cell) == Some(deposit)).count();
            let name = &self.catalogue.deposits[deposit].name;
            terms.push((Why::Site, Some(name), **percent * cells as i64 / i64::from(room.width)));
        }
        terms
    }

    /// The rooms where an incident can start, each with its weight.
    pub fn hotbeds(&self, id: &IncidentId) -> Vec<(Cell, i64)> {
        let Some((kind, _, hazard)) = self.catalogue.incidents.kinds.get_full(id) else {
            return Vec::new();
        };
        let everywhere: i64 = self.vault_causes(hazard).map(|cause| cause.2).sum();
        let weigh = |&(at, weight): &(usize, i64)| {
            let station = &self.stations.all[at];
            let own =
                self.usage_causes(station, hazard).chain(self.layout_causes(station, id, hazard));
            (station.room.cell, weight * (100 + everywhere + own.map(|cause| cause.2).sum::<i64>()))
        };
        self.stations.exposures[kind].rooms.iter().map(weigh).filter(|room| room.1 > 0).collect()
    }

    /// Tells whether a kind's meter is running, or would be but for a respite.
    pub fn is_brewing(&self, hazard: &IncidentKind) -> bool {
        let is_large =
            self.dwellers.len() as i64 >= *self.catalogue.incidents.pressure.least_dwellers;
        self.has_campaign() && is_large && self.date().day >= *hazard.from_day
    }

    pub(crate) fn give_respite(&mut self, hours: i64) {
        self.campaign.dangers.quiet_until =
            self.deadline_in(hours).max(self.campaign.dangers.quiet_until);
    }

    pub(crate) fn wind_meters(&mut self) {
        for id in self.catalogue.incidents.kinds.keys() {
            let start = Amount::of(self.dice.between(0, FIRST_WINDING));
            self.campaign.dangers.meters.insert(id.clone(), start);
        }
    }

    pub(crate) fn fill_meters(&mut self) {
        let dangers = &self.campaign.dangers;
        if dangers.incident.is_some() || self.tick <= *dangers.quiet_until {
            return;
        }
        let (pressure, steps) =
            (self.pressure::<Amount>().whole(), self.rules().time.steps_per_day());
        for (kind, (id, hazard)) in self.catalogue.incidents.kinds.iter().enumerate() {
            if self.is_brewing(hazard) {
                let rise = self.risk::<Amount>(kind, pressure) / steps;
                let meter = self.campaign.dangers.meters.entry(id.clone()).or_default();
                *meter = (*meter + rise).min(FULL);
            }
        }
    }

    /// Starts an incident that is due.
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
        for (id, hazard) in &catalogue.incidents.kinds {
            if self.is_brewing(hazard) && self.campaign.dangers.meters.get(id) == Some(&FULL) {
                let start = Amount::of(self.dice.between(0, REWINDING));
                self.campaign.dangers.meters.insert(id.clone(), start);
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
