//! The charter: which laws are in force, and the motion to pass or repeal one.

mod discontent;

use std::collections::BTreeSet;

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use crate::data::{Catalogue, Law, LawSet, Measure};
use crate::event::Event;
use crate::flaw::{Flaw, check_rule, inside};
use crate::id::{DwellerId, LawId};
use crate::journal::{Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::people::PeopleView;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::world::World;

pub use discontent::{Discontent, OpenDemand};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "laws: {in_force, motion}")]
pub struct Laws {
    in_force: BTreeSet<LawId>,
    motion: Option<LawMotion>,
}

/// A law that is being passed or, if it is in force, repealed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a motion: {law, until}")]
pub struct LawMotion {
    pub law: LawId,
    pub until: Tick,
}

impl Laws {
    pub fn has(&self, id: &LawId) -> bool {
        self.in_force.contains(id)
    }

    pub fn motion(&self) -> Option<&LawMotion> {
        self.motion.as_ref()
    }

    /// In the catalogue's order.
    pub fn in_force<'a>(
        &self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (&'a LawId, &'a Law)> + use<'a> {
        self.as_set(catalogue).laws(catalogue)
    }

    fn as_set(&self, catalogue: &Catalogue) -> LawSet {
        LawSet::of(catalogue, |id, _| self.has(id))
    }

    pub(crate) fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        modifiers.laws = self.as_set(&world.catalogue);
        for (_, law) in self.in_force(&world.catalogue) {
            modifiers.add(Source::Law, &law.name, &law.perks, None);
        }
    }

    pub(crate) fn check_pass(
        &self,
        id: &LawId,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Result<(), Refusal> {
        let charter = &world.catalogue.charter;
        let law =
            charter.laws.get(id).filter(|_| world.has_campaign()).ok_or(Refusal::UnknownLaw)?;
        if self.in_force(&world.catalogue).any(|(_, other)| other.matter == law.matter) {
            Err(Refusal::MatterSettled)
        } else if !charter.matters[&law.matter].when.holds(measure) {
            Err(Refusal::NotReady)
        } else {
            self.check_no_motion()
        }
    }

    pub(crate) fn check_repeal(&self, id: &LawId) -> Result<(), Refusal> {
        if self.has(id) { self.check_no_motion() } else { Err(Refusal::NotInForce) }
    }

    pub(crate) fn check_withdraw(&self) -> Result<(), Refusal> {
        self.motion.is_some().then_some(()).ok_or(Refusal::NoMotion)
    }

    fn check_no_motion(&self) -> Result<(), Refusal> {
        self.motion.is_none().then_some(()).ok_or(Refusal::MotionOpen)
    }

    pub(crate) fn begin_motion(&mut self, law: LawId, world: &World) {
        let rules = &world.catalogue.charter.rules;
        let hours = if self.has(&law) { rules.repeal_hours } else { rules.pass_hours };
        self.motion = Some(LawMotion { law, until: world.deadline_in(*hours) });
    }

    pub(crate) fn withdraw_motion(&mut self) {
        self.motion = None;
    }

    pub(crate) fn carry_motion(&mut self, world: &World, journal: &mut Journal, out: &mut Outbox) {
        let Some(LawMotion { law, .. }) = self.motion.take_if(|one| *one.until <= world.tick)
        else {
            return;
        };
        let is_in_force = !self.in_force.remove(&law) && self.in_force.insert(law.clone());
        journal.record(What::Law { law: law.clone(), is_in_force }, None, world);
        out.dirty.modifiers = true;
        out.emit(Event::LawChanged { law, is_in_force });
    }

    /// Two dwellers who should trade beds, since a law gives the better one to the first.
    pub(crate) fn bed_swap(&self, people: PeopleView) -> Option<[DwellerId; 2]> {
        let mut laws = self.in_force(&people.world.catalogue);
        let who = laws.find_map(|(_, law)| law.best_beds.as_ref())?;
        let beds = |is_favoured: bool| {
            let own = people.all().iter().filter(move |one| people.holds(one, who) == is_favoured);
            own.filter_map(|one| Some((people.rooms.get(one.home?)?.hardship, one.id)))
        };
        let (worst, best) = (beds(true).max()?, beds(false).min()?);
        best.0.is_better_than(worst.0).then_some([worst.1, best.1])
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_laws().list("in_force", &self.in_force)?;
        let motion = self.motion.as_ref().map(|motion| motion.law.clone());
        inside("motion", catalogue.known_laws().maybe("law", &motion))?;
        let mut matters = BTreeSet::new();
        let mut laws = self.in_force.iter().chain(motion.iter().filter(|id| !self.has(id)));
        let are_apart = laws.all(|id| matters.insert(&catalogue.charter.laws[id].matter));
        check_rule("in_force", are_apart, "two laws are about one matter")
    }

    /// Of laws that the data has made into one matter, the first is kept.
    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        let (data, mut matters) = (filter.catalogue, BTreeSet::new());
        let mut fits = |id: &LawId| {
            let is_known = filter.has(data.known_laws(), id, 0);
            let is_apart = is_known && matters.insert(&data.charter.laws[id].matter);
            if is_known && !is_apart {
                filter.note("law", id.as_str(), 0);
            }
            is_apart
        };
        self.in_force.retain(&mut fits);
        self.motion.take_if(|one| !self.in_force.contains(&one.law) && !fits(&one.law));
    }
}
