//! Reading the incidents.

use super::Pending;
use super::risks::Risks;
use super::{AffectedRoom, Exposures, Incident, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::IncidentKind;
use crate::grid::Room;
use crate::id::{DwellerId, IncidentId};
use crate::people::Dweller;
use crate::production::ProductionView;
use crate::sum::Sum;

/// The incidents together with all that their rules read, read-only.
#[derive(Clone, Copy)]
pub struct IncidentsView<'a> {
    pub(crate) production: ProductionView<'a>,
    pub(crate) exposures: &'a Exposures,
    pub(crate) incidents: &'a Incidents,
}

impl<'a> IncidentsView<'a> {
    /// The incident that is going on or on its way, and its entry in the data.
    pub fn current(self) -> Option<(&'a Incident, &'a IncidentKind)> {
        self.incidents.current().map(|incident| (incident, incident.entry(self.production.world)))
    }

    pub fn affected(self) -> &'a [AffectedRoom] {
        self.incidents.affected()
    }

    pub fn affected_at(self, room: &Room) -> Option<&'a AffectedRoom> {
        self.affected().iter().find(|one| room.contains(one.cell))
    }

    /// The affected room that a dweller has been sent to.
    pub fn fight_of(self, id: DwellerId) -> Option<&'a AffectedRoom> {
        self.incidents.fight_of(id)
    }

    /// The incidents that decisions have called down.
    pub fn threats(self) -> &'a [Pending] {
        &self.incidents.threats
    }

    /// From 0 to 100, at which that kind breaks out.
    pub fn meter(self, id: &IncidentId) -> Amount {
        self.incidents.meters.get(id).copied().unwrap_or_default()
    }

    /// The tick until which the meters stand still.
    pub fn quiet_until(self) -> i64 {
        *self.incidents.quiet_until
    }

    /// Counted from 1.
    pub fn door_level(self) -> i64 {
        *self.incidents.door + 1
    }

    /// What raiders must batter down.
    pub fn explain_door(self) -> Sum {
        self.incidents.door_strength(self.production.rooms)
    }

    /// How soon incidents come, and how strong they are, in percent.
    pub fn explain_pressure(self) -> Sum {
        self.risks().pressure()
    }

    /// What a kind's meter gains in a day, outside a quiet spell.
    pub fn explain_risk(self, id: &IncidentId) -> Sum {
        let (risks, kinds) = (self.risks(), &self.production.world.catalogue.incidents.kinds);
        let pressure = risks.pressure::<Amount>().whole();
        kinds.get_index_of(id).map(|kind| risks.daily_rise(kind, pressure)).unwrap_or_default()
    }

    /// The rooms where an incident can start, each with its weight.
    pub fn likely_rooms(self, id: &IncidentId) -> Vec<(Cell, i64)> {
        self.risks().likely_rooms(id)
    }

    /// Tells whether a kind's meter is running, or would be but for a quiet spell.
    pub fn is_brewing(self, kind: &IncidentKind) -> bool {
        self.risks().is_brewing(kind)
    }

    /// The strength that a dweller takes off the present incident in an hour.
    pub fn explain_might(self, dweller: &Dweller) -> Sum {
        self.incidents
            .current()
            .map(|one| one.might(dweller, self.production.rooms))
            .unwrap_or_default()
    }

    /// What a dweller is worth against the incident at `cell`: their might, their health, and how soon
    /// they can come.
    pub fn worth_as_fighter(self, dweller: &Dweller, cell: Cell) -> Amount {
        self.incidents
            .current()
            .map(|one| one.worth_as_fighter(dweller, cell, self.production.people))
            .unwrap_or_default()
    }

    /// The fighters who have got there.
    pub fn engaged(self, affected: &AffectedRoom) -> impl Iterator<Item = &'a Dweller> {
        affected.engaged(self.production.people)
    }

    /// The room that it would spread to from a cell, if it is strong enough when its time comes.
    pub fn next_room(self, from: Cell) -> Option<Cell> {
        self.incidents.current()?.next_room(from, self.production.people)
    }

    /// The harm that the incident does to each dweller of a room where it runs its course, before armour.
    pub fn toll(self) -> i64 {
        let harm = *self.production.world.dials().harm;
        self.current().map_or(0, |(_, kind)| *kind.toll * harm / 100)
    }

    /// The tick at which the incident has run its course in a room.
    pub fn ends(self, affected: &AffectedRoom) -> i64 {
        self.incidents.current().map_or(0, |one| one.ends_in(affected, self.production.world))
    }

    /// Tells whether those who have been sent to a room will win there in time, if they keep on as they
    /// are. An hour is allowed for the walk.
    pub fn is_being_beaten(self, affected: &AffectedRoom) -> bool {
        let Some((incident, kind)) = self.current() else { return true };
        let (world, people) = (self.production.world, self.production.people);
        let fighters = affected.fighters.iter().filter_map(|&id| people.get(id));
        let might: Amount = fighters.map(|one| incident.might::<Amount>(one, people.rooms)).sum();
        let growth = if affected.sealed { -*kind.sealed } else { *kind.growth };
        let pace =
            might + self.incidents.suppression(self.production).0 - incident.force.percent(growth);
        let hour = world.rules().time.hour();
        let walk = hour * i64::from(self.engaged(affected).count() < affected.fighters.len());
        let ticks = self.ends(affected) - world.tick.max(*affected.since) - walk;
        pace * ticks.max(0) / hour >= affected.strength
    }

    /// Tells whether it would spread from a room if its time had come.
    pub fn would_spread(self, affected: &AffectedRoom) -> bool {
        self.incidents
            .current()
            .is_some_and(|one| one.would_spread(affected, self.production.world))
    }

    fn risks(self) -> Risks<'a> {
        Risks::new(self.production, self.exposures, self.incidents)
    }
}
