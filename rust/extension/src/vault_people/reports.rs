//! What `VaultPeople` tells of people.

use gworld_vault::{Amount, Dweller, DwellerId, Motion, RoomId, RoomState, Vault, Visitor};
use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::vault_grid::room_entry;

pub fn summary(vault: &Vault) -> Value {
    json!({
        "population": vault.dwellers().len(),
        "children": vault.dwellers().iter().filter(|one| one.is_child()).count(),
        "beds": vault.explain_beds(),
        "free_beds": vault.free_beds(),
        "mood": vault.average_mood(),
        "mood_target": vault.explain_average_mood(),
        "arrivals": vault.explain_arrivals(),
        "hours_to_visitor": vault.ticks_to_next_visitor().map(|ticks| hours(vault, ticks)),
    })
}

fn hours(vault: &Vault, ticks: i64) -> f64 {
    ticks as f64 / vault.rules().time.hour() as f64
}

fn room(vault: &Vault, id: Option<RoomId>) -> Option<Value> {
    vault.grid().room(id?).map(room_entry)
}

pub fn brief(vault: &Vault, one: &Dweller) -> Value {
    let position = vault.position(one, 0);
    let skills = vault.catalogue().skills.keys();
    json!({
        "id": one.id,
        "name": one.name,
        "sex": one.sex,
        "look": one.look,
        "level": vault.level(one),
        "skills": skills.map(|id| (id, one.skill(id))).collect::<IndexMap<_, _>>(),
        "subject": one.subject(),
        "traits": one.traits,
        "gear": one.gear,
        "health": one.health,
        "mood": one.mood,
        "is_child": one.is_child(),
        "is_ill": one.is_ill(),
        "is_away": one.is_away(),
        "is_idle": one.is_idle(),
        "is_pinned": one.pinned,
        "is_travelling": position.motion != Motion::Still,
        "night_shift": one.night_shift,
        "activity": one.activity,
        "cell": position.cell(),
        "job": room(vault, one.job),
    })
}

pub fn visitor(vault: &Vault, visitor: &Visitor) -> Value {
    let mut report = brief(vault, &visitor.person);
    report["hours_left"] = json!(hours(vault, visitor.leaves - vault.tick()));
    report
}

pub fn full(vault: &Vault, one: &Dweller) -> Value {
    let named =
        |id: &DwellerId| vault.dweller(*id).map(|other| json!({"id": id, "name": other.name}));
    let job = one.job.and_then(|job| vault.station(job));
    let next_level = vault.rules().growth.levels.get(vault.level(one) as usize - 1);
    let efforts = vault.catalogue().skills.keys().map(|id| (id, vault.explain_effort(one, id)));
    let mut report = brief(vault, one);
    for (key, value) in [
        ("experience", json!(one.experience.whole())),
        ("next_level", json!(next_level)),
        ("skill_points", json!(one.skills)),
        ("efforts", json!(efforts.collect::<IndexMap<_, _>>())),
        ("health_trend", json!(vault.explain_health(one))),
        ("mood_target", json!(vault.explain_mood(one))),
        ("lacks", json!(one.lacks)),
        ("illness_hours", json!(one.illness)),
        ("is_treated", json!(vault.is_treated(one))),
        ("childhood_hours", json!(one.childhood)),
        ("pregnancy_hours", json!(one.pregnancy)),
        ("shift_starts", json!(vault.shift_starts(one))),
        ("prospect", json!(job.map(|job| prospect(vault, one, job)))),
        ("home", json!(room(vault, one.home))),
        ("partner", json!(one.partner.as_ref().and_then(named))),
        ("friends", one.friends.iter().filter_map(named).collect()),
        ("parents", one.parents.iter().filter_map(named).collect()),
    ] {
        report[key] = value;
    }
    report
}

pub fn prospect(vault: &Vault, one: &Dweller, station: &RoomState) -> Value {
    let kind = vault.kind_of(station);
    let Some(work) = &kind.work else {
        let class =
            |_| json!({"learning": vault.explain_learning(one, station), "subject": one.subject()});
        return kind.training.as_ref().map_or(json!({}), class);
    };
    let share = |rate: Amount| vault.contribution(one, station, rate);
    let resources = &vault.catalogue().resources;
    let adds = station.makes.iter().map(|&(at, rate)| (resources.keys()[at].clone(), share(rate)));
    json!({
        "effort": vault.explain_effort(one, &work.skill),
        "adds": adds.collect::<IndexMap<_, _>>(),
        "signal": station.signal.is_positive().then(|| share(station.signal)),
        "research": (*kind.research > 0).then(|| {
            share(Amount::of(*kind.research * i64::from(station.room.width)).percent(station.efficiency))
        }),
    })
}
