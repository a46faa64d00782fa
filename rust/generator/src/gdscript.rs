//! Writes the GDScript classes.
//!
//! A class holds the extension's dictionary and has a typed getter for each key, so a script pays only
//! for the fields that it reads. A getter that builds an object or a typed collection keeps it.

use indexmap::IndexMap;

use crate::files::Files;
use crate::model::{Api, Class, Field, Reader, ReaderClass, Receiver, Type, Variant};
use crate::schema::TAG;

/// Keywords, and methods of every `Object`. A field of such a name gets a trailing underscore.
const RESERVED: [&str; 14] = [
    "class", "const", "enum", "for", "free", "func", "get", "in", "is", "match", "set", "signal",
    "trait", "var",
];

pub fn files(api: &Api) -> Files {
    let readers = api.readers.iter().map(|class| (class.name, reader_class(class)));
    let constructors = api.constructors.iter().map(|class| (&*class.name, constructors(class)));
    let classes = api.classes.values().map(|class| (&*class.name, typed_class(class)));
    let mut files = Files::new();
    for (name, text) in readers.chain(constructors).chain(classes) {
        files.insert(format!("{}.gd", snake_case(name)), text);
        files.insert(format!("{}.gd.uid", snake_case(name)), uid(name));
    }
    files
}

/// The name that scripts read a key by.
pub fn member(key: &str) -> String {
    if RESERVED.contains(&key) { format!("{key}_") } else { key.into() }
}

pub fn type_name(of: &Type) -> String {
    // GDScript can't nest typed collections.
    let element = |item: &Type| match item {
        Type::List(_) => "Array".into(),
        Type::Map(_) => "Dictionary".into(),
        _ => type_name(item),
    };
    match of {
        Type::Builtin(name) => (*name).into(),
        Type::Text => "Dictionary".into(),
        Type::Code(_) => "String".into(),
        Type::Class(name) => name.clone(),
        Type::List(item) => format!("Array[{}]", element(item)),
        Type::Map(item) => format!("Dictionary[String, {}]", element(item)),
    }
}

fn typed_class(class: &Class) -> String {
    let is_codes = class.all_fields().next().is_none();
    let base = class.base.as_deref().unwrap_or(if is_codes { "Object" } else { "RefCounted" });
    let tagged: Vec<_> = class.variants.iter().filter(|one| !one.tag.is_empty()).collect();
    let mut parts = vec![header(&class.name, base, &class.doc)];
    parts.extend((!tagged.is_empty()).then(|| constants(&tagged)));
    if is_codes {
        return parts.join("\n");
    }
    let is_root = class.base.is_none();
    if is_root {
        parts.push("## The dictionary that the extension gave.\nvar raw: Dictionary\n".into());
    }
    if !tagged.is_empty() {
        let (doc, of) = ("One of this class's constants.".into(), Type::Builtin("String"));
        parts.push(property(&Field { key: TAG.into(), doc, of, is_optional: false }));
    }
    parts.extend(class.fields.iter().map(|field| with_presence(field, field.is_optional)));
    parts.extend(variant_fields(class).values().map(|field| with_presence(field, true)));
    if is_root {
        parts.push("\nfunc _init(fields: Dictionary) -> void:\n\traw = fields\n".into());
    }
    if !tagged.is_empty() {
        parts.push(format!(
            "\n## Reads only the type, which is cheaper than making an object.\n\
             static func type_of(fields: Dictionary) -> String:\n\treturn fields[\"{TAG}\"]\n"
        ));
    }
    parts.join("\n")
}

fn constants(variants: &[&Variant]) -> String {
    let (mut each, mut all) = (String::new(), String::new());
    for Variant { tag, doc, .. } in variants {
        each += &format!("{}const {}: String = \"{tag}\"\n", comment(doc), tag.to_uppercase());
        all += &format!("\t{},\n", tag.to_uppercase());
    }
    format!("{each}const ALL: Array[String] = [\n{all}]\n")
}

/// Each key of any variant, once. It is optional if it is so in any variant that has it.
fn variant_fields(class: &Class) -> IndexMap<&str, Field> {
    let mut merged = IndexMap::new();
    for field in class.variants.iter().flat_map(|variant| &variant.fields) {
        let own = merged.entry(&*field.key).or_insert_with(|| field.clone());
        own.is_optional |= field.is_optional;
        if own.of != field.of {
            own.of = Type::Builtin("float");
        }
    }
    for (key, field) in &mut merged {
        let has_it =
            |one: &&Variant| !one.tag.is_empty() && one.fields.iter().any(|own| own.key == *key);
        let tags: Vec<_> = class.variants.iter().filter(has_it).map(|one| &*one.tag).collect();
        match tags.len() {
            0 => {}
            1 => field.doc = format!("In `{}`. {}", tags[0], field.doc),
            _ => field.doc = format!("In `{}`.", tags.join("`, `")),
        }
    }
    merged
}

/// An object that is missing is null. Any other field that can be missing gets a `has_` beside it.
fn with_presence(field: &Field, can_be_missing: bool) -> String {
    let Field { key, of, .. } = field;
    let is_object = matches!(of, Type::Class(_) | Type::Builtin("Image"));
    match can_be_missing && !is_object {
        true => format!(
            "{}var has_{key}: bool:\n\tget:\n\t\treturn \"{key}\" in raw\n",
            property(field)
        ),
        false => property(field),
    }
}

fn property(field: &Field) -> String {
    let Field { key, doc, of, is_optional, .. } = field;
    let name = member(key);
    let source = match is_optional {
        true => format!("raw.get(\"{key}\", {})", default(of)),
        false => format!("raw[\"{key}\"]"),
    };
    let body = match of {
        Type::Class(class) => format!(
            "if not {name} and raw.get(\"{key}\"):\n\t{name} = {class}.new(raw[\"{key}\"])\nreturn {name}"
        ),
        Type::List(_) | Type::Map(_) => {
            format!("if {name}.is_empty():\n{}return {name}", indent(&fill(&name, of, &source)))
        }
        _ => format!("return {source}"),
    };
    format!("{}var {name}: {}:\n\tget:\n{}", comment(doc), type_name(of), indent(&indent(&body)))
}

/// Statements that fill the typed collection `name` from the untyped one that `source` gives.
fn fill(name: &str, of: &Type, source: &str) -> String {
    let wrap = |item: &Type, value: &str| match item {
        Type::Class(class) => Some(format!("{class}.new({value})")),
        Type::List(inner) => match &**inner {
            Type::Class(class) => Some(format!("Array({value}).map({class}.new)")),
            _ => None,
        },
        _ => None,
    };
    let wrapping = match of {
        Type::List(item) => wrap(item, "_item")
            .map(|item| format!("for _item: Variant in {source}:\n\t{name}.append({item})")),
        Type::Map(item) => wrap(item, "_items[_key]").map(|item| {
            format!("var _items: Dictionary = {source}\nfor _key: String in _items:\n\t{name}[_key] = {item}")
        }),
        _ => None,
    };
    wrapping.unwrap_or_else(|| format!("{name}.assign({source})"))
}

/// What a field reads as when it is missing.
fn default(of: &Type) -> &'static str {
    match of {
        Type::Builtin("bool") => "false",
        Type::Builtin("int") => "0",
        Type::Builtin("float") => "0.0",
        Type::Builtin("Vector2i") => "Vector2i.ZERO",
        Type::Builtin("String") | Type::Code(_) => "\"\"",
        Type::List(_) => "[]",
        Type::Map(_) | Type::Text => "{}",
        Type::Builtin(_) | Type::Class(_) => "null",
    }
}

fn reader_class(class: &ReaderClass) -> String {
    let functions = class.readers.iter().map(reader);
    let parts: Vec<_> =
        [header(class.name, "Object", class.doc)].into_iter().chain(functions).collect();
    parts.join("\n\n")
}

fn reader(reader: &Reader) -> String {
    let Reader { receiver, method, parameters, result, is_optional } = reader;
    let grid = Some("grid: VaultGrid".to_owned());
    let (first, object) = match *receiver {
        Receiver::Object(name, class) => (Some(format!("{name}: {class}")), name.into()),
        Receiver::PartOfVault(class) => (grid, format!("{class}.of(grid)")),
        Receiver::Catalogue => (grid, "grid".into()),
        Receiver::Static(class) => (None, class.to_owned()),
    };
    let typed = parameters.iter().map(|(name, of)| format!("{name}: {}", type_name(of)));
    let typed = first.into_iter().chain(typed).collect::<Vec<_>>().join(", ");
    let names: Vec<_> = parameters.iter().map(|(name, _)| *name).collect();
    let (call, returns) = (format!("{object}.{method}({})", names.join(", ")), type_name(result));

    let read = match result {
        Type::Class(class) if *is_optional => format!(
            "var fields: Dictionary = {call}\nvar typed: {class} = {class}.new(fields) if fields else null"
        ),
        Type::Class(class) => format!("var typed: {class} = {class}.new({call})"),
        _ => {
            format!("var typed: {returns} = {}\n{}", default(result), fill("typed", result, &call))
        }
    };
    let body = match receiver {
        Receiver::Catalogue => format!(
            "if not grid.has_meta(&\"{method}\"):\n{}\tgrid.set_meta(&\"{method}\", typed)\nreturn grid.get_meta(&\"{method}\")",
            indent(&read)
        ),
        _ => format!("{read}\nreturn typed"),
    };
    let or_null = if *is_optional { " It is null when there is nothing to report." } else { "" };
    let doc = comment(&format!("The result of [method {}.{method}].{or_null}", receiver.class()));
    format!("{doc}static func {method}({typed}) -> {returns}:\n{}", indent(&body))
}

fn constructors(class: &Class) -> String {
    let function = |Variant { tag, doc, fields }: &Variant| {
        let parameter = |field: &Field| match field.is_optional {
            true => format!("{}: Variant = null", member(&field.key)),
            false => format!("{}: {}", member(&field.key), type_name(&field.of)),
        };
        let parameters = fields.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let entry = |field: &Field| format!(", \"{}\": {}", field.key, member(&field.key));
        format!(
            "{}static func {tag}({parameters}) -> Dictionary:\n\treturn {{\"{TAG}\": \"{tag}\"{}}}\n",
            comment(doc),
            fields.iter().map(entry).collect::<String>()
        )
    };
    let mut parts = vec![header(&class.name, "Object", &class.doc)];
    parts.push(constants(&class.variants.iter().collect::<Vec<_>>()));
    parts.extend(class.variants.iter().map(function));
    parts.join("\n\n")
}

/// The classes are tools because the editor's dock reads reports too.
fn header(name: &str, base: &str, doc: &str) -> String {
    format!(
        "# Written by `cargo xtask generate`. Change the Rust type, and not this file.\n\
         @tool\nclass_name {name}\nextends {base}\n{}\n\
         @warning_ignore_start(\"unsafe_call_argument\", \"shadowed_global_identifier\", \"shadowed_variable\", \
         \"shadowed_variable_base_class\")\n",
        comment(doc)
    )
}

fn comment(doc: &str) -> String {
    let styled = doc.trim().split('`').enumerate().map(|(index, part)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("[code]{part}[/code]"),
    });
    if doc.is_empty() { String::new() } else { format!("## {}\n", styled.collect::<String>()) }
}

fn indent(text: &str) -> String {
    text.lines().map(|line| format!("\t{line}\n")).collect()
}

fn snake_case(name: &str) -> String {
    let words = name.chars().map(|letter| match letter.is_uppercase() {
        true => format!("_{}", letter.to_lowercase()),
        false => letter.into(),
    });
    words.collect::<String>().trim_start_matches('_').into()
}

/// Godot would make up a random id for each new script. This one follows from the name, so that
/// generating needs no engine and gives the same files everywhere.
fn uid(name: &str) -> String {
    const DIGITS: &[u8; 34] = b"abcdefghijklmnopqrstuvwxy012345678";
    let number = gworld_vault::seed_from_text(name) >> 1;
    let rests =
        std::iter::successors(Some(number), |rest| Some(rest / 34).filter(|&rest| rest > 0));
    let digits: Vec<_> = rests.map(|rest| char::from(DIGITS[(rest % 34) as usize])).collect();
    format!("uid://{}\n", digits.iter().rev().collect::<String>())
}
