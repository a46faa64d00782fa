//! What a room does at its width and level, among its neighbours, with the modifiers in force.

use smallvec::SmallVec;

use super::{Fields, Geology, Hardship, Shortages};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Ability, Activity, Effect, Kind};
use crate::grid::{Grid, Room};
use crate::index::{ResourceIndex, RoomIndex, SkillIndex};
use crate::modifiers::Modifiers;
use crate::sum::{Tally, Why};
use crate::world::World;

/// Kept inline, because every second reads every room's.
type Rates = SmallVec<[(ResourceIndex, Amount); 2]>;

/// A cache, which is worked out again when the grid or the modifiers change. Rates are for a day, with
/// a full crew of ordinary effort.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomState {
    pub room: Room,
    pub(crate) index: RoomIndex,
    /// The kind's index in the catalogue.
    pub(super) kind: usize,
    /// A percentage.
    pub efficiency: i64,
    /// The same before the fields. Stores go by this, so that a cold night spills nothing.
    pub(super) layout_efficiency: i64,
    pub hardship: Hardship,
    /// Its cells that draw on a deposit which runs out.
    pub seams: SmallVec<[Cell; 3]>,
    /// The resource whose lack has stopped it.
    pub lacks: Option<ResourceIndex>,
    /// An incident has stopped it.
    pub is_halted: bool,
    /// It wears as it works.
    pub is_machine: bool,

    /// How many can work or study here, on both shifts together.
    pub jobs: usize,
    /// The skill that its crew works with. A classroom has none.
    pub(crate) skill: Option<SkillIndex>,
    /// The percentage of its output that needs no crew.
    pub(crate) unattended: i64,
    pub gives: RoomEffects,
}

/// A kind's effects, for the whole of one room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RoomEffects {
    pub makes: Rates,
    pub uses: Rates,
    /// What it adds to each limit, before efficiency.
    pub(crate) stores: Rates,
    /// What its beds or seats are for, how many there are, and their mood before efficiency.
    pub hosts: Option<Activity>,
    pub seats: usize,
    pub(crate) comfort: i64,
    /// The skill that a student gains, before efficiency.
    pub training: Option<Amount>,
    /// These four are before efficiency.
    pub signal: Amount,
    pub research: Amount,
    pub crafting: Amount,
    pub hauling: Amount,
    pub guard: i64,
    pub expeditions: i64,
    pub terminal: i64,
    /// Some effect yields something for as long as the room runs.
    pub(crate) has_output: bool,
}

/// All that a room's state follows from. The grid may be a trial one, as in a preview.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub world: &'a World,
    pub modifiers: &'a Modifiers,
    pub geology: &'a Geology,
    pub grid: &'a Grid,
    pub shortages: &'a Shortages,
}

impl Site<'_> {
    /// It goes by the start of the present second, because caches are refreshed only then.
    pub(super) fn is_running(self, room: &Room) -> bool {
        let second = self.world.tick - self.world.tick % self.world.rules().time.second();
        room.down_until <= second
            && !self.shortages.contains_key(&room.id)
            && !self.modifiers.is_halted(room)
    }

    pub(super) fn room_state(
        self,
        room: &Room,
        index: RoomIndex,
        layout_efficiency: i64,
        fields: &Fields,
    ) -> Option<RoomState> {
        let Self { world, modifiers, .. } = self;
        let (kind_index, _, kind) = world.catalogue.kinds.get_full(&room.kind)?;
        let width = i64::from(room.width);
        let efficiency = self.in_fields(Amount::of(layout_efficiency), room, kind, fields).whole();
        let upkeep = *world.rules().building.level(room.level).upkeep;
        let mut jobs = kind.work.as_ref().map(|work| *work.places);

        let mut gives = RoomEffects::default();
        let rate = |id, amount: Amount| world.resource_index(id).map(|index| (index, amount));
        for effect in kind.effects() {
            gives.has_output |= effect.is_output(&world.catalogue);
            match effect {
                Effect::Makes { resource, amount } => {
                    let output = modifiers.percent(|perks| perks.output_of(resource));
                    let made = Amount::of(amount * width).percent(efficiency).percent(output);
                    gives.makes.extend(rate(resource, made));
                }
                Effect::Uses { resource, amount } => {
                    let usage = modifiers.percent(|perks| perks.usage_of(resource));
                    let change = Amount::of(-amount * width).percent(upkeep).percent(usage);
                    gives.uses.extend(rate(resource, -change));
                }
                Effect::Stores { resource, amount } => {
                    gives.stores.extend(rate(resource, Amount::of(amount * width)));
                }
                Effect::Hosts { activity, mood, .. } => {
                    (gives.hosts, gives.comfort) = (Some(activity), mood);
                    gives.seats = seats::<Amount>(world, room).whole() as usize;
                }
                Effect::Trains { amount, points } => {
                    (jobs, gives.training) = (Some(amount), Some(points))
                }
                Effect::Signal { amount } => gives.signal = amount * width,
                Effect::Research { amount } => gives.research = Amount::of(amount * width),
                Effect::Crafting { amount } => gives.crafting = Amount::of(amount * width),
                Effect::Guard { amount } => gives.guard = amount,
                Effect::Expeditions { amount } => gives.expeditions = amount * width,
                Effect::Terminal { amount } => gives.terminal = amount,
                Effect::Hauling { amount } => gives.hauling = Amount::of(amount * width),
                // The fields are worked out before any room's state, which depends on them.
                Effect::Emits { .. } => {}
            }
        }
        // The order in which a designer lists the rates must not decide which shortage is named.
        gives.makes.sort();
        gives.uses.sort();

        let is_automated = kind.work.is_some() && !gives.makes.is_empty();
        let automation = if is_automated { modifiers.unattended } else { 0 };
        let incidents = &world.catalogue.incidents.kinds;
        let is_seam = |cell: &Cell| {
            self.geology.at(*cell).is_some_and(|id| {
                world.has_campaign()
                    && world.catalogue.deposits[id].days.is_some()
                    && kind.sites.get(id).is_some_and(|bonus| **bonus > 0)
            })
        };
        Some(RoomState {
            layout_efficiency,
            hardship: fields.hardship(room, world),
            seams: room.cells().filter(is_seam).collect(),
            room: room.clone(),
            index,
            kind: kind_index,
            efficiency,
            lacks: None,
            is_halted: modifiers.is_halted(room),
            is_machine: world.has_campaign()
                && kind.risks.keys().any(|id| *incidents[id].causes.wear > 0),
            jobs: (jobs.unwrap_or(0) * width) as usize,
            skill: kind.work.as_ref().and_then(|work| world.skill_index(&work.skill)),
            unattended: if jobs.is_some() {
                automation.max(*world.scenario().unattended)
            } else {
                100
            },
            gives,
        })
    }

    /// How well a room does whatever it does, as a percentage.
    pub fn efficiency<T: Tally>(self, room: &Room, fields: &Fields) -> T {
        let kind = self.world.catalogue.kinds.get(&room.kind);
        kind.map(|kind| self.in_fields(self.layout_efficiency(room), room, kind, fields))
            .unwrap_or_default()
    }

    /// Takes what the fields cost a room off its `layout_efficiency`.
    pub(super) fn in_fields<T: Tally>(
        self,
        mut sum: T,
        room: &Room,
        kind: &Kind,
        fields: &Fields,
    ) -> T {
        fields.add_losses(&mut sum, room, kind, self.world);
        sum.keep_within(*self.world.rules().building.least_efficiency, i64::MAX);
        sum
    }

    /// A room's efficiency by its size, its level, its ground and its neighbours.
    pub(super) fn layout_efficiency<T: Tally>(self, room: &Room) -> T {
        let (catalogue, mut sum) = (&self.world.catalogue, T::default());
        let Some(kind) = catalogue.kinds.get(&room.kind) else { return sum };
        let rules = &catalogue.rules.building;
        sum.add(Why::Base, 100);
        sum.add(Why::Level, *rules.level(room.level).efficiency);
        sum.add(Why::Width, *kind.widths[room.width as usize - 1]);
        sum.add(Why::Depth, *kind.per_floor * i64::from(room.cell.floor));
        for (id, bonus) in &kind.sites {
            let share = **bonus * self.geology.cells_under(room, id) / i64::from(room.width);
            sum.add_for(Why::Site, &catalogue.deposits[id].name, share);
        }
        for other in self.grid.neighbours(room) {
            if let Some(bonus) = kind.neighbours.get(&other.kind)
                && (**bonus > 0 || !self.modifiers.can(Ability::QuietWalls))
            {
                sum.add_for(Why::Neighbour, &catalogue.kinds[&other.kind].name, **bonus);
            }
        }
        sum.keep_within(*rules.least_efficiency, i64::MAX);
        sum
    }
}

/// A room's beds, seats or sickbeds.
pub(super) fn seats<T: Tally>(world: &World, room: &Room) -> T {
    let mut sum = T::default();
    if let Some(hosting) =
        world.catalogue.kinds.get(&room.kind).and_then(|kind| kind.hosts.as_ref())
    {
        let base = *hosting.places * i64::from(room.width);
        sum.add(Why::Base, base);
        sum.add(Why::Level, base * *world.rules().building.level(room.level).places / 100 - base);
    }
    sum
}

impl RoomState {
    /// Tells whether an incident, a move or a breakdown keeps it out of use.
    pub fn is_down(&self, tick: i64) -> bool {
        self.is_halted || tick < self.room.down_until
    }

    pub fn is_running(&self, tick: i64) -> bool {
        self.lacks.is_none() && !self.is_down(tick)
    }

    /// What a full crew makes of a resource, if the room makes it.
    pub fn makes(&self, resource: ResourceIndex) -> Option<Amount> {
        self.gives.makes.iter().find(|rate| rate.0 == resource).map(|rate| rate.1)
    }

    pub fn uses(&self, resource: ResourceIndex) -> Option<Amount> {
        self.gives.uses.iter().find(|rate| rate.0 == resource).map(|rate| rate.1)
    }

    /// What `rate` comes to when the crew's efforts add up to `effort`.
    pub(crate) fn staffed(&self, rate: Amount, effort: i64) -> Amount {
        let jobs = self.jobs.max(1) as i64;
        rate * (self.unattended * jobs + effort) / (100 * jobs)
    }

    /// Rooms whose crews use the same skill share a number, and classrooms have the one after the last.
    pub(crate) fn occupation(&self, world: &World) -> usize {
        self.skill.map_or(world.catalogue.skills.len(), SkillIndex::index)
    }

    /// What it adds to the limit of a resource, of which it would hold `base` at an efficiency of 100.
    pub(super) fn space<T: Tally>(&self, base: Amount) -> T {
        let mut sum = T::default();
        sum.add(Why::Base, base);
        sum.add(Why::Efficiency, base.whole() * self.layout_efficiency / 100 - base.whole());
        sum
    }
}
