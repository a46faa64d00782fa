//! The terminal's runtime. The GameStudy API itself is JavaScript, in `api/`; this crate runs it in
//! QuickJS within limits, decodes a cartridge's files, and writes a cartridge as a site.
//!
//! A host opens a [`Cartridge`], starts a [`Session`], and shows the [`Frame`] of each tick.

mod api;
mod assets;
mod bridge;
mod cartridge;
mod draw;
mod engine;
mod error;
mod folder;
mod frame;
mod halt;
mod input;
mod manifest;
mod picture;
mod session;
pub mod shelf;
mod sound;
mod store;
mod text;
mod watch;
pub mod web;

pub use api::key_names;
pub use assets::Asset;
pub use cartridge::Cartridge;
pub use draw::{Draw, Shape};
pub use error::{Error, Result};
pub use frame::{Frame, LogKind, LogLine, Scene, Stop, Voice};
pub use input::{Happening, Insets, PointerAction};
pub use manifest::{Manifest, Words};
pub use picture::Picture;
pub use session::{Headless, Host, Options, Session, THREAD_NAME};
pub use sound::Clip;
pub use text::Language;
