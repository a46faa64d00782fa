//! Taking expeditions from a save, and holding them to the vault that they left.

use super::Expeditions;
use crate::data::Catalogue;
use crate::flaw::{Flaw, Problem, TWICE, check_rule, each, inside};
use crate::id::DwellerId;
use crate::people::People;
use crate::set_aside::Filter;

impl Expeditions {
    /// It marks the travellers among `people` as away. `is_fighting` tells who has been sent to an incident.
    pub fn restore(
        saved: &Self,
        catalogue: &Catalogue,
        people: &mut People,
        is_fighting: impl Fn(DwellerId) -> bool,
    ) -> Result<Self, Flaw> {
        catalogue.known_locations().keys("visits", &saved.visits)?;
        let mut expeditions = Self { away: Vec::new(), visits: saved.visits.clone() };
        each("away", &saved.away, |one| {
            catalogue.known_locations().id("place", &one.location)?;
            let dweller = people
                .get(one.dweller)
                .ok_or(Problem::Rule("no dweller has this id").at("dweller"))?;
            check_rule("dweller", !dweller.is_away(), TWICE)?;
            let is_free = dweller.job.is_none() && !is_fighting(one.dweller);
            check_rule("dweller", is_free, "has a job or a fight in the vault")?;
            check_rule("dweller", !dweller.is_child(), "a child can't go")?;
            let may_steer = expeditions.steered().is_none() && one.run.outcome().is_none();
            check_rule(
                "is_steered",
                may_steer || !one.is_steered,
                "is true for one run at most, which is not over",
            )?;
            let mut one = one.clone();
            inside("run", one.run.verify(&catalogue.ruins).map_err(Flaw::from))?;
            people.restore_traveller(one.dweller);
            expeditions.away.push(one);
            Ok(())
        })?;
        Ok(expeditions)
    }

    /// Returns those who were at an unknown location. They turn for home at once, with nothing.
    pub fn fit_to(&mut self, filter: &mut Filter) -> Vec<DwellerId> {
        let data = filter.catalogue;
        self.visits.retain(|id, _| filter.has(data.known_locations(), id, 0));
        let lost =
            self.away.extract_if(.., |one| !filter.has(data.known_locations(), &one.location, 1));
        lost.map(|one| one.dweller).collect()
    }
}
