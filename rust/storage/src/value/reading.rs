//! JSON to values, checked so that Godot can build each one without an error.

use serde_json::Value as Json;

use super::types::ANY;
use super::{Form, Type, Value};

/// JSON that stands for no value.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Misread {
    pub field: Vec<String>,
    pub message: String,
}

impl Misread {
    fn new(message: impl Into<String>) -> Self {
        Self { field: Vec::new(), message: message.into() }
    }

    pub fn inside(mut self, key: impl ToString) -> Self {
        self.field.insert(0, key.to_string());
        self
    }
}

impl Value {
    pub(crate) fn from_json(json: &Json) -> Result<Self, Misread> {
        Ok(match json {
            Json::Null => Self::Nil,
            Json::Bool(flag) => Self::Bool(*flag),
            Json::Number(number) => match (number.as_i64(), number.as_f64()) {
                (Some(whole), _) => Self::Int(whole),
                (None, Some(real)) if number.is_f64() => Self::Float(real),
                _ => return Err(Misread::new(format!("{number} is out of range"))),
            },
            Json::String(text) => Self::String(text.clone()),
            Json::Array(_) => Self::Array { item_type: None, items: each(json, Self::from_json)? },
            Json::Object(object) => {
                let first = object.iter().next();
                if let Some((tag, content)) =
                    first.filter(|(key, _)| object.len() == 1 && key.starts_with('$'))
                {
                    return tagged(&tag[1..], content).map_err(|misread| misread.inside(tag));
                }
                // Collected, even one entry would take the room of four.
                let mut entries = Vec::with_capacity(object.len());
                for (key, value) in object {
                    let value = Self::from_json(value).map_err(|misread| misread.inside(key))?;
                    entries.push((Self::String(key.clone()), value));
                }
                Self::Dictionary { key_type: None, value_type: None, entries }
            }
        })
    }

    /// Reads a value that must be of the named type.
    pub(crate) fn from_json_as(expected: &str, json: &Json) -> Result<Self, Misread> {
        let range = match expected {
            "byte" => Some(0..=255),
            "int32" => Some(i64::from(i32::MIN)..=i64::from(i32::MAX)),
            "int" => Some(i64::MIN..=i64::MAX),
            _ => None,
        };
        if let Some(range) = range {
            let number =
                gworld_vault::whole::number(json).ok().filter(|number| range.contains(number));
            return number
                .map(Self::Int)
                .ok_or_else(|| Misread::new(format!("expected {expected}, found {json}")));
        }
        match Self::from_json(json)? {
            // JavaScript's tools write 1.0 as 1.
            Self::Int(number) if expected == "float" => Ok(Self::Float(number as f64)),
            value if expected == ANY || value.type_name() == expected => Ok(value),
            value => Err(Misread::new(format!("expected {expected}, found {}", value.type_name()))),
        }
    }
}

fn tagged(tag: &str, content: &Json) -> Result<Value, Misread> {
    let text = || content.as_str().ok_or_else(|| Misread::new("expected text"));
    let inner = |container: &str| tag.strip_prefix(container)?.strip_prefix('[')?.strip_suffix(']');
    if let Some(item) = inner("Array") {
        let item_type = Some(known(item)?);
        return Ok(Value::Array {
            item_type,
            items: each(content, |json| Value::from_json_as(item, json))?,
        });
    }
    if let Some((key, value)) = inner("Dictionary").and_then(|types| types.split_once(',')) {
        return dictionary(key.trim(), value.trim(), content);
    }
    let own = known(tag)?;
    match own.form {
        Form::Plain if tag == "Dictionary" => dictionary(ANY, ANY, content),
        Form::Plain if tag == "float" => {
            text()?.parse().map(Value::Float).map_err(|_| Misread::new("expected inf, -inf or NaN"))
        }
        Form::Plain => Value::from_json_as(tag, content),
        Form::Name => Ok(Value::Name(own, text()?.into())),
        Form::Fixed(count, _) if content.as_array().map(Vec::len) != Some(count) => {
            Err(Misread::new(format!("expected a list of {count} numbers")))
        }
        Form::Fixed(_, part) | Form::Packed(part) => {
            Ok(Value::Parts(own, each(content, |json| Value::from_json_as(part, json))?))
        }
    }
}

fn dictionary(key: &str, value: &str, pairs: &Json) -> Result<Value, Misread> {
    let optional = |name| (name != ANY).then(|| known(name)).transpose();
    let (key_type, value_type) = (optional(key)?, optional(value)?);
    let entries = each(pairs, |pair| match pair.as_array().map(Vec::as_slice) {
        Some([first, second]) => Ok((
            Value::from_json_as(key, first).map_err(|misread| misread.inside(0))?,
            Value::from_json_as(value, second).map_err(|misread| misread.inside(1))?,
        )),
        _ => Err(Misread::new("expected a pair: [key, value]")),
    })?;
    Ok(Value::Dictionary { key_type, value_type, entries })
}

fn known(name: &str) -> Result<Type, Misread> {
    Type::named(name).ok_or_else(|| Misread::new(format!("a save cannot hold the type `{name}`")))
}

fn each<T>(list: &Json, read: impl Fn(&Json) -> Result<T, Misread>) -> Result<Vec<T>, Misread> {
    let items = list.as_array().ok_or_else(|| Misread::new("expected a list"))?;
    items
        .iter()
        .enumerate()
        .map(|(index, item)| read(item).map_err(|misread| misread.inside(index)))
        .collect()
}
