//! What the game can play, and a designer can hardly have meant.

use std::collections::BTreeSet;

use super::{Catalogue, EventId, Finding, KindId, Table, Tables};
use crate::flaw::{Flaw, Problem};

impl Catalogue {
    /// `has_picture` is asked about paths such as `story/door`, which have no extension.
    pub fn doubts(&self, has_picture: impl Fn(&str) -> bool) -> Vec<Finding> {
        let (mut findings, mut sequels, mut asked) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        let mut note = |table, flaw: Flaw| {
            let finding = Finding { table, flaw };
            if !findings.contains(&finding) {
                findings.push(finding);
            }
        };
        for tables in self.with_all_scenarios() {
            for id in tables.kinds.keys().filter(|id| replaces_itself(id, tables)) {
                let rule = Problem::Rule("kinds replace each other in a circle");
                note(Table::Kinds, rule.at("replaces").inside(id));
            }
            for (id, event) in &tables.events {
                sequels.extend(event.follows.then_some(id));
                let path = event.picture.as_ref().map(|name| format!("story/{name}"));
                if let Some(path) = path.filter(|path| !has_picture(path)) {
                    note(Table::Events, Problem::NoPicture(path).at("picture").inside(id));
                }
            }
            asked.extend(reachable_events(tables));
        }
        for id in sequels.difference(&asked) {
            let rule = Problem::Rule("nothing leads to this sequel, so it is never asked");
            note(Table::Events, rule.at("follows").inside(id));
        }
        findings
    }
}

fn replaces_itself(id: &KindId, tables: &Tables) -> bool {
    let lower = |id: &&KindId| tables.kinds[*id].replaces.as_ref();
    std::iter::successors(lower(&id), lower).take(tables.kinds.len()).any(|other| other == id)
}

fn reachable_events(tables: &Tables) -> BTreeSet<&EventId> {
    let drawn = tables.events.iter().filter(|one| !one.1.follows).map(|one| one.0);
    let tales = tables.expeditions.places.values().flat_map(|place| &place.stories);
    let mut open: Vec<_> = drawn.chain(tales.map(|tale| &tale.event)).collect();
    let mut reached = BTreeSet::new();
    while let Some(id) = open.pop() {
        if reached.insert(id) {
            let answers = tables.events[id].answers.values();
            open.extend(answers.flat_map(|answer| &answer.then).map(|then| &then.event));
        }
    }
    reached
}
