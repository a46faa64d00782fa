//! Making a level: the maze, and who and what is in it.

use std::iter;

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;

use crate::{
    Direction, Foe, Hazard, Hero, Level, Lying, Map, PlacedHazard, Refusal, Rules, Run, Spot,
    StoryRoom, Tally, maze, seen_from,
};

/// Foes are kept this far from the start, so that the first steps are safe.
const CLEARING: i32 = 5;

#[derive(Debug, Clone)]
pub struct Setup {
    pub depth: i64,
    pub seed: u64,
    pub hero: Hero,
    /// The finds are placed last, so the map, foes and supplies are the same whatever they are.
    pub finds: Tally,
}

impl Setup {
    pub fn for_novice(rules: &Rules, depth: i64, seed: u64) -> Self {
        Self { depth, seed, hero: Hero::novice(rules), finds: Tally::new() }
    }
}

impl Run {
    pub fn begin(rules: &Rules, setup: Setup) -> Result<Self, Refusal> {
        let level = rules.level(setup.depth).ok_or(Refusal::NoLevel)?;
        let mut dice = Dice::new(setup.seed ^ (setup.depth as u64).rotate_right(8));
        let floor = maze::dig(level, &mut dice);
        let farthest = |from| floor.reach(from).pop().unwrap_or(from);
        let tiles: Vec<_> = floor.marked().collect();
        let anywhere = dice.pick(tiles.into_iter()).unwrap_or_default();
        let start = farthest(anywhere);
        let exit = farthest(start);

        let mut free: Vec<_> =
            floor.marked().filter(|spot| ![start, exit].contains(spot)).collect();
        dice.shuffle(&mut free);
        let in_sight = seen_from(&floor, start, *rules.sight as i32);
        free.sort_by_key(|&spot| in_sight.has(spot) || spot.distance(start) < CLEARING);
        let breeds =
            level.foes.iter().flat_map(|(&breed, count)| iter::repeat_n(breed, **count as usize));
        let foes: Vec<_> = (1..)
            .zip(breeds)
            .zip(&free)
            .map(|((id, breed), &at)| Foe::new(id, breed, at, rules))
            .collect();

        free.drain(..foes.len());
        dice.shuffle(&mut free);
        let mut things = lay(&level.things, &mut free);
        let hazards = place_hazards(level, &floor, &mut free);
        // Near the start, a find could be had with no risk by turning back.
        let (reach, mut near) = (floor.reach(start), Map::blank(floor.size()));
        reach.iter().take(reach.len() / 4).for_each(|&spot| near.mark(spot));
        dice.shuffle(&mut free);
        free.sort_by_key(|&spot| (near.has(spot), walls_around(&floor, spot)));
        let story = draw_story(level, rules, !setup.finds.is_empty(), &mut dice)
            .filter(|_| !free.is_empty())
            .map(|id| StoryRoom { id: id.clone(), at: free.remove(0), chosen: None });
        dice.shuffle(&mut free);
        free.sort_by_key(|&spot| (near.has(spot), !is_nook(&floor, spot)));
        things.extend(lay(&setup.finds, &mut free));

        let facing = Direction::ALL.into_iter().find(|&way| floor.has(start.step(way)));
        let mut run = Self::on(floor, start, exit, setup.hero);
        (run.depth, run.facing) = (Int::clamped(setup.depth), facing.unwrap_or(run.facing));
        (run.foes, run.things, run.hazards, run.story) = (foes, things, hazards, story);
        run.look(rules);
        Ok(run)
    }
}

fn lay(counts: &Tally, free: &mut Vec<Spot>) -> Vec<Lying> {
    let things = counts.iter().flat_map(|(&thing, count)| iter::repeat_n(thing, **count as usize));
    // The rarest things come last in the tally, and get the best spots.
    let laid: Vec<_> = things.rev().zip(&*free).map(|(thing, &at)| Lying { thing, at }).collect();
    free.drain(..laid.len());
    laid
}

/// Spikes and canisters go in the open, where there is a way round them. Vents can be anywhere.
fn place_hazards(level: &Level, floor: &Map, free: &mut Vec<Spot>) -> Vec<PlacedHazard> {
    let mut placed = Vec::new();
    for (&hazard, count) in &level.hazards {
        free.sort_by_key(|&spot| hazard != Hazard::Vent && walls_around(floor, spot) > 3);
        let spots = free.drain(..free.len().min(**count as usize));
        placed.extend(spots.map(|at| PlacedHazard { hazard, at }));
    }
    placed
}

fn draw_story<'a>(
    level: &'a Level,
    rules: &Rules,
    has_finds: bool,
    dice: &mut Dice,
) -> Option<&'a String> {
    let fits =
        |id: &&String| rules.stories.get(*id).is_some_and(|one| has_finds || !one.trades_finds());
    dice.pick(level.stories.iter().filter(fits).collect::<Vec<_>>().into_iter())
}

fn walls_around(floor: &Map, spot: Spot) -> usize {
    spot.square().filter(|&next| !floor.has(next)).count()
}

/// A dead end, or the inside of a chamber.
fn is_nook(floor: &Map, spot: Spot) -> bool {
    matches!(spot.neighbours().into_iter().filter(|&next| floor.has(next)).count(), 1 | 4)
}
