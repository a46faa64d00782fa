//! Hunger, thirst, illness and healing.

use gworld_basics::dice::Dice;

use super::crews::Figures;
use super::{Dweller, People};
use crate::amount::Amount;
use crate::data::{Ability, Activity, Need, Occasion};
use crate::event::Event;
use crate::history::History;
use crate::id::{DwellerId, ResourceId};
use crate::outbox::Outbox;
use crate::rooms::RoomsView;
use crate::stores::Stores;
use crate::sum::{Tally, Why};
use crate::time::HOURS;
use crate::world::World;

/// What is left to a dweller by harm that may not kill.
const LEAST_HEALTH: Amount = Amount::of(1);

/// What a dweller's health gains in a day, or below zero loses.
pub(super) fn health_trend<T: Tally>(rooms: RoomsView, dweller: &Dweller, is_treated: bool) -> T {
    let (world, rules, mut sum) = (rooms.world, &rooms.world.rules().health, T::default());
    if dweller.is_away {
        return sum;
    }
    for (_, need, harm) in harm_from_lacks(world, dweller) {
        sum.add_for(Why::Named, &need.name, -harm);
    }
    super::exposure::add_harm(&mut sum, dweller, rooms);
    if dweller.is_ill() && !is_treated {
        sum.add(Why::Illness, -*rules.illness_harm);
    }
    if sum.total() == Amount::ZERO {
        sum.add(Why::Recovery, *rules.recovery);
    } else {
        sum.add(Why::Toughness, sum.total() * 100 / *dweller.toughness - sum.total());
    }
    sum
}

/// What each need that is short does to a dweller's health in a day.
pub(super) fn harm_from_lacks<'a>(
    world: &'a World,
    dweller: &'a Dweller,
) -> impl Iterator<Item = (&'a ResourceId, &'a Need, Amount)> {
    dweller.lacks.iter().filter_map(|(id, &lack)| {
        let need = world.rules().needs.get(id)?;
        let beyond = lack - Amount::of(*need.tolerance);
        beyond.is_positive().then(|| (id, need, beyond * *need.harm / (100 - *need.tolerance)))
    })
}

/// The health that so many hours of illness take with no care. It counts the second in which they end.
fn illness_toll(dweller: &Dweller, hours: Amount, world: &World) -> Amount {
    let rules = world.rules();
    let last_second = Amount::of(i64::from(hours.is_positive())) / *rules.time.seconds_per_hour;
    (hours + last_second) * *rules.health.illness_harm / HOURS * 100 / *dweller.toughness
}

/// As a percentage of the usual ration.
pub(super) fn appetite(world: &World, dweller: &Dweller) -> i64 {
    let share = if dweller.is_child() { *world.rules().family.child_ration } else { 100 };
    dweller.trait_percent(&world.catalogue, |entry| *entry.appetite) * share / 100
}

/// Care needs a sickbed in a running room, or house calls, and an hour's dose in the stores.
pub(super) fn is_treated(dweller: &Dweller, rooms: RoomsView, stores: &Stores) -> bool {
    let rules = &rooms.world.rules().health;
    dweller.is_ill()
        && dweller.activity == Activity::Heal
        && (dweller.host(rooms).is_some() || rooms.modifiers.can(Ability::HomeCare))
        && stores.stock(&rules.medicine) >= rules.dose / HOURS
}

/// The chance in a second, in percent. A few people have nothing to catch, so that a small vault isn't
/// lost to bad luck.
pub(super) fn illness_chance(world: &World, dweller: &Dweller, population: usize) -> Amount {
    let rules = world.rules();
    let is_crowd = population as i64 >= *rules.health.illness_from;
    let chance = rules.health.illness_chance.percent(dweller.frailty(&world.catalogue));
    chance * i64::from(is_crowd) / rules.time.steps_per_day()
}

pub(super) fn live_a_second(
    dweller: &mut Dweller,
    figures: &Figures,
    rooms: RoomsView,
    stores: &mut Stores,
    dice: &mut Dice,
    out: &mut Outbox,
) {
    // Only the ruins harm a traveller, or the odds that they set out with would be false.
    if dweller.is_away {
        return;
    }
    let world = rooms.world;
    let (is_ill, is_treated) = (dweller.is_ill(), is_treated(dweller, rooms, stores));
    if is_ill || figures.is_exposed || !dweller.lacks.is_empty() || dweller.health < Amount::of(100)
    {
        let trend: Amount = health_trend(rooms, dweller, is_treated);
        let health = dweller.health + trend / world.rules().time.steps_per_day();
        dweller.health = health.clamp(Amount::ZERO, Amount::of(100));
    }
    if is_ill {
        recover(dweller, is_treated, rooms, stores, out);
    } else if dice.chance(figures.illness_chance) {
        (dweller.illness, dweller.ends) = (Dweller::draw_illness(world, dice), world.tick);
        out.emit(Event::FellIll { dweller: dweller.id });
    }
}

fn recover(
    dweller: &mut Dweller,
    is_treated: bool,
    rooms: RoomsView,
    stores: &mut Stores,
    out: &mut Outbox,
) {
    let (rules, time) = (&rooms.world.rules().health, &rooms.world.rules().time);
    let quality = dweller.host(rooms).map_or(100, |ward| ward.efficiency);
    let pace = if is_treated { (*rules.cure * quality / 100).max(100) } else { 100 };
    if is_treated {
        stores.pay(&rules.medicine, rules.dose / time.steps_per_day());
    }
    let step = Amount::of(1).percent(pace) / *time.seconds_per_hour;
    dweller.illness = dweller.illness.toward(Amount::ZERO, step);
    if !dweller.is_ill() {
        dweller.ends = rooms.world.tick;
        out.emit(Event::Recovered { dweller: dweller.id });
        out.cue(dweller.id, Occasion::Recovered, None);
    }
}

impl People {
    /// Each hour, hunger and thirst drift toward the share of the hour's rations that went unserved.
    pub fn feel_shortages(
        &mut self,
        world: &World,
        stores: &mut Stores,
        history: &mut History,
        out: &mut Outbox,
    ) {
        for (resource, id) in world.resources() {
            let target = Amount::of(stores.take_missed_percent(resource));
            let Some(need) = world.rules().needs.get(id) else { continue };
            // While everyone is served, there is nothing to do for anyone.
            if target == Amount::ZERO && !history.ran_out().contains_key(id) {
                continue;
            }
            let mut is_felt = false;
            for dweller in &mut self.dwellers {
                let lack = dweller.lacks.get(id).copied().unwrap_or_default();
                let pace = if target > lack { *need.onset } else { *need.relief };
                let lack = lack.toward(target, Amount::of(pace) / HOURS);
                if lack.is_positive() {
                    dweller.lacks.insert_sorted(id.clone(), lack);
                    is_felt = true;
                } else {
                    dweller.lacks.shift_remove(id);
                }
            }
            if history.note_shortage(id, is_felt, world.tick) {
                out.emit(Event::RanOut { resource: id.clone() });
            }
            out.dirty.crews = true;
        }
    }

    /// The illness is cut short where it would be fatal with no care, so that no lapsed prompt kills.
    pub fn fall_ill(&mut self, id: DwellerId, hours: Amount, world: &World, out: &mut Outbox) {
        let Some(dweller) = self.by_id.get(&id).map(|&index| &self.dwellers[index]) else { return };
        let (spare, toll) = (dweller.health - LEAST_HEALTH, illness_toll(dweller, hours, world));
        let hours = if toll > spare { hours.percent(spare.share_of(toll, 100)) } else { hours };
        if hours.is_positive() {
            self.change(id, out, |one| (one.illness, one.ends) = (hours, world.tick));
            out.emit(Event::FellIll { dweller: id });
        }
    }

    /// It never kills, and leaves the ill enough health to outlast their illness.
    pub fn change_health(
        &mut self,
        id: DwellerId,
        change: Amount,
        world: &World,
        out: &mut Outbox,
    ) {
        self.change(id, out, |one| {
            let least = LEAST_HEALTH + illness_toll(one, one.illness, world);
            one.health = (one.health + change).max(one.health.min(least)).min(Amount::of(100));
        });
    }

    pub fn wound(&mut self, id: DwellerId, harm: Amount, out: &mut Outbox) {
        self.change(id, out, |one| one.health = (one.health - harm).max(Amount::ZERO));
        if self.get(id).is_some_and(|one| one.activity == Activity::Fight) {
            out.cue(id, Occasion::Fought, None);
        }
    }
}
