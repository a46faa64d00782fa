//! The campaign's acts: which one it is, when its test comes, and the winters that follow a win.

use serde::{Deserialize, Serialize};

use crate::calendar::{Calendar, Spell};
use crate::data::{Act, ActTest, Catalogue, Measure, Number};
use crate::event::Event;
use crate::flaw::Flaw;
use crate::id::ActId;
use crate::journal::{Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "acts: {act, began, test, test_day, …}")]
pub struct Acts {
    act: Option<ActId>,
    /// The day from which the act counts. It is put off for as long as the vault is too small.
    began: Number,
    /// The index of the act's test that is to come.
    test: Number,
    /// Once the test is in the forecast, its day is settled, and so is which test it is.
    test_day: Option<Number>,
    /// The vault was too small at the last midnight, so it finds all the scrap that it can carry.
    is_small: bool,
    /// The floors that acts have given.
    floors: Number,
    /// No field does harm before this day.
    grace_until: Number,
    /// It was played without acts, at a difficulty that promised it no Long Winter.
    is_spared: bool,
    /// How many further winters it has come through, and the first day of the one that it has asked for.
    winters: Number,
    winter_day: Option<Number>,
    /// This load has taken it into the acts, so the player should be told what is new.
    #[serde(skip)]
    is_welcomed: bool,
}

/// What the conditions of the act come to just now.
pub(crate) struct Cues {
    test: usize,
    is_early: bool,
}

impl Acts {
    /// The act, counted from 1. A campaign with no acts is one act.
    pub fn number(&self, world: &World) -> i64 {
        self.index(world).map_or(1, |index| index as i64 + 1)
    }

    /// The act's number, for as long as none of its days has passed.
    pub fn just_begun(&self, world: &World) -> Option<i64> {
        self.index(world).filter(|_| world.date().day <= *self.began).map(|index| index as i64 + 1)
    }

    pub fn current<'a>(&self, world: &'a World) -> Option<(&'a ActId, &'a Act)> {
        act_at(world, self.index(world)?)
    }

    /// The act's test and its days, whether it is still to come, is on, or is over.
    pub fn test<'a>(&self, world: &'a World) -> Option<(&'a ActTest, Spell)> {
        let (_, act) = self.current(world).filter(|(_, act)| !self.is_spared_from(act))?;
        let test = act.tests.get(*self.test as usize).or(act.tests.last())?;
        let first = self.test_day.map_or(*self.began + length(act, world), |day| *day);
        Some((test, Spell::new(first, test.days.map(|days| *days))))
    }

    /// The days from the present act's start to its test, if nothing delays or hastens it.
    pub fn length(&self, world: &World) -> Option<i64> {
        self.current(world).map(|(_, act)| length(act, world))
    }

    /// Tells whether the days to the test stand still, because too few live in the vault.
    pub fn is_waiting(&self) -> bool {
        self.is_small && self.test_day.is_none()
    }

    pub fn is_welcomed(&self) -> bool {
        self.is_welcomed
    }

    pub fn grace_until(&self) -> i64 {
        *self.grace_until
    }

    pub fn winters(&self) -> i64 {
        *self.winters
    }

    fn index(&self, world: &World) -> Option<usize> {
        world.scenario().acts.iter().position(|id| Some(id) == self.act.as_ref())
    }

    fn is_spared_from(&self, act: &Act) -> bool {
        self.is_spared && act.long_winter
    }

    /// The index and first day of the act that follows, if this one is to end.
    fn next(&self, world: &World) -> Option<(usize, i64)> {
        let (index, (_, spell)) = (self.index(world)? + 1, self.test(world)?);
        act_at(world, index).and(spell.last.checked_add(1)).map(|day| (index, day))
    }

    pub(crate) fn calendar(&self, world: &World, is_won: bool, extra_days: i64) -> Calendar {
        let climate = &world.catalogue.weather;
        let test = self.test(world).filter(|_| !is_won);
        let winter = match is_won {
            false => self.long_winter(world).map(|first| (Spell::new(first, None), 100)),
            true => self.further_winter(world),
        };
        Calendar {
            is_won,
            sight: *climate.forecast_days + extra_days,
            test: test
                .and_then(|(test, spell)| Some((spell, climate.storms.get_index_of(&test.storm)?))),
            winter: winter.filter(|_| world.has_campaign() && climate.long_winter.is_some()),
        }
    }

    /// The first day of the Long Winter: that of this act or the next if it brings it, or the difficulty's.
    fn long_winter(&self, world: &World) -> Option<i64> {
        let this = self.index(world).map(|index| (index, *self.began));
        let brings_it = |&(index, _): &(usize, i64)| {
            act_at(world, index).is_some_and(|(_, act)| act.long_winter && !self.is_spared)
        };
        let by_act = this.into_iter().chain(self.next(world)).find(brings_it).map(|one| one.1);
        by_act.or(world.difficulty()?.long_winter.map(|day| *day))
    }

    fn further_winter(&self, world: &World) -> Option<(Spell, i64)> {
        let again = world.catalogue.weather.long_winter.as_ref()?.again.as_ref()?;
        let spell = Spell::new(*self.winter_day?, Some(*again.days));
        Some((spell, 100 + *again.harder * (*self.winters + 1)))
    }

    /// `world` may be on a day of the forecast, by which the next act has begun.
    pub(crate) fn fill(&self, modifiers: &mut Modifiers, world: &World, is_won: bool) {
        let day = world.date().day;
        let next = self.next(world).filter(|next| !is_won && next.1 <= day);
        let Some((index, began)) = next.or(self.index(world).map(|index| (index, *self.began)))
        else {
            return;
        };
        for (at, (_, act)) in (0..=index).filter_map(|at| Some((at, act_at(world, at)?))) {
            let is_new = at == index && *act.grace_days > 0 && day < began + *act.grace_days;
            for field in act.fields.iter().filter_map(|id| world.catalogue.fields.get_index_of(id))
            {
                if modifiers.fields.iter().all(|known| known.0 != field) {
                    modifiers.fields.push((field, !is_new && day >= *self.grace_until));
                }
            }
        }
        if let Some((_, act)) = act_at(world, index).filter(|_| !is_won) {
            let ([first, last], days) = (act.picked_clean, length(act, world));
            let picked = *first + (*last - *first) * (day - began).clamp(0, days) / days;
            modifiers.picked_clean =
                if self.is_small || day < *self.grace_until { 0 } else { picked };
            modifiers.add(Source::Act, &act.name, &act.perks, None);
        }
    }

    /// `measure` gives the values that the act's conditions ask about.
    pub(crate) fn cues(&self, world: &World, measure: impl Fn(&Measure) -> i64) -> Option<Cues> {
        let (_, act) = self.current(world)?;
        let test = act.tests.iter().position(|test| test.when.holds(&measure))?;
        Some(Cues { test, is_early: act.early.as_ref().is_some_and(|when| when.holds(&measure)) })
    }

    /// Settles the test, and at midnight begins whatever is due. `sight` is the length of the forecast.
    pub(crate) fn pass_hour(
        &mut self,
        cues: Cues,
        (population, sight): (usize, i64),
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let (date, Some((_, act))) = (world.date(), self.current(world)) else { return Vec::new() };
        if date.hour == 0 {
            self.is_small = (population as i64) < *act.least_dwellers;
            self.began += i64::from(self.is_waiting() && *self.began < date.day);
        }
        if self.test_day.is_none() {
            self.test = Number::clamped(cues.test as i64);
        }
        let Some((test, spell)) = self.test(world) else { return Vec::new() };
        let first = if cues.is_early { spell.first.min(date.day + 1) } else { spell.first };
        if first <= date.day + sight.max(1) {
            self.test_day = Some(Number::clamped(first));
        }
        match self.next(world) {
            _ if date.hour != 0 => Vec::new(),
            Some((index, day)) if day <= date.day => {
                self.begin(index, date.day, world, journal, out)
            }
            _ if first == date.day => {
                out.emit(Event::TestBegan { storm: test.storm.clone() });
                let threat = |threat| Outcome::Threat { threat, cause: None };
                test.incidents.iter().cloned().map(threat).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Begins the scenario's act with that index, counting its days from `day`.
    pub(crate) fn begin(
        &mut self,
        index: usize,
        day: i64,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some((id, act)) = act_at(world, index) else { return Vec::new() };
        (self.act, self.began) = (Some(id.clone()), Number::clamped(day));
        (self.test, self.test_day) = (Number::clamped(act.tests.len() as i64 - 1), None);
        self.is_small &= *act.least_dwellers > 0;
        // The founding is no news.
        if world.tick > 0 {
            journal.record(What::Act { act: id.clone() }, None, world);
        }
        (out.dirty.modifiers, out.ends_undo) = (true, true);
        out.emit(Event::ActBegan { act: id.clone() });
        let due: i64 =
            (0..=index).filter_map(|at| act_at(world, at)).map(|one| *one.1.floors).sum();
        let floors = (due - *self.floors).max(0);
        self.floors += floors;
        vec![Outcome::Deepen { floors }]
    }

    /// For a loaded vault that is in none of its scenario's acts, the index of the one that fits it.
    pub(crate) fn fitting_act(
        &self,
        world: &World,
        measure: impl Fn(&Measure) -> i64,
    ) -> Option<usize> {
        let acts = &world.scenario().acts;
        let fits = |id: &ActId| world.catalogue.acts[id].welcome.when.holds(&measure);
        (self.index(world).is_none() && !acts.is_empty())
            .then(|| acts.iter().rposition(fits).unwrap_or(0))
    }

    /// Takes such a vault into that act, with days of grace and gifts.
    pub(crate) fn welcome(
        &mut self,
        index: usize,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> Vec<Outcome> {
        let Some((_, Act { welcome, .. })) = act_at(world, index) else { return Vec::new() };
        let day = world.date().day + *welcome.days;
        self.is_spared = world.difficulty().is_some_and(|difficulty| difficulty.spares);
        (self.grace_until, self.is_welcomed) = (Number::clamped(day), true);
        let mut outcomes = self.begin(index, day, world, journal, out);
        outcomes.push(Outcome::Gift { goods: welcome.stocks.clone() });
        outcomes.push(Outcome::Insulation { floors: *welcome.insulated });
        outcomes
    }

    /// The first day of the winter that a vault would get by asking now.
    pub(crate) fn check_winter(&self, world: &World, is_won: bool) -> Result<i64, Refusal> {
        let again = world.catalogue.weather.long_winter.as_ref().and_then(|one| one.again.as_ref());
        let again =
            again.filter(|_| is_won && self.winter_day.is_none()).ok_or(Refusal::NoWinter)?;
        Ok(world.date().day + *again.notice_days)
    }

    pub(crate) fn call_winter(&mut self, world: &World) -> Result<(), Refusal> {
        self.winter_day = Some(Number::clamped(self.check_winter(world, true)?));
        Ok(())
    }

    /// Counts a further winter that is over.
    pub(crate) fn end_winter(&mut self, world: &World, out: &mut Outbox) {
        if self.further_winter(world).is_some_and(|(spell, _)| spell.last < world.date().day) {
            (self.winter_day, out.dirty.modifiers) = (None, true);
            self.winters += 1;
            out.emit(Event::WinterEnded);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// As a save holds it.
    pub(crate) fn save(&self) -> Self {
        Self { is_welcomed: false, ..self.clone() }
    }

    pub(crate) fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_acts().maybe("act", &self.act)
    }

    pub(crate) fn fit_to(&mut self, filter: &mut Filter) {
        filter.clear(filter.catalogue.known_acts(), &mut self.act);
    }
}

fn act_at(world: &World, index: usize) -> Option<(&ActId, &Act)> {
    world.catalogue.acts.get_key_value(world.scenario().acts.get(index)?)
}

/// The days from an act's start to its test, in this scenario.
fn length(act: &Act, world: &World) -> i64 {
    (*act.days * *world.scenario().act_length / 100).max(1)
}
