//! The game's data with mods over it, in order. A mod that doesn't fit is left out.

use std::collections::BTreeMap;
use std::sync::Arc;

use gworld_vault::{Catalogue, Table};

use super::{Complaint, Mod, without_extension};
use crate::data::{DataError, Layer, Layers, file_name, merging};
use crate::translation::Translation;

/// What the game itself brings.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub data: &'a Layer,
    pub translations: &'a [Translation],
    /// It is asked about a path under `art/`, with no extension.
    pub has_picture: &'a dyn Fn(&str) -> bool,
}

/// Two mods change the same thing, and the later has its way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflict {
    pub earlier: String,
    pub later: String,
    /// Its path in the mods.
    pub file: String,
    /// The keys that lead to it in a data file, joined by dots.
    pub field: String,
}

#[derive(Debug)]
pub struct Stack {
    /// Its `mods` are those that went in.
    pub catalogue: Arc<Catalogue>,
    /// Why each of the others did not, by its id.
    pub left_out: BTreeMap<String, Vec<Complaint>>,
}

impl Stack {
    /// The error is that of the game's own data.
    pub fn new(game: Game, mods: &[&Mod]) -> Result<Self, Vec<DataError>> {
        let (mut taken, mut left_out) = (Vec::new(), BTreeMap::new());
        let mut catalogue = layers(game, &taken).catalogue()?;
        for &one in mods {
            taken.push(one);
            match try_last(game, &taken) {
                Ok(with_it) => catalogue = with_it,
                Err(mistakes) => {
                    taken.pop();
                    left_out.insert(one.id.clone(), mistakes);
                }
            }
        }
        catalogue.mods = taken.iter().map(|one| one.stamp()).collect();
        Ok(Self { catalogue: catalogue.into(), left_out })
    }

    /// What the designers can hardly have meant, with the id of the mod that each is in.
    pub fn doubts(&self, game: Game, mods: &[&Mod]) -> Vec<(Option<String>, Complaint)> {
        let taken = self.taken(mods);
        let doubts =
            layers(game, &taken).doubts(&self.catalogue, |path| has_picture(game, &taken, path));
        doubts.into_iter().map(|doubt| (doubt.origin.clone(), doubt.into())).collect()
    }

    pub fn conflicts(&self, mods: &[&Mod]) -> Vec<Conflict> {
        let (taken, mut conflicts) = (self.taken(mods), Vec::new());
        for (index, later) in taken.iter().enumerate() {
            // A mod that asks to come after another means to change it.
            for earlier in
                taken[..index].iter().filter(|one| !later.manifest.after.contains(&one.id))
            {
                conflicts.extend(clashes(earlier, later).into_iter().map(|(file, field)| {
                    Conflict { earlier: earlier.id.clone(), later: later.id.clone(), file, field }
                }));
            }
        }
        conflicts
    }

    /// Those of `mods` that went in.
    pub fn taken<'a>(&self, mods: &[&'a Mod]) -> Vec<&'a Mod> {
        let is_taken = |one: &&Mod| self.catalogue.mods.iter().any(|stamp| stamp.id == one.id);
        mods.iter().copied().filter(is_taken).collect()
    }
}

fn try_last(game: Game, mods: &[&Mod]) -> Result<Catalogue, Vec<Complaint>> {
    let own = mods.last().into_iter().flat_map(|last| {
        [last.mistakes.clone(), last.missing_pictures(|path| has_picture(game, mods, path))]
            .concat()
    });
    let mut mistakes: Vec<_> = own.collect();
    // With one of its files unread, the rest of its data would only give false alarms.
    if mistakes.iter().any(|one| one.file.contains("/data/")) {
        return Err(mistakes);
    }
    match layers(game, mods).catalogue() {
        Ok(catalogue) if mistakes.is_empty() => return Ok(catalogue),
        Ok(_) => {}
        Err(errors) => mistakes.extend(errors.into_iter().map(Complaint::from)),
    }
    Err(mistakes)
}

fn layers<'a>(game: Game<'a>, mods: &[&'a Mod]) -> Layers<'a> {
    // A text takes the first translation that has it, so the last mod's comes first.
    let translations = mods.iter().rev().flat_map(|one| &one.translations);
    Layers {
        layers: [game.data].into_iter().chain(mods.iter().map(|one| &one.layer)).collect(),
        translations: translations.chain(game.translations).collect(),
    }
}

fn has_picture(game: Game, mods: &[&Mod], path: &str) -> bool {
    mods.iter().any(|one| one.has_picture(path)) || (game.has_picture)(path)
}

/// The file and the field of each.
fn clashes(one: &Mod, other: &Mod) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for table in Table::ALL {
        let Some((one, other)) = one.layer.get(table).zip(other.layer.get(table)) else { continue };
        let fields = merging::clashes(one.value(), other.value()).into_iter();
        found.extend(fields.map(|field| (format!("data/{}", file_name(table)), field.join("."))));
    }
    let assets: BTreeMap<_, _> =
        other.assets().map(|(path, bytes)| (without_extension(path), bytes)).collect();
    let differs = one
        .assets()
        .filter(|(path, own)| assets.get(without_extension(path)).is_some_and(|its| its != own));
    let looks =
        one.looks.iter().filter(|(id, own)| other.looks.get(*id).is_some_and(|its| its != *own));
    let files =
        differs.map(|(path, _)| path.into()).chain(looks.map(|(id, _)| format!("rooms/{id}.json")));
    found.extend(files.map(|file| (file, String::new())));
    found
}
