//! Factions: their standing, their traders and their terms.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Number;
use super::order::{Bill, bill};
use super::story::journal::What;
use crate::data::{Ability, Deed, FactionId, Standing};
use crate::{Amount, Event, Refusal, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "trade: {standing, struck, turn}")]
pub struct Trade {
    /// A faction with no entry stands as it did at the founding.
    pub standing: BTreeMap<FactionId, Standing>,
    /// Each deal can be struck once between one trader's coming and the next's.
    pub struck: BTreeSet<(FactionId, Number)>,
    /// Whose turn it is to send a trader. It is saved so that it stays theirs when the data changes.
    pub turn: Option<FactionId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Hostile,
    Neutral,
    Friendly,
}

impl Vault {
    pub fn standing(&self, id: &FactionId) -> i64 {
        let first = || self.catalogue.factions.get(id).map(|faction| &faction.standing);
        self.campaign.trade.standing.get(id).or_else(first).map_or(0, |standing| **standing)
    }

    pub fn stance(&self, id: &FactionId) -> Stance {
        let rules = &self.catalogue.campaign.trade;
        match self.standing(id) {
            standing if standing >= *rules.friendly => Stance::Friendly,
            standing if standing <= *rules.hostile => Stance::Hostile,
            _ => Stance::Neutral,
        }
    }

    /// Needs a `survey` after it. `cause` is an entry of the journal.
    pub(crate) fn shift_standing(&mut self, id: &FactionId, by: i64, cause: Option<Number>) {
        let before = self.stance(id);
        self.campaign.trade.standing.insert(id.clone(), Standing::clamped(self.standing(id) + by));
        let stance = self.stance(id);
        if stance != before {
            self.record(What::Stance { faction: id.clone(), stance }, cause);
            self.tell(Event::StanceChanged { faction: id.clone(), stance });
        }
    }

    /// The factions take turns. This is the visit's number, and the ticks since it began.
    fn visit(&self) -> (i64, i64) {
        let rules = &self.catalogue.campaign.trade;
        let time = &self.rules().time;
        let first = self.dawn_of(*rules.first_day) + time.since_midnight(0);
        let (since, period) = (self.tick - first, *rules.every_days * time.day());
        (since.div_euclid(period), since.rem_euclid(period))
    }

    /// The place in the catalogue of the faction whose turn it is. Before the first, it is below zero.
    fn turn(&self) -> i64 {
        let saved = self.campaign.trade.turn.as_ref();
        let place = saved.and_then(|id| self.catalogue.factions.get_index_of(id));
        place.map_or_else(|| self.visit().0, |place| place as i64)
    }

    fn faction_at(&self, turn: i64) -> Option<&FactionId> {
        let factions = &self.catalogue.factions;
        let place = usize::try_from(turn).ok()?.checked_rem(factions.len())?;
        factions.get_index(place).map(|(id, _)| id)
    }

    /// Whose trader is at the door, and the tick at which they leave. An enemy sends none.
    pub fn trader(&self) -> Option<(&FactionId, i64)> {
        let (id, (_, since)) = (self.faction_at(self.turn())?, self.visit());
        let left = *self.catalogue.campaign.trade.stay_hours * self.rules().time.hour() - since;
        (self.has_campaign() && left > 0 && self.stance(id) != Stance::Hostile)
            .then_some((id, self.tick + left))
    }

    /// The tick at which a faction's turn next comes.
    pub fn next_visit(&self, id: &FactionId) -> Option<i64> {
        let (number, (_, since), factions) = (self.turn(), self.visit(), &self.catalogue.factions);
        let from = (number + 1).max(0);
        let turn =
            from + (factions.get_index_of(id)? as i64 - from).rem_euclid(factions.len() as i64);
        let period = *self.catalogue.campaign.trade.every_days * self.rules().time.day();
        Some(self.tick - since + (turn - number) * period)
    }

    /// What the vault would give, and get. Both grow with the vault, and the second with standing.
    pub fn terms(&self, id: &FactionId, deal: usize) -> Result<(Bill, Bill), Refusal> {
        let deal = self.catalogue.factions.get(id).and_then(|faction| faction.deals.get(deal));
        let (deal, scale) = (deal.ok_or(Refusal::NoDeal)?, self.scale());
        let favour = 100 + self.standing(id) * *self.catalogue.campaign.trade.discount / 100;
        let mut get = bill(&deal.get, scale * favour / 100);
        get.iter_mut().for_each(|(id, units)| *units = self.after_frost(id, *units));
        Ok((bill(&deal.give, scale), get))
    }

    pub(super) fn check_trade(&self, id: &FactionId, deal: usize) -> Result<(Bill, Bill), Refusal> {
        let terms = self.terms(id, deal)?;
        let is_here = self.trader().is_some_and(|trader| trader.0 == id);
        let is_full = |id| self.stock(id) + Amount::of(1) > self.limit_of(id);
        if self.stance(id) == Stance::Hostile {
            Err(Refusal::Hostile)
        } else if !(is_here || self.has_campaign() && self.can(Ability::RemoteTrade)) {
            Err(Refusal::NoTrader)
        } else if self.campaign.trade.struck.contains(&(id.clone(), Number::clamped(deal as i64))) {
            Err(Refusal::SoldOut)
        } else if terms.1.keys().all(is_full) {
            Err(Refusal::StoresFull)
        } else {
            Ok(terms)
        }
    }

    pub(super) fn trade(&mut self, id: FactionId, deal: usize) -> Result<(), Refusal> {
        let (_, goods) = self.terms(&id, deal)?;
        self.receive_all(&goods);
        // Trade can make a friend, but it takes a decision to make an ally.
        if self.stance(&id) != Stance::Friendly {
            self.shift_standing(&id, *self.catalogue.campaign.trade.goodwill, None);
            self.survey();
        }
        self.campaign.trade.struck.insert((id.clone(), Number::clamped(deal as i64)));
        self.note_deed(Deed::Trade);
        self.tell(Event::Traded { faction: id });
        Ok(())
    }

    pub(super) fn watch_road(&mut self) {
        if self.visit().1 == 0 {
            let has_turn = |id| self.catalogue.factions.contains_key(id);
            // With no saved turn, `turn` counts from the founding, and has moved on by itself.
            let step = self.campaign.trade.turn.as_ref().is_some_and(has_turn);
            self.campaign.trade.turn = self.faction_at(self.turn() + i64::from(step)).cloned();
            self.campaign.trade.struck.clear();
            if let Some((faction, _)) = self.trader() {
                self.tell(Event::TraderCame { faction: faction.clone() });
            }
        }
    }
}
