//! Installs what the checks need, or names the command that does.

use std::env::consts::ARCH;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use crate::error::{Error, Result, at};
use crate::{process, project};

pub const GDTOOLKIT: &str = "gdtoolkit==4.5.0";
/// Windows' installer puts only `py` on PATH, and macOS's own `python3` is too old.
const PYTHONS: [&str; 5] =
    ["python3", "python", "py", "/opt/homebrew/bin/python3", "/usr/local/bin/python3"];

pub fn rust_components() -> Result<()> {
    let has = |tool| process::succeeds_quietly(project::cargo().args([tool, "--version"]));
    if has("fmt") && has("clippy") {
        return Ok(());
    }
    rustup("rustfmt with clippy", &["component", "add", "rustfmt", "clippy"])
}

pub fn rustup(what: &str, arguments: &[&str]) -> Result<()> {
    process::run(Command::new("rustup").args(arguments)).map_err(|_| Error::Missing {
        what: what.into(),
        command: format!("rustup {}", arguments.join(" ")),
    })
}

/// The Python of a cached environment that has gdtoolkit.
pub fn gdtoolkit() -> Result<PathBuf> {
    environment("gdtoolkit", GDTOOLKIT)
}

/// The Python of one that can make the sounds, and check the script that does.
pub fn sound_tools() -> Result<PathBuf> {
    let list = project::root().join("tools/sound/requirements.txt");
    environment("sound-tools", &fs::read_to_string(&list).map_err(at(&list))?)
}

fn environment(name: &str, requirements: &str) -> Result<PathBuf> {
    let folder = project::cache()?.join(name);
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    // It gets this name last, so a broken or outdated environment is made afresh.
    let (wanted, installed) = (folder.join("wanted.txt"), folder.join("installed.txt"));
    if fs::read_to_string(&installed).is_ok_and(|list| list == requirements)
        && process::succeeds_quietly(Command::new(&python).args(["-m", "pip", "--version"]))
    {
        return Ok(python);
    }
    process::run(Command::new(system_python()?).args(["-m", "venv", "--clear"]).arg(&folder))?;
    fs::write(&wanted, requirements).map_err(at(&wanted))?;
    process::run(
        Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&wanted),
    )?;
    gworld_disk::rename(&wanted, &installed)?;
    Ok(python)
}

fn system_python() -> Result<&'static str> {
    const WHAT: &str = "Python 3.11 or newer, with venv,";
    let is_fit = |name: &&str| {
        let script = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
        process::succeeds_quietly(Command::new(name).args(["-c", script]))
    };
    if !PYTHONS.iter().any(is_fit) && which::which("apt-get").is_ok() {
        install(WHAT, &["python3-venv"], "python3")?;
    }
    PYTHONS.into_iter().find(is_fit).ok_or_else(|| Error::Missing {
        what: WHAT.into(),
        command: "the installer from python.org, or your system's package manager".into(),
    })
}

pub fn window_tools() -> Result<()> {
    if ["Xvfb", "xdotool", "openbox", "setxkbmap"]
        .iter()
        .all(|program| which::which(program).is_ok())
    {
        return Ok(());
    }
    let packages = ["xvfb", "xdotool", "openbox", "x11-xkb-utils", "libgl1", "libgl1-mesa-dri"];
    install("A virtual display", &packages, "xorg-server-xvfb xdotool openbox xorg-setxkbmap")
}

/// A memory allocator with which the engine runs the tests quicker, if it can be had.
pub fn allocator() -> Option<PathBuf> {
    static FOUND: OnceLock<Option<PathBuf>> = OnceLock::new();
    let find = || {
        let library = PathBuf::from(format!("/usr/lib/{ARCH}-linux-gnu/libmimalloc.so"));
        if which::which("apt-get").is_ok() && !library.exists() {
            let result = install("mimalloc", &["libmimalloc-dev"], "mimalloc");
            result.map_err(|error| println!("The scene tests will be slower. {error}")).ok();
        }
        library.exists().then_some(library)
    };
    FOUND.get_or_init(find).clone()
}

/// The tests know where to look for them, so they are asked.
pub fn browsers() -> Result<()> {
    for (name, package) in [("chromium", "chromium"), ("firefox", "firefox-esr")] {
        let script = format!("import('./browser.js').then(({{ find }}) => find('{name}'))");
        let mut node = Command::new("node");
        node.current_dir(project::root().join("tools/web/tests/support")).args(["-e", &script]);
        if !process::succeeds_quietly(&mut node) {
            let elsewhere = format!("{name}; or set {} to its path", name.to_uppercase());
            install(name, &[package], &elsewhere)?;
        }
    }
    Ok(())
}

/// Installs Debian packages if this user may. `elsewhere` is what other systems tend to call them.
pub(super) fn install(what: &str, packages: &[&str], elsewhere: &str) -> Result<()> {
    let missing = |command| Error::Missing { what: what.into(), command };
    if which::which("apt-get").is_err() {
        return Err(missing(format!("your system's package manager: {elsewhere}")));
    }
    let script = format!(
        "apt-get update -qq; apt-get install -qq --yes --no-install-recommends {}",
        packages.join(" ")
    );
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
    if !is_root {
        return Err(missing(format!("sudo apt-get install {}", packages.join(" "))));
    }
    process::run(Command::new("sh").args(["-c", &script]).env("DEBIAN_FRONTEND", "noninteractive"))
}
