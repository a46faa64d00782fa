//! The great project, which is built load by load, and the ending that it brings.

mod designs;
mod finale;

use std::collections::{BTreeMap, BTreeSet};

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::data::{Catalogue, Deed, Goods, Measure, Number, Stage, Text};
use crate::event::Event;
use crate::flaw::{Flaw, check_range, each, inside};
use crate::id::DesignId;
use crate::id::EndingId;
use crate::journal::{Actor, Death, Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::people::PeopleView;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::stores::{Bill, bill};
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a project: {built, loads, arrives, automatic, ending, victory}")]
pub struct Project {
    built: Number,
    loads: Number,
    arrives: Option<Tick>,
    /// The hauling that the load on its way still needs.
    #[serde(skip_serializing_if = "is_default")]
    hauling: Amount,
    automatic: bool,
    /// The designs that have been taken.
    #[serde(skip_serializing_if = "is_default")]
    chosen: BTreeSet<DesignId>,
    /// From 0 to 100.
    #[serde(skip_serializing_if = "is_default")]
    charge: Amount,
    #[serde(skip_serializing_if = "is_default")]
    is_charging: bool,
    ending: Option<EndingId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    victory: Option<Victory>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The vault's figures at its win. The ending tells these, however long the player plays on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a victory: {population, decisions, discoveries, deeds, founders, deaths}")]
pub struct Victory {
    pub population: Number,
    pub decisions: Number,
    pub discoveries: Number,
    pub deeds: BTreeMap<Deed, Number>,
    /// Those who lived to see it.
    pub founders: Vec<Text>,
    pub deaths: Vec<Death>,
    #[serde(default)]
    pub legacy: Legacy,
}

/// What the ending says of the vault's people and of its rule, in the words that it had at the win.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, expecting = "a legacy: {tributes, title, verdict, laws}")]
pub struct Legacy {
    /// Those who mattered.
    pub tributes: Vec<Tribute>,
    /// What the vault became, in a few words and in full.
    pub title: Option<Text>,
    pub verdict: Option<Text>,
    /// What came of each law that was in force.
    pub laws: Vec<Text>,
}

/// Somebody whom the ending tells of.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a tribute: {person, text}")]
pub struct Tribute {
    pub person: Actor,
    /// The entry of their life that is most worth telling.
    pub text: Text,
}

impl Project {
    /// How many stages stand.
    pub fn built(&self) -> i64 {
        *self.built
    }

    /// How many loads are in the stage that is being built.
    pub fn loads(&self) -> i64 {
        *self.loads
    }

    /// The hauling that the load which is going up still needs.
    pub fn hauling_left(&self) -> Amount {
        self.hauling
    }

    /// The soonest tick at which the load that is going up is in place.
    pub fn arrives(&self) -> Option<i64> {
        self.arrives.map(|tick| *tick)
    }

    /// Tells whether loads are sent up without the player's command.
    pub fn is_automatic(&self) -> bool {
        self.automatic
    }

    /// The ending that was won.
    pub fn ending(&self) -> Option<&EndingId> {
        self.ending.as_ref()
    }

    pub fn victory(&self) -> Option<&Victory> {
        self.victory.as_ref()
    }

    /// The stage that is being built.
    pub fn stage<'a>(&self, world: &'a World) -> Result<&'a Stage, Refusal> {
        let stage = world.catalogue.campaign.project.stages.get(*self.built as usize);
        stage.filter(|_| world.has_campaign() && self.ending.is_none()).ok_or(Refusal::NoProject)
    }

    /// What one load of a stage costs at this difficulty, with the designs that have been taken.
    pub fn load_price(&self, stage: &Stage, world: &World) -> Bill {
        let mut price = Self::at_difficulty(&stage.cost, world);
        for (id, units) in
            self.designs_of(stage).flat_map(|one| Self::at_difficulty(&one.cost, world))
        {
            *price.entry(id).or_default() += units;
        }
        price
    }

    /// What any of the project's costs comes to at this difficulty.
    pub fn at_difficulty(goods: &Goods, world: &World) -> Bill {
        bill(goods, *world.dials().project)
    }

    pub(crate) fn load_bill(
        &self,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Result<Bill, Refusal> {
        match self.stage(world)? {
            _ if self.arrives.is_some() => Err(Refusal::LoadOnItsWay),
            stage if !stage.when.holds(measure) => Err(Refusal::NotReady),
            stage if self.open_choices(stage).next().is_some() => Err(Refusal::Undecided),
            stage => Ok(self.load_price(stage, world)),
        }
    }

    pub(crate) fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        let campaign = &world.catalogue.campaign;
        for stage in campaign.project.stages.iter().take(*self.built as usize) {
            modifiers.add(Source::Project, &stage.name, &stage.perks, None);
            for design in self.designs_of(stage) {
                modifiers.add(Source::Project, &design.name, &design.perks, None);
            }
        }
        modifiers.needs_hauling = self.ending.is_none() && !campaign.project.stages.is_empty();
        self.fill_charging(modifiers, world);
        if let Some(ending) = self.ending.as_ref().and_then(|id| campaign.endings.get(id)) {
            modifiers.add(Source::Project, &ending.name, &ending.perks, None);
        }
    }

    pub(crate) fn set_automatic(&mut self, on: bool) {
        self.automatic = on;
    }

    pub(crate) fn send_load(&mut self, world: &World, out: &mut Outbox) -> Result<(), Refusal> {
        let stage = self.stage(world)?;
        (self.arrives, self.hauling) =
            (Some(world.deadline_in(*stage.hours)), Amount::of(*stage.work));
        // The stage may have needed a new room.
        out.ends_undo = true;
        out.emit(Event::LoadSent);
        Ok(())
    }

    /// Puts a second's hauling into the load on its way, or into the charge. `is_supplied` tells whether
    /// the stores have paid for the charging.
    pub(crate) fn haul(
        &mut self,
        work: Amount,
        is_supplied: bool,
        world: &World,
        out: &mut Outbox,
    ) {
        self.hauling = self.hauling.toward(Amount::ZERO, work);
        self.charge_a_second(work, is_supplied, world, out);
    }

    /// Tells, once, that the load which was going up has arrived.
    pub(crate) fn take_arrival(&mut self, world: &World) -> bool {
        self.arrives
            .take_if(|arrives| **arrives <= world.tick && !self.hauling.is_positive())
            .is_some()
    }

    /// Loads beyond a stage's last are lost, and one that is on its way goes into the next stage.
    pub(crate) fn add_loads(
        &mut self,
        count: i64,
        cause: Option<Number>,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) {
        self.loads += count;
        if self.stage(world).is_ok_and(|stage| *self.loads >= *stage.loads) {
            self.built += 1;
            self.loads = Number::default();
            journal.record(What::Stage { stage: self.built }, cause, world);
            out.dirty.modifiers = true;
            out.emit(Event::StageBuilt { stage: *self.built });
        }
    }

    /// Tells whether every stage stands, and the win has yet to be declared.
    pub fn awaits_ending(&self, world: &World) -> bool {
        world.has_campaign()
            && world.scenario().win.is_none()
            && *self.built > 0
            && self.ending.is_none()
            && self.stage(world).is_err()
    }

    pub(crate) fn win(
        &mut self,
        ending: EndingId,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) {
        let (built, chosen) = (self.built, self.chosen.clone());
        *self = Self { built, chosen, ending: Some(ending.clone()), ..Self::default() };
        journal.record(What::Ending { ending: ending.clone() }, None, world);
        (out.dirty.modifiers, out.ends_undo) = (true, true);
        out.emit(Event::Won { ending });
    }

    /// Notes the figures of a win that has none yet. For a save of format 1, they are as near as the
    /// journal can tell. `answered` has the tick of each decision's last answer.
    pub(crate) fn note_victory(
        &mut self,
        answered: impl Iterator<Item = i64>,
        discoveries: usize,
        legacy: Legacy,
        people: PeopleView,
        journal: &Journal,
    ) {
        if self.ending.is_none() || self.victory.is_some() {
            return;
        }
        let tick = journal.won_at().unwrap_or(people.world.tick);
        let later = journal.entries().iter().filter(|entry| *entry.tick > tick);
        let later_discoveries =
            later.filter(|one| matches!(one.what, What::Discovery { .. })).count();
        let count = |count: usize| Number::clamped(count as i64);
        let founders = people.all().iter().filter(|one| people.is_founder(one));
        self.victory = Some(Victory {
            population: count(people.all().len()),
            decisions: count(answered.filter(|&at| at <= tick).count()),
            discoveries: count(discoveries.saturating_sub(later_discoveries)),
            deeds: journal.deeds().clone(),
            legacy,
            founders: founders.map(|one| one.name.clone()).collect(),
            deaths: people
                .history
                .deaths()
                .iter()
                .filter(|one| one.tick <= tick)
                .cloned()
                .collect(),
        });
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        if let Some(victory) = &self.victory {
            inside("victory", each("deaths", &victory.deaths, |death| death.check(catalogue)))?;
        }
        check_range("charge", self.charge, 0..=100)?;
        catalogue.known_endings().maybe("ending", &self.ending)
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        self.fit_designs(filter);
        if filter.clear(filter.catalogue.known_endings(), &mut self.ending) {
            self.victory = None;
        }
        self.victory
            .iter_mut()
            .flat_map(|victory| &mut victory.deaths)
            .for_each(|death| death.fit_to(filter));
    }
}
