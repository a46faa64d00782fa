//! Writes a cartridge as a static site.

mod selection;

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::assets::{Asset, BUDGET, Kind};
use crate::error::{Error, Refused, Result, over};
use crate::{Cartridge, Language, api, shelf};
use selection::{Role, Selection};

/// The host's scripts. Each is listed after those that it needs while it loads.
const HOST: [&str; 9] = [
    include_str!("../../web/assets.js"),
    include_str!("../../web/pixels.js"),
    include_str!("../../web/painter.js"),
    include_str!("../../web/speaker.js"),
    include_str!("../../web/listener.js"),
    include_str!("../../web/full-screen.js"),
    include_str!("../../web/scope.js"),
    include_str!("../../web/storage.js"),
    include_str!("../../web/main.js"),
];

/// What has become of each of the cartridge's files.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub published: Vec<String>,
    /// The files that were not published, each with the reason.
    pub left_out: BTreeMap<String, String>,
    pub warnings: Vec<String>,
}

pub fn write(cartridge: &Cartridge, out: &Path, score_url: Option<&str>) -> Result<Report> {
    let score_url = score_url.map(check_score_url).transpose()?.unwrap_or_default();
    let (contents, report) = contents(cartridge)?;
    let page = include_str!("../../web/index.html")
        .replace("{score_url}", &escape(score_url))
        .replace("{title}", &escape(cartridge.title(Language::Russian)));
    let files = [
        ("cartridge.js", format!("const CARTRIDGE = {contents};\n")),
        ("api.js", format!("const bootGameStudy = {};\n", api::source())),
        // The host is wrapped in a function, so that its names can't collide with a cartridge's
        // globals.
        ("host.js", format!("(function () {{\n\"use strict\";\n{}}})();\n", HOST.join("\n"))),
        ("style.css", include_str!("../../web/style.css").into()),
        ("index.html", page),
    ];
    if !out.join(files[0].0).exists()
        && let Some(path) = files.iter().map(|(name, _)| out.join(name)).find(|path| path.exists())
    {
        return Err(Error::InTheWay(path));
    }
    for (name, text) in files {
        gworld_disk::write(&out.join(name), text.as_bytes())?;
    }
    Ok(report)
}

/// A site's address may also be a path from its page, such as `register.php`.
fn check_score_url(url: &str) -> Result<&str> {
    let url = url.trim();
    let has_scheme = url.split(['/', '?', '#']).next().is_some_and(|first| first.contains(':'));
    let is_plain = !url.contains(|sign: char| sign.is_whitespace() || sign.is_control());
    if !has_scheme && is_plain { Ok(url) } else { shelf::check_score_url(url) }
}

/// What `web/site.d.ts` calls `CARTRIDGE`.
fn contents(cartridge: &Cartridge) -> Result<(Value, Report)> {
    let title = |language| cartridge.title(language);
    let mut contents = json!({
        "id": format!("g-world/{}", cartridge.name),
        "title": {"ru": title(Language::Russian), "en": title(Language::English)},
        "settings": cartridge.manifest.settings(),
        "texts": {}, "images": {}, "sounds": {}, "fonts": {}, "refused": {},
    });
    let Selection { roles, warnings } = Selection::of(cartridge)?;
    let (mut report, mut size) = (Report { warnings, ..Report::default() }, 0);
    for key in cartridge.folder.keys() {
        let mut asset = |kind| for_browser(kind, key, cartridge.folder.bytes(key)?, &mut size);
        let (group, file) = match roles.get(key) {
            Some(Role::Text) => ("texts", cartridge.folder.text(key)),
            Some(Role::Asset(Kind::Picture)) => ("images", asset(Kind::Picture)),
            Some(Role::Asset(Kind::Sound)) => ("sounds", asset(Kind::Sound)),
            Some(Role::Asset(Kind::Font)) => ("fonts", asset(Kind::Font)),
            None => {
                let reason = if key == "cartridge.json" {
                    "only its settings are needed"
                } else {
                    "the game doesn't use it"
                };
                report.left_out.insert(key.into(), reason.into());
                continue;
            }
        };
        match file {
            Ok(text) => {
                contents[group][key] = text.into();
                report.published.push(key.into());
            }
            // The game may never load one large picture or sound, but it needs its scripts.
            Err(Refused::Oversized(detail)) if group == "texts" || size > BUDGET => {
                return Err(Error::Oversized { file: key.into(), detail });
            }
            Err(refused) => {
                if matches!(refused, Refused::Oversized(_)) {
                    report
                        .warnings
                        .push(format!("{key}: {refused}, and the game will stop if it loads it"));
                }
                // The game is told why a picture is missing, but no other file's name gets out.
                if selection::kind_by_extension(key).is_some() {
                    contents["refused"][key] = json!(refused);
                }
                report.left_out.insert(key.into(), refused.to_string());
            }
        }
    }
    Ok((contents, report))
}

/// The file in Base64, in a format that every browser reads.
fn for_browser(
    kind: Kind,
    key: &str,
    bytes: Vec<u8>,
    size: &mut usize,
) -> std::result::Result<String, Refused> {
    let asset = Asset::decode(kind, key, bytes.clone())?;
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
