//! Holding a run that was read from a file to the rules of play.

use std::collections::BTreeSet;

use crate::action::LOG_LENGTH;
use crate::flaw::{Flaw, require};
use crate::{Outcome, Rules, Run};

const ON_FLOOR: &str = "is not on the floor";
pub(crate) const ONLY_TOOLS: &str = "holds only flares, smoke and traps";
const MOST_OF_EACH: usize = 3000;

impl Run {
    /// Checks a loaded run, and works out what is not saved. A save holds its whole level, so it
    /// stays playable when the rules change.
    pub fn verify(&mut self, rules: &Rules) -> Result<(), Flaw> {
        require(self.known.size() == self.floor.size(), "known", "differs from `floor` in size")?;
        require(self.floor.has(self.at), "at", ON_FLOOR)?;
        let is_reachable = self.floor.reach(self.at).contains(&self.exit);
        require(is_reachable, "exit", "cannot be reached from `at`")?;
        let is_out = self.at == self.exit;
        require(
            is_out == (self.outcome == Some(Outcome::Won)),
            "at",
            "is the exit only after a win",
        )?;
        let is_dead = self.outcome == Some(Outcome::Died);
        require(is_dead == (*self.hero.health == 0), "hero.health", "is 0 only after a death")?;
        require(
            *self.hero.health <= *self.hero.most_health,
            "hero.health",
            "is above `most_health`",
        )?;

        require(self.things.len() <= MOST_OF_EACH, "things", "there are more than 3,000")?;
        for (index, lying) in self.things.iter().enumerate() {
            require(self.floor.has(lying.at), &format!("things.{index}.at"), ON_FLOOR)?;
        }
        require(self.hazards.len() <= MOST_OF_EACH, "hazards", "there are more than 3,000")?;
        for (index, one) in self.hazards.iter().enumerate() {
            require(self.floor.has(one.at), &format!("hazards.{index}.at"), ON_FLOOR)?;
        }
        require(self.story.iter().all(|room| self.floor.has(room.at)), "story.at", ON_FLOOR)?;
        let has_only_tools = self.hero.pouch.keys().all(|thing| thing.is_tool());
        require(has_only_tools, "hero.pouch", ONLY_TOOLS)?;
        let (mut taken, mut ids) = (BTreeSet::from([self.at]), BTreeSet::new());
        for (index, foe) in self.foes.iter().enumerate() {
            let field = |key| format!("foes.{index}.{key}");
            require(ids.insert(foe.id), &field("id"), "another foe has the same id")?;
            require(self.floor.has(foe.at), &field("at"), ON_FLOOR)?;
            require(taken.insert(foe.at), &field("at"), "somebody else is there")?;
        }
        require(self.carried.keys().all(|thing| thing.is_find()), "carried", "holds only finds")?;
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        self.look(rules);
        Ok(())
    }
}
