//! The advice and the topics, on the shipped data.
#![cfg(test)]

mod advice;
mod topics;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use gworld_vault::{Catalogue, Founding, Vault};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn found(scenario: &str, seed: u64) -> Vault {
    static SHIPPED: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/data");
        Arc::new(gworld_storage::data::load_folder(&folder).unwrap())
    });
    Vault::found(SHIPPED.clone(), &Founding { scenario, seed, ..Founding::default() }).unwrap()
}

/// Changes a vault as an edit to its save would.
fn rewritten(vault: &Vault, change: impl FnOnce(&mut serde_json::Value)) -> Vault {
    use gworld_storage::save::{vault_from_text, vault_to_text};
    let mut save = serde_json::from_str(&vault_to_text(vault).unwrap()).unwrap();
    change(&mut save);
    vault_from_text(&save.to_string(), vault.catalogue()).unwrap()
}
