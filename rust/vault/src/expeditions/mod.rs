//! Dwellers in the ruins. The game there is the crate `ruins`; this is the way out and the way home.

pub mod homecoming;
pub mod order;
pub mod traveller;

use std::collections::BTreeMap;

use gworld_ruins::Run;
use serde::{Deserialize, Serialize};

use crate::campaign::Number;
use crate::data::{Location, LocationId};
use crate::sum::{Sum, Tally, Why};
use crate::whole::Tick;
use crate::{Amount, DwellerId, Refusal, RoomId, RoomState, Stance, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "expeditions: {away, visits}")]
pub(crate) struct Expeditions {
    pub away: Vec<Expedition>,
    pub visits: BTreeMap<LocationId, Visits>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an expedition: {dweller, place, is_steered, due, run, …}")]
pub struct Expedition {
    pub dweller: DwellerId,
    pub place: LocationId,
    pub is_steered: bool,
    /// The way home, in hours.
    pub road: Number,
    /// When they are home. The bot first plays whatever is left of the run.
    pub due: Tick,
    /// What they go back to, if it is still free.
    pub job: Option<RoomId>,
    pub pinned: bool,
    pub run: Run,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "visits: {count, wins, restocks}")]
pub struct Visits {
    pub count: Number,
    pub wins: Number,
    pub restocks: Tick,
}

impl Vault {
    /// In the order of setting out.
    pub fn expeditions(&self) -> &[Expedition] {
        &self.expeditions.away
    }

    pub fn expedition(&self, dweller: DwellerId) -> Option<&Expedition> {
        self.expeditions.away.iter().find(|one| one.dweller == dweller)
    }

    /// The one that the vault is waiting for.
    pub fn steered(&self) -> Option<&Expedition> {
        self.expeditions.away.iter().find(|one| one.is_steered)
    }

    pub fn visits_to(&self, place: &LocationId) -> Visits {
        self.expeditions.visits.get(place).copied().unwrap_or_default()
    }

    pub(crate) fn place(&self, id: &LocationId) -> Result<&Location, Refusal> {
        self.catalogue.expeditions.places.get(id).ok_or(Refusal::UnknownPlace)
    }

    /// Whether anybody could go there now, the airlock aside.
    pub fn check_place(&self, id: &LocationId) -> Result<&Location, Refusal> {
        let place = self.place(id)?;
        let is_won = |id| *self.visits_to(id).wins > 0;
        if !place.after.is_empty() && !place.after.iter().any(is_won) {
            Err(Refusal::Uncharted)
        } else if self.expeditions.away.iter().any(|one| one.place == *id) {
            Err(Refusal::PlaceTaken)
        } else if *self.visits_to(id).restocks > self.tick {
            Err(Refusal::PickedClean)
        } else {
            Ok(place)
        }
    }

    fn airlocks(&self) -> impl Iterator<Item = &RoomState> {
        let is_open =
            |one: &&RoomState| *self.kind_of(one).expeditions > 0 && one.is_running(self.tick);
        self.stations().iter().filter(is_open)
    }

    /// How many can be out at once.
    pub fn airlock_places(&self) -> i64 {
        let places = |one: &RoomState| *self.kind_of(one).expeditions * i64::from(one.room.width);
        self.airlocks().map(places).sum()
    }

    /// The hours of one way. The best airlock shortens it, and so do friends whose land it is.
    pub fn explain_road(&self, place: &Location) -> Sum {
        let (rules, mut sum) = (&self.catalogue.expeditions.road, Sum::default());
        sum.add(Why::Base, *place.hours);
        if let Some(best) = self.airlocks().max_by_key(|one| one.efficiency) {
            let saved = sum.total * 100 / best.efficiency.max(1) - sum.total;
            sum.add_for(Why::Named, &self.kind_of(best).name, saved);
        }
        if let Some(id) = &place.faction {
            let change = match self.stance(id) {
                Stance::Friendly => *rules.friendly,
                Stance::Neutral => 0,
                Stance::Hostile => *rules.hostile,
            };
            sum.add_for(Why::Named, &self.catalogue.factions[id].name, sum.total.percent(change));
        }
        sum
    }

    /// `explain_road`, to the nearest hour.
    pub fn road_hours(&self, place: &Location) -> i64 {
        (self.explain_road(place).total + Amount::of(1) / 2).whole().clamp(1, 10_000)
    }
}
