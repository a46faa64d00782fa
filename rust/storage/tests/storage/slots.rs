use std::fs;
use std::path::PathBuf;

use gworld_storage::save::Save;
use gworld_storage::slots::{Slot, Slots};
use gworld_storage::thumbnail::{HEIGHT, Thumbnail, WIDTH};
use tempfile::TempDir;

use crate::support::{SAVE, catalogue, edit, parse};

struct Disk {
    slots: Slots,
    home: TempDir,
}

impl Disk {
    fn new() -> Self {
        let home = tempfile::Builder::new().prefix("Игрок Иванов").tempdir().unwrap();
        Self { slots: Slots::new(home.path().join("saves"), catalogue(), |_| true), home }
    }

    /// Slot 1 holds the last of these saves.
    fn with_saves_at(times: &[u8]) -> Self {
        let disk = Self::new();
        for &time in times {
            disk.slots.write(slot(1), &save_at(time), Some(&picture(time))).unwrap();
        }
        disk
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join("saves").join(name)
    }

    fn holds(&self, number: i64) -> (&'static str, Option<i64>) {
        let contents = self.slots.read(slot(number));
        (contents.state(), contents.save().map(|save| save.saved_at))
    }

    fn picture(&self) -> Option<Thumbnail> {
        self.slots.thumbnail(slot(1), &self.slots.read(slot(1)))
    }
}

fn slot(number: i64) -> Slot {
    Slot::new(number).unwrap()
}

fn save_at(time: u8) -> Save {
    Save { saved_at: time.into(), ..parse(SAVE).unwrap() }
}

fn picture(shade: u8) -> Thumbnail {
    Thumbnail::from_rgb(vec![shade; (WIDTH * HEIGHT * 3) as usize]).unwrap()
}

#[test]
fn slots_are_numbered_1_to_6() {
    assert_eq!([0, 1, 6, 7].map(|number| Slot::new(number).is_some()), [false, true, true, false]);
}

#[test]
fn a_slot_gives_back_what_was_written() {
    let disk = Disk::with_saves_at(&[10, 20]);
    assert_eq!(disk.slots.read(slot(1)).save(), Some(&save_at(20)));
    assert!(disk.picture() == Some(picture(20)));
    assert_eq!(disk.holds(2), ("empty", None));
}

#[test]
fn a_damaged_slot_loads_from_its_backup_and_stays_as_it_is() {
    let disk = Disk::with_saves_at(&[10, 20]);
    fs::write(disk.file("slot_1.json"), "{").unwrap();
    assert_eq!(disk.holds(1), ("recovered", Some(10)));
    assert!(disk.picture() == Some(picture(10)));
    assert_eq!(fs::read(disk.file("slot_1.json")).unwrap(), b"{");
}

#[test]
fn a_damaged_file_never_replaces_a_good_backup() {
    let disk = Disk::with_saves_at(&[10, 20]);
    fs::write(disk.file("slot_1.json"), "{").unwrap();
    disk.slots.write(slot(1), &save_at(30), None).unwrap();
    fs::remove_file(disk.file("slot_1.json")).unwrap();
    assert_eq!(disk.holds(1), ("recovered", Some(10)));
}

#[test]
fn without_a_backup_a_slot_shows_as_damaged_and_affects_no_other() {
    let disk = Disk::with_saves_at(&[10]);
    disk.slots.write(slot(2), &save_at(5), None).unwrap();
    assert_eq!(disk.slots.newest().map(|newest| newest.0), Some(slot(1)));
    fs::write(disk.file("slot_1.json"), "").unwrap();
    assert_eq!([disk.holds(1), disk.holds(2)], [("damaged", None), ("ok", Some(5))]);
    assert_eq!(disk.slots.newest().map(|newest| newest.0), Some(slot(2)));
}

#[test]
fn a_file_that_does_not_open_whole_outlives_any_number_of_saves() {
    for (from, to, holds, copy) in [
        ("\"version\": 1", "\"version\": 99", ("newer", None), "original"),
        ("\"kind\": \"farm", "\"kind\": \"sauna", ("ok", Some(1_798_185_600)), "original"),
        ("res://", "user://", ("unreadable", None), "original"),
        ("{", "?", ("recovered", Some(10)), "damaged"),
    ] {
        let disk = Disk::with_saves_at(&[10, 20]);
        let (first, second) = (edit(SAVE, from, to), edit(SAVE, from, to) + " ");
        fs::write(disk.file("slot_1.json"), &first).unwrap();
        assert_eq!(disk.holds(1), holds);
        let save_thrice =
            || (30..33).for_each(|at| disk.slots.write(slot(1), &save_at(at), None).unwrap());
        save_thrice();
        fs::write(disk.file("slot_1.json.bak"), &second).unwrap();
        save_thrice();
        let read =
            |end| fs::read_to_string(disk.file(&format!("slot_1.json.{copy}{end}"))).unwrap();
        assert_eq!(["", "-2"].map(read), [first, second]);
        assert_eq!(fs::read_dir(disk.file("")).unwrap().count(), 4);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_called_damaged_or_swapped_for_its_backup() {
    let disk = Disk::with_saves_at(&[10, 20]);
    fs::remove_file(disk.file("slot_1.json")).unwrap();
    fs::create_dir(disk.file("slot_1.json")).unwrap();
    assert_eq!(disk.holds(1), ("unreadable", None));
}

#[test]
fn a_failed_write_names_the_file_and_keeps_the_old_save() {
    let disk = Disk::with_saves_at(&[10]);
    fs::create_dir(disk.file("slot_1.json.bak")).unwrap();
    let error = disk.slots.write(slot(1), &save_at(20), None).unwrap_err();
    assert_eq!(error.code(), "write_failed");
    assert!(error.to_string().contains("slot_1.json.bak"), "{error}");
    assert_eq!(disk.holds(1), ("ok", Some(10)));
    assert_eq!(fs::read_dir(disk.file("")).unwrap().count(), 3, "a temporary file was left");
}

#[test]
fn a_save_that_would_not_load_is_not_written() {
    let disk = Disk::with_saves_at(&[10]);
    let stray = Save { scene: "user://mine.tscn".into(), ..save_at(20) };
    assert_eq!(disk.slots.write(slot(1), &stray, None).unwrap_err().code(), "bad_scene");
    assert_eq!(disk.holds(1), ("ok", Some(10)));
}

#[test]
fn a_dense_screens_larger_picture_is_kept_at_its_size() {
    let disk = Disk::with_saves_at(&[10]);
    let large = Thumbnail::from_rgb(vec![7; (WIDTH * HEIGHT * 4 * 3) as usize]).unwrap();
    disk.slots.write(slot(1), &save_at(20), Some(&large)).unwrap();
    assert_eq!(disk.picture().unwrap().size(), (WIDTH * 2, HEIGHT * 2));
}

#[test]
fn a_broken_or_stale_picture_is_no_picture() {
    let disk = Disk::with_saves_at(&[10]);
    disk.slots.write(slot(1), &save_at(20), None).unwrap();
    assert!(disk.picture().is_none());
    fs::write(disk.file("slot_1.png"), "junk").unwrap();
    assert!(disk.picture().is_none());
    assert_eq!(disk.holds(1), ("ok", Some(20)));
}

#[test]
fn deleting_takes_the_backup_too() {
    let disk = Disk::with_saves_at(&[10, 20]);
    disk.slots.delete(slot(1)).unwrap();
    assert_eq!(fs::read_dir(disk.file("")).unwrap().count(), 0);
}
