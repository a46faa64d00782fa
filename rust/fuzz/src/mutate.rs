//! Changes to a JSON text that keep its syntax, and so reach the rules behind the parser.

use fastrand::Rng;
use serde_json::{Value, json};

const EDGES: [f64; 16] = [
    0.0,
    1.0,
    -1.0,
    0.000_001,
    0.5,
    24.0,
    64.0,
    100.0,
    -100.0,
    1000.0,
    10_000.0,
    100_000.0,
    1e8,
    4_294_967_295.0,
    1e12,
    1e99,
];

/// `bytes` with one value changed, or `None` if they aren't JSON. A digit may come before it.
pub fn mutate(bytes: &[u8], seed: u64) -> Option<Vec<u8>> {
    let (mark, text) = bytes.split_at(usize::from(bytes.first()?.is_ascii_digit()));
    let mut root: Value = serde_json::from_slice(text).ok()?;
    let mut dice = Rng::with_seed(seed);
    let mut places = Vec::new();
    list(&root, String::new(), &mut places);
    let place = dice.choice(&places)?;
    // A value from a field of the same name is the likeliest to be taken.
    let is_alike = |other: &&String| other.rsplit('/').next() == place.rsplit('/').next();
    let alike: Vec<_> = places.iter().filter(is_alike).collect();
    let donor = if dice.bool() { dice.choice(alike)? } else { dice.choice(&places)? };
    let donor = root.pointer(donor)?.clone();

    match (root.pointer_mut(place)?, dice.u8(..4)) {
        (value @ Value::Number(_), 0) => *value = json!(dice.i64(0..12)),
        (value @ Value::Number(_), 1 | 2) => *value = json!(dice.choice(EDGES)),
        (Value::Bool(flag), _) => *flag = !*flag,
        (Value::Array(items), 0) if !items.is_empty() => {
            drop(items.remove(dice.usize(..items.len())))
        }
        (Value::Array(items), 1) => items.push(dice.choice(&*items).unwrap_or(&donor).clone()),
        (Value::Object(fields), 0 | 1) => {
            let key = dice.choice(fields.keys())?.clone();
            fields.shift_remove(&key);
        }
        (value, _) => *value = donor,
    }
    Some([mark, root.to_string().as_bytes()].concat())
}

fn list(value: &Value, pointer: String, places: &mut Vec<String>) {
    let mut enter =
        |key: &dyn ToString, inner| list(inner, format!("{pointer}/{}", key.to_string()), places);
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(at, item)| enter(&at, item)),
        Value::Object(fields) => fields.iter().for_each(|(key, field)| enter(key, field)),
        _ => {}
    }
    places.push(pointer);
}
