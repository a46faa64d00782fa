//! What a node's `save_data()` may hold. There is no form for an object, so a save can't carry code.

mod reading;
mod types;
mod writing;

pub use types::{Form, Type};

pub(crate) use reading::Misread;

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(String),
    /// A `StringName` or a `NodePath`.
    Name(Type, String),
    /// A vector, a colour, a packed array or the like, as the list of its parts.
    Parts(Type, Vec<Value>),
    Array {
        item_type: Option<Type>,
        items: Vec<Value>,
    },
    Dictionary {
        key_type: Option<Type>,
        value_type: Option<Type>,
        entries: Vec<(Value, Value)>,
    },
}

impl Value {
    fn type_name(&self) -> &'static str {
        match self {
            Self::Nil => "null",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Float(_) => "float",
            Self::String(_) => "String",
            Self::Name(own, _) | Self::Parts(own, _) => own.name,
            Self::Array { .. } => "Array",
            Self::Dictionary { .. } => "Dictionary",
        }
    }
}

/// An array's type as GDScript spells it.
pub fn array_name(item_type: Type) -> String {
    format!("Array[{}]", item_type.name)
}

/// A dictionary's type as GDScript spells it.
pub fn dictionary_name(key_type: Option<Type>, value_type: Option<Type>) -> String {
    let name = |of: Option<Type>| of.map_or(types::ANY, |of| of.name);
    match key_type.or(value_type) {
        Some(_) => format!("Dictionary[{}, {}]", name(key_type), name(value_type)),
        None => "Dictionary".into(),
    }
}
