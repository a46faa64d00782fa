//! Values to JSON. What JSON has no form for is written as `{"$Type": …}`.

use serde_json::{Value as Json, json};

use super::{Value, array_name, dictionary_name};

impl Value {
    pub(crate) fn to_json(&self) -> Json {
        match self {
            Self::Nil => Json::Null,
            Self::Bool(flag) => json!(flag),
            Self::Int(number) => json!(number),
            Self::Float(number) if number.is_finite() => json!(number),
            Self::Float(number) => tagged("float", json!(number.to_string())),
            Self::String(text) => json!(text),
            Self::Name(own, text) => tagged(own.name, json!(text)),
            Self::Parts(own, parts) => tagged(own.name, list(parts)),
            Self::Array { item_type: None, items } => list(items),
            Self::Array { item_type: Some(item_type), items } => {
                tagged(&array_name(*item_type), list(items))
            }
            Self::Dictionary { key_type, value_type, entries } => {
                let object = key_type.or(*value_type).is_none().then(|| object(entries)).flatten();
                object.unwrap_or_else(|| {
                    let pairs = entries
                        .iter()
                        .map(|(key, value)| Json::Array(vec![key.to_json(), value.to_json()]));
                    tagged(&dictionary_name(*key_type, *value_type), pairs.collect())
                })
            }
        }
    }
}

fn tagged(name: &str, content: Json) -> Json {
    [(format!("${name}"), content)].into_iter().collect()
}

fn list(items: &[Value]) -> Json {
    items.iter().map(Value::to_json).collect()
}

/// A plain object, if every key is text that can't be taken for a tag.
fn object(entries: &[(Value, Value)]) -> Option<Json> {
    let keys = entries.iter().map(|(key, _)| match key {
        Value::String(key) if !key.starts_with('$') => Some(key.as_str()),
        _ => None,
    });
    let keys: Vec<_> = keys.collect::<Option<_>>()?;
    Some(keys.into_iter().zip(entries.iter().map(|(_, value)| value.to_json())).collect())
}
