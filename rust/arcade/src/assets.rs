//! Loads each picture, sound and font once, within a budget.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::panic::{self, AssertUnwindSafe};

use serde_json::{Value, json};

use crate::error::{Refused, damaged, over};
use crate::folder::Folder;
use crate::picture::is_pixel_font;
use crate::{Clip, Picture};

/// The most bytes that all of a cartridge's files may take, once decoded.
pub const BUDGET: usize = 256 << 20;
const MOST_FONTS: usize = 16;
/// The most pictures that scripts may make. However small, each costs the host a texture.
const MOST_MADE: usize = 4096;

/// Each kind is numbered in the order of loading: pictures and sounds from 0, fonts from 1.
#[derive(Clone, Debug)]
pub enum Asset {
    Picture(Picture),
    Sound(Clip),
    Font(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Picture,
    Sound,
    Font,
}

impl Asset {
    pub(crate) fn decode(kind: Kind, key: &str, bytes: Vec<u8>) -> Result<Self, Refused> {
        let decode = || match kind {
            Kind::Picture if is_pixel_font(key, &bytes) => {
                Ok(Self::Picture(Picture::of_pixel_font(&bytes)))
            }
            Kind::Picture => Picture::decode(&bytes).map(Self::Picture),
            Kind::Sound => Clip::decode(bytes).map(Self::Sound),
            Kind::Font => match ttf_parser::Face::parse(&bytes, 0) {
                Ok(_) => Ok(Self::Font(bytes)),
                Err(cause) => Err(damaged(cause)),
            },
        };
        // A third-party decoder may panic on a malformed file, and a cartridge can hold any file.
        panic::catch_unwind(AssertUnwindSafe(decode))
            .unwrap_or_else(|_| Err(damaged("it broke the decoder")))
    }

    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Picture(Picture { rgba: bytes, .. })
            | Self::Sound(Clip { pcm: bytes, .. })
            | Self::Font(bytes) => bytes.len(),
        }
    }
}

pub struct Assets {
    answers: HashMap<(Kind, String), Value>,
    /// The answers about pictures that scripts have made, by the hash of their pixels.
    made: HashMap<u64, Value>,
    counts: [usize; 3],
    size: usize,
    give: Box<dyn Fn(Asset)>,
}

impl Assets {
    pub fn new(give: impl Fn(Asset) + 'static) -> Self {
        Self {
            answers: HashMap::new(),
            made: HashMap::new(),
            counts: [0; 3],
            size: 0,
            give: Box::new(give),
        }
    }

    pub fn known(&self, kind: Kind, key: &str) -> Option<Value> {
        self.answers.get(&(kind, key.into())).cloned()
    }

    /// What the API is told of a file that the folder has.
    pub fn load(&mut self, folder: &Folder, kind: Kind, key: &str) -> Value {
        let answer = self.read(folder, kind, key).unwrap_or_else(|refused| json!(refused));
        self.answers.insert((kind, key.into()), answer.clone());
        answer
    }

    /// What the API is told of a picture that a script has made. A game makes the same ones each
    /// time that it goes to a script, so those are kept once.
    pub fn make(&mut self, width: u32, rgba: Vec<u8>) -> Result<Value, Refused> {
        let hash = self.made.hasher().hash_one((width, &rgba));
        if let Some(answer) = self.made.get(&hash) {
            return Ok(answer.clone());
        }
        if self.made.len() == MOST_MADE {
            return Err(Refused::Oversized(format!("> {MOST_MADE} pictures")));
        }
        let answer = self.admit(Kind::Picture, Asset::Picture(Picture::new(width, rgba)?))?;
        self.made.insert(hash, answer.clone());
        Ok(answer)
    }

    fn read(&mut self, folder: &Folder, kind: Kind, key: &str) -> Result<Value, Refused> {
        if kind == Kind::Font && self.counts[kind as usize] == MOST_FONTS {
            return Err(Refused::Oversized(format!("> {MOST_FONTS} fonts")));
        }
        if self.size > BUDGET {
            return Err(over(BUDGET));
        }
        self.admit(kind, Asset::decode(kind, key, folder.bytes(key)?)?)
    }

    fn admit(&mut self, kind: Kind, asset: Asset) -> Result<Value, Refused> {
        let id = self.counts[kind as usize];
        self.size += asset.size();
        if self.size > BUDGET {
            return Err(Refused::Oversized(format!("all files together > {} MiB", BUDGET >> 20)));
        }
        let answer = match &asset {
            Asset::Picture(Picture { width, height, .. }) => {
                json!({"id": id, "width": width, "height": height})
            }
            Asset::Sound(clip) => json!({"id": id, "seconds": clip.seconds()}),
            Asset::Font(_) => json!({"id": id + 1}),
        };
        self.counts[kind as usize] += 1;
        (self.give)(asset);
        Ok(answer)
    }
}
