//! A turn on the largest map.
#![allow(clippy::unwrap_used, reason = "a benchmark of the shipped data")]

use std::time::{Duration, Instant};

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use gworld_basics::whole::Int;
use gworld_ruins::{Action, Hero, Rules, Run, Setup, bot};

/// Every turn of some games on the last level, by a hero who lives to see all of it.
fn turns(rules: &Rules) -> Vec<(Run, Action)> {
    let hero = Hero { armour: Int::clamped(1000), ..Hero::novice(rules) };
    let mut turns = Vec::new();
    for seed in 1..=10 {
        let setup = Setup::for_novice(rules, rules.levels.len() as i64, seed);
        let mut run = Run::begin(rules, Setup { hero: hero.clone(), ..setup }).unwrap();
        while run.outcome().is_none() {
            let action = bot::choose(&run, rules, bot::RECKLESS);
            turns.push((run.clone(), action));
            run.act(action, rules).unwrap();
        }
    }
    turns
}

fn ruins(criterion: &mut Criterion) {
    let rules: Rules =
        serde_json::from_str(include_str!("../../../godot/data/ruins.json")).unwrap();
    let turns = turns(&rules);
    let least_of_five = |(run, action): &(Run, Action)| {
        let time = |mut run: Run| {
            let start = Instant::now();
            run.act(*action, &rules).unwrap();
            start.elapsed()
        };
        vec![run.clone(); 5].into_iter().map(time).min().unwrap_or(Duration::ZERO)
    };
    let slowest =
        turns.iter().map(|turn| (least_of_five(turn), turn)).max_by_key(|timed| timed.0).unwrap().1;
    println!("{} turns", turns.len());

    for (name, turns) in
        [("a turn", &turns[..]), ("the slowest turn", std::slice::from_ref(slowest))]
    {
        let mut each = turns.iter().cycle();
        criterion.bench_function(name, |bencher| {
            let act = |(run, action): &mut (Run, Action)| run.act(*action, &rules);
            bencher.iter_batched_ref(|| each.next().unwrap().clone(), act, BatchSize::SmallInput);
        });
    }
    let mut each = turns.iter().cycle();
    criterion.bench_function("the bot's choice", |bencher| {
        bencher.iter(|| bot::choose(&each.next().unwrap().0, &rules, bot::RECKLESS));
    });
}

criterion_group!(benches, ruins);
criterion_main!(benches);
