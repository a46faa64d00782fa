//! A JSON Schema for each file that a designer writes. Text editors complete by them, and the editor's
//! dock makes its forms from them.

use gworld_storage::data::file_name;
use gworld_storage::mods::{Manifest, RoomLook};
use gworld_vault::Table;
use gworld_vault::data::{ScenarioId, Tables};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::files::Files;

/// Any object can have `per_scenario`. It is offered where designers are likely to want it.
const CHANGED_PER_SCENARIO: [&str; 17] = [
    "Act",
    "ClearSky",
    "Climate",
    "Decision",
    "Deposit",
    "Design",
    "Discovery",
    "Ending",
    "Field",
    "Finale",
    "Kind",
    "LongWinter",
    "Objective",
    "Project",
    "Resource",
    "Season",
    "Stage",
];

/// For the game's own files.
pub fn strict() -> Files {
    of_tables().map(written).collect()
}

/// For a mod's files, which may leave any field out, and may remove one with `null`.
pub fn for_mods() -> Files {
    let mut schemas: Vec<_> = of_tables().collect();
    schemas.iter_mut().for_each(|(_, schema)| loosen(schema));
    schemas.extend([("mod.json", of::<Manifest>()), ("room_look.json", of::<RoomLook>())]);
    schemas.into_iter().map(written).collect()
}

fn written((file, mut schema): (&str, Value)) -> (String, String) {
    schema["properties"]["$schema"] = json!({"type": "string"});
    (file.replace(".json", ".schema.json"), format!("{schema:#}\n"))
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().into_generator()
}

fn of<T: JsonSchema>() -> Value {
    generator().into_root_schema_for::<T>().to_value()
}

/// `Tables` has a field for each file, in the order of `Table::ALL`.
fn of_tables() -> impl Iterator<Item = (&'static str, Value)> {
    let mut all = of::<Tables>();
    add_keys_of_merging(&mut all);
    let fields = all["properties"].as_object().cloned().unwrap_or_default();
    Table::ALL.into_iter().zip(fields).map(move |(table, (_, field))| {
        let mut schema = references(&field)
            .first()
            .filter(|_| field.get("type").is_none())
            .map_or(field.clone(), |name| all["definitions"][name].clone());
        schema.as_object_mut().and_then(|fields| fields.shift_remove("default"));
        let (mut definitions, mut wanted) = (Map::new(), references(&schema));
        while let Some(name) = wanted.pop() {
            if definitions.insert(name.clone(), all["definitions"][&name].clone()).is_none() {
                wanted.extend(references(&all["definitions"][&name]));
            }
        }
        definitions.sort_keys();
        (schema["$schema"], schema["definitions"]) = (all["$schema"].clone(), definitions.into());
        (file_name(table), schema)
    })
}

/// `like`, `scenarios` and `per_scenario` are dealt with before the data is read, so its types don't have them.
fn add_keys_of_merging(all: &mut Value) {
    let id = ScenarioId::json_schema(&mut generator()).to_value();
    let mut entries = Vec::new();
    visit(all, &mut |schema| {
        let values = schema.get("patternProperties").and_then(Value::as_object);
        entries.extend(
            values
                .into_iter()
                .flat_map(Map::values)
                .filter_map(|one| one.get("$ref"))
                .flat_map(name_in),
        );
    });
    for name in entries.into_iter().filter(|name| name != "Scenario") {
        if let Some(fields) = all["definitions"][name].get_mut("properties") {
            let description = "It exists only in these scenarios.";
            fields["scenarios"] = json!({"description": description, "type": "array", "items": id});
        }
    }
    let pattern = id["pattern"].as_str().unwrap_or_default();
    let changes = json!({
        "description": "For each of these scenarios, a change to it, written as a mod would write it.",
        "type": "object",
        "patternProperties": {pattern: {"type": "object"}},
        "additionalProperties": false,
    });
    for name in CHANGED_PER_SCENARIO {
        all["definitions"][name]["properties"]["per_scenario"] = changes.clone();
    }
    let scenario = &mut all["definitions"]["Scenario"];
    scenario["properties"]["like"] = id;
    scenario["properties"]["like"]["description"] =
        "It takes whatever it leaves out from this scenario.".into();
    scenario["required"] = json!(["name"]);
}

fn loosen(root: &mut Value) {
    let mut members = |schema: &mut Map<String, Value>| {
        schema.retain(|key, value| key != "required" || !value.is_array());
        for key in ["properties", "patternProperties"] {
            for member in schema
                .get_mut(key)
                .and_then(Value::as_object_mut)
                .into_iter()
                .flat_map(Map::values_mut)
            {
                *member = json!({"anyOf": [member.take(), {"type": "null"}]});
            }
        }
    };
    visit(root, &mut members);
}

fn references(schema: &Value) -> Vec<String> {
    let mut names = Vec::new();
    visit(&mut schema.clone(), &mut |one| names.extend(one.get("$ref").and_then(name_in)));
    names
}

fn name_in(reference: &Value) -> Option<String> {
    Some(reference.as_str()?.rsplit('/').next()?.into())
}

/// Sees every object, the innermost first.
fn visit(value: &mut Value, see: &mut impl FnMut(&mut Map<String, Value>)) {
    match value {
        Value::Object(fields) => {
            fields.values_mut().for_each(|one| visit(one, see));
            see(fields);
        }
        Value::Array(items) => items.iter_mut().for_each(|one| visit(one, see)),
        _ => {}
    }
}

#[test]
fn each_file_has_the_schema_of_its_own_table() {
    let schemas = strict();
    for (file, word) in [
        ("rooms", "neighbours"),
        ("scenarios", "\"like\""),
        ("laws", "demands"),
        ("acts", "\"scenarios\""),
    ] {
        assert!(schemas[&format!("{file}.schema.json")].contains(word), "{file}");
    }
    assert!(schemas["rooms.schema.json"].contains("\"required\""));
    assert!(!for_mods()["rooms.schema.json"].contains("\"required\""));
}
