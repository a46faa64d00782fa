//! What the player has done in all their vaults. It opens sites and difficulties, and no rule reads it.

use std::collections::{BTreeMap, BTreeSet};

use gworld_basics::whole::{Int, Tick};
use serde::{Deserialize, Serialize};

use crate::data::{Achievement, Dials, Measure, Number, Text};
use crate::id::{
    AchievementId, AnswerId, DifficultyId, EndingId, EventId, ScenarioId, VaultId, WorldTraitId,
};
use crate::journal::{Cast, Entry, What};
use crate::setup::Setup;
use crate::vault::Vault;

/// Seconds since 1970, up to the end of the year 9999.
pub type UnixTime = Int<0, 253_402_300_799>;

/// It keeps ids that the data lacks, since the mod that had them may come back.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a chronicle: {games, stories, achievements}")]
pub struct Chronicle {
    /// The oldest first.
    pub games: Vec<FinishedGame>,
    /// The answers that the player has given to each decision.
    pub stories: BTreeMap<EventId, BTreeSet<AnswerId>>,
    /// When each was earned.
    pub achievements: BTreeMap<AchievementId, UnixTime>,
}

/// A campaign that was won or lost. Its texts are in the words that they had then.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a game: {vault, tick, name, scenario, outcome, …}")]
pub struct FinishedGame {
    pub vault: VaultId,
    /// When it was won or lost. A vault that is played again from a save can end more than once.
    pub tick: Tick,
    /// In Unix time.
    pub finished_at: UnixTime,
    pub name: Text,
    pub scenario: ScenarioId,
    pub scenario_name: Text,
    pub difficulty: DifficultyId,
    /// The player's own, in place of the difficulty's.
    pub dials: Option<Dials>,
    pub world_traits: Vec<WorldTraitId>,
    /// The code of its set-up.
    pub code: String,
    pub outcome: GameOutcome,
    pub ending: Option<EndingId>,
    pub ending_name: Option<Text>,
    pub day: Number,
    pub population: Number,
    pub peak: Number,
    pub deaths: Number,
    /// The paragraphs of its ending. A lost game has none.
    pub story: Vec<Text>,
    pub choices: Vec<PastChoice>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum GameOutcome {
    Won,
    /// Nobody was left.
    Died,
    Deposed,
    /// The scenario's `lose` came true.
    Failed,
}

/// One decision of a finished game, and its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(expecting = "a choice: {day, title, answer}")]
pub struct PastChoice {
    pub day: Number,
    pub title: Text,
    pub answer: Text,
}

/// What a vault has to add to a chronicle.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Additions {
    pub game: Option<FinishedGame>,
    pub answers: Vec<(EventId, AnswerId)>,
    pub achievements: Vec<AchievementId>,
}

impl Additions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Chronicle {
    /// Only a campaign in which things have a price adds anything. `now` is in Unix time.
    pub fn additions(&self, vault: &Vault, now: i64) -> Additions {
        if !vault.world().has_campaign() || vault.world().scenario().free {
            return Additions::default();
        }
        let is_new = |&(_, tick): &(GameOutcome, i64)| {
            !self.games.iter().any(|game| game.vault == vault.id() && *game.tick == tick)
        };
        let game = end_of(vault).filter(is_new).map(|end| FinishedGame::of(vault, end, now));
        let is_earned = |(id, entry): &(&AchievementId, &Achievement)| {
            // A way of winning is judged at the win, and not by what the player does afterwards.
            let is_late =
                entry.when.0.contains_key(&Measure::Won) && vault.is_won() && game.is_none();
            !self.achievements.contains_key(*id) && !is_late && vault.holds(&entry.when)
        };
        let earned = vault.catalogue().achievements.iter().filter(is_earned);
        let answers = vault.story().answers().iter().map(|(event, (answer, _))| (event, answer));
        let answers = answers.filter(|&(event, answer)| {
            self.stories.get(event).is_none_or(|all| !all.contains(answer))
        });
        Additions {
            answers: answers.map(|(event, answer)| (event.clone(), answer.clone())).collect(),
            achievements: earned.map(|(id, _)| id.clone()).collect(),
            game,
        }
    }

    pub fn add(&mut self, additions: Additions, now: i64) {
        self.games.extend(additions.game);
        for (event, answer) in additions.answers {
            self.stories.entry(event).or_default().insert(answer);
        }
        self.achievements
            .extend(additions.achievements.into_iter().map(|id| (id, Int::clamped(now))));
    }

    /// Takes the `opened_by` of a scenario or a difficulty.
    pub fn has_opened(&self, opened_by: Option<&AchievementId>) -> bool {
        opened_by.is_none_or(|id| self.achievements.contains_key(id))
    }

    /// Tells whether the player has yet to finish a game or to earn anything.
    pub fn is_newcomer(&self) -> bool {
        self.games.is_empty() && self.achievements.is_empty()
    }
}

/// How and when a game ended. One that was won stays won, whatever comes after.
fn end_of(vault: &Vault) -> Option<(GameOutcome, i64)> {
    if vault.is_won() {
        // A save with no record of the moment must still give the same tick each time.
        return Some((GameOutcome::Won, vault.journal().won_at().unwrap_or(0)));
    }
    let outcome = match (vault.discontent().is_deposed(), vault.goals().has_failed()) {
        (true, _) => GameOutcome::Deposed,
        (_, true) => GameOutcome::Failed,
        _ => GameOutcome::Died,
    };
    vault.is_lost().then_some((outcome, vault.tick()))
}

impl FinishedGame {
    /// A name that no other game has, and that suits a file.
    pub fn key(&self) -> String {
        format!("{}-{}", self.vault, *self.tick)
    }

    fn of(vault: &Vault, (outcome, tick): (GameOutcome, i64), now: i64) -> Self {
        let (setup, victory) = (Setup::of(vault.world()), vault.project().victory());
        let ending = vault.project().ending();
        let count = |count: usize| Number::clamped(count as i64);
        let until = if tick > 0 { tick } else { vault.tick() };
        let entries = vault.journal().entries().iter().filter(|entry| *entry.tick <= until);
        Self {
            vault: vault.id(),
            tick: Int::clamped(tick),
            finished_at: Int::clamped(now),
            name: vault.name().clone(),
            scenario_name: vault.world().scenario().name.clone(),
            code: setup.code(vault.all_data()),
            scenario: setup.scenario,
            difficulty: setup.difficulty,
            dials: setup.dials,
            world_traits: setup.traits,
            outcome,
            ending: ending.cloned(),
            ending_name: ending.map(|id| vault.catalogue().campaign.endings[id].name.clone()),
            day: Int::clamped(vault.rules().time.date(until).day),
            population: victory.map_or(count(vault.dwellers().len()), |won| won.population),
            peak: Int::clamped(vault.history().peak()),
            deaths: count(victory.map_or(vault.history().deaths().len(), |won| won.deaths.len())),
            story: ending.map(|id| story_of(vault, id)).unwrap_or_default(),
            choices: entries.filter_map(|entry| choice_in(vault, entry)).collect(),
        }
    }
}

fn story_of(vault: &Vault, ending: &EndingId) -> Vec<Text> {
    let text = &vault.catalogue().campaign.endings[ending].text;
    let mut story = vec![vault.story().narrate(text, &Cast::new())];
    if let Some(legacy) = vault.project().victory().map(|won| &won.legacy) {
        story.extend(legacy.verdict.iter().chain(&legacy.laws).cloned());
    }
    story.extend(vault.story().epilogues());
    story
}

fn choice_in(vault: &Vault, entry: &Entry) -> Option<PastChoice> {
    let What::Decision { event, answer, cast, .. } = &entry.what else { return None };
    let decision = &vault.catalogue().events[event];
    Some(PastChoice {
        day: Int::clamped(vault.rules().time.date(*entry.tick).day),
        title: vault.story().narrate(&decision.title, cast),
        answer: vault.story().narrate(&decision.answers[answer].text, cast),
    })
}
