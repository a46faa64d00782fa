//! Mood drifts toward a target, which is the sum of a dweller's circumstances.

use super::crews::Figures;
use super::{Crews, Dweller, People};
use crate::amount::Amount;
use crate::data::Activity;
use crate::history::History;
use crate::outbox::Outbox;
use crate::rooms::{RoomState, RoomsView};
use crate::sum::{Tally, Why};
use crate::world::World;

/// Mood moves at the rules' `drift` when it is this far from its target, and in proportion otherwise.
/// At a fixed pace, a decree that was on every other hour would cost next to nothing.
const DRIFT_GAP: i64 = 20;
/// It never moves slower than at this share of that pace, or it would never quite arrive.
const SLOWEST_DRIFT_PERCENT: i64 = 1;

/// What sleeping, eating or resting in a room adds to a guest's mood.
pub(super) fn comfort<T: Tally>(world: &World, state: &RoomState) -> T {
    let (base, mut sum) = (state.gives.comfort, T::default());
    let sleep =
        if state.gives.hosts == Some(Activity::Sleep) { *world.rules().mood.sleep } else { 0 };
    sum.add(Why::Base, base);
    sum.add(Why::Efficiency, (base + sleep) * (state.efficiency - 100) / 100);
    sum
}

/// The terms that change seldom enough to be cached in a dweller's `Figures`.
pub(super) fn settled<T: Tally>(dweller: &Dweller, rooms: RoomsView, crews: &Crews) -> T {
    let (world, mut sum) = (rooms.world, T::default());
    let rules = &world.rules().mood;
    sum.add(Why::Base, *rules.base);
    match dweller.home.and_then(|home| rooms.get(home)) {
        Some(home) => sum.add(Why::Sleep, comfort::<Amount>(world, home)),
        None => sum.add(Why::NoBed, *rules.no_bed),
    }
    for (id, lack) in &dweller.lacks {
        if let Some(need) = world.rules().needs.get(id) {
            sum.add_for(Why::Named, &need.name, -lack.whole() * *need.mood / 100);
        }
    }
    super::exposure::add_discomfort(&mut sum, dweller, rooms);
    let crew = dweller.workplace(rooms).map_or(&[][..], |job| &crews.rooms[job.index].members);
    let workmates = dweller.friends.iter().filter(|friend| crew.contains(friend)).count();
    let rivals = dweller.rivals.iter().filter(|rival| crew.contains(rival)).count();
    for (why, points, times) in [
        (Why::Friends, rules.friend, workmates as i64),
        (Why::Rivals, world.rules().lives.rival_mood, rivals as i64),
        (Why::Partner, rules.partner, dweller.partner.is_some().into()),
        (Why::Idleness, rules.idle, dweller.is_idle().into()),
        (Why::NightShift, rules.night, dweller.night_shift.into()),
        (Why::Illness, rules.ill, dweller.is_ill().into()),
    ] {
        sum.add(why, *points * times);
    }
    for entry in dweller.traits(&world.catalogue) {
        let by_night = *entry.night_mood * i64::from(dweller.night_shift);
        sum.add_for(Why::Named, &entry.name, *entry.mood + by_night);
    }
    for item in dweller.items(&world.catalogue) {
        sum.add_for(Why::Named, &item.name, *item.mood);
    }
    dweller.add_felt_mood(&mut sum, &world.catalogue);
    dweller.sides.add_mood(&mut sum, rooms);
    sum
}

/// Adds a dweller's terms that can change in any second.
pub(super) fn add_passing(
    sum: &mut impl Tally,
    dweller: &Dweller,
    home: Option<&RoomState>,
    world: &World,
) {
    let is_dark = home.is_some_and(|home| !home.is_running(world.tick));
    sum.add(Why::DarkHome, *world.rules().mood.dark_home * i64::from(is_dark));
    sum.add(Why::Meal, dweller.meal);
    sum.add(Why::Leisure, dweller.leisure);
}

/// Adds the terms that are the same for everyone.
pub(super) fn add_shared(
    sum: &mut impl Tally,
    rooms: RoomsView,
    history: &History,
    population: usize,
) {
    let (world, rules) = (rooms.world, &rooms.world.rules().mood);
    let mourns =
        history.deaths().back().is_some_and(|one| one.tick > world.in_hours(-*rules.grief_hours));
    sum.add(Why::Grief, *rules.grief * i64::from(mourns));
    sum.add(Why::Record, history.cheer_at(world.tick));
    let crowding = population as i64 / *rules.dwellers_per_crowding;
    sum.add(Why::Crowding, -crowding.min(*rules.most_crowding));
    for modifier in rooms.modifiers.all() {
        sum.add_for(Why::Named, &modifier.name, *modifier.perks.mood);
    }
}

pub(super) fn shared(rooms: RoomsView, history: &History, population: usize) -> Amount {
    let mut sum = Amount::ZERO;
    add_shared(&mut sum, rooms, history, population);
    sum
}

/// Moves a dweller's mood one second's worth toward its target.
pub(super) fn drift(dweller: &mut Dweller, figures: &Figures, shared: Amount, rooms: RoomsView) {
    enjoy_visit(dweller, rooms);
    let (rules, mut target) = (rooms.world.rules(), figures.mood + shared);
    add_passing(&mut target, dweller, figures.home.map(|home| rooms.state(home)), rooms.world);
    target.keep_within(0, 100);
    if target != dweller.mood {
        let least = Amount::of(DRIFT_GAP).percent(SLOWEST_DRIFT_PERCENT);
        let gap = (target - dweller.mood).abs().max(least);
        let step = gap * *rules.mood.drift / (DRIFT_GAP * rules.time.steps_per_day());
        dweller.mood = dweller.mood.toward(target, step);
    }
}

/// A meal or a rest is worth the average of its seconds, so a room that is dark for half gives half.
fn enjoy_visit(dweller: &mut Dweller, rooms: RoomsView) {
    let world = rooms.world;
    if !matches!(dweller.activity, Activity::Eat | Activity::Rest) || dweller.starts >= world.tick {
        return;
    }
    let comfort: Amount = dweller.host(rooms).map(|host| comfort(world, host)).unwrap_or_default();
    let comfort = comfort.clamp(Amount::of(-1000), Amount::of(1000));
    let seconds = (world.tick - 1 - dweller.starts) / world.rules().time.second() + 1;
    let is_meal = dweller.activity == Activity::Eat;
    let average = if is_meal { &mut dweller.meal } else { &mut dweller.leisure };
    *average += (comfort - *average) / seconds;
}

impl People {
    /// Changes everyone's mood at once. It then drifts back.
    pub fn change_mood(&mut self, change: Amount, out: &mut Outbox) {
        for dweller in &mut self.dwellers {
            dweller.mood = (dweller.mood + change).clamp(Amount::ZERO, Amount::of(100));
        }
        out.dirty.crews = true;
    }
}
