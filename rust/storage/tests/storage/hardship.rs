//! Saving by a process that is killed, runs out of space, may not write, or is not alone.

use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use gworld_storage::autosaves::Autosaves;
use gworld_storage::order;
use gworld_storage::save::Save;
use gworld_storage::slots::{Slot, Slots};
use gworld_storage::thumbnail::{HEIGHT, Thumbnail, WIDTH};
use gworld_vault::VaultId;

use crate::support::{SAVE, catalogue, parse};

const WRITER: &str = "hardship::the_writer_of_the_other_tests";

fn slots(home: &Path) -> Slots {
    Slots::new(home.join("saves"), catalogue(), |_| true)
}

fn autosaves(home: &Path) -> Autosaves {
    Autosaves::new(home.join("autosaves"), catalogue(), |_| true)
}

fn slot(number: i64) -> Slot {
    Slot::new(number).unwrap()
}

/// States differ from the first line of the file to the last.
fn state(number: i64) -> Save {
    let mut save = Save { saved_at: number, ..parse(SAVE).unwrap() };
    save.vault.as_mut().unwrap().advance((number % 500) as u32);
    let data = save.nodes[0].clone();
    save.nodes.insert(format!("/root/State{number}"), data);
    save
}

fn holds(home: &Path) -> i64 {
    let contents = slots(home).read(slot(1));
    assert_eq!(contents.state(), "ok", "{:?}", contents.fault());
    let number = contents.save().unwrap().saved_at;
    assert_eq!(contents.save(), Some(&state(number)));
    number
}

fn leftovers(home: &Path) -> usize {
    let names = fs::read_dir(home.join("saves")).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| !name.to_string_lossy().starts_with("slot_")).count()
}

/// Writes one state after another to slot 1, and reports each, until a write fails.
#[test]
#[ignore = "the other tests run it in a process of its own"]
fn the_writer_of_the_other_tests() {
    let Some(home) = env::var_os("WRITER_HOME") else { return };
    let picture = Thumbnail::from_rgb(vec![0; (WIDTH * HEIGHT * 3) as usize]);
    for number in holds(home.as_ref()) + 1.. {
        let picture = picture.as_ref().filter(|_| number % 8 == 0);
        match slots(home.as_ref()).write(slot(1), &state(number), picture) {
            Ok(()) => println!("report {number}"),
            Err(error) => return println!("report {}", error.code()),
        }
    }
}

struct Writer(Child, Lines<BufReader<ChildStdout>>);

impl Writer {
    /// `wrapper` is a command that runs the one after it.
    fn start(home: &Path, wrapper: &[&str]) -> Self {
        let program = env::current_exe().unwrap();
        let own = [program.to_str().unwrap(), WRITER, "--exact", "--ignored", "--nocapture"];
        let words = [wrapper, &own].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).env("WRITER_HOME", home).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn report(&mut self) -> Option<String> {
        self.1.find_map(|line| Some(line.ok()?.split_once("report ")?.1.into()))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn home_with_a_save() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    slots(home.path()).write(slot(1), &state(1), None).unwrap();
    home
}

/// `GWORLD_KILLS` asks for more.
#[test]
fn a_killed_writer_leaves_the_old_state_or_the_new() {
    let kills = env::var("GWORLD_KILLS").map_or(40, |count| count.parse().unwrap());
    let (home, mut dice) = (home_with_a_save(), fastrand::Rng::with_seed(1));
    let (mut unfinished, mut unreported) = (0, 0);
    for _ in 0..kills {
        let mut writer = Writer::start(home.path(), &[]);
        writer.report().unwrap();
        let began = Instant::now();
        let mut old = writer.report().unwrap();
        // Anywhere in the next few writes, however fast this disk is.
        thread::sleep(began.elapsed().mul_f64(3.0 * dice.f64()).min(Duration::from_secs(1)));
        writer.0.kill().unwrap();
        while let Some(later) = writer.report() {
            old = later;
        }
        drop(writer);

        let (old, found) = (old.parse::<i64>().unwrap(), holds(home.path()));
        assert!(found == old || found == old + 1, "{found} after {old}");
        assert!(leftovers(home.path()) <= 1, "unfinished files pile up");
        unfinished += leftovers(home.path());
        unreported += found - old;
    }
    println!("{kills} kills: {unfinished} left a file half made, {unreported} the new state");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_named_and_the_old_save_stays() {
    let home = home_with_a_save();
    let no_room = ["sh", "-c", "trap '' XFSZ; ulimit -f 2; exec \"$@\"", "sh"];
    assert_eq!(Writer::start(home.path(), &no_room).report().unwrap(), "disk_full");
    assert_eq!((holds(home.path()), leftovers(home.path())), (1, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_is_named_and_can_still_be_loaded_from() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let home = home_with_a_save();
    let allow =
        |mode| fs::set_permissions(home.path().join("saves"), PermissionsExt::from_mode(mode));
    allow(0o555).unwrap();
    // Permissions bind root only once it has given up the right to pass over them.
    let is_root = home.path().metadata().unwrap().uid() == 0;
    let wrapper: &[_] = if is_root {
        &["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    } else {
        &[]
    };
    assert_eq!(Writer::start(home.path(), wrapper).report().unwrap(), "read_only");
    assert_eq!(holds(home.path()), 1);
    allow(0o755).unwrap();
}

#[test]
fn of_two_saves_made_at_once_one_is_the_slot_and_the_other_its_backup() {
    let home = home_with_a_save();
    for first in (2..40).step_by(2) {
        thread::scope(|scope| {
            for number in [first, first + 1] {
                let (slots, save) = (slots(home.path()), state(number));
                scope.spawn(move || slots.write(slot(1), &save, None).unwrap());
            }
        });
        let backup = parse(fs::read(home.path().join("saves/slot_1.json.bak")).unwrap()).unwrap();
        let mut kept = [holds(home.path()), backup.saved_at];
        kept.sort();
        assert_eq!(kept, [first, first + 1]);
    }
}

#[test]
fn one_copy_at_a_time_may_autosave_a_vault() {
    let home = tempfile::tempdir().unwrap();
    let claim = |id| autosaves(home.path()).claim(VaultId(id));
    let held = claim(1).unwrap();
    assert!(claim(1).is_none() && claim(2).is_some());
    drop(held);
    // Another test's child shares the lock for the moment in which it starts.
    assert!((0..500).any(|_| {
        thread::sleep(Duration::from_millis(10));
        claim(1).is_some()
    }));
}

#[test]
fn the_save_made_last_is_the_newest_however_the_clock_is_set() {
    let home = tempfile::tempdir().unwrap();
    let (slots, autosaves) = (slots(home.path()), autosaves(home.path()));
    for (turn, now) in (0..).zip([5000, 100, 200, 50, 60, 9000, 40]) {
        let sorts_at = order::sorts_at(now, &slots, &autosaves);
        assert_eq!(sorts_at.is_some(), now < 5000);
        let save = Save { sorts_at, ..state(now) };
        if turn % 3 == 2 {
            let written = autosaves.write(save.vault.as_ref().unwrap(), &save).unwrap();
            let (newest, age) = autosaves.newest().unwrap();
            assert!(newest == written && age > slots.newest().unwrap().1, "at {now}");
        } else {
            slots.write(slot(turn % 6 + 1), &save, None).unwrap();
            let (newest, age) = slots.newest().unwrap();
            assert_eq!(
                (newest, slots.peek(newest).save().unwrap().saved_at),
                (slot(turn % 6 + 1), now)
            );
            assert!(autosaves.newest().is_none_or(|(_, other)| other < age), "at {now}");
        }
    }
}
