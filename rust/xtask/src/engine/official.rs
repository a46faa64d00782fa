//! Godot's official builds, checked against their published SHA-512.

use std::env;
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha512};
use tempfile::TempDir;

use crate::error::{Error, Result, at};

const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
pub const USUAL: &str = "4.6.3";

/// The files of one stable version.
pub struct Release {
    pub version: String,
    pub url: String,
}

impl Release {
    pub fn of(version: &str) -> Self {
        let url = env::var("GODOT_MIRROR").unwrap_or(format!("{RELEASES}/{version}-stable"));
        Self { version: version.into(), url: url.trim_end_matches('/').into() }
    }

    fn name(&self) -> String {
        format!("Godot_v{}-stable", self.version)
    }

    /// Installs the export templates for every platform as `folder`, whole or not at all.
    pub fn fetch_templates(&self, folder: &Path) -> Result<()> {
        let parent = folder.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(at(parent))?;
        let unpacked = self.unpack(&format!("{}_export_templates.tpz", self.name()), parent)?;
        Ok(gworld_disk::rename(&unpacked.path().join("templates"), folder)?)
    }

    fn unpack(&self, name: &str, inside: &Path) -> Result<TempDir> {
        let expected = self.published_sum(name)?;
        let mut archive = tempfile::tempfile_in(inside).map_err(at(inside))?;
        download(&format!("{}/{name}", self.url), &mut archive)?;

        let mut sum = Sha512::new();
        archive.rewind().and_then(|()| io::copy(&mut archive, &mut sum)).map_err(at(inside))?;
        if !format!("{:x}", sum.finalize()).eq_ignore_ascii_case(&expected) {
            return Err(Error::Checksum(name.into()));
        }
        let unpacked = tempfile::tempdir_in(inside).map_err(at(inside))?;
        zip::ZipArchive::new(archive)?.extract(unpacked.path())?;
        Ok(unpacked)
    }

    fn published_sum(&self, archive: &str) -> Result<String> {
        let url = format!("{}/SHA512-SUMS.txt", self.url);
        let fail = |cause| Error::Download { url: url.clone(), cause };
        let list = get(&url)?.read_to_string().map_err(|error| fail(error.to_string()))?;
        let sum = list.lines().find_map(|line| {
            let (sum, name) = line.split_once(' ')?;
            (name.trim_matches([' ', '*']) == archive).then(|| sum.to_owned())
        });
        sum.ok_or_else(|| fail(format!("it does not list {archive}")))
    }
}

/// The editor, for one system.
pub struct Build {
    pub release: Release,
    pub archive: String,
    /// The program's path inside the archive.
    pub inner: String,
}

impl Build {
    pub fn for_this_machine(version: &str) -> Result<Self> {
        Self::new(Release::of(version), OS, ARCH)
    }

    pub fn new(release: Release, os: &str, arch: &str) -> Result<Self> {
        let name = release.name();
        let linux = |arch| (format!("linux.{arch}"), format!("{name}_linux.{arch}"));
        // Only the console wrapper passes on the engine's output.
        let windows = |build| (format!("{build}.exe"), format!("{name}_{build}_console.exe"));
        let (platform, inner) = match (os, arch) {
            ("linux", "x86_64") => linux("x86_64"),
            ("linux", "aarch64") => linux("arm64"),
            ("windows", "x86_64") => windows("win64"),
            ("windows", "aarch64") => windows("windows_arm64"),
            ("macos", _) => ("macos.universal".into(), "Godot.app/Contents/MacOS/Godot".into()),
            _ => return Err(Error::NoBuild(format!("{os} on {arch}"))),
        };
        Ok(Self { release, archive: format!("{name}_{platform}.zip"), inner })
    }

    pub fn program(&self, cache: &Path) -> PathBuf {
        cache.join(self.release.name()).join(&self.inner)
    }

    /// The build's folder appears whole or not at all.
    pub fn fetch(&self, cache: &Path) -> Result<PathBuf> {
        let unpacked = self.release.unpack(&self.archive, cache)?;
        let folder = cache.join(self.release.name());
        gworld_disk::rename(unpacked.path(), &folder)?;
        Ok(self.program(cache))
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
