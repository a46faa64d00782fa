//! Godot's official builds, checked against their published SHA-512.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha512};

use crate::error::{Error, Result, at};

pub const RELEASE: &str = "https://github.com/godotengine/godot/releases/download/4.6.3-stable";
const NAME: &str = "Godot_v4.6.3-stable";

pub struct Build {
    pub archive: String,
    /// The program's path inside the archive.
    pub inner: String,
}

impl Build {
    pub fn for_this_machine() -> Result<Self> {
        Self::new(OS, ARCH)
    }

    pub fn new(os: &str, arch: &str) -> Result<Self> {
        let linux = |arch| (format!("linux.{arch}"), format!("{NAME}_linux.{arch}"));
        // Only the console wrapper passes on the engine's output.
        let windows = |build| (format!("{build}.exe"), format!("{NAME}_{build}_console.exe"));
        let (platform, inner) = match (os, arch) {
            ("linux", "x86_64") => linux("x86_64"),
            ("linux", "aarch64") => linux("arm64"),
            ("windows", "x86_64") => windows("win64"),
            ("windows", "aarch64") => windows("windows_arm64"),
            ("macos", _) => ("macos.universal".into(), "Godot.app/Contents/MacOS/Godot".into()),
            _ => return Err(Error::NoBuild(format!("{os} on {arch}"))),
        };
        Ok(Self { archive: format!("{NAME}_{platform}.zip"), inner })
    }

    pub fn program(&self, cache: &Path) -> PathBuf {
        cache.join(NAME).join(&self.inner)
    }

    /// The build's folder appears whole or not at all.
    pub fn fetch(&self, release: &str, cache: &Path) -> Result<PathBuf> {
        let release = release.trim_end_matches('/');
        let expected = self.published_sum(&format!("{release}/SHA512-SUMS.txt"))?;
        let mut archive = tempfile::tempfile_in(cache).map_err(at(cache))?;
        download(&format!("{release}/{}", self.archive), &mut archive)?;

        let mut sum = Sha512::new();
        archive.rewind().and_then(|()| io::copy(&mut archive, &mut sum)).map_err(at(cache))?;
        if !format!("{:x}", sum.finalize()).eq_ignore_ascii_case(&expected) {
            return Err(Error::Checksum(self.archive.clone()));
        }
        let unpacked = tempfile::tempdir_in(cache).map_err(at(cache))?;
        zip::ZipArchive::new(archive)?.extract(unpacked.path())?;
        let folder = cache.join(NAME);
        fs::rename(unpacked.path(), &folder).map_err(at(&folder))?;
        Ok(self.program(cache))
    }

    fn published_sum(&self, url: &str) -> Result<String> {
        let fail = |cause| Error::Download { url: url.into(), cause };
        let list = get(url)?.read_to_string().map_err(|error| fail(error.to_string()))?;
        let sum = list.lines().find_map(|line| {
            let (sum, name) = line.split_once(' ')?;
            (name.trim_matches([' ', '*']) == self.archive).then(|| sum.to_owned())
        });
        sum.ok_or_else(|| fail(format!("it does not list {}", self.archive)))
    }
}

fn download(url: &str, file: &mut File) -> Result<()> {
    let body = get(url)?;
    eprintln!("Downloading {url}");
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left");
    let bar = body.content_length().map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let copied = io::copy(&mut bar.wrap_read(body.into_reader()), file);
    bar.finish_and_clear();
    copied.map(drop).map_err(|cause| Error::CutShort { url: url.into(), cause })
}

fn get(url: &str) -> Result<ureq::Body> {
    // An error only says that it is installed already.
    #[allow(
        deprecated,
        reason = "it lacks post-quantum secrecy, which a public download doesn't need"
    )]
    rustls::crypto::ring::default_provider().install_default().ok();
    let patience = Some(Duration::from_secs(60));
    let request = ureq::get(url)
        .config()
        .timeout_connect(patience)
        .timeout_recv_body(Some(Duration::from_secs(3600)));
    let response = request
        .build()
        .call()
        .map_err(|error| Error::Download { url: url.into(), cause: error.to_string() })?;
    Ok(response.into_body())
}
