//! The ways to meet a want, and which gives most for its price.

use gworld_vault::{Amount, Cell, Command, Room, Tile, Vault};

use super::wants::{Urgency, Want};

/// With this few cells left, they go only to what the vault can't do without.
const RESERVED_CELLS: i64 = 1;
/// What a cell of the grid counts for, spread over those that are left.
const GROUND_RENT: i64 = 600;
/// How many floors below the deepest room it thinks of digging.
const FLOORS_AHEAD: i32 = 3;

/// Among the works that cost at most `budget`.
pub fn best(vault: &Vault, want: Want, budget: Amount, urgency: Urgency) -> Option<Command> {
    let grid = vault.grid();
    let free = grid
        .layout()
        .cells()
        .filter(|&cell| matches!(grid.tile(cell), Some(Tile::Rock | Tile::Tunnel)))
        .count() as i64;
    let may_build = free > RESERVED_CELLS || urgency == Urgency::Vital;
    let builds = may_build.then(|| builds(vault, want)).into_iter().flatten();

    let score = |command: Command| {
        let price = vault.quote(&command).ok()?.total;
        if price > budget {
            return None;
        }
        let takes_ground = matches!(command, Command::Build { .. } | Command::Extend { .. });
        let rent = if takes_ground { GROUND_RENT / free.max(1) } else { 0 };
        let gain = gain(vault, want, &command).filter(|&gain| gain > 0)?;
        Some((gain * 1000 / (price.whole() + rent).max(1), command))
    };
    let offers = builds.chain(rebuilds(vault, want)).filter_map(score);
    offers.max_by_key(|(score, _)| *score).map(|(_, command)| command)
}

fn builds(vault: &Vault, want: Want) -> Vec<Command> {
    let deepest = vault.grid().rooms().map(|room| room.cell.floor).max().unwrap_or(0);
    let sites: Vec<Cell> =
        vault.grid().layout().cells().filter(|cell| cell.floor <= deepest + FLOORS_AHEAD).collect();
    let kinds = vault.catalogue().kinds.iter();
    let mut commands = Vec::new();
    for (id, _) in
        kinds.filter(|(_, kind)| vault.is_unlocked(kind) && want.per_cell(vault, kind) > 0)
    {
        for &cell in &sites {
            commands.push(Command::Build { kind: id.clone(), cell });
            commands.extend(
                vault
                    .grid()
                    .extendable(id, cell)
                    .map(|_| Command::Extend { kind: id.clone(), cell }),
            );
        }
    }
    commands
}

fn rebuilds(vault: &Vault, want: Want) -> Vec<Command> {
    let catalogue = vault.catalogue();
    let mut commands = Vec::new();
    for Room { kind, cell, .. } in vault.grid().rooms().cloned() {
        if want == Want::Improvement || want.per_cell(vault, &catalogue.kinds[&kind]) > 0 {
            commands.push(Command::Upgrade { cell });
            let higher =
                catalogue.successor(&kind).filter(|id| vault.is_unlocked(&catalogue.kinds[*id]));
            commands.extend(higher.map(|_| Command::Replace { cell }));
        }
    }
    commands
}

/// How much more of the want the vault would have, in hundredths, less the harm done to neighbours.
fn gain(vault: &Vault, want: Want, command: &Command) -> Option<i64> {
    let preview = vault.preview(command).ok()?;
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
    let absorbed = vault.stations().iter().filter(|old| room.contains(old.room.cell));
    let before: i64 = absorbed.map(|old| supply(&old.room, old.efficiency)).sum();
    let on_neighbours: i64 =
        preview.effects.iter().map(|(other, change)| change * i64::from(other.width)).sum();
    // A deposit that this room has no use for is lost to one that has.
    let wasted = room
        .cells()
        .filter(|&cell| vault.grid().room_at(cell).is_none())
        .filter_map(|cell| vault.geology().at(cell));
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
