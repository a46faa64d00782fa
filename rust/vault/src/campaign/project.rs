//! The great project, which is built load by load, and the ending that it brings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Number;
use super::order::{Bill, bill};
use super::story::journal::{Entry, What};
use crate::Command;
use crate::data::{Deed, Ending, EndingId, Stage};
use crate::whole::Tick;
use crate::{Death, Event, Refusal, ResourceId, Text, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a project: {built, loads, arrives, automatic, ending, victory}")]
pub struct Progress {
    /// The stages that stand, and the loads that are in the next.
    pub built: Number,
    pub loads: Number,
    /// When the load that is going up is in place.
    pub arrives: Option<Tick>,
    pub automatic: bool,
    pub ending: Option<EndingId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub victory: Option<Victory>,
}

/// The vault's figures at its win. The ending tells these, however long the player plays on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a victory: {population, decisions, discoveries, deeds, founders, deaths}")]
pub struct Victory {
    pub population: Number,
    pub decisions: Number,
    pub discoveries: Number,
    pub deeds: BTreeMap<Deed, Number>,
    /// Those who lived to see it.
    pub founders: Vec<Text>,
    pub deaths: Vec<Death>,
}

impl Vault {
    pub fn is_won(&self) -> bool {
        self.campaign.project.ending.is_some()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.catalogue.campaign.endings.get(self.campaign.project.ending.as_ref()?)
    }

    /// The ending that finishing today would bring.
    pub fn likely_ending(&self) -> Option<&EndingId> {
        let mut endings = self.catalogue.campaign.endings.iter();
        endings.find(|(_, ending)| self.holds(&ending.when)).map(|(id, _)| id)
    }

    /// The stage that is being built.
    pub fn stage(&self) -> Result<&Stage, Refusal> {
        let stages = &self.catalogue.campaign.project.stages;
        let stage = stages.get(*self.campaign.project.built as usize);
        stage.filter(|_| self.has_campaign() && !self.is_won()).ok_or(Refusal::NoProject)
    }

    /// What one load of a stage costs at this difficulty.
    pub fn load_price(&self, stage: &Stage) -> Bill {
        bill(&stage.cost, self.hardness(|difficulty| *difficulty.project))
    }

    pub(super) fn load_bill(&self) -> Result<Bill, Refusal> {
        match self.stage()? {
            _ if self.campaign.project.arrives.is_some() => Err(Refusal::LoadOnItsWay),
            stage if !self.holds(&stage.when) => Err(Refusal::NotReady),
            stage => Ok(self.load_price(stage)),
        }
    }

    pub(super) fn deliver(&mut self) -> Result<(), Refusal> {
        self.campaign.project.arrives = Some(self.deadline_in(*self.stage()?.hours));
        // The stage may have needed a new room.
        self.undo.forget();
        self.tell(Event::LoadSent);
        Ok(())
    }

    /// The resource for whose sake an automatic delivery is being held back.
    pub fn delivery_waits_for(&self) -> Option<&ResourceId> {
        let bill = self.check_order(&Command::Deliver).ok()?;
        self.needed_soon(&bill)
    }

    pub(super) fn take_in_load(&mut self) {
        if self.campaign.project.arrives.take_if(|arrives| **arrives <= self.tick).is_some() {
            self.add_loads(1, None);
            self.deliver_automatically();
        }
    }

    pub(super) fn raise_project(&mut self) {
        // The data may have been given fewer loads or stages since a save.
        self.add_loads(0, None);
        self.deliver_automatically();
    }

    fn deliver_automatically(&mut self) {
        if self.campaign.project.automatic && self.delivery_waits_for().is_none() {
            self.obey(Command::Deliver).ok();
        }
    }

    /// The tick of the win, if there has been one.
    pub fn won_at(&self) -> Option<i64> {
        let is_ending = |entry: &&Entry| matches!(entry.what, What::Ending { .. });
        self.journal().iter().find(is_ending).map(|entry| *entry.tick)
    }

    /// For a win that a save of format 1 has no figures of, it is as near as the journal can tell.
    pub(crate) fn note_victory(&mut self) {
        let (campaign, tick) = (&self.campaign, self.won_at().unwrap_or(self.tick));
        let later = self.journal().iter().filter(|entry| *entry.tick > tick);
        let later_discoveries =
            later.filter(|one| matches!(one.what, What::Discovery { .. })).count();
        let count = |count: usize| Number::clamped(count as i64);
        let founders = self.dwellers.iter().filter(|one| self.is_founder(one));
        self.campaign.project.victory = Some(Victory {
            population: count(self.dwellers.len()),
            decisions: count(
                campaign.story.answers.values().filter(|(_, at)| **at <= tick).count(),
            ),
            discoveries: count(campaign.research.known.len().saturating_sub(later_discoveries)),
            deeds: campaign.done.clone(),
            founders: founders.map(|one| one.name.clone()).collect(),
            deaths: self.history.deaths.iter().filter(|one| one.tick <= tick).cloned().collect(),
        });
    }

    /// Loads beyond a stage's last are lost, and one on its way goes into the next.
    pub(super) fn add_loads(&mut self, count: i64, cause: Option<Number>) {
        let has_campaign = self.has_campaign();
        let needed = self.stage().ok().map(|stage| *stage.loads);
        let project = &mut self.campaign.project;
        project.loads = Number::clamped(*project.loads + count);
        if needed.is_some_and(|needed| *project.loads >= needed) {
            (project.built, project.loads) =
                (Number::clamped(*project.built + 1), Number::default());
            let stage = project.built;
            self.record(What::Stage { stage }, cause);
            self.tell(Event::StageBuilt { stage: *stage });
            self.survey();
        }
        let is_complete = has_campaign && *self.campaign.project.built > 0 && self.stage().is_err();
        if is_complete
            && !self.is_won()
            && let Some(ending) = self.likely_ending().cloned()
        {
            let built = self.campaign.project.built;
            self.campaign.project =
                Progress { built, ending: Some(ending.clone()), ..Progress::default() };
            self.record(What::Ending { ending: ending.clone() }, None);
            self.note_victory();
            self.undo.forget();
            self.tell(Event::Won { ending });
            self.survey();
        }
    }
}
