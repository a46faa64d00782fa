//! Running other programs.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Result};

/// A program that prints nothing for this long has hung.
const PATIENCE: Duration = Duration::from_secs(600);

/// A child that is ended when it goes out of scope.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Finished {
    pub status: ExitStatus,
    /// Both output streams, in order.
    pub log: String,
}

pub fn spawn(command: &mut Command) -> Result<Running> {
    command.spawn().map(Running).map_err(cannot_start(command))
}

pub fn status(command: &mut Command) -> Result<ExitStatus> {
    command.status().map_err(cannot_start(command))
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = status(command)?;
    if status.success() { Ok(()) } else { Err(Error::Failed { program: name(command), status }) }
}

/// What a program prints. Its errors go to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().map_err(cannot_start(command))?;
    match output.status {
        status if status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        status => Err(Error::Failed { program: name(command), status }),
    }
}

pub fn succeeds_quietly(command: &mut Command) -> bool {
    command.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
}

/// A program's output, which is shown only if it fails.
pub fn log_of(command: Command) -> Result<String> {
    let program = name(&command);
    let Finished { status, log } = capture(command, false)?;
    if status.success() {
        return Ok(log);
    }
    print!("{log}");
    Err(Error::Failed { program, status })
}

/// Collects a program's output, and with `echo` shows it as it comes.
pub fn capture(mut command: Command, echo: bool) -> Result<Finished> {
    let program = name(&command);
    let fail = |source| Error::Start { program: program.clone(), source };
    let (reader, writer) = io::pipe().map_err(fail)?;
    let mut child = spawn(
        command.stdin(Stdio::null()).stdout(writer.try_clone().map_err(fail)?).stderr(writer),
    )?;
    // The command holds the pipe's other end, which would otherwise never close.
    drop(command);

    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader)
            .split(b'\n')
            .map_while(io::Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    let mut log = String::new();
    loop {
        match lines.recv_timeout(PATIENCE) {
            Ok(line) => {
                let line = format!("{}\n", String::from_utf8_lossy(&line).trim_end());
                if echo {
                    print!("{line}");
                }
                log += &line;
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(Finished { status: child.0.wait().map_err(fail)?, log });
            }
            Err(RecvTimeoutError::Timeout) => {
                return Err(Error::Check(format!("{program} hung after this:\n{log}")));
            }
        }
    }
}

fn name(command: &Command) -> String {
    let program = std::path::Path::new(command.get_program());
    program.file_name().unwrap_or(program.as_os_str()).to_string_lossy().into()
}

fn cannot_start(command: &Command) -> impl FnOnce(io::Error) -> Error {
    let program = name(command);
    move |source| Error::Start { program, source }
}
