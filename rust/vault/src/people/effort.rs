//! How well a dweller works, and how they get better.

use super::crews::Figures;
use super::dweller::MAX_EXPERIENCE;
use super::{Dweller, People};
use crate::amount::Amount;
use crate::data::{Activity, MAX_SKILL, Occasion};
use crate::event::Event;
use crate::id::{DwellerId, SkillId, TraitId};
use crate::index::SkillIndex;
use crate::outbox::Outbox;
use crate::rooms::{RoomState, RoomsView};
use crate::sum::{Tally, Why};
use crate::time::HOURS;
use crate::world::World;

/// A mood that neither helps nor hinders.
const EVEN_MOOD: i64 = 50;

pub(super) fn level(world: &World, dweller: &Dweller) -> i64 {
    let levels = &world.rules().growth.levels;
    1 + levels.partition_point(|hours| **hours <= dweller.experience.whole()) as i64
}

/// A dweller's effort with a skill, as a percentage of an ordinary worker's. `crew` is whom they work beside.
pub(crate) fn effort<T: Tally>(
    world: &World,
    dweller: &Dweller,
    skill: SkillIndex,
    crew: &[DwellerId],
) -> T {
    let (catalogue, rules, mut sum) = (&world.catalogue, &world.rules().effort, T::default());
    let (id, entry) = (&catalogue.skills.keys()[skill.index()], &catalogue.skills[skill.index()]);
    sum.add(Why::Base, *rules.base);
    sum.add_for(
        Why::Skill,
        &entry.name,
        i64::from(dweller.ranks[skill.index()]) * *rules.per_skill,
    );
    sum.add(Why::Experience, (level(world, dweller) - 1) * *rules.per_level);
    sum.add(Why::Mood, (dweller.mood.whole() - EVEN_MOOD) * *rules.mood / 100);
    sum.add(Why::Health, (dweller.health.whole() - 100) * *rules.health / 100);
    let overtime = dweller.fatigue.whole() - *world.rules().routine.work_hours;
    sum.add(Why::Overwork, overtime.max(0) * *rules.overwork);
    for entry in dweller.traits(catalogue) {
        let talent = entry.talents.get(id).map_or(0, |bonus| **bonus);
        sum.add_for(Why::Named, &entry.name, *entry.effort + talent);
    }
    dweller.add_felt_effort(&mut sum, catalogue);
    dweller.add_crew_ties(&mut sum, crew, &world.rules().lives);
    for item in dweller.items(catalogue) {
        sum.add_for(Why::Named, &item.name, item.effort.get(id).map_or(0, |bonus| **bonus));
    }
    sum.keep_within(*rules.least, 10_000);
    if dweller.is_ill() {
        sum.scale(Why::Illness, 0);
    }
    sum
}

/// The same at a job. Somebody who is on strike still fights.
pub(crate) fn work_effort<T: Tally>(
    world: &World,
    dweller: &Dweller,
    skill: SkillIndex,
    crew: &[DwellerId],
) -> T {
    let mut sum: T = effort(world, dweller, skill, crew);
    if dweller.is_on_strike() {
        sum.scale(Why::Strike, 0);
    }
    sum
}

/// It is zero in a room where nobody works, such as a classroom.
pub(super) fn effort_at(
    world: &World,
    dweller: &Dweller,
    state: &RoomState,
    crew: &[DwellerId],
) -> i64 {
    state.skill.map_or(0, |skill| work_effort::<Amount>(world, dweller, skill, crew).whole())
}

/// The points that a day at this job adds to the skill that it uses or teaches.
pub(super) fn learning<T: Tally>(world: &World, dweller: &Dweller, state: &RoomState) -> T {
    let mut sum = T::default();
    match state.gives.training {
        Some(points) => {
            sum.add(Why::Base, points);
            sum.scale(Why::Efficiency, state.efficiency);
        }
        None => sum.add(Why::Base, world.rules().growth.practice),
    }
    for entry in dweller.traits(&world.catalogue) {
        sum.add_for(Why::Named, &entry.name, sum.total().percent(*entry.learning));
    }
    sum
}

/// Credits the second that has just passed to somebody who spent it at work or in class. It tells
/// whether a skill has reached its next whole point.
pub(super) fn work_a_second(
    dweller: &mut Dweller,
    figures: &Figures,
    rooms: RoomsView,
    out: &mut Outbox,
) -> bool {
    let (world, rules) = (rooms.world, rooms.world.rules());
    tire(dweller, world);
    let is_there = |activity| dweller.is_doing(activity, world.tick - 1);
    let job = figures.job.filter(|_| is_there(Activity::Work) || is_there(Activity::Train));
    let Some(state) = job.map(|job| rooms.state(job.0)).filter(|job| job.is_running(world.tick))
    else {
        return false;
    };
    let studied = || dweller.subject().and_then(|skill| dweller.skills.get_index_of(skill));
    let skill = state.skill.map(SkillIndex::index).or_else(studied);
    let steps = *rules.time.seconds_per_hour;
    let gain = learning::<Amount>(world, dweller, state) / (*rules.routine.work_hours * steps);
    let experience = (dweller.experience + Amount::of(1) / steps).min(Amount::of(MAX_EXPERIENCE));
    let is_new_hour = experience.whole() > dweller.experience.whole();
    if is_new_hour && rules.growth.levels.iter().any(|hours| **hours == experience.whole()) {
        out.emit(Event::LevelledUp { dweller: dweller.id });
        out.cue(dweller.id, Occasion::Levelled, None);
    }
    dweller.experience = experience;
    skill.is_some_and(|skill| learn(dweller, skill.into(), gain, out))
}

/// Without fatigue, moving somebody from the end of one shift to the start of the other would pay.
fn tire(dweller: &mut Dweller, world: &World) {
    let (rules, is_working) = (world.rules(), dweller.is_doing(Activity::Work, world.tick - 1));
    if is_working || dweller.fatigue.is_positive() {
        let change = if is_working { Amount::of(1) } else { -rules.effort.rest };
        let fatigue = dweller.fatigue + change / *rules.time.seconds_per_hour;
        dweller.fatigue = fatigue.clamp(Amount::ZERO, Amount::of(HOURS));
    }
}

/// Tells whether the skill has reached its next whole point.
pub(super) fn learn(
    dweller: &mut Dweller,
    skill: SkillIndex,
    gain: Amount,
    out: &mut Outbox,
) -> bool {
    let Some((id, points)) = dweller.skills.get_index_mut(skill.index()) else { return false };
    *points = (*points + gain).min(Amount::of(MAX_SKILL));
    let rank = &mut dweller.ranks[skill.index()];
    let has_risen = points.whole() > i64::from(*rank);
    if has_risen {
        *rank = points.whole() as u8;
        out.emit(Event::Learnt { dweller: dweller.id, skill: id.clone() });
    }
    has_risen
}

impl People {
    pub fn change_skill(
        &mut self,
        id: DwellerId,
        skill: &SkillId,
        change: i64,
        world: &World,
        out: &mut Outbox,
    ) {
        self.change(id, out, |one| {
            let points = one.skills[skill] + Amount::of(change);
            one.skills[skill] = points.clamp(Amount::of(1), Amount::of(MAX_SKILL));
            one.align(&world.catalogue);
        });
    }

    /// The new trait replaces any that has an effect of the same sort.
    pub fn gain_trait(&mut self, id: DwellerId, gained: &TraitId, world: &World, out: &mut Outbox) {
        let traits = &world.catalogue.traits;
        self.change(id, out, |one| {
            one.traits.retain(|own| !traits[own].overlaps(&traits[gained]));
            one.traits.push(gained.clone());
            one.align(&world.catalogue);
        });
        // A trait can change their appetite, and so the rations.
        out.dirty.crews = true;
    }
}
