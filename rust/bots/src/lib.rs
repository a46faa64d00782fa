//! Players for balancing. A bot remembers nothing, so a game that is saved and loaded plays on alike.

pub mod balance;
mod chart;
mod run;
mod steward;

use std::ops::Deref;
use std::str::FromStr;

use gworld_vault::{Command, Vault};

pub use chart::Chart;
pub use run::{Run, play};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    /// Plays well.
    Steward,
    /// Does nothing.
    Idle,
}

#[derive(Debug, thiserror::Error)]
#[error("the bots are steward and idle")]
pub struct UnknownBot;

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(id: &str) -> Result<Self, UnknownBot> {
        match id {
            "steward" => Ok(Self::Steward),
            "idle" => Ok(Self::Idle),
            _ => Err(UnknownBot),
        }
    }
}

impl Bot {
    fn take_turn(self, desk: &mut Desk) {
        match self {
            Self::Steward => steward::take_turn(desk),
            Self::Idle => {}
        }
    }
}

/// All that a bot can do: look at the vault, and give orders.
struct Desk<'a> {
    vault: &'a mut Vault,
    /// Whether it has built, upgraded or hired.
    has_grown: bool,
}

impl Desk<'_> {
    fn order(&mut self, command: Command) -> bool {
        use Command::{Build, Extend, Hire, Replace, Upgrade};
        let grows = matches!(
            command,
            Build { .. } | Extend { .. } | Upgrade { .. } | Replace { .. } | Hire { .. }
        );
        let is_done = self.vault.apply(command).is_ok();
        self.has_grown |= is_done && grows;
        is_done
    }
}

impl Deref for Desk<'_> {
    type Target = Vault;

    fn deref(&self) -> &Vault {
        self.vault
    }
}
