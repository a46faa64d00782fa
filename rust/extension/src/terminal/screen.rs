//! `CartridgeScreen`: runs a cartridge, shows it and plays its sound.

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;

use godot::classes::{Control, DisplayServer, IControl};
use godot::prelude::*;
use gworld_arcade::{
    Asset, Cartridge, Frame, Happening, Host, Insets, LogKind, Options, Session, Stop, shelf,
};
use gworld_reports::terminal::{self, FrameReport, LogLineReport, ScorePostReport, StopReport};

use super::painter::Painter;
use super::shelf::saves_of;
use super::speaker::Speaker;
use super::{language, plain};
use crate::convert::{BAD_ORDER, dictionary, parse};

/// The most lines of log that one tick reports. The log's pane holds no more.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1000;

/// A running cartridge. For what `start` and `tick` return, see `FrameReport`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct CartridgeScreen {
    session: Option<Session>,
    /// It outlasts the session, so that the last picture stays.
    devices: Option<Devices>,
    shown: Frame,
    /// The last line of each key of `writePair`.
    pairs: BTreeMap<String, String>,
    score_url: Option<String>,
    happenings: Vec<Happening>,
    told_size: Vector2,
    base: Base<Control>,
}

struct Devices {
    painter: Painter,
    speaker: Speaker,
}

impl Host for Devices {
    fn take(&mut self, asset: Asset) {
        match asset {
            Asset::Picture(picture) => self.painter.add(&picture),
            Asset::Sound(clip) => self.speaker.add(&clip),
            Asset::Font(data) => self.painter.fonts.add(&data.as_slice().into()),
        }
    }

    fn measure(&mut self, font: usize, size: f32, line: &str) -> f32 {
        self.painter.fonts.width(font, size, &plain(line, usize::MAX))
    }
}

#[godot_api]
impl IControl for CartridgeScreen {
    fn draw(&mut self) {
        // It has been resized, and a cartridge that has stopped would not paint again.
        self.paint();
    }

    fn exit_tree(&mut self) {
        self.stop();
    }
}

#[godot_api]
impl CartridgeScreen {
    /// Reads the cartridge in the folder `path` afresh, and runs its Init.
    #[func]
    fn start(&mut self, path: GString) -> VarDictionary {
        self.stop();
        let path = PathBuf::from(path.to_string());
        let saves = saves_of(&path);
        self.score_url = shelf::score_url(&saves);
        let posts = self.score_url.is_some();
        let options = Options { language: language(), saves: Some(saves), posts, seed: None };
        let mut voices = Node::new_alloc();
        voices.set_name("Voices");
        self.base_mut().add_child(&voices);
        let painter = Painter::new(self.base().get_canvas_item());
        let mut devices = Devices { painter, speaker: Speaker::new(voices) };
        let happenings = self.take_happenings();
        let started = Cartridge::open(&path)
            .and_then(|cartridge| Session::start(&cartridge, options, happenings, &mut devices));
        self.devices = Some(devices);
        let frame = match started {
            Ok((session, frame)) => {
                self.session = Some(session);
                frame
            }
            Err(error) => Frame::failed(error.describe(language())),
        };
        self.show(frame)
    }

    /// Runs one Frame and Render. With nothing running, the report is empty.
    #[func]
    fn tick(&mut self, seconds: f64) -> VarDictionary {
        let happenings = self.take_happenings();
        let (Some(session), Some(devices)) = (&mut self.session, &mut self.devices) else {
            return VarDictionary::new();
        };
        let frame = session.tick(seconds, happenings, devices);
        self.show(frame)
    }

    /// Ends the cartridge, and clears the picture.
    #[func]
    fn stop(&mut self) {
        (self.session, self.devices, self.told_size) = (None, None, Vector2::ZERO);
        self.happenings.clear();
        self.pairs.clear();
        self.shown = Frame::default();
    }

    /// Whether a cartridge has started, and has not stopped.
    #[func]
    fn is_running(&self) -> bool {
        self.session.is_some()
    }

    /// Whether a running cartridge has asked for the whole display.
    #[func]
    fn wants_full_screen(&self) -> bool {
        self.is_running() && self.shown.scene.full_screen
    }

    /// Whether the last picture is of the cartridge's close handler.
    #[func]
    fn is_closing(&self) -> bool {
        self.shown.scene.is_closing
    }

    /// Whether the cartridge's angles have looked like degrees, though it takes radians.
    #[func]
    fn has_hinted_angles(&self) -> bool {
        self.shown.scene.hinted_angles
    }

    /// The values that the cartridge shows with `writePair`, as lines of `key = value`.
    #[func]
    fn pairs(&self) -> GString {
        self.pairs.values().map(String::as_str).collect::<Vec<_>>().join("\n").as_str().into()
    }

    /// Gives the next tick a key, a text, a pointer, a blur or a close, as `rust/arcade/api/host.d.ts` describes them.
    #[func]
    fn send(&mut self, happening: AnyDictionary) -> GString {
        let Some(happening) = parse(&happening) else { return BAD_ORDER.into() };
        self.happenings.extend(self.session.is_some().then_some(happening));
        GString::new()
    }

    /// Answers a report's `post`.
    #[func]
    fn answer(&mut self, has_come: bool, body: PackedByteArray) {
        let body = has_come.then(|| String::from_utf8_lossy(body.as_slice()).into());
        self.happenings.push(Happening::Reply { body });
    }
}

impl CartridgeScreen {
    fn take_happenings(&mut self) -> Vec<Happening> {
        let size = self.base().get_size();
        if mem::replace(&mut self.told_size, size) != size {
            let (safe, touch) =
                (Insets::default(), DisplayServer::singleton().is_touchscreen_available());
            self.happenings
                .insert(0, Happening::Viewport { width: size.x, height: size.y, safe, touch });
        }
        mem::take(&mut self.happenings)
    }

    fn paint(&mut self) {
        let size = self.base().get_size();
        let density =
            self.base().get_viewport().map_or(1.0, |view| view.get_final_transform().scale().x);
        if let Some(devices) = &mut self.devices {
            devices.painter.paint(&self.shown, size, density);
        }
    }

    fn show(&mut self, frame: Frame) -> VarDictionary {
        let report = self.report(&frame);
        self.keep_pairs(&frame);
        if let Some(devices) = &mut self.devices {
            devices.speaker.follow(&frame.scene.voices);
        }
        if frame.stop.is_some() {
            self.session = None;
        } else {
            self.shown = frame;
            self.paint();
        }
        report
    }

    fn keep_pairs(&mut self, frame: &Frame) {
        for line in frame.log.iter().filter(|line| line.kind == LogKind::Pair) {
            let text = plain(&line.text, LONGEST_LINE);
            let key = text.split(" = ").next().unwrap_or_default().to_owned();
            if self.pairs.len() < MOST_LINES || self.pairs.contains_key(&key) {
                self.pairs.insert(key, text);
            }
        }
    }

    fn report(&self, frame: &Frame) -> VarDictionary {
        let log =
            frame.log[frame.log.len().saturating_sub(MOST_LINES)..].iter().filter_map(|line| {
                let kind = match line.kind {
                    LogKind::Message => terminal::LogKind::Message,
                    LogKind::Hint => terminal::LogKind::Hint,
                    LogKind::Error => terminal::LogKind::Error,
                    LogKind::Pair => return None,
                };
                Some(LogLineReport { kind, text: plain(&line.text, LONGEST_LINE) })
            });
        let post = self.score_url.as_ref().zip(frame.scene.post.as_ref());
        dictionary(FrameReport {
            log: log.collect(),
            cursor: frame.scene.cursor,
            record: frame.scene.record,
            title: frame.scene.title.as_ref().map(|title| plain(title, 200).replace('\n', " ")),
            post: post.map(|(url, form)| ScorePostReport {
                url: url.clone(),
                form: plain(form, usize::MAX),
            }),
            stop: frame.stop.as_ref().map(|stop| match stop {
                Stop::Ended => StopReport { error: String::new() },
                Stop::Failed(message) => StopReport { error: plain(message, LONGEST_LINE) },
            }),
        })
    }
}
