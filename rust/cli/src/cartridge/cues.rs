//! The player's part, from the command line.

use std::collections::BTreeMap;

use gworld_arcade::{Happening, PointerAction, key_names};

#[derive(clap::Args)]
pub struct Cues {
    /// Press a key for one frame, such as 10:KEY_SPACE; frames count from 1
    #[arg(long, value_name = "FRAME:KEY_NAME", value_parser = press)]
    press: Vec<Hold>,
    /// Hold a key through these frames, such as 10-40:KEY_RIGHT
    #[arg(long, value_name = "FROM-TO:KEY_NAME", value_parser = hold)]
    hold: Vec<Hold>,
    /// Click the left button at a place on the screen
    #[arg(long, value_name = "FRAME:X,Y", value_parser = click)]
    click: Vec<(u32, f32, f32)>,
    /// Type into the cartridge's text input
    #[arg(long = "type", value_name = "FRAME:TEXT", value_parser = typed)]
    typed: Vec<(u32, String)>,
    /// Eject the cartridge, which runs its close handler if it has one
    #[arg(long, value_name = "FRAME", value_parser = frame)]
    close: Vec<u32>,
}

#[derive(Clone)]
struct Hold {
    from: u32,
    to: u32,
    key: &'static str,
}

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("expected {0}")]
    Form(&'static str),
    #[error("`{0}` is not a frame; frames count from 1")]
    Frame(String),
    #[error("there is no key `{0}`; keys are named like KEY_LEFT, KEY_A or KEY_F1")]
    Key(String),
}

impl Cues {
    pub fn by_frame(self) -> BTreeMap<u32, Vec<Happening>> {
        let mut frames = BTreeMap::<_, Vec<_>>::new();
        for Hold { from, to, key } in self.press.into_iter().chain(self.hold) {
            frames.entry(from).or_default().push(Happening::key(key, true));
            // Ahead of that frame's presses, which may be of the same key.
            frames.entry(to.saturating_add(1)).or_default().insert(0, Happening::key(key, false));
        }
        for (frame, x, y) in self.click {
            let actions = [PointerAction::Down, PointerAction::Up];
            frames.entry(frame).or_default().extend(actions.map(|action| Happening::Pointer {
                id: 0,
                x,
                y,
                action,
            }));
        }
        for (frame, text) in self.typed {
            frames.entry(frame).or_default().push(Happening::Text { text });
        }
        for frame in self.close {
            frames.entry(frame).or_default().push(Happening::Close);
        }
        frames
    }
}

fn frame(text: &str) -> Result<u32, Mistake> {
    text.trim().parse().ok().filter(|&frame| frame > 0).ok_or_else(|| Mistake::Frame(text.into()))
}

fn key(text: &str) -> Result<&'static str, Mistake> {
    let name = text.trim().to_uppercase();
    let name = name.strip_prefix("KEY_").unwrap_or(&name);
    key_names().find(|known| *known == name).ok_or_else(|| Mistake::Key(text.into()))
}

fn press(text: &str) -> Result<Hold, Mistake> {
    let (at, name) = text.split_once(':').ok_or(Mistake::Form("FRAME:KEY_NAME"))?;
    Ok(Hold { from: frame(at)?, to: frame(at)?, key: key(name)? })
}

fn hold(text: &str) -> Result<Hold, Mistake> {
    let form = || Mistake::Form("FROM-TO:KEY_NAME, with FROM no later than TO");
    let (span, name) = text.split_once(':').ok_or_else(form)?;
    let (from, to) = span.split_once('-').ok_or_else(form)?;
    let hold = Hold { from: frame(from)?, to: frame(to)?, key: key(name)? };
    if hold.from <= hold.to { Ok(hold) } else { Err(form()) }
}

fn click(text: &str) -> Result<(u32, f32, f32), Mistake> {
    let form = || Mistake::Form("FRAME:X,Y");
    let number = |text: &str| {
        text.trim().parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(form)
    };
    let (at, place) = text.split_once(':').ok_or_else(form)?;
    let (x, y) = place.split_once(',').ok_or_else(form)?;
    Ok((frame(at)?, number(x)?, number(y)?))
}

fn typed(text: &str) -> Result<(u32, String), Mistake> {
    let (at, text) = text.split_once(':').ok_or(Mistake::Form("FRAME:TEXT"))?;
    Ok((frame(at)?, text.into()))
}
