//! An entry of `factions.json`.

use gworld_basics::whole::Int;
use serde::{Deserialize, Serialize};

use super::{Colour, FactionId, Goods, Percent, Perks, Tables, Text};
use crate::flaw::{Flaw, inside};

pub type Standing = Int<-100, 100>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a faction: {name, color, standing, deals, help}")]
pub struct Faction {
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    pub color: Colour,
    /// The vault's standing with it at the founding.
    #[serde(default)]
    pub standing: Standing,
    #[serde(default)]
    pub deals: Vec<Deal>,
    /// What it gives the vault while it is friendly.
    #[serde(default)]
    pub help: Perks,
    pub gift: Option<Gift>,
    pub aid: Option<Aid>,
    pub pact: Option<Pact>,
    /// The faction that resents a pact with this one.
    pub rival: Option<FactionId>,
    /// What is told when the winter has ended it. Without this, it never falls.
    pub fall: Option<Text>,
}

sections! {
    Gift {
        /// What the vault sends.
        goods: Goods,
        /// What that adds to the vault's standing, and to the faction's strength.
        standing: Percent,
        strength: Percent,
    }
    Aid {
        /// What the faction sends when it is asked for help.
        goods: Goods,
        /// The standing that asking takes. The vault must have at least that much.
        standing: Percent,
    }
    Pact {
        name: Text,
        text: Text,
        /// What the vault pays each day, in advance.
        dues: Goods,
        /// What the faction does in return.
        perks: Perks,
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a deal: {give, get}")]
pub struct Deal {
    pub give: Goods,
    pub get: Goods,
}

impl Faction {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Flaw> {
        self.name.check("name")?;
        let resources = tables.known_resources();
        for (index, deal) in self.deals.iter().enumerate() {
            let verdict = resources.keys("give", &deal.give).and(resources.keys("get", &deal.get));
            inside("deals", inside(index, verdict))?;
        }
        self.gift.iter().try_for_each(|one| inside("gift", resources.keys("goods", &one.goods)))?;
        self.aid.iter().try_for_each(|one| inside("aid", resources.keys("goods", &one.goods)))?;
        if let Some(pact) = &self.pact {
            inside("pact", pact.name.check("name").and(pact.text.check("text")))?;
            inside("pact", resources.keys("dues", &pact.dues))?;
            inside("pact", pact.perks.check("perks", tables))?;
        }
        tables.known_factions().maybe("rival", &self.rival)?;
        self.fall.iter().try_for_each(|text| text.check("fall"))?;
        self.help.check("help", tables)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Hostile,
    Neutral,
    Friendly,
}

impl Stance {
    pub(crate) fn of(standing: i64, tables: &Tables) -> Self {
        let rules = &tables.campaign.trade;
        match standing {
            _ if standing >= *rules.friendly => Self::Friendly,
            _ if standing <= *rules.hostile => Self::Hostile,
            _ => Self::Neutral,
        }
    }
}
