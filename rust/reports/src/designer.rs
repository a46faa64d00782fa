//! What the editor's dock shows. The extension fills these in, from the data files and the bots.

use gworld_vault::{KindId, Map};
use serde::Serialize;

use crate::ByResource;

/// A mistake in the data or in a mod.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MistakeReport {
    /// All of the below, in one line.
    pub text: String,
    /// A data file's name, or the path of a mod's file, which begins with the mod's id.
    pub file: String,
    /// Counted from 1, or 0 if it is not known.
    pub line: usize,
    /// The keys that lead to the mistake, from the entry's id inward.
    pub field: Vec<String>,
    pub message: String,
}

/// The result of a game that the `steward` bot played. It has either `error` or all the other fields.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one, on its way to a script")]
pub enum StewardReport {
    Played {
        /// When each sample was taken, in minutes of play.
        minutes: Vec<f64>,
        /// The samples of the population.
        population: Vec<usize>,
        /// The samples of each stock.
        stocks: ByResource<Vec<f64>>,
        deaths: usize,
        /// `playing`, `won` or `lost`.
        outcome: &'static str,
        /// How many cells of each kind it built.
        built: Map<KindId, i64>,
        /// The kinds that were open to it, and that it never built.
        never_built: Vec<KindId>,
        /// The kinds that never opened.
        never_unlocked: Vec<KindId>,
    },
    Failed {
        /// Why the game could not be played.
        error: String,
    },
}
