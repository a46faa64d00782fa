//! How well a dweller works, and how they get better.

use super::dweller::MAX_EXPERIENCE;
use crate::clock::HOURS;
use crate::data::SkillId;
use crate::sum::{Sum, Tally, Why};
use crate::{Activity, Amount, Dweller, Event, MAX_SKILL, RoomState, Vault};

/// A mood that neither helps nor hinders.
const EVEN_MOOD: i64 = 50;

impl Vault {
    pub fn level(&self, dweller: &Dweller) -> i64 {
        1 + self
            .rules()
            .growth
            .levels
            .partition_point(|hours| **hours <= dweller.experience.whole()) as i64
    }

    /// As a percentage of an ordinary worker's.
    pub fn explain_effort(&self, dweller: &Dweller, skill: &SkillId) -> Sum {
        self.catalogue
            .skills
            .get_index_of(skill)
            .map(|trade| self.effort(dweller, trade))
            .unwrap_or_default()
    }

    pub(crate) fn effort<T: Tally>(&self, dweller: &Dweller, trade: usize) -> T {
        let (rules, mut sum) = (&self.rules().effort, T::default());
        sum.add(Why::Base, *rules.base);
        sum.add_for(
            Why::Skill,
            &self.catalogue.skills[trade].name,
            i64::from(dweller.ranks[trade]) * *rules.per_skill,
        );
        sum.add(Why::Experience, (self.level(dweller) - 1) * *rules.per_level);
        sum.add(Why::Mood, (dweller.mood.whole() - EVEN_MOOD) * *rules.mood / 100);
        sum.add(Why::Health, (dweller.health.whole() - 100) * *rules.health / 100);
        let overtime = dweller.fatigue.whole() - *self.rules().routine.work_hours;
        sum.add(Why::Overwork, overtime.max(0) * *rules.overwork);
        for entry in dweller.traits(&self.catalogue) {
            sum.add_for(Why::Named, &entry.name, *entry.effort);
        }
        for item in dweller.items(&self.catalogue) {
            let bonus = item.effort.get(&self.catalogue.skills.keys()[trade]);
            sum.add_for(Why::Named, &item.name, bonus.map_or(0, |bonus| **bonus));
        }
        sum.keep_within(*rules.least, 10_000);
        if dweller.is_ill() {
            sum.scale(Why::Illness, 0);
        }
        sum
    }

    pub fn effort_at(&self, dweller: &Dweller, station: &RoomState) -> i64 {
        let work = self.kind_of(station).work.as_ref();
        work.map_or(0, |_| self.effort::<Amount>(dweller, station.trade).whole())
    }

    /// How fully a room is manned, as a percentage.
    pub fn explain_crew(&self, station: &RoomState) -> Sum {
        let mut sum = Sum::default();
        sum.add(Why::Unattended, station.unattended);
        for dweller in station.crew.iter().filter_map(|&id| self.dweller(id)) {
            let share = Amount::of(self.effort_at(dweller, station)) / station.jobs as i64;
            sum.add_for(Why::Named, &dweller.name, share);
        }
        sum
    }

    /// What a dweller adds in a day to `rate`, which is a room's output with a full crew.
    pub fn contribution(&self, dweller: &Dweller, station: &RoomState, rate: Amount) -> Amount {
        station.staffed(rate, self.effort_at(dweller, station)) - station.staffed(rate, 0)
    }

    /// The points that a day at this job adds to the skill that it uses or teaches.
    pub fn explain_learning(&self, dweller: &Dweller, station: &RoomState) -> Sum {
        self.learning(dweller, station)
    }

    fn learning<T: Tally>(&self, dweller: &Dweller, station: &RoomState) -> T {
        let mut sum = T::default();
        match &self.kind_of(station).training {
            Some(training) => {
                sum.add(Why::Base, training.points);
                sum.scale(Why::Efficiency, station.efficiency);
            }
            None => sum.add(Why::Base, self.rules().growth.practice),
        }
        for entry in dweller.traits(&self.catalogue) {
            sum.add_for(Why::Named, &entry.name, sum.total().percent(*entry.learning));
        }
        sum
    }

    /// Without this, moving somebody from the end of one shift to the start of the other would pay.
    fn tire(&mut self, index: usize) {
        let (rules, dweller) = (&self.catalogue.rules, &mut self.dwellers[index]);
        let is_working = dweller.is_doing(Activity::Work, self.tick - 1);
        if is_working || dweller.fatigue.is_positive() {
            let change = if is_working { Amount::of(1) } else { -rules.effort.rest };
            let fatigue = dweller.fatigue + change / *rules.time.seconds_per_hour;
            dweller.fatigue = fatigue.clamp(Amount::ZERO, Amount::of(HOURS));
        }
    }

    /// Credits the second that has just passed to somebody who spent it at work or in class.
    pub(super) fn gain_experience(&mut self, index: usize) {
        self.tire(index);
        let (rules, dweller) = (self.rules(), &self.dwellers[index]);
        let is_there = |activity| dweller.is_doing(activity, self.tick - 1);
        let post = dweller.post.filter(|_| is_there(Activity::Work) || is_there(Activity::Train));
        let station = post.map(|(at, _)| &self.stations.all[at]);
        let Some(station) = station.filter(|station| station.is_running(self.tick)) else {
            return;
        };
        let skill = match &self.kind_of(station).work {
            Some(_) => Some(station.trade),
            None => dweller.subject().and_then(|skill| dweller.skills.get_index_of(skill)),
        };
        let steps = *rules.time.seconds_per_hour;
        let gain = self.learning::<Amount>(dweller, station) / (*rules.routine.work_hours * steps);
        let experience =
            (dweller.experience + Amount::of(1) / steps).min(Amount::of(MAX_EXPERIENCE));
        let is_new_hour = experience.whole() > dweller.experience.whole();
        if is_new_hour && rules.growth.levels.iter().any(|hours| **hours == experience.whole()) {
            self.events.push(Event::LevelledUp { dweller: dweller.id });
        }
        self.dwellers[index].experience = experience;
        if let Some(skill) = skill {
            self.learn(index, skill, gain);
        }
    }

    /// `skill` is its place in the catalogue.
    fn learn(&mut self, index: usize, skill: usize, gain: Amount) {
        let dweller = &mut self.dwellers[index];
        let Some((id, points)) = dweller.skills.get_index_mut(skill) else { return };
        *points = (*points + gain).min(Amount::of(MAX_SKILL));
        if points.whole() > i64::from(dweller.ranks[skill]) {
            dweller.ranks[skill] = points.whole() as u8;
            self.events.push(Event::Learnt { dweller: dweller.id, skill: id.clone() });
            self.refresh_dweller(index);
        }
    }
}
