//! One person. This is also how a save holds them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::family::Father;
use super::travel::Trip;
use crate::amount::signed;
use crate::census::Figures;
use crate::data::{FamilyId, ItemId, SkillId, Trait, TraitId};
use crate::flaw::{Flaw, Known, TWICE, check_range, check_rule, inside};
use crate::whole::{self, Int};
use crate::{Amount, Catalogue, Layout, ResourceId, RoomId, Text};

pub const MAX_SKILL: i64 = 10;
pub(crate) const MAX_EXPERIENCE: i64 = 1_000_000_000;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct DwellerId(#[serde(deserialize_with = "whole::number")] pub u32);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Sex {
    #[default]
    Female,
    Male,
}

/// What a dweller is doing, or is on the way to do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    #[default]
    Idle,
    Work,
    Train,
    Play,
    Eat,
    Rest,
    Sleep,
    Heal,
    Fight,
    Explore,
}

impl Activity {
    /// Those that a room can have places for.
    pub const HOSTED: [Self; 4] = [Self::Sleep, Self::Eat, Self::Rest, Self::Heal];
}

/// A vault hands out only shared references, so these fields change by its rules alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a dweller: {id, name, sex, skills, …}")]
pub struct Dweller {
    pub id: DwellerId,
    pub name: Text,
    /// What their children are called, whatever the player has renamed them.
    pub family: FamilyId,
    pub sex: Sex,
    /// The view picks skin, hair, build and clothes from this.
    #[serde(deserialize_with = "whole::number")]
    pub look: u32,
    /// From 1 to 10. Only the whole part counts.
    pub skills: IndexMap<SkillId, Amount>,
    pub traits: Vec<TraitId>,
    /// Harm is divided by this percentage.
    pub toughness: Int<1, 1000>,
    pub health: Amount,
    pub mood: Amount,
    /// Hours worked.
    #[serde(with = "signed")]
    pub experience: Amount,
    /// The hours of work that rest has not made up for. Beyond a shift's worth, effort falls.
    pub fatigue: Amount,
    /// Hunger and thirst, from 0 to 100. A need that is met has no entry.
    pub lacks: IndexMap<ResourceId, Amount>,
    /// The hours of illness left, without care.
    pub illness: Amount,
    /// The hours of childhood left.
    pub childhood: Int<0, 10_000>,
    /// The hours until she gives birth.
    pub pregnancy: Int<0, 10_000>,
    /// What the last meal and the last leisure add to their mood.
    #[serde(with = "signed")]
    pub meal: Amount,
    #[serde(with = "signed")]
    pub leisure: Amount,
    pub friends: SmallVec<[DwellerId; 4]>,
    pub partner: Option<DwellerId>,
    pub parents: Vec<DwellerId>,
    /// Their parents, and theirs, as far back as the vault knows, living or not. In order of id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ancestors: Vec<DwellerId>,
    /// Of the child that she is expecting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) childs_father: Option<Box<Father>>,
    /// At most one item for each slot.
    #[serde(default)]
    pub gear: Vec<ItemId>,

    pub job: Option<RoomId>,
    pub pinned: bool,
    pub night_shift: bool,
    /// The skill that training grows. With none, it is their best.
    pub studies: Option<SkillId>,
    pub home: Option<RoomId>,

    pub activity: Activity,
    /// The room that they are in, or bound for.
    pub place: Option<RoomId>,
    /// Which of its standing places is theirs.
    pub(crate) spot: Int<0, 63>,
    pub(crate) trip: Trip,
    /// The tick at which they have arrived and the activity has begun.
    #[serde(deserialize_with = "whole::tick")]
    pub(crate) starts: i64,
    /// The tick at which they next think what to do.
    #[serde(deserialize_with = "whole::tick")]
    pub(crate) ends: i64,
    /// Whether an expedition has them.
    #[serde(skip)]
    pub(crate) is_away: bool,
    /// Their job's station, and their effort there.
    #[serde(skip)]
    pub(crate) post: Option<(usize, i64)>,
    #[serde(skip)]
    pub(crate) figures: Figures,
    /// The places of their traits in the catalogue. Their skills are kept in its order.
    #[serde(skip)]
    pub(crate) trait_places: SmallVec<[u32; 4]>,
    /// The whole points of `skills`, kept at hand: reading the map every hour misses the cache.
    #[serde(skip)]
    pub(crate) ranks: SmallVec<[u8; 16]>,
}

impl Dweller {
    pub fn skill(&self, skill: &SkillId) -> i64 {
        self.skills.get(skill).map_or(1, |points| points.whole())
    }

    /// The chosen skill, or else the best, among those that can still grow.
    pub fn subject(&self) -> Option<&SkillId> {
        let open = |skill: &&SkillId| self.skill(skill) < MAX_SKILL;
        let best = || self.skills.keys().filter(open).rev().max_by_key(|&skill| self.skills[skill]);
        self.studies.as_ref().filter(open).or_else(best)
    }

    pub fn is_child(&self) -> bool {
        *self.childhood > 0
    }

    pub fn is_ill(&self) -> bool {
        self.illness.is_positive()
    }

    /// Tells whether their present trip is made at a run.
    pub fn runs(&self) -> bool {
        self.trip.runs
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none() && self.is_at_hand()
    }

    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// Tells whether they are grown up, and in the vault.
    pub fn is_at_hand(&self) -> bool {
        !self.is_child() && !self.is_away
    }

    /// Tells whether they have arrived, and are at it.
    pub fn is_doing(&self, activity: Activity, tick: i64) -> bool {
        self.activity == activity && self.starts <= tick
    }

    /// The figures that change as they live, as coarsely as their effort sees them.
    pub(crate) fn condition(&self) -> [i64; 5] {
        let [mood, health, fatigue, experience] =
            [self.mood, self.health, self.fatigue, self.experience].map(Amount::whole);
        [mood, health, fatigue, experience, self.is_ill().into()]
    }

    /// Lines them up with the catalogue, so that no hourly rule has to look an id up.
    pub(crate) fn align(&mut self, catalogue: &Catalogue) {
        // A skill that the data has gained since a save starts at the bottom.
        let points = |id| self.skills.get(id).copied().unwrap_or(Amount::of(1));
        self.skills = catalogue.skills.keys().map(|id| (id.clone(), points(id))).collect();
        self.ranks = self.skills.values().map(|points| points.whole() as u8).collect();
        self.lacks.sort_keys();
        let places = self.traits.iter().filter_map(|id| catalogue.traits.get_index_of(id));
        self.trait_places = places.map(|place| place as u32).collect();
    }

    pub(crate) fn traits<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = &'a Trait> {
        self.trait_places.iter().map(|&place| &catalogue.traits[place as usize])
    }

    /// 100, and what their traits add to it.
    pub(crate) fn percent(&self, catalogue: &Catalogue, effect: impl Fn(&Trait) -> i64) -> i64 {
        (100 + self.traits(catalogue).map(effect).sum::<i64>()).max(0)
    }

    /// Checks what concerns this dweller alone.
    pub(crate) fn check(&self, catalogue: &Catalogue, layout: Layout) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        check_range("health", self.health, 0..=100)?;
        check_range("fatigue", self.fatigue, 0..=24)?;
        check_range("mood", self.mood, 0..=100)?;
        check_range("experience", self.experience, 0..=MAX_EXPERIENCE)?;
        check_range("meal", self.meal, -1000..=1000)?;
        check_range("leisure", self.leisure, -1000..=1000)?;
        catalogue.known_skills().keys("skills", &self.skills)?;
        for (skill, &points) in &self.skills {
            inside("skills", check_range(skill, points, 1..=MAX_SKILL))?;
        }
        if let Some(skill) = &self.studies {
            catalogue.known_skills().id("studies", skill)?;
        }
        for (index, id) in self.traits.iter().enumerate() {
            inside("traits", Known("trait", &catalogue.traits).id(index, id))?;
            inside("traits", check_rule(index, !self.traits[..index].contains(id), TWICE))?;
        }
        catalogue.known_items().list("gear", &self.gear)?;
        let slots: Vec<_> = self.items(catalogue).map(|item| item.slot).take(4).collect();
        let are_apart = slots.iter().enumerate().all(|(at, slot)| !slots[..at].contains(slot));
        check_rule("gear", are_apart, "two items take one slot")?;
        catalogue.known_resources().keys("lacks", &self.lacks)?;
        for (need, &lack) in &self.lacks {
            inside("lacks", check_range(need, lack, 0..=100))?;
        }
        inside("trip", self.trip.check(layout))
    }
}
