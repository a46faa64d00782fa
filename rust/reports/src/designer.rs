//! What the editor's dock shows. The extension fills these in, from the data files and the bots.

use serde::Serialize;

use crate::ByResource;

/// The first mistake in the data.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MistakeReport {
    /// All of the below, in one line.
    pub text: String,
    /// The data file's name.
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
pub enum StewardReport {
    Played {
        /// When each sample was taken, in minutes of play.
        minutes: Vec<f64>,
        /// The samples of the population.
        population: Vec<usize>,
        /// The samples of each stock.
        stocks: ByResource<Vec<f64>>,
        deaths: usize,
        /// `playing` or `lost`.
        outcome: &'static str,
    },
    Failed {
        /// Why the game could not be played.
        error: String,
    },
}
