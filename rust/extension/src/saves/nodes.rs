//! The scene contract: `save_data()` and `load_data()` on the nodes of a group.

use godot::classes::SceneTree;
use godot::prelude::*;
use gworld_storage::save::Save;
use gworld_storage::value::Value;
use gworld_vault::{Snapshot, Vault};

use super::variants;
use crate::failure::Failure;
use crate::vault_grid::VaultGrid;

// `SaveManagerService` repeats these two, because an extension can't have text constants.
const PERSIST_GROUP: &str = "persistent";
const VIEW_GROUP: &str = "persistent_view";
/// The method by which a scene's root offers its vault.
pub const SAVED_VAULT: &str = "saved_vault";

pub struct State {
    pub save: Save,
    /// The nodes whose data is only the player's view, and doesn't count as progress.
    views: Vec<String>,
}

/// The part of a state that a player would be sorry to lose.
#[derive(PartialEq)]
pub struct Progress(Option<Snapshot>, Vec<(String, Value)>);

impl State {
    pub fn progress(&self) -> Progress {
        let data = self.save.nodes.iter().filter(|(path, _)| !self.views.contains(path));
        let data = data.map(|(path, value)| (path.clone(), value.clone()));
        Progress(self.save.vault.as_ref().map(Vault::snapshot), data.collect())
    }
}

pub fn progress(tree: &Gd<SceneTree>) -> Option<Progress> {
    collect(tree).ok().map(|state| state.progress())
}

/// The state of the scene's nodes. Only the save's `vault` and `nodes` are filled in.
pub fn collect(tree: &Gd<SceneTree>) -> Result<State, Failure> {
    let vault = vault_of(tree).map(|grid| grid.bind().vault()).transpose()?;
    let mut state = State { save: Save { vault, ..Save::default() }, views: Vec::new() };
    for mut node in persistent_nodes(tree) {
        let path = node.get_path().to_string();
        let refuse = |problem: String| Failure::BadSaveData { node: path.clone(), problem };
        let data = node
            .try_call("save_data", &[])
            .map_err(|_| refuse("it has no method save_data()".into()))?;
        if data.get_type() != VariantType::DICTIONARY {
            return Err(refuse("save_data() did not return a Dictionary".into()));
        }
        let data = variants::to_value(&data).map_err(|problem| refuse(problem.to_string()))?;
        state.views.extend(node.is_in_group(VIEW_GROUP).then(|| path.clone()));
        state.save.nodes.insert(path, data);
    }
    Ok(state)
}

pub fn restore(tree: &Gd<SceneTree>, save: Save) {
    if let Some((grid, vault)) = vault_of(tree).zip(save.vault) {
        VaultGrid::set_vault(grid, vault);
    }
    // One node's `load_data()` may create another node, so this repeats while any is found.
    let mut waiting = save.nodes;
    loop {
        let before = waiting.len();
        for mut node in persistent_nodes(tree).filter(|node| node.has_method("load_data")) {
            if let Some(data) = waiting.swap_remove(&node.get_path().to_string()) {
                node.call("load_data", &[variants::to_variant(&data)]);
            }
        }
        if waiting.len() == before {
            break;
        }
    }
    for path in waiting.keys() {
        godot_warn!("The save has data for {path}, which is not a persistent node of this scene.");
    }
}

/// Lazy, because a script that is called for one node may remove the next.
fn persistent_nodes(tree: &Gd<SceneTree>) -> impl Iterator<Item = Gd<Node>> + use<> {
    let nodes: Vec<_> = tree.get_nodes_in_group(PERSIST_GROUP).iter_shared().collect();
    nodes
        .into_iter()
        .filter(|node| node.is_instance_valid() && node.is_inside_tree() && !is_leaving(node))
}

fn is_leaving(node: &Gd<Node>) -> bool {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
        .any(|node| node.is_queued_for_deletion())
}

fn vault_of(tree: &Gd<SceneTree>) -> Option<Gd<VaultGrid>> {
    let mut root = persistent_nodes(tree).find(|node| node.has_method(SAVED_VAULT))?;
    root.call(SAVED_VAULT, &[]).try_to().ok()
}
