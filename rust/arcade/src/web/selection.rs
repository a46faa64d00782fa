//! Which of a cartridge's files are the game. A site is public, and the rest are the author's own.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::Cartridge;
use crate::assets::Kind;
use crate::error::{Error, Result};
use crate::folder::to_key;
use crate::picture::is_pixel_font;

/// What matters in a script. Comments are matched only so that nothing is found inside them.
const TOKENS: &str = r#"(?x)
    //.* | /\*(?s:.*?)\*/
    | \$include\s*<(?<included>[^>\n]+)>
    | (?:\bconst\s+(?<constant>[\w$]+)\s*=\s*|(?<call>\bloadObject\s*\(\s*))?
      (?<text>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`)
      (?<end>[\ \t]*[;,)\r\n])?
    | \bloadObject\s*\(\s*(?:(?<variable>[\w$]+)\s*\))?(?<computed>)
"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A script, or data for `loadObject`.
    Text,
    Asset(Kind),
}

#[derive(Default)]
pub struct Selection {
    /// The files to publish.
    pub roles: BTreeMap<String, Role>,
    pub warnings: Vec<String>,
}

impl Selection {
    pub fn of(cartridge: &Cartridge) -> Result<Self> {
        let (folder, mut selection) = (&cartridge.folder, Self::default());
        for key in folder.keys() {
            selection.roles.extend(role_by_place(cartridge, key).map(|role| (key.into(), role)));
        }
        for listed in &cartridge.manifest.files {
            let path = to_key(listed);
            let is_meant = |key: &&str| *key == path || key.starts_with(&format!("{path}/"));
            let keys: Vec<_> = folder.keys().filter(is_meant).collect();
            if keys.is_empty() {
                return Err(Error::Manifest(format!(
                    "files: there is no file or folder `{listed}`"
                )));
            }
            keys.into_iter().for_each(|key| selection.add(key));
        }
        selection.read_scripts(cartridge)?;
        Ok(selection)
    }

    fn add(&mut self, key: &str) {
        let role = kind_by_extension(key).map(Role::Asset);
        // A pixel font has no extension to go by, but has a role already.
        let known = self
            .roles
            .get(key)
            .copied()
            .filter(|role| *role == Role::Asset(Kind::Picture) && key.starts_with("fonts/"));
        self.roles.insert(key.into(), known.or(role).unwrap_or(Role::Text));
    }

    /// Adds what the scripts name, and warns of each name that they work out as they run.
    fn read_scripts(&mut self, cartridge: &Cartridge) -> Result<()> {
        let folder = &cartridge.folder;
        let tokens = Regex::new(TOKENS)?;
        let own = folder.keys().filter(|key| key.starts_with("scripts/") && key.ends_with(".js"));
        let listed =
            cartridge.manifest.scripts.iter().map(|name| to_key(&format!("scripts/{name}")));
        // A name stands for the file, and for its versions in other languages.
        let mut named = BTreeMap::<_, Vec<_>>::new();
        for key in folder.keys() {
            for name in [Some(key.into()), without_language(key)].into_iter().flatten() {
                named.entry(name).or_default().push(key);
            }
        }
        let mut waiting: Vec<_> = own.map(String::from).chain(listed).collect();
        let (mut done, mut constants, mut loads) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(script) = waiting.pop() {
            let (false, Ok(source)) = (done.contains(&script), folder.text(&script)) else {
                continue;
            };
            for token in tokens.captures_iter(&source) {
                let part = |name| token.name(name).map(|found| found.as_str());
                waiting.extend(
                    part("included").map(|name| to_key(&format!("scripts/{}", name.trim()))),
                );
                let text = part("text").map(|quoted| &quoted[1..quoted.len() - 1]);
                let is_plain =
                    part("end").is_some() && text.is_some_and(|text| !text.contains("${"));
                constants.extend(part("constant").filter(|_| is_plain).map(String::from));
                if part("computed").is_some() || part("call").is_some() && !is_plain {
                    let before = &source[..token.get(0).map_or(0, |whole| whole.start())];
                    let line = before.split('\n').count();
                    loads.push((script.clone(), line, part("variable").map(String::from)));
                }
                // Any other text may be an address or a message, so its file has to be loadable.
                for key in text.and_then(|text| named.get(&to_key(text))).into_iter().flatten() {
                    if part("call").is_some() || is_loadable(cartridge, key) {
                        self.add(key);
                    }
                }
            }
            self.roles.insert(script.clone(), Role::Text);
            done.push(script);
        }
        loads.retain(|(.., variable)| {
            variable.as_ref().is_none_or(|name| !constants.contains(name))
        });
        loads.sort();
        self.warnings.extend(loads.into_iter().map(|(script, line, _)| {
            format!(
                "{script}:{line}: loadObject computes a file's name. If it is one of the cartridge's own \
                 files, list it or its folder under \"files\" in cartridge.json"
            )
        }));
        Ok(())
    }
}

fn role_by_place(cartridge: &Cartridge, key: &str) -> Option<Role> {
    let is_json = key.ends_with(".json");
    match key.split_once('/')?.0 {
        "scripts" if is_json || key.ends_with(".js") => Some(Role::Text),
        _ if is_json => None,
        "sprites" => Some(Role::Asset(Kind::Picture)),
        "sounds" => Some(Role::Asset(Kind::Sound)),
        "fonts" if cartridge.folder.bytes(key).is_ok_and(|bytes| is_pixel_font(key, &bytes)) => {
            Some(Role::Asset(Kind::Picture))
        }
        "fonts" => Some(Role::Asset(Kind::Font)),
        _ => None,
    }
}

pub fn kind_by_extension(key: &str) -> Option<Kind> {
    match key.rsplit_once('.')?.1 {
        "png" | "jpg" | "jpeg" | "bmp" | "tga" | "gif" => Some(Kind::Picture),
        "wav" | "ogg" => Some(Kind::Sound),
        "ttf" | "otf" => Some(Kind::Font),
        _ => None,
    }
}

fn is_loadable(cartridge: &Cartridge, key: &str) -> bool {
    let is_json = |text: String| {
        let parsed = jsonc_parser::parse_to_value(&text, &Default::default());
        parsed.is_ok_and(|value| value.is_some())
    };
    kind_by_extension(key).is_some() || cartridge.folder.text(key).is_ok_and(is_json)
}

/// `name.ext`, if the key is `name.LANG.ext` for a language such as `ru` or `pt-br`.
fn without_language(key: &str) -> Option<String> {
    let (rest, extension) = key.rsplit_once('.')?;
    let (name, language) = rest.rsplit_once('.')?;
    let code = language.split(['-', '_']).next()?;
    let is_language = code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase());
    is_language.then(|| format!("{name}.{extension}"))
}
