//! What makes one start differ from another: world traits, dials, a site's own rules, and the code.

use std::collections::BTreeSet;
use std::sync::Arc;

use gworld_vault::data::{Dials, Measure, WorldTraitId};

use crate::support::*;

fn data() -> Arc<Catalogue> {
    let traits = json!({
        "glad": {"name": text("glad"), "perks": {"mood": 7}, "excludes": ["kin"]},
        "kin": {"name": text("kin"), "dwellers": 2, "start": {"standing": {"east": 40}}},
        "dry": {"name": text("dry"), "veins": {"spring": -100}},
        "wet": {"name": text("wet"), "veins": {"spring": 100}},
        "elsewhere": {"name": text("elsewhere"), "except": ["paid"]},
    });
    catalogue(&[
        ("/world_traits", traits),
        ("/scenarios/paid/campaign", json!(true)),
        ("/scenarios/paid/world_traits", json!(2)),
    ])
}

fn setup(seed: u64, traits: &[&str], dials: Option<[i64; 5]>) -> Setup {
    Setup {
        scenario: data::ScenarioId::new("paid"),
        seed,
        difficulty: data::DifficultyId::new("normal"),
        dials: dials.map(Dials::from_percents),
        traits: traits.iter().map(|id| WorldTraitId::new(*id)).collect(),
    }
}

fn found(setup: &Setup) -> Vault {
    Vault::found(data(), &setup.founding()).unwrap()
}

fn measure(vault: &Vault, name: &str) -> i64 {
    vault.measure(&serde_json::from_value::<Measure>(json!(name)).unwrap())
}

#[test]
fn seeds_draw_every_pair_that_may_go_together_and_no_other() {
    let data = data();
    let words = |ids: Vec<WorldTraitId>| Vec::from_iter(ids.iter().map(|id| id.as_str())).join(" ");
    let pairs = BTreeSet::from_iter((0..100).map(|seed| words(data.drawn_traits("paid", seed))));
    assert_eq!(Vec::from_iter(pairs), ["dry wet", "glad dry", "glad wet", "kin dry", "kin wet"]);
    assert_eq!(data.drawn_traits("sandbox", 1), []);
}

#[test]
fn a_trait_changes_the_start_and_stays_in_force_after_a_load() {
    let springs = |traits| found(&setup(1, traits, None)).rooms().geology().deposits().count();
    assert_eq!([springs(&["dry"]), springs(&[]), springs(&["wet"])], [0, 6, 12]);
    let vault = edited(&found(&setup(1, &["kin", "glad"], None)), &[]).unwrap();
    assert_eq!((vault.dwellers().len(), measure(&vault, "standing.east")), (2, 40));
    assert_eq!((measure(&vault, "world.glad"), measure(&vault, "world.dry")), (1, 0));
    assert!(
        vault
            .modifiers()
            .all()
            .iter()
            .any(|one| one.source == Source::WorldTrait && *one.perks.mood == 7)
    );
    let error = Vault::found(data(), &setup(1, &["odd"], None).founding()).unwrap_err();
    assert!(error.to_string().starts_with("unknown world trait `odd`; the known ones are glad"));
}

#[test]
fn a_save_opens_without_a_trait_that_the_data_has_lost() {
    let mut snapshot = found(&setup(1, &["glad"], None)).snapshot();
    let plain = catalogue(&[("/scenarios/paid/campaign", json!(true))]);
    assert_eq!(snapshot.fit_to(&plain)[0].to_string(), "world trait `glad`");
    assert_eq!(Vault::restore(plain, &snapshot).unwrap().world().trait_ids(), []);
}

#[test]
fn own_dials_are_saved_and_count_as_a_difficulty_only_if_none_is_easier() {
    for (percents, is_normal, is_harsh) in [
        ([200, 200, 200, 100, 250], 1, 1),
        ([900, 900, 900, 100, 199], 1, 0),
        ([99, 200, 200, 200, 200], 0, 0),
    ] {
        let vault = edited(&found(&setup(1, &[], Some(percents))), &[]).unwrap();
        let stage = &vault.catalogue().campaign.project.stages[0];
        assert_eq!(vault.project().load_price(stage, vault.world())["ore"], percents[4]);
        assert_eq!(
            [measure(&vault, "difficulty.normal"), measure(&vault, "difficulty.harsh")],
            [is_normal, is_harsh]
        );
    }
    assert_eq!(Setup::of(found(&setup(1, &[], Some([100; 5]))).world()).dials, None);
}

#[test]
fn a_code_gives_the_same_set_up_however_it_is_typed() {
    let data = data();
    let drawn = Setup { traits: data.drawn_traits("paid", 999_999), ..setup(999_999, &[], None) };
    assert!(drawn.code(&data).len() <= 17, "{}", drawn.code(&data));
    for setup in
        [drawn, setup(0, &[], None), setup(u64::MAX, &["glad", "kin"], Some([0, 1000, 5, 50, 500]))]
    {
        let code = setup.code(&data);
        let by_hand = format!(
            " «{}»\r\n",
            code.to_lowercase().replace('0', "O").replace('1', "l").replace('-', " ")
        );
        for text in [&code, &by_hand] {
            assert_eq!(Setup::from_code(text, &data).as_ref(), Ok(&setup), "{text}");
        }
    }
}

#[test]
fn a_code_with_a_slip_or_for_other_data_is_refused() {
    let data = data();
    let code = setup(12_345, &["dry"], None).code(&data);
    let mut wrong = vec![
        String::new(),
        "код".into(),
        code[1..].into(),
        format!("{code}00"),
        "0".repeat(1 << 20),
    ];
    for (at, letter) in code.char_indices().filter(|one| one.1 != '-') {
        let others = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&other| other != letter);
        wrong.extend(others.map(|other| format!("{}{other}{}", &code[..at], &code[at + 1..])));
    }
    for text in wrong {
        assert_eq!(Setup::from_code(&text, &data), Err(FoundingError::BadCode), "{text}");
    }
    let others =
        json!({"a": {"name": text("a")}, "b": {"name": text("b")}, "c": {"name": text("c")}});
    assert_eq!(
        Setup::from_code(&code, &catalogue(&[("/world_traits", others)])),
        Err(FoundingError::BadCode)
    );
}

#[test]
fn a_rise_grows_each_day_shows_in_the_forecast_and_is_eased_by_the_right_rooms() {
    let rising = json!({"name": text("river"), "days": 10, "perks": {"surface": {"warmth": 30}, "emission": {"warmth": 500}}});
    let edits = [
        ("/scenarios/paid/rising", rising),
        ("/fields/warmth/danger", json!("high")),
        ("/fields/warmth/room_band", json!([0, 12])),
        ("/acts/first/days", json!(50)),
    ];
    // The heater does harm now, so the perk doesn't strengthen it.
    let mut vault = wintering("|W#### |#####", 1, &edits);
    let warmth = |fields: &Fields| fields.all()[0].at(at(1));
    assert_eq!((warmth(vault.rooms().fields()), warmth(&vault.worst_fields(2))), (50, 56));
    until_day(&mut vault, 2);
    assert_eq!(warmth(vault.rooms().fields()), 53);

    let cooler = [&edits[..], &[("/kinds/W/fields/warmth", json!(-10))]].concat();
    let mut vault = wintering("|W#### |#####", 1, &cooler);
    until_day(&mut vault, 2);
    assert_eq!(warmth(vault.rooms().fields()), 10 + 3 - 15);

    let mut vault = wintering("|S", 1, &edits);
    until_day(&mut vault, 2);
    assert_eq!(vault.rooms().all()[0].efficiency, 98);
}

#[test]
fn a_hidden_room_is_never_unlocked() {
    let vault = town_with("|##", 1, &[("/scenarios/paid/hidden_rooms", json!(["G"]))]);
    assert_eq!(vault.check(&build("G", 1, 0)), Err(Refusal::Locked));
    assert_eq!(vault.check(&build("Q", 1, 0)), Ok(()));
}
