//! Building, upgrading, replacing, moving and demolishing.

use crate::data::Ability;
use crate::{Amount, Cell, Command, Event, Grid, Kind, KindId, MAX_LEVEL, Refusal, Room, Vault};

/// A change that the grid allows. Whether the vault can afford it is another question.
#[derive(Debug, Clone)]
pub(crate) enum Construction {
    Build {
        kind: KindId,
        cell: Cell,
        level: i32,
    },
    Demolish {
        room: Room,
        cell: Cell,
    },
    /// An upgrade or a replacement.
    Rebuild {
        old: Room,
        new: Room,
    },
    /// Each room, and its new leftmost cell.
    Move(Vec<(Room, Cell)>),
}

impl Construction {
    pub fn carry_out(&self, grid: &mut Grid, move_ends: i64) -> Event {
        match self {
            Self::Build { kind, cell, level } => {
                grid.build(kind.clone(), *cell, *level);
                Event::Built { cell: *cell }
            }
            Self::Demolish { cell, .. } => {
                grid.demolish(*cell);
                Event::Demolished { cell: *cell }
            }
            Self::Rebuild { new, .. } => {
                grid.put(new.clone());
                Event::Rebuilt { cell: new.cell }
            }
            Self::Move(moves) => {
                grid.relocate(moves, move_ends);
                Event::Rebuilt { cell: self.cell() }
            }
        }
    }

    /// Where the outcome stands.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Build { cell, .. } | Self::Demolish { cell, .. } => *cell,
            Self::Rebuild { new, .. } => new.cell,
            Self::Move(moves) => moves[0].1,
        }
    }

    /// Those that it would change or take away.
    fn rooms(&self) -> Vec<&Room> {
        match self {
            Self::Build { .. } => Vec::new(),
            Self::Demolish { room, .. } | Self::Rebuild { old: room, .. } => vec![room],
            Self::Move(moves) => moves.iter().map(|(room, _)| room).collect(),
        }
    }

    /// Each moved cell's old and new place, for crews and wear to follow.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        let cells = |(room, to): &(Room, Cell)| {
            room.cells().zip(Room { cell: *to, ..room.clone() }.cells())
        };
        match self {
            Self::Move(moves) => moves.iter().flat_map(cells).collect(),
            _ => Vec::new(),
        }
    }
}

impl Vault {
    pub fn is_unlocked(&self, kind: &Kind) -> bool {
        self.scenario().free || *kind.unlock <= self.history.peak()
    }

    pub(crate) fn kind(&self, id: &KindId) -> Result<&Kind, Refusal> {
        self.catalogue.kinds.get(id).ok_or(Refusal::UnknownKind)
    }

    pub(crate) fn plan(&self, command: &Command) -> Result<Construction, Refusal> {
        let grid = &self.grid;
        match *command {
            Command::Build { ref kind, cell } | Command::Extend { ref kind, cell } => {
                self.kind(kind)?;
                grid.check_site(cell)?;
                let level = match command {
                    Command::Build { .. } => 1,
                    _ => grid.extendable(kind, cell).ok_or(Refusal::NothingToExtend)?.level,
                };
                Ok(Construction::Build { kind: kind.clone(), cell, level })
            }
            Command::Demolish { cell } => {
                Ok(Construction::Demolish { room: grid.check_room(cell)?.clone(), cell })
            }
            Command::Upgrade { cell } => match grid.check_room(cell)? {
                old if old.level == MAX_LEVEL => Err(Refusal::TopLevel),
                old => {
                    let new = Room { level: old.level + 1, ..old.clone() };
                    Ok(Construction::Rebuild { old: old.clone(), new })
                }
            },
            Command::Replace { cell } => {
                let old = grid.check_room(cell)?;
                let kind = self.catalogue.successor(&old.kind).ok_or(Refusal::NoHigherTier)?;
                let new = Room { kind: kind.clone(), level: 1, ..old.clone() };
                Ok(Construction::Rebuild { old: old.clone(), new })
            }
            Command::Move { from, to } => {
                let room = grid.check_room(from)?;
                let twin = grid.check_move(room, to)?.map(|twin| (twin.clone(), room.cell));
                Ok(Construction::Move([(room.clone(), to)].into_iter().chain(twin).collect()))
            }
            _ => Err(Refusal::NoRoom),
        }
    }

    /// The works, and their price.
    pub(crate) fn check_works(&self, command: &Command) -> Result<(Construction, Amount), Refusal> {
        let works = self.plan(command)?;
        if works.rooms().into_iter().any(|room| self.outbreak_in(room).is_some()) {
            return Err(Refusal::Stricken);
        }
        let new_kind = match &works {
            Construction::Build { kind, .. } => Some(kind),
            Construction::Rebuild { old, new } if old.kind != new.kind => Some(&new.kind),
            _ => None,
        };
        if let Some(kind) = new_kind
            && !self.is_unlocked(self.kind(kind)?)
        {
            return Err(Refusal::Locked);
        }
        let price = self.price(&works);
        let currency = self.catalogue.resources.get_index_of(&self.rules().building.currency);
        match currency.map(|at| &self.accounts[at]) {
            Some(purse) if price > purse.limit.max(purse.stock) => Err(Refusal::OverLimit),
            Some(purse) if price > purse.stock => Err(Refusal::TooExpensive),
            _ => Ok((works, price)),
        }
    }

    pub(crate) fn order_works(&mut self, command: Command) -> Result<(), Refusal> {
        self.undo.forget_redos();
        self.do_works(command)
    }

    pub(crate) fn do_works(&mut self, command: Command) -> Result<(), Refusal> {
        let (works, price) = self.check_works(&command)?;
        let step = self.begin_step(command, works.moves());
        let (currency, old) = (self.rules().building.currency.clone(), self.grid.clone());
        let hours =
            if self.can(Ability::FreeMoves) { 0 } else { *self.rules().building.move_hours };
        let move_ends = self.in_hours(hours);

        self.pay(&currency, price.max(Amount::ZERO));
        self.events.push(works.carry_out(&mut self.grid, move_ends));
        self.survey();
        self.receive(&currency, (-price).max(Amount::ZERO));
        self.follow_rooms(&old, &works.moves());
        // Splitting or merging a machine must not clean it.
        let wear = &self.campaign.dangers.wear;
        self.campaign.dangers.wear = self.grid.inherit(wear, &old, &works.moves());
        self.end_step(step);
        Ok(())
    }
}
