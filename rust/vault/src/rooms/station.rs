//! A room as the simulation sees it: its figures, and who is in it.

use smallvec::SmallVec;

use crate::data::Ability;
use crate::sum::{Sum, Tally, Why};
use crate::{Activity, Amount, DwellerId, Grid, Kind, Room, Vault};

/// Inline, because every second reads every station's.
type Rates = SmallVec<[(usize, Amount); 2]>;

/// Resources are named by their places in the catalogue, and rates are for a day.
#[derive(Debug, Clone)]
pub struct RoomState {
    pub room: Room,
    pub(crate) kind: usize,
    /// The place of its skill in the catalogue. Training comes after them all.
    pub(crate) trade: usize,
    /// A percentage.
    pub efficiency: i64,
    /// With a full crew of ordinary effort.
    pub makes: Rates,
    pub uses: Rates,
    pub signal: Amount,
    /// Places for workers or students, on both shifts together.
    pub jobs: usize,
    /// Beds or seats, and what they are for.
    pub places: usize,
    pub(crate) hosts: Option<Activity>,
    /// The share of its output that needs no crew.
    pub(crate) unattended: i64,
    /// The resource whose lack has stopped it. This alone is saved.
    pub lacks: Option<usize>,
    /// Whether it wears as it works.
    pub(crate) is_machine: bool,
    /// By an incident.
    pub is_halted: bool,

    pub crew: SmallVec<[DwellerId; 6]>,
    /// The efforts of the whole crew, added up.
    pub(crate) effort: i64,
    /// The same for those at work this second, as if they were at it for both shifts.
    pub(crate) on_duty: i64,
    /// Those who have one of its beds, or are using one of its seats.
    pub guests: usize,
    /// The standing places that are taken, in order. After a merge, two people may share one.
    pub(crate) spots: SmallVec<[u8; 16]>,
}

impl RoomState {
    pub(crate) fn new(vault: &Vault, grid: &Grid, room: &Room) -> Option<Self> {
        let catalogue = &vault.catalogue;
        let (index, _, kind) = catalogue.kinds.get_full(&room.kind)?;
        let level = catalogue.rules.building.level(room.level);
        let width = i64::from(room.width);
        let efficiency = vault.efficiency::<Amount>(grid, room).whole();
        let rates = || {
            let resources = catalogue.resources.keys().enumerate();
            resources.map(|(at, id)| (at, Amount::of(kind.rate(id) * width)))
        };
        let ids = catalogue.resources.keys();
        let made = |(at, rate): (_, Amount)| {
            let output = || vault.swayed(|perks| perks.output_of(&ids[at]));
            rate.is_positive().then(|| (at, rate.percent(efficiency).percent(output())))
        };
        let used = |(at, rate): (_, Amount)| {
            let usage = || vault.swayed(|perks| perks.usage_of(&ids[at]));
            (-rate).is_positive().then(|| (at, -rate.percent(*level.upkeep).percent(usage())))
        };
        let is_automatic = kind.work.is_some() && kind.rates.values().any(|rate| **rate > 0);
        let automation = if is_automatic { vault.sways.unattended } else { 0 };
        let per_cell = kind.work.as_ref().map(|work| *work.places);
        let jobs = per_cell.or(kind.training.as_ref().map(|training| *training.places));
        let skill = kind.work.as_ref().and_then(|work| catalogue.skills.get_index_of(&work.skill));
        Some(Self {
            room: room.clone(),
            kind: index,
            trade: skill.unwrap_or(catalogue.skills.len()),
            efficiency,
            makes: rates().filter_map(made).collect(),
            uses: rates().filter_map(used).collect(),
            signal: (kind.signal * width).percent(efficiency),
            jobs: (jobs.unwrap_or(0) * width) as usize,
            places: vault.places::<Amount>(room).whole() as usize,
            hosts: kind.hosts.as_ref().map(|hosting| hosting.activity),
            unattended: if jobs.is_some() {
                automation.max(*vault.scenario().unattended)
            } else {
                100
            },
            lacks: None,
            is_machine: vault.wears(kind),
            is_halted: vault.is_halted(room),
            crew: SmallVec::new(),
            effort: 0,
            on_duty: 0,
            guests: 0,
            spots: SmallVec::new(),
        })
    }

    pub fn is_down(&self, tick: i64) -> bool {
        self.is_halted || tick < self.room.down_until
    }

    pub fn is_running(&self, tick: i64) -> bool {
        self.lacks.is_none() && !self.is_down(tick)
    }

    /// A workplace that nobody needs is switched off, and uses nothing.
    pub fn is_wanted(&self) -> bool {
        self.unattended > 0 || !self.crew.is_empty() || self.guests > 0
    }

    /// What `rate` comes to in this second, with the crew that is at work in it.
    pub(crate) fn output_now(&self, rate: Amount, tick: i64) -> Amount {
        if self.is_running(tick) { self.staffed(rate, self.on_duty) } else { Amount::ZERO }
    }

    /// What `rate` comes to when the crew's efforts add up to `effort`.
    pub(crate) fn staffed(&self, rate: Amount, effort: i64) -> Amount {
        let jobs = self.jobs.max(1) as i64;
        rate * (self.unattended * jobs + effort) / (100 * jobs)
    }
}

impl Vault {
    pub fn kind_of(&self, station: &RoomState) -> &Kind {
        &self.catalogue.kinds[station.kind]
    }

    /// Beds or seats.
    pub fn explain_places(&self, room: &Room) -> Sum {
        self.places(room)
    }

    fn places<T: Tally>(&self, room: &Room) -> T {
        let mut sum = T::default();
        if let Some(hosting) =
            self.catalogue.kinds.get(&room.kind).and_then(|kind| kind.hosts.as_ref())
        {
            let base = *hosting.places * i64::from(room.width);
            sum.add(Why::Base, base);
            sum.add(
                Why::Level,
                base * *self.rules().building.level(room.level).places / 100 - base,
            );
        }
        sum
    }

    /// How well a room does whatever it does, as a percentage.
    pub fn explain_efficiency(&self, room: &Room) -> Sum {
        self.efficiency(&self.grid, room)
    }

    pub(crate) fn efficiency<T: Tally>(&self, grid: &Grid, room: &Room) -> T {
        let (catalogue, mut sum) = (&self.catalogue, T::default());
        let Some(kind) = catalogue.kinds.get(&room.kind) else {
            return sum;
        };
        let rules = &catalogue.rules.building;
        sum.add(Why::Base, 100);
        sum.add(Why::Level, *rules.level(room.level).efficiency);
        sum.add(Why::Width, *kind.widths[room.width as usize - 1]);
        for (id, bonus) in &kind.sites {
            let cells = room.cells().filter(|&cell| self.geology.at(cell) == Some(id)).count();
            let share = **bonus * cells as i64 / i64::from(room.width);
            sum.add_for(Why::Site, &catalogue.deposits[id].name, share);
        }
        for other in grid.neighbours(room) {
            if let Some(bonus) = kind.neighbours.get(&other.kind)
                && (**bonus > 0 || !self.can(Ability::QuietWalls))
            {
                sum.add_for(Why::Neighbour, &catalogue.kinds[&other.kind].name, **bonus);
            }
        }
        sum.keep_within(*rules.least_efficiency, i64::MAX);
        sum
    }
}
