//! What the list of saves shows. The extension fills these in, since they come from files.

use gworld_vault::{Date, ModStamp, Text, VaultId};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// What a slot holds. With no save that can be read, only `state`, `error` and `detail` tell anything.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SaveReport {
    /// `empty`, `ok`, `recovered`, `damaged`, `unreadable` or `newer`.
    pub state: &'static str,
    /// In Unix time.
    pub saved_at: i64,
    /// `saved_at` on the player's clock, or `{}`.
    #[serde(serialize_with = "or_empty")]
    pub local_time: Option<LocalTimeReport>,
    /// In seconds.
    pub playtime: f64,
    /// A picture of the game as it was saved, or null.
    pub thumbnail: Option<Image>,
    /// The saved vault, or `{}`.
    #[serde(serialize_with = "or_empty")]
    pub vault: Option<SavedVaultReport>,
    /// The mods that it was saved with, in order.
    pub mods: Vec<ModStamp>,
    /// They are not those that are loaded now, by their ids and their order.
    pub has_other_mods: bool,
    /// The code of what is wrong with the file, or an empty string.
    pub error: &'static str,
    /// The particulars of that error.
    pub detail: String,
}

/// What an autosave holds.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "SaveReport")))]
pub struct AutosaveReport {
    #[serde(flatten)]
    pub save: SaveReport,
    /// The file's size in bytes.
    pub size: u64,
    /// The number of the act whose start it holds. Such an autosave is kept for good.
    pub act: Option<u32>,
}

/// A date and a time in the player's time zone.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocalTimeReport {
    pub year: i32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

/// The vault in a save.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SavedVaultReport {
    pub id: VaultId,
    pub name: Text,
    /// Ticks since the founding.
    pub tick: i64,
    pub date: Date,
    pub population: usize,
}

/// Stands for Godot's class of this name. The extension puts the object into the dictionary.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Image;

fn or_empty<S: Serializer>(report: &Option<impl Serialize>, out: S) -> Result<S::Ok, S::Error> {
    match report {
        Some(report) => report.serialize(out),
        None => out.serialize_map(Some(0))?.end(),
    }
}
