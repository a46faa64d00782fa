//! One person. This is also how a save holds them.

use gworld_basics::dice::Dice;
use gworld_basics::whole;
use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Spot;
use super::family::Father;
use super::life::{Felt, Memory, OpenErrand, OpenWish};
use super::sides::Sides;
use super::travel::Trip;
use crate::amount::Amount;
use crate::amount::signed;
use crate::data::{Activity, Catalogue, Item, MAX_SKILL, Number, Sex, Text, Tie, Trait};
use crate::flaw::{Flaw, TWICE, check_range, check_rule, inside};
use crate::grid::Layout;
use crate::id::{DwellerId, FamilyId, ItemId, Map, PastId, ResourceId, RoomId, SkillId, TraitId};
use crate::journal::{Actor, Death};
use crate::rooms::{RoomState, RoomsView};
use crate::world::World;

pub(super) const MAX_EXPERIENCE: i64 = 1_000_000_000;

/// A vault hands out only shared references, so these fields change by its rules alone.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a dweller: {id, name, sex, skills, …}")]
pub struct Dweller {
    pub id: DwellerId,
    pub name: Text,
    /// The surname that their children get, even if the player has renamed the parent.
    pub family: FamilyId,
    pub sex: Sex,
    /// The view picks skin, hair, build and clothes from this.
    #[serde(deserialize_with = "whole::number")]
    pub look: u32,
    /// From 1 to 10. Only the whole part counts.
    pub skills: Map<SkillId, Amount>,
    pub traits: Vec<TraitId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<PastId>,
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
    pub lacks: Map<ResourceId, Amount>,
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
    /// The hours of contentment that have built up, or below zero of strain.
    #[serde(default, with = "signed")]
    pub spirit: Amount,
    /// What has happened to them, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub life: Vec<Memory>,
    /// The moments that they still feel.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) feelings: Vec<Memory>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wish: Option<OpenWish>,
    pub friends: SmallVec<[DwellerId; 4]>,
    #[serde(default, skip_serializing_if = "SmallVec::is_empty")]
    pub rivals: SmallVec<[DwellerId; 4]>,
    pub partner: Option<DwellerId>,
    pub parents: Vec<DwellerId>,
    /// Those who live here. It follows from the children's `parents`.
    #[serde(skip)]
    pub children: Vec<DwellerId>,
    /// Their parents, and theirs, as far back as the vault knows, living or not. In order of id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ancestors: Vec<DwellerId>,
    /// The father of the child that she is expecting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) childs_father: Option<Box<Father>>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) errand: Option<OpenErrand>,
    /// The room that they are in, or bound for.
    #[serde(rename = "place")]
    pub room: Option<RoomId>,
    /// Which of its standing spots is theirs.
    pub(super) spot: Int<0, 63>,
    pub(super) trip: Trip,
    /// The tick at which they have arrived and the activity has begun.
    #[serde(deserialize_with = "whole::tick")]
    pub(super) starts: i64,
    /// The tick at which they choose their next activity.
    #[serde(deserialize_with = "whole::tick")]
    pub(super) ends: i64,
    /// Whether an expedition has them.
    #[serde(skip)]
    pub(super) is_away: bool,
    /// The indices of their traits in the catalogue. Their skills are kept in its order.
    #[serde(skip)]
    pub(super) trait_indices: SmallVec<[u32; 4]>,
    /// A cache of the whole points of `skills`, because reading the map every hour is slow.
    #[serde(skip)]
    pub(super) ranks: SmallVec<[u8; 16]>,
    #[serde(skip)]
    pub(super) past_index: Option<u32>,
    #[serde(skip)]
    pub(super) felt: Felt,
    #[serde(skip)]
    pub sides: Sides,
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

    /// Tells whether they have arrived and begun that activity.
    pub fn is_doing(&self, activity: Activity, tick: i64) -> bool {
        self.activity == activity && self.starts <= tick
    }

    pub(crate) fn has_arrived(&self, tick: i64) -> bool {
        self.starts <= tick
    }

    /// Where their trip ends.
    pub(crate) fn destination(&self) -> Spot {
        self.trip.to
    }

    /// Tells whether they can be sent into danger, with at least this much health.
    pub(crate) fn is_able(&self, health: i64) -> bool {
        self.is_at_hand()
            && !self.is_ill()
            && *self.pregnancy == 0
            && self.health >= Amount::of(health)
    }

    /// Ids are given out in order, so the founders have the lowest.
    pub(crate) fn is_founder(&self, world: &World) -> bool {
        i64::from(self.id.0) <= *world.scenario().dwellers
    }

    /// Tells whether one descends from the other, or they have an ancestor in common.
    pub fn is_related_to(&self, other: &Self) -> bool {
        let is_shared =
            |id: &DwellerId| *id == other.id || other.ancestors.binary_search(id).is_ok();
        self.ancestors.iter().chain([&self.id]).any(is_shared)
    }

    pub(crate) fn best_skill(&self) -> i64 {
        self.ranks.iter().max().map_or(0, |&rank| rank.into())
    }

    pub fn items<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Item> {
        self.gear.iter().filter_map(|id| catalogue.items.get(id))
    }

    /// How easily they fall ill, in percent.
    pub(crate) fn frailty(&self, catalogue: &Catalogue) -> i64 {
        let gear: i64 = self.items(catalogue).map(|item| *item.illness).sum();
        self.trait_percent(catalogue, |entry| *entry.illness) * (100 + gear).max(0) / 100
    }

    /// The hours that a new illness lasts without care.
    pub(crate) fn draw_illness(world: &World, dice: &mut Dice) -> Amount {
        let [least, most] = world.rules().health.illness_hours;
        Amount::of(dice.between(*least, *most))
    }

    /// The room of their job.
    pub(crate) fn workplace<'a>(&self, rooms: RoomsView<'a>) -> Option<&'a RoomState> {
        rooms.get(self.job?)
    }

    /// A bed is held all day, so it is counted with the dweller's home and not as a seat.
    pub(super) fn takes_a_seat_in(&self, state: &RoomState) -> bool {
        state.gives.hosts == Some(self.activity) && self.activity != Activity::Sleep
    }

    /// The running room whose seat or sickbed they have reached.
    pub(super) fn host<'a>(&self, rooms: RoomsView<'a>) -> Option<&'a RoomState> {
        let (state, tick) = (rooms.get(self.room?)?, rooms.world.tick);
        (self.has_arrived(tick) && state.is_running(tick) && self.takes_a_seat_in(state))
            .then_some(state)
    }

    /// A record of them for the journal, which outlives them.
    pub(crate) fn actor(&self) -> Actor {
        Actor {
            id: self.id,
            name: self.name.clone(),
            sex: self.sex,
            look: Number::clamped(self.look.into()),
        }
    }

    /// The record of their death, which is from illness until a cause is filled in.
    pub(crate) fn death(&self, tick: i64) -> Death {
        let (name, sex) = (self.name.clone(), self.sex);
        Death {
            name,
            sex,
            tick,
            lacked: None,
            field: None,
            is_too_high: false,
            incident: None,
            location: None,
            is_unexplained: false,
            dweller: Some(self.id),
            look: Some(Number::clamped(self.look.into())),
            past: self.past.clone(),
            is_child: self.is_child(),
            mourners: self
                .ties()
                .iter()
                .filter(|one| one.1 != Tie::Rival)
                .map(|one| one.0)
                .collect(),
        }
    }

    /// The changing figures that their effort depends on, rounded as the effort's formula rounds
    /// them.
    pub(super) fn condition(&self) -> [i64; 5] {
        let [mood, health, fatigue, experience] =
            [self.mood, self.health, self.fatigue, self.experience].map(Amount::whole);
        [mood, health, fatigue, experience, self.is_ill().into()]
    }

    /// Puts their skills in the catalogue's order and indexes their traits, so that no hourly rule
    /// has to look up an id.
    pub(super) fn align(&mut self, catalogue: &Catalogue) {
        // A skill that was added to the data after the save starts at its lowest.
        let points = |id| self.skills.get(id).copied().unwrap_or(Amount::of(1));
        self.skills = catalogue.skills.keys().map(|id| (id.clone(), points(id))).collect();
        self.ranks = self.skills.values().map(|points| points.whole() as u8).collect();
        self.lacks.sort_keys();
        let indices = self.traits.iter().filter_map(|id| catalogue.traits.get_index_of(id));
        self.trait_indices = indices.map(|index| index as u32).collect();
        let past = self.past.as_ref().and_then(|id| catalogue.pasts.get_index_of(id));
        self.past_index = past.map(|index| index as u32);
        (self.felt, self.sides) = (self.sum_feelings(catalogue), Sides::of(self, catalogue));
    }

    /// Tells whether `align` would leave the ranks, the traits' indices and the feelings' sums as they are.
    pub(super) fn is_aligned(&self, catalogue: &Catalogue) -> bool {
        let traits =
            self.trait_indices.iter().map(|&index| catalogue.traits.get_index(index as usize));
        self.skills.values().map(|points| points.whole() as u8).eq(self.ranks.iter().copied())
            && traits.flatten().map(|(id, _)| id).eq(&self.traits)
            && self.felt == self.sum_feelings(catalogue)
    }

    /// Their traits and their past, which have the same sorts of effect.
    pub(crate) fn traits<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = &'a Trait> {
        let past = self.past_index.map(|index| &catalogue.pasts[index as usize]);
        self.trait_indices.iter().map(|&index| &catalogue.traits[index as usize]).chain(past)
    }

    /// A percentage: 100 plus what their traits add.
    pub(crate) fn trait_percent(
        &self,
        catalogue: &Catalogue,
        effect: impl Fn(&Trait) -> i64,
    ) -> i64 {
        (100 + self.traits(catalogue).map(effect).sum::<i64>()).max(0)
    }

    /// Checks what concerns this dweller alone.
    pub(super) fn check(&self, catalogue: &Catalogue, layout: Layout) -> Result<(), Flaw> {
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
            inside("traits", catalogue.known_traits().id(index, id))?;
            inside("traits", check_rule(index, !self.traits[..index].contains(id), TWICE))?;
        }
        catalogue.known_pasts().maybe("past", &self.past)?;
        self.check_life(catalogue)?;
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
