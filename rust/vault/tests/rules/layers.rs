//! The crate's modules form layers. Rust allows modules to use each other, so only a test can hold this.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pathfinding::prelude::strongly_connected_components;
use proc_macro2::{TokenStream, TokenTree};

const CAMPAIGN: [&str; 12] = [
    "acts",
    "crafting",
    "expeditions",
    "goals",
    "incidents",
    "laws",
    "lives",
    "project",
    "research",
    "story",
    "trade",
    "weather",
];

/// Whatever follows `crate::` in a file, or in the files of a folder.
fn used_by(path: &Path) -> BTreeSet<String> {
    fn visit(code: TokenStream, used: &mut BTreeSet<String>) {
        let tokens: Vec<_> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => visit(group.stream(), used),
                TokenTree::Ident(word) if word == "crate" => {
                    used.extend(tokens.get(index + 3).map(TokenTree::to_string))
                }
                _ => {}
            }
        }
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|file| used_by(&file.unwrap().path()))
            .collect();
    }
    let mut used = BTreeSet::new();
    visit(fs::read_to_string(path).unwrap().parse().unwrap(), &mut used);
    used
}

/// Each top-level module, and the modules that it uses.
fn modules() -> BTreeMap<String, BTreeSet<String>> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| !path.ends_with("lib.rs"));
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), used_by(&path))).collect()
}

#[test]
fn no_modules_use_each_other() {
    let modules = modules();
    assert!(modules["people"].contains("rooms"));
    for (name, used) in &modules {
        let hidden: Vec<_> = used.iter().filter(|other| !modules.contains_key(*other)).collect();
        assert!(hidden.is_empty(), "{name} must name the modules of {hidden:?}");
    }
    let names: Vec<_> = modules.keys().collect();
    let mut cycles = strongly_connected_components(&names, |name| &modules[*name]);
    cycles.retain(|cycle| cycle.len() > 1);
    assert!(cycles.is_empty(), "{cycles:?}");
}

#[test]
fn no_part_of_the_campaign_uses_another() {
    let modules = modules();
    for name in CAMPAIGN {
        let others: Vec<_> = CAMPAIGN
            .iter()
            .filter(|other| **other != name && modules[name].contains(**other))
            .collect();
        assert!(others.is_empty(), "{name} uses {others:?}");
    }
}
