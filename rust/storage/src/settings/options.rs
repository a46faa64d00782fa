//! Every setting but the keys: its place in the file, its default and what it accepts.

use std::borrow::{Borrow, Cow};
use std::fmt;

use super::SettingError;
use super::ini::identifier;
use super::window::Pixels;

#[derive(Debug, Clone, PartialEq)]
pub enum Setting {
    Flag(bool),
    Count(i32),
    Number(f64),
    Word(Cow<'static, str>),
    Size(i32, i32),
    Point(i32, i32),
}

impl Setting {
    /// A size or a point. `None` for `auto`.
    pub fn pixels(&self) -> Option<Pixels> {
        match *self {
            Self::Size(across, down) | Self::Point(across, down) => Some([across, down]),
            _ => None,
        }
    }
}

/// As it stands in the file. Text is quoted, so that Godot's `ConfigFile` can read the file too.
impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Count(count) => write!(out, "{count}"),
            Self::Number(number) => write!(out, "{number:?}"),
            Self::Word(word) => write!(out, "\"{word}\""),
            Self::Size(width, height) => write!(out, "\"{width}x{height}\""),
            Self::Point(x, y) => write!(out, "\"{x},{y}\""),
        }
    }
}

enum Rule {
    Flag,
    FrameCap,
    Between(f64, f64),
    OneOf(&'static [&'static str]),
    WindowSize,
    WindowPlace,
    Language,
}

pub(super) struct Spec {
    pub section: &'static str,
    pub name: &'static str,
    rule: Rule,
    pub default: Setting,
}

const fn spec(section: &'static str, name: &'static str, rule: Rule, default: Setting) -> Spec {
    Spec { section, name, rule, default }
}

const fn word(word: &'static str) -> Setting {
    Setting::Word(Cow::Borrowed(word))
}

/// The game chooses, by the screen.
const AUTO: &str = "auto";
/// What a kind of news does to time.
const REACTION: Rule = Rule::OneOf(&["nothing", "slow", "stop"]);

pub(super) const OPTIONS: &[Spec] = &[
    spec(
        "video",
        "window_mode",
        Rule::OneOf(&["windowed", "fullscreen", "exclusive"]),
        word("windowed"),
    ),
    spec("video", "resolution", Rule::WindowSize, word(AUTO)),
    spec("video", "position", Rule::WindowPlace, word(AUTO)),
    spec("video", "maximized", Rule::Flag, Setting::Flag(false)),
    spec("video", "vsync", Rule::Flag, Setting::Flag(true)),
    spec("video", "frame_cap", Rule::FrameCap, Setting::Count(0)),
    spec("video", "ui_scale", Rule::Between(0.75, 1.5), Setting::Number(1.0)),
    spec("audio", "master", Rule::Between(0.0, 1.0), Setting::Number(1.0)),
    spec("audio", "music", Rule::Between(0.0, 1.0), Setting::Number(1.0)),
    spec("audio", "sfx", Rule::Between(0.0, 1.0), Setting::Number(1.0)),
    spec("interface", "language", Rule::Language, word("ru")),
    spec("interface", "reduced_motion", Rule::Flag, Setting::Flag(false)),
    spec("game", "open_all", Rule::Flag, Setting::Flag(false)),
    spec("time", "on_incident", REACTION, word("slow")),
    spec("time", "on_catastrophe", REACTION, word("slow")),
    spec("time", "on_death", REACTION, word("slow")),
    spec("time", "on_decision", REACTION, word("slow")),
    spec("time", "on_milestone", REACTION, word("slow")),
    spec("time", "on_visitor", REACTION, word("nothing")),
    spec("time", "on_result", REACTION, word("nothing")),
    spec("time", "stop_in_background", Rule::Flag, Setting::Flag(true)),
];

impl Spec {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|spec| spec.name == name)
    }

    pub fn parse(&self, text: &str, languages: &[String]) -> Result<Setting, SettingError> {
        let word = identifier(text);
        let (value, expected) = match self.rule {
            Rule::Flag => (flag(&word).map(Setting::Flag), "true or false".into()),
            Rule::FrameCap => (
                whole(text).filter(|cap| matches!(cap, 0 | 10..=1000)).map(Setting::Count),
                "0 or a whole number from 10 to 1000".into(),
            ),
            Rule::Between(min, max) => (
                number(text).filter(|number| (min..=max).contains(number)).map(Setting::Number),
                format!("a number from {min} to {max}"),
            ),
            Rule::OneOf(words) => one_of(words, &word),
            Rule::Language => one_of(languages, &word),
            Rule::WindowSize | Rule::WindowPlace if word == AUTO => return Ok(self::word(AUTO)),
            Rule::WindowSize => {
                (window_size(text), "auto or a size from 1024x600 to 16384x16384".into())
            }
            Rule::WindowPlace => (window_place(text), "auto or a point such as 100,50".into()),
        };
        value.ok_or_else(|| SettingError::bad_value(text, expected))
    }
}

fn one_of(words: &[impl Borrow<str>], word: &str) -> (Option<Setting>, String) {
    let known = words.iter().map(Borrow::borrow).find(|known| identifier(known) == word);
    (
        known.map(|known| Setting::Word(known.to_owned().into())),
        format!("one of {}", words.join(", ")),
    )
}

fn flag(word: &str) -> Option<bool> {
    match word {
        "true" | "yes" | "on" | "1" | "да" | "вкл" => Some(true),
        "false" | "no" | "off" | "0" | "нет" | "выкл" => Some(false),
        _ => None,
    }
}

/// Takes a decimal comma, and a percentage.
pub(super) fn number(text: &str) -> Option<f64> {
    let (digits, unit) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    digits.trim().replace(',', ".").parse::<f64>().ok().map(|number| number / unit)
}

fn whole(text: &str) -> Option<i32> {
    number(text).filter(|number| number.fract() == 0.0).map(|number| number as i32)
}

fn two_numbers(text: &str) -> Option<(i32, i32)> {
    // The second pair of letters is Cyrillic.
    let (across, down) = text.split_once(['x', 'X', 'х', 'Х', '×', '*', ','])?;
    whole(across).zip(whole(down))
}

fn window_size(text: &str) -> Option<Setting> {
    let (width, height) = two_numbers(text)?;
    matches!((width, height), (1024..=16384, 600..=16384)).then_some(Setting::Size(width, height))
}

fn window_place(text: &str) -> Option<Setting> {
    let (x, y) = two_numbers(text)?;
    matches!((x, y), (-100_000..=100_000, -100_000..=100_000)).then_some(Setting::Point(x, y))
}
