//! Warmth, air and any other field: a value for each cell.
//!
//! A cell's value is a plain sum: its floor's own, a share of the weather, and a share of what each cell
//! nearby gives off. So a tooltip can list the terms, and a preview need only redo the cells that change.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::state::Site;
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Field, Kind, Text};
use crate::grid::{Layout, Room};
use crate::id::FieldId;
use crate::modifiers::Modifiers;
use crate::sum::{Sum, Tally, Why};
use crate::world::World;

/// Nothing spreads further than this many columns, or floors.
const REACH_ACROSS: usize = 8;
const REACH_DOWN: usize = 4;
/// Values are kept in this many parts of a unit, and shares in this many parts of the whole.
const PARTS: i64 = 1000;

/// What one day's weather and bonuses do to one field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conditions {
    /// The field's index in the catalogue.
    field: usize,
    /// It is 0 for today.
    pub days_ahead: i64,
    /// It harms people and rooms. A field that has just arrived is only shown.
    pub is_felt: bool,
    /// What the weather adds on the surface.
    pub surface: i64,
    /// The percentage of their usual strength with which rooms do good to it.
    pub emission: i64,
    /// Every room counts as running, whatever is stopping it now.
    is_forecast: bool,
}

impl Conditions {
    /// One for each field that has arrived.
    pub(crate) fn all(world: &World, modifiers: &Modifiers) -> Vec<Self> {
        let conditions = |&(field, is_felt): &(usize, bool)| {
            let id = &world.catalogue.field_ids[field];
            let surface = modifiers.all().iter().filter_map(|one| one.perks.surface.get(id));
            Self {
                field,
                days_ahead: 0,
                is_felt,
                is_forecast: false,
                surface: surface.map(|value| **value).sum(),
                emission: modifiers.percent(|perks| perks.emission.get(id).map_or(0, |one| **one)),
            }
        };
        modifiers.fields.iter().map(conditions).collect()
    }

    pub(super) fn into_forecast(self) -> Self {
        Self { is_forecast: true, ..self }
    }

    /// Becomes `later` if that is a worse day for the same field.
    pub(crate) fn keep_worse(&mut self, later: Self, days_ahead: i64, world: &World) {
        let field = &world.catalogue.fields[self.field];
        let badness = |one: &Self| (one.is_felt, -field.relief(one.surface), -one.emission);
        if badness(&later) > badness(self) {
            *self = Self { days_ahead, ..later };
        }
    }
}

/// Every field that has arrived, in some conditions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fields(Vec<FieldMap>);

/// One field's value in every cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FieldMap {
    pub conditions: Conditions,
    spread: Spread,
    range: RangeInclusive<i64>,
    /// In reading order, in `PARTS`, and not yet held to the range.
    values: Vec<i64>,
}

/// What living or working in a room does to a dweller.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hardship {
    /// The health that they lose in a day.
    pub harm: Amount,
    /// The mood that they lose.
    pub mood: Amount,
}

impl Hardship {
    /// A bed must be better by this much mood to be worth moving to.
    const WORTH_MOVING: Amount = Amount::of(3);

    pub(crate) fn is_better_than(self, other: Self) -> bool {
        self.harm < other.harm
            || self.harm == other.harm && self.mood + Self::WORTH_MOVING <= other.mood
    }
}

impl Fields {
    pub(crate) fn new(site: Site, conditions: Vec<Conditions>) -> Self {
        Self(conditions.into_iter().map(|conditions| FieldMap::new(site, conditions)).collect())
    }

    pub fn all(&self) -> &[FieldMap] {
        &self.0
    }

    /// Those that harm people and rooms.
    pub fn felt(&self) -> impl Iterator<Item = &FieldMap> + Clone {
        self.0.iter().filter(|map| map.conditions.is_felt)
    }

    /// The same fields after `cells` have changed from what they are in `before` to what they are in `after`.
    pub(super) fn changed(&self, before: Site, after: Site, cells: &[Cell]) -> Self {
        let mut fields = self.clone();
        for map in &mut fields.0 {
            for &cell in cells {
                map.replace_cell(before, after, cell);
            }
        }
        fields
    }

    /// Adds a term for each field that is outside the band of a room's kind.
    pub(super) fn add_losses(&self, sum: &mut impl Tally, room: &Room, kind: &Kind, world: &World) {
        for map in self.felt() {
            let (field, excess) = (map.entry(world).1, map.excess(room, kind, world));
            sum.add_for(Why::Named, field.trouble(excess), -excess.abs() * *field.efficiency);
        }
    }

    pub fn hardship(&self, room: &Room, world: &World) -> Hardship {
        let mut hardship = Hardship::default();
        for map in self.felt() {
            let (field, value) = (map.entry(world).1, map.in_room(room));
            hardship.harm += field.harm_at(value);
            hardship.mood += field.mood * field.band.excess(value).abs();
        }
        hardship
    }
}

impl FieldMap {
    fn new(site: Site, conditions: Conditions) -> Self {
        let (layout, field) = (site.grid.layout(), &site.world.catalogue.fields[conditions.field]);
        let (spread, range) = (Spread::new(field, layout), *field.range.0[0]..=*field.range.0[1]);
        let mut map = Self { conditions, spread, range, values: Vec::new() };
        let own = |cell| rock(field, cell) + map.weather(site, cell) - map.kept_out(site, cell);
        map.values = layout.cells().map(own).collect();
        for cell in layout.cells() {
            map.give_off(cell, map.strength(site, cell));
        }
        map
    }

    pub fn entry<'a>(&self, world: &'a World) -> (&'a FieldId, &'a Field) {
        let field = self.conditions.field;
        (&world.catalogue.field_ids[field], &world.catalogue.fields[field])
    }

    /// In whole units, as the rules and the player see it.
    pub fn at(&self, cell: Cell) -> i64 {
        self.rounded(self.raw(cell))
    }

    /// The average of a room's cells.
    pub fn in_room(&self, room: &Room) -> i64 {
        let first = self.spread.layout.index(room.cell);
        let values = first.and_then(|first| self.values.get(first..first + room.width as usize));
        self.rounded(values.unwrap_or_default().iter().sum::<i64>() / i64::from(room.width))
    }

    /// Tells whether it harms those who live or work in a room.
    pub fn harms(&self, room: &Room, world: &World) -> bool {
        self.conditions.is_felt && self.entry(world).1.harm_at(self.in_room(room)).is_positive()
    }

    /// How far a room is outside its kind's band.
    fn excess(&self, room: &Room, kind: &Kind, world: &World) -> i64 {
        let (id, field) = self.entry(world);
        let own = kind.bands.iter().find(|band| band.0 == id).map(|(_, band)| *band);
        let band = own.or(field.room_band).filter(|_| self.conditions.is_felt);
        band.map_or(0, |band| band.excess(self.in_room(room)))
    }

    /// The points of efficiency that it takes from a room.
    pub fn loss(&self, room: &Room, kind: &Kind, world: &World) -> i64 {
        self.excess(room, kind, world).abs() * *self.entry(world).1.efficiency
    }

    /// The terms of a cell's value, before it is rounded.
    pub(super) fn explain(&self, site: Site, cell: Cell) -> Sum {
        let (field, layout, mut sum) =
            (self.entry(site.world).1, site.grid.layout(), Sum::default());
        let amount = |parts: i64| Amount::of(parts) / PARTS;
        let by_door = self.through_door(field, cell);
        sum.add(Why::Depth, amount(rock(field, cell)));
        let by_floor = amount(self.weather(site, cell) - by_door);
        match &field.source {
            Some(name) => sum.add_for(Why::Named, name, by_floor),
            None => sum.add(Why::Weather, by_floor),
        }
        sum.add(Why::Door, amount(by_door));
        sum.add(Why::Insulation, amount(-self.kept_out(site, cell)));
        for from in layout.cells() {
            // Rounding each cell's sources together, as `give_off` does, keeps the total exact.
            let (mut strength, mut added) = (0, 0);
            for (name, own) in self.sources(site, from) {
                strength += own;
                let share = strength * self.spread.share(from, cell) / PARTS;
                sum.add_for(Why::Named, name, amount(share - added));
                added = share;
            }
        }
        sum.keep_within(*self.range.start(), *self.range.end());
        sum
    }

    fn raw(&self, cell: Cell) -> i64 {
        self.spread.layout.index(cell).map_or(0, |index| self.values[index])
    }

    fn rounded(&self, parts: i64) -> i64 {
        (parts + PARTS / 2).div_euclid(PARTS).clamp(*self.range.start(), *self.range.end())
    }

    /// What the weather adds to a cell that has no insulation.
    fn weather(&self, site: Site, cell: Cell) -> i64 {
        let field = self.entry(site.world).1;
        let percent = field.surface.get(cell.floor as usize).map_or(0, |percent| **percent);
        self.conditions.surface * PARTS * percent / 100 + self.through_door(field, cell)
    }

    fn through_door(&self, field: &Field, cell: Cell) -> i64 {
        let share = self.spread.share(self.spread.layout.door(), cell);
        self.conditions.surface * *field.door * share / 100
    }

    fn kept_out(&self, site: Site, cell: Cell) -> i64 {
        let percent =
            *self.entry(site.world).1.insulation * i64::from(site.grid.is_insulated(cell));
        self.weather(site, cell) * percent / 100
    }

    /// What the room in a cell gives off, and what the deposit there does.
    fn sources<'a>(&self, site: Site<'a>, cell: Cell) -> impl Iterator<Item = (&'a Text, i64)> {
        let (catalogue, (id, field)) = (&site.world.catalogue, self.entry(site.world));
        let is_on = |room: &&Room| self.conditions.is_forecast || site.is_running(room);
        let room = site.grid.room_at(cell).filter(is_on).and_then(|room| {
            let kind = catalogue.kinds.get(&room.kind)?;
            let mut strength = **kind.fields.get(id)? * PARTS;
            if field.relief(strength) > 0 {
                let level = 100 + *catalogue.rules.building.level(room.level).efficiency;
                strength = strength * level.max(0) / 100 * self.conditions.emission / 100;
            }
            Some((&kind.name, strength))
        });
        let deposit =
            site.geology.at(cell).filter(|_| site.grid.is_dug(cell)).and_then(|deposit| {
                let deposit = &catalogue.deposits[deposit];
                Some((&deposit.name, **deposit.fields.get(id)? * PARTS))
            });
        room.into_iter().chain(deposit)
    }

    fn strength(&self, site: Site, cell: Cell) -> i64 {
        self.sources(site, cell).map(|source| source.1).sum()
    }

    fn give_off(&mut self, from: Cell, strength: i64) {
        if strength == 0 {
            return;
        }
        let (layout, reach) = (self.spread.layout, REACH_DOWN as i32);
        let columns = layout.columns as usize;
        for floor in (from.floor - reach).max(0)..layout.floors.min(from.floor + reach + 1) {
            let values = &mut self.values[floor as usize * columns..][..columns];
            for (value, share) in values.iter_mut().zip(self.spread.row(from, floor)) {
                *value += strength * share / PARTS;
            }
        }
    }

    fn replace_cell(&mut self, before: Site, after: Site, cell: Cell) {
        let (old, new) = (self.strength(before, cell), self.strength(after, cell));
        if old != new {
            self.give_off(cell, -old);
            self.give_off(cell, new);
        }
        if let Some(index) = self.spread.layout.index(cell) {
            self.values[index] += self.kept_out(before, cell) - self.kept_out(after, cell);
        }
    }
}

fn rock(field: &Field, cell: Cell) -> i64 {
    field.rock.get(cell.floor as usize).or(field.rock.last()).map_or(0, |value| **value * PARTS)
}

/// The share of a field that gets from one cell to another.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Spread {
    layout: Layout,
    /// By the source's column, then by the floors between the two, then by the other's column.
    shares: Arc<[i64]>,
}

impl Spread {
    fn new(field: &Field, layout: Layout) -> Self {
        fn powers<const N: usize>(percent: i64) -> [i64; N] {
            std::array::from_fn(|steps| (0..steps).fold(PARTS, |left, _| left * percent / 100))
        }
        let walls = powers::<{ REACH_ACROSS + 1 }>(*field.spread.wall);
        let [floors, shaft] =
            [*field.spread.floor, *field.spread.shaft].map(powers::<{ REACH_DOWN + 1 }>);
        let walls = |count: u32| walls.get(count as usize).copied().unwrap_or(0);
        // It goes straight through, or by the shaft if more gets there that way.
        let share = |from: i32, down: usize, to: i32| {
            let across = from.abs_diff(to);
            // Rooms that face each other across the shaft have one wall between them.
            let to_shaft = |column| layout.distance_to_shaft(Cell::new(column, 0));
            let by_shaft = to_shaft(from) + to_shaft(to);
            let by_shaft = walls(by_shaft.saturating_sub(1).max(1)) * shaft[down];
            let best = (walls(across) * floors[down]).max(by_shaft) / PARTS;
            if across as usize > REACH_ACROSS { 0 } else { best }
        };
        let mut shares = Vec::new();
        for from in 0..layout.columns {
            for down in 0..=REACH_DOWN {
                shares.extend((0..layout.columns).map(|to| share(from, down, to)));
            }
        }
        Self { layout, shares: shares.into() }
    }

    /// The share for each cell of a floor. It is empty for a floor that is out of reach.
    fn row(&self, from: Cell, floor: i32) -> &[i64] {
        let (columns, down) = (self.layout.columns as usize, from.floor.abs_diff(floor) as usize);
        if down > REACH_DOWN {
            return &[];
        }
        let first = (from.column as usize * (REACH_DOWN + 1) + down) * columns;
        &self.shares[first..first + columns]
    }

    fn share(&self, from: Cell, to: Cell) -> i64 {
        self.row(from, to.floor).get(to.column as usize).copied().unwrap_or(0)
    }
}
