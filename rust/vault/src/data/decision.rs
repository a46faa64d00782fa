//! An entry of `events.json`: a decision for the player. `docs/designers/decisions.md` describes it.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::Sex;
use super::{
    AnswerId, Consequences, Count, EventId, FactionId, Goods, PastId, RoleId, SkillId, Tables,
    Text, TraitId, When, check_each,
};
use crate::flaw::{Flaw, Known, Problem, check_rule, inside};
use crate::id::Map;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an event: {title, text, when, cast, answers, …}")]
pub struct Decision {
    pub title: Text,
    pub text: Text,
    pub picture: Option<String>,
    pub faction: Option<FactionId>,
    #[serde(default)]
    pub when: When,
    #[serde(default = "usual_weight")]
    pub weight: Count,
    #[serde(default)]
    pub repeats: bool,
    /// Of the decisions that have the same word here, a game has only one.
    pub group: Option<String>,
    /// The decision comes only as a sequel, when an answer's `then` names it.
    #[serde(default)]
    pub follows: bool,
    #[serde(default)]
    pub cast: Map<RoleId, Role>,
    /// Sentences that go before the text if an earlier answer was given. Each key is
    /// `event.answer`.
    #[serde(default)]
    pub recalls: Map<String, Text>,
    /// The last answer has no price, and is taken when the player gives none.
    pub answers: Map<AnswerId, Answer>,
}

fn usual_weight() -> Count {
    Count::clamped(10)
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a role: {is, best, sex, tie, traits, pasts}")]
pub struct Role {
    pub is: Option<Sort>,
    pub best: Option<SkillId>,
    pub sex: Option<Sex>,
    /// How this person is related to the first person of the cast.
    pub tie: Option<Tie>,
    /// They have one of these traits, if any are listed.
    pub traits: Vec<TraitId>,
    /// They have one of these pasts, if any are listed.
    pub pasts: Vec<PastId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Child,
    Ill,
    Paired,
    Single,
    Guard,
    Founder,
    Stranger,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    Partner,
    Friend,
    Rival,
    Parent,
    Child,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an answer: {text, result, price, outcome, then, …}")]
pub struct Answer {
    pub text: Text,
    pub result: Text,
    #[serde(default)]
    pub when: When,
    #[serde(default)]
    pub price: Goods,
    #[serde(default)]
    pub outcome: Consequences,
    #[serde(default)]
    pub then: Vec<Then>,
    /// What the vault's ending says about this answer.
    pub epilogue: Option<Text>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a sequel: {event, days}")]
pub struct Then {
    pub event: EventId,
    pub days: Int<0, 10_000>,
}

impl Tables {
    pub(crate) fn check_answer(
        &self,
        key: impl ToString + Copy,
        event: &EventId,
        answer: &AnswerId,
    ) -> Result<(), Flaw> {
        let event = &self.events[self.known_events().id(key, event)?];
        Known("answer", &event.answers).id(key, answer).map(drop)
    }
}

impl Decision {
    /// A decision with this weight comes as soon as it can.
    pub const URGENT: i64 = 1000;

    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.check_text("title", &self.title).and(self.check_text("text", &self.text))?;
        tables.known_factions().maybe("faction", &self.faction)?;
        self.when.check(tables)?;
        let check_role = |role: &Role| {
            let is_first = self.cast.first().is_some_and(|first| std::ptr::eq(first.1, role));
            check_rule(
                "tie",
                role.tie.is_none() || !is_first,
                "the first has nobody to be tied to",
            )?;
            let is_plain = role.traits.is_empty() && role.pasts.is_empty();
            let rule = "a stranger is drawn by lot, and can't be asked for traits or pasts";
            check_rule("is", is_plain || role.is != Some(Sort::Stranger), rule)?;
            tables.known_traits().list("traits", &role.traits)?;
            tables.known_pasts().list("pasts", &role.pasts)?;
            tables.known_skills().maybe("best", &role.best)
        };
        inside("cast", check_each(&self.cast, check_role))?;
        for (key, text) in &self.recalls {
            let Some((event, answer)) = key.split_once('.') else {
                return Err(Problem::Rule("is written event.answer").at(key).inside("recalls"));
            };
            let verdict = tables.check_answer(key, &EventId::new(event), &AnswerId::new(answer));
            inside("recalls", verdict.and(self.check_text(key, text)))?;
        }
        check_rule("answers", (2..=4).contains(&self.answers.len()), "there are two to four")?;
        inside("answers", check_each(&self.answers, |answer| self.check_answer(answer, tables)))?;
        let is_free = |last: &Answer| last.price.is_empty() && last.when.0.is_empty();
        let rule = "the last is the default, so it can have no `price` or `when`";
        check_rule("answers", self.answers.values().last().is_some_and(is_free), rule)
    }

    fn check_text(&self, key: &str, text: &Text) -> Result<(), Flaw> {
        text.check_template(key, |role| self.cast.contains_key(role))
    }

    fn check_answer(&self, answer: &Answer, tables: &Tables) -> Result<(), Flaw> {
        self.check_text("text", &answer.text).and(self.check_text("result", &answer.result))?;
        answer.epilogue.iter().try_for_each(|text| self.check_text("epilogue", text))?;
        answer.when.check(tables)?;
        tables.known_resources().keys("price", &answer.price)?;
        inside("outcome", answer.outcome.check(tables, &self.cast))?;
        for (role, fate) in &answer.outcome.cast {
            let may_join = !fate.joins || self.cast[role].is == Some(Sort::Stranger);
            let verdict = check_rule("joins", may_join, "only a stranger can join");
            inside("outcome", inside("cast", inside(role, verdict)))?;
        }
        for (index, then) in answer.then.iter().enumerate() {
            inside("then", inside(index, tables.known_events().id("event", &then.event)))?;
        }
        Ok(())
    }
}
