//! Dwellers: who they are, where they go, and what becomes of them.

mod body;
pub mod door;
pub mod dweller;
mod effort;
pub mod family;
mod homes;
mod jobs;
pub mod matching;
mod mood;
mod newcomers;
mod parting;
pub mod postings;
mod routine;
mod staffing;
pub mod travel;

use crate::{Dweller, DwellerId, Refusal, Vault};

impl Vault {
    /// In order of id.
    pub fn dwellers(&self) -> &[Dweller] {
        &self.dwellers
    }

    pub fn dweller(&self, id: DwellerId) -> Option<&Dweller> {
        self.find(id).ok().map(|index| &self.dwellers[index])
    }

    /// One second of everyone's health, work and mood.
    pub(crate) fn live_a_second(&mut self) {
        let (shared_mood, mut has_deaths) = (self.shared_mood(), false);
        for index in 0..self.dwellers.len() {
            let before = self.dwellers[index].condition();
            self.tend_body(index);
            self.gain_experience(index);
            self.drift_mood(index, shared_mood);
            let dweller = &self.dwellers[index];
            has_deaths |= !dweller.health.is_positive();
            if dweller.condition() != before {
                self.refresh_dweller(index);
            }
        }
        if has_deaths {
            self.bury_the_dead(None);
        }
    }

    pub(crate) fn find(&self, id: DwellerId) -> Result<usize, Refusal> {
        self.census.places.get(&id).copied().ok_or(Refusal::NoDweller)
    }

    pub(crate) fn at_home(&self, id: DwellerId) -> Result<usize, Refusal> {
        let index = self.find(id)?;
        if self.dwellers[index].is_away { Err(Refusal::Away) } else { Ok(index) }
    }

    /// One who is at home.
    pub(crate) fn adult(&self, id: DwellerId) -> Result<usize, Refusal> {
        let index = self.at_home(id)?;
        if self.dwellers[index].is_child() { Err(Refusal::TooYoung) } else { Ok(index) }
    }

    pub(crate) fn dweller_mut(&mut self, id: DwellerId) -> Result<&mut Dweller, Refusal> {
        self.find(id).map(|index| &mut self.dwellers[index])
    }
}
