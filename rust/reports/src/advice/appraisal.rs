//! What construction is worth. The steward bot builds by these formulas, and the guide advises by them.

use gworld_vault::data::Effect;
use gworld_vault::{
    Activity, Amount, Command, Fields, Kind, ResourceIndex, Room, Tile, Trial, TriedRoom, Vault,
};

/// What a cell of the grid counts for in a price, spread over the cells that are left.
const GROUND_RENT: i64 = 600;
/// What a point of mood, and a point of health a day, count for against a point of efficiency.
const MOOD_WEIGHT: i64 = 1;
const HARM_WEIGHT: i64 = 4;
/// What a cell counts for if people use it and it makes no resource, in units a day.
const PLAIN_WEIGHT: i64 = 60;
/// A move must gain this much to be worth the upheaval, even a free one, in hundredths of a unit a day.
const LEAST_GAIN_OF_MOVE: i64 = 2500;
/// A change for comfort or efficiency is worth making if this many days of its gain come to its price.
const PAYBACK_DAYS: i64 = 3;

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
    Hauling,
    /// Warmth, air and any other field, where they do harm.
    Comfort,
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
            | (Self::Hauling, Effect::Hauling { amount })
            | (Self::Guard, Effect::Guard { amount }) => amount,
            (Self::Comfort, Effect::Emits { field, amount })
                if kind.work.is_none() && kind.hosts.is_none() =>
            {
                vault.catalogue().fields[field].relief(amount).max(0)
            }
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

/// Judges construction by the layout that it would leave on the worst day in sight.
pub struct Appraiser<'a> {
    vault: &'a Vault,
    fields: Fields,
    now: Trial<'a>,
    worth: i64,
    free_cells: i64,
}

impl<'a> Appraiser<'a> {
    /// It looks so many days ahead, as far as the forecast goes.
    pub fn new(vault: &'a Vault, days: usize) -> Self {
        let fields = vault.worst_fields(days);
        let now = vault.rooms().as_trial(&fields);
        let worth = now.rooms().map(worth).sum();
        Self { vault, fields, now, worth, free_cells: free_cells(vault) }
    }

    /// Each room as it stands, and what the fields will cost it, in hundredths of a unit a day.
    pub fn losses(&self) -> impl Iterator<Item = (TriedRoom<'_>, i64)> {
        let loss = |one: &TriedRoom| {
            weight(one.kind) * i64::from(one.room.width) * (one.loss + hardship(one))
        };
        self.now.rooms().map(move |one| (one, loss(&one)))
    }

    /// How much of the want a command gives for its price, or `None` if it isn't worth giving.
    pub fn value_for_money(&self, want: Want, command: &Command, price: Amount) -> Option<i64> {
        let takes_ground = matches!(command, Command::Build { .. } | Command::Extend { .. });
        let price =
            price.whole() + if takes_ground { GROUND_RENT / self.free_cells.max(1) } else { 0 };
        let gain = self.gain(want, command).filter(|&gain| gain > 0)?;
        (want != Want::Comfort || gain * PAYBACK_DAYS >= price * 100)
            .then(|| gain * 1000 / price.max(1))
    }

    /// How much of the want a command gives in a day, in hundredths.
    pub fn gain(&self, want: Want, command: &Command) -> Option<i64> {
        let trial = self.vault.rooms().try_out(command, &self.fields).ok()?;
        if want == Want::Comfort {
            self.net_gain(&trial, command)
        } else {
            self.supply_gain(want, &trial)
        }
    }

    /// What the whole vault gains in a day, less the upkeep of a new room or the upheaval of a move.
    fn net_gain(&self, trial: &Trial, command: &Command) -> Option<i64> {
        let upkeep = |kind: &Kind| kind.rates.values().map(|rate| -**rate).sum::<i64>() * 100;
        let cost = match command {
            Command::Build { kind, .. } | Command::Extend { kind, .. } => {
                upkeep(&self.vault.catalogue().kinds[kind])
            }
            Command::Move { .. } => LEAST_GAIN_OF_MOVE,
            _ => 0,
        };
        trial.result()?;
        Some(trial.rooms().map(worth).sum::<i64>() - self.worth - cost)
    }

    /// How much more of the want the vault would have, in hundredths, less the harm done to other rooms.
    fn supply_gain(&self, want: Want, trial: &Trial) -> Option<i64> {
        let (vault, room) = (self.vault, trial.result()?);
        let unit = |kind: &Kind| match want {
            // A workplace is worth improving for its output, and anything else for a fraction of that.
            Want::Improvement if weight(kind) == 0 => 0,
            Want::Improvement => kind.rates.values().map(|rate| **rate).max().unwrap_or(0).max(30),
            _ => want.per_cell(vault, kind),
        };
        let supply = |one: &TriedRoom| {
            let quality = match want {
                // Beds and seats are counted, and how good they are matters less.
                Want::Places(_) => {
                    *vault.rules().building.level(one.room.level).places
                        + (one.efficiency - 100) / 2
                }
                Want::Space(_) => one.efficiency + one.loss,
                _ => one.efficiency,
            };
            unit(one.kind) * i64::from(one.room.width) * (quality - hardship(one))
        };
        let (mut gain, mut on_others) = (0, -self.worth);
        for one in self.now.rooms().filter(|one| room.contains(one.room.cell)) {
            (gain, on_others) = (gain - supply(&one), on_others + worth(one));
        }
        for one in trial.rooms() {
            if one.room == room { gain += supply(&one) } else { on_others += worth(one) }
        }
        let kind = &vault.catalogue().kinds[&room.kind];
        // A deposit that this room has no use for is lost to one that has.
        let is_wasted = |id: &&_| kind.sites.get(*id).is_none_or(|bonus| **bonus <= 0);
        let new_cells = room.cells().filter(|&cell| vault.grid().room_at(cell).is_none());
        let wasted =
            new_cells.filter_map(|cell| vault.rooms().geology().at(cell)).filter(is_wasted).count()
                as i64;
        Some(
            gain + unit(kind)
                * (on_others / PLAIN_WEIGHT / 2 - wasted * 20 + elbow_room(vault, room)),
        )
    }
}

/// What a cell of a kind counts for, in units a day. One that only serves other rooms counts for nothing.
fn weight(kind: &Kind) -> i64 {
    let made = kind.rates.values().map(|rate| **rate).max().unwrap_or(0);
    let is_used = kind.work.is_some() || kind.hosts.is_some() || kind.training.is_some();
    if is_used { made.max(PLAIN_WEIGHT) } else { 0 }
}

/// What the fields do to those who work or sleep in a room, in points of efficiency.
fn hardship(one: &TriedRoom) -> i64 {
    (one.hardship.mood * MOOD_WEIGHT + one.hardship.harm * HARM_WEIGHT).whole()
        * i64::from(one.kind.is_lived_in())
}

/// In hundredths of a unit a day.
fn worth(one: TriedRoom) -> i64 {
    weight(one.kind) * i64::from(one.room.width) * (one.efficiency - hardship(&one))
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
