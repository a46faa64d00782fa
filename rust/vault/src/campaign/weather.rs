//! The weather follows from the seed and the day alone, so a forecast is never wrong.

use serde::{Deserialize, Serialize};

use super::Number;
use crate::clock::HOURS;
use crate::data::{Deed, Perks, WeatherId};
use crate::dice::Dice;
use crate::{Amount, Event, ResourceId, Text, Vault};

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
pub struct StormDay {
    pub day: Number,
    pub storm: Option<WeatherId>,
}

impl Vault {
    pub fn weather(&self, day: i64) -> Weather<'_> {
        if !self.has_campaign() {
            return Weather { day, ..Weather::default() };
        }
        let long_winter = self.long_winter().map_or(0, |first| (day + 1 - first).max(0));
        let storm = self.storm_on(day).filter(|_| long_winter == 0);
        Weather { day, season: self.season_on(day), storm, long_winter }
    }

    /// Its first day, if it is to come.
    pub fn long_winter(&self) -> Option<i64> {
        let can_come = self.has_campaign() && self.catalogue.weather.long_winter.is_some();
        self.difficulty()?.long_winter.filter(|_| can_come && !self.is_won()).map(|day| *day)
    }

    /// Today, and each day that can be seen ahead.
    pub fn forecast(&self) -> impl Iterator<Item = Weather<'_>> {
        let more: i64 = self.discoveries().map(|entry| *entry.forecast_days).sum();
        let today = self.date().day;
        (today..=today + *self.catalogue.weather.forecast_days + more).map(|day| self.weather(day))
    }

    /// The first stormy day in sight, which may be today.
    pub fn next_storm(&self) -> Option<Weather<'_>> {
        self.forecast().find(|day| day.storm.is_some())
    }

    /// The stocks at the end of each day of the forecast, if the rooms and crews stay as they are.
    pub fn outlook(&self) -> Vec<Vec<Amount>> {
        let (mut stocks, mut days): (Vec<_>, _) =
            (self.accounts.iter().map(|account| account.stock).collect(), Vec::new());
        let mut then = self.clone();
        for weather in self.forecast() {
            then.tick = self.tick.max(self.dawn_of(weather.day));
            then.survey();
            // It tells what the rooms would do, not what is stopping them now.
            then.stations.all.iter_mut().for_each(|station| station.lacks = None);
            let hours = (self.dawn_of(weather.day + 1) - then.tick) / self.rules().time.hour();
            for (at, stock) in stocks.iter_mut().enumerate() {
                let next = *stock + then.net_rate(at) * hours / HOURS;
                *stock = next.min(self.accounts[at].limit).max(Amount::ZERO);
            }
            days.push(stocks.clone());
        }
        days
    }

    /// What each part of a day's weather does, at this difficulty.
    pub fn weather_perks(&self, day: i64) -> Vec<(&Text, Perks)> {
        let (climate, weather) = (&self.catalogue.weather, self.weather(day));
        let percent = self.hardness(|difficulty| *difficulty.weather);
        if let Some(winter) = climate.long_winter.as_ref().filter(|_| weather.long_winter > 0) {
            let depth = 100 + *winter.deepening * (weather.long_winter - 1);
            return vec![(&winter.name, winter.perks.scaled(depth))];
        }
        let season =
            weather.season.map(|id| &climate.seasons[id]).map(|one| (&one.name, &one.perks));
        let storm = weather.storm.map(|id| &climate.storms[id]).map(|one| (&one.name, &one.perks));
        season.into_iter().chain(storm).map(|(name, perks)| (name, perks.scaled(percent))).collect()
    }

    /// The Long Winter takes from gifts and deals what it takes from the rooms, or a handful could
    /// live on them for ever.
    pub(super) fn after_frost(&self, id: &ResourceId, units: i64) -> i64 {
        let today = self.date().day;
        if self.weather(today).long_winter == 0 {
            return units;
        }
        let change: i64 =
            self.weather_perks(today).iter().map(|(_, perks)| perks.output_of(id)).sum();
        units * (100 + change).clamp(0, 100) / 100
    }

    fn season_on(&self, day: i64) -> Option<&WeatherId> {
        let seasons = &self.catalogue.weather.seasons;
        let year: i64 = seasons.values().map(|season| *season.days).sum();
        let mut left = (day - 1).checked_rem_euclid(year)?;
        let is_now = |days: i64| {
            left -= days;
            left < 0
        };
        let at = seasons.values().map(|season| *season.days).position(is_now)?;
        seasons.get_index(at).map(|(id, _)| id)
    }

    fn storm_on(&self, day: i64) -> Option<&WeatherId> {
        let fixed = self.campaign.storms.iter().find(|one| *one.day == day);
        fixed.map_or_else(|| self.draw_storm(day), |one| one.storm.as_ref())
    }

    /// Notes the storms from yesterday to the end of the forecast.
    pub(super) fn fix_forecast(&mut self) {
        let days = self.forecast().map(|weather| weather.day);
        let days = [self.date().day - 1].into_iter().chain(days);
        let fix = |day| StormDay { day: Number::clamped(day), storm: self.storm_on(day).cloned() };
        self.campaign.storms = days.map(fix).collect();
    }

    fn draw_storm(&self, day: i64) -> Option<&WeatherId> {
        let climate = &self.catalogue.weather;
        let (since, stretch) = (day - 1 - *climate.calm_days, *climate.days_per_storm);
        if since < 0 {
            return None;
        }
        let mut dice = Dice::new(self.seed ^ ((since / stretch + 1) as u64).rotate_right(20));
        // The last day of a stretch is clear if it can be, so that two storms don't join.
        let longest = climate.storms.values().flat_map(|storm| storm.days).max()?;
        let first = day - since % stretch + dice.between(0, (stretch - *longest - 1).max(0));
        let season = self.season_on(first)?;
        let weight =
            |storm: &crate::data::Storm| storm.seasons.get(season).map_or(0, |weight| **weight);
        let (id, storm) = dice.weigh(climate.storms.iter().map(|one| (one, weight(one.1))))?;
        (first..first + dice.between(*storm.days[0], *storm.days[1])).contains(&day).then_some(id)
    }

    pub(super) fn watch_sky(&mut self) {
        let date = self.date();
        let is_stormy = |day| self.weather(day).storm.is_some();
        let was_stormy = is_stormy(date.day - i64::from(date.hour == 0));
        let has_passed = was_stormy && !is_stormy(date.day);
        let is_short = !self.history.ran_out.is_empty();
        self.campaign.storm_bit = was_stormy && (self.campaign.storm_bit || is_short);
        if has_passed && !self.campaign.storm_bit {
            self.note_deed(Deed::Storm);
        }
        if date.hour != 0 {
            return;
        }
        self.fix_forecast();
        let (before, now) = (self.weather(date.day - 1), self.weather(date.day));
        let event = Event::WeatherTurned {
            season: now
                .season
                .filter(|_| now.season != before.season && now.long_winter == 0)
                .cloned(),
            storm: now.storm.filter(|_| now.storm != before.storm).cloned(),
            long_winter: now.long_winter == 1,
        };
        if event != (Event::WeatherTurned { season: None, storm: None, long_winter: false }) {
            self.tell(event);
        }
        self.survey();
    }
}
