//! Dwellers: who they are, where they go, and what becomes of them.

mod body;
mod crews;
mod door;
mod dweller;
mod effort;
mod exposure;
mod facts;
mod family;
mod gear;
mod homes;
mod jobs;
mod life;
mod mood;
mod naming;
mod newcomers;
mod parting;
mod placements;
mod routine;
mod saved;
mod shifts;
mod sides;
mod ties;
mod travel;
mod view;

use foldhash::HashMap;
use gworld_basics::dice::Dice;
use index_vec::IndexVec;

use crate::data::{Catalogue, Text};
use crate::history::History;
use crate::id::DwellerId;
use crate::index::DwellerIndex;
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::rooms::RoomsView;
use crate::stores::Stores;

pub use crews::Crew;
pub(crate) use crews::Crews;
pub(crate) use door::Door;
pub use door::Visitor;
pub use dweller::Dweller;
pub(crate) use effort::{effort, work_effort};
pub(crate) use exposure::{is_comfortable, worst_harm};
pub(crate) use jobs::Post;
pub use life::{Memory, OpenWish};
pub(crate) use placements::{PlacementLog, Posting};
pub use sides::Sides;
pub use travel::{Leg, Motion, Position};
pub(crate) use travel::{Lift, Spot};
pub use view::PeopleView;

/// Those who live in the vault, and those who wait at its door.
#[derive(Debug, Clone, Default)]
pub(crate) struct People {
    /// In order of id.
    dwellers: IndexVec<DwellerIndex, Dweller>,
    by_id: HashMap<DwellerId, DwellerIndex>,
    door: Door,
    /// The ids of the strangers in a loaded decision. An edited save's counter may be behind them.
    reserved_ids: Vec<DwellerId>,
}

impl People {
    pub fn all(&self) -> &[Dweller] {
        &self.dwellers.raw
    }

    pub fn count(&self) -> usize {
        self.dwellers.len()
    }

    pub fn get(&self, id: DwellerId) -> Option<&Dweller> {
        self.by_id.get(&id).map(|&index| &self.dwellers[index])
    }

    pub fn find(&self, id: DwellerId) -> Result<&Dweller, Refusal> {
        self.get(id).ok_or(Refusal::NoDweller)
    }

    /// A dweller who is not out on an expedition.
    pub fn find_at_home(&self, id: DwellerId) -> Result<&Dweller, Refusal> {
        Some(self.find(id)?).filter(|one| !one.is_away).ok_or(Refusal::Away)
    }

    /// A grown-up who is not out on an expedition.
    pub fn find_adult(&self, id: DwellerId) -> Result<&Dweller, Refusal> {
        Some(self.find_at_home(id)?).filter(|one| !one.is_child()).ok_or(Refusal::TooYoung)
    }

    /// Changes one dweller's health, skills or traits. Somebody who is no longer here is left out.
    fn change(&mut self, id: DwellerId, out: &mut Outbox, change: impl FnOnce(&mut Dweller)) {
        if let Some(&index) = self.by_id.get(&id) {
            change(&mut self.dwellers[index]);
            out.dirty.dwellers.push(index);
        }
    }

    pub fn rename(&mut self, id: DwellerId, name: Text, out: &mut Outbox) {
        self.change(id, out, |one| one.name = name);
    }

    fn reindex(&mut self) {
        self.by_id = self.dwellers.iter_enumerated().map(|(index, one)| (one.id, index)).collect();
    }

    /// One second of everyone's health, work and mood. It tells whether anybody has no health left.
    pub fn live_a_second(
        &mut self,
        rooms: RoomsView,
        crews: &Crews,
        history: &History,
        stores: &mut Stores,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> bool {
        let (shared_mood, mut has_deaths) = (mood::shared(rooms, history, self.count()), false);
        let has_campaign = rooms.world.has_campaign();
        for (index, dweller) in self.dwellers.iter_mut_enumerated() {
            let (before, figures) = (dweller.condition(), &crews.figures[index]);
            body::live_a_second(dweller, figures, rooms, stores, dice, out);
            let has_learnt = effort::work_a_second(dweller, figures, rooms, out);
            mood::drift(dweller, figures, shared_mood, rooms);
            if has_campaign {
                life::bear_a_second(dweller, rooms.world, out);
            }
            let has_let_go = life::let_go(dweller, rooms.world);
            if has_learnt || has_let_go || dweller.condition() != before {
                out.dirty.dwellers.push(index);
            }
            has_deaths |= !dweller.health.is_positive();
        }
        has_deaths
    }

    /// Tells whether the index by id, and what each dweller keeps at hand, match the dwellers.
    pub fn is_consistent(&self, catalogue: &Catalogue) -> bool {
        let mut dwellers = self.dwellers.iter_enumerated();
        self.by_id.len() == self.count()
            && dwellers.all(|(index, one)| {
                self.by_id.get(&one.id) == Some(&index) && one.is_aligned(catalogue)
            })
    }
}
