//! Reading the expeditions, and what a new one would be like.

use std::ops::Range;

use gworld_ruins::{Hero, Run, Thing};

use super::{Expedition, Expeditions, Odds, Visits};
use super::{find_location, homecoming, traveller};
use crate::amount::Amount;
use crate::data::{Location, Stance};
use crate::id::{DwellerId, LocationId};
use crate::people::{Dweller, PeopleView};
use crate::refusal::Refusal;
use crate::rooms::{RoomState, RoomsView};
use crate::stores::{Bill, bill};
use crate::sum::{Sum, Tally, Why};

/// The expeditions together with all that their rules read, read-only.
#[derive(Clone, Copy)]
pub struct ExpeditionsView<'a> {
    pub(crate) people: PeopleView<'a>,
    pub(crate) expeditions: &'a Expeditions,
}

impl<'a> ExpeditionsView<'a> {
    /// In the order of setting out.
    pub fn all(self) -> &'a [Expedition] {
        &self.expeditions.away
    }

    pub fn of(self, dweller: DwellerId) -> Option<&'a Expedition> {
        self.all().iter().find(|one| one.dweller == dweller)
    }

    /// The one that the player is steering. The vault's time waits for it.
    pub fn steered(self) -> Option<&'a Expedition> {
        self.expeditions.steered()
    }

    pub fn visits_to(self, location: &LocationId) -> Visits {
        self.expeditions.visits_to(location)
    }

    /// Tells whether anybody could go there now, the airlock aside.
    pub fn check_location(self, id: &LocationId) -> Result<&'a Location, Refusal> {
        let location = find_location(id, self.people.world)?;
        if !location.after.is_empty()
            && !location.after.iter().any(|id| *self.visits_to(id).wins > 0)
        {
            Err(Refusal::Uncharted)
        } else if self.all().iter().any(|one| one.location == *id) {
            Err(Refusal::PlaceTaken)
        } else if *self.visits_to(id).restocks > self.people.world.tick {
            Err(Refusal::PickedClean)
        } else {
            Ok(location)
        }
    }

    /// Tells whether a dweller could go anywhere now.
    pub fn check_traveller(self, id: DwellerId) -> Result<&'a Dweller, Refusal> {
        let dweller = self.people.people.find_adult(id)?;
        if !dweller.is_able(*self.people.world.catalogue.expeditions.traveller.fit) {
            Err(Refusal::TooWeak)
        } else if !self.people.all().iter().any(|one| one.id != id && one.is_at_hand()) {
            Err(Refusal::LastAdult)
        } else {
            Ok(dweller)
        }
    }

    /// The supplies that an expedition would take, if it can set out.
    pub(crate) fn bill(self, dweller: DwellerId, location: &LocationId) -> Result<Bill, Refusal> {
        let location = self.check_location(location)?;
        match self.capacity() {
            0 => Err(Refusal::NoAirlock),
            most if self.all().len() as i64 >= most => Err(Refusal::AirlockFull),
            _ if self.steered().is_some() => Err(Refusal::Steering),
            _ if self.people.rooms.modifiers.has_incident => Err(Refusal::DoorShut),
            _ => self.check_traveller(dweller).map(|_| bill(&location.supplies, 100)),
        }
    }

    /// How many can be out at once, through the airlocks that are running.
    pub fn capacity(self) -> i64 {
        airlocks(self.people.rooms).map(|airlock| airlock.gives.expeditions).sum()
    }

    /// The hours of one way.
    pub fn explain_road(self, location: &Location) -> Sum {
        road(location, self.people.rooms)
    }

    /// `explain_road`, to the nearest hour.
    pub fn road_hours(self, location: &Location) -> i64 {
        road_hours(location, self.people.rooms)
    }

    /// A dweller's full health, damage, armour and knives in the ruins. Only the whole part of each counts.
    pub fn explain_hero(self, dweller: &Dweller) -> [Sum; 4] {
        traveller::explain_hero(dweller, &self.people.world.catalogue)
    }

    pub fn hero(self, dweller: &Dweller) -> Hero {
        traveller::hero(dweller, &self.people.world.catalogue)
    }

    /// Lets the bot play maps of that location, one for each trial. None is the map that they would get.
    pub fn odds(
        self,
        location: &LocationId,
        id: DwellerId,
        trials: Range<u64>,
    ) -> Result<Odds, Refusal> {
        let world = self.people.world;
        traveller::odds(
            find_location(location, world)?,
            self.people.people.find(id)?,
            trials,
            &world.catalogue,
        )
    }

    /// How many of a find would reach the vault.
    pub fn brought(self, run: &Run, thing: Thing) -> i64 {
        homecoming::brought(run, thing, &self.people.world.catalogue)
    }
}

fn airlocks(rooms: RoomsView<'_>) -> impl Iterator<Item = &RoomState> {
    rooms
        .all()
        .iter()
        .filter(move |one| one.gives.expeditions > 0 && one.is_running(rooms.world.tick))
}

/// The best airlock shortens the way, and so do friends whose land it crosses.
fn road(location: &Location, rooms: RoomsView) -> Sum {
    let (catalogue, mut sum) = (&rooms.world.catalogue, Sum::default());
    sum.add(Why::Base, *location.hours);
    if let Some(best) = airlocks(rooms).max_by_key(|one| one.efficiency) {
        let saved = sum.total * 100 / best.efficiency.max(1) - sum.total;
        sum.add_for(Why::Named, &rooms.kind(best).name, saved);
    }
    if let Some(id) = &location.faction {
        let change = match rooms.modifiers.stance(rooms.world, id) {
            Stance::Friendly => *catalogue.expeditions.road.friendly,
            Stance::Neutral => 0,
            Stance::Hostile => *catalogue.expeditions.road.hostile,
        };
        sum.add_for(Why::Named, &catalogue.factions[id].name, sum.total.percent(change));
    }
    sum
}

pub(super) fn road_hours(location: &Location, rooms: RoomsView) -> i64 {
    (road(location, rooms).total + Amount::of(1) / 2).whole().clamp(1, 10_000)
}
