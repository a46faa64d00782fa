//! Each kind of incident has a meter, which its causes fill where the player can watch.

use gworld_basics::dice::Dice;

use super::Pending;
use super::risks::Risks;
use super::{Exposures, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Number, Stance, Threat};
use crate::id::IncidentId;
use crate::journal::Journal;
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::production::ProductionView;
use crate::refusal::Refusal;
use crate::world::World;

const FULL: Amount = Amount::of(100);
/// A meter starts somewhere below the first of these, and starts again below the second, so that no two
/// games run alike.
const MOST_AT_FOUNDING: i64 = 70;
const MOST_AFTER_INCIDENT: i64 = 20;

impl Incidents {
    pub fn start_meters(&mut self, world: &World, dice: &mut Dice) {
        for id in world.catalogue.incidents.kinds.keys() {
            self.meters.insert(id.clone(), Amount::of(dice.between(0, MOST_AT_FOUNDING)));
        }
    }

    /// Stops the meters for at least so many hours.
    pub fn keep_quiet(&mut self, hours: i64, world: &World) {
        self.quiet_until = world.deadline_in(hours).max(self.quiet_until);
    }

    /// Adds a second's worth to each meter.
    pub fn fill_meters(&mut self, production: ProductionView, exposures: &Exposures) {
        let world = production.world;
        if self.current.is_some() || world.tick <= *self.quiet_until {
            return;
        }
        let risks = Risks::new(production, exposures, self);
        let pressure = risks.pressure::<Amount>().whole();
        for (index, (id, kind)) in world.catalogue.incidents.kinds.iter().enumerate() {
            if risks.is_brewing(kind) {
                let rise = risks.daily_rise::<Amount>(index, pressure)
                    / world.rules().time.steps_per_day();
                let meter = self.meters.entry(id.clone()).or_default();
                *meter = (*meter + rise).min(FULL);
            }
        }
    }

    /// Has an incident come in so many hours, whatever its meter says.
    pub fn threaten(
        &mut self,
        Threat { kind, faction, hours }: Threat,
        cause: Option<Number>,
        world: &World,
    ) {
        self.threats.push(Pending { kind, faction, tick: world.on_the_hour(*hours), cause });
    }

    /// Starts an incident if one is due.
    pub fn pass_hour(
        &mut self,
        production: ProductionView,
        exposures: &Exposures,
        journal: &Journal,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let risks = Risks::new(production, exposures, self);
        let due = self.take_due(risks, dice);
        due.map(|pending| self.begin(pending, None, risks, journal, dice, out)).unwrap_or_default()
    }

    /// Whether a script may start an incident now. A raid comes to the door, whatever `cell` is.
    pub fn check_start(
        &self,
        kind: &IncidentId,
        cell: Option<Cell>,
        production: ProductionView,
        exposures: &Exposures,
    ) -> Result<(), Refusal> {
        let world = production.world;
        world.has_campaign().then_some(()).ok_or(Refusal::NoCampaign)?;
        let entry = world.catalogue.incidents.kinds.get(kind).ok_or(Refusal::UnknownIncident)?;
        self.current.is_none().then_some(()).ok_or(Refusal::IncidentOn)?;
        let has_room = match cell {
            Some(cell) => production.rooms.grid().room_at(cell).is_some(),
            None => Risks::new(production, exposures, self)
                .likely_rooms(kind)
                .iter()
                .any(|one| one.1 > 0),
        };
        (has_room || entry.is_raid()).then_some(()).ok_or(Refusal::NoRoom)
    }

    pub fn start(
        &mut self,
        (kind, cell): (IncidentId, Option<Cell>),
        production: ProductionView,
        exposures: &Exposures,
        journal: &Journal,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let tick = production.world.on_the_hour(0);
        let place =
            cell.and_then(|cell| production.rooms.grid().room_at(cell)).map(|room| room.cell);
        let pending = Pending { kind, faction: None, tick, cause: None };
        self.begin(pending, place, Risks::new(production, exposures, self), journal, dice, out)
    }

    fn take_due(&mut self, risks: Risks, dice: &mut Dice) -> Option<Pending> {
        let (world, modifiers) = (risks.production.world, risks.production.rooms.modifiers);
        if self.current.is_some() {
            return None;
        }
        // What the player was told would come does, even in a quiet spell.
        if let Some(index) = self.threats.iter().position(|threat| *threat.tick <= world.tick) {
            return Some(self.threats.remove(index));
        }
        let mut kinds =
            world.catalogue.incidents.kinds.iter().filter(|_| world.tick >= *self.quiet_until);
        let (id, kind) = kinds
            .find(|(id, kind)| risks.is_brewing(kind) && self.meters.get(*id) == Some(&FULL))?;
        self.meters.insert(id.clone(), Amount::of(dice.between(0, MOST_AFTER_INCIDENT)));
        // Raiders come from the worst enemy. With no enemy, they belong to nobody.
        let standings = world.catalogue.factions.keys().zip(&modifiers.standings);
        let enemies =
            standings.filter(|one| Stance::of(*one.1, &world.catalogue) == Stance::Hostile);
        let faction = enemies
            .min_by_key(|one| one.1)
            .filter(|_| *kind.causes.enmity > 0)
            .map(|one| one.0.clone());
        Some(Pending { kind: id.clone(), faction, tick: world.on_the_hour(0), cause: None })
    }
}
