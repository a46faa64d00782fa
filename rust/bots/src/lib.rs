//! Players for balancing. A bot remembers nothing, so a game that is saved and loaded plays on alike.

pub mod balance;
pub mod campaign;
mod chart;
pub mod lives;
pub mod pacing;
mod random;
pub mod ruins;
mod run;
mod steward;
mod works;

use std::ops::Deref;
use std::str::FromStr;

use gworld_vault::data::FactionId;
use gworld_vault::{Command, LoggedCommand, Vault};

pub use chart::Chart;
pub use random::command as random_command;
pub use run::{Run, outcome, play, play_to_end};
pub use steward::Policy;
pub use works::Works;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Bot {
    /// Plays well.
    Steward(Policy),
    /// Gives commands at random.
    Random,
    /// Does nothing.
    Idle,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the bots are steward, blind, passive, novice, contrary, idle, random, diplomat, loner, explorer and ally:FACTION"
)]
pub struct UnknownBot;

impl FromStr for Bot {
    type Err = UnknownBot;

    fn from_str(id: &str) -> Result<Self, UnknownBot> {
        match (id, id.strip_prefix("ally:")) {
            (_, Some(faction)) => Ok(Self::Steward(Policy::Ally(FactionId::new(faction)))),
            ("steward", _) => Ok(Self::STEWARD),
            ("diplomat", _) => Ok(Self::Steward(Policy::Diplomat)),
            ("loner", _) => Ok(Self::Steward(Policy::Loner)),
            ("explorer", _) => Ok(Self::Steward(Policy::Explorer)),
            ("blind", _) => Ok(Self::Steward(Policy::Blind)),
            ("passive", _) => Ok(Self::Steward(Policy::Passive)),
            ("novice", _) => Ok(Self::Steward(Policy::Novice)),
            ("contrary", _) => Ok(Self::Steward(Policy::Contrary)),
            ("random", _) => Ok(Self::Random),
            ("idle", _) => Ok(Self::Idle),
            _ => Err(UnknownBot),
        }
    }
}

impl Bot {
    pub const STEWARD: Self = Self::Steward(Policy::Thrifty);

    fn take_turn(&self, controller: &mut Controller) {
        match self {
            Self::Steward(policy) => steward::take_turn(controller, policy),
            Self::Random => random::take_turn(controller),
            Self::Idle => {}
        }
    }
}

/// All that a bot can do: look at the vault, and give commands.
struct Controller<'a> {
    vault: &'a mut Vault,
    log: &'a mut Vec<LoggedCommand>,
    /// Whether it has built, upgraded or hired.
    has_grown: bool,
    /// Whether it has reinforced the door, or sent a load to the project.
    has_invested: bool,
}

impl Controller<'_> {
    /// Tells whether the command was carried out.
    fn apply(&mut self, command: Command) -> bool {
        use Command::{Build, Extend, Hire, Insulate, Replace, Upgrade};
        let grows = matches!(
            command,
            Build { .. }
                | Extend { .. }
                | Upgrade { .. }
                | Insulate { .. }
                | Replace { .. }
                | Hire { .. }
        );
        let invests = matches!(command, Command::Deliver | Command::Reinforce);
        let is_done = self.vault.apply(command.clone()).is_ok();
        self.log.extend(is_done.then(|| LoggedCommand { tick: self.vault.tick(), command }));
        self.has_grown |= is_done && grows;
        self.has_invested |= is_done && invests;
        is_done
    }
}

impl Deref for Controller<'_> {
    type Target = Vault;

    fn deref(&self) -> &Vault {
        self.vault
    }
}
