//! What the screens read. A report is a plain type, and a function builds it from a `&Vault`.
//!
//! The extension hands each report to scripts as a dictionary, leaving out the fields that are `None`.
//! `cargo xtask generate` writes a typed GDScript class and a reference entry for it, from its
//! declaration and doc comments here. Each function has the name of the method that returns its report.

pub mod acts;
pub mod advice;
pub mod catalogue;
pub mod chronicle;
pub mod commands;
pub mod designer;
pub mod expeditions;
pub mod fields;
pub mod goals;
pub mod incidents;
pub mod laws;
pub mod lives;
pub mod mods;
pub mod overview;
pub mod people;
pub mod project;
pub mod research;
pub mod rock;
pub mod rooms;
pub mod ruins;
pub mod saves;
pub mod stocks;
pub mod story;
pub mod surface;
pub mod terminal;

use std::hash::Hash;

use gworld_vault::{Map, Refusal, ResourceId, ResourceIndex, Vault};

/// A value for some or all of the resources.
pub type ByResource<T> = Map<ResourceId, T>;

/// The model names a resource by its index in the catalogue, and a report names it by its id.
fn resource_id(vault: &Vault, index: ResourceIndex) -> ResourceId {
    vault.world().resource_id(index).clone()
}

/// `values` has one for each resource, in the catalogue's order.
fn by_resource<T>(vault: &Vault, values: impl IntoIterator<Item = T>) -> ByResource<T> {
    vault.catalogue().resources.keys().cloned().zip(values).collect()
}

fn with_owned_keys<K: Clone + Hash + Eq, V>(map: Map<&K, V>) -> Map<K, V> {
    map.into_iter().map(|(key, value)| (key.clone(), value)).collect()
}

/// Empty if the check has passed.
fn refusal_code<T>(check: Result<T, Refusal>) -> &'static str {
    check.err().map_or("", Refusal::code)
}

fn in_hours(vault: &Vault, ticks: i64) -> f64 {
    ticks as f64 / vault.rules().time.hour() as f64
}
