//! Taking works back.
//!
//! With time paused an undo is exact. Once time has run, the room has been of use, so wear comes off
//! the refund, until undoing is no better than demolishing and the step is dropped. A bed that
//! somebody has been given can't be taken back, and a rush ends the log.

use std::mem;

use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Command, DwellerId, Event, Grid, Refusal, RoomId, Vault};

const MAX_STEPS: usize = 100;

/// Who had a job, and whether they were pinned to it.
type Post = (DwellerId, RoomId, bool);

#[derive(Debug, Clone, Default)]
pub(crate) struct UndoLog {
    done: Vec<(Step, Grid)>,
    undone: Vec<(Command, Vec<Post>)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    command: Command,
    tick: i64,
    /// What each stock lost by the works, or below zero gained.
    outlay: Vec<Amount>,
    moves: Vec<(Cell, Cell)>,
    /// The beds before the works, and the people who needed one.
    beds: i64,
    sleepers: i64,
    displaced: Vec<Post>,
}

impl UndoLog {
    pub fn next_redo(&self) -> Option<&Command> {
        self.undone.last().map(|(command, _)| command)
    }

    pub fn forget_redos(&mut self) {
        self.undone.clear();
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

impl Vault {
    pub(crate) fn begin_step(&self, command: Command, moves: Vec<(Cell, Cell)>) -> Step {
        let outlay = self.accounts.iter().map(|account| account.stock).collect();
        let beds = self.explain_beds().total.whole();
        Step {
            command,
            tick: self.tick,
            outlay,
            moves,
            beds,
            sleepers: beds - self.free_beds(),
            displaced: self.held_posts(),
        }
    }

    fn held_posts(&self) -> Vec<Post> {
        self.dwellers.iter().filter_map(|one| Some((one.id, one.job?, one.pinned))).collect()
    }

    fn keep_lost(&self, posts: &mut Vec<Post>) {
        posts.retain(|&(id, job, _)| self.dweller(id).is_some_and(|one| one.job != Some(job)));
    }

    pub(crate) fn end_step(&mut self, mut step: Step, before: Grid) {
        for (outlay, account) in step.outlay.iter_mut().zip(&self.accounts) {
            *outlay -= account.stock;
        }
        self.keep_lost(&mut step.displaced);
        let stale =
            self.undo.done.iter().take_while(|(step, _)| self.wear_of(step).is_none()).count();
        let surplus = (self.undo.done.len() + 1).saturating_sub(MAX_STEPS);
        self.undo.done.drain(..stale.max(surplus));
        self.undo.done.push((step, before));
    }

    /// The share of the outlay that no longer comes back, or nothing once it is too late.
    fn wear_of(&self, step: &Step) -> Option<i64> {
        let (rules, hour) = (&self.rules().building, self.rules().time.hour());
        let wear = ((self.tick - step.tick) * *rules.undo_wear + hour - 1) / hour;
        (wear <= 100 - *rules.refund || self.scenario().free).then_some(wear.min(100))
    }

    /// What taking the last step back would cost of one resource.
    fn undo_cost<T: Tally>(&self, resource: usize) -> Option<T> {
        let (step, _) = self.undo.done.last()?;
        let (outlay, wear, mut sum) = (step.outlay[resource], self.wear_of(step)?, T::default());
        sum.add(Why::Refund, -outlay);
        sum.add(Why::Wear, outlay.max(Amount::ZERO).percent(wear));
        Some(sum)
    }

    pub(crate) fn undo_price(&self) -> Option<Sum> {
        self.undo_cost(self.catalogue.resources.get_index_of(&self.rules().building.currency)?)
    }

    pub(crate) fn check_undo(&self) -> Result<(), Refusal> {
        self.undo_price().ok_or(Refusal::NothingToUndo)?;
        let beds = self.explain_beds().total.whole();
        let takes_a_bed = |step: &Step| {
            step.beds < beds && beds - self.free_beds() > step.beds.max(step.sleepers)
        };
        if self.undo.done.last().is_some_and(|(step, _)| takes_a_bed(step)) {
            return Err(Refusal::BedInUse);
        }
        let can_pay = |at: usize| self.undo_cost(at) <= Some(self.accounts[at].stock);
        if (0..self.accounts.len()).all(can_pay) { Ok(()) } else { Err(Refusal::TooExpensive) }
    }

    pub(crate) fn take_back(&mut self) {
        let costs: Vec<Amount> =
            (0..self.accounts.len()).filter_map(|at| self.undo_cost(at)).collect();
        let Some((step, before)) = self.undo.done.pop() else {
            return;
        };
        for (account, &cost) in self.accounts.iter_mut().zip(&costs) {
            account.take(cost.max(Amount::ZERO));
        }
        let mut displaced = self.held_posts();
        let after = mem::replace(&mut self.grid, before);
        self.survey();
        for (account, &cost) in self.accounts.iter_mut().zip(&costs) {
            account.refund((-cost).max(Amount::ZERO));
        }
        let back: Vec<_> = step.moves.iter().map(|&(from, to)| (to, from)).collect();
        self.follow_rooms(&after, &back);
        self.give_jobs_back(&step.displaced);
        self.keep_lost(&mut displaced);
        self.undo.undone.push((step.command, displaced));
        self.events.push(Event::Undone);
    }

    pub(crate) fn do_again(&mut self) -> Result<(), Refusal> {
        let (command, displaced) = self.undo.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.do_works(command)?;
        self.give_jobs_back(&displaced);
        Ok(())
    }
}
