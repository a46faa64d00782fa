//! What a script costs in a frame: Frame, Render, and the draw list's way to the host.
#![allow(clippy::unwrap_used, reason = "a benchmark of the shipped cartridges")]

use std::path::Path;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use gworld_arcade::{Cartridge, Happening, Headless, Options, Session};

const FRAMES: u32 = 600;

/// A key, and the first and last frames in which it is held.
type Hold = (&'static str, u32, u32);

/// Through the first level, and into the second.
const MEADOW: &[Hold] = &[
    ("RIGHT", 31, 425),
    ("SPACE", 107, 133),
    ("X", 137, 137),
    ("SPACE", 188, 214),
    ("SPACE", 296, 322),
    ("X", 326, 326),
    ("SPACE", 377, 403),
    ("RIGHT", 456, 600),
    ("SPACE", 516, 542),
    ("X", 546, 546),
];
/// A flight that outlasts the frames.
const SKY: &[Hold] = &[
    ("ENTER", 2, 2),
    ("RIGHT", 10, 60),
    ("UP", 100, 130),
    ("RIGHT", 200, 240),
    ("DOWN", 280, 330),
    ("LEFT", 360, 420),
    ("UP", 450, 490),
    ("RIGHT", 520, 570),
];

/// The time and the draws of each frame.
fn play(cartridge: &Cartridge, holds: &[Hold]) -> Vec<(Duration, usize)> {
    let options = Options { seed: Some(16), ..Options::default() };
    let viewport = Happening::Viewport {
        width: 1280.0,
        height: 680.0,
        safe: Default::default(),
        touch: false,
    };
    let (mut session, _) =
        Session::start(cartridge, options, vec![viewport], &mut Headless).unwrap();
    let tick = |number| {
        let turns = holds.iter().filter(|&&(_, from, to)| number == from || number == to + 1);
        let keys = turns.map(|&(key, from, _)| Happening::key(key, number == from)).collect();
        let start = Instant::now();
        let frame = session.tick(1.0 / 60.0, keys, &mut Headless);
        assert_eq!(frame.stop, None);
        (start.elapsed(), frame.draws.len())
    };
    (1..=FRAMES).map(tick).collect()
}

fn cartridges(criterion: &mut Criterion) {
    for (name, folder, holds) in [
        ("Meadow Dash", "../../godot/cartridges/meadow-dash", MEADOW),
        ("Sky Angel", "../../godot/cartridges/sky-angel", SKY),
        ("2,000 sprites", "benches/swarm", &[]),
    ] {
        let cartridge =
            Cartridge::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let mut frames = play(&cartridge, holds);
        frames.sort();
        let draws = frames.iter().map(|frame| frame.1).sum::<usize>() / frames.len();
        println!(
            "{name}: {draws} draws a frame; 99% of frames within {:.2?}",
            frames[frames.len() * 99 / 100].0
        );
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|count| {
                let whole: Duration = play(&cartridge, holds).iter().map(|frame| frame.0).sum();
                whole.mul_f64(count as f64 / f64::from(FRAMES))
            });
        });
    }
}

criterion_group! {
    name = benches;
    // Each sample is a whole game.
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(1));
    targets = cartridges
}
criterion_main!(benches);
