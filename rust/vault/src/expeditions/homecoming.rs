//! What comes home from the ruins, or doesn't.

use std::collections::BTreeMap;

use gworld_ruins::{Outcome, Run, Thing};
use serde::{Deserialize, Serialize};

use super::Expedition;
use crate::campaign::Number;
use crate::campaign::story::Sequel;
use crate::clock::HOURS;
use crate::data::{DiscoveryId, Goods, ItemId, Location, LocationId, Percent};
use crate::people::travel::{Spot, Trip};
use crate::whole::Int;
use crate::{Actor, Amount, Death, Dweller, Event, MAX_SKILL, ResourceId, Stance, Vault, What};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a report: {place, traveller, outcome, kills, health, stocks, …}")]
pub struct Report {
    pub place: LocationId,
    pub traveller: Actor,
    pub outcome: Outcome,
    /// It brought the place's reward.
    pub is_first_win: bool,
    pub kills: Number,
    pub health: Percent,
    pub stocks: BTreeMap<ResourceId, Number>,
    pub items: Vec<ItemId>,
    pub discoveries: Vec<DiscoveryId>,
    pub research: Number,
    pub survivors: Vec<Actor>,
}

impl Vault {
    /// How many of a find reach the vault. Whoever turns back drops some of what is heavy.
    pub fn brought(&self, run: &Run, thing: Thing) -> i64 {
        let count = run.carried().get(&thing).map_or(0, |count| **count);
        match (run.outcome(), thing) {
            (Some(Outcome::Died), _) => 0,
            (Some(Outcome::TurnedBack), Thing::Salvage | Thing::Medicine) => {
                (count * *self.catalogue.expeditions.haul.kept + 99) / 100
            }
            _ => count,
        }
    }

    pub(crate) fn welcome_travellers(&mut self) {
        while let Some(at) = self.expeditions.away.iter().position(|one| *one.due <= self.tick) {
            let mut one = self.expeditions.away.remove(at);
            let (catalogue, Ok(index)) = (self.catalogue.clone(), self.find(one.dweller)) else {
                continue;
            };
            let (place, outcome) =
                (&catalogue.expeditions.places[&one.place], self.play_out(&mut one.run));
            let (report, survivors) = self.unpack(&one, place, index, outcome);
            let entry = self.record(What::Expedition(report.clone()), None);
            self.tell(Event::ExpeditionEnded { outcome, entry: *entry });
            if outcome == Outcome::Died {
                self.lose_traveller(index, one.place, entry);
            } else {
                self.take_back_in(&one, index);
                self.take_in_haul(&report, survivors, entry);
                self.follow_up(&one, place, &report, entry);
            }
        }
    }

    /// Turns finds into the vault's own things, and changes nothing else.
    fn unpack(
        &mut self,
        one: &Expedition,
        place: &Location,
        index: usize,
        outcome: Outcome,
    ) -> (Report, Vec<Dweller>) {
        use Thing::{Gear, Medicine, Papers, Salvage, Survivor};
        let [salvage, medicine, gear, papers, survivors] =
            [Salvage, Medicine, Gear, Papers, Survivor].map(|thing| self.brought(&one.run, thing));
        let survivors: Vec<_> = (0..survivors).map(|_| self.stranger(None, None)).collect();
        let items = (0..gear).filter_map(|_| self.dice.pick(place.gear.iter()).cloned()).collect();

        let rules = &self.catalogue.expeditions.haul;
        let mut stocks = BTreeMap::<_, Number>::new();
        let mut add = |goods: &Goods, times: i64| {
            for (id, units) in goods.iter().filter(|(_, units)| ***units * times > 0) {
                *stocks.entry(id.clone()).or_default() += **units * times;
            }
        };
        add(&place.salvage, salvage);
        add(&rules.medicine, medicine);
        let mut discoveries = Vec::new();
        for id in place.discoveries.iter().filter(|id| !self.campaign.research.known.contains(*id))
        {
            if (discoveries.len() as i64) < papers && !discoveries.contains(id) {
                discoveries.push(id.clone());
            }
        }
        let report = Report {
            place: one.place.clone(),
            traveller: Actor::of(&self.dwellers[index]),
            outcome,
            is_first_win: outcome == Outcome::Won && *self.visits_to(&one.place).wins == 0,
            kills: Int::clamped(one.run.kills()),
            health: Int::clamped(one.run.hero().health_percent()),
            stocks,
            items,
            research: Int::clamped((papers - discoveries.len() as i64) * *rules.research),
            discoveries,
            survivors: survivors.iter().map(Actor::of).collect(),
        };
        (report, survivors)
    }

    /// Their gear is lost with them, and nobody is there to revive them.
    fn lose_traveller(&mut self, index: usize, place: LocationId, cause: Number) {
        let dead = Dweller { gear: Vec::new(), ..self.dwellers.remove(index) };
        let (name, sex, place) = (dead.name.clone(), dead.sex, Some(place));
        self.mourn(
            Death {
                name,
                sex,
                tick: self.tick,
                lacked: None,
                incident: None,
                place,
                is_unexplained: false,
            },
            Some(cause),
        );
        self.part_with(&[dead]);
        self.settle();
    }

    fn take_back_in(&mut self, one: &Expedition, index: usize) {
        let (catalogue, dweller) = (self.catalogue.clone(), &mut self.dwellers[index]);
        let rules = &catalogue.expeditions.traveller;
        (dweller.is_away, dweller.ends) = (false, self.tick);
        dweller.health = Amount::of(one.run.hero().health_percent());
        if let Some(skill) = &rules.learns {
            let before = dweller.skill(skill);
            let points = dweller.skills[skill] + rules.per_kill * one.run.kills();
            dweller.skills[skill] = points.min(Amount::of(MAX_SKILL));
            dweller.align(&catalogue);
            if dweller.skill(skill) > before {
                self.tell(Event::Learnt { dweller: one.dweller, skill: skill.clone() });
            }
        }
        self.settle();
        self.give_jobs_back(one.job.map(|job| (one.dweller, job, one.pinned)).as_slice());
    }

    fn take_in_haul(&mut self, report: &Report, survivors: Vec<Dweller>, cause: Number) {
        report.stocks.iter().for_each(|(id, units)| self.receive(id, Amount::of(**units)));
        report.items.iter().for_each(|id| self.campaign.workshop.store(id, 1));
        report.discoveries.iter().for_each(|id| self.discover(id.clone(), Some(cause)));
        self.gain_points(Amount::of(*report.research));
        for survivor in survivors {
            let trip = Trip::staying(Spot::afar(self.grid.layout()), self.tick);
            self.tell(Event::Hired { dweller: survivor.id });
            self.admit(Dweller { trip, ..survivor });
        }
        self.note_peak();
        self.settle();
    }

    /// What the visit means for the place, its owners and the story.
    fn follow_up(&mut self, one: &Expedition, place: &Location, report: &Report, cause: Number) {
        let (is_won, has_taken) = (report.outcome == Outcome::Won, !one.run.carried().is_empty());
        let restocks = self.deadline_in(*place.rest_days * HOURS * i64::from(is_won || has_taken));
        let visits = self.expeditions.visits.entry(one.place.clone()).or_default();
        visits.restocks = restocks;
        visits.wins += i64::from(is_won);
        if let Some(owner) = &place.faction
            && has_taken
            && self.stance(owner) != Stance::Friendly
        {
            self.shift_standing(owner, *self.catalogue.expeditions.road.trespass, Some(cause));
            self.survey();
        }
        if report.is_first_win {
            self.bring_about(&place.reward, 100, cause);
        }
        for tale in &place.stories {
            let (story, event) = (&self.campaign.story, &tale.event);
            let is_told = story.answers.contains_key(event)
                || story.sequels.iter().any(|sequel| sequel.event == *event)
                || story.question.as_ref().is_some_and(|question| question.event == *event);
            if self.has_campaign()
                && !is_told
                && tale.find.map_or(is_won, |find| self.brought(&one.run, find) > 0)
            {
                let lead = self.catalogue.events[event].cast.keys().next();
                let cast = lead.map(|role| (role.clone(), one.dweller)).into_iter().collect();
                let sequel = Sequel {
                    event: event.clone(),
                    tick: self.on_the_hour(1),
                    cast,
                    cause: Some(cause),
                };
                self.campaign.story.sequels.push(sequel);
            }
        }
    }
}
