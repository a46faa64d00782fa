//! What the player can do about an incident in one room: risk people, spend, or give the room up.

use super::{Incident, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::event::Event;
use crate::journal::Journal;
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::refusal::Refusal;
use crate::rooms::{RoomsView, can_be_lost};
use crate::stores::Bill;

impl Incidents {
    /// Sends as many of a squad as are fit and have room.
    pub fn rally(&mut self, cell: Cell, people: PeopleView) -> Vec<Outcome> {
        let squad = *people.world.catalogue.incidents.fighting.squad;
        (0..squad).map_while(|_| self.send(cell, None, people).ok()).flatten().collect()
    }

    /// The price of ending the incident in the room at `cell`.
    pub fn remedy_bill(&self, cell: Cell, rooms: RoomsView) -> Result<Bill, Refusal> {
        let (incident, index) = self.affected_room(cell, rooms)?;
        let kind = incident.entry(rooms.world);
        let cost = &kind.remedy.as_ref().ok_or(Refusal::NoRemedy)?.cost;
        let percent = incident.affected[index].strength.share_of(Amount::of(*kind.strength), 100);
        Ok(cost.iter().map(|(id, units)| (id.clone(), (**units * percent + 99) / 100)).collect())
    }

    /// Ends the incident in a room, for a remedy that has been paid.
    pub fn remedy(
        &mut self,
        cell: Cell,
        price: &Bill,
        people: PeopleView,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Result<Vec<Outcome>, Refusal> {
        let (_, index) = self.affected_room(cell, people.rooms)?;
        let incident = self.current.as_mut().ok_or(Refusal::NoIncident)?;
        price.iter().for_each(|(id, &units)| incident.note_loss(id, Amount::of(units)));
        out.emit(Event::Remedied { cell });
        let outcomes = incident.quell(index, people.world, out);
        Ok([outcomes, self.finish_second(people, journal, out)].concat())
    }

    /// The index of the affected room at `cell`, if giving it up would end the incident there.
    pub fn check_abandon(&self, cell: Cell, rooms: RoomsView) -> Result<usize, Refusal> {
        let (incident, index) = self.affected_room(cell, rooms)?;
        let (kind, room) = (incident.entry(rooms.world), rooms.grid().room_at(cell));
        let can_lose = room.is_some_and(|room| can_be_lost(room, rooms.grid(), rooms.world));
        (can_lose && kind.ruins && !kind.is_raid()).then_some(index).ok_or(Refusal::CannotAbandon)
    }

    /// The room loses a cell at once, and so nobody is hurt and nothing spreads from it.
    pub fn abandon(
        &mut self,
        cell: Cell,
        people: PeopleView,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Result<Vec<Outcome>, Refusal> {
        let index = self.check_abandon(cell, people.rooms)?;
        let incident = self.current.as_mut().ok_or(Refusal::NoIncident)?;
        incident.prevailed = true;
        let outcomes = incident.quell(index, people.world, out);
        Ok([outcomes, vec![Outcome::Ruin { cell }], self.finish_second(people, journal, out)]
            .concat())
    }

    fn affected_room(&self, cell: Cell, rooms: RoomsView) -> Result<(&Incident, usize), Refusal> {
        let incident = self.current().ok_or(Refusal::NoIncident)?;
        Ok((incident, incident.find_affected(cell, rooms.grid())?))
    }
}
