//! What the laboratories work on, what they have discovered, and the decrees that this allows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::data::{Catalogue, Discovery, Number};
use crate::event::Event;
use crate::flaw::{Flaw, check_rule};
use crate::id::DiscoveryId;
use crate::journal::{Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "research: {points, subject, known, decrees}")]
pub struct Research {
    points: Amount,
    subject: Option<DiscoveryId>,
    known: BTreeSet<DiscoveryId>,
    decrees: BTreeSet<DiscoveryId>,
}

impl Research {
    /// Points gather with or without a subject, so none are lost to a player who looked away.
    pub fn points(&self) -> Amount {
        self.points
    }

    pub fn subject(&self) -> Option<&DiscoveryId> {
        self.subject.as_ref()
    }

    pub fn known(&self) -> &BTreeSet<DiscoveryId> {
        &self.known
    }

    /// The known discoveries, without those that can only be found.
    pub fn researched<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = &'a DiscoveryId> {
        self.known.iter().filter(|id| catalogue.discoveries[*id].cost.is_some())
    }

    /// Those that are switched on.
    pub fn decrees(&self) -> &BTreeSet<DiscoveryId> {
        &self.decrees
    }

    /// The known discoveries, in the catalogue's order.
    fn discoveries<'a>(
        &self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (&'a DiscoveryId, &'a Discovery)> {
        catalogue.discoveries.iter().filter(|(id, _)| self.known.contains(*id))
    }

    pub(crate) fn forecast_days(&self, catalogue: &Catalogue) -> i64 {
        self.known.iter().map(|id| *catalogue.discoveries[id].forecast_days).sum()
    }

    pub(crate) fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        let mut all = world.catalogue.discoveries.keys();
        modifiers.is_research_finished =
            all.all(|id| self.check_subject(id, &world.catalogue).is_err());
        for (id, entry) in self.discoveries(&world.catalogue) {
            modifiers.add(Source::Discovery, &entry.name, &entry.perks, None);
            if let Some(perks) = entry.decree.as_ref().filter(|_| self.decrees.contains(id)) {
                modifiers.add(Source::Decree, &entry.name, perks, None);
            }
            modifiers
                .abilities
                .extend(entry.gives.iter().map(|&ability| (ability, entry.name.clone())));
            modifiers.unattended = modifiers.unattended.max(*entry.unattended);
            modifiers.suppressions.extend(entry.suppresses.clone());
            modifiers.conversions.extend(entry.converts.as_ref().and_then(|rule| {
                Some((
                    world.resource_index(&rule.from)?,
                    world.resource_index(&rule.to)?,
                    *rule.percent,
                ))
            }));
        }
    }

    /// Those that can no longer be researched: a rival is known, or they need one that is ruled out.
    pub fn ruled_out<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a DiscoveryId> {
        let mut out = Vec::new();
        // A discovery comes after all that it needs, so one pass is enough.
        for (id, entry) in catalogue.discoveries.iter().filter(|(id, _)| !self.known.contains(*id))
        {
            if self.has_rival(id, catalogue) || entry.after.iter().any(|need| out.contains(&need)) {
                out.push(id);
            }
        }
        out
    }

    fn has_rival(&self, id: &DiscoveryId, catalogue: &Catalogue) -> bool {
        catalogue.rivals(id).any(|rival| self.known.contains(rival))
    }

    pub(crate) fn check_subject(
        &self,
        id: &DiscoveryId,
        catalogue: &Catalogue,
    ) -> Result<(), Refusal> {
        match catalogue.discoveries.get(id).ok_or(Refusal::UnknownDiscovery)? {
            _ if self.known.contains(id) => Err(Refusal::AlreadyKnown),
            entry if entry.cost.is_none() => Err(Refusal::OnlyFound),
            _ if self.has_rival(id, catalogue) => Err(Refusal::Excluded),
            entry if entry.after.iter().all(|id| self.known.contains(id)) => Ok(()),
            _ => Err(Refusal::Undiscovered),
        }
    }

    /// The points that have gathered may be enough to discover it at once.
    pub(crate) fn choose(
        &mut self,
        id: DiscoveryId,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Option<Outcome> {
        self.subject = Some(id);
        self.gain(Amount::ZERO, world, journal, out)
    }

    pub(crate) fn gain(
        &mut self,
        points: Amount,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Option<Outcome> {
        self.points = (self.points + points).writable();
        let cost = Amount::of(*world.catalogue.discoveries[self.subject.as_ref()?].cost?);
        let id = self.subject.take_if(|_| self.points >= cost)?;
        self.points -= cost;
        self.discover(id, None, world, journal, out)
    }

    /// `cause` is the number of an entry in the journal.
    pub(crate) fn discover(
        &mut self,
        id: DiscoveryId,
        cause: Option<Number>,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Option<Outcome> {
        let floors = *world.catalogue.discoveries[&id].floors;
        self.subject.take_if(|subject| {
            *subject == id || world.catalogue.rivals(&id).any(|rival| rival == subject)
        });
        self.known.insert(id.clone());
        journal.record(What::Discovery { discovery: id.clone() }, cause, world);
        out.dirty.modifiers = true;
        out.emit(Event::Discovered { discovery: id });
        (floors > 0).then_some(Outcome::Deepen { floors })
    }

    pub(crate) fn check_decree(
        &self,
        id: &DiscoveryId,
        catalogue: &Catalogue,
    ) -> Result<(), Refusal> {
        let entry = catalogue.discoveries.get(id).filter(|entry| entry.decree.is_some());
        entry.ok_or(Refusal::UnknownDiscovery)?;
        self.known.contains(id).then_some(()).ok_or(Refusal::Undiscovered)
    }

    pub(crate) fn set_decree(&mut self, id: DiscoveryId, on: bool, out: &mut Outbox) {
        out.dirty.modifiers |= if on { self.decrees.insert(id) } else { self.decrees.remove(&id) };
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_discoveries().maybe("subject", &self.subject)?;
        catalogue.known_discoveries().list("known", &self.known)?;
        let is_new = self.subject.as_ref().is_none_or(|id| !self.known.contains(id));
        check_rule("subject", is_new, "is known already")?;
        check_rule("decrees", self.decrees.is_subset(&self.known), "must all be in `known`")
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        filter.clear(data.known_discoveries(), &mut self.subject);
        self.subject.take_if(|id| data.discoveries[&*id].cost.is_none());
        for ids in [&mut self.known, &mut self.decrees] {
            ids.retain(|id| filter.has(data.known_discoveries(), id, 0));
        }
    }
}
