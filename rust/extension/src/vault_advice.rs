//! `VaultAdvice`: what the game suggests to the player of a `VaultGrid`.

use godot::prelude::*;
use gworld_reports::advice;
use gworld_vault::{KindId, ResourceId, Vault};

use crate::convert::{dictionaries, dictionary, to_cell, to_dweller, to_vector};
use crate::vault_grid::VaultGrid;

/// Advice on a vault, from the formulas that the rules and the bots use. It changes nothing.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
pub struct VaultAdvice {
    grid: Gd<VaultGrid>,
}

#[godot_api]
impl VaultAdvice {
    /// The advice on that vault.
    #[func]
    fn of(grid: Gd<VaultGrid>) -> Gd<Self> {
        Gd::from_object(Self { grid })
    }

    /// A room for the stock that will run out first, or `{}`. See `SiteReport`.
    #[func]
    fn remedy(&self) -> VarDictionary {
        self.look(|vault| dictionary(advice::remedy(vault)))
    }

    /// A room with beds, or `{}`. See `SiteReport`.
    #[func]
    fn housing(&self) -> VarDictionary {
        self.look(|vault| dictionary(advice::housing(vault)))
    }

    /// A cell that would join a room, or `{}`. See `SiteReport`.
    #[func]
    fn widening(&self) -> VarDictionary {
        self.look(|vault| dictionary(advice::widening(vault)))
    }

    /// What would best ease the cold or the bad air that is forecast, or `{}`. See `SiteReport`.
    #[func]
    fn relief(&self) -> VarDictionary {
        self.look(|vault| dictionary(advice::relief(vault)))
    }

    /// The rooms that have a vacant job. See `RoomStateReport`.
    #[func]
    fn vacancies(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(advice::vacancies(vault)))
    }

    /// The one of `vacancies` that has the fewest workers, or `{}`.
    #[func]
    fn post(&self) -> VarDictionary {
        self.look(|vault| dictionary(advice::post(vault)))
    }

    /// The cheapest unlocked kind that makes a resource, or an empty string.
    #[func]
    fn maker_of(&self, resource: GString) -> GString {
        let kind = self.look(|vault| advice::maker_of(vault, &ResourceId::new(&resource)));
        kind.unwrap_or_default().as_str().into()
    }

    /// The locked kind that needs the fewest dwellers, or an empty string.
    #[func]
    fn next_unlock(&self) -> GString {
        self.look(advice::next_unlock).unwrap_or_default().as_str().into()
    }

    /// Tells whether a kind makes a resource that is running down.
    #[func]
    fn eases_shortage(&self, kind: GString) -> bool {
        self.look(|vault| advice::eases_shortage(vault, &KindId::new(&kind)))
    }

    /// Those who could join the fight at `cell`, the best first. See `RecruitReport`.
    #[func]
    fn recruits(&self, cell: Vector2i) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(advice::recruits(vault, to_cell(cell))))
    }

    /// The ids of the adults who could be moved to the room at `cell`, the best first.
    #[func]
    fn workers(&self, cell: Vector2i) -> Array<i64> {
        let ids = self.look(|vault| advice::workers(vault, to_cell(cell)));
        ids.into_iter().map(|id| i64::from(id.0)).collect()
    }

    /// The cells of the other rooms in which a dweller could work or study, the best first.
    #[func]
    fn workplaces(&self, dweller: i64) -> Array<Vector2i> {
        let cells = self.look(|vault| advice::workplaces(vault, to_dweller(dweller)));
        cells.into_iter().map(to_vector).collect()
    }

    /// The adults, with the strongest of those who can go out first. See `TravellerReport`.
    #[func]
    fn ablest_travellers(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(advice::ablest_travellers(vault)))
    }

    /// Whom the map offers to send, or `{}`. It is `chosen`, unless they are away or nobody. See
    /// `TravellerReport`.
    #[func]
    fn traveller(&self, chosen: i64) -> VarDictionary {
        self.look(|vault| dictionary(advice::traveller(vault, to_dweller(chosen))))
    }

    /// The ids of the spare items for a dweller's slot, the best first: for the ruins, or for the vault.
    #[func]
    fn spare_items(&self, dweller: i64, slot: GString, for_ruins: bool) -> PackedStringArray {
        let Ok(slot) = serde_json::from_value(slot.to_string().into()) else {
            return PackedStringArray::new();
        };
        let items =
            self.look(|vault| advice::spare_items(vault, to_dweller(dweller), slot, for_ruins));
        items.iter().map(|id| GString::from(id.as_str())).collect()
    }

    /// Every kind of incident, the one to be expected soonest first. See `OutlookReport`.
    #[func]
    fn outlook(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(advice::outlook(vault)))
    }
}

impl VaultAdvice {
    fn look<R: Default>(&self, look: impl FnOnce(&Vault) -> R) -> R {
        self.grid.bind().look(look)
    }
}
