//! No report changes unless its topic is told.

use std::collections::{BTreeMap, BTreeSet};
use std::{mem, thread};

use fastrand::Rng;
use gworld_bots::{Bot, play, random_command};
use gworld_reports::{
    acts, expeditions, fields, goals, incidents, laws, overview, people, project, research, rock,
    rooms, stocks, story, surface,
};
use gworld_vault::{Command, Event, Topic, Vault};
use serde::Serialize;

use crate::found;

/// Commands and stretches of time, in each vault.
const STEPS: usize = 2000;

macro_rules! reports {
    ($vault:ident, $($module:ident::$report:ident),*) => {
        vec![$((stringify!($report), text($module::$report($vault))),)*]
    };
}

fn text(report: impl Serialize) -> String {
    serde_json::to_string(&report).unwrap()
}

/// The topic's reports, by name.
fn reports(vault: &Vault, topic: Topic) -> Vec<(&'static str, String)> {
    match topic {
        Topic::Time => reports!(vault, overview::date),
        Topic::Layout => {
            let offers: Vec<_> = rooms::offers(vault)
                .into_values()
                .map(|one| (one.price, one.is_unlocked, one.cells))
                .collect();
            let mut all = reports!(vault, rooms::rooms, rock::rock);
            all.push(("offers, but for their needs", text(offers)));
            all
        }
        Topic::Figures => {
            let mut all = reports! { vault,
                stocks::stocks, stocks::balance, rooms::room_states, research::research,
                research::workshop, surface::forecast, overview::history, overview::toll,
                overview::alerts, people::summary, people::dwellers, people::visitors,
                expeditions::travellers, incidents::incident, incidents::dangers, goals::goals,
                project::project, story::question, rooms::offers, rock::seams,
                fields::room_overlays, acts::act, rooms::worn_rooms, surface::weather_days
            };
            let room = rooms::rooms(vault).first().map(|room| rooms::room_report(vault, room.cell));
            let dweller = people::dwellers(vault).first().map(|one| people::dweller(vault, one.id));
            all.push(("fields", text(fields::fields(vault, true))));
            all.extend([("room_report", text(room)), ("dweller", text(dweller))]);
            all
        }
        Topic::Surface => reports! { vault,
            surface::surface, surface::sways, surface::factions, expeditions::places,
            expeditions::away
        },
        Topic::Journal => reports!(vault, story::journal, laws::laws, goals::ending),
    }
}

/// Makes changes to a vault, and fails on a report that changes untold.
struct Watch {
    vault: Vault,
    last: Vault,
    /// Those of the last vault's reports that have been made. They are slow, and not all are needed.
    known: BTreeMap<Topic, Vec<(&'static str, String)>>,
    /// The topics that some change has left out, and those whose reports some change has altered.
    untold: BTreeSet<Topic>,
    altered: BTreeSet<Topic>,
}

impl Watch {
    fn apply(&mut self, command: Command) {
        if let Ok(events) = self.vault.apply(command.clone()) {
            self.check(Some(&command), false, &events);
        }
    }

    fn advance(&mut self, ticks: u32) {
        let tick = self.vault.tick();
        let events = self.vault.advance(ticks);
        self.check(None, self.vault.tick() != tick, &events);
    }

    fn check(&mut self, command: Option<&Command>, has_time_passed: bool, events: &[Event]) {
        let told = Topic::changed(command, has_time_passed, events);
        let mut known = mem::take(&mut self.known);
        for topic in Topic::ALL {
            let is_told = told.contains(&topic);
            if is_told && self.altered.contains(&topic) {
                continue;
            }
            let old = known.remove(&topic).unwrap_or_else(|| reports(&self.last, topic));
            let new = reports(&self.vault, topic);
            if is_told {
                self.altered.extend((old != new).then_some(topic));
            } else {
                for ((name, old), (_, new)) in old.iter().zip(&new) {
                    assert_eq!(old, new, "`{name}` changed on {command:?} {events:?}");
                }
                self.untold.insert(topic);
            }
            self.known.insert(topic, new);
        }
        self.last.clone_from(&self.vault);
    }
}

/// Watches random play in a vault that has been played for so many days.
fn watch(seed: u64, days: i64) -> Watch {
    // The explorer leaves a vault with an airlock, neighbours and a project to play with.
    let mut vault = found("standard", seed);
    let (day, hour) = (vault.rules().time.day(), vault.rules().time.hour() as u32);
    play(&mut vault, &"explorer".parse::<Bot>().unwrap(), day * days, |_| {});
    let (known, untold, altered) = Default::default();
    let mut watch = Watch { last: vault.clone(), vault, known, untold, altered };
    let mut dice = Rng::with_seed(seed);
    for _ in 0..STEPS {
        match random_command(&watch.vault, &mut dice).filter(|_| dice.u8(..3) > 0) {
            Some(command) => watch.apply(command),
            None => watch.advance(dice.u32(1..hour)),
        }
    }
    watch
}

#[test]
fn no_report_changes_unless_its_topic_is_told() {
    let (mut untold, mut altered) = (BTreeSet::new(), BTreeSet::new());
    let games =
        [(1, 2), (2, 12), (3, 25)].map(|(seed, days)| thread::spawn(move || watch(seed, days)));
    for game in games {
        let watch = game.join().unwrap();
        untold.extend(watch.untold);
        altered.extend(watch.altered);
    }
    // Otherwise the test would pass if every topic were always told, or if nothing ever happened.
    assert_eq!(Vec::from_iter(untold), Topic::ALL);
    assert_eq!(Vec::from_iter(altered), Topic::ALL);
}
