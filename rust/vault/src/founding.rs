//! A new vault, from a scenario and a seed.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::{self, Deserializer, Unexpected};
use serde::{Deserialize, Serialize, Serializer};

use crate::data::{DifficultyId, SANDBOX};
use crate::dice::Dice;
use crate::rooms::layout::MAX_FLOORS;
use crate::{Amount, Catalogue, Flaw, Geology, Grid, Refusal, RoomId, Text, Vault};

/// Tells one vault's autosaves from another's, whatever their names and seeds. No rule reads it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
pub struct VaultId(pub u64);

impl fmt::Display for VaultId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for VaultId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Serialize for VaultId {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for VaultId {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        text.parse().map_err(|_| de::Error::invalid_value(Unexpected::Str(&text), &"16 hex digits"))
    }
}

/// A number is its own seed, and any other text is hashed (FNV-1a), so that a word will do.
pub fn seed_from_text(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let text = text.trim();
    text.parse().unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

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
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FoundingError {
    #[error("unknown scenario `{id}`; the known ones are {known}")]
    UnknownScenario { id: String, known: String },
    #[error("unknown difficulty `{id}`; the known ones are {known}")]
    UnknownDifficulty { id: String, known: String },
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
            let grid = Grid::new(crate::Layout::STANDARD, RoomId(1));
            Self::bare(catalogue, 0, grid)
        })
    }

    pub fn found(catalogue: Arc<Catalogue>, founding: &Founding) -> Result<Self, FoundingError> {
        let id = founding.scenario;
        let (index, _, scenario) = catalogue.scenarios.get_full(id).ok_or_else(|| {
            let known: Vec<_> = catalogue.scenarios.keys().map(|id| id.as_str()).collect();
            FoundingError::UnknownScenario { id: id.into(), known: known.join(", ") }
        })?;
        let most = MAX_FLOORS / i64::from(scenario.layout.floors) * *scenario.dwellers;
        let (dwellers, copies) = match founding.dwellers.map(i64::from) {
            None => (*scenario.dwellers, 1),
            Some(_) if !scenario.stacks => return Err(FoundingError::FixedSize(id.into())),
            Some(count) if !(1..=most).contains(&count) => {
                return Err(FoundingError::BadSize(most));
            }
            Some(count) => (count, (count - 1) / *scenario.dwellers + 1),
        };

        let mut vault =
            Self::bare(catalogue.clone(), index, scenario.grid(&catalogue, copies as i32)?);
        if !founding.name.trim().is_empty() {
            vault.name = Text::typed(founding.name).ok_or(FoundingError::BadName)?;
        }
        (vault.id, vault.seed, vault.dice) = (founding.id, founding.seed, Dice::new(founding.seed));
        vault.campaign.difficulty = Some(difficulty(&catalogue, founding.difficulty)?);
        // The starting rooms of a stack must work wherever they stand.
        if !scenario.stacks {
            vault.geology = Geology::lay(&catalogue, &vault.grid, &mut vault.dice);
        }
        vault.survey();
        for (id, &stock) in &scenario.stocks {
            vault.receive(id, Amount::of(*stock * copies));
        }
        vault.move_in(dwellers);
        for _ in 0..*scenario.visitors {
            vault.knock();
        }
        vault.begin_campaign();
        vault.record_history();
        vault.events.clear();
        Ok(vault)
    }

    /// Rooms with nothing and nobody in them, and not yet surveyed.
    pub(crate) fn bare(catalogue: Arc<Catalogue>, scenario: usize, grid: Grid) -> Self {
        Self {
            id: VaultId::default(),
            name: catalogue.scenarios[scenario].name.clone(),
            scenario,
            seed: 0,
            dice: Dice::new(0),
            tick: 0,
            grid,
            geology: Geology::default(),
            accounts: vec![Default::default(); catalogue.resources.len()],
            power_order: Vec::new(),
            strain: Amount::ZERO,
            dwellers: Vec::new(),
            door: Default::default(),
            history: Default::default(),
            campaign: Default::default(),
            expeditions: Default::default(),
            sways: Default::default(),
            stations: Default::default(),
            census: Default::default(),
            undo: Default::default(),
            pause: Default::default(),
            events: Vec::new(),
            catalogue,
        }
    }
}

fn difficulty(catalogue: &Catalogue, id: &str) -> Result<DifficultyId, FoundingError> {
    let rules = &catalogue.campaign;
    if id.is_empty() {
        return Ok(rules.difficulty.clone());
    }
    rules.difficulties.get_key_value(id).map(|(id, _)| id.clone()).ok_or_else(|| {
        let known: Vec<_> = rules.difficulties.keys().map(|id| id.as_str()).collect();
        FoundingError::UnknownDifficulty { id: id.into(), known: known.join(", ") }
    })
}
