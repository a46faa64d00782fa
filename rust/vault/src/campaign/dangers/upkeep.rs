//! What the player can do beforehand: service machines, and strengthen the door.

use crate::Command;
use crate::campaign::Number;
use crate::campaign::order::Bill;
use crate::data::{Ability, Deed};
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, DwellerId, Event, Kind, Refusal, RoomId, RoomState, Vault};

impl Vault {
    /// From 0 to 100.
    pub fn wear(&self, room: RoomId) -> Amount {
        let wear = &self.campaign.dangers.wear;
        wear.binary_search_by_key(&room, |entry| entry.0).map_or(Amount::ZERO, |at| wear[at].1)
    }

    pub fn is_machine(&self, station: &RoomState) -> bool {
        station.is_machine
    }

    /// A machine is a room in which wear can start an incident.
    pub(crate) fn wears(&self, kind: &Kind) -> bool {
        let hazards = &self.catalogue.incidents.kinds;
        self.has_campaign() && kind.risks.keys().any(|id| *hazards[id].causes.wear > 0)
    }

    pub fn is_worn(&self, station: &RoomState) -> bool {
        self.wear(station.room.id) >= Amount::of((*self.catalogue.incidents.upkeep.worn).max(1))
    }

    pub(crate) fn wear_machines(&mut self) {
        let step =
            Amount::of(*self.catalogue.incidents.upkeep.wear) / self.rules().time.steps_per_day();
        let worn = |station: &RoomState| {
            let is_working = station.is_wanted() && station.is_running(self.tick);
            let wear = self.wear(station.room.id) + step * i64::from(is_working);
            (station.room.id, wear.min(Amount::of(100)))
        };
        let machines = self.stations().iter().filter(|station| self.is_machine(station));
        self.campaign.dangers.wear = machines.map(worn).collect();
    }

    pub(crate) fn service_automatically(&mut self) {
        if self.can(Ability::SelfService)
            && self.stations().iter().any(|one| self.is_worn(one))
            && self.service_bill(None).is_ok_and(|bill| self.needed_now(&bill).is_none())
        {
            self.obey(Command::Service { cell: None }).ok();
        }
    }

    /// One machine, or all that are half way to being worn out.
    fn to_service(&self, cell: Option<Cell>) -> Result<Vec<&RoomState>, Refusal> {
        let room = cell.map(|cell| self.grid.check_room(cell)).transpose()?;
        let least = if room.is_some() { 1 } else { *self.catalogue.incidents.upkeep.worn / 2 };
        let is_due = |station: &&RoomState| {
            room.is_none_or(|room| room.id == station.room.id)
                && self.wear(station.room.id) >= Amount::of(least.max(1))
        };
        let due: Vec<_> = self.stations().iter().filter(is_due).collect();
        if due.is_empty() { Err(Refusal::NotWorn) } else { Ok(due) }
    }

    pub(crate) fn service_bill(&self, cell: Option<Cell>) -> Result<Bill, Refusal> {
        let price = |station: &RoomState| {
            let full = *self.catalogue.incidents.upkeep.service * i64::from(station.room.width);
            (full * self.wear(station.room.id).whole() + 99) / 100
        };
        Ok(self.in_currency(self.to_service(cell)?.into_iter().map(price).sum()))
    }

    pub(crate) fn service(&mut self, cell: Option<Cell>) -> Result<(), Refusal> {
        let rooms: Vec<_> =
            self.to_service(cell)?.iter().map(|one| (one.room.id, one.room.cell)).collect();
        for &(room, _) in &rooms {
            // A wipe of a clean machine meets no objective.
            if self.wear(room) >= Amount::of(*self.catalogue.incidents.upkeep.worn / 2) {
                self.note_deed(Deed::Service);
            }
            self.campaign.dangers.wear.retain(|entry| entry.0 != room);
        }
        // An undo would bring the old wear back.
        self.undo.forget();
        self.tell(Event::Serviced { cells: rooms.into_iter().map(|room| room.1).collect() });
        Ok(())
    }

    /// What raiders must batter down.
    pub fn explain_door(&self) -> Sum {
        let (levels, mut sum) = (&self.catalogue.incidents.door.levels, Sum::default());
        let level = levels.get(*self.campaign.dangers.door as usize).or(levels.last());
        sum.add(Why::Base, level.map_or(0, |level| *level.strength));
        for sway in self.sways() {
            sum.add_for(Why::Named, &sway.name, *sway.perks.door);
        }
        sum.keep_within(0, 1_000_000);
        sum
    }

    pub(crate) fn reinforcement(&self) -> Result<Bill, Refusal> {
        let next =
            self.catalogue.incidents.door.levels.get(*self.campaign.dangers.door as usize + 1);
        let next = next.filter(|_| self.has_campaign()).ok_or(Refusal::TopLevel)?;
        if self.outbreaks().iter().any(|outbreak| outbreak.is_at_door()) {
            return Err(Refusal::Stricken);
        }
        Ok(self.in_currency(*next.cost))
    }

    pub(crate) fn reinforce(&mut self) {
        self.campaign.dangers.door = Number::clamped(*self.campaign.dangers.door + 1);
        self.tell(Event::Reinforced);
    }

    /// The crews of the guard posts, both shifts.
    pub fn guards(&self) -> impl Iterator<Item = DwellerId> {
        let posts = self.stations().iter().filter(|station| *self.kind_of(station).guard > 0);
        posts.flat_map(|station| station.crew.iter().copied())
    }
}
