use gworld_bots::{Bot, play};
use gworld_reports::{advice, incidents, overview, people, rooms, stocks};
use gworld_vault::data::Slot;
use gworld_vault::{Command, DwellerId, Event, KindId, Vault};
use serde_json::json;

use crate::{found, rewritten};

/// A vault that the steward has played for some days, and that has no incident going on.
fn grown() -> Vault {
    let mut vault = found("standard", 1);
    let days = vault.rules().time.day() * 8;
    play(&mut vault, &Bot::STEWARD, days, |_| {});
    while incidents::incident(&vault).is_some() {
        pass_an_hour(&mut vault);
    }
    vault
}

fn pass_an_hour(vault: &mut Vault) -> Vec<Event> {
    vault.advance(vault.rules().time.hour() as u32)
}

#[test]
fn the_remedy_makes_what_runs_out_first_and_can_be_built_at_once() {
    for seed in 1..=5 {
        let mut vault = found("standard", seed);
        let stocks = stocks::stocks(&vault);
        let falling = stocks.iter().filter_map(|(id, stock)| Some((id, stock.hours_left?)));
        let (scarcest, _) = falling.min_by_key(|&(_, hours)| hours).unwrap();
        let site = advice::remedy(&vault).unwrap();
        assert_eq!(site.resource.as_ref(), Some(scarcest));
        assert!(vault.catalogue().kinds[&site.kind].rate(scarcest) > 0);
        assert!(advice::eases_shortage(&vault, &site.kind));
        vault.apply(site.command).unwrap();
        assert!(advice::vacancies(&vault).iter().any(|one| one.room.cell == site.cell));
        assert_eq!(advice::post(&vault).unwrap().crew, []);
    }
}

#[test]
fn a_vault_with_no_money_is_still_shown_a_site_to_save_up_for() {
    let currency = found("standard", 1).rules().building.currency.to_string();
    let vault = rewritten(&found("standard", 1), |save| save["stocks"][currency] = json!(0));
    let site = advice::remedy(&vault).unwrap();
    assert_eq!(vault.check(&site.command).unwrap_err().code(), "too_expensive");
}

#[test]
fn housing_adds_beds_and_widening_joins_a_room() {
    let mut vault = found("standard", 1);
    let beds = people::summary(&vault).free_beds;
    let (site, mut widened) = (advice::widening(&vault).unwrap(), vault.clone());
    widened.apply(site.command).unwrap();
    assert!(rooms::room_at(&widened, site.cell).unwrap().width > 1);
    vault.apply(advice::housing(&vault).unwrap().command).unwrap();
    assert!(people::summary(&vault).free_beds > beds);
}

#[test]
fn an_empty_vault_has_nothing_to_remedy_widen_or_unlock() {
    let vault = found("sandbox", 1);
    assert_eq!((advice::remedy(&vault), advice::widening(&vault)), (None, None));
    assert_eq!((advice::post(&vault), advice::next_unlock(&vault)), (None, None));
    assert!(!advice::eases_shortage(&vault, &KindId::new("no such kind")));
}

#[test]
fn the_next_unlock_is_the_nearest_and_a_maker_is_unlocked() {
    let vault = found("standard", 1);
    let (kinds, offers) = (&vault.catalogue().kinds, rooms::offers(&vault));
    let next = advice::next_unlock(&vault).unwrap();
    assert!(!offers[&next].is_unlocked);
    let peak = |kind: &gworld_vault::Kind| match kind.unlock {
        gworld_vault::data::Unlock::Peak(peak) => Some(*peak),
        gworld_vault::data::Unlock::When(_) => None,
    };
    assert!(peak(&kinds[&next]).is_some());
    assert!(kinds.iter().all(|(id, kind)| offers[id].is_unlocked
        || peak(kind).is_none_or(|own| Some(own) >= peak(&kinds[&next]))));
    let currency = &vault.rules().building.currency;
    let maker = advice::maker_of(&vault, currency).unwrap();
    assert!(offers[&maker].is_unlocked && kinds[&maker].rate(currency) > 0);
}

#[test]
fn the_first_recruit_is_the_one_whom_the_vault_would_send() {
    let threat = json!([{"kind": "fire", "tick": 0}]);
    let mut vault = rewritten(&grown(), |save| save["campaign"]["dangers"]["threats"] = threat);
    pass_an_hour(&mut vault);
    let room = |vault: &Vault| incidents::incident(vault).unwrap().outbreaks.remove(0);
    let (cell, fighters) = (room(&vault).cell, room(&vault).fighters);
    let recruits = advice::recruits(&vault, cell);
    assert!(recruits.len() > 3 && !fighters.is_empty());
    assert!(recruits.iter().all(|one| fighters.iter().all(|busy| busy.id != one.dweller.id)));
    vault.apply(Command::Send { cell, dweller: None }).unwrap();
    assert_eq!(room(&vault).fighters.last().unwrap().id, recruits[0].dweller.id);
}

#[test]
fn travellers_who_can_go_come_first_and_the_strongest_of_them_leads() {
    let vault = found("standard", 1);
    let best = advice::ablest_travellers(&vault).remove(0);
    let all = advice::ablest_travellers(&vault);
    assert!(all.iter().all(|one| advice::strength(&one.hero) <= advice::strength(&best.hero)));
    let vault = rewritten(&vault, |save| {
        let mut dwellers = save["dwellers"].as_array_mut().unwrap().iter_mut();
        dwellers.find(|one| one["id"] == best.dweller.0).unwrap()["illness"] = json!(10);
    });
    let last = advice::ablest_travellers(&vault).pop().unwrap();
    assert_eq!((last.dweller, last.refusal), (best.dweller, "too_weak"));
}

#[test]
fn workers_and_workplaces_come_best_first_without_those_who_are_there_already() {
    let vault = grown();
    let merit = |id, cell| {
        let prospect = people::prospect(&vault, id, cell).unwrap();
        prospect.effort.or(prospect.learning).unwrap().total
    };
    let states = rooms::room_states(&vault);
    let staffed = states.iter().find(|state| !state.crew.is_empty()).unwrap();
    let (cell, worker) = (staffed.room.cell, staffed.crew[0]);

    let ids = advice::workers(&vault, cell);
    let adults = people::dwellers(&vault).into_iter().filter(|one| !one.is_child && !one.is_away);
    assert_eq!(ids.len(), adults.count() - staffed.crew.len());
    let merits: Vec<_> = ids.iter().map(|&id| merit(id, cell)).collect();
    assert!(merits.is_sorted_by(|a, b| a >= b) && merits.first() > merits.last());

    let cells = advice::workplaces(&vault, worker);
    assert_eq!(cells.len(), states.iter().filter(|state| state.jobs > 0).count() - 1);
    let merits: Vec<_> = cells.iter().map(|&cell| merit(worker, cell)).collect();
    assert!(merits.is_sorted_by(|a, b| a >= b) && merits.first() > merits.last());
    assert!(!ids.contains(&worker) && !cells.contains(&cell));
}

#[test]
fn the_map_spares_the_only_worker_of_a_kind_unless_the_player_chose_them() {
    let mut vault = grown();
    let offered = |vault: &Vault, chosen| advice::traveller(vault, chosen).unwrap().dweller;
    let best = advice::ablest_travellers(&vault)[0].dweller;
    let room = rooms::room_states(&vault).into_iter().find(|room| room.jobs > 0).unwrap().room;
    for one in people::dwellers(&vault) {
        vault.apply(Command::Assign { dweller: one.id, room: None }).ok();
    }
    assert_eq!(offered(&vault, DwellerId(0)), best);

    vault.apply(Command::Assign { dweller: best, room: Some(room.id) }).unwrap();
    let other = offered(&vault, DwellerId(0));
    assert_ne!(other, best);
    assert_eq!(offered(&vault, best), best);

    vault.apply(Command::Assign { dweller: other, room: Some(room.id) }).unwrap();
    assert_eq!(offered(&vault, DwellerId(0)), best);
}

#[test]
fn the_first_spare_weapon_for_the_ruins_makes_the_strongest_hero() {
    let vault = found("standard", 1);
    let id = people::dwellers(&vault)[0].id;
    assert_eq!(advice::spare_items(&vault, id, Slot::Weapon, true), []);
    let spare = vault.catalogue().items.keys().map(|id| (id.to_string(), json!(1))).collect();
    let vault = rewritten(&vault, |save| {
        save["campaign"]["workshop"]["spare"] = serde_json::Value::Object(spare)
    });
    let strengths = advice::spare_items(&vault, id, Slot::Weapon, true).into_iter().map(|item| {
        assert_eq!(vault.catalogue().items[&item].slot, Slot::Weapon);
        let mut armed = vault.clone();
        armed.apply(Command::Equip { dweller: id, item }).unwrap();
        let travellers = advice::ablest_travellers(&armed);
        advice::strength(&travellers.iter().find(|one| one.dweller == id).unwrap().hero)
    });
    let strengths: Vec<_> = strengths.collect();
    assert!(strengths.is_sorted_by(|a, b| a >= b) && strengths.first() > strengths.last());
}

#[test]
fn the_outlook_names_the_next_incident_and_its_hour() {
    let mut vault = grown();
    for _ in 0..24 * 60 {
        let next = advice::outlook(&vault).remove(0);
        if next.hours.is_some_and(|hours| hours < 3.0) && incidents::incident(&vault).is_none() {
            let began = |event: &Event| matches!(event, Event::IncidentBegan { kind, .. } if *kind == next.kind);
            let waited = (1..=5).find(|_| pass_an_hour(&mut vault).iter().any(began)).unwrap();
            assert!((f64::from(waited) - next.hours.unwrap()).abs() <= 1.5, "{waited} h, {next:?}");
            return;
        }
        pass_an_hour(&mut vault);
    }
    panic!("no incident was foreseen by {:?}", overview::date(&vault));
}
