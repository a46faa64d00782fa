//! Rushing a room: a batch at once, or a breakdown.

use gworld_basics::dice::Dice;

use super::{Production, ProductionView};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::Ability;
use crate::event::Event;
use crate::id::DwellerId;
use crate::index::ResourceIndex;
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::people::PeopleView;
use crate::refusal::Refusal;
use crate::rooms::RoomState;
use crate::sum::{Sum, Tally, Why};
use crate::time::HOURS;
use crate::world::World;

impl<'a> ProductionView<'a> {
    /// What a rush that succeeds adds to each stock, as far as there is space.
    pub fn rush_batch(self, state: &RoomState) -> Vec<(ResourceIndex, Amount)> {
        let fit = |(resource, batch): (ResourceIndex, Amount)| {
            (resource, batch.min(self.stores[resource].ceiling() - self.stores[resource].stock))
        };
        whole_batch(state, self.people).map(fit).collect()
    }

    /// The chance of a breakdown, as a whole percentage.
    pub fn rush_risk(self, state: &RoomState) -> Sum {
        risk(state, self.production.strain, self.people)
    }

    pub(crate) fn check_rush(self, cell: Cell) -> Result<&'a RoomState, Refusal> {
        let state = self.rooms.check_room(cell)?;
        if state.gives.makes.is_empty() || self.people.crew(state).effort == 0 {
            Err(Refusal::NothingToRush)
        } else if !state.is_running(self.world.tick) {
            Err(Refusal::NotRunning)
        } else if state.gives.makes.iter().all(|made| self.stores[made.0].is_full()) {
            Err(Refusal::StoresFull)
        } else {
            Ok(state)
        }
    }

    /// What comes of a rush that succeeds.
    pub(crate) fn rush_yield(self, state: &RoomState) -> Vec<Outcome> {
        success(state, self.people)
    }
}

impl Production {
    pub fn rush(
        &mut self,
        cell: Cell,
        people: PeopleView,
        dice: &mut Dice,
        out: &mut Outbox,
    ) -> Result<Vec<Outcome>, Refusal> {
        let (state, rules) = (people.rooms.check_room(cell)?, &people.world.rules().rush);
        let breaks_down = dice.chance(risk(state, self.strain, people).total);
        self.strain = (self.strain + Amount::of(*rules.strain)).min(Amount::of(100));
        out.ends_undo = true;
        if !breaks_down {
            out.emit(Event::Rushed { cell });
            return Ok(success(state, people));
        }
        out.emit(Event::BrokeDown { cell });
        let injury =
            |&dweller: &DwellerId| Outcome::Health { dweller, change: Amount::of(-*rules.injury) };
        let shutdown = Outcome::Shutdown { cell, until: people.world.in_hours(*rules.down_hours) };
        Ok(people.crew(state).members.iter().map(injury).chain([shutdown]).collect())
    }

    /// Lets a second's worth of strain wear off.
    pub fn calm_down(&mut self, world: &World) {
        let step = Amount::of(*world.rules().rush.calming) / world.rules().time.steps_per_day();
        self.strain = self.strain.toward(Amount::ZERO, step);
    }
}

fn whole_batch(
    state: &RoomState,
    people: PeopleView,
) -> impl Iterator<Item = (ResourceIndex, Amount)> {
    let (hours, effort) = (*people.world.rules().rush.batch_hours, people.crew(state).effort);
    state
        .gives
        .makes
        .iter()
        .map(move |&(resource, rate)| (resource, state.staffed(rate, effort) * hours / HOURS))
}

fn success(state: &RoomState, people: PeopleView) -> Vec<Outcome> {
    let gain = |(resource, change)| Outcome::Stock {
        resource: people.world.resource_id(resource).clone(),
        change,
    };
    whole_batch(state, people).map(gain).collect()
}

fn risk(state: &RoomState, strain: Amount, people: PeopleView) -> Sum {
    let (world, rooms, mut sum) = (people.world, people.rooms, Sum::default());
    let (rules, crew) = (&world.rules().rush, &people.crew(state).members);
    sum.add(Why::Base, *rules.risk);
    sum.add(Why::Strain, strain.whole());
    if let Some(work) = &rooms.kind(state).work {
        let skills: i64 =
            crew.iter().filter_map(|&id| people.get(id)).map(|one| one.skill(&work.skill)).sum();
        let change = -skills * *rules.risk_per_skill / crew.len().max(1) as i64;
        sum.add_for(Why::Skill, &world.catalogue.skills[&work.skill].name, change);
    }
    sum.keep_within(*rules.limits[0], *rules.limits[1]);
    if !strain.is_positive() {
        rooms.modifiers.cancel_by(&mut sum, Ability::SafeRush);
    }
    sum
}
