use std::path::Path;
use std::thread;

use crate::error::{Error, Refused, Result};
use crate::folder::{Folder, to_key};
use crate::{Language, Manifest, Picture, THREAD_NAME};

const MANIFEST: &str = "cartridge.json";

/// A folder with a game in it.
#[derive(Clone, Debug)]
pub struct Cartridge {
    /// The folder's name.
    pub name: String,
    pub manifest: Manifest,
    pub(crate) folder: Folder,
}

impl Cartridge {
    pub fn open(path: &Path) -> Result<Self> {
        let folder = Folder::index(path)?;
        if !folder.has("scripts/main.js") {
            return Err(Error::NoScript(path.into()));
        }
        let manifest = match folder.text(MANIFEST) {
            Ok(text) => Manifest::parse(&text)?,
            Err(Refused::Missing) => Manifest::default(),
            Err(refused) => return Err(Error::Manifest(refused.to_string())),
        };
        let whole = path.canonicalize().unwrap_or_default();
        let name = path.file_name().or(whole.file_name()).unwrap_or_default();
        Ok(Self { name: name.to_string_lossy().into(), manifest, folder })
    }

    /// Makes the cartridge in this folder take its angles in degrees from now on.
    pub fn use_degrees(path: &Path) -> Result<()> {
        let Self { folder, .. } = Self::open(path)?;
        let text = Manifest::with_degrees(&folder.text(MANIFEST).unwrap_or_default())?;
        let file = folder.path(MANIFEST).map_or_else(|| path.join(MANIFEST), Into::into);
        Ok(gworld_disk::write(&file, text.as_bytes())?)
    }

    pub fn title(&self, language: Language) -> &str {
        let title = self.manifest.title.as_ref().map(|words| words.get(language).trim());
        title.filter(|title| !title.is_empty()).unwrap_or(&self.name)
    }

    pub fn about(&self, language: Language) -> &str {
        self.manifest.about.as_ref().map_or("", |words| words.get(language))
    }

    /// Whether a score URL would mean anything to it.
    pub fn submits_scores(&self) -> bool {
        let mut scripts = self.folder.keys().filter(|key| key.starts_with("scripts/"));
        scripts.any(|key| self.folder.text(key).is_ok_and(|text| text.contains("submitScore")))
    }

    pub fn cover(&self) -> Option<Picture> {
        let key = to_key(&format!("sprites/{}", self.manifest.cover.as_ref()?));
        let decode = || Picture::decode(&self.folder.bytes(&key).ok()?).ok();
        thread::scope(|scope| {
            let decoder = thread::Builder::new().name(THREAD_NAME.into());
            decoder.spawn_scoped(scope, decode).ok()?.join().ok()?
        })
    }
}
