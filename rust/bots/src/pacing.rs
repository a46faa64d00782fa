//! Whether a campaign needs its player to the end: how much changes late, and what is left to spare.

use gworld_vault::{Amount, Vault};

use crate::Bot;
use crate::balance::{minutes, play_minutes};

/// How long a vault is left alone from halfway.
const MINUTES_ALONE: i64 = 90;

/// Copies of a vault, one for each minute of its game.
#[derive(Default)]
pub(crate) struct Film(Vec<Vault>);

/// The figures of one game that was won.
#[derive(Debug, Clone)]
pub struct Pacing {
    /// The share of the built cells that were new or of another kind, at the end of the second third
    /// and of the last.
    pub changed: [f64; 2],
    /// The share of the power, water and food made in the second half that was spilled.
    pub spilled: f64,
    /// Left alone from halfway, it kept three quarters of its people.
    pub lives_alone: bool,
}

impl Film {
    /// Call it after each second.
    pub fn watch(&mut self, vault: &Vault) {
        if vault.tick() % minutes(vault, 1) == 0 {
            self.0.push(vault.clone());
        }
    }

    pub fn pacing(&self, end: &Vault) -> Option<Pacing> {
        let at = |sixths: usize| self.0.get(self.0.len() * sixths / 6);
        let (third, half, two_thirds) = (at(2)?, at(3)?, at(4)?);
        let mut alone = half.clone();
        play_minutes(&mut alone, &Bot::Idle, MINUTES_ALONE);
        Some(Pacing {
            changed: [changed(third, two_thirds), changed(two_thirds, end)],
            spilled: spilled(half, end),
            lives_alone: alone.dwellers().len() * 4 >= half.dwellers().len() * 3,
        })
    }
}

fn changed(before: &Vault, after: &Vault) -> f64 {
    let cells =
        after.grid().rooms().flat_map(|room| room.cells().map(move |cell| (cell, &room.kind)));
    let is_new: Vec<_> = cells
        .map(|(cell, kind)| before.grid().room_at(cell).is_none_or(|old| old.kind != *kind))
        .collect();
    is_new.iter().filter(|is_new| **is_new).count() as f64 / is_new.len().max(1) as f64
}

fn spilled(before: &Vault, after: &Vault) -> f64 {
    let (mut made, mut spilled) = (Amount::ZERO, Amount::ZERO);
    for (resource, _) in after.world().resources().filter(|one| after.world().is_vital(one.0)) {
        let (old, new) = (&before.stores()[resource], &after.stores()[resource]);
        (made, spilled) = (made + new.made - old.made, spilled + new.spilled - old.spilled);
    }
    spilled.to_f64() / made.to_f64().max(1.0)
}
