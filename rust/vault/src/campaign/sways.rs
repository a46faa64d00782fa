//! Everything that bends the rules just now, gathered in one list so that each sum can name it.

use serde::Serialize;

use crate::data::{Ability, Discovery, Perks};
use crate::sum::{Tally, Why};
use crate::whole::{Int, Tick};
use crate::{Amount, Text, Vault};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ModifierSource"))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Weather,
    Faction,
    Decree,
    Decision,
    Project,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Modifier {
    pub source: Source,
    pub name: Text,
    pub perks: Perks,
    #[serde(skip)]
    pub until: Option<Tick>,
}

/// Not saved: `survey` works it out, and so follows whatever changes it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Modifiers {
    pub all: Vec<Modifier>,
    abilities: Vec<Ability>,
    pub unattended: i64,
    /// From which resource's overflow, to which, and how much of it in percent.
    pub conversions: Vec<(usize, usize, i64)>,
}

impl Vault {
    pub fn sways(&self) -> &[Modifier] {
        &self.sways.all
    }

    pub fn can(&self, ability: Ability) -> bool {
        self.sways.abilities.contains(&ability)
    }

    pub(crate) fn discoveries(&self) -> impl Iterator<Item = &Discovery> {
        let known = &self.campaign.research.known;
        self.catalogue
            .discoveries
            .iter()
            .filter(|(id, _)| known.contains(*id))
            .map(|(_, entry)| entry)
    }

    /// Brings a sum to nothing, in the name of the discovery that gives `ability`.
    pub(crate) fn credit(&self, sum: &mut impl Tally, ability: Ability) {
        let discovery = self.discoveries().find(|entry| entry.gives.contains(&ability));
        sum.note(Why::Named, discovery.map(|entry| &entry.name), -sum.total());
    }

    /// 100 and what every sway adds to it, but never below nothing. A sway of -100 alone stops the thing.
    pub(crate) fn swayed(&self, change: impl Fn(&Perks) -> i64) -> i64 {
        let mut changes = self.sways().iter().map(|sway| change(&sway.perks));
        // No change is below -100, so a small bonus would otherwise outlast the deepest winter.
        let add = |sum: i64, change: i64| (change > -100).then_some(sum + change);
        changes.try_fold(100, add).unwrap_or(0).max(0)
    }

    /// Takes `plain`, which the sum holds, to its swayed value, with a term for each sway.
    pub(crate) fn sway(&self, sum: &mut impl Tally, plain: Amount, change: impl Fn(&Perks) -> i64) {
        let mut left = self.swayed(&change) - 100;
        for sway in self.sways() {
            sum.add_for(Why::Named, &sway.name, plain.percent(change(&sway.perks)));
            left -= change(&sway.perks);
        }
        sum.add(Why::Limit, plain.percent(left));
    }

    pub(crate) fn gather_sways(&self) -> Modifiers {
        let (catalogue, campaign, mut all) = (&self.catalogue, &self.campaign, Vec::new());
        let mut add = |source, name: &Text, perks: &Perks, until| {
            if *perks != Perks::default() {
                all.push(Modifier { source, name: name.clone(), perks: perks.clone(), until });
            }
        };
        if self.has_campaign() {
            for (name, perks) in self.weather_perks(self.date().day) {
                add(Source::Weather, name, &perks, None);
            }
            for (id, faction) in &catalogue.factions {
                if self.stance(id) == crate::Stance::Friendly {
                    add(Source::Faction, &faction.name, &faction.help, None);
                }
            }
        }
        for (id, discovery) in &catalogue.discoveries {
            if let Some(perks) = &discovery.decree
                && campaign.research.decrees.contains(id)
            {
                add(Source::Decree, &discovery.name, perks, None);
            }
        }
        for echo in &campaign.story.echoes {
            if let Some(lasting) = echo.lasting(catalogue) {
                add(Source::Decision, &lasting.name, &lasting.perks, echo.until);
            }
        }
        let stages = &catalogue.campaign.project.stages;
        for stage in stages.iter().take(*campaign.project.built as usize) {
            add(Source::Project, &stage.name, &stage.perks, None);
        }
        if let Some(ending) = self.ending() {
            add(Source::Project, &ending.name, &ending.perks, None);
        }

        for (id, income) in all.iter_mut().flat_map(|sway| &mut sway.perks.income) {
            *income = Int::clamped(self.after_frost(id, **income));
        }

        let place = |id| catalogue.resources.get_index_of(id);
        let conversions = self.discoveries().filter_map(|entry| entry.converts.as_ref());
        Modifiers {
            all,
            abilities: self.discoveries().flat_map(|entry| &entry.gives).copied().collect(),
            unattended: self.discoveries().map(|entry| *entry.unattended).max().unwrap_or(0),
            conversions: conversions
                .filter_map(|rule| Some((place(&rule.from)?, place(&rule.to)?, *rule.percent)))
                .collect(),
        }
    }
}
