//! Numbers that explain themselves.
//!
//! A rule hands its terms to a [`Tally`]. The simulation passes a bare [`Amount`] and the interface a
//! [`Sum`], so a tooltip can't drift from the figure that it explains.

use serde::Serialize;

use crate::amount::Amount;
use crate::data::Text;

/// Where a term comes from. `Explanation.TERMS` has a phrase for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Why {
    Base,
    /// The term's own name explains it, such as that of a kind of room, a trait or a need.
    Named,
    Width,
    Level,
    Site,
    Neighbour,
    Limit,
    Efficiency,
    Crew,
    Halted,
    Upkeep,
    Rations,
    Salvage,
    Patients,
    Growth,
    Digging,
    Moving,
    Refund,
    Wear,
    Strain,
    Skill,
    Experience,
    Mood,
    Health,
    Overwork,
    Illness,
    Toughness,
    Recovery,
    Sleep,
    NoBed,
    DarkHome,
    Meal,
    Leisure,
    Idleness,
    NightShift,
    Friends,
    Partner,
    Grief,
    Record,
    Crowding,
    FewDwellers,
    Unattended,
    Traits,
    Wealth,
    Difficulty,
    Pressure,
    Worn,
    Unstored,
    Enmity,
    Deterrence,
    Depth,
    Weather,
    Door,
    Insulation,
    /// What a moment of their life has left. For the whole vault, it has no name.
    Feeling,
    /// A partner, friends and relatives in the crew.
    CloseOnes,
    Rivals,
    Strike,
    /// They are for the law that it names. For the whole vault, it has no name.
    ForLaw,
    AgainstLaw,
}

/// One term of a sum.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Term {
    pub why: Why,
    /// The name of what it comes from, such as a room or a trait.
    pub name: Option<Text>,
    /// What it adds to the total.
    pub value: Amount,
}

/// A number with the terms that add up to it. Terms of the same origin are joined.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sum {
    pub total: Amount,
    pub terms: Vec<Term>,
}

pub(crate) trait Tally: Default {
    /// Whether each term is kept. If not, a rule may skip terms that would cancel out.
    const IS_ITEMISED: bool;

    fn note(&mut self, why: Why, name: Option<&Text>, value: Amount);

    fn total(&self) -> Amount;

    fn add(&mut self, why: Why, value: impl Into<Amount>) {
        self.note(why, None, value.into());
    }

    fn add_for(&mut self, why: Why, name: &Text, value: impl Into<Amount>) {
        self.note(why, Some(name), value.into());
    }

    /// Adds the term that takes the total so far to `percent` of itself.
    fn scale(&mut self, why: Why, percent: i64) {
        self.add(why, self.total().percent(percent) - self.total());
    }

    /// Adds the term that brings the total within bounds.
    fn keep_within(&mut self, least: i64, most: i64) {
        let kept = self.total().min(Amount::of(most)).max(Amount::of(least));
        self.add(Why::Limit, kept - self.total());
    }
}

impl Tally for Amount {
    const IS_ITEMISED: bool = false;

    fn note(&mut self, _: Why, _: Option<&Text>, value: Amount) {
        *self += value;
    }

    fn total(&self) -> Amount {
        *self
    }
}

impl Tally for Sum {
    const IS_ITEMISED: bool = true;

    fn note(&mut self, why: Why, name: Option<&Text>, value: Amount) {
        // Most terms are zero, such as each room's share of a resource that it doesn't touch.
        if value == Amount::ZERO {
            return;
        }
        self.total += value;
        match self.terms.iter_mut().find(|term| term.why == why && term.name.as_ref() == name) {
            Some(term) => term.value += value,
            None => self.terms.push(Term { why, name: name.cloned(), value }),
        }
    }

    fn total(&self) -> Amount {
        self.total
    }
}
