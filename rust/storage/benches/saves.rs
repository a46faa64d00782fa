//! What saving, loading and listing cost. `docs/programmers/performance.md` has the figures.
#![cfg(test)]

use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use gworld_storage::save::{Save, VAULT_SCENE};
use gworld_storage::slots::{Slot, Slots};
use gworld_vault::{Catalogue, Founding, Vault};

const ROUNDS: usize = 41;
const MOST_FOR_TEN_TIMES: f64 = 12.0;
/// Listing a slot must cost less than this share of loading it.
const MOST_FOR_LISTING: f64 = 1.0 / 3.0;

fn save_of(catalogue: &Arc<Catalogue>, dwellers: u32) -> Save {
    let founding =
        Founding { scenario: "stress", seed: 1, dwellers: Some(dwellers), ..Founding::default() };
    let mut vault = Vault::found(catalogue.clone(), &founding).unwrap();
    // Long enough for friendships, illnesses and children.
    vault.advance(3 * vault.rules().time.day() as u32);
    let (scene, nodes) = (VAULT_SCENE.into(), Default::default());
    Save { saved_at: 1, playtime: 1.0, scene, vault: Some(vault), nodes, ..Save::default() }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() -> ExitCode {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    let catalogue = Arc::new(gworld_storage::data::load_folder(&data).unwrap());
    let (home, first) = (tempfile::tempdir().unwrap(), Slot::new(1).unwrap());
    let shelves = [200, 2000].map(|dwellers| {
        let slots = Slots::new(home.path().join(dwellers.to_string()), catalogue.clone(), |_| true);
        let save = save_of(&catalogue, dwellers);
        Slot::all().for_each(|slot| slots.write(slot, &save, None).unwrap());
        (slots, save)
    });
    // A machine's speed drifts, so each ratio is of runs made in turn.
    let round = |(slots, save): &(Slots, Save)| {
        [
            milliseconds(|| slots.write(first, save, None).unwrap()),
            milliseconds(|| slots.read(first).save().is_some().then_some(()).unwrap()),
            milliseconds(|| Slot::all().map(|slot| slots.peek(slot)).collect::<Vec<_>>()),
        ]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(|_| shelves.each_ref().map(round)).collect();

    let mut is_met = true;
    println!("| Median of {ROUNDS} | 200 dwellers | 2,000 | Ratio |\n| --- | --- | --- | --- |");
    for (at, name) in ["saving", "loading", "listing six slots"].into_iter().enumerate() {
        let [small, large] = [0, 1].map(|size| median(rounds.iter().map(|round| round[size][at])));
        let ratio = median(rounds.iter().map(|[small, large]| large[at] / small[at]));
        println!("| {name} | {small:.1} ms | {large:.1} ms | {ratio:.1} |");
        is_met &= ratio <= MOST_FOR_TEN_TIMES;
    }
    let listing = median(rounds.iter().map(|[_, large]| large[2] / 6.0 / large[1]));
    println!("Listing a slot costs {:.0}% of loading it.", listing * 100.0);
    if is_met && listing <= MOST_FOR_LISTING {
        return ExitCode::SUCCESS;
    }
    eprintln!("The limits are a ratio of {MOST_FOR_TEN_TIMES}, and a third for listing.");
    ExitCode::FAILURE
}
