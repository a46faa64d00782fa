//! `VaultExpeditions`: the places on the surface, and the dwellers who go there.

use godot::prelude::*;
use gworld_vault::data::LocationId;
use gworld_vault::ruins::Thing;
use gworld_vault::{Expedition, Refusal, Vault};
use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::convert::{BAD_ORDER, dictionaries, dictionary, parse, to_dweller};
use crate::ruins_run::RuinsRun;
use crate::vault_grid::VaultGrid;

/// So that one call can't hang the game.
const MOST_TRIALS: i64 = 1000;

/// A vault's expeditions. `docs/ruins-classes.md` lists the orders and the fields of each report.
///
/// An order is a dictionary, such as `{"type": "recall", "dweller": 3}`. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultExpeditions {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultExpeditions {
    /// The expeditions of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// What `order` would give. One that is not well formed gives `bad_order`.
    #[func]
    fn check(&self, order: AnyDictionary) -> GString {
        parse(&order).map_or(BAD_ORDER.into(), |one| self.grid.bind().check(&one))
    }

    /// Carries an order out.
    #[func(gd_self)]
    fn order(this: Gd<Self>, order: AnyDictionary) -> GString {
        let grid = this.bind().grid.clone();
        parse(&order).map_or(BAD_ORDER.into(), |one| VaultGrid::apply(grid, one))
    }

    /// How many can be out at once, through the airlocks that are running.
    #[func]
    fn capacity(&self) -> i64 {
        self.look(Vault::airlock_places)
    }

    /// Place → `{refusal, wins, hours_to_restock, road, hours}`. The rest is in the grid's `DATA`.
    #[func]
    fn places(&self) -> VarDictionary {
        self.look(|vault| {
            let places = vault.catalogue().expeditions.places.iter().map(|(id, place)| {
                let report = json!({
                    "refusal": code(vault.check_place(id)),
                    "wins": vault.visits_to(id).wins,
                    "hours_to_restock": vault.hours_until(*vault.visits_to(id).restocks),
                    "road": vault.explain_road(place),
                    "hours": vault.road_hours(place),
                });
                (id, report)
            });
            dictionary(places.collect::<IndexMap<_, _>>())
        })
    }

    /// `{dweller, refusal, hero}` for each adult.
    #[func]
    fn travellers(&self) -> Array<VarDictionary> {
        self.look(|vault| {
            dictionaries(vault.dwellers().iter().filter(|one| !one.is_child()).map(|one| {
                json!({"dweller": one.id, "refusal": code(vault.check_traveller(one.id)), "hero": vault.hero(one)})
            }))
        })
    }

    /// The sums behind a dweller's `{most_health, damage, armour, knives}`.
    #[func]
    fn explain_hero(&self, dweller: i64) -> VarDictionary {
        self.look(|vault| {
            dictionary(vault.dweller(to_dweller(dweller)).map(|one| {
                let [health, damage, armour, knives] = vault.explain_hero(one);
                json!({"most_health": health, "damage": damage, "armour": armour, "knives": knives})
            }))
        })
    }

    /// `{won, turned_back, died}` of `count` trial runs, numbered from `first`. A trial can take
    /// milliseconds, so ask for a few each frame and add them up.
    #[func]
    fn odds(&self, place: GString, dweller: i64, first: u32, count: i64) -> VarDictionary {
        let trials = u64::from(first)..u64::from(first) + count.clamp(0, MOST_TRIALS) as u64;
        self.look(|vault| {
            dictionary(vault.odds(&LocationId::new(&place), to_dweller(dweller), trials).ok())
        })
    }

    /// `{dweller, place, is_steered, hours_left, outcome, brought}` for each who is out.
    #[func]
    fn away(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(vault.expeditions().iter().map(|one| report(vault, one))))
    }

    /// The one of `away` that the vault is waiting for, or `{}`.
    #[func]
    fn steered(&self) -> VarDictionary {
        self.look(|vault| dictionary(vault.steered().map(|one| report(vault, one))))
    }

    /// That dweller's level, until they are home. It takes actions while it is steered.
    #[func]
    fn run(&self, dweller: i64) -> Gd<RuinsRun> {
        RuinsRun::of_traveller(self.grid.clone(), to_dweller(dweller))
    }
}

impl VaultExpeditions {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }
}

fn code<T>(check: Result<T, Refusal>) -> &'static str {
    check.err().map_or("", Refusal::code)
}

fn report(vault: &Vault, one: &Expedition) -> Value {
    let finds = one.run.carried().keys().map(|&thing| (thing, vault.brought(&one.run, thing)));
    json!({
        "dweller": one.dweller,
        "place": one.place,
        "is_steered": one.is_steered,
        "hours_left": vault.hours_until(*one.due),
        "outcome": one.run.outcome(),
        "brought": finds.collect::<IndexMap<Thing, _>>(),
    })
}
