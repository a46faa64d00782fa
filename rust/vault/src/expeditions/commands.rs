//! Setting out, steering and turning back.

use gworld_basics::whole::Int;
use gworld_ruins::{self as ruins, Action, bot};

use super::find_location;
use super::traveller::{begin_run, hero};
use super::view::road_hours;
use super::{Expedition, Expeditions};
use crate::event::Event;
use crate::id::{DwellerId, LocationId, seed_from_text};
use crate::outbox::Outbox;
use crate::people::People;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::world::World;

impl Expeditions {
    pub fn set_out(
        &mut self,
        dweller: DwellerId,
        id: LocationId,
        people: &mut People,
        rooms: RoomsView,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let world = rooms.world;
        let (one, location) = (people.find(dweller)?, find_location(&id, world)?);
        // The seed is not from the dice, so that loading an earlier save can't deal another map.
        let seed = seed_from_text(&format!("{} {id} {}", world.seed, *self.visits_to(&id).count));
        let road = road_hours(location, rooms);
        self.away.push(Expedition {
            dweller,
            location: id.clone(),
            is_steered: false,
            road: Int::clamped(road),
            due: world.deadline_in(2 * road),
            job: one.job,
            pinned: one.pinned,
            run: begin_run(location, hero(one, &world.catalogue), seed, &world.catalogue)?,
        });
        self.visits.entry(id.clone()).or_default().count += 1;
        people.send_away(dweller, rooms, out);
        out.emit(Event::SetOut { dweller, location: id });
        Ok(())
    }

    /// The index of a dweller's expedition, if the bot has it and has not yet played it.
    pub fn find_unplayed(&self, dweller: DwellerId) -> Result<usize, Refusal> {
        if self.steered().is_some() {
            return Err(Refusal::Steering);
        }
        let is_open = |one: &Expedition| one.dweller == dweller && one.run.outcome().is_none();
        self.away.iter().position(is_open).ok_or(Refusal::NotAway)
    }

    pub fn steer(
        &mut self,
        dweller: DwellerId,
        people: &mut People,
        rooms: RoomsView,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let index = self.find_unplayed(dweller)?;
        self.away[index].is_steered = true;
        people.put_out_of_sight(dweller, rooms, out);
        Ok(())
    }

    pub fn recall(&mut self, dweller: DwellerId, world: &World) -> Result<(), Refusal> {
        let index = self.find_unplayed(dweller)?;
        let one = &mut self.away[index];
        bot::play(&mut one.run, &world.catalogue.ruins, 100);
        one.due = one.due.min(world.deadline_in(*one.road));
        Ok(())
    }

    pub fn check_turn(&self, action: Action, world: &World) -> Result<(), Refusal> {
        Ok(self.steered().ok_or(Refusal::NoRun)?.run.check(action, &world.catalogue.ruins)?)
    }

    pub fn play_turn(
        &mut self,
        action: Action,
        world: &World,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let one = self.steered_mut()?;
        let events = one.run.act(action, &world.catalogue.ruins)?;
        if let Some(outcome) = one.run.outcome() {
            one.stop_steering(i64::from(outcome != ruins::Outcome::Died), world);
        }
        out.emit(Event::InRuins { events });
        Ok(())
    }

    pub fn hand_over(&mut self, world: &World) -> Result<(), Refusal> {
        self.steered_mut().map(|one| one.stop_steering(2, world))
    }

    fn steered_mut(&mut self) -> Result<&mut Expedition, Refusal> {
        self.away.iter_mut().find(|one| one.is_steered).ok_or(Refusal::NoRun)
    }
}

impl Expedition {
    /// They are then due in so many times the road, and no sooner than in an hour.
    fn stop_steering(&mut self, roads: i64, world: &World) {
        (self.is_steered, self.due) =
            (false, world.deadline_in((*self.road * roads).clamp(1, 20_000)));
    }
}
