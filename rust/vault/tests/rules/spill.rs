//! An order says beforehand what it would waste.

use crate::support::*;

fn campaign(order: Value) -> Command {
    serde_json::from_value(order).unwrap()
}

fn with_stock(vault: &Vault, id: &str, stock: i64) -> Vault {
    edited(vault, &[(&format!("/stocks/{id}"), json!(stock))]).unwrap()
}

/// What `spill` foretells, once it has been seen to come true.
#[track_caller]
fn spill(vault: &Vault, command: Command) -> Vec<(String, i64)> {
    let (foretold, mut after) = (vault.spill(&command), vault.clone());
    after.apply(command).unwrap();
    for (at, id) in vault.catalogue().resources.keys().enumerate() {
        let spilled = after.stores().accounts()[at].spilled - vault.stores().accounts()[at].spilled;
        assert_eq!(foretold.get(id).copied().unwrap_or_default(), spilled);
    }
    foretold.into_iter().map(|(id, amount)| (id.to_string(), amount.whole())).collect()
}

#[test]
fn works_foretell_a_lost_refund_and_a_smaller_store() {
    let vault = with_stock(&with_stock(&town("#S|F", 0), "food", 1040), "ore", 4990);
    assert_eq!(spill(&vault, demolish(1, 0)), [("food".into(), 40), ("ore".into(), 15)]);
    assert_eq!(spill(&vault, demolish(3, 0)), []);

    let vault = town_with("#|Q", 1, &[("/rules/supply/salvage", json!({"ore": 2400}))]);
    let mut vault = with_stock(&vault, "ore", 5000);
    vault.apply(build("F", 0, 0)).unwrap();
    vault.advance(20);
    assert_eq!(spill(&vault, Command::Undo), [("ore".into(), 18)]);
}

#[test]
fn so_do_a_cancelled_item_a_deal_a_visitor_s_pack_and_a_rush() {
    let edits = [
        ("/kinds/W/crafting", json!(1)),
        ("/scenarios/paid/visitors", json!(1)),
        ("/rules/rush/risk", json!(0)),
    ];
    let mut vault = outpost("|WQ", 1, &edits);
    order(&mut vault, json!({"type": "craft", "item": "spade"})).unwrap();
    vault.advance(DAY);
    assign(&mut vault, 0, 1);
    let vault = with_stock(&with_stock(&vault, "ore", 4998), "food", 999);
    let ore = |units| [("ore".to_owned(), units)];
    assert_eq!(spill(&vault, campaign(json!({"type": "cancel", "place": 0}))), ore(28));
    assert_eq!(
        spill(&vault, campaign(json!({"type": "trade", "faction": "east", "deal": 0}))),
        ore(98)
    );
    assert_eq!(spill(&vault, Command::Rush { cell: at(1) }), ore(10));
    let visitor = vault.people().visitors()[0].person.id;
    assert_eq!(spill(&vault, Command::Hire { visitor }), [("food".into(), 4)]);
}

#[test]
fn a_rush_s_forecast_does_not_give_its_luck_away() {
    let mut vault = town_with("|WQ", 1, &[("/rules/rush/limits", json!([100, 100]))]);
    assign(&mut vault, 0, 1);
    let vault = with_stock(&vault, "ore", 4998);
    assert_eq!(vault.spill(&Command::Rush { cell: at(1) })[0], Amount::of(10));
}

#[test]
fn a_reward_that_does_not_fit_is_reported() {
    let objective = json!({"name": text("a"), "of": "population", "count": 1, "reward": {"stocks": {"pills": 3}}});
    let mut vault = outpost("|Q", 1, &[("/objectives/a", objective)]);
    let spilled = Event::Spilled { resource: ResourceId::new("pills"), amount: Amount::of(3) };
    assert!(vault.advance(HOUR).contains(&spilled));
}
