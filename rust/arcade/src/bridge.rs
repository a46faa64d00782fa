//! The API's `host` object: all that a script can reach outside QuickJS.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use rquickjs::context::EvalOptions;
use rquickjs::{ArrayBuffer, Ctx, Function, Object, Value};
use serde_json::json;

use crate::assets::{Asset, Assets, Kind};
use crate::error::Refused;
use crate::folder::Folder;
use crate::halt::Gate;
use crate::store::Store;
use crate::watch::Watch;
use crate::{LogKind, LogLine};

/// The most bytes that one call may log. Each line counts for a little more than its text.
const MOST_LOG: usize = 4 << 20;

/// The width of a line, from a font and a size.
type Measure = Box<dyn Fn(usize, f32, String) -> f32>;

pub struct Services {
    pub folder: Folder,
    pub assets: Assets,
    pub store: Store,
    pub watch: Watch,
    pub gate: Gate,
    pub log: Log,
    pub measure: Measure,
}

#[derive(Default)]
pub struct Log {
    lines: Vec<LogLine>,
    size: usize,
}

impl Log {
    pub fn add(&mut self, kind: LogKind, mut text: String) {
        let room = MOST_LOG.saturating_sub(self.size);
        self.size = self.size.saturating_add(text.len() + 32);
        if kind == LogKind::Error {
            text.truncate(text.floor_char_boundary(2000));
        } else if room == 0 {
            return;
        } else if self.size >= MOST_LOG {
            text = format!("{}…", &text[..text.floor_char_boundary(room)]);
        }
        self.lines.push(LogLine { kind, text });
    }

    pub fn take(&mut self) -> Vec<LogLine> {
        std::mem::take(self).lines
    }
}

impl Services {
    fn asset(&mut self, kind: Kind, key: &str) -> serde_json::Value {
        if !self.folder.has(key) {
            return json!(Refused::Missing);
        }
        // Time spent decoding doesn't count against the script. It is bounded, since each file is
        // decoded once.
        let known = self.assets.known(kind, key);
        known.unwrap_or_else(|| self.watch.excuse(|| self.assets.load(&self.folder, kind, key)))
    }

    /// The host has taken the picture, so it is decoded again.
    fn pixels(&self, key: &str) -> Vec<u8> {
        match self.folder.bytes(key).and_then(|bytes| Asset::decode(Kind::Picture, key, bytes)) {
            Ok(Asset::Picture(picture)) => picture.rgba,
            _ => Vec::new(),
        }
    }
}

/// Every call from a script passes the gate.
fn enter(services: &RefCell<Services>) -> RefMut<'_, Services> {
    let services = services.borrow_mut();
    services.gate.pass();
    services
}

pub fn build<'js>(
    ctx: &Ctx<'js>,
    services: &Rc<RefCell<Services>>,
) -> rquickjs::Result<Object<'js>> {
    let host = Object::new(ctx.clone())?;
    for (name, kind) in [("image", Kind::Picture), ("sound", Kind::Sound), ("font", Kind::Font)] {
        let services = services.clone();
        let load = move |ctx: Ctx<'js>, key: String| {
            let answer = enter(&services).asset(kind, &key);
            ctx.json_parse(answer.to_string())
        };
        host.set(name, Function::new(ctx.clone(), load)?)?;
    }

    let shared = services.clone();
    let pixels = move |ctx: Ctx<'js>, key: String| {
        let rgba = enter(&shared).pixels(&key);
        ArrayBuffer::new_copy(ctx, rgba)
    };
    host.set("pixels", Function::new(ctx.clone(), pixels)?)?;

    let shared = services.clone();
    let make = move |ctx: Ctx<'js>, width: u32, rgba: ArrayBuffer<'js>| {
        // SAFETY: no JavaScript runs while the bytes are borrowed.
        let rgba = unsafe { rgba.as_bytes() }.unwrap_or_default().to_vec();
        let answer = enter(&shared).assets.make(width, rgba);
        ctx.json_parse(answer.unwrap_or_else(|refused| json!(refused)).to_string())
    };
    host.set("makeImage", Function::new(ctx.clone(), make)?)?;

    let shared = services.clone();
    let read = move |ctx: Ctx<'js>, key: String| {
        let text = enter(&shared).folder.text(&key);
        ctx.json_parse(
            text.map_or_else(|refused| json!(refused), |text| json!({"text": text})).to_string(),
        )
    };
    host.set("read", Function::new(ctx.clone(), read)?)?;

    let shared = services.clone();
    let load = move |key: String| enter(&shared).store.get(&key);
    host.set("load", Function::new(ctx.clone(), load)?)?;

    let shared = services.clone();
    let store = move |key: String, text: String| enter(&shared).store.set(&key, text);
    host.set("store", Function::new(ctx.clone(), store)?)?;

    let shared = services.clone();
    let is_unsaved = move |key: String| enter(&shared).store.is_unsaved(&key);
    host.set("isUnsaved", Function::new(ctx.clone(), is_unsaved)?)?;

    let shared = services.clone();
    let log = move |kind: String, text: String| {
        let kind = match kind.as_str() {
            "error" => LogKind::Error,
            "pair" => LogKind::Pair,
            "hint" => LogKind::Hint,
            _ => LogKind::Message,
        };
        enter(&shared).log.add(kind, text);
    };
    host.set("log", Function::new(ctx.clone(), log)?)?;

    let shared = services.clone();
    let measure =
        move |font: usize, size: f32, line: String| (enter(&shared).measure)(font, size, line);
    host.set("measure", Function::new(ctx.clone(), measure)?)?;
    host.set("run", Function::new(ctx.clone(), run)?)?;
    Ok(host)
}

fn run<'js>(ctx: Ctx<'js>, source: String, globals: Object<'js>) -> rquickjs::Result<Value<'js>> {
    for global in globals.props::<String, Value>() {
        let (name, value) = global?;
        ctx.globals().set(name, value)?;
    }
    // Called by another name, `eval` works in the global scope.
    let evaluate = ctx.globals().get("eval")?;
    // QuickJS takes a C string, and an editor may leave a NUL, or DOS's end of file.
    evaluate_as::<Value>(&ctx, "cartridge-script", &source.replace(['\0', '\x1a'], " "))?;
    Ok(evaluate)
}

pub fn evaluate_as<'js, T: rquickjs::FromJs<'js>>(
    ctx: &Ctx<'js>,
    name: &str,
    source: &str,
) -> rquickjs::Result<T> {
    let mut options = EvalOptions::default();
    options.strict = false;
    options.filename = Some(name.into());
    ctx.eval_with_options(source, options)
}
