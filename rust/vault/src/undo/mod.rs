//! Taking construction back. With time paused an undo is exact. `window` says for how long it is offered.

mod window;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::command::Command;
use crate::event::Event;
use crate::grid::Grid;
use crate::id::{DwellerId, RoomId};
use crate::index::{Amounts, ResourceIndex};
use crate::outbox::Outbox;
use crate::people::{People, PeopleView, Post, Posting};
use crate::refusal::Refusal;
use crate::rooms::{Checkpoint, Rooms, RoomsView, Wear};
use crate::stores::{Account, Stores};
use crate::sum::{Sum, Tally, Why};
use crate::world::World;

const MAX_STEPS: usize = 100;

/// It is not saved.
#[derive(Debug, Clone, Default)]
pub(crate) struct UndoLog {
    done: Vec<Step>,
    /// Each command that was taken back, and those who lost their jobs by that.
    undone: Vec<(Command, Vec<Post>)>,
}

/// One construction, and how things stood before it.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    command: Command,
    tick: i64,
    rooms: Checkpoint,
    moves: Vec<(Cell, Cell)>,
    /// The rooms that it made, changed or helped.
    improved: Vec<RoomId>,
    /// What each stock lost by it, or below zero gained.
    outlay: Amounts,
    /// What each store could hold.
    ceilings: Amounts,
    /// The beds, and the people who needed one.
    beds: i64,
    sleepers: i64,
    postings: Vec<(DwellerId, Posting)>,
    /// Those who lost their jobs.
    displaced: Vec<Post>,
    /// These two are as the construction left them, to tell what has changed since.
    wear_after: Wear,
    postings_after: Vec<(DwellerId, Posting)>,
}

/// An undo whose rooms and stocks are back, and whose people are not yet.
pub(crate) struct Undoing {
    step: Step,
    left_grid: Grid,
    moves: Vec<(Cell, Cell)>,
}

impl Step {
    /// Call it before the construction, and hand it to `UndoLog::record` after.
    pub fn begin(command: Command, moves: Vec<(Cell, Cell)>, people: PeopleView) -> Self {
        let beds = people.rooms.beds::<Amount>().whole();
        Self {
            command,
            tick: people.world.tick,
            rooms: people.rooms.rooms.checkpoint(),
            moves,
            improved: Vec::new(),
            outlay: people.stores.stocks(),
            ceilings: people.stores.accounts().iter().map(Account::ceiling).collect(),
            beds,
            sleepers: beds - people.free_beds(),
            postings: people.people.postings(),
            displaced: people.people.posts(),
            wear_after: Vec::new(),
            postings_after: Vec::new(),
        }
    }

    /// What taking it back would cost of one resource, or nothing once it is too late.
    fn cost<T: Tally>(&self, resource: ResourceIndex, world: &World) -> Option<T> {
        let (outlay, mut sum) = (self.outlay[resource], T::default());
        sum.add(Why::Refund, -outlay);
        sum.add(Why::Wear, outlay.max(Amount::ZERO).percent(self.depreciation(world)?));
        Some(sum)
    }
}

impl UndoLog {
    pub fn record(&mut self, mut step: Step, people: PeopleView) {
        for (outlay, account) in step.outlay.iter_mut().zip(people.stores.accounts()) {
            *outlay -= account.stock;
        }
        step.displaced = people.people.lost_posts(step.displaced);
        step.improved = self.improved_by(&step, people.rooms);
        step.wear_after = people.rooms.rooms.all_wear().clone();
        step.postings_after = people.people.postings();
        self.done.drain(..(self.done.len() + 1).saturating_sub(MAX_STEPS));
        self.done.push(step);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn clear_redos(&mut self) {
        self.undone.clear();
    }

    pub fn next_redo(&self) -> Result<&Command, Refusal> {
        self.undone.last().map(|(command, _)| command).ok_or(Refusal::NothingToRedo)
    }

    /// The command to carry out again, and the jobs to give back after it.
    pub fn take_redo(&mut self) -> Result<(Command, Vec<Post>), Refusal> {
        self.undone.pop().ok_or(Refusal::NothingToRedo)
    }

    /// What an undo would cost in the currency. A refund is below zero.
    pub fn price(&self, world: &World) -> Result<Sum, Refusal> {
        let price = || self.done.last()?.cost(world.resource_index(world.currency())?, world);
        price().ok_or(Refusal::NothingToUndo)
    }

    pub fn check(&self, people: PeopleView) -> Result<(), Refusal> {
        let world = people.world;
        let step = self.price(world).and(self.done.last().ok_or(Refusal::NothingToUndo))?;
        let beds = people.rooms.beds::<Amount>().whole();
        if step.beds < beds && beds - people.free_beds() > step.beds.max(step.sleepers) {
            return Err(Refusal::BedInUse);
        }
        let can_pay = |resource| step.cost(resource, world) <= Some(people.stores[resource].stock);
        step.outlay.indices().all(can_pay).then_some(()).ok_or(Refusal::TooExpensive)
    }

    /// Puts the rooms and the stocks back. Once the caches are refreshed, `finish_undo` does the rest.
    pub fn begin_undo(
        &mut self,
        world: &World,
        rooms: &mut Rooms,
        stores: &mut Stores,
        out: &mut Outbox,
    ) -> Result<Undoing, Refusal> {
        let step = self.done.pop().ok_or(Refusal::NothingToUndo)?;
        for (resource, &ceiling) in step.ceilings.iter_enumerated() {
            stores.reverse(resource, step.cost(resource, world).unwrap_or_default(), ceiling);
        }
        let moves: Vec<_> = step.moves.iter().map(|&(from, to)| (to, from)).collect();
        let left_grid = rooms.roll_back(&step.rooms, &step.wear_after, &moves, world, out);
        Ok(Undoing { step, left_grid, moves })
    }

    pub fn finish_undo(
        &mut self,
        undoing: Undoing,
        people: &mut People,
        rooms: RoomsView,
        out: &mut Outbox,
    ) {
        let Undoing { step, left_grid, moves } = undoing;
        // Whoever the player has moved since the construction stays where they were put.
        let postings = step.postings.iter().zip(&step.postings_after);
        let unmoved = postings.filter(|(_, after)| people.has_posting(after.0, after.1));
        let (unmoved, posts): (Vec<_>, _) = (unmoved.map(|one| *one.0).collect(), people.posts());
        people.follow_rooms(&left_grid, &moves, rooms, out);
        people.give_jobs_back(&step.displaced, rooms, out);
        people.restore_postings(&unmoved, rooms, out);
        self.undone.push((step.command, people.lost_posts(posts)));
        out.emit(Event::Undone);
    }
}
