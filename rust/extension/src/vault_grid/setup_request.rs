//! A new game as a script asks for it.

use gworld_vault::data::{Dials, DifficultyId, ScenarioId, WorldTraitId};
use gworld_vault::{Catalogue, Setup, seed_from_text};
use serde::Deserialize;

/// A seed that the game picks is short enough to pass on to a friend.
const RANDOM_SEEDS: u64 = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupRequest {
    pub scenario: ScenarioId,
    /// Left blank, it is random.
    #[serde(default)]
    pub seed: String,
    #[serde(default)]
    pub difficulty: DifficultyId,
    pub dials: Option<Dials>,
    /// With no list, the seed draws them.
    pub world_traits: Option<Vec<WorldTraitId>>,
}

impl SetupRequest {
    pub fn resolve(self, all_data: &Catalogue) -> Setup {
        let Self { scenario, seed, difficulty, dials, world_traits } = self;
        let seed = match seed.trim() {
            "" => super::random() % RANDOM_SEEDS,
            text => seed_from_text(text),
        };
        let id = scenario.as_str();
        let traits =
            world_traits.unwrap_or_else(|| all_data.of_scenario(id).drawn_traits(id, seed));
        Setup { scenario, seed, difficulty, dials, traits }
    }
}
