//! The user's display, and a virtual one for tests.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::error::{Error, Result};
use crate::process::{self, Running};

/// Fails before a long build rather than after it.
pub fn require() -> Result<()> {
    if !cfg!(target_os = "linux")
        || env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
    {
        return Ok(());
    }
    check(&env::var("DISPLAY").unwrap_or_default(), Path::new("/tmp/.X11-unix"))
}

fn check(display: &str, sockets: &Path) -> Result<()> {
    if display.is_empty() {
        return Err(Error::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".into()));
    }
    // Only a local display can be looked for. In a sandbox, it may have an abstract socket alone.
    let Some(number) = display.strip_prefix(':').and_then(|rest| rest.split('.').next()) else {
        return Ok(());
    };
    let socket = sockets.join(format!("X{number}"));
    let listed = format!("@{}\n", socket.display());
    if socket.exists()
        || std::fs::read_to_string("/proc/net/unix").is_ok_and(|all| all.contains(&listed))
    {
        return Ok(());
    }
    Err(Error::NoDisplay(format!("DISPLAY is {display}, but no X server runs there")))
}

/// Without this, the game would size its window to suit the virtual screen.
pub const WINDOW_SIZE: [&str; 2] = ["--resolution", "1280x720"];

/// Xvfb with a window manager, so that focus, full screen and closing work as on a desktop.
pub struct VirtualDisplay {
    pub name: String,
    _manager: Running,
    _server: Running,
}

impl VirtualDisplay {
    pub fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1080x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = process::spawn(xvfb.stdout(Stdio::piped()))?;
        // The server picks a free number, and prints it once it is ready.
        let number =
            server.0.stdout.take().and_then(|out| BufReader::new(out).lines().next()?.ok());
        let name = format!(
            ":{}",
            number.ok_or_else(|| Error::Check("Xvfb did not start; see above".into()))?
        );
        let mut openbox = Command::new("openbox");
        let manager = process::spawn(
            openbox.env("DISPLAY", &name).stdout(Stdio::null()).stderr(Stdio::null()),
        )?;
        Ok(Self { name, _manager: manager, _server: server })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_display_is_explained() {
        let sockets = tempfile::tempdir().unwrap();
        std::fs::write(sockets.path().join("X1"), "").unwrap();
        let verdict = |display| check(display, sockets.path()).map_err(|error| error.to_string());
        assert!(verdict("").unwrap_err().contains("xvfb-run"));
        assert!(verdict(":2").unwrap_err().contains("no X server"));
        assert_eq!((verdict(":1.0"), verdict("localhost:10")), (Ok(()), Ok(())));
    }
}
