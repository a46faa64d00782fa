//! Assignment, by hand and all at once.

use crate::support::*;

/// Gives each dweller their `[hands, head]`.
fn skilled(vault: &Vault, skills: &[[i64; 2]]) -> Vault {
    let pointers: Vec<_> =
        (0..skills.len()).map(|index| format!("/dwellers/{index}/skills")).collect();
    let edit =
        |(pointer, [hands, head]): (_, &[i64; 2])| (pointer, json!({"hands": hands, "head": head}));
    edited(vault, &pointers.iter().map(String::as_str).zip(skills).map(edit).collect::<Vec<_>>())
        .unwrap()
}

fn staffed(mut vault: Vault) -> String {
    vault.apply(Command::Staff).unwrap();
    assert_eq!(vault.apply(Command::Staff), Ok(vec![Event::Staffed { moved: 0 }]));
    jobs(&vault)
}

#[test]
fn skill_mood_and_health_set_effort() {
    let vault = skilled(&town("###F|Q###", 1), &[[8, 1]]);
    let vault =
        edited(&vault, &[("/dwellers/0/mood", json!(100)), ("/dwellers/0/health", json!(50))])
            .unwrap();
    let effort = vault.people().explain_effort(&vault.dwellers()[0], &data::SkillId::new("hands"));
    assert_eq!(
        terms(&effort),
        [(Why::Base, 50), (Why::Skill, 80), (Why::Mood, 20), (Why::Health, -20)]
    );
    let mut vault = vault;
    let (before, farm) = (vault.production().net_rate(FOOD), vault.rooms().all()[0].clone());
    let promised = vault.people().contribution(&vault.dwellers()[0], &farm, farm.gives.makes[0].1);
    assign(&mut vault, 0, 3);
    assert_eq!((vault.production().net_rate(FOOD) - before, promised.to_f64()), (promised, 31.2));
}

#[test]
fn a_full_room_is_refused_and_a_swap_gets_in() {
    let mut vault = town("##WG|Q###", 2);
    assign(&mut vault, 0, 2);
    assign(&mut vault, 1, 3);
    let [one, other] = ids(&vault)[..] else { panic!() };
    let into = |column| Command::Assign {
        dweller: other,
        room: Some(vault.grid().room_at(at(column)).unwrap().id),
    };
    assert_eq!(
        [2, 5].map(|column| vault.check(&into(column))),
        [Err(Refusal::RoomFull), Err(Refusal::NoJobs)]
    );
    vault.apply(Command::Swap { dweller: other, other: one }).unwrap();
    assert_eq!(jobs(&vault), "GW");
}

#[test]
fn whoever_loses_a_room_is_idle_and_safe() {
    let mut vault = skilled(&town("#WWW|Q###", 3), &[[2, 1], [9, 1], [5, 1]]);
    (0..3).for_each(|index| assign(&mut vault, index, 2));
    vault.advance(HOUR);
    vault.apply(demolish(2, 0)).unwrap();
    assert_eq!(jobs(&vault), "-WW");
    for column in [1, 3, 5] {
        vault.apply(demolish(column, 0)).unwrap();
    }
    vault.advance(DAY);
    assert!(vault.dwellers().iter().all(|one| one.is_idle() && one.health == Amount::of(100)));
    let troubles: Vec<_> = gworld_vault::alerts(&vault)
        .iter()
        .map(|alert| (alert.kind, alert.dwellers.len()))
        .collect();
    assert!(
        troubles.contains(&(AlertKind::Idle, 3)) && troubles.contains(&(AlertKind::Homeless, 3))
    );
}

#[test]
fn staffing_beats_first_fit() {
    // The first is best at both, but only the first is any good with their head.
    let edits = [
        ("/rules/needs", json!({})),
        ("/kinds/G/work/places", json!(1)),
        ("/resources/power/worth", json!(9)),
    ];
    assert_eq!(staffed(skilled(&town_with("##WG|Q###", 2, &edits), &[[10, 9], [9, 1]])), "GW");
}

#[test]
fn staffing_covers_life_support_before_what_is_worth_more() {
    assert_eq!(staffed(town("WWWF|GQQ#", 4)).chars().filter(|&job| job == 'W').count(), 0);
    let plenty = [("/kinds/F/rates/food", json!(200)), ("/kinds/G/rates/power", json!(200))];
    let mut jobs: Vec<_> = staffed(town_with("WWWF|GQQ#", 4, &plenty)).chars().collect();
    jobs.sort();
    assert_eq!(jobs, ['F', 'G', 'W', 'W']);
}

#[test]
fn staffing_leaves_the_pinned_and_students_alone() {
    let mut vault = town("#TWF|GQQ#", 4);
    assign(&mut vault, 0, 2);
    assign(&mut vault, 1, 1);
    for index in [0, 2] {
        vault.apply(Command::Pin { dweller: ids(&vault)[index], pinned: true }).unwrap();
    }
    assert!(staffed(vault).starts_with("WT-"));
}

#[test]
fn a_gain_below_the_inertia_moves_nobody() {
    let run = |inertia| {
        let edits = [("/rules/staffing/inertia", json!(inertia))];
        let mut vault = skilled(&town_with("###W|Q###", 2, &edits), &[[9, 1], [10, 1]]);
        assign(&mut vault, 0, 3);
        staffed(vault)
    };
    assert_eq!([5, 10].map(run), ["-W", "W-"]);
}

#[test]
fn a_class_grows_the_chosen_skill_and_work_gives_levels() {
    let mut vault = town_with("##TF|Q###", 2, &[("/rules/growth/levels", json!([20]))]);
    assign(&mut vault, 0, 2);
    assign(&mut vault, 1, 3);
    let (student, head) = (ids(&vault)[0], data::SkillId::new("head"));
    vault.apply(Command::Study { dweller: student, skill: head.clone() }).unwrap();
    let events = vault.advance(2 * DAY + 2 * HOUR);
    assert_eq!(
        vault.dwellers()[0].skills.values().map(|points| points.whole()).collect::<Vec<_>>(),
        [5, 7]
    );
    assert!(events.contains(&Event::Learnt { dweller: student, skill: head }));
    assert_eq!(vault.people().level(&vault.dwellers()[1]), 2);
    vault.advance(9 * DAY);
    assert!(vault.dwellers()[0].skills.values().all(|&points| points == Amount::of(10)));
}

#[test]
fn shuffling_somebody_into_every_shift_gains_nothing() {
    let harvest = |shuffles: bool| {
        let mut vault = town("###F|Q###", 1);
        assign(&mut vault, 0, 3);
        for _ in 0..6 {
            vault.advance(DAY / 2);
            if shuffles {
                vault.apply(Command::Assign { dweller: DwellerId(1), room: None }).unwrap();
                assign(&mut vault, 0, 3);
            }
        }
        (vault.stores()[FOOD].made.whole() - 500, vault.dwellers()[0].fatigue.whole())
    };
    assert!(harvest(true).0 <= harvest(false).0 && harvest(false).1 == 0);
}

#[test]
fn a_double_shift_by_a_swap_tires() {
    let mut vault = town("###F|Q###", 2);
    (0..2).for_each(|index| assign(&mut vault, index, 3));
    vault.advance(DAY / 2);
    vault.apply(Command::Swap { dweller: DwellerId(1), other: DwellerId(2) }).unwrap();
    // Three hours over, and the walk to work that began the day.
    vault.advance(3 * HOUR + 30);
    let efforts =
        vault.dwellers().iter().map(|one| vault.people().effort_at(one, &vault.rooms().all()[0]));
    assert_eq!(efforts.min(), Some(40));
}
