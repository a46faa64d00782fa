//! Writes a cartridge as a static site.

use std::fs;
use std::path::Path;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::assets::{Asset, BUDGET, Kind};
use crate::error::{Error, Refused, Result, at, over};
use crate::{Cartridge, Language, api, shelf};

/// In an order in which each finds what it needs as it loads.
const HOST: [&str; 6] = [
    include_str!("../web/assets.js"),
    include_str!("../web/painter.js"),
    include_str!("../web/speaker.js"),
    include_str!("../web/listener.js"),
    include_str!("../web/scope.js"),
    include_str!("../web/main.js"),
];

/// Returns a warning for each file that could not go in.
pub fn write(cartridge: &Cartridge, out: &Path, score_url: Option<&str>) -> Result<Vec<String>> {
    let score_url = score_url.map(shelf::check_score_url).transpose()?.unwrap_or_default();
    let (contents, warnings) = contents(cartridge)?;
    let page = include_str!("../web/index.html")
        .replace("{score_url}", &escape(score_url))
        .replace("{title}", &escape(cartridge.title(Language::Russian)));
    let files = [
        ("cartridge.js", format!("const CARTRIDGE = {contents};\n")),
        ("api.js", format!("const bootGameStudy = {};\n", api::source())),
        // In a function, so that a cartridge's undeclared names can't meet the host's.
        ("host.js", format!("(function () {{\n\"use strict\";\n{}}})();\n", HOST.join("\n"))),
        ("style.css", include_str!("../web/style.css").into()),
        ("index.html", page),
    ];
    if !out.join(files[0].0).exists()
        && let Some(path) = files.iter().map(|(name, _)| out.join(name)).find(|path| path.exists())
    {
        return Err(Error::InTheWay(path));
    }
    fs::create_dir_all(out).map_err(at(out))?;
    for (name, text) in files {
        let path = out.join(name);
        fs::write(&path, text).map_err(at(&path))?;
    }
    Ok(warnings)
}

/// What `web/site.d.ts` calls `CARTRIDGE`.
fn contents(cartridge: &Cartridge) -> Result<(Value, Vec<String>)> {
    let title = |language| cartridge.title(language);
    let mut contents = json!({
        "id": format!("g-world/{}", cartridge.name),
        "title": {"ru": title(Language::Russian), "en": title(Language::English)},
        "settings": cartridge.manifest.settings(),
        "texts": {}, "images": {}, "sounds": {}, "fonts": {}, "refused": {},
    });
    let (mut warnings, mut size) = (Vec::new(), 0);
    for key in cartridge.folder.keys() {
        let (group, kind) = match key.split_once('/') {
            _ if key.ends_with(".json") => ("texts", None),
            Some(("sprites", _)) => ("images", Some(Kind::Picture)),
            Some(("sounds", _)) => ("sounds", Some(Kind::Sound)),
            Some(("fonts", _)) => ("fonts", Some(Kind::Font)),
            Some(("scripts", _)) => ("texts", None),
            // An author's other files are not published, unless `loadObject` could read them.
            _ if cartridge
                .folder
                .text(key)
                .is_ok_and(|text| text.trim_start().starts_with(['{', '['])) =>
            {
                ("texts", None)
            }
            _ => continue,
        };
        let file = match kind {
            Some(kind) => {
                cartridge.folder.bytes(key).and_then(|bytes| for_browser(kind, bytes, &mut size))
            }
            None => cartridge.folder.text(key),
        };
        match file {
            Ok(text) => contents[group][key] = text.into(),
            Err(Refused::Oversized(detail)) => {
                return Err(Error::Oversized { file: key.into(), detail });
            }
            Err(refused) => {
                warnings.push(format!("{key} is left out: {refused}"));
                contents["refused"][key] = json!(refused);
            }
        }
    }
    Ok((contents, warnings))
}

/// The file in Base64, in a format that every browser reads.
fn for_browser(
    kind: Kind,
    bytes: Vec<u8>,
    size: &mut usize,
) -> std::result::Result<String, Refused> {
    let asset = Asset::decode(kind, bytes.clone())?;
    *size += asset.size();
    if *size > BUDGET {
        return Err(over(BUDGET));
    }
    let is_common =
        [&b"\x89PNG"[..], b"\xff\xd8", b"OggS"].iter().any(|mark| bytes.starts_with(mark));
    Ok(BASE64_STANDARD.encode(match asset {
        Asset::Picture(picture) if !is_common => picture.to_png()?,
        Asset::Sound(clip) if !is_common => clip.to_wav(),
        _ => bytes,
    }))
}

fn escape(text: &str) -> String {
    let signs = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("{", "&#123;")];
    signs.iter().fold(text.into(), |text, (sign, entity)| text.replace(sign, entity))
}
