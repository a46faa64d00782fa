//! `cargo xtask test --windows`: every crate is built for Windows, and its tests run under Wine.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::steps::{Passed, timed};
use super::{rust, tools};
use crate::error::{Error, Result};
use crate::process::{self, Finished};
use crate::{files, project};

const TARGET: &str = "x86_64-pc-windows-gnu";
const COMPILER: &str = "x86_64-w64-mingw32-gcc";

/// Rust's standard library asks `bcryptprimitives.dll` for random numbers, and Wine 8 has none.
const RANDOM_NUMBERS: &str = "
unsigned char SystemFunction036(void *buffer, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, length);
}
";

pub fn test(filter: Option<&str>) -> Result<Passed> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err(Error::Check("`--windows` needs Linux on x86-64".into()));
    }
    if ["wine", COMPILER].iter().any(|program| which::which(program).is_err()) {
        let packages = ["wine", "wine64", "gcc-mingw-w64-x86-64"];
        tools::install("Wine with MinGW", &packages, "wine mingw-w64-gcc")?;
    }
    standard_library()?;
    let prefix = timed("Set up Wine", prefix)?;
    let cargo = |verb| {
        let mut command = project::cargo();
        command.args([verb, "--workspace", "--profile", "wine", "--target", TARGET]);
        command
    };
    timed("Build the extension and the tests for Windows", || {
        process::run(cargo("build").args(["--lib", "--bins", "--tests"]))
    })?;
    let mut tests = cargo("test");
    tests.args(["--tests", "--no-fail-fast", "--color", "never", "--", "--quiet"]).args(filter);
    in_wine(&mut tests, &prefix).env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    timed("Rust tests, under Wine", || match process::capture(tests, true)? {
        Finished { status, log } if status.success() => Ok(rust::read(&log)),
        Finished { status, .. } => Err(Error::Failed { program: "cargo".into(), status }),
    })
}

fn standard_library() -> Result<()> {
    let sysroot = process::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    if Path::new(sysroot.trim()).join("lib/rustlib").join(TARGET).exists() {
        return Ok(());
    }
    tools::rustup("Rust's standard library for Windows", &["target", "add", TARGET])
}

/// Wine's drive and registry, apart from the user's own.
fn prefix() -> Result<PathBuf> {
    let prefix = project::cache()?.join("wine");
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        files::make_parent(&prefix)?;
        process::run(in_wine(&mut Command::new("wine"), &prefix).args(["wineboot", "--init"]))?;
    }
    if !library.exists() {
        let source = prefix.join("bcryptprimitives.c");
        files::write(&source, RANDOM_NUMBERS)?;
        process::run(Command::new(COMPILER).args(["-shared", "-o"]).args([library, source]))?;
    }
    Ok(prefix)
}

fn in_wine<'a>(command: &'a mut Command, prefix: &Path) -> &'a mut Command {
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all");
    // Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menu.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    // Wine can name a file only in the locale's letters.
    command.env("LC_ALL", "C.UTF-8")
}
