//! What a host tells the API. `api/host.d.ts` explains the fields.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    Key { key: String, char: String, down: bool, repeat: bool },
    Text { text: String },
    Pointer { id: u32, x: f32, y: f32, action: PointerAction },
    Viewport { width: f32, height: f32, safe: Insets, touch: bool },
    Blur,
    Close,
    Reply { body: Option<String> },
}

impl Happening {
    /// A key by its constant's name, without the `KEY_`.
    pub fn key(name: &str, down: bool) -> Self {
        Self::Key { key: name.into(), char: String::new(), down, repeat: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointerAction {
    Move,
    Down,
    Up,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}
