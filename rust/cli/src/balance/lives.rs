//! The rows about the dwellers' lives and the laws.

use gworld_bots::campaign::Playthrough;
use gworld_vault::Catalogue;
use gworld_vault::data::{LawId, Occasion};

use super::campaign::{reached, share};
use super::{Line, spread};

/// How many points oftener one law of a pair may win than the other.
const MOST_ADVANTAGE: f64 = 20.0;

/// `games` are the steward's on normal. In `contrary`, it takes the other law of each pair on each seed.
pub fn lines(catalogue: &Catalogue, games: &[Playthrough], contrary: &[Playthrough]) -> Vec<Line> {
    let all = || games.iter().map(|game| &game.society);
    let censuses = || all().filter_map(|one| one.census);
    let breaks = catalogue.moments.iter().filter(|(_, moment)| moment.on == Occasion::Break);
    let breaks: Vec<_> = breaks.map(|(id, _)| id).collect();
    let mut lines = vec![
        reached("pasts", catalogue.pasts.keys(), all().flat_map(|one| &one.pasts)),
        reached("wishes", catalogue.wishes.keys(), all().flat_map(|one| &one.wishes)),
        reached("kinds of break", breaks.into_iter(), all().flat_map(|one| &one.breaks)),
        median("its breaks", "a median of 3 to 15", 3..=15, all().map(|one| one.breaks.len())),
        spread("its high points", 0, all().map(|one| one.high_points as f64)),
        median(
            "the entries of its median dweller's life after two hours",
            "a median of 4 or more",
            4..=usize::MAX,
            censuses().map(|(entries, _)| entries),
        ),
        median(
            "its dwellers who have a rival then",
            "a median of 2 or more",
            2..=usize::MAX,
            censuses().map(|(_, rivals)| rivals),
        ),
        share("it has two dwellers of one name", "none", 0..=0, all().map(|one| one.had_namesakes)),
        share("it is deposed", "", 0..=100, all().map(|one| one.is_deposed)),
        share("a neighbour falls", "", 0..=100, all().map(|one| one.fallen_neighbours > 0)),
    ];
    let wins_with = |law: &LawId| {
        let own = games.iter().chain(contrary).filter(|game| game.society.laws.contains(law));
        (own.clone().filter(|game| game.ending.is_some()).count(), own.count())
    };
    for matter in catalogue.charter.matters.keys() {
        let laws = catalogue.charter.laws.iter().filter(|(_, law)| law.matter == *matter);
        let results: Vec<_> = laws.map(|(id, _)| (id, wins_with(id))).collect();
        let rates = || results.iter().map(|(_, (wins, all))| *wins as f64 * 100.0 / *all as f64);
        let is_even = rates().all(|one| rates().all(|other| one - other <= MOST_ADVANTAGE));
        let figures: Vec<_> =
            results.iter().map(|(id, (wins, all))| format!("{id} {wins} of {all}")).collect();
        let what = format!("its wins under each law on `{matter}`");
        lines.push((what, "within 20 points", figures.join(", "), is_even));
    }
    lines
}

fn median(
    what: &str,
    target: &'static str,
    range: std::ops::RangeInclusive<usize>,
    counts: impl Iterator<Item = usize>,
) -> Line {
    let mut counts: Vec<_> = counts.collect();
    counts.sort();
    let (what, _, figure, _) = spread(what, 0, counts.iter().map(|&count| count as f64));
    (what, target, figure, counts.get(counts.len() / 2).is_some_and(|one| range.contains(one)))
}
