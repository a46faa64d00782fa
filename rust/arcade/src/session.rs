//! A running cartridge. It has a thread of its own, so that a host can give up on a script
//! that is stuck where QuickJS can't be interrupted.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::json;

use crate::assets::Assets;
use crate::bridge::{Log, Services};
use crate::engine::{self, Engine};
use crate::error::{Result, at};
use crate::frame::Fault;
use crate::halt::Gate;
use crate::store::Store;
use crate::watch::Watch;
use crate::{Asset, Cartridge, Frame, Happening, Language, LogKind, Stop};

/// A panic on a thread of this name has harmed nothing but a cartridge.
pub const THREAD_NAME: &str = "cartridge";
/// How long past its time limit a script is given to stop.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub language: Language,
    /// The cartridge's data folder. With none, what it saves lasts only for the session.
    pub saves: Option<PathBuf>,
    /// Whether the host has a score URL, and will answer a frame's `post`.
    pub posts: bool,
    /// Makes `Math.random` repeatable.
    pub seed: Option<u32>,
}

/// What a host does while a script runs.
pub trait Host {
    /// Takes what the script has loaded, before anything draws or measures with it.
    fn take(&mut self, _asset: Asset) {}

    /// The width of a line. A host without fonts guesses.
    fn measure(&mut self, _font: usize, size: f32, line: &str) -> f32 {
        0.56 * size * line.chars().count() as f32
    }
}

/// A host that shows nothing.
pub struct Headless;

impl Host for Headless {}

enum Reply {
    Asset(Asset),
    Measure { font: usize, size: f32, line: String },
    Frame(Box<Frame>),
}

pub struct Session {
    ticks: Sender<(f64, Vec<Happening>)>,
    widths: Sender<f32>,
    replies: Receiver<Reply>,
    watch: Watch,
    gate: Gate,
    thread: Option<JoinHandle<()>>,
    language: Language,
    stop: Option<Stop>,
}

impl Session {
    /// Runs the script and its Init. The frame has no draws yet.
    pub fn start(
        cartridge: &Cartridge,
        options: Options,
        happenings: Vec<Happening>,
        host: &mut impl Host,
    ) -> Result<(Self, Frame)> {
        let Options { language, saves, posts, seed } = options;
        let (store, folder, watch) =
            (Store::open(saves)?, cartridge.folder.clone(), Watch::default());
        let mut log = Log::default();
        for field in cartridge.manifest.unknown.keys() {
            let words = language.choose("неизвестное поле", "unknown field");
            log.add(LogKind::Hint, format!("cartridge.json: {words} \"{field}\""));
        }
        let start = json!({
            "settings": cartridge.manifest.settings(),
            "language": language, "posts": posts, "seed": seed, "carried": null,
        });

        let (ticks, asked_ticks) = mpsc::channel::<(f64, Vec<Happening>)>();
        let (widths, told_widths) = mpsc::channel();
        let (reply, replies) = mpsc::channel();
        let gate = Gate::default();
        let mut session = Self {
            ticks,
            widths,
            replies,
            watch: watch.clone(),
            gate: gate.clone(),
            thread: None,
            language,
            stop: None,
        };
        let work = move || {
            let (giver, asker) = (reply.clone(), reply.clone());
            let assets = Assets::new(move |asset| drop(giver.send(Reply::Asset(asset))));
            let measure = Box::new(move |font, size, line| {
                let asked = asker.send(Reply::Measure { font, size, line });
                asked.ok().and_then(|()| told_widths.recv().ok()).unwrap_or_default()
            });
            let services = Services { folder, assets, store, watch, gate, log, measure };
            let mut engine = Engine::new(services, start, language);
            let mut frame = engine.begin(&happenings);
            loop {
                let has_stopped = frame.stop.is_some();
                if reply.send(Reply::Frame(Box::new(frame))).is_err() || has_stopped {
                    return;
                }
                let Ok((seconds, happenings)) = asked_ticks.recv() else { return };
                frame = engine.tick(seconds, &happenings);
            }
        };
        // Room beyond QuickJS's own limit, for the decoders that a deep script may call.
        let builder = thread::Builder::new().name(THREAD_NAME.into()).stack_size(4 * engine::STACK);
        session.thread = Some(builder.spawn(work).map_err(at(cartridge.name.as_ref()))?);
        let frame = session.wait(host);
        Ok((session, frame))
    }

    /// Runs one Frame and Render. Once the cartridge has stopped, this only reports the stop again.
    pub fn tick(
        &mut self,
        seconds: f64,
        happenings: Vec<Happening>,
        host: &mut impl Host,
    ) -> Frame {
        if self.stop.is_some() {
            return Frame { stop: self.stop.clone(), ..Frame::default() };
        }
        // A failed send means that the thread has gone, which the wait below reports.
        let _ = self.ticks.send((seconds, happenings));
        self.wait(host)
    }

    fn wait(&mut self, host: &mut impl Host) -> Frame {
        let fault = loop {
            match self.replies.recv_timeout(PATIENCE / 10) {
                Ok(Reply::Frame(frame)) => {
                    self.stop.clone_from(&frame.stop);
                    return *frame;
                }
                Ok(Reply::Asset(asset)) => host.take(asset),
                Ok(Reply::Measure { font, size, line }) => {
                    let _ = self.widths.send(host.measure(font, size, &line));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    break Fault::Broken("its thread ended".into());
                }
            }
            if self.watch.is_overdue_by(PATIENCE) {
                if let Some(stuck) = self.thread.take() {
                    self.gate.halt(stuck);
                }
                break Fault::Time(String::new());
            }
        };
        let frame = Frame::failed(fault.describe(self.language));
        self.stop.clone_from(&frame.stop);
        frame
    }
}
