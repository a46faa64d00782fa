//! What a dweller has lived through, and what of it they still feel.

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use super::effort::learn;
use super::{Dweller, People};
use crate::amount::Amount;
use crate::data::{Activity, Catalogue, Feeling, Moment, NO_ERRAND, Occasion};
use crate::flaw::{Flaw, check_range, check_rule, each, inside};
use crate::id::{DwellerId, MomentId, WishId};
use crate::outbox::Outbox;
use crate::rooms::RoomsView;
use crate::set_aside::Filter;
use crate::sum::{Tally, Why};
use crate::world::World;

/// So that an endless game's save stops growing.
const MOST_MEMORIES: usize = 40;
const MOST_FEELINGS: usize = 8;
/// A routine occasion, such as a recovery, gets one entry in this many days.
const ROUTINE_DAYS: i64 = 25;

/// One entry of a life, or a feeling that it has left.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a memory: {tick, moment, other}")]
pub struct Memory {
    /// When it happened.
    pub tick: Tick,
    pub moment: MomentId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<DwellerId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a wish: {id, until}")]
pub struct OpenWish {
    pub id: WishId,
    /// When it counts as refused.
    pub until: Tick,
}

/// What a dweller does in place of their routine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an errand: {activity, until}")]
pub(super) struct OpenErrand {
    pub activity: Activity,
    pub until: Tick,
}

/// A dweller's feelings added up, since their sums of mood and effort are worked out very often.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Felt {
    mood: i64,
    effort: i64,
    /// The tick at which the first of them ends.
    first_to_end: Option<i64>,
}

impl Dweller {
    /// Each feeling that they have, with the moment that left it.
    pub fn feelings<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (&'a Memory, &'a Feeling)> {
        self.feelings.iter().filter_map(|memory| Some((memory, feeling_of(memory, catalogue)?)))
    }

    pub fn is_on_strike(&self) -> bool {
        self.errand.is_some_and(|errand| errand.activity == Activity::Strike)
    }

    /// The hours of misery that have built up toward a breaking point.
    pub fn strain(&self) -> Amount {
        (-self.spirit).max(Amount::ZERO)
    }

    /// Tells whether their strain has come far enough for a warning.
    pub fn is_strained(&self, world: &World) -> bool {
        let strain = self.strain();
        strain.is_positive() && strain >= Amount::of(*world.rules().lives.warning_hours)
    }

    pub(super) fn sum_feelings(&self, catalogue: &Catalogue) -> Felt {
        let all = || self.feelings(catalogue);
        Felt {
            mood: all().map(|(_, feeling)| *feeling.mood).sum(),
            effort: all().map(|(_, feeling)| *feeling.effort).sum(),
            first_to_end: all().map(|(memory, one)| end_of(memory, one, catalogue)).min(),
        }
    }

    pub(super) fn add_felt_mood<T: Tally>(&self, sum: &mut T, catalogue: &Catalogue) {
        self.add_felt(sum, self.felt.mood, |feeling| *feeling.mood, catalogue);
    }

    pub(super) fn add_felt_effort<T: Tally>(&self, sum: &mut T, catalogue: &Catalogue) {
        self.add_felt(sum, self.felt.effort, |feeling| *feeling.effort, catalogue);
    }

    fn add_felt<T: Tally>(
        &self,
        sum: &mut T,
        total: i64,
        of: fn(&Feeling) -> i64,
        catalogue: &Catalogue,
    ) {
        if T::IS_ITEMISED {
            self.feelings(catalogue)
                .for_each(|(_, one)| sum.add_for(Why::Feeling, &one.name, of(one)));
        } else {
            sum.add(Why::Feeling, total);
        }
    }

    pub(super) fn check_life(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let check = |one: &Memory| catalogue.known_moments().id("moment", &one.moment).map(drop);
        check_rule("life", self.life.len() <= MOST_MEMORIES, "has more than 40 entries")?;
        check_rule("feelings", self.feelings.len() <= MOST_FEELINGS, "there are more than 8")?;
        each("life", &self.life, check).and(each("feelings", &self.feelings, check))?;
        let wish = self.wish.as_ref().map(|wish| wish.id.clone());
        inside("wish", catalogue.known_wishes().maybe("id", &wish))?;
        let is_errand = self.errand.is_none_or(|errand| errand.activity.can_be_errand());
        inside("errand", check_rule("activity", is_errand, NO_ERRAND))?;
        check_range("spirit", self.spirit, -10_000..=10_000)
    }

    pub(super) fn fit_life(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        self.life.retain(|one| filter.has(data.known_moments(), &one.moment, 0));
        self.feelings.retain(|one| filter.has(data.known_moments(), &one.moment, 0));
        self.wish.take_if(|wish| !filter.has(data.known_wishes(), &wish.id, 1));
    }

    /// A life doesn't repeat its words, unless they are about another birth, death or the like.
    fn remember(&mut self, memory: Memory, moment: &Moment, catalogue: &Catalogue) {
        let is_new_person = moment.on != Occasion::Follow && moment.on.has_other();
        let lately = *memory.tick - ROUTINE_DAYS * catalogue.rules.time.day();
        let is_repeat = |old: &Memory| {
            let is_same =
                old.moment == memory.moment && !(is_new_person && old.other != memory.other);
            is_same
                || moment.on.is_routine()
                    && *old.tick > lately
                    && catalogue.moments[&old.moment].on == moment.on
        };
        if moment.text.is_none() || self.life.iter().any(is_repeat) {
            return;
        }
        if self.life.len() >= MOST_MEMORIES {
            // The first entry tells how they came, and stays.
            let fame = |index: &usize| catalogue.moments[&self.life[*index].moment].fame;
            self.life.remove((1..self.life.len()).min_by_key(fame).unwrap_or(0));
        }
        self.life.push(memory);
    }

    /// It replaces a feeling of the same name, so that variants of one moment don't add up.
    fn feel(&mut self, memory: Memory, catalogue: &Catalogue) {
        let name = |memory: &Memory| feeling_of(memory, catalogue).map(|feeling| &feeling.name);
        self.feelings.retain(|old| name(old) != name(&memory));
        self.feelings.push(memory);
        if self.feelings.len() > MOST_FEELINGS {
            let weight = |index: &usize| {
                feeling_of(&self.feelings[*index], catalogue).map(|one| one.mood.abs())
            };
            self.feelings.remove((0..self.feelings.len()).min_by_key(weight).unwrap_or(0));
        }
        self.felt = self.sum_feelings(catalogue);
    }
}

fn feeling_of<'a>(memory: &Memory, catalogue: &'a Catalogue) -> Option<&'a Feeling> {
    catalogue.moments.get(&memory.moment)?.feeling.as_ref()
}

fn end_of(memory: &Memory, feeling: &Feeling, catalogue: &Catalogue) -> i64 {
    *memory.tick + *feeling.hours * catalogue.rules.time.hour()
}

/// Ends the feelings and the errand that are over, and tells whether there were any.
pub(super) fn let_go(dweller: &mut Dweller, world: &World) -> bool {
    let catalogue = &world.catalogue;
    let has_faded = dweller.felt.first_to_end.is_some_and(|end| end <= world.tick);
    if has_faded {
        dweller.feelings.retain(|memory| {
            feeling_of(memory, catalogue)
                .is_some_and(|one| end_of(memory, one, catalogue) > world.tick)
        });
        dweller.felt = dweller.sum_feelings(catalogue);
    }
    dweller.errand.take_if(|errand| *errand.until <= world.tick).is_some() || has_faded
}

/// One second of strain or of contentment. Either wears off as fast as it has built up.
pub(super) fn bear_a_second(dweller: &mut Dweller, world: &World, out: &mut Outbox) {
    let (rules, was_strained) = (&world.rules().lives, dweller.is_strained(world));
    let target = match dweller.mood.whole() {
        _ if !dweller.is_at_hand() => 0,
        mood if mood < *rules.moods[0] => -*rules.break_hours,
        mood if mood >= *rules.moods[1] => *rules.high_hours,
        _ => 0,
    };
    if dweller.spirit != Amount::of(target) {
        let step = Amount::of(1) / *world.rules().time.seconds_per_hour;
        dweller.spirit = dweller.spirit.toward(Amount::of(target), step);
        if dweller.is_strained(world) && !was_strained {
            out.cue(dweller.id, Occasion::Strained, None);
        }
    }
}

impl People {
    /// Does what a moment does to the dweller themselves, and to their tie with the other person.
    pub fn live_through(
        &mut self,
        id: DwellerId,
        memory: Memory,
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        let (world, catalogue) = (rooms.world, &rooms.world.catalogue);
        let (Some(&index), moment) = (self.by_id.get(&id), &catalogue.moments[&memory.moment])
        else {
            return;
        };
        if let Some((tie, other)) = moment.tie.zip(memory.other) {
            self.change_tie([id, other], tie, out);
        }
        let one = &mut self.dwellers[index];
        if matches!(moment.on, Occasion::Break | Occasion::High) {
            one.spirit = Amount::ZERO;
        }
        if moment.feeling.is_some() {
            one.feel(memory.clone(), catalogue);
        }
        one.remember(memory, moment, catalogue);
        // A habit doesn't end a strike.
        if let Some(errand) = moment.errand.filter(|_| !one.is_on_strike()) {
            let until = world.deadline_in(*errand.hours);
            (one.errand, one.ends) =
                (Some(OpenErrand { activity: errand.activity, until }), world.tick);
        }
        if one.is_ill() {
            // A second is left, so that they recover in the usual way.
            let least = one.illness.min(Amount::of(1) / *world.rules().time.seconds_per_hour);
            one.illness = (one.illness - Amount::of(*moment.cures)).max(least);
        }
        let studied = one.subject().and_then(|skill| world.skill_index(skill));
        let skill = one.workplace(rooms).and_then(|job| job.skill).or(studied);
        if let Some(skill) = skill.filter(|_| moment.learns.is_positive()) {
            learn(one, skill, moment.learns, out);
        }
        out.dirty.dwellers.push(index);
    }

    pub fn set_wish(&mut self, id: DwellerId, wish: Option<OpenWish>, out: &mut Outbox) {
        self.change(id, out, |one| one.wish = wish);
    }
}
