//! The world's answer: dangers, weather, neighbours, decisions, research and goals.
//!
//! Research and gear work in every vault. The rest needs a scenario with `campaign`.

pub mod dangers;
pub mod gear;
pub mod goals;
mod measures;
pub mod order;
pub mod project;
pub mod research;
pub mod story;
pub mod sways;
pub mod trade;
pub mod weather;
pub mod workshop;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::data::{Deed, Difficulty, DifficultyId};
use crate::whole::{Int, Tick};
use crate::{Event, Vault};

pub(crate) type Number = Int<0, 1_000_000_000>;

/// All of it is saved. Maps are ordered by id, so a tool that sorts keys changes nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a campaign: {difficulty, dangers, trade, story, …}")]
pub struct Campaign {
    pub difficulty: Option<DifficultyId>,
    pub dangers: dangers::Incidents,
    pub trade: trade::Trade,
    pub story: story::Story,
    pub research: research::Research,
    pub workshop: workshop::Workshop,
    pub goals: goals::Goals,
    pub project: project::Progress,
    pub done: BTreeMap<Deed, Number>,
    /// The storm, if any, of each day that has been forecast. Other data would draw other storms.
    pub storms: Vec<weather::StormDay>,
    /// Something has run out during the storm that is blowing.
    pub storm_bit: bool,
}

impl Vault {
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn has_campaign(&self) -> bool {
        self.scenario().campaign
    }

    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.catalogue.campaign.difficulties.get(self.campaign.difficulty.as_ref()?)
    }

    /// One of the difficulty's percentages.
    pub(crate) fn hardness(&self, of: impl Fn(&Difficulty) -> i64) -> i64 {
        self.difficulty().map_or(100, of)
    }

    pub(crate) fn note_deed(&mut self, deed: Deed) {
        let count = self.campaign.done.entry(deed).or_default();
        *count = Int::clamped(**count + 1);
    }

    /// What the hourly step looks at falls on the hour, so that a countdown never waits at zero.
    pub(crate) fn on_the_hour(&self, hours: i64) -> Tick {
        let hour = self.rules().time.hour();
        Tick::clamped((self.tick / hour + hours) * hour)
    }

    /// The tick at which a day begins.
    pub(crate) fn dawn_of(&self, day: i64) -> i64 {
        let time = &self.rules().time;
        (day - 1) * time.day() - time.since_midnight(0)
    }

    pub fn hours_until(&self, tick: i64) -> f64 {
        (tick - self.tick).max(0) as f64 / self.rules().time.hour() as f64
    }

    pub(crate) fn begin_campaign(&mut self) {
        if self.has_campaign() {
            self.wind_meters();
            self.fix_forecast();
            self.set_goals();
        }
    }

    pub(crate) fn end_campaign_second(&mut self) {
        if self.has_campaign() && !self.is_lost() {
            self.wear_machines();
            self.fill_meters();
            self.end_echoes();
            self.take_in_load();
        }
    }

    pub(crate) fn pass_campaign_hour(&mut self) {
        if self.has_campaign() && !self.is_lost() {
            self.watch_sky();
            self.service_automatically();
            self.brew_trouble();
            self.watch_road();
            self.tell_story();
            self.raise_project();
            self.reward_goals();
        }
    }

    pub(crate) fn tell(&mut self, event: Event) {
        self.events.push(event);
    }
}
