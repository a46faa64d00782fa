//! The ways to meet a want, and which gives most for its price.

use gworld_reports::advice::appraisal::{Want, free_cells, value_for_money};
use gworld_vault::{Amount, Cell, Command, Room, Vault};

use super::wants::Urgency;

/// With this few cells left, the steward builds only what the vault can't do without.
const RESERVED_CELLS: i64 = 1;
/// How many floors below the deepest room it thinks of digging.
const FLOORS_AHEAD: i32 = 3;

/// The construction that meets the want best for its price, of all that costs at most `budget`.
pub fn best(vault: &Vault, want: Want, budget: Amount, urgency: Urgency) -> Option<Command> {
    let free = free_cells(vault);
    let may_build = free > RESERVED_CELLS || urgency == Urgency::Vital;
    let builds = may_build.then(|| builds(vault, want)).into_iter().flatten();

    let score = |command: Command| {
        let price = vault.quote(&command).ok()?.total;
        if price > budget {
            return None;
        }
        Some((value_for_money(vault, want, &command, price, free)?, command))
    };
    let offers = builds.chain(rebuilds(vault, want)).filter_map(score);
    offers.max_by_key(|(score, _)| *score).map(|(_, command)| command)
}

fn builds(vault: &Vault, want: Want) -> Vec<Command> {
    let deepest = vault.grid().rooms().map(|room| room.cell.floor).max().unwrap_or(0);
    let sites: Vec<Cell> =
        vault.grid().layout().cells().filter(|cell| cell.floor <= deepest + FLOORS_AHEAD).collect();
    let kinds = vault.catalogue().kinds.iter();
    let mut commands = Vec::new();
    for (id, _) in kinds.filter(|(_, kind)| {
        vault.history().is_unlocked(vault.world(), kind) && want.per_cell(vault, kind) > 0
    }) {
        for &cell in &sites {
            commands.push(Command::Build { kind: id.clone(), cell });
            commands.extend(
                vault
                    .grid()
                    .extendable(id, cell)
                    .map(|_| Command::Extend { kind: id.clone(), cell }),
            );
        }
    }
    commands
}

fn rebuilds(vault: &Vault, want: Want) -> Vec<Command> {
    let catalogue = vault.catalogue();
    let mut commands = Vec::new();
    for Room { kind, cell, .. } in vault.grid().rooms().cloned() {
        if want == Want::Improvement || want.per_cell(vault, &catalogue.kinds[&kind]) > 0 {
            commands.push(Command::Upgrade { cell });
            let higher = catalogue
                .successor(&kind)
                .filter(|id| vault.history().is_unlocked(vault.world(), &catalogue.kinds[*id]));
            commands.extend(higher.map(|_| Command::Replace { cell }));
        }
    }
    commands
}
