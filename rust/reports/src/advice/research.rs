//! What to research.

use gworld_vault::Vault;
use gworld_vault::data::{DiscoveryId, Measure};

/// The discoveries that the project's next `stages` ask for, and all that lead to them.
pub fn needed_by_project(vault: &Vault, stages: usize) -> Vec<&DiscoveryId> {
    let catalogue = vault.catalogue();
    let all = catalogue.campaign.project.stages.iter().filter(|_| vault.world().has_campaign());
    let next = all.skip(vault.project().built() as usize).take(stages);
    let mut needed: Vec<_> = (next.flat_map(|stage| stage.when.0.keys()))
        .filter_map(|measure| if let Measure::Discovered(id) = measure { Some(id) } else { None })
        .collect();
    // The data lists each discovery after all that it needs, so one pass backwards finds them.
    for (id, entry) in catalogue.discoveries.iter().rev() {
        needed.extend(needed.contains(&id).then_some(&entry.after).into_iter().flatten());
    }
    needed.sort();
    needed.dedup();
    needed
}
