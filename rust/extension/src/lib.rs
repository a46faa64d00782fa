//! G-WORLD's classes for Godot. This crate converts and forwards; the rules are elsewhere.
//!
//! A script may call back into the object that called it. So whatever reaches a script, by a signal,
//! a call or a notification, takes `Gd<Self>` and holds no borrow meanwhile.

mod chronicle;
mod convert;
mod designer;
mod failure;
mod game_files;
mod mods;
mod panic_watch;
mod pictures;
mod ruins_career;
mod ruins_run;
mod saves;
mod settings;
mod terminal;
mod vault_advice;
mod vault_campaign;
mod vault_clock;
mod vault_expeditions;
mod vault_grid;
mod vault_people;

use godot::prelude::*;

struct GWorld;

#[gdextension]
unsafe impl ExtensionLibrary for GWorld {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            game_files::parse_ahead();
        }
    }

    fn on_stage_deinit(_: InitStage) {
        game_files::finish_parsing();
        vault_grid::forget_dictionaries();
    }
}
