//! G-WORLD's rules. This crate knows nothing of Godot, files or the clock.
//!
//! A [`Vault`] changes only through a [`Command`], and is stored as a [`Snapshot`].

mod catalogue;
mod command;
mod flaw;
mod grid;
mod layout;
mod snapshot;
mod vault;
pub mod whole;

pub use catalogue::{Catalogue, Colour, Kind, KindId, Resource, ResourceId, Table, Text};
pub use command::{Command, Event, Refusal};
pub use flaw::{Flaw, Problem};
pub use grid::{Grid, MAX_LEVEL, MAX_WIDTH, Room, RoomId, Tile};
pub use layout::{Cell, Layout};
pub use snapshot::Snapshot;
pub use vault::Vault;
