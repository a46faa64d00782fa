//! A new vault, from a scenario and a seed.

use std::borrow::Borrow;
use std::sync::Arc;

use gworld_basics::dice::Dice;

use super::Vault;
use crate::acts::Acts;
use crate::amount::Amount;
use crate::crafting::Workshop;
use crate::data::{Catalogue, Dials, SANDBOX, Text};
use crate::derived::{Derived, Sources};
use crate::expeditions::Expeditions;
use crate::flaw::Flaw;
use crate::goals::Goals;
use crate::grid::{Grid, Layout, MAX_FLOORS};
use crate::history::History;
use crate::id::{DifficultyId, Map, RoomId, VaultId, WorldTraitId};
use crate::incidents::Incidents;
use crate::journal::Journal;
use crate::laws::{Discontent, Laws};
use crate::lives::Lives;
use crate::outbox::{Dirty, Outbox};
use crate::outcome::Outcome;
use crate::people::{People, PlacementLog};
use crate::production::Production;
use crate::project::Project;
use crate::refusal::Refusal;
use crate::research::Research;
use crate::rooms::{Geology, Rooms, RoomsView, Shortages, Wear};
use crate::stores::{Stores, bill};
use crate::story::Story;
use crate::trade::{Diplomacy, Trade};
use crate::undo::UndoLog;
use crate::weather::Sky;
use crate::world::World;

#[derive(Debug, Clone, Default)]
pub struct Founding<'a> {
    pub scenario: &'a str,
    pub seed: u64,
    pub id: VaultId,
    /// Left blank, it is the scenario's.
    pub name: &'a str,
    /// For a scenario that stacks.
    pub dwellers: Option<u32>,
    /// Left blank, it is the usual one.
    pub difficulty: &'a str,
    /// The player's own, in place of the difficulty's.
    pub dials: Option<Dials>,
    /// `Tables::drawn_traits` gives those that the seed draws.
    pub traits: &'a [WorldTraitId],
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FoundingError {
    #[error("unknown scenario `{id}`; the known ones are {known}")]
    UnknownScenario { id: String, known: String },
    #[error("unknown difficulty `{id}`; the known ones are {known}")]
    UnknownDifficulty { id: String, known: String },
    #[error("unknown world trait `{id}`; the known ones are {known}")]
    UnknownTrait { id: String, known: String },
    #[error("this code is mistyped, or was made with another version of the game or other mods")]
    BadCode,
    #[error("{}", Refusal::BadName)]
    BadName,
    #[error("the scenario `{0}` has a fixed number of dwellers")]
    FixedSize(String),
    #[error("the scenario can be sized for 1 to {0} dwellers")]
    BadSize(i64),
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

impl FoundingError {
    /// The stable name that scripts see and the interface translates.
    pub fn code(&self) -> &'static str {
        match self {
            Self::UnknownScenario { .. } => "unknown_scenario",
            Self::UnknownDifficulty { .. } => "unknown_difficulty",
            Self::UnknownTrait { .. } => "unknown_world_trait",
            Self::BadCode => "bad_code",
            Self::BadName => Refusal::BadName.code(),
            Self::FixedSize(_) | Self::BadSize(_) => "bad_size",
            Self::Flaw(_) => "bad_data",
        }
    }
}

impl Vault {
    /// The sandbox.
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        let founding = Founding { scenario: SANDBOX, ..Founding::default() };
        // Checked data has a sandbox with sound rooms, so the fallback is never taken.
        Self::found(catalogue.clone(), &founding).unwrap_or_else(|_| {
            let difficulty = catalogue.campaign.difficulty.clone();
            let world = World::new(catalogue, 0, difficulty, 0);
            Self::empty(world, Grid::new(Layout::STANDARD, RoomId(1)), Geology::default())
        })
    }

    pub fn found(all_data: Arc<Catalogue>, founding: &Founding) -> Result<Self, FoundingError> {
        let (id, catalogue) = (founding.scenario, all_data.of_scenario(founding.scenario));
        let (index, _, scenario) = catalogue.scenarios.get_full(id).ok_or_else(|| {
            FoundingError::UnknownScenario { id: id.into(), known: listed(&catalogue.scenarios) }
        })?;
        let most = MAX_FLOORS / i64::from(scenario.layout.floors) * *scenario.dwellers;
        let (dwellers, copies) = match founding.dwellers.map(i64::from) {
            None => ((*scenario.dwellers).max(scenario.founders.len() as i64), 1),
            Some(_) if !scenario.stacks => return Err(FoundingError::FixedSize(id.into())),
            Some(count) if !(1..=most).contains(&count) => {
                return Err(FoundingError::BadSize(most));
            }
            Some(count) => (count, (count - 1) / *scenario.dwellers + 1),
        };
        let grid = scenario.grid(catalogue, copies as i32)?;
        let name = match founding.name.trim() {
            "" => scenario.name.clone(),
            _ => Text::typed(founding.name).ok_or(FoundingError::BadName)?,
        };
        let difficulty = difficulty(catalogue, founding.difficulty)?;
        let usual = catalogue.campaign.difficulties.get(&difficulty).map(|one| one.dials());
        let world = World {
            own_dials: founding.dials.clone().filter(|own| Some(own) != usual.as_ref()),
            traits: traits(catalogue, founding.traits)?,
            ..World::new(all_data.clone(), index, difficulty, founding.seed)
        };
        let dwellers = dwellers + world.traits().map(|one| *one.dwellers).sum::<i64>();
        let gifts: Vec<_> =
            world.traits().flat_map(|one| Outcome::list(&one.start, 100, None)).collect();

        let mut dice = Dice::new(founding.seed);
        // The starting rooms of a stack must work wherever they stand, so it has no deposits.
        let geology = if scenario.stacks {
            Geology::default()
        } else {
            Geology::lay(&world, &grid, &mut dice)
        };
        let mut vault = Self { id: founding.id, name, dice, ..Self::empty(world, grid, geology) };
        vault.apply_outcomes(Outcome::stocks(bill(&scenario.stocks, 100 * copies)));
        vault.move_in(dwellers as usize, *scenario.visitors);
        vault.apply_outcomes(gifts);
        if scenario.campaign {
            vault.incidents.start_meters(&vault.world, &mut vault.dice);
            vault.project.set_automatic(true);
            let (world, day) = (&vault.world, vault.world.date().day);
            let outcomes = vault.acts.begin(0, day, world, &mut vault.journal, &mut vault.out);
            vault.apply_outcomes(outcomes);
            let calendar = sources!(vault).calendar();
            vault.sky.fix_forecast(&vault.world, calendar);
            vault.set_goals();
        }
        vault.unlock_kinds();
        vault.play_cues();
        let moods = vault.people.all().iter().map(|one| one.mood);
        vault.history.sample(moods, &vault.stores, &vault.world);
        vault.assert_fresh();
        vault.out.events.clear();
        Ok(vault)
    }

    fn move_in(&mut self, founders: usize, visitors: i64) {
        self.people.add_founders(
            founders,
            rooms!(self),
            &mut self.history,
            &mut self.dice,
            &mut self.out,
        );
        self.refresh();
        self.follow_routines();
        self.people.skip_trips(&self.world, &mut self.out);
        self.refresh();
        self.follow_routines();
        for _ in 0..visitors {
            self.people.add_visitor(rooms!(self), &mut self.dice, &mut self.out);
        }
    }

    /// Rooms with nothing and nobody in them.
    fn empty(world: World, grid: Grid, geology: Geology) -> Self {
        let mut vault = Self {
            id: VaultId::default(),
            name: world.scenario().name.clone(),
            dice: Dice::new(world.seed),
            history: History::default(),
            journal: Journal::default(),
            stores: Stores::new(world.catalogue.clone()),
            rooms: Rooms::new(&world, grid, geology, Wear::new(), Shortages::new()),
            people: People::default(),
            production: Production::new(&world.catalogue, &[], Amount::ZERO),
            acts: Acts::default(),
            sky: Sky::default(),
            incidents: Incidents::default(),
            research: Research::default(),
            workshop: Workshop::default(),
            trade: Trade::default(),
            diplomacy: Diplomacy::default(),
            lives: Lives::default(),
            laws: Laws::default(),
            discontent: Discontent::default(),
            story: Story::default(),
            goals: Goals::default(),
            project: Project::default(),
            expeditions: Expeditions::default(),
            undo: UndoLog::default(),
            placements: PlacementLog::default(),
            derived: Derived::default(),
            out: Outbox { dirty: Dirty::everything(), ..Outbox::default() },
            world,
        };
        vault.refresh();
        vault
    }
}

fn difficulty(catalogue: &Catalogue, id: &str) -> Result<DifficultyId, FoundingError> {
    let rules = &catalogue.campaign;
    if id.is_empty() {
        return Ok(rules.difficulty.clone());
    }
    rules.difficulties.get_key_value(id).map(|(id, _)| id.clone()).ok_or_else(|| {
        FoundingError::UnknownDifficulty { id: id.into(), known: listed(&rules.difficulties) }
    })
}

/// In the data's order, and each once.
fn traits(catalogue: &Catalogue, ids: &[WorldTraitId]) -> Result<Vec<WorldTraitId>, FoundingError> {
    let all = &catalogue.world_traits;
    match ids.iter().find(|id| !all.contains_key(*id)) {
        Some(id) => Err(FoundingError::UnknownTrait { id: id.to_string(), known: listed(all) }),
        None => Ok(all.keys().filter(|id| ids.contains(id)).cloned().collect()),
    }
}

fn listed<Id: Borrow<str>, Entry>(table: &Map<Id, Entry>) -> String {
    table.keys().map(Borrow::borrow).collect::<Vec<_>>().join(", ")
}
