//! What `VaultCampaign` tells of dangers, weather, trade and work.

use gworld_vault::data::IncidentKind;
use gworld_vault::{AffectedRoom, Amount, Vault};
use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::vault_grid::room_entry;

/// The riskiest rooms that are named for each kind.
const HOTBEDS: usize = 3;

pub fn surface(vault: &Vault) -> Value {
    let (weather, project) = (vault.weather(vault.date().day), &vault.campaign().project);
    json!({
        "season": weather.season,
        "storm": weather.storm,
        "long_winter": weather.long_winter,
        "door": *vault.campaign().dangers.door + 1,
        "trader": vault.trader().map(|trader| trader.0),
        "built": project.built,
        "share": vault.stage().map_or(0.0, |stage| (*project.loads as f64 / *stage.loads as f64).min(1.0)),
        "is_loading": project.arrives.is_some(),
        "ending": project.ending,
    })
}

pub fn incident(vault: &Vault) -> Option<Value> {
    let (incident, _) = vault.incident()?;
    Some(json!({
        "kind": incident.kind,
        "faction": incident.faction,
        "cause": incident.cause,
        "force": incident.force,
        "door": incident.door,
        "full_door": vault.explain_door().total.max(incident.door),
        "losses": incident.losses,
        "outbreaks": incident.outbreaks.iter().map(|one| outbreak(vault, one)).collect::<Value>(),
    }))
}

fn outbreak(vault: &Vault, outbreak: &AffectedRoom) -> Value {
    let fighters = outbreak.fighters.iter().filter_map(|&id| vault.dweller(id)).map(|one| {
        json!({
            "id": one.id,
            "name": one.name,
            "health": one.health,
            "might": vault.explain_might(one),
            "is_engaged": vault.engaged(outbreak).any(|other| other.id == one.id),
        })
    });
    json!({
        "cell": outbreak.cell,
        "room": vault.grid().room_at(outbreak.cell).map(room_entry),
        "strength": outbreak.strength,
        "is_sealed": outbreak.sealed,
        "hours_to_come": vault.hours_until(*outbreak.since),
        "hours_to_spread": vault.hours_until(*outbreak.spreads),
        "next": vault.next_victim(outbreak.cell).filter(|_| vault.would_spread(outbreak)),
        "fighters": fighters.collect::<Value>(),
    })
}

pub fn dangers(vault: &Vault) -> Value {
    let dangers = &vault.campaign().dangers;
    let kind = |(id, hazard): (_, &IncidentKind)| {
        let mut hotbeds = vault.hotbeds(id);
        hotbeds.sort_by_key(|room| -room.1);
        let report = json!({
            "meter": dangers.meters.get(id).unwrap_or(&Amount::ZERO),
            "rate": vault.explain_risk(id),
            "is_brewing": vault.is_brewing(hazard),
            "hotbeds": hotbeds.iter().take(HOTBEDS).map(|room| room.0).collect::<Vec<_>>(),
        });
        (id, report)
    };
    let threats = dangers.threats.iter().map(|one| {
        json!({"kind": one.kind, "faction": one.faction, "cause": one.cause, "hours": vault.hours_until(*one.tick)})
    });
    json!({
        "pressure": vault.explain_pressure(),
        "quiet_hours": vault.hours_until(*dangers.quiet_until),
        "kinds": vault.catalogue().incidents.kinds.iter().map(kind).collect::<IndexMap<_, _>>(),
        "threats": threats.collect::<Value>(),
        "door_level": *dangers.door + 1,
        "door": vault.explain_door(),
        "guards": vault.guards().count(),
    })
}

pub fn forecast(vault: &Vault) -> Vec<Value> {
    let days = vault.forecast().zip(vault.outlook()).map(|(weather, stocks)| {
        let effects = vault.weather_perks(weather.day).into_iter();
        let mut day = json!(weather);
        day["effects"] =
            effects.map(|(name, perks)| json!({"name": name, "perks": perks})).collect();
        day["stocks"] =
            json!(vault.catalogue().resources.keys().zip(stocks).collect::<IndexMap<_, _>>());
        day
    });
    days.collect()
}

pub fn sways(vault: &Vault) -> impl Iterator<Item = Value> {
    vault.sways().iter().map(|sway| {
        let mut report = json!(sway);
        report["hours_left"] = json!(sway.until.map(|tick| vault.hours_until(*tick)));
        report
    })
}

pub fn factions(vault: &Vault) -> Value {
    let factions = vault.catalogue().factions.iter().map(|(id, faction)| {
        let terms = (0..faction.deals.len()).filter_map(|deal| vault.terms(id, deal).ok());
        let stay = vault.trader().filter(|trader| trader.0 == id);
        let report = json!({
            "standing": vault.standing(id),
            "stance": vault.stance(id),
            "hours_to_leave": stay.map(|(_, tick)| vault.hours_until(tick)),
            "hours_to_come": vault.next_visit(id).map(|tick| vault.hours_until(tick)),
            "deals": terms.map(|(give, get)| json!({"give": give, "get": get})).collect::<Value>(),
        });
        (id, report)
    });
    json!(factions.collect::<IndexMap<_, _>>())
}

pub fn research(vault: &Vault) -> Value {
    let mut report = json!(vault.campaign().research);
    report["rate"] = json!(vault.explain_research());
    report
}

pub fn workshop(vault: &Vault) -> Value {
    let workshop = &vault.campaign().workshop;
    let items = vault.catalogue().items.keys();
    let counts =
        items.map(|id| (id, json!({"spare": workshop.spares(id), "worn": vault.worn(id)})));
    json!({
        "queue": workshop.queue,
        "work": workshop.work,
        "rate": vault.explain_crafting(),
        "items": counts.collect::<IndexMap<_, _>>(),
    })
}
