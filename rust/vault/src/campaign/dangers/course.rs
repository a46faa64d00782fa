//! An incident from its start to its end, second by second.

use serde::{Deserialize, Serialize};

use super::{AffectedRoom, Incident, Pending};
use crate::campaign::order::{Bill, bill};
use crate::campaign::story::journal::What;
use crate::data::{Ability, Deed, IncidentKind, Spread};
use crate::whole::{Int, Tick};
use crate::{Amount, Cell, Event, Refusal, Room, Vault};

/// An outbreak grows to this percentage of the incident's force at most.
const WORST: i64 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Beaten,
    Endured,
    PaidOff,
}

impl Vault {
    pub(super) fn break_out(&mut self, Pending { kind, faction, cause, .. }: Pending) {
        let catalogue = self.catalogue.clone();
        let hazard = &catalogue.incidents.kinds[&kind];
        let cell = match hazard.spread {
            Spread::March => Some(self.door_cell()),
            _ => {
                let rooms = self.hotbeds(&kind);
                self.dice.weigh(rooms.into_iter())
            }
        };
        let Some(cell) = cell else { return };
        let force = Amount::of(*hazard.strength).percent(self.explain_pressure().total.whole());
        self.campaign.dangers.incident = Some(Incident {
            cause: cause.or_else(|| self.cause_of_enmity(faction.as_ref()?)),
            kind: kind.clone(),
            faction,
            force,
            door: self.explain_door().total,
            ends: self.on_the_hour(*hazard.warning_hours + *hazard.hours),
            outbreaks: Vec::new(),
            struck: Vec::new(),
            losses: Default::default(),
            prevailed: false,
        });
        self.strike(cell, force, *hazard.warning_hours, hazard);
        self.tell(Event::IncidentBegan { kind, cell });
        self.muster();
    }

    pub(super) fn strike(
        &mut self,
        cell: Cell,
        strength: Amount,
        in_hours: i64,
        hazard: &IncidentKind,
    ) {
        let since = Tick::clamped(self.in_hours(in_hours));
        let spreads = Tick::clamped(self.in_hours(in_hours + *hazard.spread_hours));
        if let Some(incident) = &mut self.campaign.dangers.incident {
            let fighters = Vec::new();
            incident.outbreaks.push(AffectedRoom {
                cell,
                strength,
                since,
                spreads,
                sealed: false,
                fighters,
            });
            incident.struck.push(cell);
        }
        self.upset(cell);
    }

    /// Follows a change to what is going on at `cell`. An undo could take a stricken room away.
    pub(super) fn upset(&mut self, cell: Cell) {
        let room = self.grid.room_at(cell).map(|room| room.id);
        for dweller in
            self.dwellers.iter_mut().filter(|one| one.place.is_none() || one.place == room)
        {
            dweller.ends = self.tick;
        }
        self.undo.forget();
        self.survey();
    }

    pub(crate) fn face_incident(&mut self) {
        let Some((incident, _)) = self.incident() else { return };
        let (catalogue, kind) = (self.catalogue.clone(), incident.kind.clone());
        let hazard = &catalogue.incidents.kinds[&kind];
        for at in (0..self.outbreaks().len()).rev() {
            if self.tick >= *self.outbreaks()[at].since {
                self.rage(at, hazard);
                self.settle_outbreak(at, hazard);
            }
        }
        self.bury_the_dead(Some(&kind));
        match self.incident() {
            Some((incident, _)) if incident.outbreaks.is_empty() => self
                .end_incident(if incident.prevailed { Verdict::Endured } else { Verdict::Beaten }),
            _ => self.muster(),
        }
    }

    /// One second of an outbreak: what is done to it, and what it does.
    fn rage(&mut self, at: usize, hazard: &IncidentKind) {
        let steps = *self.rules().time.seconds_per_hour;
        let (blows, battering) = (self.blows_at(at), *self.catalogue.incidents.door.battering);
        let Some(incident) = &mut self.campaign.dangers.incident else { return };
        let outbreak = &mut incident.outbreaks[at];
        let growth = if outbreak.sealed { -*hazard.sealed } else { *hazard.growth };
        let strength = outbreak.strength + (incident.force.percent(growth) - blows) / steps;
        outbreak.strength = strength.min(incident.force.percent(WORST)).writable();
        let vigour = outbreak.strength.share_of(incident.force, 100);
        if outbreak.is_at_door() && incident.door.is_positive() {
            incident.door =
                (incident.door - outbreak.strength.percent(battering) / steps).writable();
            outbreak.spreads = Tick::clamped(self.tick + i64::from(incident.door.is_positive()));
            if !incident.door.is_positive() {
                self.tell(Event::DoorBroke);
            }
        } else if !outbreak.sealed && vigour > 0 {
            for (id, percent) in &hazard.drains {
                let loss = self.stock(id).percent(**percent).percent(vigour) / steps;
                self.lose(id, loss.min(self.stock(id)));
                self.pay(id, loss);
            }
            self.lash_out(at, hazard, vigour);
        }
    }

    fn lose(&mut self, id: &crate::ResourceId, amount: Amount) {
        if let Some(incident) = &mut self.campaign.dangers.incident {
            let losses = incident.losses.entry(id.clone()).or_default();
            *losses = (*losses + amount).writable();
        }
    }

    /// Ends an outbreak that is beaten or spent, or lets it spread.
    fn settle_outbreak(&mut self, at: usize, hazard: &IncidentKind) {
        let hour = self.rules().time.hour();
        let Some(incident) = &mut self.campaign.dangers.incident else { return };
        let outbreak = &incident.outbreaks[at];
        let ends = match hazard.spread {
            Spread::March => *incident.ends,
            _ => *outbreak.since + *hazard.hours * hour,
        };
        let is_alive = outbreak.strength.is_positive();
        if is_alive && self.tick < ends {
            if self.tick >= *outbreak.spreads {
                self.spread(at, hazard);
            }
            return;
        }
        let was_held = outbreak.sealed || outbreak.is_at_door() && incident.door.is_positive();
        incident.prevailed |= is_alive && !was_held;
        let cell = self.clear(at, hazard).map(|outbreak| outbreak.cell);
        self.events.extend(cell.map(|cell| Event::Quelled { cell }));
    }

    /// Takes an outbreak out of its room, which then needs mending.
    pub(super) fn clear(&mut self, at: usize, hazard: &IncidentKind) -> Option<AffectedRoom> {
        let outbreak = self.campaign.dangers.incident.as_mut()?.outbreaks.remove(at);
        if let Some(room) = self.grid.room_at(outbreak.cell).cloned() {
            let mended = self.tick + (self.tick - *outbreak.since).max(0) * *hazard.repair / 100;
            if *hazard.causes.wear > 0 {
                self.campaign.dangers.wear.retain(|entry| entry.0 != room.id);
            }
            self.grid.place(Room { down_until: mended.max(room.down_until), ..room });
        }
        self.upset(outbreak.cell);
        Some(outbreak)
    }

    fn end_incident(&mut self, verdict: Verdict) {
        let Some(incident) = self.campaign.dangers.incident.take() else { return };
        let catalogue = self.catalogue.clone();
        let (rules, hazard) =
            (&catalogue.incidents.pressure, &catalogue.incidents.kinds[&incident.kind]);
        let respite =
            if verdict == Verdict::Endured { rules.setback_hours } else { rules.quiet_hours };
        self.give_respite(*respite);
        if verdict == Verdict::Beaten {
            self.note_deed(Deed::Victory);
            self.receive_all(&bill(&hazard.spoils, 100));
            if hazard.spread == Spread::March {
                self.note_deed(Deed::Defence);
            }
        }
        let Incident { kind, faction, cause, struck, losses, .. } = incident;
        let losses = losses.into_iter().map(|(id, loss)| (id, Int::clamped(loss.whole())));
        let what = What::Incident {
            kind: kind.clone(),
            faction,
            verdict,
            rooms: Int::clamped(struck.iter().filter(|cell| cell.floor >= 0).count() as i64),
            losses: losses.filter(|loss| *loss.1 > 0).collect(),
        };
        let entry = *self.record(what, cause);
        self.tell(Event::IncidentEnded { kind, verdict, entry });
    }

    pub(crate) fn ransom(&self) -> Result<Bill, Refusal> {
        self.require(Ability::Parley)?;
        let (incident, hazard) = self.incident().ok_or(Refusal::NoIncident)?;
        let is_coming = incident.outbreaks.iter().all(|outbreak| self.tick < *outbreak.since);
        let ransom = hazard.ransom.filter(|_| is_coming).ok_or(Refusal::TooLate)?;
        Ok(self.in_currency(incident.force.percent(*ransom).whole()))
    }

    pub(crate) fn pay_off(&mut self, bill: &Bill) {
        bill.iter().for_each(|(id, &units)| self.lose(id, Amount::of(units)));
        let cells: Vec<_> = self.outbreaks().iter().map(|outbreak| outbreak.cell).collect();
        self.end_incident(Verdict::PaidOff);
        cells.into_iter().for_each(|cell| self.upset(cell));
    }
}
