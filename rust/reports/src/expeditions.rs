//! The locations on the map, and the dwellers who go there.

use gworld_vault::data::LocationId;
use gworld_vault::ruins::{Hero, Outcome, Thing};
use gworld_vault::{Dweller, DwellerId, Expedition, Map, Odds, Sum, Vault};
use serde::Serialize;

use crate::refusal_code;

/// The most trial runs in one call, so that it can't hang the game.
const MOST_TRIALS: i64 = 1000;

/// A location on the map. What never changes about it is in `expeditions.json`.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocationReport {
    /// Why nobody can go there now, or an empty string.
    pub refusal: &'static str,
    /// How many expeditions have won there.
    pub wins: i64,
    /// Until it is worth another visit.
    pub hours_to_restock: f64,
    /// The sum behind `hours`.
    pub road: Sum,
    /// How long the road takes, one way.
    pub hours: i64,
}

/// An adult, as a candidate for an expedition.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TravellerReport {
    pub dweller: DwellerId,
    /// Why they can't go now, or an empty string.
    pub refusal: &'static str,
    /// Their numbers in the ruins.
    pub hero: Hero,
}

/// The sums behind a dweller's numbers in the ruins. Only the whole part of a total counts.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HeroSumsReport {
    pub most_health: Sum,
    pub damage: Sum,
    pub armour: Sum,
    pub knives: Sum,
}

/// An expedition that is out.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TripReport {
    pub dweller: DwellerId,
    /// The location that they went to.
    pub place: LocationId,
    /// The player is playing it, and the vault waits.
    pub is_steered: bool,
    /// Until they are home.
    pub hours_left: f64,
    /// How their run in the ruins ended, once it has.
    pub outcome: Option<Outcome>,
    /// How many of each find they would bring home.
    pub brought: Map<Thing, i64>,
}

pub fn places(vault: &Vault) -> Map<LocationId, LocationReport> {
    let locations = vault.catalogue().expeditions.places.iter().map(|(id, location)| {
        let report = LocationReport {
            refusal: refusal_code(vault.expeditions().check_location(id)),
            wins: *vault.expeditions().visits_to(id).wins,
            hours_to_restock: vault
                .world()
                .hours_until(*vault.expeditions().visits_to(id).restocks),
            road: vault.expeditions().explain_road(location),
            hours: vault.expeditions().road_hours(location),
        };
        (id.clone(), report)
    });
    locations.collect()
}

pub fn travellers(vault: &Vault) -> Vec<TravellerReport> {
    let report = |one: &Dweller| TravellerReport {
        dweller: one.id,
        refusal: refusal_code(vault.expeditions().check_traveller(one.id)),
        hero: vault.expeditions().hero(one),
    };
    vault.dwellers().iter().filter(|one| !one.is_child()).map(report).collect()
}

pub fn explain_hero(vault: &Vault, dweller: DwellerId) -> Option<HeroSumsReport> {
    let [most_health, damage, armour, knives] =
        vault.expeditions().explain_hero(vault.people().get(dweller)?);
    Some(HeroSumsReport { most_health, damage, armour, knives })
}

/// How `count` trial runs end, numbered from `first`.
pub fn odds(
    vault: &Vault,
    location: &LocationId,
    dweller: DwellerId,
    first: u32,
    count: i64,
) -> Option<Odds> {
    let trials = u64::from(first)..u64::from(first) + count.clamp(0, MOST_TRIALS) as u64;
    vault.expeditions().odds(location, dweller, trials).ok()
}

pub fn away(vault: &Vault) -> Vec<TripReport> {
    vault.expeditions().all().iter().map(|one| trip(vault, one)).collect()
}

pub fn steered(vault: &Vault) -> Option<TripReport> {
    vault.expeditions().steered().map(|one| trip(vault, one))
}

fn trip(vault: &Vault, one: &Expedition) -> TripReport {
    let finds = one
        .run
        .carried()
        .keys()
        .map(|&thing| (thing, vault.expeditions().brought(&one.run, thing)));
    TripReport {
        dweller: one.dweller,
        place: one.location.clone(),
        is_steered: one.is_steered,
        hours_left: vault.world().hours_until(*one.due),
        outcome: one.run.outcome(),
        brought: finds.collect(),
    }
}
