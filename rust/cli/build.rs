//! Lists the game's pictures, so that `gworld check` can tell a missing one with no project at hand.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let art = "../../godot/art";
    println!("cargo::rerun-if-changed={art}");
    let mut list = String::new();
    for entry in walkdir::WalkDir::new(art).sort_by_file_name() {
        let path = entry?.path().to_string_lossy().replace('\\', "/");
        list.extend(path.strip_suffix(".svg").map(|path| format!("{}\n", &path[art.len() + 1..])));
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("pictures.txt"), list)
}
