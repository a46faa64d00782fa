//! What construction is worth. The steward bot builds by these formulas, and the guide advises by them.

use gworld_vault::data::Effect;
use gworld_vault::{Activity, Amount, Command, Kind, ResourceIndex, Room, Tile, Vault};

/// What a cell of the grid counts for in a price, spread over the cells that are left.
const GROUND_RENT: i64 = 600;

/// Something that a vault can want more of. A resource is named by its index in the catalogue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// What rooms make of a resource.
    Output(ResourceIndex),
    /// Space to store a resource.
    Space(ResourceIndex),
    /// Beds or seats.
    Places(Activity),
    /// Visitors.
    Signal,
    Research,
    Guard,
    /// Any room made better.
    Improvement,
}

impl Want {
    /// How much of this one cell of `kind` gives, at an efficiency of 100.
    pub fn per_cell(self, vault: &Vault, kind: &Kind) -> i64 {
        let is = |resource, id| vault.world().resource_id(resource) == id;
        let given = |effect| match (self, effect) {
            (Self::Output(wanted), Effect::Makes { resource, amount }) if is(wanted, resource) => {
                amount
            }
            // Every producer stores a little, but only a room that makes nothing is built for it.
            (Self::Space(wanted), Effect::Stores { resource, amount })
                if is(wanted, resource) && kind.work.is_none() =>
            {
                amount
            }
            (Self::Places(wanted), Effect::Hosts { activity, amount, .. })
                if wanted == activity =>
            {
                amount
            }
            (Self::Signal, Effect::Signal { amount }) => (amount * 100).whole(),
            (Self::Research, Effect::Research { amount })
            | (Self::Guard, Effect::Guard { amount }) => amount,
            _ => 0,
        };
        kind.effects().map(given).sum()
    }
}

/// How many cells are left to build in.
pub fn free_cells(vault: &Vault) -> i64 {
    let grid = vault.grid();
    let is_free = |&cell: &_| matches!(grid.tile(cell), Some(Tile::Rock | Tile::Tunnel));
    grid.layout().cells().filter(is_free).count() as i64
}

/// How much of the want a command gives for its price, or `None` if it gives nothing.
pub fn value_for_money(
    vault: &Vault,
    want: Want,
    command: &Command,
    price: Amount,
    free_cells: i64,
) -> Option<i64> {
    let takes_ground = matches!(command, Command::Build { .. } | Command::Extend { .. });
    let rent = if takes_ground { GROUND_RENT / free_cells.max(1) } else { 0 };
    let gain = gain(vault, want, command).filter(|&gain| gain > 0)?;
    Some(gain * 1000 / (price.whole() + rent).max(1))
}

/// How much more of the want the vault would have, in hundredths, less the harm done to neighbours.
fn gain(vault: &Vault, want: Want, command: &Command) -> Option<i64> {
    let preview = vault.rooms().preview(command).ok()?;
    let (room, efficiency) = preview.room?;
    let kinds = &vault.catalogue().kinds;
    let unit = |room: &Room| match want {
        // A workplace is worth improving for its output, and anything else for a fraction of that.
        Want::Improvement => {
            kinds[&room.kind].rates.values().map(|rate| **rate).max().unwrap_or(0).max(30)
        }
        _ => want.per_cell(vault, &kinds[&room.kind]),
    };
    let supply = |room: &Room, efficiency: i64| {
        let quality = match want {
            // Beds and seats are counted, and how good they are matters less.
            Want::Places(_) => {
                *vault.rules().building.level(room.level).places + (efficiency - 100) / 2
            }
            _ => efficiency,
        };
        unit(room) * i64::from(room.width) * quality
    };
    let absorbed = vault.rooms().all().iter().filter(|old| room.contains(old.room.cell));
    let before: i64 = absorbed.map(|old| supply(&old.room, old.efficiency)).sum();
    let on_neighbours: i64 =
        preview.effects.iter().map(|(other, change)| change * i64::from(other.width)).sum();
    // A deposit that this room has no use for is lost to one that has.
    let wasted = room
        .cells()
        .filter(|&cell| vault.grid().room_at(cell).is_none())
        .filter_map(|cell| vault.rooms().geology().at(cell));
    let wasted = wasted
        .filter(|id| kinds[&room.kind].sites.get(*id).is_none_or(|bonus| **bonus <= 0))
        .count() as i64;
    let outlook = on_neighbours / 2 - wasted * 20 + elbow_room(vault, &room);
    Some(supply(&room, efficiency.total.whole()) - before + unit(&room) * outlook)
}

/// What a new cell means for rooms reaching their best widths, in points of efficiency.
fn elbow_room(vault: &Vault, room: &Room) -> i64 {
    let (grid, layout) = (vault.grid(), vault.grid().layout());
    let to_gain = |room: &Room| {
        let widths = &vault.catalogue().kinds[&room.kind].widths[room.width as usize - 1..];
        widths.iter().map(|bonus| **bonus - *widths[0]).max().unwrap_or(0)
    };
    let Some(cell) = room.cells().find(|&cell| grid.room_at(cell).is_none()) else { return 0 };
    let outward = (cell.column - layout.shaft_column).signum();
    let can_grow = matches!(grid.tile(cell.shifted(outward)), Some(Tile::Rock | Tile::Tunnel));
    let walled_in = grid.room_at(cell.shifted(-outward)).filter(|inner| !room.contains(inner.cell));
    let joins = if room.width > 1 {
        *vault.catalogue().kinds[&room.kind].widths[room.width as usize - 1]
    } else {
        0
    };
    joins * 2 + to_gain(room) * i64::from(can_grow) / 2 - walled_in.map_or(0, to_gain) * 2
}
