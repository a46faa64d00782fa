//! Physical keys by Godot's codes. The names are Godot's on Linux, and are kept here so that a file
//! means the same on every system, and can be checked without the engine.

use super::Bindable;

/// Godot's `KEY_SPECIAL`.
const SPECIAL: i32 = 1 << 22;
const F1: i32 = SPECIAL + 28;
const F12: i32 = F1 + 11;
const KP_0: i32 = SPECIAL + 134;
const KP_9: i32 = KP_0 + 9;

const PRINTABLE: &[(&str, char)] = &[
    ("Space", ' '),
    ("Apostrophe", '\''),
    ("Comma", ','),
    ("Minus", '-'),
    ("Period", '.'),
    ("Slash", '/'),
    ("Semicolon", ';'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BackSlash", '\\'),
    ("BracketRight", ']'),
    ("QuoteLeft", '`'),
    ("Section", '§'),
];

/// Runs of keys, each with the offset of its first one from `SPECIAL`.
const RUNS: &[(i32, &[&str])] = &[
    (1, &["Escape", "Tab"]),
    (4, &["Backspace", "Enter", "Kp Enter", "Insert", "Delete", "Pause"]),
    (13, &["Home", "End", "Left", "Up", "Right", "Down", "PageUp", "PageDown", "Shift", "Ctrl"]),
    (24, &["Alt", "CapsLock", "NumLock", "ScrollLock"]),
    (66, &["Menu"]),
    (129, &["Kp Multiply", "Kp Divide", "Kp Subtract", "Kp Period", "Kp Add"]),
];

/// A key that can be bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key(i32);

impl Key {
    pub fn from_code(code: i32) -> Option<Self> {
        all().any(|(_, known)| known == code).then_some(Self(code))
    }

    /// The key of the number pad that means the same.
    pub fn on_keypad(self) -> Option<Self> {
        Self::from_name(&format!("Kp {}", self.name()))
    }

    pub fn code(self) -> i32 {
        self.0
    }
}

impl Bindable for Key {
    const SECTION: &str = "input";
    const PER_ACTION: usize = 2;
    const ONE: &str = "the name of a key";
    const AT_MOST: &str = "one or two keys";
    /// Esc opens the menu whatever is bound.
    const NEVER_EMPTY: Option<&str> = None;

    /// Ignores letter case and spaces, and knows what a Mac's keys are called.
    fn from_name(name: &str) -> Option<Self> {
        let plain =
            |name: &str| name.to_lowercase().replace(|c: char| c.is_whitespace() || c == '_', "");
        let name = plain(name);
        let name = match name.as_str() {
            "esc" => "escape",
            "option" => "alt",
            "control" => "ctrl",
            name => name,
        };
        all().find(|(known, _)| plain(known) == name).map(|(_, code)| Self(code))
    }

    fn name(self) -> String {
        all().find(|&(_, code)| code == self.0).map(|(name, _)| name).unwrap_or_default()
    }
}

fn all() -> impl Iterator<Item = (String, i32)> {
    let signs = ('A'..='Z').chain('0'..='9').map(|sign| (sign.to_string(), sign as i32));
    let printable = PRINTABLE.iter().map(|&(name, sign)| (name.into(), sign as i32));
    let runs = RUNS
        .iter()
        .flat_map(|(first, names)| names.iter().map(|&name| name.into()).zip(SPECIAL + first..));
    let functions = (F1..=F12).map(|code| (format!("F{}", code - F1 + 1), code));
    let keypad = (KP_0..=KP_9).map(|code| (format!("Kp {}", code - KP_0), code));
    signs.chain(printable).chain(runs).chain(functions).chain(keypad)
}
