//! How soon the exported game reaches its menu, against an empty project in the same engine.

use std::path::Path;
use std::time::Instant;

use crate::checks::tools;
use crate::display::VirtualDisplay;
use crate::error::{Error, Result};
use crate::{export, files, player, project};

const ROUNDS: usize = 15;
const MOST_TIMES_EMPTY: f64 = 1.5;

const EMPTY_PROJECT: &str = r#"config_version=5
[application]
run/main_scene="res://empty.tscn"
[display]
window/size/viewport_width=1280
window/size/viewport_height=720
"#;
const EMPTY_SCENE: &str = "[gd_scene format=3]\n[node name=\"Empty\" type=\"Node2D\"]\n";

pub fn bench() -> Result<()> {
    tools::window_tools()?;
    let godot = project::prepare(project::Profile::Dev)?;
    let archive = export::for_players(&godot)?;
    let home = project::scratch("startup")?;
    let (game, empty) = (export::archive::unpack(&archive, &home)?, home.join("empty"));
    files::copy(&game, &empty)?;
    pack_empty_project(&godot, &home.join("project"), &empty.join("bin/g-world.pck"))?;

    let display = VirtualDisplay::start()?;
    let seconds = |folder: &Path| {
        let mut command = player::launcher(folder, &home, &display);
        command.args(["--quit-after", "2"]);
        let started = Instant::now();
        export::run_quietly(command).map(|_| started.elapsed().as_secs_f64())
    };
    // A machine's speed drifts, so each ratio is of two starts made in turn. The first fills the caches.
    let rounds = (0..=ROUNDS).map(|_| Ok([seconds(&game)?, seconds(&empty)?]));
    let rounds = rounds.collect::<Result<Vec<_>>>()?;
    let median = |figure: fn(&[f64; 2]) -> f64| {
        let mut values: Vec<_> = rounds[1..].iter().map(figure).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    let (ours, theirs, ratio) = (median(|r| r[0]), median(|r| r[1]), median(|r| r[0] / r[1]));
    println!("The game {ours:.2} s, an empty project {theirs:.2} s: {ratio:.2} times.");
    if ratio > MOST_TIMES_EMPTY {
        return Err(Error::Check(format!("the limit is {MOST_TIMES_EMPTY} times")));
    }
    Ok(())
}

fn pack_empty_project(godot: &Path, folder: &Path, pack: &Path) -> Result<()> {
    files::write(&folder.join("project.godot"), EMPTY_PROJECT)?;
    files::write(&folder.join("empty.tscn"), EMPTY_SCENE)?;
    files::copy(&project::root().join("export_presets.cfg"), &folder.join("export_presets.cfg"))?;
    let mut command = std::process::Command::new(godot);
    command.arg("--path").arg(folder).args(["--headless", "--export-pack", "Linux"]).arg(pack);
    export::run_quietly(command).map(drop)
}
