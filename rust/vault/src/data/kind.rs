//! An entry of `rooms.json`. Its quantities are for one cell, and its rates for one day.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::Activity;
use super::{
    Band, Bonus, CategoryId, Colour, Count, DepositId, FieldId, IncidentId, KindId, ResourceId,
    SkillId, Strength, Tables, Text, Unlock,
};
use crate::amount::Amount;
use crate::flaw::{Flaw, Known, check_range, check_rule, inside};
use crate::grid::MAX_WIDTH;
use crate::id::Map;

type Places = Int<1, 10>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a room kind: {name, cost, rates, …}")]
pub struct Kind {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Colour>,
    /// The price of the first cell.
    #[serde(default)]
    pub cost: Count,
    /// The percentage that each standing cell adds to the price. With none, `rules.json` decides.
    pub growth: Option<Int<0, 1000>>,
    /// The population that unlocks it, or the conditions that do.
    #[serde(default)]
    pub unlock: Unlock,
    /// Its group in the build bar.
    pub category: Option<CategoryId>,
    /// In a shortage of power, kinds with a higher priority are switched off later. The player can
    /// change this.
    #[serde(default)]
    pub priority: Bonus,
    /// The lower tier whose place it can take.
    pub replaces: Option<KindId>,
    /// What it makes (above zero) or uses (below).
    #[serde(default)]
    pub rates: Map<ResourceId, Int<-100_000, 100_000>>,
    #[serde(default)]
    pub stores: Map<ResourceId, Count>,
    /// The visitors that a cell draws in a day.
    #[serde(default)]
    signal: Amount,
    /// The points of research that a cell makes in a day.
    #[serde(default)]
    research: Count,
    /// The work on items that a cell does in a day.
    #[serde(default)]
    crafting: Count,
    /// Above zero, its crew guards the door, and strikes harder there by this percentage.
    #[serde(default)]
    guard: Int<0, 1000>,
    /// The travellers that a cell can have out at once.
    #[serde(default)]
    expeditions: Int<0, 10>,
    /// Above zero, it has a terminal, and a record set there adds this to everyone's mood.
    #[serde(default)]
    terminal: Int<0, 100>,
    /// The hauling for the great project that a cell does in a day.
    #[serde(default)]
    hauling: Count,
    /// What a cell adds to each field while it runs, or below zero takes from it.
    #[serde(default)]
    pub fields: Map<FieldId, Strength>,
    /// The values of each field at which it loses no efficiency.
    #[serde(default)]
    pub bands: Map<FieldId, Band>,
    /// Efficiency for each floor below the top one.
    #[serde(default)]
    pub per_floor: Bonus,
    /// How likely each incident is to start in it, as a weight.
    #[serde(default)]
    pub risks: Map<IncidentId, Int<0, 100>>,
    pub work: Option<Work>,
    pub training: Option<Training>,
    pub hosts: Option<Hosting>,
    /// Efficiency at each width.
    #[serde(default)]
    pub widths: [Bonus; MAX_WIDTH as usize],
    /// Efficiency when it stands wholly on a deposit.
    #[serde(default)]
    pub sites: Map<DepositId, Bonus>,
    /// Efficiency for each adjoining room of a kind.
    #[serde(default)]
    pub neighbours: Map<KindId, Bonus>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "work: {skill, places}")]
pub struct Work {
    pub skill: SkillId,
    pub places: Places,
    /// What a cell counts for in automatic staffing, beside the resources that it makes.
    #[serde(default)]
    pub worth: Count,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "training: {places, points}")]
pub struct Training {
    pub places: Places,
    /// What a student's skill gains.
    pub points: Amount,
}

/// Beds, seats or sickbeds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "hosting: {activity, places, mood}")]
pub struct Hosting {
    pub activity: Activity,
    pub places: Places,
    #[serde(default)]
    pub mood: Bonus,
}

/// One thing that a kind of room does. An amount is for one cell, and a rate is for one day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Effect<'a> {
    /// It makes this much of a resource.
    Makes { resource: &'a ResourceId, amount: i64 },
    /// It uses this much of a resource, and stops without it.
    Uses { resource: &'a ResourceId, amount: i64 },
    /// It adds this to the most of a resource that the vault can hold.
    Stores { resource: &'a ResourceId, amount: i64 },
    /// It has this many beds, seats or sickbeds, and adds `mood` to whoever uses one.
    Hosts { activity: Activity, amount: i64, mood: i64 },
    /// It teaches this many students, whose skill gains `points`.
    Trains { amount: i64, points: Amount },
    /// It draws this many visitors.
    Signal { amount: Amount },
    /// It makes this many points of research.
    Research { amount: i64 },
    /// It does this much work on items.
    Crafting { amount: i64 },
    /// Its crew guards the door, and strikes harder there by this percentage.
    Guard { amount: i64 },
    /// It lets this many dwellers be out on expeditions at once.
    Expeditions { amount: i64 },
    /// It has a terminal, and a record set there adds this to everyone's mood.
    Terminal { amount: i64 },
    /// It does this much hauling for the great project.
    Hauling { amount: i64 },
    /// It adds this to a field, or below zero takes it, and that spreads to the cells around.
    Emits { field: &'a FieldId, amount: i64 },
}

impl Effect<'_> {
    /// Tells whether it yields something for as long as its room runs. Such a room can't be undone.
    pub(crate) fn is_output(self, tables: &Tables) -> bool {
        use Effect::*;
        match self {
            Makes { .. } | Signal { .. } | Research { .. } | Crafting { .. } | Hauling { .. } => {
                true
            }
            Emits { field, amount } => tables.fields[field].relief(amount) > 0,
            Uses { .. } | Stores { .. } | Hosts { .. } | Trains { .. } => false,
            Guard { .. } | Expeditions { .. } | Terminal { .. } => false,
        }
    }
}

impl Kind {
    /// Everything that it does. The rules and the screens read a kind's effects from here.
    pub fn effects(&self) -> impl Iterator<Item = Effect<'_>> {
        // Every field is named, so that a new one doesn't compile until it is sorted here.
        let Self {
            rates,
            stores,
            hosts,
            training,
            signal,
            research,
            crafting,
            guard,
            expeditions,
            terminal,
            hauling,
            fields,
            category: _,
            bands: _,
            per_floor: _,
            name: _,
            description: _,
            color: _,
            cost: _,
            growth: _,
            unlock: _,
            priority: _,
            replaces: _,
            risks: _,
            work: _,
            widths: _,
            sites: _,
            neighbours: _,
        } = self;
        let rates = rates.iter().filter_map(|(resource, rate)| match **rate {
            0 => None,
            amount @ 1.. => Some(Effect::Makes { resource, amount }),
            amount => Some(Effect::Uses { resource, amount: -amount }),
        });
        let stores =
            stores.iter().map(|(resource, space)| Effect::Stores { resource, amount: **space });
        let others = [
            hosts.as_ref().map(|one| Effect::Hosts {
                activity: one.activity,
                amount: *one.places,
                mood: *one.mood,
            }),
            training.as_ref().map(|one| Effect::Trains { amount: *one.places, points: one.points }),
            signal.is_positive().then_some(Effect::Signal { amount: *signal }),
            (**research > 0).then_some(Effect::Research { amount: **research }),
            (**crafting > 0).then_some(Effect::Crafting { amount: **crafting }),
            (**guard > 0).then_some(Effect::Guard { amount: **guard }),
            (**expeditions > 0).then_some(Effect::Expeditions { amount: **expeditions }),
            (**terminal > 0).then_some(Effect::Terminal { amount: **terminal }),
            (**hauling > 0).then_some(Effect::Hauling { amount: **hauling }),
        ];
        let fields = fields.iter().map(|(field, amount)| Effect::Emits { field, amount: **amount });
        rates.chain(stores).chain(others.into_iter().flatten()).chain(fields)
    }

    /// What one cell makes of `resource`, or below zero uses.
    pub fn rate(&self, resource: &ResourceId) -> i64 {
        self.rates.get(resource).map_or(0, |rate| **rate)
    }

    pub fn hosts(&self, activity: Activity) -> Option<&Hosting> {
        self.hosts.as_ref().filter(|hosting| hosting.activity == activity)
    }

    /// Tells whether dwellers work, study or sleep in it, and so feel its warmth and air.
    pub fn is_lived_in(&self) -> bool {
        self.work.is_some() || self.training.is_some() || self.hosts(Activity::Sleep).is_some()
    }

    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let kinds = Known("room kind", &tables.kinds);
        self.name.check("name")?;
        tables.known_resources().keys("rates", &self.rates)?;
        tables.known_resources().keys("stores", &self.stores)?;
        tables.known_deposits().keys("sites", &self.sites)?;
        kinds.keys("neighbours", &self.neighbours)?;
        tables.known_incidents().keys("risks", &self.risks)?;
        tables.known_fields().keys("fields", &self.fields)?;
        tables.known_fields().keys("bands", &self.bands)?;
        inside("bands", self.bands.iter().try_for_each(|(id, band)| band.check(id)))?;
        Known("category", &tables.rules.categories).maybe("category", &self.category)?;
        self.unlock.conditions().check_at("unlock", tables)?;
        check_range("signal", self.signal, 0..=1000)?;
        if let Some(lower) = &self.replaces {
            let is_other = !std::ptr::eq(&tables.kinds[kinds.id("replaces", lower)?], self);
            check_rule("replaces", is_other, "a kind cannot replace itself")?;
        }
        if let Some(work) = &self.work {
            inside("work", tables.known_skills().id("skill", &work.skill))?;
            check_rule(
                "training",
                self.training.is_none(),
                "a room has work or training, not both",
            )?;
        }
        if let Some(hosting) = &self.hosts {
            let can_be_hosted = Activity::HOSTED.contains(&hosting.activity);
            inside("hosts", check_rule("activity", can_be_hosted, "is sleep, eat, rest or heal"))?;
        }
        Ok(())
    }
}
