//! Taking works back. With time paused an undo is exact; `undo_window` says for how long it is offered.

use std::mem;

use crate::people::postings::Posting;
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Command, Dweller, DwellerId, Event, Grid, Refusal, RoomId, Vault};

const MAX_STEPS: usize = 100;

/// Who had a job, and whether they were pinned to it.
type Post = (DwellerId, RoomId, bool);
type Wear = Vec<(RoomId, Amount)>;

#[derive(Debug, Clone, Default)]
pub(crate) struct UndoLog {
    pub(super) done: Vec<Step>,
    undone: Vec<(Command, Vec<Post>)>,
}

/// Works that were done, and how things stood before them.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub(super) command: Command,
    pub(super) tick: i64,
    pub(super) grid: Grid,
    pub(super) moves: Vec<(Cell, Cell)>,
    /// The rooms that the works made, changed or helped.
    pub(super) improved: Vec<RoomId>,
    /// What each stock lost by the works, or below zero gained; and what its store could hold.
    outlay: Vec<Amount>,
    pub(super) ceilings: Vec<Amount>,
    /// The beds, and the people who needed one.
    beds: i64,
    sleepers: i64,
    /// Each stopped room, and the resource that it lacked.
    shortages: Vec<(RoomId, usize)>,
    wear: Wear,
    people: Vec<(DwellerId, Posting)>,
    /// Those who lost their jobs.
    displaced: Vec<Post>,
    /// These two are as the works left them, to tell what has changed since.
    wear_after: Wear,
    postings_after: Vec<Posting>,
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
        let beds = self.explain_beds().total.whole();
        let shortages = self.stations().iter().filter_map(|one| Some((one.room.id, one.lacks?)));
        let people = self.dwellers.iter().map(|one| (one.id, one.posting()));
        Step {
            command,
            tick: self.tick,
            grid: self.grid.clone(),
            moves,
            improved: Vec::new(),
            outlay: self.accounts.iter().map(|account| account.stock).collect(),
            ceilings: self.accounts.iter().map(|account| account.ceiling()).collect(),
            beds,
            sleepers: beds - self.free_beds(),
            shortages: shortages.collect(),
            wear: self.campaign.dangers.wear.clone(),
            people: people.collect(),
            displaced: self.held_posts(),
            wear_after: Vec::new(),
            postings_after: Vec::new(),
        }
    }

    pub(crate) fn end_step(&mut self, mut step: Step) {
        for (outlay, account) in step.outlay.iter_mut().zip(&self.accounts) {
            *outlay -= account.stock;
        }
        self.keep_lost(&mut step.displaced);
        step.improved = self.improved_by(&step);
        step.wear_after = self.campaign.dangers.wear.clone();
        step.postings_after = self.dwellers.iter().map(Dweller::posting).collect();
        self.undo.done.drain(..(self.undo.done.len() + 1).saturating_sub(MAX_STEPS));
        self.undo.done.push(step);
    }

    fn held_posts(&self) -> Vec<Post> {
        self.dwellers.iter().filter_map(|one| Some((one.id, one.job?, one.pinned))).collect()
    }

    fn keep_lost(&self, posts: &mut Vec<Post>) {
        posts.retain(|&(id, job, _)| self.dweller(id).is_some_and(|one| one.job != Some(job)));
    }

    /// What taking the last step back would cost of one resource.
    fn undo_cost<T: Tally>(&self, resource: usize) -> Option<T> {
        let step = self.undo.done.last()?;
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
        if self.undo.done.last().is_some_and(takes_a_bed) {
            return Err(Refusal::BedInUse);
        }
        let can_pay = |at: usize| self.undo_cost(at) <= Some(self.accounts[at].stock);
        if (0..self.accounts.len()).all(can_pay) { Ok(()) } else { Err(Refusal::TooExpensive) }
    }

    pub(crate) fn take_back(&mut self) {
        let costs: Vec<Amount> =
            (0..self.accounts.len()).filter_map(|at| self.undo_cost(at)).collect();
        let Some(step) = self.undo.done.pop() else {
            return;
        };
        for ((account, &cost), &ceiling) in self.accounts.iter_mut().zip(&costs).zip(&step.ceilings)
        {
            account.take(cost.max(Amount::ZERO));
            account.refund((-cost).max(Amount::ZERO), ceiling);
        }
        let (mut displaced, undisturbed) = (self.held_posts(), self.undisturbed_since(&step));
        let after = mem::replace(&mut self.grid, step.grid.clone());
        let back: Vec<_> = step.moves.iter().map(|&(from, to)| (to, from)).collect();
        self.survey();
        self.restore_rooms(&step, &after, &back);
        self.follow_rooms(&after, &back);
        self.give_jobs_back(&step.displaced);
        self.restore_postings(&undisturbed);
        self.keep_lost(&mut displaced);
        self.undo.undone.push((step.command, displaced));
        self.events.push(Event::Undone);
    }

    /// Each room is as worn as it was, and by whatever work it has done since.
    fn restore_rooms(&mut self, step: &Step, after: &Grid, back: &[(Cell, Cell)]) {
        let of = |wear: &Wear, room| wear.iter().find(|one| one.0 == room).map(|one| one.1);
        let gain = |&(room, now): &(RoomId, Amount)| {
            (room, now - of(&step.wear_after, room).unwrap_or_default())
        };
        let gains: Wear = self.campaign.dangers.wear.iter().map(gain).collect();
        let gains = self.grid.inherit(&gains, after, back);
        let restored = |room: RoomId| {
            let parts = of(&step.wear, room).into_iter().chain(of(&gains, room));
            Some((room, parts.reduce(|before, gain| before + gain)?.min(Amount::of(100))))
        };
        self.campaign.dangers.wear =
            self.grid.rooms().filter_map(|room| restored(room.id)).collect();

        let is_changed = |room: RoomId| after.room(room) != self.grid.room(room);
        for &(room, resource) in step.shortages.iter().filter(|one| is_changed(one.0)) {
            self.stations.get_mut(room).into_iter().for_each(|one| one.lacks = Some(resource));
        }
    }

    /// Those whom nobody has moved since the step, each with what they had before it.
    fn undisturbed_since(&self, step: &Step) -> Vec<(DwellerId, Posting)> {
        let is_as_left = |((id, _), after): &(&(DwellerId, _), &Posting)| {
            self.dweller(*id).is_some_and(|one| one.posting() == **after)
        };
        step.people.iter().zip(&step.postings_after).filter(is_as_left).map(|one| *one.0).collect()
    }

    /// Those who have their old jobs get their shifts and beds back too.
    fn restore_postings(&mut self, postings: &[(DwellerId, Posting)]) {
        let tick = self.tick;
        for &(id, posting) in postings {
            if let Some(one) = self.dweller_mut(id).ok().filter(|one| one.job == posting.job) {
                one.set_posting(posting, tick);
            }
        }
        self.settle();
    }

    pub(crate) fn do_again(&mut self) -> Result<(), Refusal> {
        let (command, displaced) = self.undo.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.do_works(command)?;
        self.give_jobs_back(&displaced);
        Ok(())
    }
}
