//! The act that is being played, its test, and the winters that follow a win.

use gworld_vault::data::{ActId, WeatherId};
use gworld_vault::{Spell, Vault};
use serde::Serialize;

/// Where the campaign stands in its acts.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ActReport {
    pub id: ActId,
    /// Counted from 1.
    pub number: i64,
    /// How many acts the scenario has.
    pub count: usize,
    /// The days from its start to its test, if nothing delays or hastens it.
    pub days: i64,
    /// The storm that is its test. There is none after a win.
    pub test: Option<WeatherId>,
    /// The days of that test.
    pub test_spell: Option<SpellReport>,
    /// The days to the test stand still, because too few live in the vault.
    pub is_waiting: bool,
    /// For how much longer no field does harm, in a save that has been taken into the acts.
    pub grace_hours: f64,
    /// This load has taken the save into the acts, so the player should be told what is new.
    pub is_welcomed: bool,
    /// The Long Winter, or the further winter that the player has asked for.
    pub winter: Option<SpellReport>,
    /// How many further winters the vault has come through.
    pub winters: i64,
}

/// A run of days.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SpellReport {
    pub first_day: i64,
    /// Until it begins, or 0 once it has.
    pub hours_to_come: f64,
    /// Until it is over. There is none if only a win ends it.
    pub hours_to_end: Option<f64>,
}

pub fn act(vault: &Vault) -> Option<ActReport> {
    let (world, acts) = (vault.world(), vault.acts());
    let hours_to = |day| world.hours_until(world.start_of_day(day));
    let spell = |Spell { first, last }| SpellReport {
        first_day: first,
        hours_to_come: hours_to(first),
        hours_to_end: last.checked_add(1).map(hours_to),
    };
    let test = acts.test(world).filter(|_| !vault.is_won());
    Some(ActReport {
        id: acts.current(world)?.0.clone(),
        number: acts.number(world),
        count: world.scenario().acts.len(),
        days: acts.length(world)?,
        test: test.map(|(test, _)| test.storm.clone()),
        test_spell: test.map(|(_, days)| spell(days)),
        is_waiting: acts.is_waiting(),
        grace_hours: hours_to(acts.grace_until()),
        is_welcomed: acts.is_welcomed(),
        winter: vault.weather().winter().map(spell),
        winters: acts.winters(),
    })
}
