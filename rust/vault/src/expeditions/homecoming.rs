//! What comes home from the ruins, or doesn't.

use std::collections::{BTreeMap, BTreeSet};

use gworld_basics::dice::Dice;
use gworld_basics::whole::Int;
use gworld_ruins::{self as ruins, Run, Thing};
use indexmap::IndexSet;

use super::traveller::play_out;
use super::{Expedition, Expeditions};
use crate::amount::Amount;
use crate::data::{Catalogue, Number, Stance};
use crate::event::Event;
use crate::id::DiscoveryId;
use crate::journal::{ExpeditionReport, Journal, What};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::{Dweller, People, Spot};
use crate::rooms::RoomsView;
use crate::time::HOURS;
use crate::world::World;

/// How many of a find reach the vault. Whoever turns back drops some of what is heavy.
pub(super) fn brought(run: &Run, thing: Thing, catalogue: &Catalogue) -> i64 {
    let count = run.carried().get(&thing).map_or(0, |count| **count);
    match (run.outcome(), thing) {
        (Some(ruins::Outcome::Died), _) => 0,
        (Some(ruins::Outcome::TurnedBack), Thing::Salvage | Thing::Medicine) => {
            (count * *catalogue.expeditions.haul.kept + 99) / 100
        }
        _ => count,
    }
}

/// An expedition that has ended, with its finds turned into the vault's own things.
pub(crate) struct Homecoming {
    expedition: Expedition,
    report: ExpeditionReport,
    survivors: Vec<Dweller>,
}

impl Expeditions {
    /// Takes the first expedition that is due off the list. `known` has the discoveries that the vault has made.
    pub fn take_due(
        &mut self,
        known: &BTreeSet<DiscoveryId>,
        people: &mut People,
        world: &World,
        dice: &mut Dice,
    ) -> Option<Homecoming> {
        let catalogue = &world.catalogue;
        let mut expedition =
            self.away.remove(self.away.iter().position(|one| *one.due <= world.tick)?);
        let (location, rules) =
            (&catalogue.expeditions.places[&expedition.location], &catalogue.expeditions.haul);
        let outcome = play_out(&mut expedition.run, catalogue);
        let things = [Thing::Salvage, Thing::Medicine, Thing::Gear, Thing::Papers, Thing::Survivor];
        let [salvage, medicine, gear, papers, survivors] =
            things.map(|thing| brought(&expedition.run, thing, catalogue));
        let survivors: Vec<_> =
            (0..survivors).map(|_| people.draw_stranger(None, None, world, dice)).collect();
        let items = (0..gear).filter_map(|_| dice.pick(location.gear.iter()).cloned()).collect();

        let mut stocks = BTreeMap::<_, Number>::new();
        for (goods, times) in [(&location.salvage, salvage), (&rules.medicine, medicine)] {
            for (id, units) in goods.iter().filter(|(_, units)| ***units * times > 0) {
                *stocks.entry(id.clone()).or_default() += **units * times;
            }
        }
        // Papers give the location's unknown discoveries first, and points of research after those.
        let unknown: IndexSet<_> =
            location.discoveries.iter().filter(|id| !known.contains(*id)).collect();
        let mut discoveries: Vec<_> = unknown.into_iter().take(papers as usize).cloned().collect();
        let research = Int::clamped((papers - discoveries.len() as i64) * *rules.research);
        let is_new = |id: &DiscoveryId| !known.contains(id) && !discoveries.contains(id);
        let secret =
            location.secret.clone().filter(|id| outcome == ruins::Outcome::Won && is_new(id));
        discoveries.extend(secret);
        let report = ExpeditionReport {
            location: expedition.location.clone(),
            traveller: people.get(expedition.dweller)?.actor(),
            outcome,
            is_first_win: outcome == ruins::Outcome::Won
                && *self.visits_to(&expedition.location).wins == 0,
            kills: Int::clamped(expedition.run.kills()),
            health: Int::clamped(expedition.run.hero().health_percent()),
            stocks,
            items,
            research,
            discoveries,
            survivors: survivors.iter().map(Dweller::actor).collect(),
        };
        Some(Homecoming { expedition, report, survivors })
    }

    /// Takes the traveller back in, and returns all else that comes of the expedition.
    pub fn welcome(
        &mut self,
        homecoming: Homecoming,
        people: &mut People,
        rooms: RoomsView,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let (Homecoming { expedition, report, survivors }, world) = (homecoming, rooms.world);
        let (dweller, run, rules) =
            (expedition.dweller, &expedition.run, &world.catalogue.expeditions.traveller);
        let cause = journal.record(What::Expedition(report.clone()), None, world);
        out.emit(Event::ExpeditionEnded { outcome: report.outcome, entry: *cause });
        if report.outcome == ruins::Outcome::Died {
            return vec![Outcome::DeathInRuins { dweller, location: expedition.location, cause }];
        }
        let skill = rules.learns.as_ref().and_then(|skill| world.skill_index(skill));
        let lesson = skill.map(|skill| (skill, rules.per_kill * run.kills()));
        people.welcome_back(dweller, run.hero().health_percent(), lesson, rooms, out);
        people.give_jobs_back(
            expedition.job.map(|job| (dweller, job, expedition.pinned)).as_slice(),
            rooms,
            out,
        );

        let stocks = report.stocks.iter().map(|(id, units)| (id.clone(), **units));
        let mut outcomes: Vec<_> = Outcome::stocks(stocks.collect()).collect();
        outcomes
            .extend(report.items.iter().map(|id| Outcome::Items { item: id.clone(), count: 1 }));
        outcomes.extend(
            report.discoveries.iter().map(|id| Outcome::Discovery { discovery: id.clone(), cause }),
        );
        outcomes.push(Outcome::Research { points: Amount::of(*report.research) });
        let from = Spot::afar(rooms.grid().layout());
        outcomes
            .extend(survivors.into_iter().map(|one| Outcome::Join { person: one.into(), from }));
        outcomes.extend(self.note_visit(&expedition, &report, cause, rooms));
        outcomes
    }

    /// What the visit means for the location, its owners and the story.
    fn note_visit(
        &mut self,
        expedition: &Expedition,
        report: &ExpeditionReport,
        cause: Number,
        rooms: RoomsView,
    ) -> Vec<Outcome> {
        let (world, run, mut outcomes) = (rooms.world, &expedition.run, Vec::new());
        let location = &world.catalogue.expeditions.places[&expedition.location];
        let (is_won, has_taken) =
            (report.outcome == ruins::Outcome::Won, !run.carried().is_empty());
        let visits = self.visits.entry(expedition.location.clone()).or_default();
        visits.restocks =
            world.deadline_in(*location.rest_days * HOURS * i64::from(is_won || has_taken));
        visits.wins += i64::from(is_won);
        if let Some(owner) = &location.faction
            && has_taken
            && rooms.modifiers.stance(world, owner) != Stance::Friendly
        {
            let change = *world.catalogue.expeditions.road.trespass;
            outcomes.push(Outcome::Standing { faction: owner.clone(), change, cause: Some(cause) });
        }
        if report.is_first_win {
            outcomes.extend(Outcome::list(&location.reward, 100, Some(cause)));
        }
        for tale in location.stories.iter().filter(|_| world.has_campaign()) {
            if tale.find.map_or(is_won, |find| brought(run, find, &world.catalogue) > 0) {
                outcomes.push(Outcome::Story {
                    event: tale.event.clone(),
                    lead: expedition.dweller,
                    cause,
                });
            }
        }
        outcomes
    }
}
