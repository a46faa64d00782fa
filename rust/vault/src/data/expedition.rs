//! `expeditions.json`: who can go, where to, and what their finds are worth.

use gworld_basics::whole::Int;
use gworld_ruins::{Tally, Thing};
use serde::{Deserialize, Serialize};

use super::{
    Consequences, Count, DiscoveryId, EventId, FactionId, Goods, ItemId, LocationId, Percent,
    PercentChange, SkillId, Tables, Text, check_each,
};
use crate::amount::Amount;
use crate::flaw::{Flaw, Known, check_range, check_rule, each, inside};
use crate::id::Map;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "expeditions: {traveller, skills, road, haul, places}")]
pub struct ExpeditionRules {
    pub traveller: TravellerRules,
    /// What each point of a skill above the first adds to the hero.
    pub skills: Map<SkillId, Edge>,
    pub road: RoadRules,
    pub haul: HaulRules,
    pub places: Map<LocationId, Location>,
}

sections! {
    TravellerRules {
        fit: Percent,
        caution: Percent,
        learns: Option<SkillId>,
        per_kill: Amount,
        /// The hero's levels that each point of `learns` above the first is worth.
        #[serde(default)]
        levels: Amount,
    }
    RoadRules { friendly: PercentChange, hostile: PercentChange, trespass: Int<-100, 100> }
    HaulRules { medicine: Goods, research: Count, kept: Percent }
}

/// What a skill or an item adds to the hero's numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an edge: {health, damage, armour, knives}")]
pub struct Edge {
    pub health: Amount,
    pub damage: Amount,
    pub armour: Amount,
    pub knives: Amount,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a place: {name, at, depth, hours, finds, …}")]
pub struct Location {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// Its position on the map, in percent from the top left corner.
    pub at: [Percent; 2],
    /// Which level of `ruins.json` is played there.
    pub depth: Int<1, 100>,
    /// How long the road takes, one way.
    pub hours: Int<1, 1000>,
    /// The days after a visit until it is worth another.
    #[serde(default)]
    pub rest_days: Int<0, 1000>,
    /// A win at any of these locations opens this one.
    #[serde(default)]
    pub after: Vec<LocationId>,
    pub faction: Option<FactionId>,
    #[serde(default)]
    pub supplies: Goods,
    #[serde(default)]
    pub finds: Tally,
    /// What each find of salvage holds.
    #[serde(default)]
    pub salvage: Goods,
    #[serde(default)]
    pub gear: Vec<ItemId>,
    #[serde(default)]
    pub discoveries: Vec<DiscoveryId>,
    /// The discovery that a win there brings home, if the vault lacks it.
    pub secret: Option<DiscoveryId>,
    /// What the first win there brings.
    #[serde(default)]
    pub reward: Consequences,
    #[serde(default)]
    pub stories: Vec<Tale>,
}

/// A decision that follows the traveller's return. The traveller is the first person of its cast.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a story: {event, find}")]
pub struct Tale {
    pub event: EventId,
    /// The find that triggers it. With none, a win does.
    pub find: Option<Thing>,
}

impl Edge {
    pub fn all(&self) -> [Amount; 4] {
        [self.health, self.damage, self.armour, self.knives]
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        let mut numbers = ["health", "damage", "armour", "knives"].into_iter().zip(self.all());
        numbers.try_for_each(|(key, value)| check_range(key, value, 0..=100))
    }
}

impl ExpeditionRules {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        inside("traveller", tables.known_skills().maybe("learns", &self.traveller.learns))?;
        inside("traveller", check_range("per_kill", self.traveller.per_kill, 0..=10))?;
        inside("traveller", check_range("levels", self.traveller.levels, 0..=10))?;
        tables.known_skills().keys("skills", &self.skills)?;
        inside("skills", check_each(&self.skills, Edge::check))?;
        inside("haul", tables.known_resources().keys("medicine", &self.haul.medicine))?;
        inside("places", check_each(&self.places, |place| place.check(tables)))
    }
}

impl Location {
    fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        let level = tables.ruins.level(*self.depth);
        check_rule("depth", level.is_some(), "ruins.json has no such level")?;
        let own = tables.expeditions.places.values().position(|other| std::ptr::eq(other, self));
        for (index, id) in self.after.iter().enumerate() {
            // Naming only earlier locations rules out a loop, so every location can be opened.
            let is_earlier = Some(inside("after", tables.known_locations().id(index, id))?) < own;
            inside("after", check_rule(index, is_earlier, "must come earlier in the file"))?;
        }
        tables.known_factions().maybe("faction", &self.faction)?;
        tables.known_resources().keys("supplies", &self.supplies)?;
        tables.known_resources().keys("salvage", &self.salvage)?;
        tables.known_items().list("gear", &self.gear)?;
        tables.known_discoveries().list("discoveries", &self.discoveries)?;
        tables.known_discoveries().maybe("secret", &self.secret)?;

        let rule = "are salvage, medicine, gear, papers and survivor";
        check_rule("finds", self.finds.keys().all(|thing| thing.is_find()), rule)?;
        let count: i64 = self.finds.values().map(|count| **count).sum();
        let have_room = level.is_some_and(|level| count <= level.room());
        check_rule("finds", have_room, "too many for a map of this size")?;
        let can_fill = !self.gear.is_empty() || !self.finds.contains_key(&Thing::Gear);
        check_rule("gear", can_fill, "must name what a find of gear can be")?;
        inside("reward", self.reward.check_plain(tables))?;
        each("stories", &self.stories, |tale| {
            let event = &tables.events[tables.known_events().id("event", &tale.event)?];
            check_rule("event", event.follows, "must be an event with `follows`")
        })
    }
}

impl Tables {
    pub(crate) fn known_locations(&self) -> Known<'_, LocationId, Location> {
        Known("place", &self.expeditions.places)
    }
}
