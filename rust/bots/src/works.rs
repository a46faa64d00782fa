//! What a bot has built in a run, and what it never did.

use gworld_vault::{Command, KindId, LoggedCommand, Map, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Works {
    /// The cells of each kind that it built, whether or not they still stand.
    pub built: Map<KindId, i64>,
    /// Kinds that are open, of which it built none and the vault has none.
    pub never_built: Vec<KindId>,
    pub never_unlocked: Vec<KindId>,
}

impl Works {
    /// `vault` is as the commands have left it.
    pub fn of(vault: &Vault, commands: &[LoggedCommand]) -> Self {
        let mut works = Self::default();
        for (id, entry) in vault.world().listed_kinds() {
            let builds = |one: &&LoggedCommand| matches!(&one.command, Command::Build { kind, .. } | Command::Extend { kind, .. } if kind == id);
            let (built, standing) =
                (commands.iter().filter(builds).count() as i64, vault.grid().count(id));
            // A higher tier can also come of rebuilding a lower one.
            let cells = if entry.replaces.is_some() { built.max(standing) } else { built };
            if cells > 0 {
                works.built.insert(id.clone(), cells);
            } else if standing == 0 && vault.history().is_unlocked(vault.world(), id) {
                works.never_built.push(id.clone());
            } else if standing == 0 {
                works.never_unlocked.push(id.clone());
            }
        }
        works
    }
}
