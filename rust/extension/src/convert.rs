//! The model's values as Godot's. A report goes by way of JSON, so any type that serde writes will do.

use godot::prelude::*;
use gworld_storage::MAX_DEPTH;
use gworld_vault::{Cell, DwellerId};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn to_cell(vector: Vector2i) -> Cell {
    Cell::new(vector.x, vector.y)
}

pub fn to_vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.column, cell.floor)
}

/// An id that is out of range becomes 0, which no dweller has.
pub fn to_dweller(id: i64) -> DwellerId {
    DwellerId(id.try_into().unwrap_or(0))
}

pub fn dictionary(report: impl Serialize) -> VarDictionary {
    convert(&serde_json::to_value(report).unwrap_or_default(), false).try_to().unwrap_or_default()
}

pub fn dictionaries(reports: impl IntoIterator<Item = impl Serialize>) -> Array<VarDictionary> {
    reports.into_iter().map(dictionary).collect()
}

/// The codes of a plain enum's values.
pub fn codes(values: &[impl Serialize]) -> PackedStringArray {
    let values = values.iter().filter_map(|value| serde_json::to_value(value).ok());
    values.filter_map(|value| value.as_str().map(GString::from)).collect()
}

/// Read-only at every depth.
pub fn frozen(data: impl Serialize) -> VarDictionary {
    convert(&serde_json::to_value(data).unwrap_or_default(), true).try_to().unwrap_or_default()
}

/// A cell or a spot becomes a `Vector2i`, and a field with no value is left out.
fn convert(value: &Value, is_frozen: bool) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => {
            let array: VarArray = items.iter().map(|item| convert(item, is_frozen)).collect();
            if is_frozen { array.into_read_only().to_variant() } else { array.to_variant() }
        }
        Value::Object(fields) => {
            for (x, y) in [("column", "floor"), ("x", "y")] {
                if fields.len() == 2
                    && let (Some(x), Some(y)) = (value[x].as_i64(), value[y].as_i64())
                {
                    return Vector2i::new(x as i32, y as i32).to_variant();
                }
            }
            let mut dictionary = VarDictionary::new();
            for (key, field) in fields.iter().filter(|(_, field)| !field.is_null()) {
                dictionary.set(key.as_str(), &convert(field, is_frozen));
            }
            if is_frozen {
                dictionary.into_read_only().to_variant()
            } else {
                dictionary.to_variant()
            }
        }
    }
}

/// The code for a command that `parse` can't read.
pub const BAD_ORDER: &str = "bad_order";

/// Reads a command that a script wrote as a dictionary.
pub fn parse<T: DeserializeOwned>(command: &AnyDictionary) -> Option<T> {
    serde_json::from_value(to_json(&command.to_variant())).ok()
}

/// Converts a data entry or a command to JSON. A whole float becomes an integer, and a type that
/// JSON lacks becomes text.
pub fn to_json(value: &Variant) -> Value {
    fn convert(value: &Variant, depth: usize) -> Value {
        let inner = |one: Variant| convert(&one, depth + 1);
        // The depth is limited because a container may hold itself.
        if value.is_nil() || depth > MAX_DEPTH {
            Value::Null
        } else if let Ok(fields) = value.try_to::<AnyDictionary>() {
            fields.iter_shared().map(|(key, field)| (key.to_string(), inner(field))).collect()
        } else if let Ok(items) = value.try_to::<AnyArray>() {
            items.iter_shared().map(inner).collect()
        } else if value.get_type() == VariantType::VECTOR2I {
            serde_json::to_value(to_cell(value.to())).unwrap_or_default()
        } else if let Ok(real) = value.try_to::<f64>() {
            if real as i64 as f64 == real { (real as i64).into() } else { real.into() }
        } else {
            let whole = value.try_to::<i64>().map(Value::from);
            let flag = || value.try_to::<bool>().map(Value::from);
            whole.or_else(|_| flag()).unwrap_or_else(|_| value.to_string().into())
        }
    }
    convert(value, 0)
}
