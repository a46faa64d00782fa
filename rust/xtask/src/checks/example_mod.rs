//! The example mod of the players' archive, installed and played to its win in the exported game.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::download::{ensure, read_save};
use crate::display::VirtualDisplay;
use crate::error::{Error, Result};
use crate::player::Player;
use crate::{files, process, project};

/// Of the mod, and of its scenario.
const ID: &str = "salt_road";
const ROOMS: [&str; 2] = ["brine_well", "salt_pan"];
/// How long before the bot's win its game is saved.
const LAST_MINUTES: f64 = 0.05;

pub fn play(game: &Path, home: &Path) -> Result<()> {
    // In a home of its own, so that Continue finds no other save.
    let home = home.join("with a mod");
    let user = home.join(".local/share/g-world");
    let (zip, slot) = (user.join(format!("mods/{ID}.zip")), user.join("saves/slot_1.json"));
    files::copy(&game.join(format!("mods/{ID}.zip")), &zip)?;
    save_before_a_win(&zip, &slot)?;
    ensure(ending_of(&read_save(&slot)?).is_none(), "the bot's save has won already")?;

    let display = VirtualDisplay::start()?;
    let player = Player::start(game, &home, &display)?;
    // Continue, and run at 10×; then skip the celebration, which opens the ending.
    player.keys("Return F3")?;
    player.watch(3)?;
    player.keys("Escape")?;
    player.watch(1)?;
    player.close()?;

    let autosaves = user.join("autosaves");
    let newest = files::under(&autosaves)?.pop();
    let newest = newest.ok_or(Error::Check("the game wrote no autosave".into()))?;
    let save = read_save(&autosaves.join(newest))?;
    ensure(save["mods"][0]["id"] == ID, format!("the save's mods are {}", save["mods"]))?;
    let rooms = save["vault"]["rooms"].as_array().map_or(&[][..], Vec::as_slice);
    for kind in ROOMS {
        ensure(rooms.iter().any(|room| room["kind"] == kind), format!("there is no {kind}"))?;
    }
    ensure(ending_of(&save).is_some(), "the vault has not won")
}

fn ending_of(save: &Value) -> Option<&str> {
    save["vault"]["campaign"]["project"]["ending"].as_str()
}

/// The steward loses some seeds, and wins some by a last command, which the test would not give.
fn save_before_a_win(zip: &Path, slot: &Path) -> Result<()> {
    let simulate = |options: &str, file: Option<&Path>| -> Result<Value> {
        let program = project::root().join(format!("rust/target/debug/gworld{EXE_SUFFIX}"));
        let mut gworld = Command::new(program);
        gworld.arg("--mod").arg(zip).args(["simulate", "--scenario", ID]);
        let output = process::output(gworld.args(options.split(' ')).args(file))?;
        serde_json::from_str(&output).map_err(|error| Error::Check(format!("gworld: {error}")))
    };
    files::make_parent(slot)?;
    for seed in 1..=10 {
        let whole = simulate(&format!("--seed {seed} --minutes 90"), None)?;
        let Some(minutes) = whole["minutes"].as_f64().filter(|_| whole["outcome"] == "won") else {
            continue;
        };
        simulate(&format!("--seed {seed} --minutes {} --out", minutes - LAST_MINUTES), Some(slot))?;
        let rest = format!("--bot idle --minutes {} --from", LAST_MINUTES * 2.0);
        if simulate(&rest, Some(slot))?["outcome"] == "won" {
            return Ok(());
        }
    }
    Err(Error::Check("no game of the steward's ends in a win that needs no command".into()))
}
