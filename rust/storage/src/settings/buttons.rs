//! A gamepad's buttons, by their names on an Xbox pad and by Godot's codes.

use super::Bindable;

/// Godot reports a trigger as an axis. The game makes a button of it, with a code that no pad uses.
const LEFT_TRIGGER: i32 = 126;
const RIGHT_TRIGGER: i32 = 127;

/// B and the d-pad are not here, since they always cancel and move.
const BUTTONS: &[(&str, i32)] = &[
    ("A", 0),
    ("X", 2),
    ("Y", 3),
    ("Back", 4),
    ("Start", 6),
    ("L3", 7),
    ("R3", 8),
    ("LB", 9),
    ("RB", 10),
    ("Share", 15),
    ("P1", 16),
    ("P2", 17),
    ("P3", 18),
    ("P4", 19),
    ("Touchpad", 20),
    ("LT", LEFT_TRIGGER),
    ("RT", RIGHT_TRIGGER),
];

/// A button that can be bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Button(i32);

impl Button {
    pub const LEFT_TRIGGER: Self = Self(LEFT_TRIGGER);
    pub const RIGHT_TRIGGER: Self = Self(RIGHT_TRIGGER);

    pub fn from_code(code: i32) -> Option<Self> {
        BUTTONS.iter().any(|&(_, known)| known == code).then_some(Self(code))
    }

    pub const fn code(self) -> i32 {
        self.0
    }
}

impl Bindable for Button {
    const SECTION: &str = "gamepad";
    const PER_ACTION: usize = 1;
    const ONE: &str = "the name of a button that can be bound";
    const AT_MOST: &str = "one button";
    /// It is a gamepad's only sure way to the settings.
    const NEVER_EMPTY: Option<&str> = Some("pause");

    fn from_name(name: &str) -> Option<Self> {
        let known = BUTTONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        known.map(|&(_, code)| Self(code))
    }

    fn name(self) -> String {
        let known = BUTTONS.iter().find(|&&(_, code)| code == self.0);
        known.map_or("", |(name, _)| name).into()
    }
}
