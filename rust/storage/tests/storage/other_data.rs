//! Saves that name things which the data lacks.

use std::collections::BTreeSet;

use gworld_storage::save::{Save, VAULT_SCENE};
use gworld_vault::{Cell, SetAside, Tile, Vault};
use serde_json::{Value, json};

use crate::support::{SAVE, catalogue, parse, released_saves};

const GONE: &str = "gone";

fn opened(save: &Value) -> (Vault, Vec<(&'static str, String, i64)>) {
    let Save { vault, set_aside, .. } = parse(save.to_string()).unwrap();
    let plain = |SetAside { what, id, count }| (what, id, count);
    (vault.unwrap(), set_aside.into_iter().map(plain).collect())
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Every id of every table that a save can name.
fn ids() -> BTreeSet<String> {
    let data = json!(**catalogue());
    let tables = "resources skills deposits traits kinds scenarios incidents/kinds factions discoveries \
                  items events objectives campaign/difficulties campaign/endings expeditions/places";
    let keys =
        |table| data.pointer(&format!("/{table}")).unwrap().as_object().unwrap().keys().cloned();
    tables.split_whitespace().flat_map(keys).collect()
}

/// Gives each of `ids` an ending that no data has, in the places where a save holds ids.
fn rename(value: &mut Value, holder: &str, ids: &BTreeSet<String>) {
    let maps =
        "stocks missed due deposits skills lacks ran_out meters losses standing spare visits";
    let other_words = "activity sex ru en family answer outcome verdict stance";
    let new = |id: &str| if ids.contains(id) { format!("{id}_{GONE}") } else { id.into() };
    match value {
        Value::String(id) if !other_words.split(' ').any(|key| key == holder) => *id = new(id),
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, holder, ids)),
        Value::Object(fields) if holder != "run" => {
            let has_ids = maps.split(' ').any(|key| key == holder);
            for (key, mut field) in std::mem::take(fields) {
                rename(&mut field, if has_ids { "" } else { &key }, ids);
                fields.insert(if has_ids { new(&key) } else { key }, field);
            }
        }
        _ => {}
    }
}

#[test]
fn whichever_ids_the_data_lacks_a_save_opens_says_so_and_plays_on() {
    let (mut dice, mut sorts) = (fastrand::Rng::with_seed(1), BTreeSet::new());
    let texts = released_saves().into_iter().map(|(_, text)| text).chain([SAVE.into()]);
    for text in texts {
        let population = parse(&text).unwrap().vault.unwrap().dwellers().len();
        for percent in [5, 30, 100] {
            let lacking = ids().into_iter().filter(|_| dice.u8(..100) < percent).collect();
            let mut save = json(&text);
            rename(&mut save["vault"], "", &lacking);
            let (mut vault, set_aside) = opened(&save);
            assert_eq!(vault.dwellers().len(), population);
            for (what, id, _) in set_aside {
                assert!(id.ends_with(GONE), "{what} {id}");
                sorts.insert(what);
            }
            vault.advance(600);
            let again = Save { scene: VAULT_SCENE.into(), vault: Some(vault), ..Save::default() };
            assert_eq!(parse(again.to_text().unwrap()).unwrap(), again);
        }
    }
    let all = "deposit,difficulty,discovery,event,faction,incident,item,objective,place,resource,\
               room kind,scenario,skill,trait";
    assert!(all.split(',').all(|what| sorts.contains(what)), "{sorts:?}");
}

#[test]
fn an_unknown_room_becomes_a_tunnel_and_its_crew_idle() {
    let mut save = json(&released_saves()[1].1);
    let (before, _) = opened(&save);
    let (index, state) = before
        .rooms()
        .all()
        .iter()
        .enumerate()
        .find(|(_, one)| before.people().crew(one).members.len() > 1)
        .unwrap();
    save["vault"]["rooms"][index]["kind"] = json!("sauna");
    let (vault, set_aside) = opened(&save);
    assert_eq!(set_aside, [("room kind", "sauna".into(), 1)]);
    assert!(state.room.cells().all(|cell: Cell| vault.grid().tile(cell) == Some(Tile::Tunnel)));
    assert_eq!(vault.rooms().all().len(), before.rooms().all().len() - 1);
    for (was, is) in before.dwellers().iter().zip(vault.dwellers()) {
        assert_eq!(is.job, was.job.filter(|&job| job != state.room.id));
    }
}

#[test]
fn what_is_set_aside_is_counted_and_the_rest_is_untouched() {
    let mut save = json(SAVE);
    let (whole, _) = opened(&save);
    let vault = &mut save["vault"];
    vault["stocks"]["gold"] = json!(12.5);
    vault["deposits"]["coal"] = json!([{"column": 0, "floor": 0}, {"column": 1, "floor": 0}]);
    vault["campaign"]["dangers"]["meters"]["quake"] = json!(40);
    vault["campaign"]["workshop"]["spare"]["harp"] = json!(3);
    vault["campaign"]["story"]["echoes"]
        .as_array_mut()
        .unwrap()
        .push(json!({"event": "road_book", "answer": "sing"}));
    for index in 0..2 {
        vault["dwellers"][index]["traits"].as_array_mut().unwrap().push(json!("tall"));
    }
    let expected = [
        ("answer", "road_book.sing", 0),
        ("deposit", "coal", 2),
        ("incident", "quake", 0),
        ("item", "harp", 3),
        ("resource", "gold", 12),
        ("trait", "tall", 2),
    ];
    assert_eq!(
        opened(&save),
        (whole, expected.map(|(what, id, count)| (what, id.into(), count)).into())
    );
}

#[test]
fn a_traveller_at_an_unknown_place_comes_home() {
    let mut save = json(SAVE);
    save["vault"]["expeditions"]["away"][0]["place"] = json!("moon");
    let (mut vault, set_aside) = opened(&save);
    assert_eq!(set_aside, [("place", "moon".into(), 1)]);
    vault.advance(200);
    let traveller = &vault.dwellers()[3];
    assert!(
        traveller.is_idle() && vault.people().position(traveller, 0).cell().floor >= 0,
        "{traveller:?}"
    );
}

#[test]
fn two_items_that_now_take_one_slot_are_both_kept() {
    let data = catalogue();
    let pair: Vec<_> =
        data.items.iter().filter(|(_, item)| item.slot == data.items[0].slot).collect();
    let mut save = json(SAVE);
    let spares = opened(&save).0.workshop().spares(pair[1].0);
    save["vault"]["dwellers"][0]["gear"] = json!([pair[0].0, pair[1].0]);
    let (vault, set_aside) = opened(&save);
    assert_eq!((&vault.dwellers()[0].gear[..], set_aside), (&[pair[0].0.clone()][..], vec![]));
    assert_eq!(vault.workshop().spares(pair[1].0), spares + 1);
}
