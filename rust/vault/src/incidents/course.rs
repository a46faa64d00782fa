//! An incident from its start to its end, second by second.

use std::collections::BTreeMap;

use gworld_basics::dice::Dice;
use gworld_basics::whole::{Int, Tick};

use super::Pending;
use super::risks::Risks;
use super::{AffectedRoom, Incident, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::Deed;
use crate::event::Event;
use crate::id::ResourceId;
use crate::journal::{Journal, Verdict, What};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::stores::bill;
use crate::world::World;

/// In one room, an incident grows to this percentage of its first strength at most.
const MOST_STRENGTH: i64 = 150;

/// Follows any change to what is going on at `cell`.
pub(super) fn alarm(cell: Cell, out: &mut Outbox) -> Outcome {
    // An undo could take an affected room away.
    (out.dirty.modifiers, out.ends_undo) = (true, true);
    Outcome::Alarm { cell }
}

impl Incidents {
    pub(super) fn begin(
        &mut self,
        pending: Pending,
        place: Option<Cell>,
        risks: Risks,
        journal: &Journal,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let (Pending { kind, faction, cause, .. }, people) = (pending, risks.production.people);
        let (world, door) = (people.world, people.rooms.grid().layout().door());
        let entry = &world.catalogue.incidents.kinds[&kind];
        let cell = if entry.is_raid() {
            Some(door)
        } else {
            place.or_else(|| dice.weigh(risks.likely_rooms(&kind).into_iter()))
        };
        let Some(cell) = cell else { return Vec::new() };
        let force = Amount::of(*entry.strength).percent(risks.pressure::<Amount>().whole());
        let fit = Amount::of(*world.catalogue.incidents.fighting.fit);
        let incident = self.current.insert(Incident {
            cause: cause.or_else(|| journal.cause_of_enmity(faction.as_ref()?)),
            kind: kind.clone(),
            faction,
            force,
            door: risks.door_strength,
            ends: world.on_the_hour(*entry.warning_hours + *entry.hours),
            affected: Vec::new(),
            struck: Vec::new(),
            losses: BTreeMap::new(),
            prevailed: false,
            at_risk: people.all().iter().filter(|one| one.health < fit).map(|one| one.id).collect(),
        });
        let alarm = incident.enter(cell, force, *entry.warning_hours, world, out);
        out.emit(Event::IncidentBegan { kind, cell });
        [vec![alarm], incident.call_fighters(people)].concat()
    }

    /// One second in the affected room with this index: what is done to the incident, and what it does.
    /// `suppression` is what machines take off it in an hour.
    pub fn fight(
        &mut self,
        index: usize,
        suppression: Amount,
        people: PeopleView,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some(incident) = &mut self.current else { return Vec::new() };
        let (world, kind, force) = (people.world, incident.entry(people.world), incident.force);
        let steps = *world.rules().time.seconds_per_hour;
        let fighters = incident.affected[index].engaged(people);
        let blows =
            suppression + fighters.map(|one| incident.might::<Amount>(one, people.rooms)).sum();

        let affected = &mut incident.affected[index];
        let growth = if affected.sealed { -*kind.sealed } else { *kind.growth };
        let strength = affected.strength + (force.percent(growth) - blows) / steps;
        affected.strength = strength.min(force.percent(MOST_STRENGTH)).writable();
        let vigour = affected.strength.share_of(force, 100);
        let mut outcomes = Vec::new();
        if affected.is_at_door() && incident.door.is_positive() {
            let battering = affected.strength.percent(*world.catalogue.incidents.door.battering);
            incident.door = (incident.door - battering / steps).writable();
            // Raiders move on in the second in which the door breaks.
            affected.spreads = Tick::clamped(world.tick + i64::from(incident.door.is_positive()));
            if !incident.door.is_positive() {
                out.emit(Event::DoorBroke);
            }
        } else if !affected.sealed && vigour > 0 {
            for (id, percent) in &kind.drains {
                let stock = people.stores.stock(id);
                let loss = (stock.percent(**percent).percent(vigour) / steps).min(stock);
                incident.note_loss(id, loss);
                outcomes.push(Outcome::Stock { resource: id.clone(), change: -loss });
            }
            outcomes.extend(incident.harm_people(index, vigour, people, dice));
        }
        outcomes
    }

    /// Ends the incident in a room where it is beaten or spent, or lets it spread from there.
    pub fn end_or_spread(
        &mut self,
        index: usize,
        people: PeopleView,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some(incident) = &mut self.current else { return Vec::new() };
        let (world, kind, affected) =
            (people.world, incident.entry(people.world), &incident.affected[index]);
        let ends = incident.ends_in(affected, world);
        let is_alive = affected.strength.is_positive();
        if is_alive && world.tick < ends {
            return if world.tick >= *affected.spreads {
                incident.spread(index, people, out)
            } else {
                Vec::new()
            };
        }
        let was_held = affected.sealed || affected.is_at_door() && incident.door.is_positive();
        incident.prevailed |= is_alive && !was_held;
        let cell = affected.cell;
        let mut outcomes = incident.quell(index, world, out);
        if is_alive && !was_held {
            outcomes.extend(incident.take_toll(cell, people));
            outcomes.extend(kind.ruins.then_some(Outcome::Ruin { cell }));
        }
        outcomes
    }

    /// Ends an incident that is in no room any more, and otherwise keeps its rooms manned.
    pub fn finish_second(
        &mut self,
        people: PeopleView,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        match &mut self.current {
            None => Vec::new(),
            Some(incident) if !incident.affected.is_empty() => incident.call_fighters(people),
            Some(incident) => {
                let verdict = if incident.prevailed { Verdict::Endured } else { Verdict::Beaten };
                self.end(verdict, people.world, journal, out)
            }
        }
    }

    pub(super) fn end(
        &mut self,
        verdict: Verdict,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some(incident) = self.current.take() else { return Vec::new() };
        out.dirty.modifiers = true;
        let (rules, entry) = (&world.catalogue.incidents.pressure, incident.entry(world));
        self.keep_quiet(
            if verdict == Verdict::Endured { *rules.setback_hours } else { *rules.quiet_hours },
            world,
        );

        let Incident { kind, faction, cause, struck, losses, .. } = incident;
        let losses = losses.into_iter().map(|(id, loss)| (id, Int::clamped(loss.whole())));
        let what = What::Incident {
            kind: kind.clone(),
            faction,
            verdict,
            rooms: Int::clamped(struck.iter().filter(|cell| cell.floor >= 0).count() as i64),
            losses: losses.filter(|loss| *loss.1 > 0).collect(),
        };
        out.emit(Event::IncidentEnded {
            kind,
            verdict,
            entry: *journal.record(what, cause, world),
        });
        if verdict != Verdict::Beaten {
            return Vec::new();
        }
        out.deeds.push(Deed::Victory);
        out.deeds.extend(entry.is_raid().then_some(Deed::Defence));
        Outcome::stocks(bill(&entry.spoils, 100)).collect()
    }
}

impl Incident {
    /// Puts it in the room at `cell`, where it begins in so many hours.
    pub(super) fn enter(
        &mut self,
        cell: Cell,
        strength: Amount,
        in_hours: i64,
        world: &World,
        out: &mut Outbox,
    ) -> Outcome {
        let since = world.deadline_in(in_hours);
        let spreads = world.deadline_in(in_hours + *self.entry(world).spread_hours);
        self.affected.push(AffectedRoom {
            cell,
            strength,
            since,
            spreads,
            sealed: false,
            fighters: Vec::new(),
        });
        self.struck.push(cell);
        alarm(cell, out)
    }

    /// The tick at which it has run its course in a room.
    pub(super) fn ends_in(&self, affected: &AffectedRoom, world: &World) -> i64 {
        match self.entry(world) {
            kind if kind.is_raid() => *self.ends,
            kind => *affected.since + *kind.hours * world.rules().time.hour(),
        }
    }

    /// Ends it in one room.
    pub(super) fn quell(&mut self, index: usize, world: &World, out: &mut Outbox) -> Vec<Outcome> {
        out.emit(Event::Quelled { cell: self.affected[index].cell });
        self.leave(index, world, out)
    }

    /// Takes it out of a room, which then stays shut for repairs.
    pub(super) fn leave(&mut self, index: usize, world: &World, out: &mut Outbox) -> Vec<Outcome> {
        let (kind, AffectedRoom { cell, since, .. }) =
            (self.entry(world), self.affected.remove(index));
        let until = world.tick + (world.tick - *since).max(0) * *kind.repair / 100;
        let overhaul = (*kind.causes.wear > 0).then_some(Outcome::Overhaul { cell });
        [Outcome::Shutdown { cell, until }, alarm(cell, out)].into_iter().chain(overhaul).collect()
    }

    pub(super) fn note_loss(&mut self, id: &ResourceId, amount: Amount) {
        let losses = self.losses.entry(id.clone()).or_default();
        *losses = (*losses + amount).writable();
    }
}
