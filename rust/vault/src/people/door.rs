//! Visitors: they come, wait, and are hired, turned away or tire of waiting.

use gworld_basics::dice::Dice;
use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use super::travel::Trip;
use super::{Dweller, Lift, People, Spot};
use crate::amount::Amount;
use crate::data::{Deed, Occasion};
use crate::event::Event;
use crate::history::History;
use crate::id::DwellerId;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::stores::Stores;
use crate::world::World;

/// How many places back in the queue a visitor comes into view.
const APPROACH: i64 = 14;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a visitor: {leaves, person}")]
pub struct Visitor {
    /// The tick at which they give up.
    #[serde(deserialize_with = "whole::tick")]
    pub leaves: i64,
    pub person: Dweller,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a door: {next_id, call, visitors}")]
pub(crate) struct Door {
    pub(super) next_id: DwellerId,
    /// The progress toward the next visitor, who comes when it reaches 1.
    call: Amount,
    pub(super) visitors: Vec<Visitor>,
}

impl People {
    pub fn find_visitor(&self, id: DwellerId) -> Result<usize, Refusal> {
        self.door.visitors.iter().position(|one| one.person.id == id).ok_or(Refusal::NoVisitor)
    }

    pub fn turn_away(&mut self, id: DwellerId) {
        self.door.visitors.retain(|visitor| visitor.person.id != id);
    }

    /// The share of a visitor that is still to come, or nothing while the queue is full.
    pub fn next_visitor_needs(&self, world: &World) -> Option<Amount> {
        let has_space = (self.door.visitors.len() as i64) < *world.rules().door.queue;
        has_space.then(|| (Amount::of(1) - self.door.call).max(Amount::ZERO))
    }

    /// One second at the door, with `arrivals` visitors coming in a day.
    pub fn watch_door(
        &mut self,
        arrivals: Amount,
        rooms: RoomsView,
        dice: &mut Dice,
        out: &mut Outbox,
    ) {
        let world = rooms.world;
        for gone in self.door.visitors.extract_if(.., |visitor| visitor.leaves <= world.tick) {
            out.emit(Event::GaveUp { visitor: gone.person.id });
        }
        if self.next_visitor_needs(world).is_some() {
            self.door.call += arrivals / world.rules().time.steps_per_day();
            if self.door.call >= Amount::of(1) {
                self.door.call = (self.door.call - Amount::of(1)).min(Amount::of(1));
                self.add_visitor(rooms, dice, out);
            }
        }
        self.close_up_queue(rooms);
    }

    pub fn add_visitor(&mut self, rooms: RoomsView, dice: &mut Dice, out: &mut Outbox) {
        let (world, number) = (rooms.world, self.door.visitors.len() as i64);
        let mut person = self.draw_stranger(None, None, world, dice);
        let approach = if world.tick == 0 { 0 } else { APPROACH };
        person.trip =
            Trip::staying(Spot::outside(rooms.grid().layout(), number + approach), world.tick);
        out.emit(Event::Knocked { visitor: person.id });
        let leaves = world.in_hours(*world.rules().door.patience_hours);
        self.door.visitors.push(Visitor { leaves, person });
    }

    fn close_up_queue(&mut self, rooms: RoomsView) {
        let (world, lift) = (rooms.world, Lift::of(rooms));
        for (number, Visitor { person, .. }) in
            (0..*world.rules().door.queue).zip(&mut self.door.visitors)
        {
            let to = Spot::outside(rooms.grid().layout(), number);
            if person.trip.to != to {
                let from = lift.position(&person.trip, world.tick).spot();
                person.trip = Trip { from, to, tick: world.tick, runs: false };
            }
        }
    }

    pub fn hire(
        &mut self,
        id: DwellerId,
        rooms: RoomsView,
        stores: &mut Stores,
        history: &mut History,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let visitor = self.door.visitors.remove(self.find_visitor(id)?);
        for (resource, &amount) in &rooms.world.rules().door.pack {
            stores.receive(resource, amount, out);
        }
        out.emit(Event::Hired { dweller: id });
        out.cue(id, Occasion::Arrived, None);
        out.deeds.push(Deed::Hire);
        self.admit(visitor.person, rooms.world, history, out);
        self.settle(rooms, out);
        Ok(())
    }
}
