//! Holding a save's expeditions to the data, and to the vault that they left.

use super::campaign::keys;
use crate::expeditions::Expeditions;
use crate::flaw::{Flaw, Problem, TWICE, check_rule, each, inside};
use crate::{Catalogue, Expedition, Report, Vault};

impl Vault {
    /// Needs the dwellers and the campaign, but no `survey`.
    pub(super) fn restore_expeditions(&mut self, saved: &Expeditions) -> Result<(), Flaw> {
        keys(self.catalogue.known_places(), "visits", &saved.visits)?;
        self.expeditions.visits = saved.visits.clone();
        for (index, expedition) in saved.away.iter().enumerate() {
            inside("away", inside(index, self.restore_expedition(expedition.clone())))?;
        }
        Ok(())
    }

    fn restore_expedition(&mut self, mut one: Expedition) -> Result<(), Flaw> {
        self.catalogue.known_places().id("place", &one.place)?;
        let nobody = |_| Problem::Rule("no dweller has this id").at("dweller");
        let index = self.find(one.dweller).map_err(nobody)?;
        let dweller = &self.dwellers[index];
        check_rule("dweller", !dweller.is_away, TWICE)?;
        let is_free = dweller.job.is_none() && self.front_of(one.dweller).is_none();
        check_rule("dweller", is_free, "has a job or a fight in the vault")?;
        check_rule("dweller", !dweller.is_child(), "a child can't go")?;
        let may_steer = self.steered().is_none() && one.run.outcome().is_none();
        let rule = "is true for one run at most, which is not over";
        check_rule("is_steered", may_steer || !one.is_steered, rule)?;
        inside("run", one.run.verify(&self.catalogue.ruins).map_err(Flaw::from))?;
        self.dwellers[index].is_away = true;
        self.expeditions.away.push(one);
        Ok(())
    }
}

impl Report {
    pub(super) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_places().id("place", &self.place)?;
        inside("traveller", self.traveller.name.check_name("name"))?;
        keys(catalogue.known_resources(), "stocks", &self.stocks)?;
        catalogue.known_items().list("items", &self.items)?;
        catalogue.known_discoveries().list("discoveries", &self.discoveries)?;
        each("survivors", &self.survivors, |one| one.name.check_name("name"))
    }
}
