//! The whole state of one game, and the way in for commands.

use std::mem;
use std::sync::Arc;

use crate::campaign::Campaign;
use crate::campaign::sways::Modifiers;
use crate::census::Census;
use crate::data::{Rules, Scenario, ScenarioId};
use crate::dice::Dice;
use crate::expeditions::Expeditions;
use crate::people::door::Door;
use crate::people::postings::Pause;
use crate::rooms::stations::RoomStates;
use crate::rooms::undo::UndoLog;
use crate::{
    Account, Amount, Catalogue, Cell, Command, Dweller, Event, Geology, Grid, History, KindId,
    Refusal, RoomState, Text, VaultId,
};

#[derive(Debug, Clone)]
pub struct Vault {
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) id: VaultId,
    pub(crate) name: Text,
    /// Its place in the catalogue.
    pub(crate) scenario: usize,
    pub(crate) seed: u64,
    pub(crate) dice: Dice,
    pub(crate) tick: i64,
    pub(crate) grid: Grid,
    pub(crate) geology: Geology,
    /// In the order of the catalogue's resources.
    pub(crate) accounts: Vec<Account>,
    /// Every kind. The first goes dark last.
    pub(crate) power_order: Vec<KindId>,
    /// The risk that recent rushes add to the next.
    pub(crate) strain: Amount,
    /// In order of id.
    pub(crate) dwellers: Vec<Dweller>,
    pub(crate) door: Door,
    pub(crate) history: History,
    pub(crate) campaign: Campaign,
    pub(crate) expeditions: Expeditions,

    // The rest is not saved. These three follow from the above, and `survey` keeps them so.
    pub(crate) sways: Modifiers,
    pub(crate) stations: RoomStates,
    pub(crate) census: Census,
    pub(crate) undo: UndoLog,
    pub(crate) pause: Pause,
    pub(crate) events: Vec<Event>,
}

/// Two vaults are equal when they would be saved alike.
impl PartialEq for Vault {
    fn eq(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }
}

impl Vault {
    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    pub fn rules(&self) -> &Rules {
        &self.catalogue.rules
    }

    pub fn id(&self) -> VaultId {
        self.id
    }

    /// Makes it a vault of its own, whose autosaves don't replace those of the one that it was.
    pub fn set_id(&mut self, id: VaultId) {
        self.id = id;
    }

    pub fn name(&self) -> &Text {
        &self.name
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn scenario(&self) -> &Scenario {
        &self.catalogue.scenarios[self.scenario]
    }

    pub fn scenario_id(&self) -> ScenarioId {
        self.catalogue.scenarios.keys()[self.scenario].clone()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn geology(&self) -> &Geology {
        &self.geology
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// A vault that has had no dwellers yet is not lost.
    pub fn is_lost(&self) -> bool {
        self.dwellers.is_empty() && self.history.peak() > 0
    }

    /// The one check behind the build ghost, a disabled button and the command itself.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.is_lost() {
            return Err(Refusal::GameOver);
        }
        match command {
            Command::Build { .. }
            | Command::Extend { .. }
            | Command::Demolish { .. }
            | Command::Upgrade { .. }
            | Command::Replace { .. }
            | Command::Move { .. } => self.check_works(command).map(drop),
            Command::Undo => self.check_undo(),
            Command::Redo => self.check(self.undo.next_redo().ok_or(Refusal::NothingToRedo)?),
            Command::Rush { cell } => self.check_rush(*cell).map(drop),
            Command::RankPower { kind, .. } => self.kind(kind).map(drop),
            Command::Hire { visitor } => self.check_hire(*visitor).map(drop),
            Command::TurnAway { visitor } => self.door.find(*visitor).map(drop),
            Command::Assign { dweller, room } => self.check_assign(*dweller, *room).map(drop),
            Command::Swap { dweller, other } => {
                self.adult(*dweller).and(self.adult(*other)).map(drop)
            }
            Command::Pin { dweller, .. } => self.adult(*dweller).map(drop),
            Command::Study { dweller, skill } => self.check_study(*dweller, skill).map(drop),
            Command::Rename { dweller, name } => {
                self.find(*dweller).and(Text::typed(name).ok_or(Refusal::BadName)).map(drop)
            }
            Command::Staff => Ok(()),
            Command::Cheer { cell } => self.check_terminal(*cell).map(drop),
            Command::SetOut { .. }
            | Command::Act { .. }
            | Command::HandOver
            | Command::Steer { .. }
            | Command::Recall { .. } => self.check_sortie(command),
            _ => self.check_order(command).map(drop),
        }
    }

    pub(crate) fn check_station(&self, cell: Cell) -> Result<&RoomState, Refusal> {
        self.station(self.grid.check_room(cell)?.id).ok_or(Refusal::NoRoom)
    }

    /// Carries out a command at once, whether or not time runs. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(&command)?;
        self.remember_placements(&command);
        match command.clone() {
            Command::Build { .. }
            | Command::Extend { .. }
            | Command::Demolish { .. }
            | Command::Upgrade { .. }
            | Command::Replace { .. }
            | Command::Move { .. } => self.order_works(command.clone())?,
            Command::Undo => self.take_back(),
            Command::Redo => self.do_again()?,
            Command::Rush { cell } => self.rush(cell)?,
            Command::RankPower { kind, rank } => self.rank_power(kind, rank),
            Command::Hire { visitor } => self.hire(visitor)?,
            Command::TurnAway { visitor } => self.door.turn_away(visitor),
            Command::Assign { dweller, room } => self.assign(dweller, room)?,
            Command::Swap { dweller, other } => self.swap(dweller, other)?,
            Command::Pin { dweller, pinned } => self.dweller_mut(dweller)?.pinned = pinned,
            Command::Study { dweller, skill } => self.dweller_mut(dweller)?.studies = Some(skill),
            Command::Rename { dweller, name } => {
                self.dweller_mut(dweller)?.name = Text::typed(&name).ok_or(Refusal::BadName)?;
            }
            Command::Staff => self.staff(),
            Command::Cheer { cell } => self.cheer(cell)?,
            Command::SetOut { .. }
            | Command::Act { .. }
            | Command::HandOver
            | Command::Steer { .. }
            | Command::Recall { .. } => self.make_sortie(command.clone())?,
            order => self.obey(order)?,
        }
        self.restore_placements(&command);
        self.end_works_used_by(&command);
        self.follow_routines();
        Ok(mem::take(&mut self.events))
    }
}
