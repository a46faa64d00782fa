use crate::support::*;

#[test]
fn a_coward_works_round_to_the_back_before_it_strikes() {
    let mut run = level("..... ..@.C .....", East);
    assert_eq!(blows(&play(&mut run, &[Wait; 5])), []);
    assert_eq!(picture(&run), "..... .C@.. .....");
    assert_eq!(blows(&play(&mut run, &[Wait])), [Side::Back]);
    assert_eq!(health(&run), 18);
}

#[test]
fn a_coward_that_is_turned_on_slips_away_again() {
    let mut run = level("... C@. ...", East);
    assert_eq!(blows(&play(&mut run, &[Go(West)])), []);
    assert_eq!(picture(&run), "C.. .@. ...");
}

#[test]
fn a_coward_strikes_the_flank_when_the_back_is_to_a_wall() {
    let mut run = level("#.C #@. #..", East);
    assert_eq!(blows(&play(&mut run, &[Wait, Wait])), [Side::Flank]);
}

#[test]
fn a_coward_ahead_in_a_passage_waits_gives_way_and_bites_only_when_cornered() {
    let mut run = level("@..C.#", East);
    play(&mut run, &[Wait, Go(East)]);
    assert_eq!(picture(&run), ".@.C.#");
    assert_eq!(blows(&play(&mut run, &[Go(East)])), []);
    assert_eq!(picture(&run), "..@.C#");
    assert_eq!(blows(&play(&mut run, &[Go(East)])), [Side::Front]);
}

#[test]
fn a_coward_ducks_into_a_side_passage_and_strikes_as_the_hero_passes() {
    let mut run = level("##.## @.C.. #####", East);
    play(&mut run, &[Go(East)]);
    assert_eq!(picture(&run), "##C## .@... #####");
    assert_eq!(blows(&play(&mut run, &[Go(East)])), [Side::Flank]);
}

#[test]
fn a_brave_one_comes_straight_and_strikes_from_the_front() {
    let mut run = level("@..B", East);
    assert_eq!(blows(&play(&mut run, &[Wait; 3])), [Side::Front]);
    assert_eq!((picture(&run).as_str(), health(&run)), ("@B..", 19));
}

#[test]
fn a_brave_one_behind_walks_round_to_the_front() {
    let mut run = level("... B@. ...", East);
    assert_eq!(blows(&play(&mut run, &[Wait; 5])), [Side::Front]);
    assert_eq!(picture(&run), "... .@B ...");
}

#[test]
fn a_brave_one_that_cannot_get_past_follows_and_never_strikes_in_the_back() {
    let mut run = level("B..@..", East);
    assert_eq!(blows(&play(&mut run, &[Wait, Wait, Wait, Go(East), Wait])), []);
    assert_eq!(picture(&run), "...B@.");
    assert_eq!(blows(&play(&mut run, &[Go(West)])), [Side::Front]);
}

#[test]
fn brave_ones_take_the_flanks_once_the_front_is_held() {
    let mut run = level("..B .@B ..B", East);
    play(&mut run, &[Wait]);
    assert_eq!(picture(&run), ".B. .@B .B.");
    assert_eq!(blows(&play(&mut run, &[Wait])), [Side::Flank, Side::Front, Side::Flank]);
}

#[test]
fn a_passive_one_stands_still_and_strikes_on_contact_from_any_side() {
    let mut run = level("@.... ..O..", East);
    assert_eq!(blows(&play(&mut run, &[Wait, Go(East)])), []);
    assert_eq!(blows(&play(&mut run, &[Go(East), Go(South)])), [Side::Flank, Side::Front]);
    assert_eq!(blows(&play(&mut run, &[Go(East), Wait])), []);
    assert_eq!((picture(&run).as_str(), health(&run)), ("...@. ..O..", 16));
}

#[test]
fn only_those_who_see_the_hero_act() {
    let mut run = level("@......B.B .######### ..B.C.....", East);
    play(&mut run, &[Wait]);
    assert_eq!(picture(&run), "@.....B..B .######### ..B.C.....");
}

#[test]
fn the_shipped_foes_have_the_numbers_of_the_brief() {
    let rules = shipped();
    let breeds = [Breed::Coward, Breed::Brave, Breed::Passive];
    let numbers = breeds.map(|breed| rules.strength(breed)).map(|one| (*one.health, *one.damage));
    assert_eq!((breeds.map(Breed::sign), numbers), (['C', 'B', 'O'], [(5, 2), (5, 1), (5, 2)]));
}
