//! An entry of `scenarios.json`: how a vault starts, and the terms that it plays on.

use std::collections::BTreeSet;

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::campaign::check_endings;
use super::{
    AchievementId, ActId, Count, DepositId, Ending, EndingId, EventId, FamilyId, KindId, Measure,
    ObjectiveId, PastId, Percent, Perks, Positive, Project, ResourceId, Sex, SkillId, Tables, Text,
    TraitId, When,
};
use crate::cell::Cell;
use crate::flaw::{Flaw, Known, check_rule, each, inside};
use crate::grid::{Grid, Layout, RoomRecord, to_grid};
use crate::id::{Map, RoomId};

/// The ending of a scenario that has a `win`, and no endings of its own.
const PLAIN_ENDING: &str = "won";
/// The worth of a resource that a scenario's `win` asks for, if the data gives it none.
const GOAL_WORTH: i64 = 300;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a scenario: {name, layout, rooms, dwellers, …}")]
pub struct Scenario {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// The scenario is not offered under New game.
    #[serde(default)]
    pub hidden: bool,
    /// The achievement that opens it. With none, it is open from the start.
    pub opened_by: Option<AchievementId>,
    /// How many world traits a seed draws for it.
    #[serde(default)]
    pub world_traits: Int<0, 10>,
    /// Its rooms can be repeated downward, to house any number of dwellers.
    #[serde(default)]
    pub stacks: bool,
    /// Building costs nothing, and every kind is unlocked.
    #[serde(default)]
    pub free: bool,
    /// It has incidents, weather, factions, decisions and goals.
    #[serde(default)]
    pub campaign: bool,
    /// The acts of its campaign, in order.
    #[serde(default)]
    pub acts: Vec<ActId>,
    /// The days to each act's test, as a percentage of the act's own.
    #[serde(default = "usual")]
    pub act_length: Count,
    /// The percentage of its output that a workplace makes with nobody in it.
    #[serde(default)]
    pub unattended: Percent,
    /// How often visitors come, as a percentage of the rules' rate.
    #[serde(default = "usual")]
    pub arrivals: Count,
    pub layout: Layout,
    #[serde(default)]
    pub(crate) rooms: Vec<RoomRecord>,
    #[serde(default)]
    pub dwellers: Int<0, 10_000>,
    #[serde(default)]
    pub visitors: Int<0, 20>,
    #[serde(default)]
    pub stocks: Map<ResourceId, Count>,
    /// The vault wins once these conditions hold. They take the place of the great project.
    pub win: Option<When>,
    /// The vault is lost once these conditions hold, unless it has won.
    pub lose: Option<When>,
    /// Its own great project, in place of the one in `campaign.json`.
    pub project: Option<Project>,
    /// Its own endings, in place of those in `campaign.json`.
    pub endings: Option<Map<EndingId, Ending>>,
    /// The only objectives that it sets, in order.
    pub objectives: Option<Vec<ObjectiveId>>,
    /// The kinds of room that never unlock in it, and that the screens don't list.
    #[serde(default)]
    pub hidden_rooms: Vec<KindId>,
    /// The only decisions that come by lot. Their sequels needn't be listed.
    pub decisions: Option<Vec<EventId>>,
    /// What is in force for the whole game.
    #[serde(default)]
    pub perks: Perks,
    /// What grows worse day by day, until the vault wins.
    pub rising: Option<Rising>,
    /// The first of its dwellers. The rest are drawn by lot.
    #[serde(default)]
    pub founders: Vec<Founder>,
    /// The cells of each deposit or find that is placed by hand.
    #[serde(default)]
    pub deposits: Map<DepositId, Vec<Cell>>,
    /// Veins are laid by lot as well.
    #[serde(default = "yes")]
    pub random_deposits: bool,
}

/// Perks that grow evenly from nothing on the first day, such as a river's rise.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a rise: {name, description, perks, days}")]
pub struct Rising {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    /// What they come to after `days`. They go on growing after that.
    pub perks: Perks,
    pub days: Positive,
}

/// A founder whom a scenario names. Whatever is left out is drawn by lot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a founder: {name, sex, past, traits, skills, …}")]
pub struct Founder {
    pub name: Text,
    pub sex: Sex,
    /// The surname of their children, from `names.json`.
    pub family: Option<FamilyId>,
    pub past: Option<PastId>,
    pub traits: Option<Vec<TraitId>>,
    #[serde(default)]
    pub skills: Map<SkillId, Int<1, 10>>,
    /// A number that chooses their face, hair and clothes.
    pub look: Option<Int<0, 16_777_215>>,
}

pub(super) fn yes() -> bool {
    true
}

fn usual() -> Count {
    Count::clamped(100)
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            name: Text::default(),
            description: Text::default(),
            hidden: false,
            opened_by: None,
            world_traits: Int::default(),
            stacks: false,
            free: false,
            campaign: false,
            acts: Vec::new(),
            act_length: usual(),
            unattended: Percent::default(),
            arrivals: usual(),
            layout: Layout::STANDARD,
            rooms: Vec::new(),
            dwellers: Int::default(),
            visitors: Int::default(),
            stocks: Map::default(),
            win: None,
            lose: None,
            project: None,
            endings: None,
            objectives: None,
            hidden_rooms: Vec::new(),
            decisions: None,
            perks: Perks::default(),
            rising: None,
            founders: Vec::new(),
            deposits: Map::default(),
            random_deposits: true,
        }
    }
}

impl Scenario {
    /// The starting rooms, `copies` times over.
    pub(crate) fn grid(&self, tables: &Tables, copies: i32) -> Result<Grid, Flaw> {
        let floors = self.layout.floors;
        let rooms: Vec<_> = (0..copies)
            .flat_map(|copy| self.rooms.iter().map(move |room| room.lowered(copy * floors)))
            .collect();
        let layout = Layout { floors: floors * copies, ..self.layout };
        to_grid(|id| tables.kinds.contains_key(id), layout, RoomId(1), &rooms, &[])
    }

    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        tables.known_resources().keys("stocks", &self.stocks)?;
        tables.known_acts().list("acts", &self.acts)?;
        check_rule("acts", self.campaign || self.acts.is_empty(), "only a campaign has acts")?;
        let is_repeated = |(index, id)| self.acts[..index].contains(id);
        check_rule("acts", !self.acts.iter().enumerate().any(is_repeated), "one is listed twice")?;
        check_rule("stacks", !self.stacks || *self.dwellers > 0, "needs dwellers to stack")?;
        self.perks.check("perks", tables)?;
        tables.known_achievements().maybe("opened_by", &self.opened_by)?;
        Known("room kind", &tables.kinds).list("hidden_rooms", &self.hidden_rooms)?;
        tables.known_events().list("decisions", self.decisions.iter().flatten())?;
        if let Some(Rising { name, perks, .. }) = &self.rising {
            check_rule("rising", self.campaign, "needs `\"campaign\": true`")?;
            inside("rising", name.check("name").and(perks.check("perks", tables)))?;
        }
        check_rule("founders", self.founders.len() <= 100, "there are at most 100")?;
        each("founders", &self.founders, |founder| founder.check(tables))?;
        self.grid(tables, 1)?;
        self.check_deposits(tables).and(self.check_goals(tables))
    }

    fn check_deposits(&self, tables: &Tables) -> Result<(), Flaw> {
        tables.known_deposits().keys("deposits", &self.deposits)?;
        check_rule("deposits", !self.stacks || self.deposits.is_empty(), "a stack has none")?;
        let mut taken = BTreeSet::new();
        for (id, cells) in &self.deposits {
            for (index, &cell) in cells.iter().enumerate() {
                let is_rock = self.layout.contains(cell) && cell.column != self.layout.shaft_column;
                let rule = "is outside the vault, is in the shaft, or has another deposit";
                inside(
                    "deposits",
                    inside(id, check_rule(index, is_rock && taken.insert(cell), rule)),
                )?;
            }
        }
        Ok(())
    }

    fn check_goals(&self, tables: &Tables) -> Result<(), Flaw> {
        for (key, when) in [("win", &self.win), ("lose", &self.lose)] {
            let Some(when) = when else { continue };
            check_rule(key, self.campaign, "needs `\"campaign\": true`")?;
            check_rule(key, !when.0.is_empty(), "needs a condition, or it would hold at once")?;
            when.check_at(key, tables)?;
        }
        if let Some(project) = &self.project {
            let rule = "a finale wins the game, so it can't go with `win`";
            let verdict =
                check_rule("finale", project.finale.is_none() || self.win.is_none(), rule);
            inside("project", project.check(tables).and(verdict))?;
        }
        self.endings.iter().try_for_each(|endings| check_endings(endings, true, tables))?;
        tables.known_objectives().list("objectives", self.objectives.iter().flatten())
    }

    /// Tells whether it plays on other goals than those that the data has for all.
    pub(super) fn changes_data(&self) -> bool {
        self.win.is_some()
            || self.project.is_some()
            || self.endings.is_some()
            || self.objectives.is_some()
    }

    /// Puts its own goals in their places. It must have been checked.
    pub(super) fn change_data(&self, tables: &mut Tables) {
        let campaign = &mut tables.campaign;
        if let Some(win) = &self.win {
            campaign.project = Project::default();
            campaign.endings = Map::from_iter([(EndingId::new(PLAIN_ENDING), self.plain_ending())]);
            campaign.difficulties.values_mut().for_each(|one| one.long_winter = None);
            for (id, resource) in tables.resources.iter_mut().filter(|one| *one.1.worth == 0) {
                let is_goal = win.0.contains_key(&Measure::Stock(id.clone()));
                resource.worth = Count::clamped(GOAL_WORTH * i64::from(is_goal));
            }
        }
        if let Some(project) = &self.project {
            campaign.project = project.clone();
        }
        if let Some(endings) = &self.endings {
            campaign.endings = endings.clone();
        }
        if let Some(ids) = &self.objectives {
            let entry = |id: &ObjectiveId| (id.clone(), tables.objectives[id].clone());
            tables.objectives = ids.iter().map(entry).collect();
        }
    }

    fn plain_ending(&self) -> Ending {
        let (name, text) = (self.name.clone(), self.description.clone());
        Ending { name, text, hint: Text::default(), when: When::default(), perks: Perks::default() }
    }
}

impl Founder {
    fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check_name("name")?;
        Known("family", &tables.names.families).maybe("family", &self.family)?;
        tables.known_pasts().maybe("past", &self.past)?;
        tables.known_traits().list("traits", self.traits.iter().flatten())?;
        tables.known_skills().keys("skills", &self.skills)
    }
}
