//! The current objectives. A `measure` in these rules gives the value of anything that data can ask about.

use std::collections::BTreeSet;

use gworld_basics::whole::{Int, Tick};
use serde::{Deserialize, Serialize};

use crate::data::{Catalogue, Measure};
use crate::event::Event;
use crate::flaw::{Flaw, TWICE, check_rule, each};
use crate::id::ObjectiveId;
use crate::journal::{Journal, What};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "goals: {current, met, past, swaps}")]
pub struct Goals {
    current: Vec<Goal>,
    met: BTreeSet<ObjectiveId>,
    /// Those that were met or swapped, the latest last. They wait behind all the others.
    past: Vec<ObjectiveId>,
    swaps: Tick,
    /// The scenario's `lose` has come true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_failed: bool,
}

/// An objective that has been set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a goal: {objective, from}")]
pub struct Goal {
    pub objective: ObjectiveId,
    /// What its measure is counted from.
    pub from: Int<-1_000_000_000, 1_000_000_000>,
}

impl Goal {
    /// From 0 to the objective's count.
    pub(crate) fn progress(&self, catalogue: &Catalogue, measure: impl Fn(&Measure) -> i64) -> i64 {
        let objective = &catalogue.objectives[&self.objective];
        (measure(&objective.of) - *self.from).clamp(0, *objective.count)
    }

    pub(crate) fn is_met(&self, catalogue: &Catalogue, measure: impl Fn(&Measure) -> i64) -> bool {
        self.progress(catalogue, measure) == *catalogue.objectives[&self.objective].count
    }
}

impl Goals {
    pub fn current(&self) -> &[Goal] {
        &self.current
    }

    pub fn met(&self) -> &BTreeSet<ObjectiveId> {
        &self.met
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(crate) fn fail(&mut self) {
        self.has_failed = true;
    }

    /// The tick from which an objective can next be swapped.
    pub fn next_swap(&self) -> i64 {
        *self.swaps
    }

    fn next_objective<'a>(
        &self,
        catalogue: &'a Catalogue,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<&'a ObjectiveId> {
        let open = catalogue.objectives.iter().filter(|(id, objective)| {
            (objective.repeats || !self.met.contains(*id))
                && self.current.iter().all(|goal| goal.objective != **id)
                && objective.when.holds(&measure)
        });
        open.map(|(id, _)| id).min_by_key(|id| self.past.iter().position(|past| past == *id))
    }

    /// The goal to set next, while there are too few.
    pub(crate) fn next_goal(
        &self,
        catalogue: &Catalogue,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<Goal> {
        if self.current.len() as i64 >= *catalogue.campaign.goals.count {
            return None;
        }
        let id = self.next_objective(catalogue, &measure)?;
        let objective = &catalogue.objectives[id];
        let from = Int::clamped(if objective.more { measure(&objective.of) } else { 0 });
        Some(Goal { objective: id.clone(), from })
    }

    pub(crate) fn set(&mut self, goal: Goal, out: &mut Outbox) {
        self.current.push(goal);
        // Undoing an earlier demolition would count toward it.
        out.ends_undo = true;
    }

    /// Retires an objective that has been met, and returns its reward.
    pub(crate) fn achieve(
        &mut self,
        id: ObjectiveId,
        population: usize,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let objective = &world.catalogue.objectives[&id];
        self.retire(&id);
        self.met.insert(id.clone());
        let entry = journal.record(What::Objective { objective: id.clone() }, None, world);
        out.ends_undo = true;
        out.emit(Event::Achieved { objective: id });
        Outcome::list(&objective.reward, world.reward_scale(objective, population), Some(entry))
    }

    /// Retires the objectives that belong to an earlier act than this one.
    pub(crate) fn leave_behind(&mut self, act: i64, catalogue: &Catalogue) {
        self.current.retain(|goal| {
            let acts = catalogue.objectives[&goal.objective].when.0.get(&Measure::Act);
            acts.and_then(|acts| acts.most()).is_none_or(|last| act <= last)
        });
    }

    pub(crate) fn check_swap(
        &self,
        id: &ObjectiveId,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Result<(), Refusal> {
        let is_current = self.current.iter().any(|goal| goal.objective == *id);
        if !is_current || self.next_objective(&world.catalogue, measure).is_none() {
            return Err(Refusal::NoGoal);
        }
        (world.tick >= *self.swaps).then_some(()).ok_or(Refusal::TooSoon)
    }

    pub(crate) fn swap_out(&mut self, id: &ObjectiveId, world: &World) {
        self.retire(id);
        self.swaps = world.deadline_in(*world.catalogue.campaign.goals.swap_hours);
    }

    fn retire(&mut self, id: &ObjectiveId) {
        self.current.retain(|goal| goal.objective != *id);
        self.past.retain(|past| past != id);
        self.past.push(id.clone());
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let mut seen = BTreeSet::new();
        each("current", &self.current, |goal| {
            catalogue.known_objectives().id("objective", &goal.objective)?;
            check_rule("objective", seen.insert(&goal.objective), TWICE)
        })
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        self.current
            .retain(|goal| filter.has(filter.catalogue.known_objectives(), &goal.objective, 0));
    }
}
