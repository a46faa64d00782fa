//! When works can no longer be undone: once they have earned or made possible anything, or have worn
//! until undoing is no better than demolishing. Works before them go too, since undoing is in order.

use super::undo::Step;
use crate::{Amount, Command, Kind, Room, RoomId, RoomState, Vault};

impl Vault {
    /// The share of the outlay that no longer comes back, or nothing once it is too late.
    pub(super) fn wear_of(&self, step: &Step) -> Option<i64> {
        let (rules, hour) = (&self.rules().building, self.rules().time.hour());
        let wear = ((self.tick - step.tick) * *rules.undo_wear + hour - 1) / hour;
        (wear <= 100 - *rules.refund || self.scenario().free).then_some(wear.min(100))
    }

    /// The rooms that the works have just made, changed or helped.
    pub(super) fn improved_by(&self, step: &Step) -> Vec<RoomId> {
        // What is left of a new room is still new.
        let earlier = self.undo.done.iter().flat_map(|step| &step.improved);
        let earlier: Vec<_> = earlier.map(|&room| (room, ())).collect();
        let heirs = self.grid.inherit(&earlier, &step.grid, &step.moves);
        let is_bought = !matches!(step.command, Command::Demolish { .. });
        let is_improved = |station: &RoomState| {
            let (room, old) = (&station.room, step.grid.room(station.room.id));
            let is_alike = |old: &Room| {
                (&old.kind, old.level, old.width) == (&room.kind, room.level, room.width)
            };
            let was_as_good = |old: &Room| {
                self.efficiency::<Amount>(&step.grid, old).whole() >= station.efficiency
            };
            is_bought && !old.is_some_and(|old| is_alike(old) && was_as_good(old))
        };
        let is_changed_heir =
            |room: &Room| step.grid.room(room.id) != Some(room) && heirs.contains(&(room.id, ()));
        let improved =
            self.stations().iter().filter(|one| is_improved(one) || is_changed_heir(&one.room));
        improved.map(|station| station.room.id).collect()
    }

    /// Follows each second.
    pub(crate) fn end_earning_works(&mut self) {
        self.end_works(|vault, step| {
            vault.wear_of(step).is_none()
                || vault.needs_space_of(step)
                || vault.improved(step).any(|one| vault.is_earning(one))
        });
    }

    /// Follows each command. Rules that the hour can set off too end the log themselves.
    pub(crate) fn end_works_used_by(&mut self, command: &Command) {
        let mut end_works_on = |is_used: fn(&Kind) -> bool| {
            self.end_works(|vault, step| {
                vault.improved(step).any(|one| is_used(vault.kind_of(one)))
            });
        };
        match command {
            Command::Rush { .. } | Command::Cheer { .. } | Command::Drill { .. } => {
                self.undo.forget()
            }
            Command::SetOut { .. } => end_works_on(|kind| *kind.expeditions > 0),
            Command::Craft { .. } => end_works_on(|kind| *kind.crafting > 0),
            Command::Hire { .. }
            | Command::Cancel { .. }
            | Command::Trade { .. }
            | Command::Research { .. } => self.end_works(Self::needs_space_of),
            _ => {}
        }
    }

    fn end_works(&mut self, has_ended: impl Fn(&Self, &Step) -> bool) {
        if let Some(last) = self.undo.done.iter().rposition(|step| has_ended(self, step)) {
            self.undo.done.drain(..=last);
        }
    }

    fn improved<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = &'a RoomState> {
        step.improved.iter().filter_map(|&room| self.station(room))
    }

    /// Whether a stock has grown past what the stores held before the works.
    fn needs_space_of(&self, step: &Step) -> bool {
        self.accounts.iter().zip(&step.ceilings).any(|(account, &ceiling)| account.stock > ceiling)
    }

    fn is_earning(&self, station: &RoomState) -> bool {
        let kind = self.kind_of(station);
        let has_output = !station.makes.is_empty()
            || station.signal.is_positive()
            || *kind.research + *kind.crafting > 0;
        let works_alone = has_output && station.unattended > 0 && station.lacks.is_none();
        !station.is_down(self.tick)
            && (works_alone || station.guests > 0 || !station.crew.is_empty())
    }
}
