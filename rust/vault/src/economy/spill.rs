//! What a command would waste for lack of space. It is found by trying the command on a copy.

use indexmap::IndexMap;

use crate::{Amount, Command, ResourceId, Vault};

impl Vault {
    /// Has no entry for a stock that loses nothing, and is empty for a command that would be refused.
    pub fn spill(&self, command: &Command) -> IndexMap<&ResourceId, Amount> {
        if !can_spill(command) || self.check(command).is_err() {
            return IndexMap::new();
        }
        let mut trial = self.clone();
        match command {
            // Really trying a rush would tell the player how its dice will fall.
            Command::Rush { cell } => {
                self.station_at(*cell).into_iter().for_each(|one| trial.receive_batch(one))
            }
            _ => drop(trial.apply(command.clone())),
        }
        let accounts = trial.accounts.iter().zip(&self.accounts);
        let spilled = accounts.map(|(after, before)| after.spilled - before.spilled);
        self.catalogue
            .resources
            .keys()
            .zip(spilled)
            .filter(|(_, lost)| lost.is_positive())
            .collect()
    }
}

/// Screens ask about every button, and a copy of the vault is too slow to make for each.
fn can_spill(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        Build { .. }
            | Extend { .. }
            | Demolish { .. }
            | Upgrade { .. }
            | Replace { .. }
            | Move { .. }
            | Undo
            | Redo
            | Rush { .. }
            | Hire { .. }
            | Cancel { .. }
            | Trade { .. }
            | Answer { .. }
            | Drill { .. }
            | Research { .. }
    )
}
