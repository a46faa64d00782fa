//! Writes the reference pages.

use crate::files::Files;
use crate::gdscript::member;
use crate::model::{Api, Class, Field, Reader, ReaderClass, Type};

/// Each class is on the page for the ending of its name: that ending, the file, and its opening.
const PAGES: [(&str, &str, &str); 4] = [
    (
        "Report",
        "reports.md",
        "# Reports\n\nA report is a dictionary that [a method](methods.md) returns. A script reads it through the class that is named here, which has a typed property for each key. An optional key is left out of the dictionary when it doesn't apply. Its property then gives null for a class, and otherwise an empty value, with `has_KEY` to tell. A *text* is a dictionary from a language, such as `en`, to the wording in it.",
    ),
    (
        "Event",
        "events.md",
        "# Events\n\nAn event is a dictionary whose `type` says what happened. The class has a constant for each type, and a property for each key of any type. Read only the keys that the event's own type has, or ask `has_KEY` first.",
    ),
    (
        "Data",
        "data.md",
        "# Data\n\nScripts read the designers' data through these classes, starting from `Reports.kinds`, `Reports.resources` and `Reports.data`. The keys are those of the data files, with the defaults filled in.",
    ),
    (
        "Code",
        "codes.md",
        "# Codes\n\nA code is a string. Each class here has an upper-case constant for each of its codes, and `ALL` lists them.",
    ),
];
const METHODS: &str = "# Methods that return reports\n\nEach method returns plain dictionaries. The static function of the same name, in the class that heads its table, calls it and returns [typed reports](reports.md). That function takes the object first, and for any class of the vault it takes the `VaultGrid`. Where a method returns `{}` for an optional result, the function returns null.";
const COMMANDS: &str = "# Commands\n\nA command is a dictionary whose `type` says what to do. Each class here has a static function for each type, which takes the fields in this order and returns the dictionary.";

pub fn files(api: &Api) -> Files {
    let mut files = Files::new();
    for (ending, file, opening) in PAGES {
        let classes = api.classes.values().filter(|class| class.name.ends_with(ending));
        files.insert(file.into(), page(opening, classes.map(class)));
    }
    files.insert("methods.md".into(), page(METHODS, api.readers.iter().map(reader_class)));
    files.insert("commands.md".into(), page(COMMANDS, api.constructors.iter().map(class)));
    files
}

fn page(opening: &str, sections: impl Iterator<Item = String>) -> String {
    let note =
        "<!-- Written by `cargo xtask generate`. Change the Rust type, and not this file. -->";
    format!("{note}\n\n{opening}\n{}", sections.collect::<String>())
}

fn reader_class(class: &ReaderClass) -> String {
    let row = |reader: &Reader| {
        let names: Vec<_> = reader.parameters.iter().map(|(name, _)| *name).collect();
        let call = format!("`{}.{}({})`", reader.receiver.class(), reader.method, names.join(", "));
        [call, optional_type(&reader.result, reader.is_optional)]
    };
    let table = table(["Method", "Result"], class.readers.iter().map(row));
    format!("\n## {}\n\n{}\n{table}", class.name, class.doc)
}

fn class(class: &Class) -> String {
    let base = class.base.iter().map(|base| format!(" It has the keys of {} too.", link(base)));
    let about = format!("{}{}", class.doc, base.collect::<String>());
    let about = if about.is_empty() { about } else { format!("\n{}\n", about.trim()) };

    let (untagged, tagged): (Vec<_>, Vec<_>) =
        class.variants.iter().partition(|one| one.tag.is_empty());
    let fields = class.fields.iter().chain(untagged.iter().flat_map(|one| &one.fields));
    let fields =
        fields.map(|one| [key(one), optional_type(&one.of, one.is_optional), one.doc.clone()]);
    let variants = if class.all_fields().next().is_none() {
        table(
            ["Code", "Meaning"],
            tagged.iter().map(|one| [format!("`{}`", one.tag), one.doc.clone()]),
        )
    } else {
        let row = |tag: &str, doc: &str, fields: &[Field]| {
            let fields: Vec<_> = fields.iter().map(variant_field).collect();
            [format!("`{tag}`"), doc.into(), fields.join("<br>")]
        };
        table(
            ["`type`", "Meaning", "Keys"],
            tagged.iter().map(|one| row(&one.tag, &one.doc, &one.fields)),
        )
    };
    format!("\n## {}\n{about}{}{variants}", class.name, table(["Key", "Type", "Meaning"], fields))
}

fn variant_field(field: &Field) -> String {
    let text = format!("{}: {}", key(field), optional_type(&field.of, field.is_optional));
    if field.doc.is_empty() { text } else { format!("{text}. {}", field.doc) }
}

fn key(field: &Field) -> String {
    match member(&field.key) {
        name if name == field.key => format!("`{name}`"),
        name => format!("`{}`, read as `{name}`", field.key),
    }
}

fn optional_type(of: &Type, is_optional: bool) -> String {
    format!("{}{}", type_name(of), if is_optional { ", optional" } else { "" })
}

fn type_name(of: &Type) -> String {
    match of {
        Type::Builtin(name) => format!("`{name}`"),
        Type::Text => "text".into(),
        Type::Code(name) | Type::Class(name) => link(name),
        Type::List(item) => format!("list of {}", type_name(item)),
        Type::Map(item) => format!("id → {}", type_name(item)),
    }
}

fn link(class: &str) -> String {
    let page = PAGES.iter().find(|(ending, ..)| class.ends_with(ending));
    format!("[`{class}`]({}#{})", page.map_or("", |(_, file, _)| file), class.to_lowercase())
}

/// A table with no rows is left out.
fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String = rows.map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    match rows.is_empty() {
        true => rows,
        false => format!("\n| {} |\n|{}\n{rows}", heads.join(" | "), " --- |".repeat(N)),
    }
}
