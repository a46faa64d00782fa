//! All that makes one game's start what it is, and the short code that passes it on.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};

use crate::data::{Catalogue, Dials};
use crate::id::{DifficultyId, ScenarioId, WorldTraitId, seed_from_text};
use crate::vault::{Founding, FoundingError};
use crate::world::World;

/// A longer text is refused unread.
const LONGEST_CODE: usize = 400;
const LETTERS_IN_A_GROUP: usize = 5;

/// Crockford's base 32, which has no two letters that look alike.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut rules = Specification::new();
    rules.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    rules.translate.from = "abcdefghjkmnpqrstvwxyzoOiIlL".into();
    rules.translate.to = "ABCDEFGHJKMNPQRSTVWXYZ001111".into();
    rules.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub scenario: ScenarioId,
    pub seed: u64,
    pub difficulty: DifficultyId,
    /// The player's own, in place of the difficulty's.
    pub dials: Option<Dials>,
    pub traits: Vec<WorldTraitId>,
}

/// A set-up with indices in the data for its ids.
#[derive(Serialize, Deserialize)]
struct Packed {
    scenario: usize,
    difficulty: usize,
    dials: Option<[i64; 5]>,
    /// There are none if they are those that the seed draws.
    traits: Option<Vec<usize>>,
    seed: u64,
    checksum: [u8; 2],
}

impl Setup {
    pub fn of(world: &World) -> Self {
        Self {
            scenario: world.scenario_id(),
            seed: world.seed,
            difficulty: world.difficulty.clone(),
            dials: world.own_dials.clone(),
            traits: world.traits.clone(),
        }
    }

    pub fn founding(&self) -> Founding<'_> {
        Founding {
            scenario: self.scenario.as_str(),
            seed: self.seed,
            difficulty: self.difficulty.as_str(),
            dials: self.dials.clone(),
            traits: &self.traits,
            ..Founding::default()
        }
    }

    /// It is empty if the data lacks the scenario or the difficulty.
    pub fn code(&self, all_data: &Catalogue) -> String {
        let bytes = self.pack(all_data).and_then(|packed| postcard::to_allocvec(&packed).ok());
        let letters = Vec::from_iter(BASE_32.encode(&bytes.unwrap_or_default()).chars());
        Vec::from_iter(letters.chunks(LETTERS_IN_A_GROUP).map(String::from_iter)).join("-")
    }

    /// Case, spaces and punctuation don't matter.
    pub fn from_code(code: &str, all_data: &Catalogue) -> Result<Self, FoundingError> {
        let read = || {
            (code.len() <= LONGEST_CODE).then_some(())?;
            let letters = code.replace(|sign: char| !sign.is_alphanumeric(), "");
            let bytes = BASE_32.decode(letters.as_bytes()).ok()?;
            let (packed, rest) = postcard::take_from_bytes(&bytes).ok()?;
            Self::unpack(packed, all_data).filter(|_| rest.is_empty())
        };
        read().ok_or(FoundingError::BadCode)
    }

    fn pack(&self, all_data: &Catalogue) -> Option<Packed> {
        let data = all_data.of_scenario(self.scenario.as_str());
        let is_drawn = self.traits == data.drawn_traits(self.scenario.as_str(), self.seed);
        let traits = self.traits.iter().filter_map(|id| data.world_traits.get_index_of(id));
        Some(Packed {
            scenario: data.scenarios.get_index_of(&self.scenario)?,
            difficulty: data.campaign.difficulties.get_index_of(&self.difficulty)?,
            dials: self.dials.as_ref().map(Dials::percents),
            traits: (!is_drawn).then(|| traits.collect()),
            seed: self.seed,
            checksum: self.checksum(),
        })
    }

    fn unpack(packed: Packed, all_data: &Catalogue) -> Option<Self> {
        let scenario = all_data.scenarios.get_index(packed.scenario)?.0;
        let data = all_data.of_scenario(scenario.as_str());
        let id_at = |index| data.world_traits.get_index(index).map(|(id, _)| id.clone());
        let setup = Self {
            scenario: scenario.clone(),
            seed: packed.seed,
            difficulty: data.campaign.difficulties.get_index(packed.difficulty)?.0.clone(),
            dials: packed.dials.map(Dials::from_percents),
            traits: match packed.traits {
                Some(indices) => indices.into_iter().map(id_at).collect::<Option<_>>()?,
                None => data.drawn_traits(scenario.as_str(), packed.seed),
            },
        };
        (setup.checksum() == packed.checksum).then_some(setup)
    }

    /// It is taken over the ids, so it also catches data in which the indices mean something else.
    fn checksum(&self) -> [u8; 2] {
        let Self { scenario, seed, difficulty, dials, traits } = self;
        let dials = dials.iter().flat_map(Dials::percents).map(|percent| percent.to_string());
        let words = [scenario.to_string(), seed.to_string(), difficulty.to_string()].into_iter();
        let words = words.chain(dials).chain(traits.iter().map(ToString::to_string));
        let hash = seed_from_text(&Vec::from_iter(words).join(" "));
        ((hash ^ hash >> 32) as u16).to_le_bytes()
    }
}
