//! Factions: their standing, their traders and their terms.

mod diplomacy;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::data::{Ability, Catalogue, Deed, Number, Stance, Standing};
use crate::event::Event;
use crate::flaw::Flaw;
use crate::id::FactionId;
use crate::journal::{Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::stores::{Account, Bill, Stores, bill};
use crate::world::World;

pub(crate) use diplomacy::Diplomacy;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "trade: {standing, struck, turn}")]
pub(crate) struct Trade {
    /// A faction with no entry stands as it did at the founding.
    standing: BTreeMap<FactionId, Standing>,
    /// Each deal can be struck once between one trader's coming and the next's.
    struck: BTreeSet<(FactionId, Number)>,
    /// Whose turn it is to send a trader. It is saved so that it stays theirs when the data changes.
    turn: Option<FactionId>,
}

/// The factions together with what their terms depend on, read-only.
#[derive(Clone, Copy)]
pub struct TradeView<'a> {
    pub(crate) world: &'a World,
    pub(crate) modifiers: &'a Modifiers,
    pub(crate) population: usize,
    pub(crate) trade: &'a Trade,
    pub(crate) diplomacy: &'a Diplomacy,
}

impl<'a> TradeView<'a> {
    pub fn standing(self, id: &FactionId) -> i64 {
        self.trade.standing(id, self.world)
    }

    pub fn stance(self, id: &FactionId) -> Stance {
        self.trade.stance(id, self.world)
    }

    /// Whose trader is at the door, and the tick at which they leave.
    pub fn trader(self) -> Option<(&'a FactionId, i64)> {
        let can_come = |id| !self.modifiers.has_no_trade() && !self.diplomacy.has_fallen(id);
        self.trade.trader(self.world).filter(|(id, _)| can_come(id))
    }

    /// The tick at which a faction's turn next comes.
    pub fn next_visit(self, id: &FactionId) -> Option<i64> {
        let (world, factions) = (self.world, &self.world.catalogue.factions);
        let (now, (_, since)) = (self.trade.turn(world), visit(world));
        let from = (now + 1).max(0);
        let turn =
            from + (factions.get_index_of(id)? as i64 - from).rem_euclid(factions.len() as i64);
        Some(world.tick - since + (turn - now) * period(world))
    }

    /// What the vault would give, and get. Both grow with the vault, and the second with standing.
    pub fn terms(self, id: &FactionId, deal: usize) -> Result<(Bill, Bill), Refusal> {
        let (catalogue, scale) = (&self.world.catalogue, self.world.scale_for(self.population));
        let deal = catalogue
            .factions
            .get(id)
            .and_then(|one| one.deals.get(deal))
            .ok_or(Refusal::NoDeal)?;
        let favour = 100 + self.standing(id) * *catalogue.campaign.trade.discount / 100;
        let mut get = bill(&deal.get, scale * favour / 100);
        get.iter_mut()
            .for_each(|(id, units)| *units = self.modifiers.after_long_winter(id, *units));
        Ok((bill(&deal.give, scale), get))
    }

    /// What the vault would give, if the deal can be struck now.
    pub(crate) fn bill(
        self,
        id: &FactionId,
        deal: usize,
        stores: &Stores,
    ) -> Result<Bill, Refusal> {
        let (give, get) = self.terms(id, deal)?;
        let is_here = self.trader().is_some_and(|trader| trader.0 == id);
        if self.diplomacy.has_fallen(id) {
            Err(Refusal::Fallen)
        } else if self.modifiers.has_no_trade() {
            Err(Refusal::RoadsClosed)
        } else if self.stance(id) == Stance::Hostile {
            Err(Refusal::Hostile)
        } else if !(is_here
            || self.world.has_campaign() && self.modifiers.can(Ability::RemoteTrade))
        {
            Err(Refusal::NoTrader)
        } else if self.trade.struck.contains(&(id.clone(), Number::clamped(deal as i64))) {
            Err(Refusal::SoldOut)
        } else if get.keys().all(|id| stores.account(id).is_none_or(Account::is_full)) {
            Err(Refusal::StoresFull)
        } else {
            Ok(give)
        }
    }
}

impl Trade {
    fn standing(&self, id: &FactionId, world: &World) -> i64 {
        let first = || world.catalogue.factions.get(id).map(|faction| &faction.standing);
        self.standing.get(id).or_else(first).map_or(0, |standing| **standing)
    }

    fn stance(&self, id: &FactionId, world: &World) -> Stance {
        Stance::of(self.standing(id, world), &world.catalogue)
    }

    /// The catalogue's index of the faction whose turn it is. Before the first visit, it is below zero.
    fn turn(&self, world: &World) -> i64 {
        let index = self.turn.as_ref().and_then(|id| world.catalogue.factions.get_index_of(id));
        index.map_or_else(|| visit(world).0, |index| index as i64)
    }

    /// An enemy sends no trader.
    fn trader<'a>(&self, world: &'a World) -> Option<(&'a FactionId, i64)> {
        let (id, (_, since)) = (faction_at(world, self.turn(world))?, visit(world));
        let left = *world.catalogue.campaign.trade.stay_hours * world.rules().time.hour() - since;
        (world.has_campaign() && left > 0 && self.stance(id, world) != Stance::Hostile)
            .then_some((id, world.tick + left))
    }

    pub fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        for (id, faction) in &world.catalogue.factions {
            modifiers.standings.push(self.standing(id, world));
            if world.has_campaign() && self.stance(id, world) == Stance::Friendly {
                modifiers.add(Source::Faction, &faction.name, &faction.help, None);
            }
        }
    }

    /// `cause` is the number of an entry in the journal.
    pub fn change_standing(
        &mut self,
        id: &FactionId,
        change: i64,
        cause: Option<Number>,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) {
        let before = self.stance(id, world);
        self.standing.insert(id.clone(), Standing::clamped(self.standing(id, world) + change));
        out.dirty.modifiers = true;
        let stance = self.stance(id, world);
        if stance != before {
            journal.record(What::Stance { faction: id.clone(), stance }, cause, world);
            out.emit(Event::StanceChanged { faction: id.clone(), stance });
        }
    }

    /// Notes a deal whose goods have changed hands.
    pub fn strike(
        &mut self,
        id: FactionId,
        deal: usize,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) {
        // Trade can make a friend, but it takes a decision to make an ally.
        if self.stance(&id, world) != Stance::Friendly {
            self.change_standing(
                &id,
                *world.catalogue.campaign.trade.goodwill,
                None,
                world,
                journal,
                out,
            );
        }
        self.struck.insert((id.clone(), Number::clamped(deal as i64)));
        out.deeds.push(Deed::Trade);
        out.emit(Event::Traded { faction: id });
    }

    /// When a visit begins, passes the turn to the next faction. It tells whether one has begun.
    pub fn pass_hour(&mut self, world: &World) -> bool {
        let has_begun = visit(world).1 == 0;
        if has_begun {
            // With no saved turn, `turn` counts from the founding, and has moved on by itself.
            let step =
                self.turn.as_ref().is_some_and(|id| world.catalogue.factions.contains_key(id));
            self.turn = faction_at(world, self.turn(world) + i64::from(step)).cloned();
            self.struck.clear();
        }
        has_begun
    }

    /// A faction that has fallen is neither a friend nor an enemy.
    pub fn forget(&mut self, id: &FactionId) {
        self.standing.insert(id.clone(), Standing::default());
    }

    pub fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        catalogue.known_factions().keys("standing", &self.standing)
    }

    pub fn fit_to(&mut self, filter: &mut Filter) {
        self.standing.retain(|id, _| filter.has(filter.catalogue.known_factions(), id, 0));
    }
}

/// The ticks from one visit's beginning to the next's.
fn period(world: &World) -> i64 {
    *world.catalogue.campaign.trade.every_days * world.rules().time.day()
}

/// The number of the present visit, and the ticks since it began.
fn visit(world: &World) -> (i64, i64) {
    let first = world.start_of_day(*world.catalogue.campaign.trade.first_day)
        + world.rules().time.since_midnight(0);
    let since = world.tick - first;
    (since.div_euclid(period(world)), since.rem_euclid(period(world)))
}

fn faction_at(world: &World, turn: i64) -> Option<&FactionId> {
    let factions = &world.catalogue.factions;
    let index = usize::try_from(turn).ok()?.checked_rem(factions.len())?;
    factions.get_index(index).map(|(id, _)| id)
}
