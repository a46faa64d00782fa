//! How fast time passes. `docs/programmers/performance.md` has the figures.
#![cfg(test)]

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use gworld_bots::Bot;
use gworld_bots::balance::{found, play_minutes};
use gworld_vault::{Catalogue, Founding, Vault};

fn catalogue() -> Arc<Catalogue> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
    Arc::new(gworld_storage::data::load_folder(&folder).unwrap())
}

/// The steward's vault in the Long Winter, when it has the most floors and every field is felt.
fn full_standard() -> Vault {
    let mut vault = found(&catalogue(), "standard", 1).unwrap();
    play_minutes(&mut vault, &Bot::STEWARD, 165);
    vault
}

fn stress(dwellers: u32) -> Vault {
    let founding =
        Founding { scenario: "stress", seed: 1, dwellers: Some(dwellers), ..Founding::default() };
    let mut vault = Vault::found(catalogue(), &founding).unwrap();
    // Long enough for friendships, illnesses and children.
    play_minutes(&mut vault, &Bot::Idle, 12);
    vault
}

/// One element is one second of game time, so elements a second is the multiple of real time.
fn a_day(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a_day");
    for (name, vault) in
        [("standard", full_standard()), ("stress_200", stress(200)), ("stress_2000", stress(2000))]
    {
        let time = &vault.rules().time;
        eprintln!(
            "{name}: {} dwellers, {} rooms",
            vault.dwellers().len(),
            vault.rooms().all().len()
        );
        group.throughput(Throughput::Elements((time.day() / time.second()) as u64));
        group.bench_function(name, |bencher| {
            let run = |vault: &mut Vault| black_box(vault.advance(time.day() as u32));
            bencher.iter_batched_ref(|| vault.clone(), run, BatchSize::PerIteration);
        });
    }
}

/// A machine's speed drifts between two benchmarks, so the ratio is taken from runs made in turn.
fn scaling(_: &mut Criterion) {
    let seconds = |vault: &Vault, days: u32| {
        let mut vault = vault.clone();
        let started = Instant::now();
        black_box(vault.advance(days * vault.rules().time.day() as u32));
        started.elapsed().as_secs_f64()
    };
    let (small, large) = (stress(200), stress(2000));
    let mut ratios: Vec<_> = (0..51).map(|_| seconds(&large, 2) / seconds(&small, 2)).collect();
    ratios.sort_by(f64::total_cmp);
    let [low, median, high] = [12, 25, 38].map(|at| ratios[at]);
    println!(
        "2,000 dwellers cost {median:.1} times what 200 do (quartiles {low:.1} and {high:.1})"
    );
}

criterion_group!(benches, a_day, scaling);
criterion_main!(benches);
