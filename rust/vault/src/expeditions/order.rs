//! The orders of an expedition.

use gworld_ruins::{self as ruins, Action, Outcome, bot};

use super::Expedition;
use crate::data::LocationId;
use crate::people::travel::{Spot, Trip};
use crate::whole::Int;
use crate::{Command, DwellerId, Event, Refusal, Vault, bill, seed_from_text};

impl From<ruins::Refusal> for Refusal {
    fn from(refusal: ruins::Refusal) -> Self {
        match refusal {
            ruins::Refusal::NoLevel => Self::UnknownPlace,
            ruins::Refusal::LevelClosed => Self::Uncharted,
            ruins::Refusal::NoRun => Self::NoRun,
            ruins::Refusal::Wall => Self::Wall,
            ruins::Refusal::NoKnife => Self::NoKnife,
            ruins::Refusal::Engaged => Self::Engaged,
        }
    }
}

impl Vault {
    pub(crate) fn check_sortie(&self, sortie: &Command) -> Result<(), Refusal> {
        match sortie {
            Command::SetOut { dweller, location: place, .. } => {
                self.check_setting_out(*dweller, place)
            }
            Command::Act { action } => {
                Ok(self.steered().ok_or(Refusal::NoRun)?.run.check(*action)?)
            }
            Command::HandOver => self.steered_at().map(drop),
            Command::Steer { dweller } | Command::Recall { dweller } => {
                self.alone_at(*dweller).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn check_setting_out(&self, dweller: DwellerId, place: &LocationId) -> Result<(), Refusal> {
        let place = self.check_place(place)?;
        match self.airlock_places() {
            0 => return Err(Refusal::NoAirlock),
            most if self.expeditions.away.len() as i64 >= most => return Err(Refusal::AirlockFull),
            _ if self.steered().is_some() => return Err(Refusal::Steering),
            _ if self.incident().is_some() => return Err(Refusal::DoorShut),
            _ => self.check_traveller(dweller)?,
        };
        self.afford(&bill(&place.supplies, 100))
    }

    fn steered_at(&self) -> Result<usize, Refusal> {
        self.expeditions.away.iter().position(|one| one.is_steered).ok_or(Refusal::NoRun)
    }

    fn alone_at(&self, dweller: DwellerId) -> Result<usize, Refusal> {
        if self.steered().is_some() {
            return Err(Refusal::Steering);
        }
        let is_open = |one: &Expedition| one.dweller == dweller && one.run.outcome().is_none();
        self.expeditions.away.iter().position(is_open).ok_or(Refusal::NotAway)
    }

    pub(crate) fn make_sortie(&mut self, sortie: Command) -> Result<(), Refusal> {
        match sortie {
            Command::SetOut { dweller, location: place, steered } => {
                self.set_out(dweller, place)?;
                if steered {
                    self.steer(dweller)?;
                }
            }
            Command::Act { action } => self.play_turn(action)?,
            Command::HandOver => self.let_go(self.steered_at()?, 2),
            Command::Steer { dweller } => self.steer(dweller)?,
            Command::Recall { dweller } => {
                let at = self.alone_at(dweller)?;
                let due = self.deadline_in(*self.expeditions.away[at].road);
                let one = &mut self.expeditions.away[at];
                bot::play(&mut one.run, &self.catalogue.ruins, 100);
                one.due = one.due.min(due);
            }
            _ => {}
        }
        Ok(())
    }

    fn set_out(&mut self, dweller: DwellerId, id: LocationId) -> Result<(), Refusal> {
        let (index, place) = (self.find(dweller)?, self.place(&id)?);
        // Not from the dice, so that loading an earlier save can't deal another map.
        let seed = seed_from_text(&format!("{} {id} {}", self.seed, *self.visits_to(&id).count));
        let (one, road) = (&self.dwellers[index], self.road_hours(place));
        let expedition = Expedition {
            dweller,
            place: id.clone(),
            is_steered: false,
            road: Int::clamped(road),
            due: self.deadline_in(2 * road),
            job: one.job,
            pinned: one.pinned,
            run: self.begin_run(place, self.hero(one), seed)?,
        };
        self.pay_bill(&bill(&place.supplies, 100));
        self.expeditions.away.push(expedition);
        self.expeditions.visits.entry(id.clone()).or_default().count += 1;
        let one = &mut self.dwellers[index];
        (one.is_away, one.job, one.pinned, one.ends) = (true, None, false, self.tick);
        self.settle();
        self.tell(Event::SetOut { dweller, place: id });
        Ok(())
    }

    /// No time will pass for them to walk out in.
    fn steer(&mut self, dweller: DwellerId) -> Result<(), Refusal> {
        let (at, index) = (self.alone_at(dweller)?, self.find(dweller)?);
        self.expeditions.away[at].is_steered = true;
        let one = &mut self.dwellers[index];
        (one.trip, one.ends) =
            (Trip::staying(Spot::afar(self.grid.layout()), self.tick), self.tick);
        self.recount();
        Ok(())
    }

    fn play_turn(&mut self, action: Action) -> Result<(), Refusal> {
        let at = self.steered_at()?;
        let run = &mut self.expeditions.away[at].run;
        let events = run.act(action, &self.catalogue.ruins)?;
        if let Some(outcome) = run.outcome() {
            self.let_go(at, i64::from(outcome != Outcome::Died));
        }
        self.tell(Event::InRuins { events });
        Ok(())
    }

    /// They are due in so many times the road, or in an hour.
    fn let_go(&mut self, at: usize, roads: i64) {
        let due = self.deadline_in((*self.expeditions.away[at].road * roads).clamp(1, 20_000));
        let one = &mut self.expeditions.away[at];
        (one.is_steered, one.due) = (false, due);
    }
}
