//! What is done to the data's JSON before it is read: mods' changes, `like`, `scenarios` and `per_scenario`.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

/// In any object, it lists the only scenarios in which that object exists.
const ONLY_IN: &str = "scenarios";
/// In any object, it gives each of some scenarios a change to that object.
const CHANGES: &str = "per_scenario";
const LIKE: &str = "like";
/// These lead up to the great project, so a scenario with its own `win` doesn't take them from another.
const PROJECT_KEYS: [&str; 3] = ["acts", "act_length", "project"];

/// The keys that lead to a value.
pub(crate) type Field = Vec<String>;

/// A new key adds, a known one changes what it gives, and `null` removes. A list is replaced whole.
pub(crate) fn patch(target: &mut Value, change: &Value) {
    let Value::Object(changes) = change else { return target.clone_from(change) };
    if !target.is_object() {
        *target = Map::new().into();
    }
    let Value::Object(fields) = target else { return };
    for (key, change) in changes {
        match change {
            Value::Null => drop(fields.shift_remove(key)),
            _ => patch(fields.entry(key).or_insert(Value::Null), change),
        }
    }
}

/// The change that `patch` needs to make `new` of `old`, or `None` if they are the same.
pub(crate) fn difference(old: &Value, new: &Value) -> Option<Value> {
    let (Value::Object(old), Value::Object(new)) = (old, new) else {
        return (!super::rewrite::is_same(old, new)).then(|| new.clone());
    };
    let changed = new.iter().filter_map(|(key, value)| {
        let change = old.get(key).map_or(Some(value.clone()), |old| difference(old, value));
        Some((key.clone(), change?))
    });
    let removed = old.keys().filter(|key| !new.contains_key(*key));
    let changes: Map<_, _> = changed.chain(removed.map(|key| (key.clone(), Value::Null))).collect();
    (!changes.is_empty()).then(|| changes.into())
}

/// The places where two changes disagree, so that the later undoes the earlier.
pub(crate) fn clashes(one: &Value, other: &Value) -> Vec<Field> {
    let (Value::Object(one), Value::Object(other)) = (one, other) else {
        return Vec::from_iter((one != other).then(Vec::new));
    };
    let shared = one.iter().filter_map(|(key, value)| Some((key, clashes(value, other.get(key)?))));
    let inside = |key: &String, rest: Field| [vec![key.clone()], rest].concat();
    shared.flat_map(|(key, found)| found.into_iter().map(move |rest| inside(key, rest))).collect()
}

/// Gives each scenario whatever it leaves out from the one that it is `like`.
pub(crate) fn inherit(scenarios: &Value) -> Result<Value, (Field, String)> {
    let Value::Object(all) = scenarios else { return Ok(scenarios.clone()) };
    let resolve = |(id, scenario): (&String, &Value)| {
        let (mut own, mut seen) = (scenario.clone(), vec![id]);
        while let Some(like) = own.as_object_mut().and_then(|own| own.shift_remove(LIKE)) {
            let refuse = |message: String| (vec![id.clone(), LIKE.into()], message);
            let (other_id, other) = (like.as_str().and_then(|like| all.get_key_value(like)))
                .ok_or_else(|| refuse(unknown_scenario(&like, all)))?;
            if seen.contains(&other_id) {
                return Err(refuse("scenarios are like each other in a circle".into()));
            }
            seen.push(other_id);
            let has_own_goal = own.get("win").is_some() && other.get("win").is_none();
            for (key, value) in other.as_object().into_iter().flatten() {
                if own.get(key).is_none() && !(has_own_goal && PROJECT_KEYS.contains(&key.as_str()))
                {
                    own[key] = value.clone();
                }
            }
        }
        Ok((id.clone(), own))
    };
    all.iter().map(resolve).collect()
}

/// Adds the ids that `scenarios` and `per_scenario` name anywhere in a table. Each must be a key of `known`.
pub(crate) fn note_scenarios<'a>(
    value: &'a Value,
    known: &Value,
    ids: &mut BTreeSet<&'a str>,
) -> Result<(), (Field, String)> {
    let inside = |key: &dyn ToString, (rest, message): (Field, String)| {
        ([vec![key.to_string()], rest].concat(), message)
    };
    for listed in only_in(value).into_iter().flatten() {
        let id = listed.as_str().filter(|id| known.get(id).is_some());
        let message = || unknown_scenario(listed, known.as_object().unwrap_or(&Map::new()));
        ids.insert(id.ok_or_else(|| (vec![ONLY_IN.into()], message()))?);
    }
    for (id, change) in changes(value).into_iter().flatten() {
        let refuse = |message| Err((vec![CHANGES.into(), id.clone()], message));
        match known.as_object() {
            Some(all) if !all.contains_key(id) => {
                return refuse(unknown_scenario(&id.as_str().into(), all));
            }
            _ if !change.is_object() => return refuse("expected the fields to change: {…}".into()),
            _ => ids.insert(id),
        };
    }
    for (key, inner) in value.as_object().into_iter().flatten().filter(|one| names_scenarios(one.1))
    {
        note_scenarios(inner, known, ids).map_err(|error| inside(key, error))?;
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        note_scenarios(inner, known, ids).map_err(|error| inside(&index, error))?;
    }
    Ok(())
}

pub(crate) fn names_scenarios(value: &Value) -> bool {
    match value {
        Value::Object(fields) => {
            fields.iter().any(|(key, inner)| is_mark(key, inner) || names_scenarios(inner))
        }
        Value::Array(items) => items.iter().any(names_scenarios),
        _ => false,
    }
}

fn is_mark(key: &str, value: &Value) -> bool {
    key == ONLY_IN && value.is_array() || key == CHANGES && value.is_object()
}

/// A table's entries, unless `scenarios` or `per_scenario` stands among them.
pub(crate) fn plain_entries(table: &Value) -> Option<&Map<String, Value>> {
    table.as_object().filter(|_| changes(table).is_none() && only_in(table).is_none())
}

pub(crate) fn exists_in(value: &Value, scenario: Option<&str>) -> bool {
    only_in(value).is_none_or(|ids| scenario.is_some_and(|own| ids.iter().any(|id| id == own)))
}

/// A table as one scenario has it. With no scenario, it is what they all share.
pub(crate) fn in_scenario(value: &Value, scenario: Option<&str>) -> Value {
    let exists = |one| exists_in(one, scenario);
    match value {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(key, one)| !is_mark(key, one) && exists(*one));
            let mut own =
                kept.map(|(key, one)| (key.clone(), in_scenario(one, scenario))).collect();
            if let Some(change) = scenario.and_then(|id| changes(value)?.get(id)) {
                patch(&mut own, &in_scenario(change, scenario));
            }
            own
        }
        Value::Array(items) => {
            items.iter().filter(|one| exists(*one)).map(|one| in_scenario(one, scenario)).collect()
        }
        _ => value.clone(),
    }
}

fn only_in(value: &Value) -> Option<&Vec<Value>> {
    value.get(ONLY_IN)?.as_array()
}

/// The value at each key of `field`, as far as they lead.
pub(crate) fn path_to<'a>(value: &'a Value, field: &[String]) -> impl Iterator<Item = &'a Value> {
    field.iter().scan(value, |value, key| {
        *value = value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?))?;
        Some(*value)
    })
}

/// Where a field stands in its table: in a scenario's change, if that has as much of it as the entry has.
pub(crate) fn as_written(table: &Value, field: Field) -> Field {
    let holders = [table].into_iter().chain(path_to(table, &field));
    let in_change = holders.enumerate().find_map(|(at, holder)| {
        let (start, rest) = field.split_at(at);
        let least = path_to(holder, rest).count().max(1);
        let (id, _) = changes(holder)?.iter().find(|one| path_to(one.1, rest).count() >= least)?;
        Some([start, &[CHANGES.into(), id.clone()], rest].concat())
    });
    in_change.unwrap_or(field)
}

fn changes(value: &Value) -> Option<&Map<String, Value>> {
    value.get(CHANGES)?.as_object()
}

fn unknown_scenario(id: &Value, known: &Map<String, Value>) -> String {
    let (id, known) = (id.as_str().map_or(id.to_string(), Into::into), known.keys());
    let known: Vec<_> = known.map(String::as_str).collect();
    format!("unknown scenario `{id}`; the known ones are {}", known.join(", "))
}
