//! A log of commands. The rules are deterministic, so replaying one on the same data gives the same vault.

use std::sync::Arc;

use gworld_basics::whole;
use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::data::Catalogue;
use crate::flaw::Flaw;
use crate::refusal::Refusal;
use crate::snapshot::Snapshot;
use crate::vault::Vault;

/// A vault as it was started or loaded, and all that has been done to it since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a log of commands: {start, commands, end}")]
pub struct CommandLog {
    pub start: Snapshot,
    pub commands: Vec<LoggedCommand>,
    /// The tick at which the log stops.
    #[serde(deserialize_with = "whole::tick")]
    pub end: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a logged command: {tick, command}")]
pub struct LoggedCommand {
    #[serde(deserialize_with = "whole::tick")]
    pub tick: i64,
    pub command: Command,
}

/// The last two mean that the log was edited, or was written with other rules or data.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("start.{0}")]
    Start(#[from] Flaw),
    #[error("it covers more than {} days of the vault's time", CommandLog::MAX_DAYS)]
    TooLong,
    #[error("commands.{index} is refused at tick {tick}: {refusal}")]
    Refused { index: usize, tick: i64, refusal: Refusal },
    #[error("tick {wanted} is never reached: the vault stays at tick {reached}")]
    Unreached { wanted: i64, reached: i64 },
}

impl CommandLog {
    /// The longest that is replayed. It is about a month of play.
    const MAX_DAYS: i64 = 10_000;

    pub fn new(vault: &Vault) -> Self {
        Self { start: vault.snapshot(), commands: Vec::new(), end: vault.tick() }
    }

    pub fn replay(&self, catalogue: Arc<Catalogue>) -> Result<Vault, ReplayError> {
        let mut vault = Vault::restore(catalogue, &self.start)?;
        let last = self.commands.iter().map(|one| one.tick).fold(self.end, i64::max);
        if last - vault.tick() > Self::MAX_DAYS * vault.rules().time.day() {
            return Err(ReplayError::TooLong);
        }
        for (index, LoggedCommand { tick, command }) in self.commands.iter().cloned().enumerate() {
            advance_to(&mut vault, tick)?;
            vault.apply(command).map_err(|refusal| ReplayError::Refused {
                index,
                tick,
                refusal,
            })?;
        }
        advance_to(&mut vault, self.end).map(|()| vault)
    }
}

fn advance_to(vault: &mut Vault, wanted: i64) -> Result<(), ReplayError> {
    while vault.tick() != wanted {
        let reached = vault.tick();
        // An hour at a time, so that the events of a long wait don't pile up.
        vault.advance((wanted - reached).clamp(0, vault.rules().time.hour()) as u32);
        if vault.tick() == reached {
            return Err(ReplayError::Unreached { wanted, reached });
        }
    }
    Ok(())
}
