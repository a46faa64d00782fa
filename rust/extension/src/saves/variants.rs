//! Between Godot's values and those of a save.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::global::{str_to_var, type_convert, type_string};
use godot::meta::inspect::ElementType;
use godot::prelude::*;
use gworld_storage::MAX_DEPTH;
use gworld_storage::value::{self, Form, Type, Value};

#[derive(Debug, thiserror::Error)]
pub enum Unsavable {
    #[error("save_data(){keys} is of type {name}, which a save cannot hold")]
    Type { keys: String, name: String },
    #[error("save_data() is nested more than {MAX_DEPTH} deep, or holds itself")]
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
    read(variant, MAX_DEPTH)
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
                Form::Fixed(..) => Value::Parts(own, split(variant)),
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

fn split(variant: &Variant) -> Vec<Value> {
    let floats = |parts: &[f32]| parts.iter().map(|&part| Value::Float(part.into())).collect();
    let ints = |parts: &[i32]| parts.iter().map(|&part| Value::Int(part.into())).collect();
    let parts = (variant.try_to().map(|v: Vector2| floats(&[v.x, v.y])))
        .or_else(|_| variant.try_to().map(|v: Vector2i| ints(&[v.x, v.y])))
        .or_else(|_| variant.try_to().map(|v: Vector3| floats(&[v.x, v.y, v.z])))
        .or_else(|_| variant.try_to().map(|v: Vector3i| ints(&[v.x, v.y, v.z])))
        .or_else(|_| {
            variant
                .try_to()
                .map(|r: Rect2| floats(&[r.position.x, r.position.y, r.size.x, r.size.y]))
        })
        .or_else(|_| {
            variant
                .try_to()
                .map(|r: Rect2i| ints(&[r.position.x, r.position.y, r.size.x, r.size.y]))
        })
        .or_else(|_| variant.try_to().map(|c: Color| floats(&[c.r, c.g, c.b, c.a])))
        .or_else(|_| {
            variant
                .try_to()
                .map(|t: Transform2D| floats(&[t.a.x, t.a.y, t.b.x, t.b.y, t.origin.x, t.origin.y]))
        });
    parts.unwrap_or_default()
}

fn join(own: Type, parts: &[Value]) -> Variant {
    let f = |index: usize| {
        if let Some(&Value::Float(part)) = parts.get(index) { part as f32 } else { 0.0 }
    };
    let i =
        |index: usize| if let Some(&Value::Int(part)) = parts.get(index) { part as i32 } else { 0 };
    let v = |index: usize| Vector2::new(f(index), f(index + 1));
    match VariantType::from_ord(own.id) {
        VariantType::VECTOR2 => v(0).to_variant(),
        VariantType::VECTOR2I => Vector2i::new(i(0), i(1)).to_variant(),
        VariantType::VECTOR3 => Vector3::new(f(0), f(1), f(2)).to_variant(),
        VariantType::VECTOR3I => Vector3i::new(i(0), i(1), i(2)).to_variant(),
        VariantType::RECT2 => Rect2::new(v(0), v(2)).to_variant(),
        VariantType::RECT2I => Rect2i::from_components(i(0), i(1), i(2), i(3)).to_variant(),
        VariantType::COLOR => Color::from_rgba(f(0), f(1), f(2), f(3)).to_variant(),
        VariantType::TRANSFORM2D => Transform2D::from_cols(v(0), v(2), v(4)).to_variant(),
        _packed => convert(&array(parts), own.id),
    }
}

pub fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Nil => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Int(number) => number.to_variant(),
        Value::Float(number) => number.to_variant(),
        Value::String(text) => text.to_variant(),
        Value::Name(own, text) => convert(&text.to_variant(), own.id),
        Value::Parts(own, parts) => join(*own, parts),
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
