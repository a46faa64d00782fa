//! `campaign.json`, and an entry of `objectives.json`.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    AchievementId, Consequences, Count, DifficultyId, EndingId, Goods, Hours, Measure, Percent,
    Perks, Positive, Project, Standing, Tables, Text, When, check_each,
};
use crate::flaw::{Flaw, check_rule, inside};
use crate::id::Map;

type Factor = Int<0, 1000>;

sections! {
    CampaignRules {
        decisions: DecisionRules,
        trade: TradeRules,
        workshop: WorkshopRules,
        goals: GoalRules,
        difficulty: DifficultyId,
        difficulties: Map<DifficultyId, Difficulty>,
        project: Project,
        endings: Map<EndingId, Ending>,
    }
    DecisionRules {
        first_day: Count,
        least_dwellers: Count,
        gap_hours: [Hours; 2],
        patience_hours: Int<1, 10_000>,
        repeat_days: Count,
        usual_population: Positive,
        scale: [Factor; 2],
    }
    TradeRules {
        first_day: Positive,
        every_days: Positive,
        stay_hours: Hours,
        friendly: Standing,
        hostile: Standing,
        discount: Percent,
        goodwill: Percent,
        /// The hours before a faction takes another gift, or hears another request for help.
        #[serde(default)]
        envoy_hours: Hours,
        /// The standing that is lost with a faction by breaking its pact, and with its rival by signing it.
        #[serde(default)]
        breach: Percent,
        #[serde(default)]
        jealousy: Percent,
        /// The strength that a faction loses in a day of the Long Winter, and that the worst hit loses.
        #[serde(default)]
        winter_toll: [Percent; 2],
    }
    WorkshopRules { queue: Int<1, 100>, drilling: Count, revival: Goods, revived_health: Int<1, 100> }
    GoalRules { count: Int<0, 10>, swap_hours: Hours, reserve: Percent }
    Difficulty {
        name: Text,
        description: Text,
        pressure: Factor,
        harm: Factor,
        weather: Factor,
        project: Factor,
        long_winter: Option<Positive>,
        /// How hard the Long Winter is, in percent. With none, it is 100.
        winter: Option<Factor>,
        /// A saved vault that is taken into the acts has no Long Winter.
        #[serde(default)]
        spares: bool,
        /// The achievement that opens it. With none, it is open from the start.
        opened_by: Option<AchievementId>,
    }
    Dials { pressure: Factor, harm: Factor, weather: Factor, winter: Factor, project: Factor }
}

impl Difficulty {
    pub fn dials(&self) -> Dials {
        let Self { pressure, harm, weather, project, .. } = *self;
        Dials { pressure, harm, weather, winter: self.winter.unwrap_or(Int::clamped(100)), project }
    }

    fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name").and(tables.known_achievements().maybe("opened_by", &self.opened_by))
    }
}

impl Dials {
    /// In the order of the fields.
    pub fn from_percents(percents: [i64; 5]) -> Self {
        let [pressure, harm, weather, winter, project] = percents.map(Int::clamped);
        Self { pressure, harm, weather, winter, project }
    }

    pub fn percents(&self) -> [i64; 5] {
        [*self.pressure, *self.harm, *self.weather, *self.winter, *self.project]
    }

    /// Tells whether none of them is below the other's.
    pub fn is_as_hard_as(&self, other: &Self) -> bool {
        self.percents().into_iter().zip(other.percents()).all(|(own, other)| own >= other)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an ending: {name, hint, when, text, perks}")]
pub struct Ending {
    pub name: Text,
    #[serde(default)]
    pub hint: Text,
    #[serde(default)]
    pub when: When,
    pub text: Text,
    /// What the vault gets if the player plays on after this ending.
    #[serde(default)]
    pub perks: Perks,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an objective: {name, of, count, reward, …}")]
pub struct Objective {
    pub name: Text,
    pub of: Measure,
    pub count: Positive,
    /// Progress is counted from where the measure stood when the objective was set, and not from
    /// zero.
    #[serde(default)]
    pub more: bool,
    #[serde(default)]
    pub repeats: bool,
    #[serde(default)]
    pub when: When,
    pub reward: Consequences,
    /// The reward's stocks are scaled to the population, as a decision's are.
    #[serde(default)]
    pub grows: bool,
}

impl CampaignRules {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        tables.known_difficulties().id("difficulty", &self.difficulty)?;
        inside("difficulties", check_each(&self.difficulties, |entry| entry.check(tables)))?;
        inside("workshop", tables.known_resources().keys("revival", &self.workshop.revival))?;
        let is_ordered = self.trade.hostile < self.trade.friendly;
        inside("trade", check_rule("hostile", is_ordered, "must be below `friendly`"))?;
        inside("project", self.project.check(tables))?;
        check_endings(&self.endings, !self.project.stages.is_empty(), tables)
    }
}

pub(super) fn check_endings(
    endings: &Map<EndingId, Ending>,
    can_be_won: bool,
    tables: &Tables,
) -> Result<(), Flaw> {
    let check_ending = |ending: &Ending| {
        ending.name.check("name").and(ending.text.check_template("text", |_| false))?;
        ending.when.check(tables).and(ending.perks.check("perks", tables))
    };
    inside("endings", check_each(endings, check_ending))?;
    let always_ends = endings.last().is_some_and(|(_, last)| last.when.0.is_empty());
    let rule = "the last is taken when no other holds, so it must be there and have no `when`";
    check_rule("endings", always_ends || !can_be_won, rule)
}

impl Objective {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        self.of.check("of", tables)?;
        self.when.check(tables)?;
        let rule = "needs `more`, or it would be met again at once";
        check_rule("repeats", self.more || !self.repeats, rule)?;
        inside("reward", self.reward.check_plain(tables))
    }
}
