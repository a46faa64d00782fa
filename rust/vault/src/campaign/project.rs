//! The great project, which is built load by load, and the ending that it brings.

use serde::{Deserialize, Serialize};

use super::Number;
use super::order::{Bill, Order, bill};
use super::story::journal::What;
use crate::data::{Ending, EndingId, Stage};
use crate::whole::Tick;
use crate::{Amount, Event, Refusal, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a project: {built, loads, arrives, automatic, ending}")]
pub struct Progress {
    /// The stages that stand, and the loads that are in the next.
    pub built: Number,
    pub loads: Number,
    /// When the load that is going up is in place.
    pub arrives: Option<Tick>,
    pub automatic: bool,
    pub ending: Option<EndingId>,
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
        self.campaign.project.arrives = Some(self.on_the_hour(*self.stage()?.hours));
        self.tell(Event::LoadSent);
        Ok(())
    }

    /// Tells whether paying would leave a reserve of everything that life depends on.
    pub fn can_spare(&self, bill: &Bill) -> bool {
        let reserve = *self.catalogue.campaign.goals.reserve;
        self.catalogue.resources.keys().zip(&self.accounts).enumerate().all(
            |(at, (id, account))| {
                let kept = account.limit.percent(if self.is_vital(at) { reserve } else { 0 });
                bill.get(id).is_none_or(|&units| account.stock - Amount::of(units) >= kept)
            },
        )
    }

    pub(super) fn raise_project(&mut self) {
        let tick = self.tick;
        let has_come = self.campaign.project.arrives.take_if(|arrives| **arrives <= tick).is_some();
        self.add_loads(has_come.into(), None);
        if self.campaign.project.automatic
            && self.load_bill().is_ok_and(|bill| self.can_spare(&bill))
        {
            self.obey(Order::Deliver).ok();
        }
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
        // Also where the data has lost stages since a save.
        let is_complete = has_campaign && *self.campaign.project.built > 0 && self.stage().is_err();
        if is_complete
            && !self.is_won()
            && let Some(ending) = self.likely_ending().cloned()
        {
            let built = self.campaign.project.built;
            self.campaign.project =
                Progress { built, ending: Some(ending.clone()), ..Progress::default() };
            self.record(What::Ending { ending: ending.clone() }, None);
            self.tell(Event::Won { ending });
            self.survey();
        }
    }
}
