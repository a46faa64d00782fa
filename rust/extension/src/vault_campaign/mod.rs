//! `VaultCampaign`: the dangers, weather, neighbours, decisions, research and goals of a `VaultGrid`.

mod reports;
mod stories;

use godot::prelude::*;
use gworld_vault::Vault;
use indexmap::IndexMap;
use serde_json::json;

use crate::convert::{BAD_ORDER, dictionaries, dictionary, parse};
use crate::vault_grid::VaultGrid;

/// A vault's campaign. `docs/campaign-class.md` lists the orders and the fields of each report.
///
/// An order is a dictionary, such as `{"type": "craft", "item": "pike"}`. A `String` result is empty
/// for success, or a `snake_case` code.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultCampaign {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultCampaign {
    /// The campaign of that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// Tells whether the scenario has a campaign. Research and gear work without one.
    #[func]
    fn is_on(&self) -> bool {
        self.look(Vault::has_campaign)
    }

    /// What `order` would give. One that is not well formed gives `bad_order`.
    #[func]
    fn check(&self, order: AnyDictionary) -> GString {
        parse(&order).map_or(BAD_ORDER.into(), |one| self.grid.bind().check(&one))
    }

    /// Resource → what the order would take, whether or not the vault can pay.
    #[func]
    fn bill(&self, order: AnyDictionary) -> VarDictionary {
        self.look(|vault| dictionary(parse(&order).and_then(|order| vault.bill(&order).ok())))
    }

    /// Resource → what the order would waste, for lack of space in the stores.
    #[func]
    fn spill(&self, order: AnyDictionary) -> VarDictionary {
        self.look(|vault| dictionary(parse(&order).map(|order| vault.spill(&order))))
    }

    /// Carries an order out.
    #[func(gd_self)]
    fn order(this: Gd<Self>, order: AnyDictionary) -> GString {
        let grid = this.bind().grid.clone();
        parse(&order).map_or(BAD_ORDER.into(), |order| VaultGrid::apply(grid, order))
    }

    /// Tells whether a discovery has given that ability, such as `sealing`.
    #[func]
    fn can(&self, ability: GString) -> bool {
        let ability = serde_json::from_value(json!(ability.to_string()));
        ability.is_ok_and(|ability| self.look(|vault| vault.can(ability)))
    }

    /// What shows above ground: the weather, the door, a trader and the project.
    #[func]
    fn surface(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::surface(vault)))
    }

    /// The incident that is going on or on its way, or `{}`.
    #[func]
    fn incident(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::incident(vault)))
    }

    /// The pressure, each kind's meter and its causes, and the door.
    #[func]
    fn dangers(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::dangers(vault)))
    }

    /// Today and the days in sight, each with the stocks that it would leave.
    #[func]
    fn forecast(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(reports::forecast(vault)))
    }

    /// Whatever bends the rules now: `{source, name, perks, hours_left}`.
    #[func]
    fn sways(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(reports::sways(vault)))
    }

    /// Faction → its standing, its trader and its deals.
    #[func]
    fn factions(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::factions(vault)))
    }

    /// The points, their rate, the subject, and what is known.
    #[func]
    fn research(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::research(vault)))
    }

    /// The queue, and how many of each item are spare and worn.
    #[func]
    fn workshop(&self) -> VarDictionary {
        self.look(|vault| dictionary(reports::workshop(vault)))
    }

    /// A dweller's id → their items, for those who have any.
    #[func]
    fn gear(&self) -> VarDictionary {
        self.look(|vault| {
            let mut gear = VarDictionary::new();
            for one in vault.dwellers().iter().filter(|one| !one.gear.is_empty()) {
                let items: PackedStringArray =
                    one.gear.iter().map(|id| GString::from(id.as_str())).collect();
                gear.set(one.id.0, &items);
            }
            gear
        })
    }

    /// The decision that waits for an answer, with its texts filled in; or `{}`.
    #[func]
    fn question(&self) -> VarDictionary {
        self.look(|vault| dictionary(stories::question(vault)))
    }

    /// What has happened, the oldest first.
    #[func]
    fn journal(&self) -> Array<VarDictionary> {
        self.look(|vault| {
            dictionaries(vault.journal().iter().map(|entry| stories::entry(vault, entry)))
        })
    }

    /// The entry of the journal with that number, or `{}`.
    #[func]
    fn entry(&self, number: i64) -> VarDictionary {
        self.look(|vault| {
            let entry = vault.journal().iter().find(|entry| *entry.number == number);
            dictionary(entry.map(|entry| stories::entry(vault, entry)))
        })
    }

    /// Objective → `{progress, count}`, for the current ones.
    #[func]
    fn goals(&self) -> VarDictionary {
        self.look(|vault| {
            let goals = vault.campaign().goals.current.iter().map(|goal| {
                let count = vault.catalogue().objectives[&goal.objective].count;
                (&goal.objective, json!({"progress": vault.progress(goal), "count": count}))
            });
            dictionary(goals.collect::<IndexMap<_, _>>())
        })
    }

    /// The great project's stages, and the endings that it can bring.
    #[func]
    fn project(&self) -> VarDictionary {
        self.look(|vault| dictionary(stories::project(vault)))
    }

    /// This vault's story, once it has won; or `{}`.
    #[func]
    fn ending(&self) -> VarDictionary {
        self.look(|vault| dictionary(stories::ending(vault)))
    }
}

impl VaultCampaign {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }
}
