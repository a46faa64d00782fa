//! `VaultClock`: the passing of time in a `VaultGrid`.

use godot::prelude::*;
use indexmap::IndexMap;
use serde_json::json;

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
        VaultGrid::change(grid, |vault| Ok(vault.advance(ticks.clamp(0, u32::MAX.into()) as u32)))
    }

    /// Ticks since the founding.
    #[func]
    fn tick(&self) -> i64 {
        self.grid.bind().look(|vault| vault.tick())
    }

    /// As `rules.json` has it.
    #[func]
    fn ticks_per_day(&self) -> i64 {
        self.grid.bind().look(|vault| vault.rules().time.day())
    }

    /// `{day, hour, minute}`.
    #[func]
    fn date(&self) -> VarDictionary {
        self.grid.bind().look(|vault| dictionary(vault.date()))
    }

    /// Tells whether the last dweller has died.
    #[func]
    fn is_lost(&self) -> bool {
        self.grid.bind().look(|vault| vault.is_lost())
    }

    /// `{peak, deaths, illness, fallen, in_ruins, ran_out}`: how many died of each need's lack, of
    /// illness, in incidents and on expeditions, and when each need that is still unmet first fell short.
    #[func]
    fn toll(&self) -> VarDictionary {
        self.grid.bind().look(|vault| {
            let history = vault.history();
            let mut deaths = IndexMap::<_, i64>::new();
            for need in history.deaths.iter().filter_map(|death| death.lacked.as_ref()) {
                *deaths.entry(need).or_default() += 1;
            }
            let since = |tick: i64| json!({"tick": tick, "date": vault.rules().time.date(tick)});
            dictionary(json!({
                "peak": history.peak(),
                "deaths": deaths,
                "illness": history.deaths.iter().filter(|death| death.lacked.is_none() && death.incident.is_none() && death.place.is_none()).count(),
                "fallen": history.deaths.iter().filter(|death| death.incident.is_some()).count(),
                "in_ruins": history.deaths.iter().filter(|death| death.place.is_some()).count(),
                "ran_out": history.ran_out.iter().map(|(id, tick)| (id, since(**tick))).collect::<IndexMap<_, _>>(),
            }))
        })
    }
}
