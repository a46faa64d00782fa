//! Entries of `moments.json`, `thoughts.json` and `wishes.json`. `docs/designers/lives.md` describes them.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Activity, Bonus, Consequences, Count, Goods, MomentId, Percent, Tables, Text, When, Who,
};
use crate::amount::Amount;
use crate::flaw::{Flaw, check_rule, each, inside};
use crate::id::Map;

/// In a text, the role of the dweller whom it is about, and of the other person.
pub(crate) const ROLES: [&str; 2] = ["a", "b"];
pub(crate) const NO_ERRAND: &str = "nobody trains, heals, fights or explores on an errand";

/// Something that happens in one dweller's life.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a moment: {on, who, text, feeling, …}")]
pub struct Moment {
    pub on: Occasion,
    #[serde(default)]
    pub who: Who,
    #[serde(default)]
    pub when: When,
    /// For `hour`: the chance in each hour, in percent.
    #[serde(default)]
    pub chance: Amount,
    /// For any other occasion: how likely it is among the moments that fit.
    #[serde(default = "usual_weight")]
    pub weight: Count,
    /// Where the other person is looked for, if the occasion brings none.
    pub with: Option<Company>,
    /// What must hold of the other person.
    #[serde(default)]
    pub other: Who,
    /// Its entry in their life. With none, it leaves no entry.
    pub text: Option<Text>,
    /// The player is told its text at once.
    #[serde(default)]
    pub news: bool,
    /// How much it counts toward being one of those whom the ending tells of.
    #[serde(default)]
    pub fame: Percent,
    pub feeling: Option<Feeling>,
    pub errand: Option<Errand>,
    /// What they and the other person become. If they can't, the moment doesn't happen.
    pub tie: Option<NewTie>,
    /// A change to their health. It never kills them.
    #[serde(default)]
    pub health: Int<-100, 100>,
    /// The hours that it takes off their illness.
    #[serde(default)]
    pub cures: Int<0, 1000>,
    /// The points that it adds to the skill of their job, or else to the one that they study.
    #[serde(default)]
    pub learns: Amount,
    /// The machine of their job is as good as new.
    #[serde(default)]
    pub services: bool,
    /// They leave the vault for good.
    #[serde(default)]
    pub leaves: bool,
    /// What it does to the vault.
    #[serde(default)]
    pub outcome: Consequences,
    /// The moments that it brings to others, in which this dweller is the other person.
    #[serde(default)]
    pub then: Map<Circle, MomentId>,
}

fn usual_weight() -> Count {
    Count::clamped(10)
}

/// What sets a moment off. Apart from `hour` and `follow`, an occasion brings one of its moments.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// Any hour, by the moment's own chance.
    Hour,
    /// Only another moment's `then`, or a wish.
    Follow,
    Founded,
    /// They were let in.
    Arrived,
    /// The other person is their mother.
    Born,
    GrewUp,
    Befriended,
    Paired,
    /// The other person is the child.
    HadChild,
    Recovered,
    /// They reached the next level of experience.
    Levelled,
    /// An incident that they fought has hurt them.
    Fought,
    /// They left on an expedition.
    SetOut,
    /// The other person has died.
    LostPartner,
    /// Their parent or their child has died.
    LostKin,
    LostFriend,
    LostRival,
    /// A partner, relative or friend has left for good.
    Missed,
    /// It is the funeral of somebody who was close to them.
    Funeral,
    /// Their misery has lasted long enough for a warning.
    Strained,
    /// Their misery has reached the breaking point.
    Break,
    /// They have been content for a long time.
    High,
    /// A demand's deadline has been missed. It comes to everyone.
    Protest,
}

impl Occasion {
    /// Tells whether it can come again and again, and would crowd a life's other entries out.
    pub(crate) fn is_routine(self) -> bool {
        use Occasion::*;
        matches!(self, Recovered | Fought | SetOut | Strained | Protest)
    }

    pub(crate) fn has_other(self) -> bool {
        use Occasion::*;
        matches!(self, Follow | Born | Befriended | Paired | HadChild | Missed | Funeral)
            || matches!(self, LostPartner | LostKin | LostFriend | LostRival)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Company {
    Partner,
    Friend,
    Rival,
    /// One of their children.
    Child,
    Workmate,
    Anybody,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Circle {
    /// The other person of the moment.
    Other,
    Crew,
    /// Their partner and friends.
    Friends,
    Everyone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum NewTie {
    /// It ends a rivalry too.
    Friends,
    /// It ends a friendship too. Partners and relatives never become rivals.
    Rivals,
    /// It ends a friendship, a rivalry or a partnership.
    Strangers,
}

/// What stays with a dweller for a while.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a feeling: {name, hours, mood, effort, thought}")]
pub struct Feeling {
    /// Its name in the sums of mood and effort.
    pub name: Text,
    pub hours: Int<1, 10_000>,
    #[serde(default)]
    pub mood: Bonus,
    #[serde(default)]
    pub effort: Bonus,
    /// What they think meanwhile, in their own voice.
    pub thought: Option<Text>,
}

/// What a dweller does for a while in place of their routine. Illness and a fight come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an errand: {activity, hours}")]
pub struct Errand {
    pub activity: Activity,
    pub hours: Int<1, 1000>,
}

/// What somebody may think while its conditions hold.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a thought: {who, when, urgency, lines}")]
pub struct Thought {
    #[serde(default)]
    pub who: Who,
    #[serde(default)]
    pub when: When,
    /// The most urgent come first. A feeling's thought counts as 50.
    #[serde(default)]
    pub urgency: Percent,
    /// Ways to say it. Each dweller has one of them for the day.
    pub lines: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a wish: {name, text, who, price, met, granted, refused}")]
pub struct Wish {
    /// What is wanted, in a few words.
    pub name: Text,
    /// How they ask for it.
    pub text: Text,
    #[serde(default)]
    pub who: Who,
    #[serde(default)]
    pub when: When,
    /// What granting it costs, if it has no `met`.
    #[serde(default)]
    pub price: Goods,
    /// It can't be bought, and is granted as soon as this holds of them.
    pub met: Option<Who>,
    pub granted: MomentId,
    /// It comes too if the wish is left unanswered.
    pub refused: MomentId,
}

impl Moment {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.who.check("who", tables).and(self.other.check("other", tables))?;
        self.when.check(tables)?;
        let rule = "a moment has one if it is `on` the `hour`, and only then";
        check_rule("chance", self.chance.is_positive() == (self.on == Occasion::Hour), rule)?;
        let has_other = self.with.is_some() || self.on.has_other();
        let needs_other = self.tie.is_some() || self.then.contains_key(&Circle::Other);
        check_rule("with", has_other || !needs_other, "is needed to find the other person")?;
        check_rule("news", !self.news || self.text.is_some(), "needs a `text`")?;
        self.check_texts(has_other)?;
        if let Some(errand) = self.errand {
            inside("errand", check_rule("activity", errand.activity.can_be_errand(), NO_ERRAND))?;
        }
        inside("outcome", self.outcome.check_plain(tables))?;
        let rule = "a moment that follows another can't be followed in turn";
        check_rule("then", self.then.is_empty() || self.on != Occasion::Follow, rule)?;
        self.then.values().try_for_each(|id| check_follower("then", id, tables))
    }

    fn check_texts(&self, has_other: bool) -> Result<(), Flaw> {
        self.text.iter().try_for_each(|text| check_voice(text, "text", has_other))?;
        let Some(feeling) = &self.feeling else { return Ok(()) };
        let thought =
            feeling.thought.iter().try_for_each(|one| check_voice(one, "thought", has_other));
        inside("feeling", feeling.name.check("name").and(thought))
    }
}

impl Thought {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.who.check("who", tables).and(self.when.check(tables))?;
        check_rule("lines", !self.lines.is_empty(), "there is at least one")?;
        each("lines", &self.lines, |line| check_voice(line, "text", false))
    }
}

impl Wish {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name").and(check_voice(&self.text, "text", false))?;
        self.who.check("who", tables).and(self.when.check(tables))?;
        self.met.iter().try_for_each(|met| met.check("met", tables))?;
        tables.known_resources().keys("price", &self.price)?;
        let rule = "a wish that has `met` can't be bought";
        check_rule("price", self.met.is_none() || self.price.is_empty(), rule)?;
        for (key, id) in [("granted", &self.granted), ("refused", &self.refused)] {
            check_follower(key, id, tables)?;
            let moment = &tables.moments[id];
            let is_alone = moment.tie.is_none() && moment.check_texts(false).is_ok();
            check_rule(key, is_alone, "a wish's moment has no other person")?;
        }
        Ok(())
    }
}

fn check_follower(key: &str, id: &MomentId, tables: &Tables) -> Result<(), Flaw> {
    let moment = &tables.moments[tables.known_moments().id(key, id)?];
    check_rule(key, moment.on == Occasion::Follow, "must name a moment that is `on` `follow`")
}

/// Checks a text about one dweller, and perhaps another.
pub(super) fn check_voice(text: &Text, key: &str, has_other: bool) -> Result<(), Flaw> {
    text.check_template(key, |role| ROLES[..=usize::from(has_other)].contains(&role))
}
