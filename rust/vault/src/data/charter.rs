//! `laws.json`: the laws, and what discontent leads to. `docs/designers/laws.md` describes it.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{
    Bonus, Count, DemandId, Hours, KindId, LawId, MatterId, PastId, Percent, Perks, Tables, Text,
    TraitId, VerdictId, When, Who, check_each,
};
use crate::flaw::{Flaw, Known, check_rule, inside};
use crate::id::Map;

/// A set of laws is kept as the bits of one number.
const MOST_LAWS: usize = 64;

sections! {
    Charter {
        #[serde(default)]
        rules: CharterRules,
        /// What the laws are about. Only one law of a matter can be in force.
        #[serde(default)]
        matters: Map<MatterId, Matter>,
        #[serde(default)]
        laws: Map<LawId, Law>,
        /// The first whose `when` holds, and whose `met` doesn't, is the one that is made.
        #[serde(default)]
        demands: Map<DemandId, Demand>,
        /// What the ending says of the vault's rule: the first whose `when` holds.
        #[serde(default)]
        verdicts: Map<VerdictId, RuleVerdict>,
    }
    CharterRules {
        pass_hours: Hours,
        repeal_hours: Hours,
        /// What a law in force adds to the mood of somebody who is for it, and against it.
        favour: Bonus,
        oppose: Bonus,
        /// Discontent rises while the average mood is below this, and falls while it is above.
        grumbling: Percent,
        /// The points of discontent in a day for each point of that difference, in percent.
        pace: Count,
        /// With fewer dwellers, discontent only falls.
        least_dwellers: Count,
        /// The player is warned from this much discontent. A demand that is met brings it back here.
        warning: Percent,
        demand_hours: Hours,
        /// The player's rule ends when this many deadlines have been missed in a row.
        misses: Count,
    }
    Matter { name: Text, #[serde(default)] when: When }
    Law {
        matter: MatterId,
        name: Text,
        text: Text,
        /// What it does beside its perks, in plain words.
        note: Option<Text>,
        #[serde(default)]
        perks: Perks,
        /// These dwellers swap beds with any others who sleep in a better room.
        best_beds: Option<Who>,
        favoured_by: Camp,
        opposed_by: Camp,
        /// The kinds of room that show its picture.
        #[serde(default)]
        shown_in: Vec<KindId>,
        /// Above zero for a hard law, and below for a gentle one.
        #[serde(default)]
        severity: Int<-10, 10>,
        /// What the ending says of it.
        epilogue: Option<Text>,
    }
    // Those who are for a law, or those who are against it.
    Camp { #[serde(default)] traits: Vec<TraitId>, #[serde(default)] pasts: Vec<PastId> }
    Demand { name: Text, text: Text, #[serde(default)] when: When, met: When }
    RuleVerdict { name: Text, text: Text, #[serde(default)] when: When }
}

/// Some of the catalogue's laws. Each dweller's mood asks about them very often.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LawSet(u64);

impl LawSet {
    pub(crate) fn of(tables: &Tables, has: impl Fn(&LawId, &Law) -> bool) -> Self {
        let laws = tables.charter.laws.iter().enumerate();
        Self(laws.map(|(index, (id, law))| u64::from(has(id, law)) << index).sum())
    }

    pub(crate) fn common(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn count(self) -> i64 {
        self.0.count_ones().into()
    }

    /// In the catalogue's order.
    pub fn laws(self, tables: &Tables) -> impl Iterator<Item = (&LawId, &Law)> {
        let end = (u64::BITS - self.0.leading_zeros()) as usize;
        let laws = tables.charter.laws.iter().take(end).enumerate();
        laws.filter(move |(index, _)| self.0 >> index & 1 == 1).map(|(_, law)| law)
    }
}

impl Charter {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        let told = |name: &Text, text: &Text| {
            name.check("name").and(text.check_template("text", |_| false))
        };
        let matter = |one: &Matter| one.name.check("name").and(one.when.check(tables));
        inside("matters", check_each(&self.matters, matter))?;
        check_rule("laws", self.laws.len() <= MOST_LAWS, "there are at most 64")?;
        let law = |one: &Law| one.name.check("name").and(self.check_law(one, tables));
        inside("laws", check_each(&self.laws, law))?;
        let demand = |one: &Demand| {
            told(&one.name, &one.text).and(one.when.check(tables))?;
            check_rule("met", !one.met.0.is_empty(), "needs a condition")?;
            one.met.check_at("met", tables)
        };
        inside("demands", check_each(&self.demands, demand))?;
        let verdict = |one: &RuleVerdict| told(&one.name, &one.text).and(one.when.check(tables));
        inside("verdicts", check_each(&self.verdicts, verdict))
    }

    fn check_law(&self, law: &Law, tables: &Tables) -> Result<(), Flaw> {
        Known("matter", &self.matters).id("matter", &law.matter)?;
        law.text.check("text").and(law.perks.check("perks", tables))?;
        law.note.iter().try_for_each(|text| text.check("note"))?;
        law.epilogue.iter().try_for_each(|text| text.check_template("epilogue", |_| false))?;
        law.best_beds.iter().try_for_each(|who| who.check("best_beds", tables))?;
        for (key, side) in [("favoured_by", &law.favoured_by), ("opposed_by", &law.opposed_by)] {
            inside(key, tables.known_traits().list("traits", &side.traits))?;
            inside(key, tables.known_pasts().list("pasts", &side.pasts))?;
        }
        Known("room kind", &tables.kinds).list("shown_in", &law.shown_in)
    }
}
