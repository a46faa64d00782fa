//! What is generated, described without regard to the language that it is written in.

use std::collections::BTreeMap;

pub struct Api {
    pub readers: Vec<ReaderClass>,
    pub constructors: Vec<Class>,
    /// By name.
    pub classes: BTreeMap<String, Class>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    /// One of Godot's own types, such as `int` or `Vector2i`.
    Builtin(&'static str),
    /// A name or a sentence: a dictionary from a language to the wording in it.
    Text,
    /// A string that is one of the constants of this generated class.
    Code(String),
    /// A dictionary that is read through this generated class.
    Class(String),
    List(Box<Type>),
    /// A dictionary with strings for keys.
    Map(Box<Type>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub key: String,
    pub doc: String,
    pub of: Type,
    pub is_optional: bool,
}

/// A struct has only fields, and a plain enum only variants. A tagged enum can have both.
#[derive(Debug, Clone, Default)]
pub struct Class {
    pub name: String,
    pub doc: String,
    /// The class whose fields this one has too. They are not in `fields`.
    pub base: Option<String>,
    pub fields: Vec<Field>,
    pub variants: Vec<Variant>,
}

#[derive(Debug, Clone)]
pub struct Variant {
    /// The code itself, or the value of the key `type`. It is empty in an untagged enum.
    pub tag: String,
    pub doc: String,
    pub fields: Vec<Field>,
}

/// A class of static functions, each of which calls a method of the extension and types its result.
pub struct ReaderClass {
    pub name: &'static str,
    pub doc: &'static str,
    pub readers: Vec<Reader>,
}

pub struct Reader {
    pub receiver: Receiver,
    pub method: &'static str,
    pub parameters: Vec<(&'static str, Type)>,
    pub result: Type,
    /// The method returns `{}` when there is nothing to report.
    pub is_optional: bool,
}

/// How a reader reaches the object that has the method.
#[derive(Clone, Copy)]
pub enum Receiver {
    /// Through its first parameter, which has this name and class.
    Object(&'static str, &'static str),
    /// Through `of(grid)` of this class.
    PartOfVault(&'static str),
    /// Through the grid. The result never changes, so it is typed once for each grid.
    Catalogue,
    /// The method is a static one of this class.
    Static(&'static str),
}

impl Receiver {
    pub fn class(self) -> &'static str {
        match self {
            Self::Object(_, class) | Self::PartOfVault(class) | Self::Static(class) => class,
            Self::Catalogue => "VaultGrid",
        }
    }
}

impl Type {
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Builtin("int" | "float"))
    }

    /// The generated class that this type names, inside however many collections.
    pub fn class(&self) -> Option<&str> {
        match self {
            Self::Code(name) | Self::Class(name) => Some(name),
            Self::List(item) | Self::Map(item) => item.class(),
            Self::Builtin(_) | Self::Text => None,
        }
    }
}

impl Class {
    /// The class's own fields, and then those of each variant. A key can come more than once.
    pub fn all_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().chain(self.variants.iter().flat_map(|variant| &variant.fields))
    }
}
