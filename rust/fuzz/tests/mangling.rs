//! A quick, seeded sample of what the fuzzer does.

use fastrand::Rng;
use gworld_fuzz::{SHIPPED, mutate};
use rayon::prelude::*;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SAVE: &[u8] = include_bytes!("../../storage/tests/fixtures/save_v1.json");
const CAREER: &[u8] = include_bytes!("../../storage/tests/fixtures/career_v1.json");
const SETTINGS: &[u8] = include_bytes!("../../storage/tests/fixtures/settings_v1.cfg");

fn mangle(sample: &[u8], dice: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..dice.u8(1..3) {
        let at = dice.usize(..bytes.len());
        match mutate(&bytes, dice.u64(..)) {
            Some(changed) if dice.u8(..4) > 0 => bytes = changed,
            _ if dice.bool() => bytes[at] = dice.u8(..),
            _ => drop(bytes.drain(at + 1..bytes.len().min(at + dice.usize(2..40)))),
        }
    }
    bytes
}

/// Both verdicts must be common, or the mangling shows nothing.
fn sample(originals: &[&[u8]], check: fn(&[u8]) -> bool, count: usize) {
    let mut dice = Rng::with_seed(1);
    let tried = originals.iter().cycle().take(count).map(|original| mangle(original, &mut dice));
    let taken = tried.par_bridge().filter(|bytes| check(bytes)).count();
    assert!((count / 100..count * 9 / 10).contains(&taken), "{taken} of {count} were taken");
}

#[test]
fn a_mangled_save_gives_an_error_or_a_playable_vault() {
    sample(&[SAVE], gworld_fuzz::save, 2000);
    sample(&[CAREER], gworld_fuzz::save, 1000);
}

#[test]
fn mangled_settings_give_settings_that_read_back_cleanly() {
    sample(&[SETTINGS], gworld_fuzz::settings, 2000);
}

#[test]
fn mangled_data_is_refused_by_file_name_or_plays() {
    let files: Vec<_> =
        (b'0'..).zip(SHIPPED.iter()).map(|(mark, text)| [&[mark][..], text].concat()).collect();
    sample(&files.iter().map(Vec::as_slice).collect::<Vec<_>>(), gworld_fuzz::data, 1000);
}
