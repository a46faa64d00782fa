//! What a host gets from a tick.

use serde::Deserialize;

use crate::{Draw, Language};

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub scene: Scene,
    pub draws: Vec<Draw>,
    pub log: Vec<LogLine>,
    pub stop: Option<Stop>,
}

/// The API's `Status`, which `api/host.d.ts` explains.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub background: [f32; 3],
    pub title: Option<String>,
    pub cursor: bool,
    pub full_screen: bool,
    pub hinted_angles: bool,
    pub texts: Vec<String>,
    pub voices: Vec<Voice>,
    pub post: Option<String>,
    pub record: bool,
    /// Whether the close handler is running, while the game waits.
    #[serde(skip)]
    pub is_closing: bool,
    pub(crate) next: Option<serde_json::Value>,
    pub(crate) stopped: Option<Stopped>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Stopped {
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Voice {
    pub id: u64,
    pub sound: usize,
    pub loops: bool,
    pub volume: f32,
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Init or Frame returned `false`, or the player has left.
    Ended,
    /// The message is in the log too.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub kind: LogKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogKind {
    Message,
    Hint,
    Error,
    /// `key = value`, which takes the place of the last line with that key.
    Pair,
}

impl Frame {
    pub fn failed(message: String) -> Self {
        let mut frame = Self::default();
        frame.fail(message);
        frame
    }

    pub(crate) fn fail(&mut self, message: String) {
        self.log.push(LogLine { kind: LogKind::Error, text: message.clone() });
        self.stop = Some(Stop::Failed(message));
    }
}

/// A reason for stopping that the API can't report itself.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// It ran out of time. The text is where, as `file:line: `, if that is known.
    #[error("{0}the script ran for over 1 s without returning; is a loop endless?")]
    Time(String),
    #[error("the cartridge ran out of memory (128 MiB)")]
    Memory,
    #[error("the cartridge broke its runtime ({0})")]
    Broken(String),
}

impl Fault {
    pub fn describe(&self, language: Language) -> String {
        let russian = match self {
            Self::Time(place) => {
                format!("{place}скрипт работает дольше секунды; нет ли в нём бесконечного цикла?")
            }
            Self::Memory => "картриджу не хватило памяти (128 МиБ)".into(),
            Self::Broken(cause) => format!("картридж нарушил работу движка ({cause})"),
        };
        language.choose(russian, self.to_string())
    }
}
