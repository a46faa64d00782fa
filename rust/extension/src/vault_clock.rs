//! `VaultClock`: the passing of time in a `VaultGrid`.

use godot::prelude::*;
use gworld_reports::overview;

use crate::convert::dictionary;
use crate::vault_grid::VaultGrid;

/// A vault's time. It passes only when `advance` is called.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultClock {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultClock {
    /// The clock of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// However time is cut into calls, the result is the same. The grid's `happened` tells what came of it.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, ticks: i64) -> GString {
        let grid = this.bind().grid.clone();
        VaultGrid::change(grid, None, |vault| {
            Ok(vault.advance(ticks.clamp(0, u32::MAX.into()) as u32))
        })
    }

    /// Ticks since the founding.
    #[func]
    fn tick(&self) -> i64 {
        self.grid.bind().look(|vault| vault.tick())
    }

    /// How many ticks a day has, by `rules.json`.
    #[func]
    fn ticks_per_day(&self) -> i64 {
        self.grid.bind().look(|vault| vault.rules().time.day())
    }

    /// The day and the time. See `DateReport`.
    #[func]
    fn date(&self) -> VarDictionary {
        self.grid.bind().look(|vault| dictionary(overview::date(vault)))
    }

    /// Tells whether the last dweller has died.
    #[func]
    fn is_lost(&self) -> bool {
        self.grid.bind().look(|vault| vault.is_lost())
    }

    /// How many have died, and of what. See `TollReport`.
    #[func]
    fn toll(&self) -> VarDictionary {
        self.grid.bind().look(|vault| dictionary(overview::toll(vault)))
    }
}
