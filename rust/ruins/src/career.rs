//! The ruins as a game of their own: the levels that are open, and the hero who opened them.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, require};
use crate::record::ONLY_TOOLS;
use crate::{Action, Event, Hero, Outcome, Points, Refusal, Rules, Run, Setup};

/// This is also how a save holds it. One that has been read needs [`Career::verify`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a career: {won, veteran, run}")]
pub struct Career {
    /// The deepest level that has been won.
    won: Points,
    /// The hero as they came out of their last win, healed and with at least a novice's knives. A
    /// death ends them.
    veteran: Option<Hero>,
    /// The last level that was begun, over or not.
    run: Option<Run>,
}

impl Career {
    pub fn won(&self) -> i64 {
        *self.won
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Who would go into the next level.
    pub fn hero(&self, rules: &Rules) -> Hero {
        self.veteran.clone().unwrap_or_else(|| Hero::novice(rules))
    }

    pub fn check_level(&self, depth: i64, rules: &Rules) -> Result<(), Refusal> {
        rules.level(depth).ok_or(Refusal::NoLevel)?;
        if depth <= *self.won + 1 { Ok(()) } else { Err(Refusal::LevelClosed) }
    }

    /// Gives up any level that is being played.
    pub fn begin(&mut self, depth: i64, seed: u64, rules: &Rules) -> Result<(), Refusal> {
        self.check_level(depth, rules)?;
        let setup = Setup { hero: self.hero(rules), ..Setup::for_novice(rules, depth, seed) };
        self.run = Some(Run::begin(rules, setup)?);
        Ok(())
    }

    /// A novice, on the first level. What is open stays open.
    pub fn begin_anew(&mut self, seed: u64, rules: &Rules) -> Result<(), Refusal> {
        self.check_level(1, rules)?;
        self.veteran = None;
        self.begin(1, seed, rules)
    }

    pub fn act(&mut self, action: Action, rules: &Rules) -> Result<Vec<Event>, Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::NoRun)?;
        let events = run.act(action, rules)?;
        match run.outcome {
            Some(Outcome::Won) => {
                self.won = self.won.max(Int::clamped(run.depth()));
                let health = Int::clamped(*run.hero.most_health);
                let knives = run.hero.knives.max(rules.hero.knives);
                self.veteran = Some(Hero { health, knives, ..run.hero.clone() });
            }
            Some(Outcome::Died) => self.veteran = None,
            Some(Outcome::TurnedBack) | None => {}
        }
        Ok(events)
    }

    pub fn verify(&mut self, rules: &Rules) -> Result<(), Flaw> {
        let is_sound = |hero: &Hero| (1..=*hero.most_health).contains(&hero.health);
        let rule = "is outside 1 to `most_health`";
        require(self.veteran.as_ref().is_none_or(is_sound), "veteran.health", rule)?;
        let mut pouch = self.veteran.iter().flat_map(|hero| hero.pouch.keys());
        require(pouch.all(|thing| thing.is_tool()), "veteran.pouch", ONLY_TOOLS)?;
        self.run.iter_mut().try_for_each(|run| run.verify(rules)).map_err(|mut flaw| {
            flaw.field.insert(0, "run".into());
            flaw
        })
    }
}
