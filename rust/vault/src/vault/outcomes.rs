//! Handing each `Outcome` to the part that it concerns.

use super::Vault;
use crate::data::{Number, Text};
use crate::event::Event;
use crate::id::{DwellerId, ItemId};
use crate::journal::{Cast, Death, What};
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::project::{Legacy, Tribute};
use crate::rooms::RoomsView;
use crate::stores::bill;

/// How many people the ending tells of.
const TRIBUTES: usize = 4;

impl Vault {
    /// The caches are refreshed first and after each, so that the next sees a vault that is whole.
    pub(super) fn apply_outcomes(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        self.refresh();
        for outcome in outcomes {
            self.apply_outcome(outcome);
            self.refresh();
        }
    }

    /// Turns every cue into a moment. None may be left over, since cues aren't saved.
    pub(super) fn play_cues(&mut self) {
        while let Some(cue) = self.out.cues.pop_front() {
            self.apply_outcomes(self.lives().play(cue, |measure| self.measure(measure)));
        }
    }

    fn apply_outcome(&mut self, outcome: Outcome) {
        let (world, journal, out) = (&self.world, &mut self.journal, &mut self.out);
        match outcome {
            Outcome::Stock { resource, change } if change.is_positive() => {
                self.stores.receive(&resource, change, out)
            }
            Outcome::Stock { resource, change } => self.stores.pay(&resource, -change),
            Outcome::Items { item, count } => self.workshop.store(&item, count),

            Outcome::Shutdown { cell, until } => self.rooms.shut_down(cell, until, out),
            Outcome::Overhaul { cell } => self.rooms.clear_wear(cell),
            Outcome::Deepen { floors } => self.rooms.deepen(floors, world, out),
            Outcome::Gift { goods } => self.stores.receive_whole(&bill(&goods, 100)),
            Outcome::Insulation { floors } => self.rooms.insulate_floors(floors, out),
            Outcome::Ruin { cell } => {
                if let Some(old) = self.rooms.ruin(cell, world, &self.derived.modifiers, out) {
                    self.refresh();
                    self.people.follow_rooms(&old, &[], rooms!(self), &mut self.out);
                }
            }

            Outcome::Mood { change } => self.people.change_mood(change, out),
            Outcome::Health { dweller, change } => {
                self.people.change_health(dweller, change, world, out)
            }
            Outcome::Wound { dweller, harm } => self.people.wound(dweller, harm, out),
            Outcome::Illness { dweller, hours } => self.people.fall_ill(dweller, hours, world, out),
            Outcome::Skill { dweller, skill, change } => {
                self.people.change_skill(dweller, &skill, change, world, out)
            }
            Outcome::Trait { dweller, gained } => {
                self.people.gain_trait(dweller, &gained, world, out)
            }
            Outcome::Memory { dweller, memory } => {
                self.people.live_through(dweller, memory, rooms!(self), out)
            }
            Outcome::Wish { dweller, wish } => self.people.set_wish(dweller, wish, out),
            Outcome::Cue(cue) => out.cues.push_back(cue),
            Outcome::News(event) => out.emit(event),
            Outcome::Join { person, from } => {
                self.people.join(*person, from, rooms!(self), &mut self.history, out)
            }
            Outcome::Leave { dweller } => {
                let can_leave = self.people.count() > 1;
                for gone in
                    self.people.remove(|one| can_leave && one.id == dweller, rooms!(self), out)
                {
                    self.out.emit(Event::Left(gone.actor()));
                    self.journal.record(What::Left(gone.actor()), None, &self.world);
                    self.lives.part_with(&gone, false, &mut self.out);
                    self.forget_dweller(gone.id, &gone.gear);
                }
            }
            Outcome::DeathInRuins { dweller, location, cause } => {
                for dead in self.people.remove(|one| one.id == dweller, rooms!(self), out) {
                    self.mourn(
                        Death { location: Some(location.clone()), ..dead.death(self.tick()) },
                        Some(cause),
                    );
                    self.lives.part_with(&dead, true, &mut self.out);
                    self.forget_dweller(dead.id, &[]);
                }
            }
            Outcome::Interrupt { dweller } => {
                self.people.interrupt(|one| one.id == dweller, world, out)
            }
            Outcome::Alarm { cell } => {
                let room = self.rooms.grid().room_at(cell).map(|room| room.id);
                self.people.interrupt(|one| one.room.is_none() || one.room == room, world, out);
            }

            Outcome::Strength { faction, change, cause } => {
                if self.diplomacy.change_strength(&faction, change, cause, world, journal, out) {
                    self.trade.forget(&faction);
                }
            }
            Outcome::Standing { faction, .. } if self.diplomacy.has_fallen(&faction) => {}
            Outcome::Standing { faction, change, cause } => {
                self.trade.change_standing(&faction, change, cause, world, journal, out)
            }
            Outcome::Research { points } => {
                let outcome = self.research.gain(points, world, journal, out);
                self.apply_outcomes(outcome);
            }
            Outcome::Discovery { discovery, cause } => {
                let outcome = self.research.discover(discovery, Some(cause), world, journal, out);
                self.apply_outcomes(outcome);
            }
            Outcome::Loads { count, cause } => {
                self.project.add_loads(count, cause, world, journal, out);
                self.refresh();
                // With a finale, it is the player who lights it.
                if self.project.awaits_ending(&self.world)
                    && self.project.finale(&self.world).is_err()
                {
                    self.win();
                }
            }
            Outcome::Threat { threat, cause } => self.incidents.threaten(threat, cause, world),
            Outcome::Story { event, lead, cause } => self.story.add_once(event, lead, cause, world),
        }
    }

    /// Deals with everyone whose health is gone. `is_in_fight` is for those whom the incident has just struck.
    pub(super) fn bury_the_dead(&mut self, is_in_fight: bool) {
        let incident = self.incidents.current().filter(|_| is_in_fight);
        let (kind, cause) = (incident.map(|one| &one.kind), incident.and_then(|one| one.cause));
        for (dead, death) in
            self.people.remove_dead(kind, rooms!(self), &mut self.stores, &mut self.out)
        {
            self.mourn(death, cause);
            self.lives.part_with(&dead, true, &mut self.out);
            self.forget_dweller(dead.id, &dead.gear);
        }
        self.refresh();
    }

    fn mourn(&mut self, death: Death, cause: Option<Number>) {
        let world = &self.world;
        self.history.remember(death.clone());
        if world.has_campaign() {
            self.journal.record(What::Death(death.clone()), cause, world);
            self.incidents.keep_quiet(*world.catalogue.incidents.pressure.mourning_hours, world);
        }
        self.out.emit(Event::Died(death));
    }

    /// Tells the other parts that somebody has been taken off the list, and has left this gear behind.
    fn forget_dweller(&mut self, id: DwellerId, gear: &[ItemId]) {
        self.expeditions.forget_dweller(id);
        self.incidents.forget_dweller(id);
        gear.iter().for_each(|item| self.workshop.store(item, 1));
    }

    pub(super) fn win(&mut self) {
        if let Some(ending) = self.likely_ending().cloned() {
            self.project.win(ending, &self.world, &mut self.journal, &mut self.out);
            self.note_victory();
        }
    }

    pub(super) fn note_victory(&mut self) {
        let legacy = if self.is_won() { self.legacy() } else { Legacy::default() };
        self.project.note_victory(
            self.story.answer_ticks(),
            self.research.known().len(),
            legacy,
            people!(self),
            &self.journal,
        );
    }

    fn legacy(&self) -> Legacy {
        let tell = |text: &Text| self.story().narrate(text, &Cast::new());
        let verdict = self.catalogue().charter.verdicts.values().find(|one| self.holds(&one.when));
        let laws = self.laws.in_force(self.catalogue());
        let notables = self.lives().notables(TRIBUTES).into_iter();
        Legacy {
            tributes: notables.map(|(person, text)| Tribute { person, text }).collect(),
            title: verdict.map(|one| one.name.clone()),
            verdict: verdict.map(|one| tell(&one.text)),
            laws: laws.filter_map(|(_, law)| law.epilogue.as_ref()).map(tell).collect(),
        }
    }
}
