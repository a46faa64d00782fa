//! `gworld ruins`: a level's map.

use gworld_vault::ruins::{Run, Setup};

use crate::game_data::{GameData, Mistakes};

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(transparent)]
    Data(#[from] Mistakes),
    #[error("there is no level {0}; they are numbered 1 to {1}")]
    NoLevel(i64, usize),
}

pub fn map(depth: i64, seed: u64, data: &GameData) -> Result<String, MapError> {
    let rules = &data.load()?.ruins;
    let run = Run::begin(rules, Setup::for_novice(rules, depth, seed));
    run.map(|run| run.to_string()).map_err(|_| MapError::NoLevel(depth, rules.levels.len()))
}
