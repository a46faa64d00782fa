//! What the terminal shows of cartridges. The extension fills these in, from their runtime.

use serde::Serialize;

/// A cartridge on the shelf. Its texts are in the player's language.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CartridgeReport {
    /// Its folder, as a path of the system's.
    pub path: String,
    pub title: String,
    pub about: String,
    /// It is the player's, and did not ship with the game.
    pub is_own: bool,
    /// It can post a score to a server.
    pub submits_scores: bool,
    /// Where its scores go. If this is empty, they stay local.
    pub score_url: String,
    /// Why it can't be played.
    pub mistake: Option<String>,
}

/// The result of writing an example cartridge. It has one of its two fields.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewCartridgeReport {
    /// The new folder.
    pub path: Option<String>,
    /// Why it could not be written.
    pub mistake: Option<String>,
}

/// What a cartridge did in one frame, apart from drawing and sound.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FrameReport {
    /// The lines that it wrote.
    pub log: Vec<LogLineReport>,
    /// It wants the mouse pointer shown.
    pub cursor: bool,
    /// The player has just set a record.
    pub record: bool,
    /// The title that it has asked for.
    pub title: Option<String>,
    /// A score to send.
    pub post: Option<ScorePostReport>,
    /// It has stopped.
    pub stop: Option<StopReport>,
}

/// One line of a cartridge's log.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LogLineReport {
    pub kind: LogKind,
    pub text: String,
}

/// What a line of a cartridge's log is.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LogKind {
    Message,
    Hint,
    Error,
}

/// A score that a cartridge wants sent to a server.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ScorePostReport {
    pub url: String,
    /// The body of the request.
    pub form: String,
}

/// Why a cartridge has stopped.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StopReport {
    /// It is empty if the cartridge ended of its own accord.
    pub error: String,
}
