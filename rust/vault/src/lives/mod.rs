//! What happens in the dwellers' lives. The moments themselves are data, and this chooses among them.
//!
//! Any rule may leave a cue in the outbox, and `playing.rs` turns each cue into a moment.

mod playing;
mod wishes;

use std::collections::VecDeque;

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use crate::amount::Amount;
use crate::data::{Measure, Occasion, ROLES, Sex, Text, Tie, template};
use crate::event::Event;
use crate::flaw::{Flaw, inside};
use crate::id::DwellerId;
use crate::journal::{Actor, Death};
use crate::outbox::{Cue, Outbox, Trigger};
use crate::people::{Dweller, Memory, PeopleView};

pub(crate) use wishes::{answer_wish, wish_bill};

/// So that an endless game's save stops growing. A memory of somebody who is forgotten isn't shown.
const MOST_DEPARTED: usize = 1000;
/// A death that has waited this many times the usual hours gets no funeral, as in a save that had none.
const MOST_FUNERAL_DELAY: i64 = 8;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "lives: {next_break, next_high, next_wish, buried, departed}")]
pub(crate) struct Lives {
    /// None of each comes before these.
    next_break: Tick,
    next_high: Tick,
    next_wish: Tick,
    /// Those who had died by then have had their funeral.
    buried: Tick,
    /// Those who have died or left, whom the memories of others still name.
    departed: VecDeque<Actor>,
}

/// The lives together with what their texts are filled from, read-only.
#[derive(Clone, Copy)]
pub struct LivesView<'a> {
    pub(crate) people: PeopleView<'a>,
    pub(crate) vault_name: &'a Text,
    pub(crate) lives: &'a Lives,
}

impl<'a> LivesView<'a> {
    /// The name and the sex of somebody who lives here, or once did.
    pub fn person(self, id: DwellerId) -> Option<(&'a Text, Sex)> {
        let departed = || self.lives.departed.iter().rfind(|one| one.id == id);
        let living = self.people.get(id).map(|one| (&one.name, one.sex));
        living.or_else(|| departed().map(|one| (&one.name, one.sex)))
    }

    /// A template about one person, and perhaps another. It is nothing if the other is forgotten.
    pub fn tell(self, text: &Text, about: (&Text, Sex), other: Option<DwellerId>) -> Option<Text> {
        let other = other.map_or(Some(None), |id| self.person(id).map(Some))?;
        Some(text.filled(|role| match role {
            template::VAULT => Some((self.vault_name, Sex::Male)),
            _ if role == ROLES[0] => Some(about),
            _ => other,
        }))
    }

    /// One entry of a dweller's life, in words.
    pub fn recount(self, one: &Dweller, memory: &Memory) -> Option<Text> {
        let text = self.people.world.catalogue.moments[&memory.moment].text.as_ref()?;
        self.tell(text, (&one.name, one.sex), memory.other)
    }

    /// The living who have done most that is worth telling, each with the best of it.
    pub(crate) fn notables(self, count: usize) -> Vec<(Actor, Text)> {
        let fame = |memory: &Memory| *self.people.world.catalogue.moments[&memory.moment].fame;
        let mut people: Vec<_> = self.people.all().iter().collect();
        people.sort_by_cached_key(|one| -one.life.iter().map(fame).sum::<i64>());
        let mut told = Vec::new();
        let tribute = |one: &Dweller| {
            // Two tributes with the same words would read as a mistake.
            let fresh = one.life.iter().filter(|memory| !told.contains(&memory.moment));
            let best = fresh.max_by_key(|memory| fame(memory)).filter(|best| fame(best) > 0)?;
            told.push(best.moment.clone());
            Some((one.actor(), self.recount(one, best)?))
        };
        people.into_iter().filter_map(tribute).take(count).collect()
    }

    /// Rolls each dweller's chance of each moment that can come in any hour.
    pub(crate) fn roll_hour(self, out: &mut Outbox) {
        let (people, world) = (self.people, self.people.world);
        let moments = world.catalogue.moments.values().enumerate();
        let hourly: Vec<_> = moments.filter(|(_, moment)| moment.on == Occasion::Hour).collect();
        let mut dice = world.side_dice("moments", 0);
        for one in people.all().iter().filter(|one| !one.is_away()) {
            for &(index, moment) in &hourly {
                if dice.chance(moment.chance) && people.holds(one, &moment.who) {
                    out.cues.push_back(Cue {
                        dweller: one.id,
                        trigger: Trigger::Moment(index),
                        other: None,
                    });
                }
            }
        }
    }
}

impl Lives {
    /// Has those who were tied to somebody feel their loss.
    pub fn part_with(&mut self, gone: &Dweller, has_died: bool, out: &mut Outbox) {
        for (id, tie) in gone.ties() {
            let occasion = match tie {
                Tie::Rival if !has_died => continue,
                _ if !has_died => Occasion::Missed,
                Tie::Partner => Occasion::LostPartner,
                Tie::Parent | Tie::Child => Occasion::LostKin,
                Tie::Friend => Occasion::LostFriend,
                Tie::Rival => Occasion::LostRival,
            };
            out.cue(id, occasion, Some(gone.id));
        }
        self.departed.push_back(gone.actor());
        self.departed.drain(..self.departed.len().saturating_sub(MOST_DEPARTED));
    }

    /// Brings a breaking point and a high point, if somebody is ready for one and the last was long enough ago.
    pub fn reach_limits(&mut self, people: PeopleView, out: &mut Outbox) {
        let (world, rules) = (people.world, &people.world.rules().lives);
        let mut dice = world.side_dice("limits", 0);
        for (occasion, spirit, next, gap) in [
            (Occasion::Break, -*rules.break_hours, &mut self.next_break, rules.break_gap_hours),
            (Occasion::High, *rules.high_hours, &mut self.next_high, rules.high_gap_hours),
        ] {
            // In a fight, everyone holds together.
            if spirit == 0 || world.tick < **next || people.rooms.modifiers.has_incident {
                continue;
            }
            let is_ready = |one: &&Dweller| one.spirit == Amount::of(spirit) && one.is_up();
            let ready: Vec<_> = people.all().iter().filter(is_ready).collect();
            if let Some(one) = dice.pick(ready.into_iter()) {
                *next = world.on_the_hour(*gap);
                out.cue(one.id, occasion, None);
            }
        }
    }

    /// Holds one funeral for all who have died since the last, once the first of them has waited long enough.
    pub fn hold_funeral(&mut self, people: PeopleView, is_custom: bool, out: &mut Outbox) {
        let (world, hours) = (people.world, *people.world.rules().lives.funeral_hours);
        let since = (*self.buried).max(world.in_hours(-hours * MOST_FUNERAL_DELAY));
        let dead: Vec<&Death> =
            people.history.deaths().iter().filter(|one| one.tick > since).collect();
        let is_due = dead.first().is_some_and(|first| first.tick <= world.in_hours(-hours));
        if !is_due || people.rooms.modifiers.has_incident {
            return;
        }
        self.buried = world.on_the_hour(0);
        for death in &dead {
            death.mourners.iter().for_each(|&id| out.cue(id, Occasion::Funeral, death.dweller));
        }
        if is_custom {
            out.emit(Event::Funeral { names: dead.iter().map(|one| one.name.clone()).collect() });
        }
    }

    pub fn check_saved(&self) -> Result<(), Flaw> {
        let mut departed = self.departed.iter().enumerate();
        inside(
            "departed",
            departed.try_for_each(|(at, one)| inside(at, one.name.check_name("name"))),
        )
    }
}

/// Tells whether a funeral would be a gathering, which a law may forbid.
pub(crate) fn are_funerals_held(people: PeopleView, measure: impl Fn(&Measure) -> i64) -> bool {
    let mut moments = people.world.catalogue.moments.values();
    moments
        .any(|one| one.on == Occasion::Funeral && one.errand.is_some() && one.when.holds(&measure))
}
