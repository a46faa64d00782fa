//! Holding a save's campaign to the data, and to the vault that it is in.

use std::collections::{BTreeMap, BTreeSet};

use crate::campaign::dangers::{Incident, Incidents};
use crate::campaign::story::journal::What;
use crate::campaign::story::{Cast, OpenDecision, Story};
use crate::data::Spread;
use crate::flaw::{Flaw, Known, Problem, TWICE, check_range, check_rule, each, inside};
use crate::{Catalogue, Vault};

pub(super) fn keys<Id: std::borrow::Borrow<str> + std::hash::Hash + Eq, Entry, Value>(
    known: Known<Id, Entry>,
    key: &str,
    map: &BTreeMap<Id, Value>,
) -> Result<(), Flaw> {
    inside(key, map.keys().try_for_each(|id| known.id(id.borrow(), id).map(drop)))
}

impl Vault {
    /// Needs the grid and the dwellers, but no `survey`.
    pub(super) fn check_campaign(&self) -> Result<(), Flaw> {
        let (catalogue, campaign) = (&*self.catalogue, &self.campaign);
        let (discoveries, items) = (catalogue.known_discoveries(), catalogue.known_items());
        let objectives = catalogue.known_objectives();
        Known("difficulty", &catalogue.campaign.difficulties)
            .maybe("difficulty", &campaign.difficulty)?;
        inside("dangers", self.check_dangers(&campaign.dangers))?;
        inside("trade", keys(catalogue.known_factions(), "standing", &campaign.trade.standing))?;
        inside("story", self.check_story(&campaign.story))?;

        let research = &campaign.research;
        inside("research", discoveries.maybe("subject", &research.subject))?;
        inside("research", discoveries.list("known", &research.known))?;
        let is_new = research.subject.as_ref().is_none_or(|id| !research.known.contains(id));
        inside("research", check_rule("subject", is_new, "is known already"))?;
        let are_known = research.decrees.is_subset(&research.known);
        inside("research", check_rule("decrees", are_known, "must all be in `known`"))?;
        inside("workshop", items.list("queue", &campaign.workshop.queue))?;
        inside("workshop", keys(items, "spare", &campaign.workshop.spare))?;

        let mut seen = BTreeSet::new();
        let goals = each("current", &campaign.goals.current, |goal| {
            objectives.id("objective", &goal.objective)?;
            check_rule("objective", seen.insert(&goal.objective), TWICE)
        });
        inside("goals", goals)?;
        let storms = Known("storm", &catalogue.weather.storms);
        each("storms", &campaign.storms, |day| storms.maybe("storm", &day.storm))?;
        if let Some(victory) = &campaign.project.victory {
            let deaths = each("deaths", &victory.deaths, |death| death.check(catalogue));
            inside("project", inside("victory", deaths))?;
        }
        let endings = catalogue.known_endings();
        inside("project", endings.maybe("ending", &campaign.project.ending))
    }

    fn check_dangers(&self, dangers: &Incidents) -> Result<(), Flaw> {
        let catalogue = &self.catalogue;
        keys(catalogue.known_incidents(), "meters", &dangers.meters)?;
        for (id, &meter) in &dangers.meters {
            inside("meters", check_range(id, meter, 0..=100))?;
        }
        each("wear", &dangers.wear, |&(_, wear)| check_range(1, wear, 0..=100))?;
        let is_ordered = dangers.wear.is_sorted_by(|one, next| one.0 < next.0);
        check_rule("wear", is_ordered, "must be in order of room, each once")?;
        each("threats", &dangers.threats, |threat| {
            catalogue.known_incidents().id("kind", &threat.kind)?;
            catalogue.known_factions().maybe("faction", &threat.faction)
        })?;
        inside("incident", dangers.incident.iter().try_for_each(|one| self.check_incident(one)))
    }

    fn check_incident(&self, incident: &Incident) -> Result<(), Flaw> {
        let catalogue = &self.catalogue;
        let hazard =
            &catalogue.incidents.kinds[catalogue.known_incidents().id("kind", &incident.kind)?];
        catalogue.known_factions().maybe("faction", &incident.faction)?;
        keys(catalogue.known_resources(), "losses", &incident.losses)?;
        let (mut cells, mut fighters) = (BTreeSet::new(), BTreeSet::new());
        each("outbreaks", &incident.outbreaks, |outbreak| {
            let is_at_door = outbreak.cell == self.door_cell() && hazard.spread == Spread::March;
            check_rule(
                "cell",
                is_at_door || self.grid.room_at(outbreak.cell).is_some(),
                "no room is here",
            )?;
            check_rule("cell", cells.insert(outbreak.cell), TWICE)?;
            for (index, id) in outbreak.fighters.iter().enumerate() {
                inside(
                    "fighters",
                    check_rule(index, self.find(*id).is_ok(), "no dweller has this id"),
                )?;
                inside("fighters", check_rule(index, fighters.insert(id), TWICE))?;
            }
            Ok(())
        })
    }

    fn check_story(&self, story: &Story) -> Result<(), Flaw> {
        let catalogue = &self.catalogue;
        inside("question", story.question.iter().try_for_each(|one| self.check_question(one)))?;
        each("sequels", &story.sequels, |one| {
            catalogue.known_events().id("event", &one.event).map(drop)
        })?;
        each("echoes", &story.echoes, |one| {
            catalogue.check_answer("event", &one.event, &one.answer)
        })?;
        check_rule("echoes", story.echoes.len() <= 1000, "there are more than 1,000")?;
        each("journal", &story.journal, |entry| inside("what", check_entry(&entry.what, catalogue)))
    }

    fn check_question(&self, question: &OpenDecision) -> Result<(), Flaw> {
        self.catalogue.known_events().id("event", &question.event)?;
        check_cast(&question.cast)?;
        each("strangers", &question.strangers, |one| {
            if self.find(one.id).is_ok() || self.door.find(one.id).is_ok() {
                return Err(Problem::DuplicateId.at("id"));
            }
            super::people::check_outsider(one, &self.catalogue, self.grid.layout())
        })
    }
}

fn check_cast(cast: &Cast) -> Result<(), Flaw> {
    inside(
        "cast",
        cast.iter().try_for_each(|(role, actor)| inside(role, actor.name.check_name("name"))),
    )
}

fn check_entry(what: &What, catalogue: &Catalogue) -> Result<(), Flaw> {
    let (key, verdict) = match what {
        What::Decision { event, answer, cast, .. } => {
            ("decision", catalogue.check_answer("event", event, answer).and(check_cast(cast)))
        }
        What::Incident { kind, faction, losses, .. } => {
            let kind = catalogue.known_incidents().id("kind", kind);
            let faction = catalogue.known_factions().maybe("faction", faction);
            ("incident", kind.and(faction).and(keys(catalogue.known_resources(), "losses", losses)))
        }
        What::Stance { faction, .. } => {
            ("stance", catalogue.known_factions().id("faction", faction).map(drop))
        }
        What::Death(death) => ("death", death.check(catalogue)),
        What::Expedition(report) => ("expedition", report.check(catalogue)),
        What::Discovery { discovery } => {
            ("discovery", catalogue.known_discoveries().id("discovery", discovery).map(drop))
        }
        What::Objective { objective } => {
            ("objective", catalogue.known_objectives().id("objective", objective).map(drop))
        }
        What::Stage { .. } => return Ok(()),
        What::Ending { ending } => {
            ("ending", catalogue.known_endings().id("ending", ending).map(drop))
        }
    };
    inside(key, verdict)
}
