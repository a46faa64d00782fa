//! Where each kind of incident goes next.

use std::cmp::Reverse;

use crate::data::{Ability, IncidentKind, Spread};
use crate::whole::Tick;
use crate::{Cell, Event, Refusal, Room, RoomState, Vault};

/// A new outbreak starts at this percentage of the incident's force.
const SPARK: i64 = 50;

impl Vault {
    /// The room that an outbreak would take next, if it is strong enough when its time comes.
    pub fn next_victim(&self, from: Cell) -> Option<Cell> {
        let (incident, hazard) = self.incident()?;
        let is_fresh =
            |station: &&RoomState| !incident.struck.iter().any(|&cell| station.room.contains(cell));
        let fresh = self.stations().iter().filter(is_fresh);
        let is_prone = |station: &&RoomState| self.exposure(station, &incident.kind) > 0;
        let distance = |room: &Room| {
            let across = room.cells().map(|cell| cell.column.abs_diff(from.column)).min();
            room.cell.floor.abs_diff(from.floor) * 2 + across.unwrap_or(0)
        };
        let own = self.grid.room_at(from);
        let neighbours = own.map(|own| self.grid.neighbours(own)).unwrap_or_default();
        let touches = |station: &&RoomState| neighbours.contains(&&station.room);
        let floor = |station: &RoomState| station.room.cell.floor;
        let victim = match hazard.spread {
            Spread::Up => (fresh.filter(touches).filter(|one| floor(one) <= from.floor))
                .min_by_key(|one| (!is_prone(one), floor(one))),
            Spread::Down => (fresh.filter(touches).filter(|one| floor(one) >= from.floor))
                .min_by_key(|one| Reverse(floor(one))),
            Spread::Cable => {
                fresh.filter(is_prone).min_by_key(|one| Reverse(self.wear(one.room.id)))
            }
            Spread::Vents => fresh.filter(is_prone).min_by_key(|one| distance(&one.room)),
            Spread::Contact => {
                let carriers = |station: &RoomState| {
                    let room = Some(station.room.id);
                    let ill = self.dwellers.iter().filter(|one| one.is_ill());
                    ill.filter(|one| one.home == room || one.job == room).count()
                };
                fresh.filter(|one| carriers(one) > 0).min_by_key(|one| Reverse(carriers(one)))
            }
            Spread::March => (fresh.filter(|one| floor(one) > from.floor))
                .min_by_key(|one| (floor(one), distance(&one.room))),
        };
        victim.map(|station| station.room.cell)
    }

    /// Tells whether an outbreak would spread if its time had come.
    pub fn would_spread(&self, outbreak: &super::AffectedRoom) -> bool {
        self.incident().is_some_and(|(incident, hazard)| {
            let least = incident.force.percent(*self.catalogue.incidents.fighting.spreads_from);
            let is_strong = hazard.spread == Spread::March || outbreak.strength >= least;
            is_strong && !outbreak.sealed && outbreak.spreads < incident.ends
        })
    }

    pub(super) fn spread(&mut self, at: usize, hazard: &IncidentKind) {
        let outbreak = &self.outbreaks()[at];
        let victim = self.next_victim(outbreak.cell).filter(|_| self.would_spread(outbreak));
        let next = Tick::clamped(self.in_hours(*hazard.spread_hours));
        self.outbreak_mut(at).into_iter().for_each(|outbreak| outbreak.spreads = next);
        let (Some(cell), Some((incident, _))) = (victim, self.incident()) else { return };
        let (kind, spark) = (incident.kind.clone(), incident.force.percent(SPARK));
        if hazard.spread != Spread::March {
            self.strike(cell, spark, 0, hazard);
        } else if let Some(band) = self.clear(at, hazard) {
            self.strike(cell, band.strength, 0, hazard);
            let last = self.outbreaks().len() - 1;
            self.outbreak_mut(last)
                .into_iter()
                .for_each(|now| now.fighters.clone_from(&band.fighters));
        }
        self.tell(Event::Spread { kind, cell });
    }

    /// The place in the list of the outbreak at a cell, or in its room.
    pub(super) fn find_outbreak(&self, cell: Cell) -> Result<usize, Refusal> {
        let room = self.grid.room_at(cell);
        let is_there = |own: Cell| own == cell || room.is_some_and(|room| room.contains(own));
        self.outbreaks()
            .iter()
            .position(|outbreak| is_there(outbreak.cell))
            .ok_or(Refusal::NoIncident)
    }

    pub(crate) fn check_seal(&self, cell: Cell) -> Result<usize, Refusal> {
        self.require(Ability::Sealing)?;
        let at = self.find_outbreak(cell)?;
        let is_raid = self.incident().is_some_and(|(_, hazard)| hazard.spread == Spread::March);
        if is_raid { Err(Refusal::CannotSeal) } else { Ok(at) }
    }

    pub(crate) fn seal(&mut self, cell: Cell, on: bool) -> Result<(), Refusal> {
        if let Some(outbreak) = self.outbreak_mut(self.check_seal(cell)?) {
            outbreak.sealed = on;
            outbreak.fighters.retain(|_| !on);
        }
        self.upset(cell);
        self.muster();
        self.tell(Event::Sealed { cell, on });
        Ok(())
    }
}
