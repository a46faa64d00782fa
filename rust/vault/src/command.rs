//! What a player can order, why an order is refused, and what comes of one.

use crate::{Cell, KindId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Builds one cell of a room.
    Build { kind: KindId, cell: Cell },
    /// Takes one cell out of a room, and leaves a tunnel.
    Demolish { cell: Cell },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Built(Cell),
    Demolished(Cell),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no such kind of room")]
    UnknownKind,
    #[error("it is outside the vault")]
    OutOfBounds,
    #[error("the lift shaft runs here")]
    Shaft,
    #[error("it is already taken")]
    Occupied,
    #[error("no passage leads here from the shaft")]
    NotConnected,
    #[error("there is no room here")]
    NoRoom,
}

impl Refusal {
    /// The stable name that scripts see and the interface translates.
    pub fn code(self) -> &'static str {
        match self {
            Self::UnknownKind => "unknown_kind",
            Self::OutOfBounds => "out_of_bounds",
            Self::Shaft => "shaft",
            Self::Occupied => "occupied",
            Self::NotConnected => "not_connected",
            Self::NoRoom => "no_room",
        }
    }
}
