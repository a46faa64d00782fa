//! Reads the JSON Schemas that `schemars` derives.

use std::collections::{BTreeMap, BTreeSet, btree_map};

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::Value;

use crate::model::{Class, Field, Type, Variant};
use crate::{Error, Result};

/// The key that tells the variants of a tagged enum apart.
pub const TAG: &str = "type";

/// The Rust types that have been asked about, and all that they hold.
pub struct Types {
    generator: SchemaGenerator,
    /// The names of those that data files are made of.
    data: BTreeSet<String>,
}

impl Types {
    /// `Data` and whatever it holds get classes whose names end in `Data`.
    pub fn with_data<Data: JsonSchema>() -> Self {
        let mut generator = SchemaSettings::default().for_serialize().into_generator();
        generator.subschema_for::<Data>();
        let data = generator.definitions().keys().cloned().collect();
        Self { generator, data }
    }

    pub fn of<T: JsonSchema>(&mut self) -> Type {
        self.result::<T>().0
    }

    /// The type, and whether it is optional.
    pub fn result<T: JsonSchema>(&mut self) -> (Type, bool) {
        let schema = self.generator.subschema_for::<T>().to_value();
        (self.type_of(&schema), is_nullable(&schema))
    }

    /// The function is not called: it only gives the type.
    pub fn result_of<A, B, T: JsonSchema>(&mut self, _: impl Fn(A, B) -> T) -> (Type, bool) {
        self.result::<T>()
    }

    /// A tagged enum that scripts write, and don't read.
    pub fn constructors<T: JsonSchema>(&mut self) -> Class {
        let schema = T::json_schema(&mut self.generator).to_value();
        self.class(T::schema_name().into(), &schema)
    }

    /// The classes of these types, and of all their fields.
    pub fn classes<'a>(
        &self,
        roots: impl Iterator<Item = &'a Type>,
    ) -> Result<BTreeMap<String, Class>> {
        let mut wanted: Vec<String> = roots.filter_map(Type::class).map(Into::into).collect();
        let mut classes = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            if let btree_map::Entry::Vacant(entry) = classes.entry(name) {
                let class = self.class_named(entry.key())?;
                check_variants_agree(&class)?;
                wanted.extend(class.all_fields().filter_map(|one| one.of.class()).map(Into::into));
                wanted.extend(class.base.clone());
                entry.insert(self.without_inherited(class)?);
            }
        }
        Ok(classes)
    }

    fn class_named(&self, name: &str) -> Result<Class> {
        let definitions = self.generator.definitions().iter();
        let mut found = definitions.filter(|(own, _)| self.named(own).class() == Some(name));
        let (own, schema) = found.next().ok_or_else(|| Error::UnknownType(name.into()))?;
        // schemars numbers the second type of a name.
        if found.next().is_some() || self.generator.definitions().contains_key(&format!("{own}2")) {
            return Err(Error::NameClash(own.clone()));
        }
        Ok(self.class(name.into(), schema))
    }

    fn without_inherited(&self, mut class: Class) -> Result<Class> {
        let Some(base) = class.base.clone() else { return Ok(class) };
        for inherited in self.class_named(&base)?.fields {
            let Some(index) = class.fields.iter().position(|own| *own == inherited) else {
                return Err(Error::NotASubclass { class: class.name, base, field: inherited.key });
            };
            class.fields.remove(index);
        }
        Ok(class)
    }

    fn class(&self, name: String, schema: &Value) -> Class {
        let variant = |one: &Value| Variant {
            tag: text(one["properties"][TAG].get("const").unwrap_or(&one["const"])),
            doc: doc(one),
            fields: self.fields(one).into_iter().filter(|field| field.key != TAG).collect(),
        };
        let plain = |code| Variant { tag: text(code), doc: String::new(), fields: Vec::new() };
        // schemars puts the plain variants that have no doc comment together, in one list.
        let variants = options(schema).into_iter().chain(schema.get("enum").map(|_| schema));
        let variants = variants.flat_map(|one| match one["enum"].as_array() {
            Some(codes) => codes.iter().map(plain).collect(),
            None => vec![variant(one)],
        });
        Class {
            name,
            doc: doc(schema),
            base: schema["extends"].as_str().map(Into::into),
            fields: self.fields(schema),
            variants: variants.collect(),
        }
    }

    fn fields(&self, schema: &Value) -> Vec<Field> {
        let is_required = |key: &str| items(&schema["required"]).iter().any(|one| one == key);
        let own = schema["properties"].as_object().into_iter().flatten().map(|(key, one)| Field {
            key: key.clone(),
            doc: doc(one),
            of: self.type_of(one),
            is_optional: is_nullable(one) || !is_required(key),
        });
        // A variant that wraps a struct has that struct's fields.
        let wrapped = referred(schema).map(|name| self.fields(self.definition(name)));
        own.chain(wrapped.into_iter().flatten()).collect()
    }

    fn type_of(&self, schema: &Value) -> Type {
        if let Some(name) = referred(schema) {
            return self.named(name);
        }
        let options: Vec<_> = options(schema).into_iter().filter(|one| !is_null(one)).collect();
        if let [only] = options[..] {
            return self.type_of(only);
        }
        let json_type = items(&schema["type"]).first().unwrap_or(&schema["type"]);
        match json_type.as_str() {
            Some("boolean") => Type::Builtin("bool"),
            Some("integer") => Type::Builtin("int"),
            Some("number") => Type::Builtin("float"),
            Some("string") => Type::Builtin("String"),
            Some("array") => Type::List(self.type_of(&schema["items"]).into()),
            Some("object") => {
                // A map whose keys are an enum lists each as a property, and one of ids has their pattern.
                let first = |key: &str| schema[key].as_object()?.values().next();
                let listed = first("properties").or(first("patternProperties"));
                Type::Map(self.type_of(listed.unwrap_or(&schema["additionalProperties"])).into())
            }
            _ => Type::Builtin("Variant"),
        }
    }

    /// A class's name ends in what it is, which keeps it clear of Godot's and the scripts' own names.
    fn named(&self, name: &str) -> Type {
        let schema = self.definition(name);
        let options = options(schema);
        let is_code = |one: &&Value| one.get("enum").or(one.get("const")).is_some();
        let is_struct = |one: &&Value| one.get("properties").is_some();
        let suffixed = |suffix| format!("{}{suffix}", name.trim_end_matches(suffix));
        match name {
            "Cell" | "Spot" => Type::Builtin("Vector2i"),
            "Command" | "RuinsAction" => Type::Builtin("Dictionary"),
            "Image" => Type::Builtin("Image"),
            "Text" | "Wording" => Type::Text,
            _ if is_code(&schema) || options.iter().any(is_code) => Type::Code(suffixed("Code")),
            _ if !is_struct(&schema) && !options.iter().any(is_struct) => self.type_of(schema),
            _ if self.data.contains(name) || name.ends_with("Data") => {
                Type::Class(suffixed("Data"))
            }
            _ if name.ends_with("Event") => Type::Class(name.into()),
            _ => Type::Class(suffixed("Report")),
        }
    }

    fn definition(&self, name: &str) -> &Value {
        self.generator.definitions().get(name).unwrap_or(&Value::Null)
    }
}

/// One class reads all the variants, so a key must mean one type in all of them. Numbers can
/// mix, and are then read as floats.
fn check_variants_agree(class: &Class) -> Result<()> {
    let agree = |one: &Type, other: &Type| one == other || one.is_number() && other.is_number();
    let clashes =
        |one: &&Field| class.all_fields().any(|to| to.key == one.key && !agree(&one.of, &to.of));
    match class.all_fields().find(clashes) {
        Some(one) => Err(Error::FieldClash { class: class.name.clone(), field: one.key.clone() }),
        None => Ok(()),
    }
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn options(schema: &Value) -> Vec<&Value> {
    items(&schema["oneOf"]).iter().chain(items(&schema["anyOf"])).collect()
}

fn is_null(schema: &Value) -> bool {
    schema["type"] == "null"
}

fn is_nullable(schema: &Value) -> bool {
    items(&schema["type"]).iter().any(|one| one == "null")
        || options(schema).into_iter().any(is_null)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

/// The doc comment, on one line.
fn doc(schema: &Value) -> String {
    text(&schema["description"]).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
#[allow(dead_code, reason = "only the schemas of these types are used")]
mod tests {
    use super::*;

    fn classes<T: JsonSchema>() -> Result<BTreeMap<String, Class>> {
        let mut types = Types::with_data::<()>();
        let root = types.of::<T>();
        types.classes([&root].into_iter())
    }

    #[derive(JsonSchema)]
    struct Room {
        width: i32,
    }

    #[test]
    fn two_types_of_one_name_are_refused() {
        mod elsewhere {
            #[derive(schemars::JsonSchema)]
            pub struct Room {
                height: i32,
            }
        }
        #[derive(JsonSchema)]
        struct Both {
            one: Room,
            other: elsewhere::Room,
        }
        assert!(matches!(classes::<Both>(), Err(Error::NameClash(_))));
    }

    #[test]
    fn variants_that_disagree_on_a_field_are_refused() {
        #[derive(JsonSchema)]
        #[serde(tag = "type")]
        enum Either {
            Count { value: i32 },
            Word { value: String },
        }
        assert!(matches!(classes::<Either>(), Err(Error::FieldClash { .. })));
    }

    #[test]
    fn a_class_must_have_the_fields_of_its_base() {
        #[derive(JsonSchema)]
        #[schemars(extend("extends" = "RoomReport"))]
        struct Impostor {
            room: Room,
        }
        assert!(matches!(classes::<Impostor>(), Err(Error::NotASubclass { .. })));
    }
}
