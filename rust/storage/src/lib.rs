//! Everything that G-WORLD reads from or writes to a file: data, mods, saves and settings.
//!
//! Only this crate parses players' files. Godot's own readers run embedded code and round integers.

pub mod autosaves;
mod backup;
pub mod career;
pub mod chronicle;
pub mod data;
mod error;
pub mod files;
pub mod guard;
mod json;
pub mod lock;
pub mod mods;
pub mod order;
pub mod save;
pub mod settings;
pub mod slots;
pub mod thumbnail;
pub mod translation;
pub mod value;

pub use backup::{Contents, keep_original};
pub use error::{Mistake, ReadError, WriteError};
pub use json::MAX_DEPTH;
