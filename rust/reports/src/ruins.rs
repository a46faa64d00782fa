//! A level of the ruins, and the career of one who plays them as a game of their own.

use std::collections::BTreeMap;

use gworld_vault::Map;
use gworld_vault::ruins::{
    Action, Breed, Career, Direction, Foe, Growth, HazardRules, Hero, Knife, Level, Lying, Outcome,
    PlacedHazard, Plate, Points, Rules, Run, Spot, Story, Tally, ToolRules,
};
use serde::Serialize;

/// A level of the ruins, as far as the hero knows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunReport {
    /// Which level it is, from 1.
    pub depth: i64,
    pub turn: i64,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// In tiles.
    pub size: Spot,
    /// The hero's tile.
    pub at: Spot,
    pub facing: Direction,
    pub exit: Spot,
    pub hero: Hero,
    pub foes: Vec<KnownFoeReport>,
    /// What lies on the floor.
    pub things: Vec<Lying>,
    pub hazards: Vec<PlacedHazard>,
    /// The tiles on which a sentry or a hidden lurker would strike the hero.
    pub guarded: Vec<Spot>,
    /// The tiles that a shot, a charge, a blast or steam will hit after the hero's next action.
    pub threats: Vec<Spot>,
    /// The vents that have just blown.
    pub steaming: Vec<Spot>,
    /// The turns for which smoke still hides the hero.
    pub smoke: i64,
    /// The hero knows where its room is from the start.
    pub story: Option<StoryRoomReport>,
    /// The name of the level's sheet of tiles.
    pub look: Option<String>,
    /// The colour of the level's air.
    pub haze: Option<String>,
    /// How many of each find the hero has picked up.
    pub carried: Tally,
    /// How many foes the hero has killed on this level.
    pub kills: i64,
    pub rules: RunRulesReport,
}

/// A foe that the hero knows of.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KnownFoeReport {
    #[serde(flatten)]
    pub foe: Foe,
    pub most_health: i64,
    pub damage: i64,
    pub is_in_sight: bool,
    /// It is a lurker that has not yet left its heap.
    pub is_hidden: bool,
    /// A choice in the story has switched it off.
    pub is_stopped: bool,
}

/// The room that holds a level's story.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StoryRoomReport {
    pub id: String,
    pub at: Spot,
    pub story: Story,
    /// Whether the hero can pay for each of its choices.
    pub can_pay: Vec<bool>,
    /// The choice that was made, numbered from 0.
    pub chosen: Option<Points>,
}

/// The parts of `ruins.json` that the screen of the ruins explains.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunRulesReport {
    pub growth: Growth,
    pub knife: Knife,
    pub plate: Plate,
    /// The health that a bandage gives back.
    pub bandage: Points,
    pub tools: ToolRules,
    pub hazards: HazardRules,
}

/// How far a player has come in the ruins as a game of their own.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CareerReport {
    /// The deepest level that has been won.
    pub won: i64,
    /// The hero who would enter the next level.
    pub hero: Hero,
    /// A level has been begun and is not over.
    pub can_continue: bool,
    pub levels: Vec<CareerLevelReport>,
}

/// A level, as the career's menu lists it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CareerLevelReport {
    /// Counted from 1.
    pub depth: i64,
    /// Its width and height, in tiles.
    pub size: [i64; 2],
    /// How many foes of each breed it has.
    pub foes: BTreeMap<Breed, Points>,
    pub is_open: bool,
}

pub fn state(run: &Run, rules: &Rules) -> RunReport {
    let (width, height) = run.floor().size();
    let foe = |foe: &Foe| KnownFoeReport {
        foe: foe.clone(),
        most_health: *rules.strength(foe.breed).health.max(foe.health),
        damage: *rules.strength(foe.breed).damage,
        is_in_sight: run.in_sight().has(foe.at),
        is_hidden: foe.is_hidden(),
        is_stopped: foe.is_stopped(),
    };
    let level = rules.level(run.depth());
    let story = run.story(rules).map(|(room, story)| StoryRoomReport {
        id: room.id.clone(),
        at: room.at,
        story: story.clone(),
        can_pay: story.choices.iter().map(|choice| run.can_pay(&choice.pays)).collect(),
        chosen: room.chosen,
    });
    RunReport {
        depth: run.depth(),
        turn: run.turn(),
        outcome: run.outcome(),
        size: Spot::new(width, height),
        at: run.at(),
        facing: run.facing(),
        exit: run.exit(),
        hero: run.hero().clone(),
        foes: run.known_foes().map(foe).collect(),
        things: run.known_things().copied().collect(),
        hazards: run.known_hazards().copied().collect(),
        guarded: run.guarded(),
        threats: run.threats(rules),
        steaming: run.vents_on(run.turn()).collect(),
        smoke: run.smoke(),
        story,
        look: level.and_then(|level| level.look.clone()),
        haze: level.and_then(|level| level.haze.clone()),
        carried: run.carried().clone(),
        kills: run.kills(),
        rules: RunRulesReport {
            growth: rules.growth.clone(),
            knife: rules.knife.clone(),
            plate: rules.plate.clone(),
            bandage: rules.bandage,
            tools: rules.tools.clone(),
            hazards: rules.hazards.clone(),
        },
    }
}

/// The tile where a knife would stop, for each direction in which one can be thrown.
pub fn flights(run: &Run, rules: &Rules) -> Map<Direction, Spot> {
    let ways =
        Direction::ALL.into_iter().filter(|&way| run.check(Action::Throw(way), rules).is_ok());
    ways.map(|way| (way, run.flight(way, rules))).collect()
}

pub fn about(career: &Career, rules: &Rules) -> CareerReport {
    let level = |(depth, level): (i64, &Level)| CareerLevelReport {
        depth,
        size: level.size.map(|side| *side),
        foes: level.foes.clone(),
        is_open: career.check_level(depth, rules).is_ok(),
    };
    CareerReport {
        won: career.won(),
        hero: career.hero(rules),
        can_continue: career.run().is_some_and(|run| run.outcome().is_none()),
        levels: (1..).zip(&rules.levels).map(level).collect(),
    }
}
