//! Discontent, the demand that it ends in, and the end of the player's rule.

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::data::{Catalogue, Count, Measure, Occasion};
use crate::event::Event;
use crate::flaw::{Flaw, check_range, inside};
use crate::id::DemandId;
use crate::journal::{Journal, What};
use crate::outbox::Outbox;
use crate::people::PeopleView;
use crate::set_aside::Filter;
use crate::world::World;

const FULL: Amount = Amount::of(100);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "discontent: {level, demand, misses, is_deposed}")]
pub struct Discontent {
    level: Amount,
    demand: Option<OpenDemand>,
    /// The deadlines that have been missed in a row.
    misses: Count,
    is_deposed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a demand: {id, until}")]
pub struct OpenDemand {
    pub id: DemandId,
    pub until: Tick,
}

/// What an hour brings.
pub(crate) enum Turn {
    Demand(DemandId),
    Met,
    Missed,
}

impl Discontent {
    /// From 0 to 100, at which a demand is made.
    pub fn level(&self) -> Amount {
        self.level
    }

    /// Once the player is deposed, it is the demand that ended their rule.
    pub fn demand(&self) -> Option<&OpenDemand> {
        self.demand.as_ref()
    }

    pub fn misses(&self) -> i64 {
        *self.misses
    }

    pub fn is_deposed(&self) -> bool {
        self.is_deposed
    }

    /// What it gains in a day, or below zero loses.
    pub fn trend(people: PeopleView) -> Amount {
        let rules = &people.world.catalogue.charter.rules;
        let is_crowd = people.all().len() as i64 >= *rules.least_dwellers;
        let mood = if is_crowd { people.average_mood() } else { FULL };
        (Amount::of(*rules.grumbling) - mood).percent(*rules.pace)
    }

    pub(crate) fn pass_second(&mut self, people: PeopleView) {
        let step = Self::trend(people) / people.world.rules().time.steps_per_day();
        self.level = (self.level + step).clamp(Amount::ZERO, FULL);
        if self.has_cooled(people.world) {
            self.misses = Count::default();
        }
    }

    fn has_cooled(&self, world: &World) -> bool {
        self.level < Amount::of(*world.catalogue.charter.rules.warning)
    }

    /// `measure` gives the values that the demands ask about.
    pub(crate) fn next_turn(
        &self,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<Turn> {
        let demands = &world.catalogue.charter.demands;
        match &self.demand {
            Some(open) if self.has_cooled(world) || demands[&open.id].met.holds(&measure) => {
                Some(Turn::Met)
            }
            Some(open) => (*open.until <= world.tick).then_some(Turn::Missed),
            None if self.level < FULL => None,
            None => demands
                .iter()
                .find(|(_, one)| one.when.holds(&measure) && !one.met.holds(&measure))
                .map(|(id, _)| Turn::Demand(id.clone())),
        }
    }

    pub(crate) fn take_turn(
        &mut self,
        turn: Turn,
        people: PeopleView,
        journal: &mut Journal,
        out: &mut Outbox,
    ) {
        let (world, rules) = (people.world, &people.world.catalogue.charter.rules);
        let is_met = match turn {
            Turn::Demand(id) => {
                out.emit(Event::Demanded { demand: id.clone() });
                self.demand =
                    Some(OpenDemand { id, until: world.on_the_hour(*rules.demand_hours) });
                return;
            }
            Turn::Met => true,
            Turn::Missed => false,
        };
        if is_met {
            (self.level, self.misses) =
                (self.level.min(Amount::of(*rules.warning)), Count::default());
        } else {
            self.misses += 1;
            // A vault that has won can be unhappy, but its story is told.
            self.is_deposed = self.misses >= rules.misses && journal.won_at().is_none();
            people.all().iter().for_each(|one| out.cue(one.id, Occasion::Protest, None));
        }
        if let Some(demand) = self.demand.as_ref().map(|open| open.id.clone()) {
            journal.record(What::Demand { demand: demand.clone(), is_met }, None, world);
            out.emit(Event::DemandEnded { demand, is_met });
        }
        self.demand.take_if(|_| !self.is_deposed);
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let id = self.demand.as_ref().map(|open| open.id.clone());
        inside("demand", catalogue.known_demands().maybe("id", &id))?;
        check_range("level", self.level, 0..=100)
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        self.demand.take_if(|open| !filter.has(filter.catalogue.known_demands(), &open.id, 0));
    }
}
