//! The shipped data, played. `cargo xtask balance` plays all of the seeds that these sample.
//! Tests start in the order of their names, so the longest are named to come first.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use gworld_bots::balance::{found, in_minutes, life_support_cells, minutes, play_minutes, sweep};
use gworld_bots::{Bot, campaign, play, ruins};
use gworld_vault::data::{Decision, Fact, Measure, Occasion, TraitId};
use gworld_vault::{
    Activity, Amount, Catalogue, Command, Event, Founding, MAX_WIDTH, Table, Vault,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn data_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data")
}

fn catalogue() -> Arc<Catalogue> {
    static SHIPPED: LazyLock<Arc<Catalogue>> =
        LazyLock::new(|| Arc::new(gworld_storage::data::load_folder(&data_folder()).unwrap()));
    SHIPPED.clone()
}

/// The steward's vault in the first minute that it has 40 dwellers.
fn grown_to_40(seed: u64, most_minutes: usize) -> Vault {
    let mut vault = found(&catalogue(), "standard", seed).unwrap();
    let has_grown = |_| {
        play_minutes(&mut vault, &Bot::STEWARD, 1);
        vault.dwellers().len() >= 40
    };
    assert!((0..most_minutes).any(has_grown), "seed {seed}");
    vault
}

/// These are samples, not limits. Saving up for one of the Spire's loads takes up to four minutes.
#[test]
fn in_the_first_90_minutes_of_seeds_1_to_4_the_steward_thrives_and_the_idle_player_loses_slowly() {
    let vault = found(&catalogue(), "standard", 1).unwrap();
    for (seed, trial) in (1..).zip(sweep(&catalogue(), 4).unwrap()) {
        assert!(trial.population >= 25 && trial.recovers == [true; 2], "{trial:?}");
        assert!(in_minutes(&vault, trial.run.longest_lull) < 5.0, "{trial:?}");
        assert!((0.02..0.15).contains(&trial.run.travel_share()), "{trial:?}");
        // A vault that reaches 40 a little later is measured then.
        let cells =
            trial.life_support.unwrap_or_else(|| life_support_cells(&grown_to_40(seed, 120)));
        assert!((20..=28).contains(&cells), "{cells} cells with seed {seed}");
        assert!(trial.idle_first_death.unwrap() > 10.0 && trial.idle_lost.is_some(), "{trial:?}");
    }
}

/// These are averages. While it grows, a reshuffle of jobs can take ten minutes past 15%.
#[test]
fn a_big_deep_vault_travels_under_15_percent_as_it_grows_past_200_and_afterwards() {
    let mut vault = found(&catalogue(), "deep", 1).unwrap();
    assert!(play_minutes(&mut vault, &Bot::STEWARD, 180).travel_share() < 0.15);
    assert!(play_minutes(&mut vault, &Bot::STEWARD, 20).travel_share() < 0.15);
    assert!(vault.dwellers().len() > 200, "{}", vault.dwellers().len());
}

#[test]
fn the_stress_vault_sustains_any_number_with_nobody_at_the_controls() {
    for dwellers in [1, 2, 7, 39, 40, 41, 130] {
        let founding = Founding {
            scenario: "stress",
            seed: 1,
            dwellers: Some(dwellers),
            ..Founding::default()
        };
        let mut vault = Vault::found(catalogue(), &founding).unwrap();
        assert_eq!(vault.dwellers().len(), dwellers as usize);
        let run = play_minutes(&mut vault, &Bot::Idle, 60);
        assert!(
            vault.history().ran_out().is_empty() && vault.dwellers().len() >= dwellers as usize,
            "{dwellers}"
        );
        assert!(run.travel_share() < 0.15, "{dwellers}: {run:?}");
    }
}

#[test]
fn power_water_and_food_are_made_in_every_hour_of_the_night() {
    // The shifts are what is tried. A lone worker who falls ill or oversleeps rightly leaves a gap.
    let healthy = gworld_storage::data::load(|table| {
        if matches!(table, Table::Moments | Table::Wishes) {
            return Ok(b"{}".into());
        }
        let path = data_folder().join(gworld_storage::data::file_name(table));
        let mut json: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        if let Some(chance) = json.pointer_mut("/health/illness_chance") {
            *chance = 0.into();
        }
        Ok(json.to_string().into_bytes())
    });
    let mut vault = found(&Arc::new(healthy.unwrap()), "standard", 1).unwrap();
    play_minutes(&mut vault, &Bot::STEWARD, 40);
    let (hour, day) = (vault.rules().time.hour(), minutes(&vault, 4));
    let mut made = vec![Amount::ZERO; vault.stores().accounts().len()];
    play(&mut vault, &Bot::Idle, day, |vault| {
        for (at, account) in vault.stores().accounts().iter().enumerate() {
            if vault.tick() % hour == 0 && vault.world().is_vital(at.into()) {
                assert!(
                    std::mem::replace(&mut made[at], account.made) < account.made,
                    "{:?}",
                    vault.date()
                );
            }
        }
    });
}

#[test]
fn staffing_twice_changes_nothing_the_second_time() {
    let mut vault = found(&catalogue(), "standard", 2).unwrap();
    for _ in 0..90 {
        play_minutes(&mut vault, &Bot::STEWARD, 1);
        let mut copy = vault.clone();
        copy.apply(Command::Staff).unwrap();
        assert_eq!(
            copy.apply(Command::Staff),
            Ok(vec![Event::Staffed { moved: 0 }]),
            "{:?}",
            vault.date()
        );
    }
}

#[test]
fn staffing_leaves_sleepers_who_keep_their_jobs_in_their_beds() {
    let mut vault = found(&catalogue(), "standard", 2).unwrap();
    let mut undisturbed = 0;
    for _ in 0..60 {
        play(&mut vault, &Bot::STEWARD, 700, |_| {});
        let mut staffed = vault.clone();
        // Somebody has to be moved.
        staffed.apply(Command::Assign { dweller: vault.dwellers()[0].id, room: None }).unwrap();
        let before = staffed.clone();
        staffed.apply(Command::Staff).unwrap();
        for (was, is) in before.dwellers().iter().zip(staffed.dwellers()) {
            if was.activity == Activity::Sleep && was.job == is.job && was.home.is_some() {
                assert_eq!(was.home, is.home, "{:?}", vault.date());
                undisturbed += 1;
            }
        }
    }
    assert!(undisturbed > 100, "{undisturbed}");
}

#[test]
fn one_full_width_room_of_each_other_kind_does_not_fit_beside_life_support_for_40() {
    let vault = grown_to_40(1, 90);
    let resources = vault.world().resources();
    let vital: Vec<_> =
        resources.filter(|&(at, _)| vault.world().is_vital(at)).map(|(_, id)| id).collect();
    let others = vault.catalogue().kinds.values().filter(|kind| {
        kind.hosts(Activity::Sleep).is_none() && vital.iter().all(|id| kind.rate(id) <= 0)
    });
    let layout = vault.world().scenario().layout;
    let free_cells = i64::from((layout.columns - 1) * layout.floors) - life_support_cells(&vault);
    let wanted = others.count() as i64 * i64::from(MAX_WIDTH);
    assert!(wanted > free_cells, "{wanted} cells fit in {free_cells}");
}

/// Each cell of a kind that makes materials, on its best ground, with the best crew that there can be.
#[test]
fn no_room_earns_its_wear_before_it_is_undone() {
    let vault = found(&catalogue(), "standard", 1).unwrap();
    let rules = &vault.rules().building;
    for (id, kind) in
        vault.catalogue().kinds.iter().filter(|(_, kind)| kind.rate(&rules.currency) > 0)
    {
        let price = Amount::of(*kind.cost);
        let bonuses =
            kind.sites.values().chain(kind.neighbours.values()).chain(kind.widths.iter().max());
        let efficiency = 100 + bonuses.map(|bonus| (**bonus).max(0)).sum::<i64>();
        let an_hours_output =
            Amount::of(kind.rate(&rules.currency)).percent(efficiency).percent(180) / 24;
        assert!(
            an_hours_output < price.percent(*rules.undo_wear),
            "{id}: {an_hours_output} for {price}"
        );
    }
}

/// A sample of two games. The target is for the median length, and one game may be shorter. A steward is meant to
/// lose up to a quarter of its games, so a change of balance may call for another seed.
#[test]
fn a_steward_wins_in_time_by_its_policy_and_the_random_player_does_not() {
    let catalogue = catalogue();
    let mut median = 0.0;
    for (bot, seed, ending) in [("ally:foundry", 1, "iron"), ("loner", 2, "citadel")] {
        let game = campaign::game(&catalogue, &bot.parse().unwrap(), seed).unwrap();
        assert_eq!(game.ending.as_ref().map(|id| id.as_str()), Some(ending), "{game:?}");
        median += game.minutes / 2.0;
        assert!(game.minutes < 300.0, "{game:?}");
        assert!(game.last_discovery > game.minutes - 60.0, "{game:?}");
        let repeats_soon = game.soonest_repeat().is_some_and(|minutes| minutes < 30.0);
        assert!(game.events.len() >= 20 && !repeats_soon, "{game:?}");
        let (society, matters) = (&game.society, catalogue.charter.matters.len());
        assert!(society.census.is_some_and(|(life, rivals)| life >= 4 && rivals >= 2), "{game:?}");
        assert!(society.laws.len() == matters && !society.had_namesakes, "{game:?}");
    }
    assert!((170.0..240.0).contains(&median), "{median}");
    let games = campaign::sweep(&catalogue, &Bot::Random, "normal", 2).unwrap();
    assert!(games.iter().all(|game| game.is_lost), "{games:?}");
}

/// The random player is given every discovery and deep stores, so that few of its orders are refused.
#[test]
fn a_campaign_that_is_saved_and_loaded_at_any_moment_goes_on_alike() {
    let (mut fights, mut questions) = (0, 0);
    for seed in 1..=3 {
        let mut grown = found(&catalogue(), "standard", seed).unwrap();
        play_minutes(&mut grown, &Bot::STEWARD, 40);
        let mut save = serde_json::to_value(grown.snapshot()).unwrap();
        let known: Vec<_> = grown.catalogue().discoveries.keys().collect();
        save["campaign"]["research"] = serde_json::json!({"known": known});
        save["stocks"]["materials"] = 20_000.into();
        let load = |save| {
            Vault::restore(grown.catalogue().clone(), &serde_json::from_value(save).unwrap())
                .unwrap()
        };
        let mut vault = load(save);
        for _ in 0..500 {
            let mut loaded = load(serde_json::to_value(vault.snapshot()).unwrap());
            fights += usize::from(loaded.incidents().current().is_some());
            questions += usize::from(loaded.story().open().is_some());
            for one in [&mut vault, &mut loaded] {
                play(one, &Bot::Idle, 33, |_| {});
            }
            assert_eq!(loaded, vault);
            play(&mut vault, &Bot::Random, 50, |_| {});
        }
    }
    assert!(fights > 10 && questions > 10, "{fights}, {questions}");
}

#[test]
fn a_win_turns_the_heating_down() {
    let vault = found(&catalogue(), "standard", 1).unwrap();
    let mut save = serde_json::to_value(vault.snapshot()).unwrap();
    let stages = vault.catalogue().campaign.project.stages.len();
    save["campaign"]["project"] = serde_json::json!({"built": stages, "ending": "citadel"});
    let mut vault = Vault::restore(catalogue(), &serde_json::from_value(save).unwrap()).unwrap();
    vault.advance(vault.rules().time.hour() as u32);
    assert!(vault.rooms().fields().all()[0].conditions.emission <= 20);
}

#[test]
fn a_well_equipped_veteran_wins_the_last_level_in_most_seeds() {
    let catalogue = catalogue();
    assert!(ruins::wins(&catalogue.ruins, &ruins::veteran(&catalogue).unwrap(), 10, 20) > 10);
}

#[test]
fn the_explorer_brings_things_home_and_plays_on_alike_from_any_save() {
    let (explorer, mut vault) =
        ("explorer".parse().unwrap(), found(&catalogue(), "standard", 1).unwrap());
    let mut saves_with_a_traveller = 0;
    for _ in 0..80 {
        let mut loaded = Vault::restore(vault.catalogue().clone(), &vault.snapshot()).unwrap();
        saves_with_a_traveller += loaded.expeditions().all().len();
        for one in [&mut vault, &mut loaded] {
            play_minutes(one, &explorer, 1);
        }
        assert_eq!(loaded, vault);
    }
    let places = vault.catalogue().expeditions.places.keys();
    assert!(
        places.filter(|id| *vault.expeditions().visits_to(id).wins > 0).count() >= 4
            && saves_with_a_traveller > 10
    );
}

#[test]
fn the_released_data_has_no_fields_and_one_act_and_can_still_be_won() {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../storage/tests/fixtures/released-data");
    let catalogue = Arc::new(gworld_storage::data::load_folder(&folder).unwrap());
    assert!(catalogue.fields.is_empty() && catalogue.acts.is_empty());
    let game = &campaign::sweep(&catalogue, &Bot::Steward(gworld_bots::Policy::Novice), "calm", 1)
        .unwrap()[0];
    assert!(game.ending.is_some(), "{game:?}");
}

#[test]
fn the_content_is_all_there() {
    let catalogue = catalogue();
    let events = &catalogue.events;
    let leads_on = |event: &Decision| event.answers.values().any(|answer| !answer.then.is_empty());
    let chained = events
        .values()
        .filter(|event| !event.cast.is_empty() && (event.follows || leads_on(event)));
    assert!(events.len() >= 30 && chained.count() * 2 >= events.len());
    assert!(catalogue.discoveries.len() >= 15 && catalogue.items.len() >= 12);
    let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/art");
    let pictures =
        (events.values().map(|event| format!("story/{}", event.picture.as_ref().unwrap())))
            .chain(catalogue.discoveries.keys().map(|id| format!("discoveries/{id}")))
            .chain(catalogue.items.keys().map(|id| format!("items/{id}")))
            .chain(catalogue.incidents.kinds.keys().map(|id| format!("incidents/{id}")))
            .chain(catalogue.campaign.endings.keys().map(|id| format!("endings/{id}")));
    for picture in pictures {
        assert!(art.join(format!("{picture}.svg")).exists(), "{picture}");
    }
}

#[test]
fn each_site_has_its_own_shape_goal_stories_and_pictures_and_loads_as_it_was_saved() {
    let (all, art) = (catalogue(), data_folder().join("../art"));
    let sites = Vec::from_iter(all.scenarios.iter().filter(|(_, one)| one.opened_by.is_some()));
    assert!(sites.len() >= 4 && all.world_traits.len() >= 10 && all.achievements.len() >= 20);
    for (id, site) in sites {
        let data = all.of_scenario(id.as_str());
        assert_eq!(all.scenarios.values().filter(|other| other.layout == site.layout).count(), 1);
        assert!(site.rising.is_some() && (site.win.is_some() || site.project.is_some()), "{id}");
        assert!(data.events.len() >= all.events.len() + 7, "{id}");
        let endings = site.endings.as_ref().unwrap().keys().map(|id| format!("endings/{id}"));
        for picture in endings.chain([format!("sites/{id}")]) {
            assert!(art.join(format!("{picture}.svg")).exists(), "{picture}");
        }
        let traits = &data.drawn_traits(id.as_str(), 1);
        let founding = Founding { scenario: id.as_str(), traits, ..Founding::default() };
        let mut vault = Vault::found(all.clone(), &founding).unwrap();
        play_minutes(&mut vault, &Bot::Idle, 10);
        assert!(traits.len() == 2 && vault.history().deaths().is_empty(), "{id}");
        assert_eq!(Vault::restore(all.clone(), &vault.snapshot()).unwrap(), vault);
    }
}

#[test]
fn the_short_site_is_won_in_about_45_minutes() {
    let games = campaign::sweep_site(&catalogue(), &Bot::STEWARD, "glacier", 3).unwrap();
    assert!(games.iter().any(|game| game.ending.is_some()), "{games:?}");
    assert!(games.iter().all(|game| (42.0..47.0).contains(&game.minutes)), "{games:?}");
}

#[test]
fn each_step_of_the_ladder_is_harder_than_the_last_and_a_win_on_the_last_opens_it() {
    let all = catalogue();
    let ladder = Vec::from_iter(
        all.campaign.difficulties.iter().skip_while(|one| one.0.as_str() != "harsh"),
    );
    assert_eq!(ladder.len(), 6);
    for (&(id, below), &(_, above)) in ladder.iter().zip(&ladder[1..]) {
        assert!(above.dials().is_as_hard_as(&below.dials()) && above.dials() != below.dials());
        let opener = &all.achievements[above.opened_by.as_ref().unwrap()];
        assert!(opener.when.0.keys().eq(&[Measure::Won, Measure::Difficulty(id.clone())]), "{id}");
    }
}

#[test]
fn the_people_and_the_laws_are_all_there() {
    let catalogue = catalogue();
    let (pasts, traits, charter) = (&catalogue.pasts, &catalogue.traits, &catalogue.charter);
    assert!(
        pasts.len() >= 40
            && pasts.values().all(|past| past.story.is_some() && past.epitaph.is_some())
    );
    let acts_on = |id: &TraitId| {
        let mut hourly = catalogue.moments.values().filter(|one| one.on == Occasion::Hour);
        hourly.any(|one| one.who.0.contains_key(&Fact::Trait(id.clone())))
    };
    let habits = traits.iter().filter(|(id, one)| one.habit.is_some() && acts_on(id));
    assert!(traits.len() >= 24 && habits.count() * 2 >= traits.len());
    assert!(charter.laws.len() >= 16);
    for (id, law) in &charter.laws {
        assert_eq!(
            charter.laws.values().filter(|other| other.matter == law.matter).count(),
            2,
            "{id}"
        );
        assert!(!law.favoured_by.pasts.is_empty() && !law.opposed_by.pasts.is_empty(), "{id}");
        let picture = data_folder().join(format!("../art/world/laws/{id}.svg"));
        assert!(picture.exists() && !law.shown_in.is_empty(), "{id}");
    }
}

#[test]
fn no_two_of_200_dwellers_share_a_name_and_given_names_are_spread_evenly() {
    let founding = Founding { scenario: "stress", dwellers: Some(200), ..Founding::default() };
    let vault = Vault::found(catalogue(), &founding).unwrap();
    let names: Vec<_> =
        vault.dwellers().iter().map(|one| one.name.ru.split_once(' ').unwrap()).collect();
    for name in &names {
        assert_eq!(names.iter().filter(|other| *other == name).count(), 1, "{name:?}");
        assert!(names.iter().filter(|other| other.0 == name.0).count() <= 2, "{name:?}");
    }
}
