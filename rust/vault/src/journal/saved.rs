//! Holding saved entries to the data.

use super::{Cast, Death, ExpeditionReport, What};
use crate::data::Catalogue;
use crate::flaw::{Flaw, each, inside};
use crate::set_aside::Filter;

impl What {
    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let (key, verdict) = match self {
            Self::Decision { event, answer, cast, .. } => {
                ("decision", catalogue.check_answer("event", event, answer).and(check_cast(cast)))
            }
            Self::Incident { kind, faction, losses, .. } => {
                let kind = catalogue.known_incidents().id("kind", kind);
                let faction = catalogue.known_factions().maybe("faction", faction);
                (
                    "incident",
                    kind.and(faction).and(catalogue.known_resources().keys("losses", losses)),
                )
            }
            Self::Stance { faction, .. } => {
                ("stance", catalogue.known_factions().id("faction", faction).map(drop))
            }
            Self::Death(death) => ("death", death.check(catalogue)),
            Self::Left(actor) => ("left", actor.name.check_name("name")),
            Self::Expedition(report) => ("expedition", report.check(catalogue)),
            Self::Discovery { discovery } => {
                ("discovery", catalogue.known_discoveries().id("discovery", discovery).map(drop))
            }
            Self::Objective { objective } => {
                ("objective", catalogue.known_objectives().id("objective", objective).map(drop))
            }
            Self::Act { act } => ("act", catalogue.known_acts().id("act", act).map(drop)),
            Self::Law { law, .. } => ("law", catalogue.known_laws().id("law", law).map(drop)),
            Self::Demand { demand, .. } => {
                ("demand", catalogue.known_demands().id("demand", demand).map(drop))
            }
            Self::Fall { faction } => {
                ("fall", catalogue.known_factions().id("faction", faction).map(drop))
            }
            Self::Stage { .. } => return Ok(()),
            Self::Ending { ending } => {
                ("ending", catalogue.known_endings().id("ending", ending).map(drop))
            }
        };
        inside(key, verdict)
    }

    /// Takes out what the data lacks, and tells whether the journal can still tell of it.
    pub(crate) fn fit_to(&mut self, filter: &mut Filter) -> bool {
        let data = filter.catalogue;
        match self {
            Self::Decision { event, answer, .. } => filter.has_answer(event, answer),
            Self::Incident { kind, faction, losses, .. } => {
                filter.clear(data.known_factions(), faction);
                losses.retain(|id, _| filter.has_resource(id));
                filter.has(data.known_incidents(), kind, 0)
            }
            Self::Law { law, .. } => filter.has(data.known_laws(), law, 0),
            Self::Demand { demand, .. } => filter.has(data.known_demands(), demand, 0),
            Self::Stance { faction, .. } | Self::Fall { faction } => {
                filter.has(data.known_factions(), faction, 0)
            }
            Self::Death(death) => {
                death.fit_to(filter);
                true
            }
            Self::Expedition(report) => {
                report.stocks.retain(|id, _| filter.has_resource(id));
                report.items.retain(|id| filter.has(data.known_items(), id, 0));
                report.discoveries.retain(|id| filter.has(data.known_discoveries(), id, 0));
                filter.has(data.known_locations(), &report.location, 0)
            }
            Self::Discovery { discovery } => filter.has(data.known_discoveries(), discovery, 0),
            Self::Objective { objective } => filter.has(data.known_objectives(), objective, 0),
            Self::Act { act } => filter.has(data.known_acts(), act, 0),
            Self::Left(_) | Self::Stage { .. } => true,
            Self::Ending { ending } => filter.has(data.known_endings(), ending, 0),
        }
    }
}

impl Death {
    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        catalogue.known_resources().maybe("lacked", &self.lacked)?;
        catalogue.known_pasts().maybe("past", &self.past)?;
        catalogue.known_fields().maybe("field", &self.field)?;
        catalogue.known_locations().maybe("place", &self.location)?;
        catalogue.known_incidents().maybe("incident", &self.incident)
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        filter.clear(data.known_pasts(), &mut self.past);
        self.is_unexplained |= filter.clear(data.known_resources(), &mut self.lacked)
            | filter.clear(data.known_fields(), &mut self.field)
            | filter.clear(data.known_incidents(), &mut self.incident)
            | filter.clear(data.known_locations(), &mut self.location);
    }
}

impl ExpeditionReport {
    fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_locations().id("place", &self.location)?;
        inside("traveller", self.traveller.name.check_name("name"))?;
        catalogue.known_resources().keys("stocks", &self.stocks)?;
        catalogue.known_items().list("items", &self.items)?;
        catalogue.known_discoveries().list("discoveries", &self.discoveries)?;
        each("survivors", &self.survivors, |one| one.name.check_name("name"))
    }
}

pub(crate) fn check_cast(cast: &Cast) -> Result<(), Flaw> {
    inside(
        "cast",
        cast.iter().try_for_each(|(role, actor)| inside(role, actor.name.check_name("name"))),
    )
}
