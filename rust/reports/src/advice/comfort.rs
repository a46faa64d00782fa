//! The ways to bring warmth, air and other fields to the rooms that will be short of them.

use std::cmp::Reverse;

use gworld_vault::{Cell, Command, Room, Vault};

use super::appraisal::{Appraiser, Want};

/// How many of the rooms that fare worst are thought about.
const WORST_ROOMS: usize = 4;
/// A smaller loss, in hundredths of a unit a day, would pay for nothing.
const LEAST_LOSS: i64 = 800;

/// The rooms that the fields will cost most, the worst first.
pub fn neediest<'a>(appraiser: &'a Appraiser) -> Vec<&'a Room> {
    let mut rooms: Vec<_> = appraiser.losses().filter(|one| one.1 >= LEAST_LOSS).collect();
    rooms.sort_by_key(|one| Reverse(one.1));
    rooms.into_iter().take(WORST_ROOMS).map(|(one, _)| one.room).collect()
}

/// Insulating each of those rooms, and upgrading each room that gives comfort.
pub fn refits(vault: &Vault, needy: &[&Room]) -> Vec<Command> {
    let gives =
        |room: &&Room| Want::Comfort.per_cell(vault, &vault.catalogue().kinds[&room.kind]) > 0;
    let upgrades =
        vault.grid().rooms().filter(gives).map(|room| Command::Upgrade { cell: room.cell });
    needy.iter().map(|room| Command::Insulate { cell: room.cell }).chain(upgrades).collect()
}

/// Every place that a room could be moved to, or could trade with another of its width.
pub fn moves(vault: &Vault, room: &Room) -> Vec<Command> {
    let can_go = |to: &Cell| vault.grid().check_move(room, *to).is_ok();
    vault
        .grid()
        .layout()
        .cells()
        .filter(can_go)
        .map(|to| Command::Move { from: room.cell, to })
        .collect()
}
