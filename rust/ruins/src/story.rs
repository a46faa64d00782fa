//! A room that holds a short story, and a choice between trades.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::flaw::{Flaw, require};
use crate::{Breed, Event, Points, Refusal, Rules, Run, Spot, Tally, Thing};

/// A text by the codes of its languages. English stands in for any that is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Wording(BTreeMap<String, String>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsStory"))]
#[serde(deny_unknown_fields, expecting = "a story of the ruins: {name, text, choices}")]
pub struct Story {
    pub name: Wording,
    pub text: Wording,
    /// The hero takes one of them, or walks away and can come back.
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RuinsChoice"))]
#[serde(deny_unknown_fields, expecting = "a choice: {label, result, pays, gets, …}")]
pub struct Choice {
    pub label: Wording,
    /// What the log says once it has been made.
    pub result: Wording,
    #[serde(default)]
    pub pays: Bundle,
    #[serde(default)]
    pub gets: Bundle,
    /// The whole level becomes known.
    #[serde(default)]
    pub reveals: bool,
    /// The foes within this many steps come after the hero.
    #[serde(default)]
    pub alarm: Points,
    /// Every foe of these breeds is switched off.
    #[serde(default)]
    pub stops: BTreeSet<Breed>,
}

/// One side of a trade.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a side of a trade: {health, armour, things}")]
pub struct Bundle {
    pub health: Points,
    pub armour: Points,
    /// Knives, things to use, and finds.
    pub things: Tally,
}

/// Where a level's story is, and which of its choices has been made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a story's room: {id, at, chosen}")]
pub struct StoryRoom {
    pub id: String,
    pub at: Spot,
    pub chosen: Option<Points>,
}

impl Wording {
    fn check(&self, field: &str) -> Result<(), Flaw> {
        require(self.0.contains_key("en"), field, "needs a wording in `en`")?;
        require(self.0.values().all(|text| !text.trim().is_empty()), field, "must not be empty")
    }
}

impl Story {
    /// Finds mean something only on an expedition, so such a story is told only there.
    pub(crate) fn trades_finds(&self) -> bool {
        let sides = self.choices.iter().flat_map(|choice| [&choice.pays, &choice.gets]);
        sides.flat_map(|side| side.things.keys()).any(|thing| thing.is_find())
    }

    pub(crate) fn check(&self, field: &str) -> Result<(), Flaw> {
        self.name.check(&format!("{field}.name"))?;
        self.text.check(&format!("{field}.text"))?;
        let field = format!("{field}.choices");
        require((1..=3).contains(&self.choices.len()), &field, "there are 1 to 3")?;
        for (index, choice) in self.choices.iter().enumerate() {
            choice.label.check(&format!("{field}.{index}.label"))?;
            choice.result.check(&format!("{field}.{index}.result"))?;
            for (key, side) in [("pays", &choice.pays), ("gets", &choice.gets)] {
                let is_kept = |thing| !side.things.contains_key(thing);
                require(
                    [Thing::Plate, Thing::Bandage].iter().all(is_kept),
                    &format!("{field}.{index}.{key}.things"),
                    "can't hold a plate or a bandage: write `armour` or `health`",
                )?;
            }
        }
        Ok(())
    }
}

impl Run {
    /// The level's story, wherever the hero is.
    pub fn story<'a>(&self, rules: &'a Rules) -> Option<(&StoryRoom, &'a Story)> {
        let room = self.story.as_ref()?;
        Some((room, rules.stories.get(&room.id)?))
    }

    /// A choice never costs the last point of health.
    pub fn can_pay(&self, price: &Bundle) -> bool {
        price.health < self.hero.health
            && price.armour <= self.hero.armour
            && price.things.iter().all(|(&thing, count)| **count <= self.count_of(thing))
    }

    pub(crate) fn open_choice<'a>(
        &self,
        index: Points,
        rules: &'a Rules,
    ) -> Result<&'a Choice, Refusal> {
        let open =
            self.story(rules).filter(|(room, _)| room.at == self.at && room.chosen.is_none());
        let choice = open.and_then(|(_, story)| story.choices.get(*index as usize));
        let choice = choice.ok_or(Refusal::NoStory)?;
        if self.can_pay(&choice.pays) { Ok(choice) } else { Err(Refusal::CannotPay) }
    }

    pub(crate) fn choose(&mut self, index: Points, rules: &Rules, events: &mut Vec<Event>) {
        let Ok(Choice { pays, gets, reveals, alarm, stops, .. }) = self.open_choice(index, rules)
        else {
            return;
        };
        self.story.iter_mut().for_each(|room| room.chosen = Some(index));
        events.push(Event::Chose { choice: index });
        self.hero.health -= *pays.health;
        self.hero.heal(*gets.health);
        self.hero.armour += *gets.armour - *pays.armour;
        pays.things.iter().for_each(|(&thing, count)| self.add(thing, -**count));
        gets.things.iter().for_each(|(&thing, count)| self.add(thing, **count));
        if *reveals {
            self.floor.marked().flat_map(Spot::square).for_each(|spot| self.known.mark(spot));
        }
        for foe in self.foes.iter_mut().filter(|foe| stops.contains(&foe.breed)) {
            foe.daze(Points::clamped(i64::MAX));
        }
        self.raise_alarm(self.at, *alarm);
    }
}
