//! The weather follows from the seed and the day alone, so a forecast is never wrong.

use gworld_basics::dice::Dice;
use serde::{Deserialize, Serialize};

use crate::data::{Catalogue, Climate, Deed, Number, Perks, Season, Storm, Text};
use crate::event::Event;
use crate::flaw::{Flaw, Known, each};
use crate::history::History;
use crate::id::WeatherId;
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::set_aside::Filter;
use crate::world::World;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Weather<'a> {
    pub day: i64,
    pub season: Option<&'a WeatherId>,
    pub storm: Option<&'a WeatherId>,
    /// Which day of the long winter it is, from 1; 0 before it, and once the project is done.
    pub long_winter: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a day's storm: {day, storm}")]
pub(crate) struct StormDay {
    day: Number,
    storm: Option<WeatherId>,
}

/// What the vault has seen of the weather.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sky {
    /// The storm, if any, of each day that has been forecast. Other data would draw other storms.
    storms: Vec<StormDay>,
    /// Something has run out during the storm that is blowing.
    has_storm_hurt: bool,
}

/// What the rest of the campaign has done about the weather.
#[derive(Clone, Copy)]
pub(crate) struct Readiness {
    /// The Long Winter never comes to a vault that has won.
    pub is_won: bool,
    /// The days that research adds to the forecast.
    pub extra_days: i64,
}

/// The weather of any day, read-only.
#[derive(Clone, Copy)]
pub struct WeatherView<'a> {
    world: &'a World,
    sky: &'a Sky,
    readiness: Readiness,
}

impl<'a> WeatherView<'a> {
    pub fn on(self, day: i64) -> Weather<'a> {
        if !self.world.has_campaign() {
            return Weather { day, ..Weather::default() };
        }
        let long_winter = self.long_winter().map_or(0, |first| (day + 1 - first).max(0));
        let storm = self.storm_on(day).filter(|_| long_winter == 0);
        Weather { day, season: season_on(&self.world.catalogue.weather, day), storm, long_winter }
    }

    pub fn today(self) -> Weather<'a> {
        self.on(self.world.date().day)
    }

    /// The first day of the Long Winter, if it is to come.
    pub fn long_winter(self) -> Option<i64> {
        let can_come =
            self.world.has_campaign() && self.world.catalogue.weather.long_winter.is_some();
        self.world
            .difficulty()?
            .long_winter
            .filter(|_| can_come && !self.readiness.is_won)
            .map(|day| *day)
    }

    /// Today, and each day that can be seen ahead.
    pub fn forecast(self) -> impl Iterator<Item = Weather<'a>> {
        let (today, days) = (self.world.date().day, *self.world.catalogue.weather.forecast_days);
        (today..=today + days + self.readiness.extra_days).map(move |day| self.on(day))
    }

    /// The first stormy day in sight, which may be today.
    pub fn next_storm(self) -> Option<Weather<'a>> {
        self.forecast().find(|day| day.storm.is_some())
    }

    /// What each part of a day's weather does, at this difficulty.
    pub fn perks(self, day: i64) -> Vec<(&'a Text, Perks)> {
        let (climate, weather) = (&self.world.catalogue.weather, self.on(day));
        let percent = self.world.difficulty_percent(|difficulty| *difficulty.weather);
        if let Some(winter) = climate.long_winter.as_ref().filter(|_| weather.long_winter > 0) {
            let depth = 100 + *winter.deepening * (weather.long_winter - 1);
            return vec![(&winter.name, winter.perks.scaled(depth))];
        }
        let season =
            weather.season.map(|id| &climate.seasons[id]).map(|one| (&one.name, &one.perks));
        let storm = weather.storm.map(|id| &climate.storms[id]).map(|one| (&one.name, &one.perks));
        season.into_iter().chain(storm).map(|(name, perks)| (name, perks.scaled(percent))).collect()
    }

    pub(crate) fn fill(self, modifiers: &mut Modifiers) {
        let today = self.today();
        for (name, perks) in self.perks(today.day) {
            modifiers.add(Source::Weather, name, &perks, None);
            modifiers.long_winter = (today.long_winter > 0).then_some(perks);
        }
    }

    fn storm_on(self, day: i64) -> Option<&'a WeatherId> {
        let fixed = self.sky.storms.iter().find(|one| *one.day == day);
        fixed.map_or_else(|| draw_storm(self.world, day), |one| one.storm.as_ref())
    }
}

impl Sky {
    pub fn view<'a>(&'a self, world: &'a World, readiness: Readiness) -> WeatherView<'a> {
        WeatherView { world, sky: self, readiness }
    }

    /// Notes the storms from yesterday to the end of the forecast.
    pub fn fix_forecast(&mut self, world: &World, readiness: Readiness) {
        let view = self.view(world, readiness);
        let days =
            [world.date().day - 1].into_iter().chain(view.forecast().map(|weather| weather.day));
        let fix = |day| StormDay { day: Number::clamped(day), storm: view.storm_on(day).cloned() };
        self.storms = days.map(fix).collect();
    }

    /// Counts a storm that has passed with nothing running out, and at midnight turns the weather.
    pub fn pass_hour(
        &mut self,
        world: &World,
        readiness: Readiness,
        history: &History,
        out: &mut Outbox,
    ) {
        let (date, view) = (world.date(), self.view(world, readiness));
        let was_stormy = view.on(date.day - i64::from(date.hour == 0)).storm.is_some();
        let has_passed = was_stormy && view.today().storm.is_none();
        self.has_storm_hurt = was_stormy && (self.has_storm_hurt || !history.ran_out().is_empty());
        if has_passed && !self.has_storm_hurt {
            out.deeds.push(Deed::Storm);
        }
        if date.hour != 0 {
            return;
        }
        self.fix_forecast(world, readiness);
        let view = self.view(world, readiness);
        let (before, now) = (view.on(date.day - 1), view.today());
        let season =
            now.season.filter(|_| now.season != before.season && now.long_winter == 0).cloned();
        let (storm, long_winter) =
            (now.storm.filter(|_| now.storm != before.storm).cloned(), now.long_winter == 1);
        if season.is_some() || storm.is_some() || long_winter {
            out.emit(Event::WeatherTurned { season, storm, long_winter });
        }
        out.dirty.modifiers = true;
    }

    pub fn save(&self) -> (Vec<StormDay>, bool) {
        (self.storms.clone(), self.has_storm_hurt)
    }

    pub fn restore(
        storms: &[StormDay],
        has_storm_hurt: bool,
        catalogue: &Catalogue,
    ) -> Result<Self, Flaw> {
        each("storms", storms, |day| {
            Known("storm", &catalogue.weather.storms).maybe("storm", &day.storm)
        })?;
        Ok(Self { storms: storms.to_vec(), has_storm_hurt })
    }
}

impl StormDay {
    pub fn fit_to(&mut self, filter: &mut Filter) {
        filter.clear(Known("storm", &filter.catalogue.weather.storms), &mut self.storm);
    }
}

fn season_on(climate: &Climate, day: i64) -> Option<&WeatherId> {
    let year: i64 = climate.seasons.values().map(|season| *season.days).sum();
    let mut left = (day - 1).checked_rem_euclid(year)?;
    let is_now = |(_, season): &(_, &Season)| {
        left -= *season.days;
        left < 0
    };
    climate.seasons.iter().find(is_now).map(|(id, _)| id)
}

/// After the first calm days, time is cut into stretches that have one storm each.
fn draw_storm(world: &World, day: i64) -> Option<&WeatherId> {
    let climate = &world.catalogue.weather;
    let (since, stretch) = (day - 1 - *climate.calm_days, *climate.days_per_storm);
    if since < 0 {
        return None;
    }
    let mut dice = Dice::new(world.seed ^ ((since / stretch + 1) as u64).rotate_right(20));
    // The last day of a stretch is clear if it can be, so that two storms don't join.
    let longest = climate.storms.values().flat_map(|storm| storm.days).max()?;
    let first = day - since % stretch + dice.between(0, (stretch - *longest - 1).max(0));
    let season = season_on(climate, first)?;
    let weight = |storm: &Storm| storm.seasons.get(season).map_or(0, |weight| **weight);
    let (id, storm) = dice.weigh(climate.storms.iter().map(|one| (one, weight(one.1))))?;
    (first..first + dice.between(*storm.days[0], *storm.days[1])).contains(&day).then_some(id)
}
