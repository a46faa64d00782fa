//! `GameMods`: the mods in `user://mods/`, and what they bring besides data.

use std::collections::BTreeMap;

use godot::prelude::*;
use gworld_reports::designer::MistakeReport;
use gworld_reports::mods::{ConflictReport, MessageReport, ModReport};
use gworld_storage::WriteError;
use gworld_storage::mods::{Complaint, Conflict, Mod, ModList, Stack, without_extension};
use gworld_storage::translation::{Message, Translation};

use crate::convert::{dictionaries, dictionary};
use crate::failure::{code_of, guarded};
use crate::game_files::{self, real_path, wanted, with_data, with_loaded_mods};

/// The player's mods. All its methods are static.
///
/// A change counts for each `VaultGrid` that is made afterwards. A `String` result is empty for success,
/// or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct GameMods;

#[godot_api]
impl GameMods {
    /// Every mod that is installed, in the order in which they are applied. See `ModReport`.
    #[func]
    fn list() -> Array<VarDictionary> {
        let reports = with_data(|loaded, list| {
            let doubts = loaded.stack.doubts(loaded.game(), &wanted(list));
            let report = |one: &Mod| {
                let own = doubts.iter().filter(|doubt| doubt.0.as_ref() == Some(&one.id));
                let warnings = one.warnings.iter().chain(own.map(|doubt| &doubt.1));
                let mistakes = loaded.stack.left_out.get(&one.id).unwrap_or(&one.mistakes);
                let manifest = one.manifest.clone();
                ModReport {
                    id: one.id.clone(),
                    name: manifest.name,
                    version: manifest.version,
                    description: manifest.description,
                    after: manifest.after,
                    is_on: list.is_on(&one.id),
                    is_loaded: loaded.stack.catalogue.mods.iter().any(|stamp| stamp.id == one.id),
                    mistakes: mistakes.iter().cloned().map(mistake_report).collect(),
                    warnings: warnings.cloned().map(mistake_report).collect(),
                }
            };
            list.all().iter().map(report).collect::<Vec<_>>()
        });
        dictionaries(reports.unwrap_or_default())
    }

    /// Where the mods that are loaded disagree. See `ConflictReport`.
    #[func]
    fn conflicts() -> Array<VarDictionary> {
        let conflicts = with_data(|loaded, list| loaded.stack.conflicts(&wanted(list)));
        let report = |Conflict { earlier, later, file, field }| ConflictReport {
            earlier,
            later,
            file,
            field,
        };
        dictionaries(conflicts.unwrap_or_default().into_iter().map(report))
    }

    /// Reads the folder again, for mods that were added, changed or taken away.
    #[func]
    fn rescan() {
        game_files::forget_mods();
    }

    /// Switches a mod on or off.
    #[func]
    fn set_on(id: GString, is_on: bool) -> GString {
        change(|list| list.set_on(&id.to_string(), is_on))
    }

    /// Puts a mod at this place in the order, counted from 0, or as near as its `after` allows.
    #[func]
    fn move_to(id: GString, index: i64) -> GString {
        change(|list| list.move_to(&id.to_string(), index.try_into().unwrap_or(0)))
    }

    /// Switches these mods on, in this order, and all the others off.
    #[func]
    fn switch_to(ids: PackedStringArray) -> GString {
        change(|list| {
            list.switch_to(&Vec::from_iter(ids.as_slice().iter().map(GString::to_string)))
        })
    }

    /// The paths of the loaded mods' pictures and sounds, such as `art/rooms/sauna.svg`. Of two that differ
    /// only in their extensions, it has the later mod's.
    #[func]
    fn assets() -> PackedStringArray {
        with_loaded_mods(|mods| {
            let paths = mods.iter().flat_map(|one| one.assets()).map(|one| one.0);
            let last: BTreeMap<_, _> = paths.map(|path| (without_extension(path), path)).collect();
            last.into_values().map(GString::from).collect()
        })
    }

    /// One of `assets`, from the last mod that has it.
    #[func]
    fn asset(path: GString) -> PackedByteArray {
        let path = path.to_string();
        with_loaded_mods(|mods| {
            let found = mods.iter().rev().flat_map(|one| one.assets()).find(|one| one.0 == path);
            found.map(|(_, bytes)| bytes.into()).unwrap_or_default()
        })
    }

    /// A kind's `rooms/ID.json` from the last mod that has one, with its defaults filled in, or `{}`.
    #[func]
    fn room_look(kind: GString) -> VarDictionary {
        let kind = kind.to_string();
        with_loaded_mods(|mods| dictionary(mods.iter().rev().find_map(|one| one.looks.get(&kind))))
    }

    /// The lines of the interface that the loaded mods translate, in the mods' order. See `MessageReport`.
    #[func]
    fn messages() -> Array<VarDictionary> {
        with_loaded_mods(|mods| {
            let translations = mods.iter().flat_map(|one| &one.translations);
            dictionaries(
                translations
                    .flat_map(|one| one.messages.iter().map(|line| message_report(one, line))),
            )
        })
    }

    /// The language of each of the loaded mods' `.po` files.
    #[func]
    fn languages() -> PackedStringArray {
        with_loaded_mods(|mods| {
            let translations = mods.iter().flat_map(|one| &one.translations);
            translations.map(|one| GString::from(one.language.as_str())).collect()
        })
    }

    /// The lines of the project's own `.po` files whose placeholders are wrong. See `MessageReport`.
    #[func]
    fn broken_messages() -> Array<VarDictionary> {
        let reports = with_data(|loaded, _| {
            let all = loaded.translations.iter();
            Vec::from_iter(
                all.flat_map(|one| one.refused.iter().map(|line| message_report(one, &line.0))),
            )
        });
        dictionaries(reports.unwrap_or_default())
    }

    /// Checks a mod's folder against the game's data, and writes it as a zip. Returns the mistakes, with
    /// any of which nothing is written. See `MistakeReport`.
    #[func]
    fn pack(folder: GString, zip: GString) -> Array<VarDictionary> {
        let own = Mod::read(&real_path(&folder));
        let stack = with_data(|loaded, _| Stack::new(loaded.game(), &[&own]));
        let mut mistakes: Vec<Complaint> = match stack.unwrap_or_else(|error| Err(vec![error])) {
            Ok(stack) => stack.left_out.into_values().flatten().collect(),
            Err(errors) => errors.into_iter().map(Complaint::from).collect(),
        };
        if mistakes.is_empty() {
            let failure = own.pack(&real_path(&zip)).err();
            mistakes.extend(failure.map(|error| Complaint::new(&zip.to_string(), error)));
        }
        dictionaries(mistakes.into_iter().map(mistake_report))
    }
}

pub fn mistake_report(Complaint { text, file, line, field, message }: Complaint) -> MistakeReport {
    MistakeReport { text, file, line, field, message }
}

fn message_report(translation: &Translation, message: &Message) -> MessageReport {
    let Message { context, id, forms, .. } = message.clone();
    MessageReport { language: translation.language.as_str().into(), context, id, forms }
}

fn change(change: impl FnOnce(&mut ModList) -> Result<(), WriteError>) -> GString {
    code_of(&guarded(|| Ok(game_files::change_mods(change)?)))
}
