//! The world above ground: the weather, the factions, and the modifiers in force.

use gworld_vault::data::{EndingId, FactionId, Perks, WeatherId};
use gworld_vault::{Amount, Bill, Map, Modifier, Stance, Text, Vault, Weather};
use serde::Serialize;

use crate::{ByResource, by_resource};

/// What shows above ground.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SurfaceReport {
    pub season: Option<WeatherId>,
    pub storm: Option<WeatherId>,
    /// Which day of the long winter it is, or 0 outside it.
    pub long_winter: i64,
    /// The door's level, from 1.
    pub door: i64,
    /// The faction whose trader is here.
    pub trader: Option<FactionId>,
    /// How many stages of the great project stand.
    pub built: i64,
    /// How much of the next stage has been delivered, from 0 to 1.
    pub share: f64,
    /// A load is on its way up to the project.
    pub is_loading: bool,
    /// The finished project is being charged.
    pub is_charging: bool,
    /// How far it has been charged, from 0 to 1.
    pub charge: f64,
    /// How many names are on the memorial.
    pub graves: usize,
    /// The ending that the vault has won.
    pub ending: Option<EndingId>,
}

/// The weather of one day that is in sight.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WeatherDayReport<'a> {
    #[serde(flatten)]
    pub weather: Weather<'a>,
    /// What the season, the storm and the long winter each do.
    pub effects: Vec<WeatherEffectReport>,
}

/// One day of the forecast.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "WeatherDayReport")))]
pub struct ForecastReport<'a> {
    #[serde(flatten)]
    pub day: WeatherDayReport<'a>,
    /// The stocks that the day would leave.
    pub stocks: ByResource<Amount>,
}

/// What a season, a storm or the long winter does on some day.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WeatherEffectReport {
    pub name: Text,
    pub perks: Perks,
}

/// Something that changes the rules now.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ModifierReport {
    #[serde(flatten)]
    pub modifier: Modifier,
    /// Until it ends, if that is known.
    pub hours_left: Option<f64>,
}

/// The vault's dealings with one faction.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FactionReport {
    /// From -100 to 100.
    pub standing: i64,
    pub stance: Stance,
    /// Until its trader leaves, if the trader is here.
    pub hours_to_leave: Option<f64>,
    /// Until its trader's next visit.
    pub hours_to_come: Option<f64>,
    /// Its deals, at today's prices.
    pub deals: Vec<DealReport>,
    /// From 0, at which the winter has ended it, to 100.
    pub strength: Amount,
    /// The strength that it is losing in a day.
    pub winter_toll: Amount,
    /// Until it takes another gift, or hears another request for help.
    pub hours_to_envoy: f64,
    /// What a gift takes, what its help brings, and what its pact takes each day. It may lack any of them.
    pub gift: Option<Bill>,
    pub aid: Option<Bill>,
    pub dues: Option<Bill>,
    pub is_pact_signed: bool,
}

/// The terms of a deal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DealReport {
    /// What the vault pays.
    pub give: Bill,
    /// What the vault receives.
    pub get: Bill,
}

pub fn surface(vault: &Vault) -> SurfaceReport {
    let (weather, project) = (vault.weather().today(), &vault.project());
    let share = vault
        .project()
        .stage(vault.world())
        .map(|stage| project.loads() as f64 / *stage.loads as f64);
    SurfaceReport {
        season: weather.season.cloned(),
        storm: weather.storm.cloned(),
        long_winter: weather.long_winter,
        door: vault.incidents().door_level(),
        trader: vault.trade().trader().map(|(faction, _)| faction.clone()),
        built: project.built(),
        share: share.map_or(0.0, |share| share.min(1.0)),
        is_loading: project.arrives().is_some(),
        is_charging: project.is_charging(),
        charge: project.charge().to_f64() / 100.0,
        graves: vault.history().deaths().len(),
        ending: project.ending().cloned(),
    }
}

pub fn weather_days(vault: &Vault) -> Vec<WeatherDayReport<'_>> {
    let effect = |(name, perks): (&Text, _)| WeatherEffectReport { name: name.clone(), perks };
    let days = vault.weather().forecast().map(|weather| WeatherDayReport {
        weather,
        effects: vault.weather().perks(weather.day).into_iter().map(effect).collect(),
    });
    days.collect()
}

pub fn forecast(vault: &Vault) -> Vec<ForecastReport<'_>> {
    let days = weather_days(vault).into_iter().zip(vault.outlook(usize::MAX));
    days.map(|(day, outlook)| ForecastReport { day, stocks: by_resource(vault, outlook.stocks) })
        .collect()
}

pub fn sways(vault: &Vault) -> Vec<ModifierReport> {
    let report = |modifier: &Modifier| ModifierReport {
        modifier: modifier.clone(),
        hours_left: modifier.until.map(|tick| vault.world().hours_until(*tick)),
    };
    vault.modifiers().all().iter().map(report).collect()
}

pub fn factions(vault: &Vault) -> Map<FactionId, FactionReport> {
    let factions = vault.catalogue().factions.iter().map(|(id, faction)| {
        let terms = (0..faction.deals.len()).filter_map(|deal| vault.trade().terms(id, deal).ok());
        let stay = vault.trade().trader().filter(|&(trader, _)| trader == id);
        let report = FactionReport {
            standing: vault.trade().standing(id),
            stance: vault.trade().stance(id),
            hours_to_leave: stay.map(|(_, tick)| vault.world().hours_until(tick)),
            hours_to_come: vault.trade().next_visit(id).map(|tick| vault.world().hours_until(tick)),
            deals: terms.map(|(give, get)| DealReport { give, get }).collect(),
            strength: vault.trade().strength(id),
            winter_toll: vault.trade().winter_toll(id),
            hours_to_envoy: vault.world().hours_until(vault.trade().next_envoy(id)),
            gift: faction.gift.as_ref().map(|gift| vault.trade().scaled(&gift.goods)),
            aid: faction.aid.as_ref().map(|aid| vault.trade().scaled(&aid.goods)),
            dues: faction.pact.as_ref().map(|pact| vault.trade().scaled(&pact.dues)),
            is_pact_signed: vault.trade().has_pact(id),
        };
        (id.clone(), report)
    });
    factions.collect()
}
