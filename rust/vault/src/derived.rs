//! Every cache. Each is worked out from the saved state alone, so a loaded game goes on as the saved one
//! would have. A rule marks what it has made dirty in its `Outbox`, and the vault then calls `refresh`.

use std::mem;

use crate::acts::Acts;
use crate::calendar::Calendar;
use crate::incidents::{Exposures, Incidents};
use crate::laws::Laws;
use crate::modifiers::Modifiers;
use crate::outbox::Dirty;
use crate::people::{Crews, People};
use crate::production::{Production, Supply};
use crate::project::Project;
use crate::research::Research;
use crate::rooms::{RoomStates, Rooms, RoomsView};
use crate::stores::Stores;
use crate::story::Story;
use crate::trade::{Diplomacy, Trade};
use crate::weather::Sky;
use crate::world::World;

/// The state that the caches follow from.
#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub world: &'a World,
    pub rooms: &'a Rooms,
    pub people: &'a People,
    pub production: &'a Production,
    pub sky: &'a Sky,
    pub acts: &'a Acts,
    pub incidents: &'a Incidents,
    pub research: &'a Research,
    pub trade: &'a Trade,
    pub diplomacy: &'a Diplomacy,
    pub laws: &'a Laws,
    pub story: &'a Story,
    pub project: &'a Project,
}

impl Sources<'_> {
    pub fn calendar(self) -> Calendar {
        let extra_days = self.research.forecast_days(&self.world.catalogue);
        self.acts.calendar(self.world, self.project.ending().is_some(), extra_days)
    }

    /// Tooltips list the modifiers in this order.
    pub fn modifiers(self) -> Modifiers {
        let (world, mut modifiers) = (self.world, Modifiers::default());
        let calendar = self.calendar();
        modifiers.add_world(world, calendar.is_won);
        self.sky.view(world, calendar).fill(&mut modifiers);
        self.acts.fill(&mut modifiers, world, calendar.is_won);
        self.trade.fill(&mut modifiers, world);
        self.diplomacy.fill(&mut modifiers, world);
        self.laws.fill(&mut modifiers, world);
        self.research.fill(&mut modifiers, world);
        self.story.fill(&mut modifiers, world);
        self.project.fill(&mut modifiers, world);
        self.incidents.fill(&mut modifiers, world);
        modifiers.cut_income_in_long_winter();
        modifiers
    }
}

/// Each cache may follow from those before it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Derived {
    pub modifiers: Modifiers,
    pub states: RoomStates,
    pub supply: Supply,
    pub exposures: Exposures,
    pub crews: Crews,
}

impl Derived {
    pub fn new(sources: Sources) -> Self {
        let mut derived = Self::default();
        derived.refresh(sources, Dirty::everything());
        derived
    }

    /// Works the dirty caches out again. It tells whether the rooms' states were among them.
    pub fn refresh(&mut self, sources: Sources, dirty: Dirty) -> bool {
        let Sources { world, rooms, people, production, .. } = sources;
        // A room that stops gives nothing off, and that is felt all around it.
        let mut are_rooms_dirty =
            dirty.rooms || dirty.shortages && !self.modifiers.fields.is_empty();
        if dirty.modifiers {
            let old = mem::replace(&mut self.modifiers, sources.modifiers());
            are_rooms_dirty |= old != self.modifiers;
        }
        if are_rooms_dirty {
            self.states = RoomStates::new(world, rooms, &self.modifiers);
        } else if dirty.shortages {
            self.states.copy_shortages(rooms);
        }
        let view = RoomsView { world, rooms, modifiers: &self.modifiers, states: &self.states };
        if are_rooms_dirty {
            self.supply = Supply::new(production, view);
            self.exposures = Exposures::new(view);
        }
        if are_rooms_dirty || dirty.crews {
            self.crews = Crews::new(people, view);
        } else {
            dirty
                .dwellers
                .into_iter()
                .for_each(|index| self.crews.refresh_dweller(index, people, view));
        }
        are_rooms_dirty
    }

    /// Works every cache out afresh, and names the first that differs.
    pub fn verify(&self, sources: Sources, stores: &Stores) -> Result<(), StaleCache> {
        let check = |is_fresh: bool, name| is_fresh.then_some(()).ok_or(StaleCache(name));
        check(sources.people.is_consistent(&sources.world.catalogue), "the dwellers' indexes")?;
        let Self { modifiers, states, supply, exposures, crews } = Self::new(sources);
        check(modifiers == self.modifiers, "the modifiers")?;
        check(states == self.states, "the rooms' states")?;
        check(
            states.limits.iter().eq(stores.accounts().iter().map(|one| &one.limit)),
            "the limits",
        )?;
        check(supply == self.supply, "the supply order")?;
        check(exposures == self.exposures, "the exposures to incidents")?;
        check(crews.rooms == self.crews.rooms, "the crews")?;
        check(crews.figures == self.crews.figures, "the dwellers' figures")?;
        check(crews == self.crews, "the rations")
    }
}

/// A rule has changed the state and not marked a cache dirty.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("stale cache: {0}")]
pub struct StaleCache(&'static str);
