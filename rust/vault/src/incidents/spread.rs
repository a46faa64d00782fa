//! Where each kind of incident goes next, and sealing a room to keep it in.

use std::cmp::Reverse;

use super::course::alarm;
use super::risks::weight;
use super::{AffectedRoom, Incident, Incidents};
use crate::cell::Cell;
use crate::data::{Ability, Spread};
use crate::event::Event;
use crate::grid::Room;
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::refusal::Refusal;
use crate::rooms::{RoomState, RoomsView};
use crate::world::World;

/// In a new room, an incident starts at this percentage of its first strength.
const SPREAD_STRENGTH: i64 = 50;

impl Incident {
    /// The room that it would spread to from a cell.
    pub(super) fn next_room(&self, from: Cell, people: PeopleView) -> Option<Cell> {
        let (rooms, grid) = (people.rooms, people.rooms.grid());
        let fresh = rooms
            .all()
            .iter()
            .filter(|state| !self.struck.iter().any(|&cell| state.room.contains(cell)));
        let is_prone = |state: &&RoomState| weight(state, &self.kind, rooms) > 0;
        let distance = |room: &Room| {
            let across = room.cells().map(|cell| cell.column.abs_diff(from.column)).min();
            room.cell.floor.abs_diff(from.floor) * 2 + across.unwrap_or(0)
        };
        let neighbours = grid.room_at(from).map(|own| grid.neighbours(own)).unwrap_or_default();
        let touches = |state: &&RoomState| neighbours.contains(&&state.room);
        let floor = |state: &RoomState| state.room.cell.floor;
        let next = match self.entry(people.world).spread {
            Spread::Up => (fresh.filter(touches).filter(|one| floor(one) <= from.floor))
                .min_by_key(|one| (!is_prone(one), floor(one))),
            Spread::Down => (fresh.filter(touches).filter(|one| floor(one) >= from.floor))
                .min_by_key(|one| Reverse(floor(one))),
            Spread::Cable => {
                fresh.filter(is_prone).min_by_key(|one| Reverse(rooms.wear(one.room.id)))
            }
            Spread::Vents => fresh.filter(is_prone).min_by_key(|one| distance(&one.room)),
            Spread::Contact => {
                let carriers = |state: &RoomState| {
                    let (room, ill) =
                        (Some(state.room.id), people.all().iter().filter(|one| one.is_ill()));
                    ill.filter(|one| one.home == room || one.job == room).count()
                };
                fresh.filter(|one| carriers(one) > 0).min_by_key(|one| Reverse(carriers(one)))
            }
            Spread::March => (fresh.filter(|one| floor(one) > from.floor))
                .min_by_key(|one| (floor(one), distance(&one.room))),
        };
        next.map(|state| state.room.cell)
    }

    /// Tells whether it would spread from a room if its time had come.
    pub(super) fn would_spread(&self, affected: &AffectedRoom, world: &World) -> bool {
        let least = self.force.percent(*world.catalogue.incidents.fighting.spreads_from);
        let is_strong = self.entry(world).is_raid() || affected.strength >= least;
        is_strong && !affected.sealed && affected.spreads < self.ends
    }

    /// Raiders move on to the next room, with those who fight them. Any other incident is then in both.
    pub(super) fn spread(
        &mut self,
        index: usize,
        people: PeopleView,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let (world, kind, from) =
            (people.world, self.entry(people.world), self.affected[index].clone());
        self.affected[index].spreads = world.deadline_in(*kind.spread_hours);
        let Some(cell) =
            self.next_room(from.cell, people).filter(|_| self.would_spread(&from, world))
        else {
            return Vec::new();
        };
        out.emit(Event::Spread { kind: self.kind.clone(), cell });
        if !kind.is_raid() {
            return vec![self.enter(cell, self.force.percent(SPREAD_STRENGTH), 0, world, out)];
        }
        let mut outcomes = self.leave(index, world, out);
        outcomes.push(self.enter(cell, from.strength, 0, world, out));
        if let Some(entered) = self.affected.last_mut() {
            entered.fighters = from.fighters;
        }
        outcomes
    }
}

impl Incidents {
    /// The index of the affected room at `cell`.
    pub fn check_seal(&self, cell: Cell, rooms: RoomsView) -> Result<usize, Refusal> {
        rooms.modifiers.require(Ability::Sealing)?;
        let incident = self.current().ok_or(Refusal::NoIncident)?;
        let index = incident.find_affected(cell, rooms.grid())?;
        if incident.entry(rooms.world).is_raid() { Err(Refusal::CannotSeal) } else { Ok(index) }
    }

    pub fn seal(
        &mut self,
        cell: Cell,
        on: bool,
        people: PeopleView,
        out: &mut Outbox,
    ) -> Result<Vec<Outcome>, Refusal> {
        let index = self.check_seal(cell, people.rooms)?;
        let incident = self.current.as_mut().ok_or(Refusal::NoIncident)?;
        incident.affected[index].sealed = on;
        incident.affected[index].fighters.retain(|_| !on);
        out.emit(Event::Sealed { cell, on });
        Ok([vec![alarm(cell, out)], incident.call_fighters(people)].concat())
    }
}
