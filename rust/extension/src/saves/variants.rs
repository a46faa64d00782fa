//! Between Godot's values and those of a save.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::global::{bytes_to_var, str_to_var, type_convert, type_string, var_to_bytes};
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use gworld_storage::value::{self, Form, Type, Value};
use gworld_storage::{MAX_DEPTH, save};

#[derive(Debug, thiserror::Error)]
pub enum Unsavable {
    #[error("save_data(){keys} is of type {name}, which a save cannot hold")]
    Type { keys: String, name: String },
    #[error("save_data() would nest the file more than {MAX_DEPTH} deep, or holds itself")]
    Depth,
}

impl Unsavable {
    fn under(mut self, key: &Variant) -> Self {
        if let Self::Type { keys, .. } = &mut self {
            keys.insert_str(0, &format!("[{key}]"));
        }
        self
    }
}

pub fn to_value(variant: &Variant) -> Result<Value, Unsavable> {
    let value = read(variant, MAX_DEPTH)?;
    if save::can_hold(&value) { Ok(value) } else { Err(Unsavable::Depth) }
}

fn read(variant: &Variant, depth_left: usize) -> Result<Value, Unsavable> {
    let depth_left = depth_left.checked_sub(1).ok_or(Unsavable::Depth)?;
    let read_all = |items: &AnyArray| -> Result<Vec<Value>, Unsavable> {
        let each = |(index, item)| {
            read(&item, depth_left).map_err(|error| error.under(&i64::to_variant(&index)))
        };
        (0..).zip(items.iter_shared()).map(each).collect()
    };
    let id = variant.get_type();
    Ok(match id {
        VariantType::NIL => Value::Nil,
        VariantType::BOOL => Value::Bool(variant.to()),
        VariantType::INT => Value::Int(variant.to()),
        VariantType::FLOAT => Value::Float(variant.to()),
        VariantType::STRING => Value::String(variant.to()),
        VariantType::ARRAY => {
            let array: AnyArray = variant.to();
            Value::Array { item_type: savable(array.element_type()), items: read_all(&array)? }
        }
        VariantType::DICTIONARY => read_dictionary(&variant.to(), depth_left)?,
        _ => {
            let name = || type_string(id.ord().into()).to_string();
            let own = Type::with_id(id.ord())
                .ok_or_else(|| Unsavable::Type { keys: String::new(), name: name() })?;
            match own.form {
                Form::Plain | Form::Name => Value::Name(own, variant.stringify().to_string()),
                Form::Fixed(_, part_type) => Value::Parts(own, split(variant, part_type)),
                Form::Packed(_) => {
                    Value::Parts(own, read_all(&convert(variant, VariantType::ARRAY.ord()).to())?)
                }
            }
        }
    })
}

fn read_dictionary(dictionary: &AnyDictionary, depth_left: usize) -> Result<Value, Unsavable> {
    let (key_type, value_type) =
        (savable(dictionary.key_element_type()), savable(dictionary.value_element_type()));
    let entry = |(key, value): (Variant, Variant)| {
        let inner = |part| read(part, depth_left).map_err(|error| error.under(&key));
        let saved_key = match key.try_to::<StringName>() {
            // Godot takes `&"a"` and `"a"` for one key, and the second reads better.
            Ok(name) if key_type.is_none() => Value::String(name.to_string()),
            _ => inner(&key)?,
        };
        Ok((saved_key, inner(&value)?))
    };
    Ok(Value::Dictionary {
        key_type,
        value_type,
        entries: dictionary.iter_shared().map(entry).collect::<Result<_, _>>()?,
    })
}

fn savable(element: ElementType) -> Option<Type> {
    match element {
        ElementType::Builtin(id) => Type::with_id(id.ord()),
        _ => None,
    }
}

/// In Godot's binary form, a vector or the like is its type's id and then its parts, 4 bytes each.
fn split(variant: &Variant, part_type: &str) -> Vec<Value> {
    let bytes = var_to_bytes(variant);
    let part = |&word: &[u8; 4]| match part_type {
        "float" => Value::Float(f32::from_le_bytes(word).into()),
        _ => Value::Int(i32::from_le_bytes(word).into()),
    };
    bytes.as_slice().as_chunks().0.iter().skip(1).map(part).collect()
}

fn join(own: Type, parts: &[Value]) -> Variant {
    let word = |part: &Value| match *part {
        Value::Float(part) => (part as f32).to_le_bytes(),
        Value::Int(part) => (part as i32).to_le_bytes(),
        _ => [0; 4],
    };
    bytes_to_var(&own.id.to_le_bytes().into_iter().chain(parts.iter().flat_map(word)).collect())
}

pub fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Nil => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Int(number) => number.to_variant(),
        Value::Float(number) => number.to_variant(),
        Value::String(text) => text.to_variant(),
        Value::Name(own, text) => convert(&text.to_variant(), own.id),
        Value::Parts(own @ Type { form: Form::Fixed(..), .. }, parts) => join(*own, parts),
        Value::Parts(own, parts) => convert(&array(parts), own.id),
        Value::Array { item_type: None, items } => array(items),
        Value::Array { item_type: Some(item_type), items } => {
            typed(&format!("{}([])", value::array_name(*item_type)), array(items))
        }
        Value::Dictionary { key_type, value_type, entries } => {
            let mut dictionary = VarDictionary::new();
            for (key, value) in entries {
                dictionary.set(&to_variant(key), &to_variant(value));
            }
            if key_type.or(*value_type).is_none() {
                return dictionary.to_variant();
            }
            typed(
                &format!("{}({{}})", value::dictionary_name(*key_type, *value_type)),
                dictionary.to_variant(),
            )
        }
    }
}

fn array(items: &[Value]) -> Variant {
    items.iter().map(to_variant).collect::<VarArray>().to_variant()
}

/// Rust can't name an element type at run time, and Godot's parser can.
/// `empty` is built from our own table of types, never from a file's text.
fn typed(empty: &str, contents: Variant) -> Variant {
    let container = str_to_var(empty);
    container.call("assign", &[contents]);
    container
}

fn convert(variant: &Variant, id: i32) -> Variant {
    type_convert(variant, id.into())
}
