//! Coming, ailing, loving and dying.

use crate::support::*;

fn mood_terms(vault: &Vault) -> Vec<(Why, i64)> {
    terms(&vault.people().explain_mood(&vault.dwellers()[0]))
}

#[test]
fn hunger_warns_then_wears_down_and_at_last_loses_the_game() {
    let mut vault = town_with(
        "###Q|####",
        1,
        &[("/scenarios/paid/stocks/food", json!(24)), ("/rules/mood/drift", json!(96))],
    );
    let worst = |vault: &Vault| {
        (gworld_vault::alerts(vault)[0].kind, gworld_vault::alerts(vault)[0].is_urgent)
    };
    assert_eq!(worst(&vault), (AlertKind::RunningOut, false));
    vault.advance(2 * DAY + 7 * HOUR);
    assert_eq!(
        (worst(&vault), vault.dwellers()[0].health.whole()),
        ((AlertKind::Deprived, true), 100)
    );
    vault.advance(DAY);
    assert!(
        vault.dwellers()[0].health < Amount::of(70) && vault.dwellers()[0].mood < Amount::of(20)
    );

    let mut saved = edited(&vault, &[("/stocks/food", json!(500))]).unwrap();
    saved.advance(3 * DAY);
    assert!(saved.dwellers()[0].health == Amount::of(100) && saved.history().ran_out().is_empty());

    assert_eq!(vault.advance(9 * DAY).last(), Some(&Event::Lost));
    assert_eq!(vault.history().deaths()[0].lacked, Some(ResourceId::new("food")));
    assert_eq!((vault.date().day, vault.check(&Command::Staff)), (5, Err(Refusal::GameOver)));
}

#[test]
fn a_generator_beside_the_quarters_spoils_sleep() {
    assert_eq!(mood_terms(&town("###Q|G###", 1)), [(Why::Base, 50), (Why::Idleness, -8)]);
    assert!(mood_terms(&town("##GQ|####", 1)).contains(&(Why::Sleep, -10)));
}

#[test]
fn the_ill_stop_work_and_care_heals_them_sooner_for_medicine() {
    let course = |picture, pills| {
        let mut vault = town(picture, 1);
        assign(&mut vault, 0, 3);
        let mut vault = edited(
            &vault,
            &[
                ("/dwellers/0/illness", json!(24)),
                ("/dwellers/0/ends", json!(0)),
                ("/stocks/pills", json!(pills)),
            ],
        )
        .unwrap();
        assert_eq!(vault.production().net_rate(FOOD).whole(), -12);
        let hours = (1..)
            .find(|_| vault.advance(HOUR).contains(&Event::Recovered { dweller: DwellerId(1) }));
        (hours.unwrap(), vault.dwellers()[0].health.whole(), stock(&vault, PILLS))
    };
    assert_eq!(course("###F|Q###", 10), (24, 52, 10));
    assert_eq!(course("##MF|Q###", 0), (24, 52, 0));
    // Eight hours of care, and the walk to the ward.
    assert_eq!(course("##MF|Q###", 10), (9, 100, 8));
}

#[test]
fn illness_strikes_only_a_vault_that_is_large_enough() {
    let cases = |dwellers| {
        let edits =
            [("/rules/health/illness_chance", json!(50)), ("/rules/health/illness_from", json!(3))];
        let events = town_with("##QQ|####", dwellers, &edits).advance(5 * DAY);
        events.iter().filter(|event| matches!(event, Event::FellIll { .. })).count()
    };
    assert!(cases(2) == 0 && cases(3) > 1);
}

#[test]
fn visitors_come_faster_with_a_radio_and_do_not_wait_for_ever() {
    let mut vault = town_with(
        "##RQ|####",
        2,
        &[("/rules/door/visitors", json!(1)), ("/rules/door/queue", json!(5))],
    );
    let count = |events: &[Event]| {
        events.iter().filter(|event| matches!(event, Event::Knocked { .. })).count()
    };
    assert_eq!(vault.production().ticks_to_next_visitor(), Some(DAY.into()));
    let events = vault.clone().advance(4 * DAY + HOUR);
    assert!(
        count(&events) == 4 && events.iter().any(|event| matches!(event, Event::GaveUp { .. }))
    );
    assign(&mut vault, 0, 2);
    assert_eq!(count(&vault.advance(4 * DAY + HOUR)), 8);
}

#[test]
fn a_hire_needs_a_bed_brings_a_pack_and_walks_in() {
    let mut vault = town_with("###Q|####", 1, &[("/scenarios/paid/visitors", json!(2))]);
    let [first, second] = [0, 1].map(|index| vault.people().visitors()[index].person.id);
    vault.apply(Command::Hire { visitor: second }).unwrap();
    assert_eq!(
        (stock(&vault, FOOD), vault.people().position(&vault.dwellers()[1], 0).cell().floor),
        (505, -1)
    );
    assert_eq!(vault.check(&Command::Hire { visitor: first }), Err(Refusal::NoBed));
    vault.apply(Command::TurnAway { visitor: first }).unwrap();
    vault.advance(HOUR);
    assert_eq!(
        (vault.people().visitors().len(), vault.people().position(&vault.dwellers()[1], 0).cell()),
        (0, at(3))
    );
}

#[test]
fn a_name_agrees_with_the_sex_and_can_be_changed() {
    let mut vault = town("###Q|####", 30);
    for one in vault.dwellers() {
        let is_female = one.name.en.split(' ').map(|word| word.ends_with('a')).collect::<Vec<_>>();
        assert_eq!(is_female, [one.sex == Sex::Female; 2], "{}", one.name.en);
    }
    let rename = |name: &str| Command::Rename { dweller: DwellerId(1), name: name.into() };
    vault.apply(rename("  Дядя \t %s ")).unwrap();
    assert_eq!(vault.dwellers()[0].name.en, "Дядя %s");
    vault.apply(rename("\u{202e}Ада\u{2069}")).unwrap();
    assert_eq!(vault.dwellers()[0].name.en, "Ада");
    for name in [" ", "\u{202e}", "a\0", &"я".repeat(41)] {
        assert_eq!(vault.check(&rename(name)), Err(Refusal::BadName));
    }
}

#[test]
fn friends_pair_have_a_child_while_a_bed_is_free_and_it_grows_up() {
    let edits = [
        ("/rules/family/friendship_chance", json!(50)),
        ("/rules/family/birth_chance", json!(200)),
        ("/kinds/Q/hosts/places", json!(3)),
    ];
    let vault = town_with("###Q|F###", 2, &edits);
    let couple = [
        ("/dwellers/0/sex", json!("female")),
        ("/dwellers/1/sex", json!("male")),
        ("/dwellers/1/family", json!("zimin")),
    ];
    let mut vault = edited(&vault, &couple).unwrap();
    (0..2).for_each(|index| assign(&mut vault, index, 5));
    vault.apply(Command::Assign { dweller: DwellerId(2), room: None }).unwrap();
    (0..20 * 24)
        .find(|_| vault.advance(HOUR).contains(&Event::Born { dweller: DwellerId(3) }))
        .unwrap();

    let child = &vault.dwellers()[2];
    assert!(child.is_child() && child.name.en.contains("Zimin") && child.home.is_some());
    assert_eq!(
        vault.check(&Command::Assign { dweller: child.id, room: None }),
        Err(Refusal::TooYoung)
    );
    assert_eq!(vault.production().explain_net_rate(FOOD).terms.last().unwrap().value.whole(), -30);
    assert!(vault.advance(3 * DAY).contains(&Event::GrewUp { dweller: DwellerId(3) }));
    vault.advance(5 * DAY);
    assert_eq!((vault.dwellers().len(), vault.dwellers()[2].is_idle()), (3, true));

    assign(&mut vault, 1, 5);
    assert!(
        mood_terms(&vault).contains(&(Why::Friends, 6))
            && mood_terms(&vault).contains(&(Why::Partner, 6))
    );
}

#[test]
fn kin_never_pair() {
    let edits = [
        ("/rules/family/friendship_chance", json!(100)),
        ("/rules/family/love_chance", json!(100)),
    ];
    let pairs = |hers, his| {
        let kin = [
            ("/dwellers/0/sex", json!("female")),
            ("/dwellers/1/sex", json!("male")),
            ("/dwellers/0/parents", hers),
            ("/dwellers/1/parents", his),
        ];
        let mut vault = edited(&town_with("###Q|####", 2, &edits), &kin).unwrap();
        vault.advance(DAY);
        vault.dwellers()[0].partner.is_some()
    };
    assert!(pairs(json!([8]), json!([9])));
    assert!(
        !pairs(json!([9]), json!([9]))
            && !pairs(json!([2]), json!([]))
            && !pairs(json!([]), json!([1]))
    );
}

#[test]
fn nor_do_a_grandfather_or_an_uncle_after_the_one_between_them_has_died() {
    let edits = [
        ("/rules/family/friendship_chance", json!(100)),
        ("/rules/family/love_chance", json!(100)),
    ];
    // The third is the girl's mother. The second is her father, her brother, or nobody to her.
    for (his, mothers, pairs) in
        [(vec![], vec![2], false), (vec![9], vec![9], false), (vec![8], vec![9], true)]
    {
        let family = [
            ("/dwellers/0/sex", json!("female")),
            ("/dwellers/0/parents", json!([3])),
            ("/dwellers/1/sex", json!("male")),
            ("/dwellers/1/parents", json!(his)),
            ("/dwellers/2/parents", json!(mothers)),
            ("/dwellers/2/health", json!(0.1)),
            ("/dwellers/2/illness", json!(9)),
        ];
        let mut vault = edited(&town_with("##QQ|####", 3, &edits), &family).unwrap();
        vault.advance(10);
        let mut vault = edited(&vault, &[]).unwrap();
        vault.advance(DAY);
        assert_eq!((vault.dwellers().len(), vault.dwellers()[0].partner.is_some()), (2, pairs));
    }
}

#[test]
fn a_child_is_its_father_s_even_if_he_dies_before_it_is_born() {
    let couple = [
        ("/dwellers/0/sex", json!("female")),
        ("/dwellers/0/partner", json!(2)),
        ("/dwellers/1/sex", json!("male")),
        ("/dwellers/1/partner", json!(1)),
        ("/dwellers/1/family", json!("zimin")),
        ("/dwellers/1/parents", json!([9])),
    ];
    let vault = town_with("##QQ|####", 2, &[("/rules/family/birth_chance", json!(2400))]);
    let mut vault = edited(&vault, &couple).unwrap();
    assert!(vault.advance(HOUR).contains(&Event::Expecting { dweller: DwellerId(1) }));
    let dying = [("/dwellers/1/health", json!(0.1)), ("/dwellers/1/illness", json!(9))];
    let mut vault = edited(&vault, &dying).unwrap();
    vault.advance(DAY);
    let [_, child] = vault.dwellers() else { panic!() };
    assert_eq!(
        (child.family.as_str(), &child.ancestors[..]),
        ("zimin", &[1, 2, 9].map(DwellerId)[..])
    );
}

#[test]
fn a_name_that_cannot_be_seen_is_refused_but_a_save_that_has_one_opens() {
    let vault = town("|Q", 1);
    let rename = |name: &str| Command::Rename { dweller: DwellerId(1), name: name.into() };
    for name in [
        "\u{200b}",
        "\u{2060}",
        "\u{3164}",
        "\u{ffa0} \u{115f}\u{1160}",
        "\u{2800}",
        "\u{ad}\u{feff}",
        "\u{301}",
    ] {
        assert_eq!(vault.check(&rename(name)), Err(Refusal::BadName), "{name:?}");
        let founding = Founding { scenario: "paid", name, ..Founding::default() };
        assert_eq!(Vault::found(catalogue(&[]), &founding).unwrap_err(), FoundingError::BadName);
        assert!(edited(&vault, &[("/name", text(name))]).is_ok());
    }
    for name in ["и\u{306}", "👩\u{200d}🔧", "."] {
        assert_eq!(vault.check(&rename(name)), Ok(()), "{name:?}");
    }
}

#[test]
fn a_record_cheers_everyone_for_a_day_and_a_second_adds_only_time() {
    let mut vault = town_with("#GQL|####", 2, &[("/kinds/L/terminal", json!(8))]);
    let cheers = |vault: &Vault| {
        let terms =
            vault.dwellers().iter().flat_map(|one| terms(&vault.people().explain_mood(one)));
        terms.filter(|term| term.0 == Why::Record).map(|term| term.1).collect::<Vec<_>>()
    };
    assert_eq!(vault.apply(Command::Cheer { cell: at(2) }), Err(Refusal::NoTerminal));
    assert_eq!(vault.apply(Command::Cheer { cell: at(0) }), Err(Refusal::NoRoom));
    assert!(cheers(&vault).is_empty());
    assert_eq!(vault.apply(Command::Cheer { cell: at(3) }), Ok(vec![Event::Cheered]));
    vault.advance(HOUR);
    vault.apply(Command::Cheer { cell: at(3) }).unwrap();
    let mut loaded = edited(&vault, &[]).unwrap();
    loaded.advance(DAY - 1);
    assert_eq!(cheers(&loaded), [8, 8]);
    loaded.advance(1);
    assert!(cheers(&loaded).is_empty());
}

#[test]
fn a_terminal_needs_its_room_to_run() {
    let edits = [
        ("/kinds/L/terminal", json!(8)),
        ("/kinds/L/rates", json!({"power": -1000})),
        ("/scenarios/paid/stocks/power", json!(0)),
    ];
    let mut vault = town_with("##QL|####", 1, &edits);
    vault.advance(HOUR);
    assert_eq!(vault.check(&Command::Cheer { cell: at(3) }), Err(Refusal::NotRunning));
}
