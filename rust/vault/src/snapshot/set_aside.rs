//! Opening a save on other data: whatever it names that the data lacks is taken out, and listed.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::{fmt, mem};

use serde::Serialize;

use super::Snapshot;
use crate::campaign::dangers::Incidents;
use crate::campaign::story::Story;
use crate::campaign::workshop::Workshop;
use crate::data::{AnswerId, EventId, SANDBOX, ScenarioId, Spread};
use crate::flaw::Known;
use crate::{Amount, Catalogue, Death, Dweller, History, ResourceId, What};

/// One id that a save names and the data lacks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SetAside {
    /// What it is an id of, such as `room kind` or `trait`.
    pub what: &'static str,
    pub id: String,
    /// How much of it the vault had: rooms, cells, units, items, or people who had it. It is 0 for
    /// what is not counted, and for what only the vault's past named.
    pub count: i64,
}

impl fmt::Display for SetAside {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} `{}`", self.what, self.id)?;
        if self.count > 0 { write!(out, " ({})", self.count) } else { Ok(()) }
    }
}

impl Snapshot {
    /// Takes out all that `Vault::restore` would refuse as unknown.
    pub fn fit_to(&mut self, catalogue: &Catalogue) -> Vec<SetAside> {
        let mut filter = Filter { catalogue, lacking: BTreeMap::new() };
        filter.scenario(self);
        filter.rooms(self);
        filter.stocks(self);
        filter.people(self);
        filter.history(&mut self.history);
        filter.dangers(&mut self.campaign.dangers);
        filter.story(&mut self.campaign.story);
        filter.progress(self);
        filter.expeditions(self);
        filter.lacking.into_iter().map(|((what, id), count)| SetAside { what, id, count }).collect()
    }
}

struct Filter<'a> {
    catalogue: &'a Catalogue,
    lacking: BTreeMap<(&'static str, String), i64>,
}

impl Filter<'_> {
    fn note(&mut self, what: &'static str, id: &str, count: i64) {
        *self.lacking.entry((what, id.into())).or_default() += count;
    }

    /// Tells whether the table has `id`. If not, `count` more of it are set aside.
    fn has<Id, Entry>(&mut self, table: Known<Id, Entry>, id: &Id, count: i64) -> bool
    where
        Id: Borrow<str> + Hash + Eq,
    {
        let is_known = table.1.contains_key::<Id>(id);
        if !is_known {
            self.note(table.0, id.borrow(), count);
        }
        is_known
    }

    /// Empties `id` if the table lacks it, and tells whether it did.
    fn clear<Id, Entry>(&mut self, table: Known<Id, Entry>, id: &mut Option<Id>) -> bool
    where
        Id: Borrow<str> + Hash + Eq,
    {
        id.take_if(|id| !self.has(table, id, 0)).is_some()
    }

    fn has_resource(&mut self, id: &ResourceId) -> bool {
        self.has(self.catalogue.known_resources(), id, 0)
    }

    fn has_answer(&mut self, event: &EventId, answer: &AnswerId) -> bool {
        let events = &self.catalogue.events;
        let is_lacking = events.get(event).is_some_and(|entry| !entry.answers.contains_key(answer));
        if is_lacking {
            self.note("answer", &format!("{event}.{answer}"), 0);
        }
        self.has(self.catalogue.known_events(), event, 0) && !is_lacking
    }

    /// The vault goes on by the first scenario that has a campaign if it had one, and has prices.
    fn scenario(&mut self, saved: &mut Snapshot) {
        let scenarios = &self.catalogue.scenarios;
        if !self.has(Known("scenario", scenarios), &saved.scenario, 0) {
            let had_campaign = !saved.campaign.dangers.meters.is_empty()
                || !saved.campaign.goals.current.is_empty();
            let nearest =
                scenarios.iter().min_by_key(|(_, one)| (one.campaign != had_campaign, one.free));
            saved.scenario = nearest.map_or(ScenarioId::new(SANDBOX), |(id, _)| id.clone());
        }
    }

    /// An unknown room becomes a tunnel, and its people look for somewhere else to be.
    fn rooms(&mut self, saved: &mut Snapshot) {
        let data = self.catalogue;
        let mut gone = BTreeSet::new();
        let mut cells = BTreeSet::new();
        let kinds = || Known("room kind", &data.kinds);
        for room in saved.rooms.extract_if(.., |room| !self.has(kinds(), &room.kind, 1)) {
            gone.extend(room.id);
            cells.extend(room.cells());
        }
        for dweller in &mut saved.dwellers {
            dweller.pinned &= dweller.job.is_none_or(|job| !gone.contains(&job));
            for room in [&mut dweller.job, &mut dweller.home, &mut dweller.place] {
                if room.take_if(|room| gone.contains(room)).is_some() {
                    dweller.ends = saved.tick;
                }
            }
        }
        saved.campaign.dangers.wear.retain(|(room, _)| !gone.contains(room));
        saved.campaign.dangers.incident.take_if(|incident| {
            let ended = incident.outbreaks.extract_if(.., |one| cells.contains(&one.cell)).count();
            ended > 0 && incident.outbreaks.is_empty()
        });
        saved.tunnels.extend(cells);
        saved.deposits.retain(|id, cells| self.has(data.known_deposits(), id, cells.len() as i64));
    }

    fn stocks(&mut self, saved: &mut Snapshot) {
        let data = self.catalogue;
        saved.stocks.retain(|id, stock| self.has(data.known_resources(), id, stock.whole()));
        saved.missed.retain(|id, _| self.has_resource(id));
        saved.due.retain(|id, _| self.has_resource(id));
        for room in &mut saved.rooms {
            self.clear(data.known_resources(), &mut room.lacks);
        }
    }

    fn people(&mut self, saved: &mut Snapshot) {
        let visitors = saved.door.visitors.iter_mut().map(|visitor| &mut visitor.person);
        let strangers = saved.campaign.story.question.iter_mut().flat_map(|one| &mut one.strangers);
        for person in saved.dwellers.iter_mut().chain(visitors).chain(strangers) {
            self.person(person, &mut saved.campaign.workshop);
        }
    }

    fn person(&mut self, person: &mut Dweller, workshop: &mut Workshop) {
        let data = self.catalogue;
        person.skills.retain(|id, _| self.has(data.known_skills(), id, 1));
        self.clear(data.known_skills(), &mut person.studies);
        person.traits.retain(|id| self.has(Known("trait", &data.traits), id, 1));
        person.lacks.retain(|id, _| self.has_resource(id));
        person.gear.retain(|id| self.has(data.known_items(), id, 1));
        // An item may have been given another slot, which is taken. It goes to the store.
        let mut slots = BTreeSet::new();
        for id in person.gear.extract_if(.., |id| !slots.insert(data.items[&*id].slot)) {
            workshop.store(&id, 1);
        }
    }

    fn history(&mut self, history: &mut History) {
        history.stocks.retain(|id, _| self.has_resource(id));
        history.ran_out.retain(|id, _| self.has_resource(id));
        history.deaths.iter_mut().for_each(|death| self.death(death));
    }

    fn death(&mut self, death: &mut Death) {
        death.is_unexplained |= self.clear(self.catalogue.known_resources(), &mut death.lacked)
            | self.clear(self.catalogue.known_incidents(), &mut death.incident)
            | self.clear(self.catalogue.known_places(), &mut death.place);
    }

    fn dangers(&mut self, dangers: &mut Incidents) {
        let data = self.catalogue;
        dangers.meters.retain(|id, _| self.has(data.known_incidents(), id, 0));
        dangers.threats.retain_mut(|threat| {
            self.clear(data.known_factions(), &mut threat.faction);
            self.has(data.known_incidents(), &threat.kind, 0)
        });
        dangers.incident = dangers.incident.take().and_then(|mut incident| {
            self.clear(data.known_factions(), &mut incident.faction);
            incident.losses.retain(|id, _| self.has_resource(id));
            // Only raiders can be at the door, and its kind may no longer be a raid.
            let is_at_door = incident.outbreaks.iter().any(|outbreak| outbreak.is_at_door());
            let kind = data.incidents.kinds.get(&incident.kind);
            if kind.is_some_and(|kind| kind.spread == Spread::March || !is_at_door) {
                return Some(incident);
            }
            self.note("incident", incident.kind.as_str(), 0);
            None
        });
    }

    fn story(&mut self, story: &mut Story) {
        let data = self.catalogue;
        story.question.take_if(|question| !self.has(data.known_events(), &question.event, 0));
        story.sequels.retain(|sequel| self.has(data.known_events(), &sequel.event, 0));
        story.echoes.retain(|echo| self.has_answer(&echo.event, &echo.answer));
        story.journal.retain_mut(|entry| self.entry(&mut entry.what));
    }

    /// Tells whether the journal can still tell of it.
    fn entry(&mut self, what: &mut What) -> bool {
        let data = self.catalogue;
        match what {
            What::Decision { event, answer, .. } => self.has_answer(event, answer),
            What::Incident { kind, faction, losses, .. } => {
                self.clear(data.known_factions(), faction);
                losses.retain(|id, _| self.has_resource(id));
                self.has(data.known_incidents(), kind, 0)
            }
            What::Stance { faction, .. } => self.has(data.known_factions(), faction, 0),
            What::Death(death) => {
                self.death(death);
                true
            }
            What::Expedition(report) => {
                report.stocks.retain(|id, _| self.has_resource(id));
                report.items.retain(|id| self.has(data.known_items(), id, 0));
                report.discoveries.retain(|id| self.has(data.known_discoveries(), id, 0));
                self.has(data.known_places(), &report.place, 0)
            }
            What::Discovery { discovery } => self.has(data.known_discoveries(), discovery, 0),
            What::Objective { objective } => self.has(data.known_objectives(), objective, 0),
            What::Stage { .. } => true,
            What::Ending { ending } => self.has(data.known_endings(), ending, 0),
        }
    }

    fn progress(&mut self, saved: &mut Snapshot) {
        let (data, campaign) = (self.catalogue, &mut saved.campaign);
        self.clear(Known("difficulty", &data.campaign.difficulties), &mut campaign.difficulty);
        if self.clear(data.known_endings(), &mut campaign.project.ending) {
            campaign.project.victory = None;
        }
        let remembered =
            campaign.project.victory.iter_mut().flat_map(|victory| &mut victory.deaths);
        remembered.for_each(|death| self.death(death));
        for day in &mut campaign.storms {
            self.clear(Known("storm", &data.weather.storms), &mut day.storm);
        }
        campaign.trade.standing.retain(|id, _| self.has(data.known_factions(), id, 0));
        campaign.goals.current.retain(|goal| self.has(data.known_objectives(), &goal.objective, 0));

        let research = &mut campaign.research;
        self.clear(data.known_discoveries(), &mut research.subject);
        for ids in [&mut research.known, &mut research.decrees] {
            ids.retain(|id| self.has(data.known_discoveries(), id, 0));
        }
        let workshop = &mut campaign.workshop;
        if workshop.queue.first().is_some_and(|id| !data.items.contains_key(id)) {
            workshop.work = Amount::ZERO;
        }
        workshop.queue.retain(|id| self.has(data.known_items(), id, 1));
        workshop.spare.retain(|id, count| self.has(data.known_items(), id, **count));
    }

    /// Whoever is at an unknown place turns for home at once, with nothing.
    fn expeditions(&mut self, saved: &mut Snapshot) {
        let data = self.catalogue;
        saved.expeditions.visits.retain(|id, _| self.has(data.known_places(), id, 0));
        for expedition in mem::take(&mut saved.expeditions.away) {
            if self.has(data.known_places(), &expedition.place, 1) {
                saved.expeditions.away.push(expedition);
            } else if let Some(one) =
                saved.dwellers.iter_mut().find(|one| one.id == expedition.dweller)
            {
                one.ends = saved.tick;
            }
        }
    }
}
