//! One game. A `Vault` owns the parts, and gives the order in which their rules run.

// These build a part's read-only view. They are macros because each then borrows only the fields that it
// names, where a method would borrow the whole vault. So a rule can read a view while it changes a part.
macro_rules! rooms {
    ($vault:expr) => {
        RoomsView {
            world: &$vault.world,
            rooms: &$vault.rooms,
            modifiers: &$vault.derived.modifiers,
            states: &$vault.derived.states,
        }
    };
}

macro_rules! people {
    ($vault:expr) => {
        PeopleView {
            world: &$vault.world,
            rooms: rooms!($vault),
            stores: &$vault.stores,
            history: &$vault.history,
            people: &$vault.people,
            crews: &$vault.derived.crews,
        }
    };
}

macro_rules! lives {
    ($vault:expr) => {
        LivesView { people: people!($vault), vault_name: &$vault.name, lives: &$vault.lives }
    };
}

macro_rules! production {
    ($vault:expr) => {
        ProductionView {
            world: &$vault.world,
            rooms: rooms!($vault),
            stores: &$vault.stores,
            people: people!($vault),
            production: &$vault.production,
            supply: &$vault.derived.supply,
        }
    };
}

macro_rules! sources {
    ($vault:expr) => {
        Sources {
            world: &$vault.world,
            rooms: &$vault.rooms,
            people: &$vault.people,
            production: &$vault.production,
            sky: &$vault.sky,
            acts: &$vault.acts,
            incidents: &$vault.incidents,
            research: &$vault.research,
            trade: &$vault.trade,
            diplomacy: &$vault.diplomacy,
            laws: &$vault.laws,
            story: &$vault.story,
            project: &$vault.project,
        }
    };
}

mod checks;
mod commands;
mod founding;
mod measures;
mod outcomes;
mod saving;
mod tick;

use std::mem;
use std::sync::Arc;

use gworld_basics::dice::Dice;

use crate::acts::Acts;
use crate::crafting::Workshop;
use crate::data::{Catalogue, Rules, Text};
use crate::derived::{Derived, Sources, StaleCache};
use crate::expeditions::{Expeditions, ExpeditionsView};
use crate::goals::Goals;
use crate::grid::Grid;
use crate::history::History;
use crate::id::VaultId;
use crate::incidents::{Incidents, IncidentsView};
use crate::journal::Journal;
use crate::laws::{Discontent, Laws};
use crate::lives::{Lives, LivesView};
use crate::modifiers::Modifiers;
use crate::outbox::{Dirty, Outbox};
use crate::people::{Dweller, People, PeopleView, PlacementLog};
use crate::production::{Production, ProductionView};
use crate::project::Project;
use crate::research::Research;
use crate::rooms::{Rooms, RoomsView};
use crate::stores::Stores;
use crate::story::{Story, StoryView};
use crate::time::Date;
use crate::trade::{Diplomacy, Trade, TradeView};
use crate::undo::UndoLog;
use crate::weather::{Sky, WeatherView};
use crate::world::World;

pub use founding::{Founding, FoundingError};

#[derive(Debug, Clone)]
pub struct Vault {
    id: VaultId,
    name: Text,
    world: World,
    dice: Dice,
    history: History,
    journal: Journal,
    stores: Stores,
    rooms: Rooms,
    people: People,
    production: Production,
    acts: Acts,
    sky: Sky,
    incidents: Incidents,
    research: Research,
    workshop: Workshop,
    trade: Trade,
    diplomacy: Diplomacy,
    lives: Lives,
    laws: Laws,
    discontent: Discontent,
    story: Story,
    goals: Goals,
    project: Project,
    expeditions: Expeditions,

    // The rest is not saved.
    undo: UndoLog,
    placements: PlacementLog,
    derived: Derived,
    out: Outbox,
}

/// Two vaults are equal when they would be saved alike.
impl PartialEq for Vault {
    fn eq(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }
}

impl Vault {
    pub fn id(&self) -> VaultId {
        self.id
    }

    /// Makes it a vault of its own, whose autosaves don't replace those of the one that it was.
    pub fn set_id(&mut self, id: VaultId) {
        self.id = id;
    }

    pub fn name(&self) -> &Text {
        &self.name
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The data that its scenario is played on.
    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.world.catalogue
    }

    /// The data of every scenario, with which any other vault can be founded or loaded.
    pub fn all_data(&self) -> &Arc<Catalogue> {
        &self.world.all_data
    }

    pub fn rules(&self) -> &Rules {
        self.world.rules()
    }

    pub fn seed(&self) -> u64 {
        self.world.seed
    }

    /// Ticks since the founding.
    pub fn tick(&self) -> i64 {
        self.world.tick
    }

    pub fn date(&self) -> Date {
        self.world.date()
    }

    /// A vault that has had no dwellers yet is not lost.
    pub fn is_lost(&self) -> bool {
        let is_empty = self.people.count() == 0 && self.history.peak() > 0;
        is_empty || self.discontent.is_deposed() || self.goals.has_failed()
    }

    pub fn is_won(&self) -> bool {
        self.project.ending().is_some()
    }

    pub fn grid(&self) -> &Grid {
        self.rooms.grid()
    }

    /// In order of id.
    pub fn dwellers(&self) -> &[Dweller] {
        self.people.all()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.derived.modifiers
    }

    pub fn stores(&self) -> &Stores {
        &self.stores
    }

    pub fn rooms(&self) -> RoomsView<'_> {
        rooms!(self)
    }

    pub fn people(&self) -> PeopleView<'_> {
        people!(self)
    }

    pub fn production(&self) -> ProductionView<'_> {
        production!(self)
    }

    pub fn acts(&self) -> &Acts {
        &self.acts
    }

    pub fn weather(&self) -> WeatherView<'_> {
        self.sky.view(&self.world, sources!(self).calendar())
    }

    pub fn incidents(&self) -> IncidentsView<'_> {
        IncidentsView {
            production: self.production(),
            exposures: &self.derived.exposures,
            incidents: &self.incidents,
        }
    }

    pub fn research(&self) -> &Research {
        &self.research
    }

    pub fn workshop(&self) -> &Workshop {
        &self.workshop
    }

    pub fn trade(&self) -> TradeView<'_> {
        let (Self { world, trade, diplomacy, .. }, population) = (self, self.people.count());
        TradeView { world, modifiers: self.modifiers(), population, trade, diplomacy }
    }

    pub fn lives(&self) -> LivesView<'_> {
        lives!(self)
    }

    pub fn laws(&self) -> &Laws {
        &self.laws
    }

    pub fn discontent(&self) -> &Discontent {
        &self.discontent
    }

    pub fn story(&self) -> StoryView<'_> {
        StoryView {
            catalogue: self.catalogue(),
            vault_name: &self.name,
            journal: &self.journal,
            story: &self.story,
        }
    }

    pub fn goals(&self) -> &Goals {
        &self.goals
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    pub fn expeditions(&self) -> ExpeditionsView<'_> {
        ExpeditionsView { people: self.people(), expeditions: &self.expeditions }
    }

    /// Works every cache out afresh, and names the first that differs. A lost vault's no longer matter.
    pub fn verify(&self) -> Result<(), StaleCache> {
        if self.is_lost() { Ok(()) } else { self.derived.verify(sources!(self), &self.stores) }
    }

    /// Deals with what the last rule left in the outbox. It follows every step that changes a part.
    fn refresh(&mut self) {
        self.out.deeds.drain(..).for_each(|deed| self.journal.count(deed));
        if mem::take(&mut self.out.ends_undo) {
            self.undo.clear();
        }
        if self.out.dirty != Dirty::default()
            && self.derived.refresh(sources!(self), mem::take(&mut self.out.dirty))
        {
            self.stores.set_limits(&self.derived.states.limits);
        }
    }

    /// With the feature `verify`, which the tests switch on, it panics at a stale cache.
    fn assert_fresh(&self) {
        if cfg!(feature = "verify") {
            assert_eq!(
                self.verify(),
                Ok(()),
                "at tick {}, after {:?}",
                self.tick(),
                self.out.events
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cell::Cell;
    use crate::command::Command;
    use crate::id::KindId;

    #[test]
    fn verify_names_the_cache_that_a_rule_has_left_stale() {
        let tables = serde_json::from_str(include_str!("../../tests/rules/data.json")).unwrap();
        let (mut vault, cell) =
            (Vault::new(Catalogue::new(tables).unwrap().into()), Cell::new(3, 0));
        vault.apply(Command::Build { kind: KindId::new("G"), cell }).unwrap();
        vault.rooms.shut_down(cell, 100, &mut Outbox::default());
        assert_eq!(vault.verify().unwrap_err().to_string(), "stale cache: the rooms' states");
        vault.rooms.shut_down(cell, 100, &mut vault.out);
        vault.refresh();
        assert_eq!(vault.verify(), Ok(()));
    }
}
