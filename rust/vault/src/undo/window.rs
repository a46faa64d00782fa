//! When construction can no longer be undone: once it has earned or made possible anything, or once
//! undoing is no better than demolishing. Earlier steps end with it, since undoing goes in order.

use super::Step;
use super::UndoLog;
use crate::amount::Amount;
use crate::command::Command;
use crate::grid::Room;
use crate::id::RoomId;
use crate::people::PeopleView;
use crate::rooms::{RoomState, RoomsView};
use crate::stores::Stores;
use crate::world::World;

impl Step {
    /// The percentage of the outlay that no longer comes back, or nothing once it is too late.
    pub(super) fn depreciation(&self, world: &World) -> Option<i64> {
        let (rules, hour) = (&world.rules().building, world.rules().time.hour());
        let lost = ((world.tick - self.tick) * *rules.undo_wear + hour - 1) / hour;
        (lost <= 100 - *rules.refund || world.scenario().free).then_some(lost.min(100))
    }

    fn improved<'a>(&self, rooms: RoomsView<'a>) -> impl Iterator<Item = &'a RoomState> {
        self.improved.iter().filter_map(move |&room| rooms.get(room))
    }

    /// Tells whether a stock has grown past what the stores could hold before it.
    fn has_space_in_use(&self, stores: &Stores) -> bool {
        self.ceilings.iter_enumerated().any(|(resource, &ceiling)| stores[resource].stock > ceiling)
    }
}

impl UndoLog {
    /// The rooms that a construction has just made, changed or helped.
    pub(super) fn improved_by(&self, step: &Step, rooms: RoomsView) -> Vec<RoomId> {
        let before = &step.rooms.grid;
        // What is left of a new room is still new.
        let earlier: Vec<_> =
            self.done.iter().flat_map(|step| &step.improved).map(|&room| (room, ())).collect();
        let heirs = rooms.grid().inherit(&earlier, before, &step.moves);
        let is_bought = !matches!(step.command, Command::Demolish { .. });
        let fields = rooms.fields_of(before);
        let is_improved = |state: &RoomState| {
            let room = &state.room;
            let was_as_good = |old: &Room| {
                (&old.kind, old.level, old.width) == (&room.kind, room.level, room.width)
                    && rooms.site(before).efficiency::<Amount>(old, &fields).whole()
                        >= state.efficiency
                    && fields.hardship(old, rooms.world) <= state.hardship
            };
            is_bought && !before.room(room.id).is_some_and(was_as_good)
        };
        let is_changed_heir =
            |room: &Room| before.room(room.id) != Some(room) && heirs.contains(&(room.id, ()));
        let improved =
            rooms.all().iter().filter(|one| is_improved(one) || is_changed_heir(&one.room));
        improved.map(|state| state.room.id).collect()
    }

    /// Ends the steps that have earned something in this second, or have grown too old.
    pub fn end_earning(&mut self, people: PeopleView) {
        self.end_steps(|step| {
            step.depreciation(people.world).is_none()
                || step.has_space_in_use(people.stores)
                || step.improved(people.rooms).any(|state| is_earning(state, people))
        });
    }

    /// Ends the steps that made a command possible. A rule that ends them all says so in the outbox.
    pub fn end_used_by(&mut self, command: &Command, rooms: RoomsView, stores: &Stores) {
        self.end_steps(|step| match command {
            Command::SetOut { .. } => step.improved(rooms).any(|state| state.gives.expeditions > 0),
            Command::Craft { .. } => {
                step.improved(rooms).any(|state| state.gives.crafting.is_positive())
            }
            _ => !command.rearranges() && step.has_space_in_use(stores),
        });
    }

    fn end_steps(&mut self, has_ended: impl Fn(&Step) -> bool) {
        if let Some(last) = self.done.iter().rposition(has_ended) {
            self.done.drain(..=last);
        }
    }
}

fn is_earning(state: &RoomState, people: PeopleView) -> bool {
    let crew = people.crew(state);
    let works_alone = state.gives.has_output && state.unattended > 0 && state.lacks.is_none();
    !state.is_down(people.world.tick)
        && (works_alone || crew.guests > 0 || !crew.members.is_empty())
}
