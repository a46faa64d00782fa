//! QuickJS, with its limits. It lives on the session's thread.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use rquickjs::{Context, Ctx, Function, Object, Persistent, Runtime, TypedArray};
use serde_json::{Value, json};

use crate::bridge::{self, Services};
use crate::frame::{Fault, Stopped};
use crate::watch::Watch;
use crate::{Draw, Frame, Happening, Language, LogKind, Scene, Stop, Voice, api, draw};

const MEMORY: usize = 128 << 20;
/// The stack allows some thousands of nested calls, as a browser's does.
pub const STACK: usize = 4 << 20;
const LONGEST_STATUS: usize = 4 << 20;
/// A player who closes the game again within so many seconds is not asked, so that no close handler
/// can keep them in.
const INSISTENCE: f64 = 3.0;

/// One script with the API booted for it. The fields are dropped in this order.
struct Script {
    machine: Persistent<Object<'static>>,
    context: Context,
}

/// The game, while its close handler runs.
struct Waiting {
    script: Script,
    voices: Vec<Voice>,
}

pub struct Engine {
    script: Option<Script>,
    waiting: Option<Waiting>,
    seconds_since_close: f64,
    services: Rc<RefCell<Services>>,
    watch: Watch,
    /// The API's `Start`.
    start: Value,
    language: Language,
    has_warned_of_disk: bool,
}

impl Engine {
    pub fn new(services: Services, start: Value, language: Language) -> Self {
        Self {
            script: None,
            waiting: None,
            seconds_since_close: INSISTENCE,
            watch: services.watch.clone(),
            services: Rc::new(RefCell::new(services)),
            start,
            language,
            has_warned_of_disk: false,
        }
    }

    /// Runs `main.js` and its Init.
    pub fn begin(&mut self, happenings: &[Happening]) -> Frame {
        let scene = self.boot(happenings);
        self.finish(scene.map(|scene| (scene, Vec::new())))
    }

    pub fn tick(&mut self, seconds: f64, happenings: &[Happening]) -> Frame {
        let is_closed = happenings.contains(&Happening::Close);
        self.seconds_since_close += seconds;
        if is_closed
            && (self.waiting.is_some() || mem::take(&mut self.seconds_since_close) < INSISTENCE)
        {
            let scene = Scene { stopped: Some(Stopped { error: None }), ..Scene::default() };
            return self.finish(Ok((scene, Vec::new())));
        }
        let happenings = json!(happenings).to_string();
        let outcome = self.call(|machine| {
            let status = machine.get::<_, Function>("tick")?.call((seconds, happenings))?;
            let list: TypedArray<f32> = machine.get::<_, Function>("drawn")?.call(())?;
            // SAFETY: no JavaScript runs while the bytes are borrowed.
            let bytes = unsafe { list.as_bytes() };
            Ok((status, draw::read(bytes.unwrap_or_default())))
        });
        let outcome = outcome.and_then(|(status, draws)| {
            let mut scene = read_status(status)?;
            if let Some(carried) = scene.next.take() {
                // This frame still shows the old script.
                if is_closed {
                    let voices = mem::take(&mut scene.voices);
                    self.waiting = self.script.take().map(|script| Waiting { script, voices });
                    self.go_to(carried, &mut scene)?;
                } else if let Some(Waiting { script, voices }) = self.waiting.take() {
                    (self.script, scene.voices) = (Some(script), voices);
                    let carried = (carried.to_string(),);
                    self.call(|machine| {
                        machine.get::<_, Function>("resume")?.call::<_, ()>(carried)
                    })?;
                } else {
                    self.go_to(carried, &mut scene)?;
                }
            }
            if let Some(Waiting { voices, .. }) = &self.waiting
                && scene.stopped.is_none()
            {
                scene.voices.extend(voices.iter().map(|&voice| Voice { paused: true, ..voice }));
                scene.is_closing = true;
            }
            Ok((scene, draws))
        });
        self.finish(outcome)
    }

    /// Starts another script, and adds what its Init has done to `scene`.
    fn go_to(&mut self, carried: Value, scene: &mut Scene) -> Result<(), Fault> {
        self.start["carried"] = carried;
        let begun = self.boot(&[])?;
        scene.stopped = begun.stopped;
        scene.record |= begun.record;
        scene.hinted_angles |= begun.hinted_angles;
        scene.post = begun.post.or(scene.post.take());
        Ok(())
    }

    fn boot(&mut self, happenings: &[Happening]) -> Result<Scene, Fault> {
        self.script = None;
        let broken = |error: rquickjs::Error| Fault::Broken(error.to_string());
        let runtime =
            Runtime::new_with_alloc(self.services.borrow().gate.clone()).map_err(broken)?;
        runtime.set_memory_limit(MEMORY);
        runtime.set_max_stack_size(STACK);
        let watch = self.watch.clone();
        runtime.set_interrupt_handler(Some(Box::new(move || watch.is_overdue())));
        let context = Context::full(&runtime).map_err(broken)?;
        let machine = context.with(|ctx| {
            let boot: Function = bridge::evaluate_as(&ctx, "api", &api::source())?;
            let host = bridge::build(&ctx, &self.services)?;
            let machine: Object = boot.call((host, ctx.json_parse(self.start.to_string())?))?;
            Ok(Persistent::save(&ctx, machine))
        });
        self.script = Some(Script { machine: machine.map_err(broken)?, context });
        let happenings = json!(happenings).to_string();
        read_status(self.call(|machine| machine.get::<_, Function>("begin")?.call((happenings,)))?)
    }

    /// Runs `work`, and the promises that it settles, under the time limit.
    fn call<T>(&self, work: impl FnOnce(&Object) -> rquickjs::Result<T>) -> Result<T, Fault> {
        let script = self.script.as_ref().ok_or_else(|| Fault::Broken("no script".into()))?;
        self.watch.start();
        let result = script.context.with(|ctx| {
            let machine = script.machine.clone().restore(&ctx);
            let machine = machine.map_err(|error| Fault::Broken(error.to_string()))?;
            let result = work(&machine).map_err(|error| self.fault(&ctx, &machine, &error))?;
            while ctx.drain_jobs().is_err() && !self.watch.is_overdue() {}
            if self.watch.is_overdue() { Err(Fault::Time(String::new())) } else { Ok(result) }
        });
        self.watch.stop();
        result
    }

    /// The API catches a script's errors. What gets past it is an interrupt, or a lack of memory.
    fn fault<'js>(&self, ctx: &Ctx<'js>, machine: &Object<'js>, error: &rquickjs::Error) -> Fault {
        let thrown = ctx.catch();
        let was_overdue = self.watch.is_overdue();
        self.watch.start();
        let exception = thrown.as_exception();
        let message = exception.and_then(|exception| exception.message());
        if was_overdue {
            let stack = exception.and_then(|exception| exception.stack()).unwrap_or_default();
            let place =
                machine.get::<_, Function>("locate").and_then(|locate| locate.call((stack,)));
            Fault::Time(place.unwrap_or_default())
        } else if (error.is_exception() && thrown.is_null())
            || message.as_deref() == Some("out of memory")
        {
            Fault::Memory
        } else {
            Fault::Broken(message.unwrap_or_else(|| error.to_string()))
        }
    }

    fn finish(&mut self, outcome: Result<(Scene, Vec<Draw>), Fault>) -> Frame {
        let mut services = self.services.borrow_mut();
        if let Err(error) = services.store.flush()
            && !mem::replace(&mut self.has_warned_of_disk, true)
        {
            let words = self
                .language
                .choose("данные картриджа не записаны", "the cartridge's data was not written");
            services.log.add(LogKind::Error, format!("{words}: {error}"));
        }
        let mut frame = Frame { log: services.log.take(), ..Frame::default() };
        match outcome {
            Ok((mut scene, draws)) => {
                let stop = |Stopped { error }| error.map_or(Stop::Ended, Stop::Failed);
                frame.stop = scene.stopped.take().map(stop);
                (frame.scene, frame.draws) = (scene, draws);
            }
            Err(fault) => frame.fail(fault.describe(self.language)),
        }
        frame
    }
}

fn read_status(status: String) -> Result<Scene, Fault> {
    if status.len() > LONGEST_STATUS {
        return Err(Fault::Broken("over 4 MiB of text in one frame".into()));
    }
    serde_json::from_str(&status).map_err(|error| Fault::Broken(error.to_string()))
}
