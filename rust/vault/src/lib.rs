//! G-WORLD's rules. This crate knows nothing of Godot, files or the clock.
//!
//! A [`Vault`] changes only through a [`Command`] or by [`Vault::advance`], and is stored as a
//! [`Snapshot`]. Each module adds its own rules to `Vault`.

mod alerts;
mod amount;
mod campaign;
mod census;
mod clock;
mod command;
pub mod data;
mod economy;
mod event;
mod expeditions;
mod flaw;
mod founding;
mod history;
mod people;
mod rooms;
mod snapshot;
mod sum;
mod topics;
mod vault;

use gworld_basics::dice;
pub use gworld_basics::whole;
pub use gworld_ruins as ruins;

pub use alerts::{Alert, AlertKind};
pub use amount::Amount;
pub use campaign::Campaign;
pub use campaign::dangers::course::Verdict;
pub use campaign::dangers::{AffectedRoom, Incident};
pub use campaign::goals::Goal;
pub use campaign::order::{Bill, bill};
pub use campaign::project::Victory;
pub use campaign::story::journal::{Entry, What};
pub use campaign::story::{Actor, Cast, OpenDecision};
pub use campaign::sways::Modifier;
pub use campaign::trade::Stance;
pub use campaign::weather::Weather;
pub use clock::Date;
pub use command::{Command, Refusal};
pub use data::{Catalogue, Kind, KindId, ResourceId, Table, Text};
pub use economy::stores::Account;
pub use event::Event;
pub use expeditions::homecoming::Report;
pub use expeditions::traveller::Odds;
pub use expeditions::{Expedition, Visits};
pub use flaw::{Flaw, Problem};
pub use founding::{Founding, FoundingError, VaultId, seed_from_text};
pub use history::{Cheer, Death, History};
pub use people::door::Visitor;
pub use people::dweller::{Activity, Dweller, DwellerId, MAX_SKILL, Sex};
pub use people::travel::{Leg, Motion, Position};
pub use rooms::geology::Geology;
pub use rooms::grid::{Grid, MAX_LEVEL, MAX_WIDTH, Room, RoomId, Tile};
pub use rooms::layout::{Cell, Layout};
pub use rooms::preview::Preview;
pub use rooms::station::RoomState;
pub use snapshot::{Outline, SetAside, Snapshot};
pub use sum::{Sum, Term, Why};
pub use topics::Topic;
pub use vault::Vault;
