//! The archive that a player gets, unpacked and played from the outside.

use std::path::Path;
use std::time::Instant;

use serde_json::Value;

use super::example_mod;
use super::steps::Passed;
use crate::display::VirtualDisplay;
use crate::error::{Error, Result, at};
use crate::player::Player;
use crate::{export, files, project};

/// The name that the test command's filter matches.
pub const NAME: &str = "exported_game";

/// All that the pack may hold starts with one of these.
const ALLOWED: [&str; 12] = [
    ".godot/",
    "project.binary",
    "default_bus_layout.tres",
    "godot/gworld.gdextension",
    "godot/art/",
    "godot/audio/",
    "godot/data/",
    "godot/locale/",
    "godot/scripts/",
    "scenes/",
    "shaders/",
    "themes/",
];

pub fn check(godot: &Path, archive: &Path) -> Result<Passed> {
    let home = tempfile::Builder::new().prefix("Игры и прочее ").tempdir();
    let home = home.map_err(at(&std::env::temp_dir()))?;
    let game = export::archive::unpack(archive, home.path())?;
    let tests: [(&str, &dyn Fn() -> Result<()>); 6] = [
        ("the pack holds the game and nothing else", &|| check_pack(godot, &game)),
        ("the notices cover the engine and the crates", &|| check_notices(&game)),
        ("new game, build, save, quit, start, load, branch", &|| play(&game, home.path())),
        ("a cartridge beside the program plays", &|| play_a_cartridge(&game, home.path())),
        ("the translators' template is there", &|| check_template(&game)),
        ("the example mod is installed and won", &|| example_mod::play(&game, home.path())),
    ];
    let mut times = Vec::new();
    for (name, test) in tests {
        let started = Instant::now();
        test().map_err(|error| Error::Check(format!("{name}: {error}")))?;
        times.push((started.elapsed(), format!("{NAME}: {name}")));
    }
    Ok(Passed { tests: tests.len(), times })
}

pub(super) fn ensure(holds: bool, otherwise: impl Into<String>) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::Check(otherwise.into())) }
}

fn check_pack(godot: &Path, game: &Path) -> Result<()> {
    let listing = export::run_script(godot, "list_pack.gd", &game.join("bin/g-world.pck"))?;
    let packed: Vec<_> = listing.lines().filter_map(|line| line.strip_prefix("res://")).collect();
    for file in &packed {
        let is_allowed = ALLOWED.iter().any(|start| file.starts_with(start));
        let is_writing = [".md", ".py", ".rs"].iter().any(|end| file.ends_with(end));
        ensure(
            is_allowed && !is_writing && !file.contains("_test."),
            format!("the pack holds {file}"),
        )?;
    }
    // An export renames or converts most files, and silently drops those that it doesn't know.
    for folder in [
        "godot/art",
        "godot/audio",
        "godot/data",
        "godot/locale",
        "godot/scripts",
        "scenes",
        "shaders",
    ] {
        for file in files::under(&project::root().join(folder))? {
            let file = format!("{folder}/{}", file.display());
            let is_packed = |end| packed.contains(&format!("{file}{end}").as_str());
            let is_there = ["", ".remap", ".import"].into_iter().any(is_packed);
            let is_source = [".uid", ".pot"].iter().any(|end| file.ends_with(end));
            ensure(is_there || is_source, format!("the pack lacks {file}"))?;
        }
    }
    Ok(())
}

fn check_notices(game: &Path) -> Result<()> {
    for (file, part) in [
        ("godot.txt", "Godot Engine contributors"),
        ("godot.txt", "FreeType"),
        ("rust-crates.txt", "==== godot-core v"),
        ("rust-crates.txt", "Fabrice Bellard"),
        ("rust-crates.txt", "Permission is hereby granted"),
    ] {
        let text = files::read(&game.join("licences").join(file))?;
        ensure(text.contains(part), format!("licences/{file} lacks `{part}`"))?;
    }
    Ok(())
}

fn check_template(game: &Path) -> Result<()> {
    let text = files::read(&game.join("translation/gworld.pot"))?;
    let has_both = text.contains("msgid \"New game\"") && text.contains("msgctxt \"data\"");
    ensure(has_both, "it lacks the interface's texts or the data's")
}

/// The game is only seen through the files that it writes.
fn play(game: &Path, home: &Path) -> Result<()> {
    let display = VirtualDisplay::start()?;
    let user = home.join(".local/share/g-world");
    let slot = |number: u8| user.join(format!("saves/slot_{number}.json"));

    let player = Player::start(game, home, &display)?;
    let borrowed = player.loaded_files()?.into_iter().find(|file| {
        file.starts_with(project::root())
            || project::cache().is_ok_and(|cache| file.starts_with(cache))
    });
    ensure(borrowed.is_none(), format!("the game needs {borrowed:?}, which players lack"))?;
    // New game, with the code of Standard's seed 1 and a name; skip the opening, stop time, and save to
    // the first slot.
    player.keys("Return Tab")?;
    player.write("000G0-08005-KD2")?;
    player.keys("Return shift+Tab shift+Tab shift+Tab")?;
    player.write("Nora")?;
    player.keys("Return Escape space p Down Return Return Escape Escape")?;
    let founded = vault_in(&slot(1))?;
    // The first tool, on the fourth floor right of the shaft; save to the second slot.
    player.keys("Tab Down Down Down Right e p Down Return Right Right Return")?;
    let built = vault_in(&slot(2))?;
    player.close()?;
    let rooms = |vault: &Value| vault["rooms"].as_array().map_or(0, Vec::len);
    ensure(built["name"]["ru"] == "Nora", format!("the vault is called {}", built["name"]))?;
    ensure(rooms(&built) == rooms(&founded) + 1, "no room was built")?;
    let log = files::read(&user.join("logs/godot.log"))?;
    ensure(log.contains("Godot Engine") && !log.contains("callable: ''"), format!("log: {log}"))?;

    let autosaves = || files::under(&user.join("autosaves"));
    let first_line = autosaves()?;

    // Load, which offers the second slot; save to the third.
    let player = Player::start(game, home, &display)?;
    player.keys("Down Down Return Return p Down Return Right Right Return")?;
    player.close()?;
    ensure(vault_in(&slot(3))? == built, "the loaded vault is not the one that was saved")?;
    ensure(autosaves()? == first_line, "leaving with nothing changed wrote an autosave")?;

    // Load the first slot, which is from before the room; let time run, and leave.
    let player = Player::start(game, home, &display)?;
    player.keys("Down Down Return Left Left Left Left Return space")?;
    player.close()?;
    let (kept, branch): (Vec<_>, Vec<_>) =
        autosaves()?.into_iter().partition(|file| first_line.contains(file));
    ensure(
        !kept.is_empty() && kept == first_line,
        "the branch removed the other line's autosaves",
    )?;
    let newest = branch.last().ok_or(Error::Check("the branch has no autosave".into()))?;
    let branched = vault_in(&user.join("autosaves").join(newest))?;
    ensure(rooms(&branched) == rooms(&founded), "the branch is not of the first slot")
}

fn play_a_cartridge(game: &Path, home: &Path) -> Result<()> {
    let display = VirtualDisplay::start()?;
    let player = Player::start(game, home, &display)?;
    // Extras, the terminal, and the second cartridge, which saves the choice to be silent.
    player.keys("Up Up Return Right Return Down Return x ctrl+q")?;
    player.close()?;
    let saved = home.join(".local/share/g-world/cartridge-data/shipped/sky-angel");
    ensure(files::under(&saved).is_ok_and(|files| !files.is_empty()), "Sky Angel saved nothing")
}

fn vault_in(save: &Path) -> Result<Value> {
    Ok(read_save(save)?["vault"].take())
}

pub(super) fn read_save(save: &Path) -> Result<Value> {
    serde_json::from_str(&files::read(save)?).map_err(|error| at(save)(error.into()))
}
