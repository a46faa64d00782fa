//! The chronicle: finished games, what has been found, and what is open.

use gworld_vault::data::{AchievementId, DifficultyId, EndingId, EventId, ScenarioId, Sex};
use gworld_vault::{Additions, Catalogue, Chronicle, FinishedGame, Map, Text};
use serde::Serialize;

/// What the player has done in all their vaults, set against the data that is loaded now.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChronicleReport {
    /// The newest first.
    pub games: Vec<ChronicleGameReport>,
    /// Every ending of every scenario that New game lists.
    pub endings: Vec<FoundEndingReport>,
    /// Every decision of every scenario.
    pub stories: Map<EventId, FoundStoryReport>,
    pub achievements: Map<AchievementId, AchievementReport>,
}

/// A finished game, and the name of its picture.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChronicleGameReport {
    /// `GameChronicle.picture` takes it.
    pub key: String,
    #[serde(flatten)]
    pub game: FinishedGame,
}

/// An ending, whether or not the player has reached it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundEndingReport {
    pub id: EndingId,
    /// The first scenario that has it.
    pub scenario: ScenarioId,
    pub name: Text,
    pub hint: Text,
    pub is_found: bool,
}

/// A decision, whether or not the player has met it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundStoryReport {
    /// Whoever it names is an ellipsis here.
    pub title: Text,
    /// The name of its backdrop.
    pub picture: Option<String>,
    /// The first scenario that has it, unless all have.
    pub scenario: Option<ScenarioId>,
    /// How many of its answers the player has given. With none, they have not met it.
    pub given: usize,
    /// How many answers it has.
    pub answers: usize,
}

/// An achievement, whether or not the player has earned it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AchievementReport {
    pub name: Text,
    pub description: Text,
    /// In Unix time.
    pub earned_at: Option<i64>,
    /// The names of the scenarios and difficulties that it opens.
    pub opens: Vec<Text>,
}

/// What New game may offer.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocksReport {
    /// The player has finished no game and earned nothing, so their game draws no world traits.
    pub is_newcomer: bool,
    /// The scenarios that are still closed, each with the achievement that opens it.
    pub scenarios: Map<ScenarioId, AchievementReport>,
    /// The same for the difficulties.
    pub difficulties: Map<DifficultyId, AchievementReport>,
}

/// What a vault has just added to the chronicle.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChronicleNewsReport {
    /// The key of the game, if it has just been recorded as finished.
    pub game: Option<String>,
    pub achievements: Map<AchievementId, AchievementReport>,
    /// The code of why the file could not be written, or an empty string.
    pub error: &'static str,
}

pub fn report(chronicle: &Chronicle, all_data: &Catalogue) -> ChronicleReport {
    let game = |game: &FinishedGame| ChronicleGameReport { key: game.key(), game: game.clone() };
    let ids = all_data.with_all_scenarios().flat_map(|data| data.achievements.keys());
    ChronicleReport {
        games: chronicle.games.iter().rev().map(game).collect(),
        endings: endings(chronicle, all_data),
        stories: stories(chronicle, all_data),
        achievements: achievements(ids, chronicle, all_data),
    }
}

pub fn locks(chronicle: &Chronicle, all_data: &Catalogue) -> LocksReport {
    let lock = |opened_by: Option<&AchievementId>| {
        achievement(opened_by.filter(|_| !chronicle.has_opened(opened_by))?, chronicle, all_data)
    };
    let (scenarios, difficulties) =
        (all_data.scenarios.iter(), all_data.campaign.difficulties.iter());
    LocksReport {
        is_newcomer: chronicle.is_newcomer(),
        scenarios: scenarios
            .filter_map(|(id, one)| Some((id.clone(), lock(one.opened_by.as_ref())?)))
            .collect(),
        difficulties: difficulties
            .filter_map(|(id, one)| Some((id.clone(), lock(one.opened_by.as_ref())?)))
            .collect(),
    }
}

/// `chronicle` has the additions already.
pub fn news(added: &Additions, chronicle: &Chronicle, all_data: &Catalogue) -> ChronicleNewsReport {
    ChronicleNewsReport {
        game: added.game.as_ref().map(FinishedGame::key),
        achievements: achievements(&added.achievements, chronicle, all_data),
        error: "",
    }
}

fn achievements<'a>(
    ids: impl IntoIterator<Item = &'a AchievementId>,
    chronicle: &Chronicle,
    all_data: &Catalogue,
) -> Map<AchievementId, AchievementReport> {
    ids.into_iter()
        .filter_map(|id| Some((id.clone(), achievement(id, chronicle, all_data)?)))
        .collect()
}

fn achievement(
    id: &AchievementId,
    chronicle: &Chronicle,
    all_data: &Catalogue,
) -> Option<AchievementReport> {
    let entry = all_data.with_all_scenarios().find_map(|data| data.achievements.get(id))?;
    let scenarios = all_data.scenarios.values().map(|one| (&one.opened_by, &one.name));
    let difficulties =
        all_data.campaign.difficulties.values().map(|one| (&one.opened_by, &one.name));
    let opened = scenarios.chain(difficulties).filter(|one| one.0.as_ref() == Some(id));
    Some(AchievementReport {
        name: entry.name.clone(),
        description: entry.description.clone(),
        earned_at: chronicle.achievements.get(id).map(|time| **time),
        opens: opened.map(|(_, name)| name.clone()).collect(),
    })
}

/// The scenarios that a player can choose and that have a campaign, each with its own data.
fn campaigns(all_data: &Catalogue) -> impl Iterator<Item = (&ScenarioId, &Catalogue)> {
    let listed =
        all_data.scenarios.iter().filter(|(_, one)| one.campaign && !one.hidden && !one.free);
    listed.map(|(id, _)| (id, all_data.of_scenario(id.as_str())))
}

fn endings(chronicle: &Chronicle, all_data: &Catalogue) -> Vec<FoundEndingReport> {
    let mut endings = Map::default();
    for (scenario, data) in campaigns(all_data) {
        for (id, ending) in &data.campaign.endings {
            // Scenarios may share an ending, or use one id for different ones.
            let report =
                endings.entry((id, &ending.name.en)).or_insert_with(|| FoundEndingReport {
                    id: id.clone(),
                    scenario: scenario.clone(),
                    name: ending.name.clone(),
                    hint: ending.hint.clone(),
                    is_found: false,
                });
            let is_it = |game: &FinishedGame| {
                game.scenario == *scenario && game.ending.as_ref() == Some(id)
            };
            report.is_found |= chronicle.games.iter().any(is_it);
        }
    }
    endings.into_values().collect()
}

fn stories(chronicle: &Chronicle, all_data: &Catalogue) -> Map<EventId, FoundStoryReport> {
    let (mut stories, somebody) = (Map::default(), Text::typed("…").unwrap_or_default());
    for (scenario, data) in campaigns(all_data) {
        for (id, event) in &data.events {
            let given = chronicle.stories.get(id).into_iter().flatten();
            stories.entry(id.clone()).or_insert_with(|| FoundStoryReport {
                title: event.title.filled(|_| Some((&somebody, Sex::Male))),
                picture: event.picture.clone(),
                scenario: (!all_data.events.contains_key(id)).then(|| scenario.clone()),
                given: given.filter(|answer| event.answers.contains_key(*answer)).count(),
                answers: event.answers.len(),
            });
        }
    }
    stories
}
