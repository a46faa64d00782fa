//! What the screen of mods shows. The extension fills these in, since they come from files.

use gworld_vault::Text;
use serde::Serialize;

use crate::designer::MistakeReport;

/// A mod that is installed.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModReport {
    /// The name of its folder, or of its zip without the extension.
    pub id: String,
    pub name: Text,
    pub version: String,
    pub description: Text,
    /// The ids of the mods that it must come after.
    pub after: Vec<String>,
    /// The player wants it. It is in the game if it has no mistakes too.
    pub is_on: bool,
    pub is_loaded: bool,
    /// Why it is left out.
    pub mistakes: Vec<MistakeReport>,
    /// What it works in spite of.
    pub warnings: Vec<MistakeReport>,
}

/// Two mods change the same thing, and the later has its way.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ConflictReport {
    /// A mod's id.
    pub earlier: String,
    pub later: String,
    /// Its path in the mods, such as `data/rooms.json`.
    pub file: String,
    /// The keys that lead to it in a data file, such as `farm.cost`.
    pub field: String,
}

/// One line of the interface in a `.po` file.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MessageReport {
    pub language: String,
    pub context: String,
    /// The English text.
    pub id: String,
    /// The translation, or one for each of the language's plural forms.
    pub forms: Vec<String>,
}
