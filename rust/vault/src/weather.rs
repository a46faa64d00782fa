//! The weather follows from the seed and the day alone, so a forecast is never wrong.

use gworld_basics::dice::Dice;
use serde::{Deserialize, Serialize};

use crate::calendar::{Calendar, Spell};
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
    /// Which day of the long winter it is, from 1, or 0 outside it.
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

/// The weather of any day, read-only.
#[derive(Clone, Copy)]
pub struct WeatherView<'a> {
    world: &'a World,
    sky: &'a Sky,
    calendar: Calendar,
}

impl<'a> WeatherView<'a> {
    pub fn on(self, day: i64) -> Weather<'a> {
        if !self.world.has_campaign() {
            return Weather { day, ..Weather::default() };
        }
        let winter = self.winter().filter(|spell| spell.contains(day));
        let long_winter = winter.map_or(0, |spell| day + 1 - spell.first);
        let is_drawn = long_winter == 0 && !self.calendar.is_won;
        let storm = self.test_on(day).or_else(|| self.storm_on(day).filter(|_| is_drawn));
        Weather { day, season: season_on(&self.world.catalogue.weather, day), storm, long_winter }
    }

    pub fn today(self) -> Weather<'a> {
        self.on(self.world.date().day)
    }

    /// The days of the Long Winter or of a further one, if they are known.
    pub fn winter(self) -> Option<Spell> {
        self.calendar.winter.map(|(spell, _)| spell)
    }

    /// Today, and each day that can be seen ahead.
    pub fn forecast(self) -> impl Iterator<Item = Weather<'a>> {
        let today = self.world.date().day;
        (today..=today + self.calendar.sight).map(move |day| self.on(day))
    }

    /// The first stormy day in sight, which may be today.
    pub fn next_storm(self) -> Option<Weather<'a>> {
        self.forecast().find(|day| day.storm.is_some())
    }

    /// What each part of a day's weather does, at this difficulty.
    pub fn perks(self, day: i64) -> Vec<(&'a Text, Perks)> {
        let (climate, weather) = (&self.world.catalogue.weather, self.on(day));
        let percent = *self.world.dials().weather;
        let usual = |name, perks: &Perks| (name, perks.scaled(percent));
        let season = || {
            weather.season.map(|id| &climate.seasons[id]).map(|one| usual(&one.name, &one.perks))
        };
        let storm =
            weather.storm.map(|id| &climate.storms[id]).map(|one| usual(&one.name, &one.perks));
        let is_clear = self.calendar.is_won && weather.long_winter == 0;
        let clear_sky = climate.clear_sky.iter().filter(|_| is_clear);
        let clear_sky = clear_sky.map(|sky| (&sky.name, sky.perks.clone()));
        let season = self.winter_perks(weather).or_else(season);
        season.into_iter().chain(storm).chain(clear_sky).collect()
    }

    /// The Long Winter takes the place of the season.
    fn winter_perks(self, weather: Weather) -> Option<(&'a Text, Perks)> {
        let winter = self.world.catalogue.weather.long_winter.as_ref()?;
        let (_, first) = self.calendar.winter.filter(|_| weather.long_winter > 0)?;
        let day = weather.long_winter.min(winter.deepest_day.map_or(i64::MAX, |day| *day));
        let percent = *self.world.dials().winter;
        let depth = first + *winter.deepening * (day - 1);
        Some((&winter.name, winter.perks.scaled(depth.saturating_mul(percent) / 100)))
    }

    pub(crate) fn fill(self, modifiers: &mut Modifiers) {
        let today = self.today();
        for (name, perks) in self.perks(today.day) {
            modifiers.add(Source::Weather, name, &perks, None);
        }
        modifiers.long_winter = self.winter_perks(today).map(|(_, perks)| perks);
    }

    fn test_on(self, day: i64) -> Option<&'a WeatherId> {
        let (_, storm) = self.calendar.test.filter(|(spell, _)| spell.contains(day))?;
        self.world.catalogue.weather.storms.get_index(storm).map(|(id, _)| id)
    }

    fn storm_on(self, day: i64) -> Option<&'a WeatherId> {
        let fixed = self.sky.storms.iter().find(|one| *one.day == day);
        // The days before a test are left clear, so that the player can get ready.
        let is_eve = self
            .calendar
            .test
            .is_some_and(|(spell, _)| (spell.first - 2..spell.first).contains(&day));
        fixed.map_or_else(
            || draw_storm(self.world, day).filter(|_| !is_eve),
            |one| one.storm.as_ref(),
        )
    }
}

impl Sky {
    pub fn view<'a>(&'a self, world: &'a World, calendar: Calendar) -> WeatherView<'a> {
        WeatherView { world, sky: self, calendar }
    }

    /// Notes the storms from yesterday to the end of the forecast.
    pub fn fix_forecast(&mut self, world: &World, calendar: Calendar) {
        let view = self.view(world, calendar);
        let days =
            [world.date().day - 1].into_iter().chain(view.forecast().map(|weather| weather.day));
        // A test is noted once it has begun, so that its last day is still known in the next act.
        let begun = |day| view.test_on(day).filter(|_| day <= world.date().day);
        let storm = |day| begun(day).or_else(|| view.storm_on(day)).cloned();
        let fix = |day| StormDay { day: Number::clamped(day), storm: storm(day) };
        self.storms = days.map(fix).collect();
    }

    /// Counts a storm that has passed with nothing running out, and at midnight turns the weather.
    pub fn pass_hour(
        &mut self,
        world: &World,
        calendar: Calendar,
        history: &History,
        out: &mut Outbox,
    ) {
        let (date, view) = (world.date(), self.view(world, calendar));
        let was_stormy = view.on(date.day - i64::from(date.hour == 0)).storm.is_some();
        let has_passed = was_stormy && view.today().storm.is_none();
        self.has_storm_hurt = was_stormy && (self.has_storm_hurt || !history.ran_out().is_empty());
        if has_passed && !self.has_storm_hurt {
            out.deeds.push(Deed::Storm);
        }
        if date.hour != 0 {
            return;
        }
        self.fix_forecast(world, calendar);
        let view = self.view(world, calendar);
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
