//! The order of time. Dwellers move every tick, whatever accrues does so every second, and what happens
//! by chance or by turns does so every hour.
//!
//! Nothing that accrues may be sampled on the hour, or a command could be timed around it.

use std::mem;

use super::Vault;
use crate::command::Command;
use crate::data::{Scenario, When};
use crate::derived::{Derived, Sources};
use crate::event::Event;
use crate::lives::{LivesView, are_funerals_held};
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::production::{ProductionView, Shift};
use crate::rooms::{RoomState, RoomsView};
use crate::trade::Diplomacy;

impl Vault {
    /// Lets time pass. However it is cut into calls, the result is the same. It stops at a defeat, and
    /// waits while an expedition is being steered.
    pub fn advance(&mut self, ticks: u32) -> Vec<Event> {
        let (second, hour) = (self.rules().time.second(), self.rules().time.hour());
        let end = self.tick() + i64::from(ticks);
        while self.tick() < end && !self.is_lost() && self.expeditions.steered().is_none() {
            let next_second = (self.tick() / second + 1) * second;
            self.world.tick = next_second.min(end);
            self.placements.clear();
            if self.tick() == next_second {
                self.end_second();
                if self.tick() % hour == 0 && !self.is_lost() {
                    self.pass_hour();
                }
                self.begin_second();
                self.judge_scenario();
                self.play_cues();
                self.out.events.extend(self.is_lost().then_some(Event::Lost));
            }
        }
        if self.out.events.contains(&Event::NewHour) {
            self.assert_fresh();
        }
        mem::take(&mut self.out.events)
    }

    /// It is done every second, so that a stock which is reached between two hours still counts.
    fn judge_scenario(&mut self) {
        let Scenario { win, lose, .. } = self.world.scenario();
        let holds = |when: &Option<When>| when.as_ref().is_some_and(|when| self.holds(when));
        if self.is_won() || self.is_lost() {
            return;
        }
        if holds(win) {
            self.win();
            self.refresh();
        } else if holds(lose) {
            self.goals.fail();
        }
    }

    /// What comes of the second that has passed.
    fn end_second(&mut self) {
        self.production.calm_down(&self.world);
        let (crews, stores) = (&self.derived.crews, &mut self.stores);
        if self.people.live_a_second(
            rooms!(self),
            crews,
            &self.history,
            stores,
            &mut self.dice,
            &mut self.out,
        ) {
            self.bury_the_dead(false);
        }
        self.refresh();
        while let Some(due) = self.expeditions.take_due(
            self.research.known(),
            &mut self.people,
            &self.world,
            &mut self.dice,
        ) {
            let outcomes = self.expeditions.welcome(
                due,
                &mut self.people,
                rooms!(self),
                &mut self.journal,
                &mut self.out,
            );
            self.apply_outcomes(outcomes);
        }
        if !self.world.has_campaign() || self.is_lost() {
            return;
        }
        let Derived { states, crews, exposures, .. } = &self.derived;
        let is_working = |one: &RoomState| crews.is_wanted(one) && one.is_running(self.world.tick);
        self.rooms.wear_machines(&self.world, states, is_working);
        self.rooms.work_seams(&self.world, states, is_working, &mut self.out);
        self.incidents.fill_meters(production!(self), exposures);
        self.story.end_lasting_effects(&self.world, &mut self.out);
        self.laws.carry_motion(&self.world, &mut self.journal, &mut self.out);
        self.refresh();
        self.discontent.pass_second(people!(self));
        self.pay_dues();
        if self.project.take_arrival(&self.world) {
            self.build_project(1);
        }
    }

    /// People take up their activities, and the rooms pay for the coming second and do its work.
    fn begin_second(&mut self) {
        self.fight_incident();
        self.follow_routines();
        let shift = Shift::now(&self.world, &self.derived.crews);
        let Derived { supply, crews, .. } = &self.derived;
        let (switched, is_upkeep_paid) =
            supply.run(&shift, rooms!(self), crews, &mut self.stores, &mut self.out);
        for (room, lacks) in switched {
            self.rooms.set_shortage(room, lacks, &mut self.out);
        }
        self.refresh();

        let points = shift.total(self.rooms(), |gives| gives.research);
        self.apply_outcomes([Outcome::Research {
            points: points.percent(self.modifiers().percent(|perks| *perks.research)),
        }]);
        if !self.workshop.queue().is_empty() {
            self.workshop.advance(
                shift.total(rooms!(self), |gives| gives.crafting),
                &self.world,
                &mut self.out,
            );
        }
        if self.project.arrives().is_some() || self.project.awaits_ending(&self.world) {
            let work = shift.total(self.rooms(), |gives| gives.hauling);
            self.project.haul(work, is_upkeep_paid, &self.world, &mut self.out);
        }
        let arrivals = shift.arrivals(self.rooms(), self.people.count());
        self.people.watch_door(arrivals, rooms!(self), &mut self.dice, &mut self.out);
        self.refresh();
        self.undo.end_earning(people!(self));
    }

    fn pass_hour(&mut self) {
        self.people.feel_shortages(&self.world, &mut self.stores, &mut self.history, &mut self.out);
        self.people.socialise(rooms!(self), &mut self.dice, &mut self.out);
        self.people.raise_families(rooms!(self), &mut self.history, &mut self.dice, &mut self.out);
        self.refresh();
        lives!(self).roll_hour(&mut self.out);
        let are_held = are_funerals_held(self.people(), |measure| self.measure(measure));
        self.lives.hold_funeral(people!(self), are_held, &mut self.out);
        if self.world.has_campaign() {
            self.pass_campaign_hour();
        }
        self.unlock_kinds();
        let moods = self.people.all().iter().map(|one| one.mood);
        self.history.sample(moods, &self.stores, &self.world);
        self.out.emit(Event::NewHour);
        if self.date().hour == 0 && !self.is_lost() {
            self.out.emit(Event::NewDay);
        }
    }

    fn pass_campaign_hour(&mut self) {
        self.follow_acts();
        let calendar = sources!(self).calendar();
        self.sky.pass_hour(&self.world, calendar, &self.history, &mut self.out);
        self.refresh();
        self.people.seek_better_beds(rooms!(self), &mut self.out);
        if let Some(pair) = self.laws.bed_swap(self.people()) {
            self.people.swap_beds(pair, rooms!(self), &mut self.out);
        }
        self.refresh();
        self.service_automatically();
        let outcomes = self.incidents.pass_hour(
            production!(self),
            &self.derived.exposures,
            &self.journal,
            &mut self.dice,
            &mut self.out,
        );
        self.apply_outcomes(outcomes);
        self.follow_neighbours();
        self.hear_people();
        self.tell_story();
        // The data may have been given fewer loads or stages since a save.
        self.build_project(0);
        for goal in self.goals.current().to_vec() {
            if goal.is_met(self.catalogue(), |measure| self.measure(measure)) {
                let reward = self.goals.achieve(
                    goal.objective,
                    self.people.count(),
                    &self.world,
                    &mut self.journal,
                    &mut self.out,
                );
                self.apply_outcomes(reward);
            }
        }
        self.set_goals();
    }

    pub(super) fn follow_routines(&mut self) {
        let fight_of = |id| self.incidents.fight_of(id).map(|affected| affected.cell);
        self.people.follow_routines(rooms!(self), &mut self.derived.crews, fight_of);
    }

    fn fight_incident(&mut self) {
        if self.incidents.current().is_none() {
            return;
        }
        // It goes backward, since a room may be taken off the list.
        for index in (0..self.incidents.affected().len()).rev() {
            if self.tick() >= *self.incidents.affected()[index].since {
                let (suppression, costs) = self.incidents.suppression(self.production());
                self.apply_outcomes(costs);
                let harm = self.incidents.fight(
                    index,
                    suppression,
                    people!(self),
                    &mut self.dice,
                    &mut self.out,
                );
                self.apply_outcomes(harm);
                let outcomes = self.incidents.end_or_spread(index, people!(self), &mut self.out);
                self.apply_outcomes(outcomes);
            }
        }
        self.bury_the_dead(true);
        let outcomes =
            self.incidents.finish_second(people!(self), &mut self.journal, &mut self.out);
        self.apply_outcomes(outcomes);
    }

    fn follow_acts(&mut self) {
        self.acts.end_winter(&self.world, &mut self.out);
        let cues = self.acts.cues(&self.world, |measure| self.measure(measure));
        if let Some(cues) = cues.filter(|_| !self.is_won()) {
            let facts = (self.people.count(), sources!(self).calendar().sight);
            let outcomes =
                self.acts.pass_hour(cues, facts, &self.world, &mut self.journal, &mut self.out);
            self.apply_outcomes(outcomes);
        }
    }

    pub(super) fn unlock_kinds(&mut self) {
        for kind in self.history.due_unlocks(&self.world, |measure| self.measure(measure)) {
            self.history.unlock(kind, &mut self.out);
        }
        self.refresh();
    }

    fn service_automatically(&mut self) {
        let (rooms, command) = (self.rooms(), Command::Service { cell: None });
        if rooms.is_service_automatic()
            && rooms.all().iter().any(|one| rooms.is_worn(one))
            && self.bill(&command).is_ok_and(|bill| self.needed_soon(&bill).is_none())
        {
            self.execute(command).ok();
        }
    }

    fn follow_neighbours(&mut self) {
        if self.trade.pass_hour(&self.world)
            && let Some((faction, _)) = self.trade().trader()
        {
            self.out.emit(Event::TraderCame { faction: faction.clone() });
        }
        if self.modifiers().long_winter.is_some() {
            self.apply_outcomes(Diplomacy::winter_losses(&self.world));
        }
    }

    /// A pact ends rather than take what the vault needs.
    fn pay_dues(&mut self) {
        while let Some((faction, dues)) = self.trade().pact_due() {
            match dues
                .filter(|bill| self.stores.afford(bill).is_ok() && self.needed_soon(bill).is_none())
            {
                Some(bill) => {
                    self.stores.pay_bill(&bill);
                    self.diplomacy.renew_pact(faction, &self.world);
                }
                None => {
                    let breach =
                        self.diplomacy.set_pact(faction, false, &self.world, &mut self.out);
                    self.apply_outcomes(breach);
                }
            }
        }
    }

    /// Breaking points and high points, wishes and demands.
    fn hear_people(&mut self) {
        self.lives.reach_limits(people!(self), &mut self.out);
        self.apply_outcomes(self.lives().settle_wishes());
        if let Some((dweller, wish)) = self.lives().find_wish(|measure| self.measure(measure)) {
            let outcomes = self.lives.make_wish(dweller, wish, &self.world);
            self.apply_outcomes(outcomes);
        }
        if let Some(turn) = self.discontent.next_turn(&self.world, |measure| self.measure(measure))
        {
            self.discontent.take_turn(turn, people!(self), &mut self.journal, &mut self.out);
        }
    }

    fn tell_story(&mut self) {
        if let Some(answer) = self.story.default_answer(&self.world) {
            let outcomes = self.story.answer(
                &answer,
                true,
                people!(self),
                &mut self.journal,
                &mut self.dice,
                &mut self.out,
            );
            self.apply_outcomes(outcomes);
        } else if self.incidents.current().is_none()
            && let Some(candidates) =
                self.story.candidates(self.people(), |measure| self.measure(measure))
        {
            self.story.ask(
                candidates,
                &mut self.people,
                &self.world,
                &mut self.dice,
                &mut self.out,
            );
        }
    }

    /// Puts loads in place, and sends the next if the player has left that to the vault.
    fn build_project(&mut self, loads: i64) {
        self.apply_outcomes([Outcome::Loads { count: loads, cause: None }]);
        if self.project.is_automatic() && self.delivery_waits_for().is_none() {
            self.execute(Command::Deliver).ok();
        }
    }

    pub(super) fn set_goals(&mut self) {
        self.goals.leave_behind(self.acts.number(&self.world), &self.world.catalogue);
        while let Some(goal) =
            self.goals.next_goal(self.catalogue(), |measure| self.measure(measure))
        {
            self.goals.set(goal, &mut self.out);
        }
        self.refresh();
    }
}
