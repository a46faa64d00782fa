//! Finding is tested with stand-in programs, and fetching against a server on loopback.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::thread;

use sha2::{Digest, Sha512};
use zip::write::SimpleFileOptions;

use super::*;

const PROGRAM: &str = "#!/bin/sh\necho 4.6.3.stable.official\n";

/// Answers the two requests of a fetch. `harm` changes the archive after its sum and length are known.
fn serve(name: &str, inner: &str, harm: fn(&mut Vec<u8>)) -> String {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(inner, SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
    zip.write_all(PROGRAM.as_bytes()).unwrap();
    let mut archive = zip.finish().unwrap().into_inner();
    let sums = format!("00  other.zip\n{:x}  {name}\n", Sha512::digest(&archive));
    let length = archive.len();
    harm(&mut archive);
    let answers = [
        ("SHA512-SUMS.txt".to_owned(), sums.len(), sums.into_bytes()),
        (name.to_owned(), length, archive),
    ];

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for (name, length, body) in answers {
            let (mut stream, _) = listener.accept().unwrap();
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map(|line| line.unwrap())
                .take_while(|line| !line.is_empty())
                .collect();
            assert_eq!(head[0], format!("GET /{name} HTTP/1.1"));
            write!(
                stream,
                "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            )
            .unwrap();
            stream.write_all(&body).unwrap();
        }
    });
    url
}

fn served(os: &str, harm: fn(&mut Vec<u8>)) -> Build {
    let mut build = Build::new(Release::of("4.6.3"), os, "x86_64").unwrap();
    build.release.url = serve(&build.archive, &build.inner, harm);
    build
}

#[test]
fn the_export_templates_are_fetched_and_unpacked() {
    let url = serve("Godot_v4.7-stable_export_templates.tpz", "templates/macos.zip", |_| {});
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("export_templates/4.7.stable");
    Release { version: "4.7".into(), url }.fetch_templates(&folder).unwrap();
    assert_eq!(fs::read_to_string(folder.join("macos.zip")).unwrap(), PROGRAM);
}

#[test]
fn each_platform_s_build_is_fetched_and_unpacked() {
    for os in ["linux", "windows", "macos"] {
        let cache = tempfile::tempdir().unwrap();
        let program = served(os, |_| {}).fetch(cache.path()).unwrap();
        assert_eq!(fs::read_to_string(program).unwrap(), PROGRAM);
    }
}

fn failed_fetch(harm: fn(&mut Vec<u8>)) -> String {
    let cache = tempfile::tempdir().unwrap();
    let message = served("linux", harm).fetch(cache.path()).unwrap_err().to_string();
    assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0, "something was left in the cache");
    message
}

#[test]
fn a_download_cut_short_says_to_try_again() {
    let message = failed_fetch(|archive| archive.truncate(50));
    assert!(
        message.contains("was cut short") && message.contains("run the command again"),
        "{message}"
    );
}

#[test]
fn an_altered_download_is_refused() {
    let message = failed_fetch(|archive| archive[40] ^= 1);
    assert!(message.contains("does not match its published SHA-512"), "{message}");
}

#[cfg(unix)]
#[test]
fn godot_is_looked_for_in_order_and_an_old_one_is_explained() {
    let home = tempfile::tempdir().unwrap();
    let install = |path: &str, version: &str| {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // A file written by this process could still be open in another test's child, and refuse to run.
        let script = r#"printf '#!/bin/sh\necho %s\n' "$1" >"$0" && chmod +x "$0""#;
        process::run(Command::new("sh").args(["-c", script]).arg(&path).arg(version)).unwrap();
        path
    };
    let mut places = Places {
        chosen: None,
        path: home.path().join("bin").into(),
        cache: home.path().join("cache"),
    };
    let mut notes = Vec::new();
    let mut find = |places: &Places| {
        places.find(&mut |note| notes.push(note)).map_err(|error| error.to_string())
    };

    let old = install("bin/godot", "3.5.2.stable");
    assert_eq!(find(&places), Ok(None));
    let cached = install("cache/godot-debian/godot", "4.6.3.stable");
    assert_eq!(find(&places), Ok(Some(cached)));
    let on_path = install("bin/godot4", "4.10.stable");
    assert_eq!(find(&places), Ok(Some(on_path)));
    places.chosen = Some(install("mine", "4.7.stable"));
    assert_eq!(find(&places), Ok(places.chosen.clone()));
    places.chosen = Some(old);
    assert!(
        find(&places).unwrap_err().contains("is Godot 3.5, too old for this game. Point it at")
    );
    assert!(
        notes[0].contains("on PATH is Godot 3.5") && notes[0].contains("set GODOT"),
        "{notes:?}"
    );
}
