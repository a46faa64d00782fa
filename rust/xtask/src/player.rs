//! Drives an unpacked export from the outside, with the X server's own key presses.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::checks::has_fault;
use crate::display::{VirtualDisplay, WINDOW_SIZE};
use crate::error::{Error, Result, at};
use crate::files;
use crate::process::{self, Running};

/// A game that draws nothing for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);
/// What `--print-fps` says each second. It is how the game shows that it has drawn more frames.
const BEAT: &str = "Project FPS: ";
/// A save takes several frames, and a busy machine may draw only one in a second.
const FRAMES_TO_ANSWER: u32 = 5;

/// The launcher, as started on a machine that knows nothing of this one's tools.
pub fn launcher(game: &Path, home: &Path, display: &VirtualDisplay) -> Command {
    let mut command = Command::new(game.join("g-world"));
    command.env_clear().current_dir("/");
    command.env("PATH", "/usr/bin:/bin").env("HOME", home).env("DISPLAY", &display.name);
    // A virtual display has no sound card, and may have no Vulkan.
    command.args(["--audio-driver", "Dummy", "--rendering-method", "gl_compatibility"]);
    command.args(WINDOW_SIZE);
    command
}

pub struct Player<'a> {
    game: Running,
    lines: Receiver<String>,
    display: &'a VirtualDisplay,
}

impl<'a> Player<'a> {
    pub fn start(game: &Path, home: &Path, display: &'a VirtualDisplay) -> Result<Self> {
        let (reader, writer) = io::pipe().map_err(at(game))?;
        let mut command = launcher(game, home, display);
        command.arg("--print-fps").stdin(Stdio::null());
        command.stdout(writer.try_clone().map_err(at(game))?).stderr(writer);
        let (sender, lines) = mpsc::channel();
        let player = Self { game: process::spawn(&mut command)?, lines, display };
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).lines().map_while(io::Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        player.settle()?;
        Ok(player)
    }

    /// Presses keys by their X names, each once the game has had time to answer the last.
    pub fn keys(&self, names: &str) -> Result<()> {
        for name in names.split(' ') {
            self.xdotool(&["key", name])?;
            self.settle()?;
        }
        Ok(())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        self.xdotool(&["type", text])?;
        self.settle()
    }

    /// Lets the game run for this many seconds, or longer on a slow machine.
    pub fn watch(&self, seconds: u32) -> Result<()> {
        (0..seconds).try_for_each(|_| self.settle())
    }

    /// Closes the window, and waits for the game to end well.
    pub fn close(mut self) -> Result<()> {
        self.xdotool(&["key", "alt+F4"])?;
        let mut beats = 0;
        while let Some(line) = self.next_line()? {
            beats += u64::from(line.starts_with(BEAT));
            if beats > PATIENCE.as_secs() {
                return Err(Error::Check("the game did not close".into()));
            }
        }
        let status = self.game.0.wait().map_err(at(Path::new("g-world")))?;
        let failure = Error::Failed { program: "the game".into(), status };
        if status.success() { Ok(()) } else { Err(failure) }
    }

    /// Its program, its libraries and whatever else it has mapped.
    pub fn loaded_files(&self) -> Result<Vec<PathBuf>> {
        let maps = files::read(Path::new(&format!("/proc/{}/maps", self.game.0.id())))?;
        Ok(maps.lines().filter_map(|line| Some(line[line.find('/')?..].into())).collect())
    }

    fn xdotool(&self, arguments: &[&str]) -> Result<()> {
        process::run(Command::new("xdotool").env("DISPLAY", &self.display.name).args(arguments))
    }

    fn settle(&self) -> Result<()> {
        self.lines.try_iter().try_for_each(|line| judge(&line))?;
        let ended = || Error::Check("the game ended by itself".into());
        let mut frames = 0;
        while frames < FRAMES_TO_ANSWER {
            frames += frames_in(&self.next_line()?.ok_or_else(ended)?).unwrap_or(0);
        }
        Ok(())
    }

    /// `None` once the game has ended.
    fn next_line(&self) -> Result<Option<String>> {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => judge(&line).map(|()| Some(line)),
            Err(RecvTimeoutError::Disconnected) => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(Error::Check("the game hung".into())),
        }
    }
}

/// Reads `Project FPS: 12 (83.33 mspf)`.
fn frames_in(line: &str) -> Option<u32> {
    line.strip_prefix(BEAT)?.split(' ').next()?.parse().ok()
}

fn judge(line: &str) -> Result<()> {
    if has_fault(line) {
        return Err(Error::Check(format!("the game said: {line}")));
    }
    Ok(())
}
