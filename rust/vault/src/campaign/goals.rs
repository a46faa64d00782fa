//! The current objectives.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::story::journal::What;
use crate::data::ObjectiveId;
use crate::whole::{Int, Tick};
use crate::{Event, Refusal, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "goals: {current, met, past, swaps}")]
pub struct Goals {
    pub current: Vec<Goal>,
    pub met: BTreeSet<ObjectiveId>,
    /// Those that were met or swapped, the latest last. They wait behind all the others.
    pub past: Vec<ObjectiveId>,
    /// When one can next be swapped.
    pub swaps: Tick,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a goal: {objective, from}")]
pub struct Goal {
    pub objective: ObjectiveId,
    /// What its measure is counted from.
    pub from: Int<-1_000_000_000, 1_000_000_000>,
}

impl Vault {
    /// From 0 to the objective's count.
    pub fn progress(&self, goal: &Goal) -> i64 {
        let objective = &self.catalogue.objectives[&goal.objective];
        (self.measure(&objective.of) - *goal.from).clamp(0, *objective.count)
    }

    fn next_objective(&self) -> Option<&ObjectiveId> {
        let goals = &self.campaign.goals;
        let open = self.catalogue.objectives.iter().filter(|(id, objective)| {
            (objective.repeats || !goals.met.contains(*id))
                && goals.current.iter().all(|goal| goal.objective != **id)
                && self.holds(&objective.when)
        });
        open.map(|(id, _)| id).min_by_key(|id| goals.past.iter().position(|past| past == *id))
    }

    pub(super) fn set_goals(&mut self) {
        while (self.campaign.goals.current.len() as i64) < *self.catalogue.campaign.goals.count
            && let Some(id) = self.next_objective()
        {
            let objective = &self.catalogue.objectives[id];
            let from = Int::clamped(if objective.more { self.measure(&objective.of) } else { 0 });
            let goal = Goal { objective: id.clone(), from };
            self.campaign.goals.current.push(goal);
            // Or undoing a demolition would count toward it.
            self.undo.forget();
        }
    }

    fn set_aside(&mut self, id: &ObjectiveId) {
        let goals = &mut self.campaign.goals;
        goals.current.retain(|goal| goal.objective != *id);
        goals.past.retain(|past| past != id);
        goals.past.push(id.clone());
    }

    pub(super) fn reward_goals(&mut self) {
        let catalogue = self.catalogue.clone();
        for goal in self.campaign.goals.current.clone() {
            let objective = &catalogue.objectives[&goal.objective];
            if self.progress(&goal) == *objective.count {
                self.undo.forget();
                self.set_aside(&goal.objective);
                self.campaign.goals.met.insert(goal.objective.clone());
                let entry =
                    self.record(What::Objective { objective: goal.objective.clone() }, None);
                self.tell(Event::Achieved { objective: goal.objective });
                self.bring_about(&objective.reward, 100, entry);
            }
        }
        self.set_goals();
    }

    pub(super) fn check_swap_goal(&self, id: &ObjectiveId) -> Result<(), Refusal> {
        let goals = &self.campaign.goals;
        if goals.current.iter().all(|goal| goal.objective != *id) || self.next_objective().is_none()
        {
            return Err(Refusal::NoGoal);
        }
        (self.tick >= *goals.swaps).then_some(()).ok_or(Refusal::TooSoon)
    }

    pub(super) fn swap_goal(&mut self, id: &ObjectiveId) {
        self.set_aside(id);
        self.campaign.goals.swaps = self.deadline_in(*self.catalogue.campaign.goals.swap_hours);
        self.set_goals();
    }
}
