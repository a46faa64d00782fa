//! What `VaultGrid` tells of rooms and resources.

use godot::prelude::*;
use gworld_reports::{catalogue, fields, overview, rock, rooms, stocks};
use gworld_vault::{KindId, ResourceId};

use super::VaultGrid;
use crate::convert::{dictionaries, dictionary, parse, to_cell};

#[godot_api(secondary)]
impl VaultGrid {
    /// Every resource's net rate, for a day.
    #[func]
    fn balance(&self) -> VarDictionary {
        self.look(|vault| dictionary(stocks::balance(vault)))
    }

    /// The share of the balance that the room at `cell` has.
    #[func]
    fn rates_at(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| dictionary(rooms::rates_at(vault, to_cell(cell))))
    }

    /// Each resource's stock, limit and rate. See `StockReport`.
    #[func]
    fn stocks(&self) -> VarDictionary {
        self.look(|vault| dictionary(stocks::stocks(vault)))
    }

    /// How much there is of one resource. It is much quicker than `stocks`.
    #[func]
    fn stock(&self, resource: GString) -> f64 {
        self.look(|vault| vault.stores().stock(&ResourceId::new(resource)).to_f64())
    }

    /// Everything that one cell of a kind does. See `EffectReport`.
    #[func]
    fn effects(&self, kind: GString) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(catalogue::effects(vault, &KindId::new(&kind))))
    }

    /// Each kind of room's price, and whether it is unlocked. See `OfferReport`.
    #[func]
    fn offers(&self) -> VarDictionary {
        self.look(|vault| dictionary(rooms::offers(vault)))
    }

    /// Every room, with who is in it and whether it runs. See `RoomStateReport`.
    #[func]
    fn room_states(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(rooms::room_states(vault)))
    }

    /// The rooms that are due for servicing. See `RoomReport`.
    #[func]
    fn worn_rooms(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(rooms::worn_rooms(vault)))
    }

    /// A room's state and the sums behind it, or `{}` where no room is. See `RoomDetailReport`.
    #[func]
    fn room_report(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| dictionary(rooms::room_report(vault, to_cell(cell))))
    }

    /// The cells that are unknown, and those that are insulated. See `RockReport`.
    #[func]
    fn rock(&self) -> VarDictionary {
        self.look(|vault| dictionary(rock::rock(vault)))
    }

    /// Each known cell of a deposit that runs out. See `SeamReport`.
    #[func]
    fn seams(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(rock::seams(vault)))
    }

    /// Each field that has arrived, today or on its worst day in the forecast. See `FieldReport`.
    #[func]
    fn fields(&self, is_worst: bool) -> VarDictionary {
        self.look(|vault| dictionary(fields::fields(vault, is_worst)))
    }

    /// The same, as a command of construction would leave them, or `{}` if the grid doesn't allow it.
    #[func]
    fn fields_after(&self, command: AnyDictionary, is_worst: bool) -> VarDictionary {
        self.look(|vault| {
            dictionary(parse(&command).map(|one| fields::fields_after(vault, &one, is_worst)))
        })
    }

    /// Field → the sum behind its value in one cell.
    #[func]
    fn explain_fields(&self, cell: Vector2i, is_worst: bool) -> VarDictionary {
        self.look(|vault| dictionary(fields::explain_fields(vault, to_cell(cell), is_worst)))
    }

    /// Every room's efficiency, risk and mood. See `RoomOverlayReport`.
    #[func]
    fn room_overlays(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(fields::room_overlays(vault)))
    }

    /// Every kind, by its priority for power. In a shortage the last are switched off first.
    #[func]
    fn power_order(&self) -> PackedStringArray {
        self.look(|vault| {
            vault.production().power_order().iter().map(|id| GString::from(id.as_str())).collect()
        })
    }

    /// What needs the player's attention, the urgent ones first. See `AlertReport`.
    #[func]
    fn alerts(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(overview::alerts(vault)))
    }

    /// Samples of the past, `rules.history.every_hours` apart. See `HistoryReport`.
    #[func]
    fn history(&self) -> VarDictionary {
        self.look(|vault| dictionary(overview::history(vault)))
    }
}
