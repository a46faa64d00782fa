//! The assignment problem, where places come in classes of like ones.
//!
//! This is the Hungarian method with a class for each column. People are placed one by one, along the
//! cheapest chain of moves that ends in a class with room. Its cost grows with the people almost
//! linearly; `pathfinding`'s, against which it is tested, took minutes for 2,000.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Members of one class, by what they would lose in moving to another. Those who left are skipped.
type Movers = BinaryHeap<Reverse<(i64, usize)>>;

struct Matching<W> {
    weight: W,
    /// The last class is no place at all: it weighs nothing, and is never full.
    free: Vec<usize>,
    prices: Vec<i64>,
    movers: Vec<Vec<Movers>>,
    classes: Vec<usize>,
}

/// Each person's class, if any, for the greatest total of `weight(person, class)`.
pub fn best(
    people: usize,
    capacities: &[usize],
    weight: impl Fn(usize, usize) -> i64,
) -> Vec<Option<usize>> {
    let none = capacities.len();
    let mut matching = Matching {
        weight: |person, class| if class == none { 0 } else { weight(person, class) },
        free: capacities.iter().copied().chain([usize::MAX]).collect(),
        prices: vec![0; none + 1],
        movers: vec![vec![Movers::new(); none + 1]; none + 1],
        classes: vec![none; people],
    };
    for person in 0..people {
        matching.add(person);
    }
    matching.classes.into_iter().map(|class| (class != none).then_some(class)).collect()
}

impl<W: Fn(usize, usize) -> i64> Matching<W> {
    fn add(&mut self, newcomer: usize) {
        let count = self.free.len();
        let mut costs: Vec<_> =
            (0..count).map(|class| self.prices[class] - (self.weight)(newcomer, class)).collect();
        // Who would move into each class, and from which.
        let mut steps = vec![(newcomer, None); count];
        let (mut open, mut full): (Vec<_>, _) = ((0..count).collect(), Vec::new());
        let mut end = count - 1;
        while let Some(at) =
            (0..open.len()).min_by_key(|&at| (costs[open[at]], self.free[open[at]] == 0))
        {
            end = open.remove(at);
            if self.free[end] > 0 {
                break;
            }
            full.push(end);
            for &other in &open {
                if let Some((loss, mover)) = self.cheapest_mover(end, other) {
                    let cost = costs[end] + loss - self.prices[end] + self.prices[other];
                    if cost < costs[other] {
                        (costs[other], steps[other]) = (cost, (mover, Some(end)));
                    }
                }
            }
        }
        for class in full {
            self.prices[class] += costs[end] - costs[class];
        }
        self.free[end] -= 1;
        let mut next = Some(end);
        while let Some(class) = next {
            self.place(steps[class].0, class);
            next = steps[class].1;
        }
    }

    fn cheapest_mover(&mut self, from: usize, to: usize) -> Option<(i64, usize)> {
        let movers = &mut self.movers[from][to];
        while movers.peek().is_some_and(|Reverse((_, person))| self.classes[*person] != from) {
            movers.pop();
        }
        movers.peek().map(|mover| mover.0)
    }

    fn place(&mut self, person: usize, class: usize) {
        self.classes[person] = class;
        let here = (self.weight)(person, class);
        for (other, movers) in self.movers[class].iter_mut().enumerate() {
            movers.push(Reverse((here - (self.weight)(person, other), person)));
        }
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::{Matrix, kuhn_munkres};

    use super::*;
    use gworld_basics::dice::Dice;

    #[test]
    fn it_finds_the_same_optimum_as_the_plain_hungarian_method() {
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let (people, spread) = (1 + dice.below(14), [3, 1000][dice.below(2)]);
            let capacities: Vec<_> = (0..=dice.below(7)).map(|_| dice.below(4)).collect();
            let weights = Matrix::from_fn(people, capacities.len(), |_| dice.between(0, spread));
            let classes = best(people, &capacities, |person, class| weights[(person, class)]);

            let places: Vec<_> = capacities
                .iter()
                .enumerate()
                .flat_map(|(class, &count)| vec![class; count])
                .collect();
            let weight =
                |(person, place)| places.get(place).map_or(0, |&class| weights[(person, class)]);
            let placed = classes
                .iter()
                .enumerate()
                .filter_map(|(person, class)| Some(weights[(person, (*class)?)]));
            assert_eq!(
                placed.sum::<i64>(),
                kuhn_munkres(&Matrix::from_fn(people, places.len() + people, weight)).0
            );
            for (class, &capacity) in capacities.iter().enumerate() {
                assert!(
                    classes.iter().filter(|&&placed| placed == Some(class)).count() <= capacity
                );
            }
        }
    }
}
