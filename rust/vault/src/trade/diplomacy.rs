//! Beyond barter: gifts, help and pacts, and the winter that the factions have to live through too.

use std::collections::BTreeMap;

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use super::TradeView;
use crate::amount::Amount;
use crate::data::{Catalogue, Faction, Goods, Number, Stance};
use crate::event::Event;
use crate::flaw::{Flaw, check_range, inside};
use crate::id::FactionId;
use crate::journal::{Journal, What};
use crate::modifiers::{Modifiers, Source};
use crate::outbox::Outbox;
use crate::outcome::Outcome;
use crate::refusal::Refusal;
use crate::set_aside::Filter;
use crate::stores::{Bill, bill};
use crate::time::HOURS;
use crate::world::World;

const FULL_STRENGTH: Amount = Amount::of(100);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "diplomacy: {strength, pacts, envoys}")]
pub(crate) struct Diplomacy {
    /// A faction with no entry has its full strength. At 0 it has fallen.
    strength: BTreeMap<FactionId, Amount>,
    /// For each pact, when its next dues are to be paid.
    pacts: BTreeMap<FactionId, Tick>,
    /// When each faction will next take a gift, or hear a request.
    envoys: BTreeMap<FactionId, Tick>,
}

impl<'a> TradeView<'a> {
    /// From 0, at which the faction has fallen, to 100.
    pub fn strength(self, id: &FactionId) -> Amount {
        self.diplomacy.strength(id)
    }

    /// The strength that a faction is losing in a day.
    pub fn winter_toll(self, id: &FactionId) -> Amount {
        if self.modifiers.long_winter.is_some() {
            winter_toll(id, self.world)
        } else {
            Amount::ZERO
        }
    }

    pub fn has_pact(self, id: &FactionId) -> bool {
        self.diplomacy.pacts.contains_key(id)
    }

    /// The tick from which a faction will take a gift, or hear a request.
    pub fn next_envoy(self, id: &FactionId) -> i64 {
        self.diplomacy.envoys.get(id).map_or(0, |tick| **tick)
    }

    /// A faction's gift, help or dues, for a vault of this size.
    pub fn scaled(self, goods: &Goods) -> Bill {
        bill(goods, self.world.scale_for(self.population))
    }

    /// A faction that is there to be dealt with.
    fn neighbour(self, id: &FactionId) -> Result<&'a Faction, Refusal> {
        let faction = self.world.catalogue.factions.get(id).filter(|_| self.world.has_campaign());
        let faction = faction.ok_or(Refusal::NoDeal)?;
        if self.diplomacy.has_fallen(id) { Err(Refusal::Fallen) } else { Ok(faction) }
    }

    fn check_envoy(self, id: &FactionId) -> Result<(), Refusal> {
        (self.next_envoy(id) <= self.world.tick).then_some(()).ok_or(Refusal::EnvoyAway)
    }

    /// A gift goes by sledge, so it gets through when no trader does.
    pub(crate) fn gift_bill(self, id: &FactionId) -> Result<Bill, Refusal> {
        let gift = self.neighbour(id)?.gift.as_ref().ok_or(Refusal::NoDeal)?;
        self.check_envoy(id).map(|()| self.scaled(&gift.goods))
    }

    pub(crate) fn check_aid(self, id: &FactionId) -> Result<(), Refusal> {
        let aid = self.neighbour(id)?.aid.as_ref().ok_or(Refusal::NoDeal)?;
        if self.modifiers.has_no_trade() {
            Err(Refusal::RoadsClosed)
        } else if self.standing(id) < *aid.standing {
            Err(Refusal::NoCredit)
        } else {
            self.check_envoy(id)
        }
    }

    /// The first day's dues, or nothing for ending a pact.
    pub(crate) fn pact_bill(self, id: &FactionId, on: bool) -> Result<Bill, Refusal> {
        let pact = self.neighbour(id)?.pact.as_ref().ok_or(Refusal::NoDeal)?;
        match (on, self.has_pact(id)) {
            (true, true) => Err(Refusal::PactSigned),
            (true, false) if self.stance(id) != Stance::Friendly => Err(Refusal::NotFriends),
            (true, false) => Ok(self.scaled(&pact.dues)),
            (false, true) => Ok(Bill::default()),
            (false, false) => Err(Refusal::NoPact),
        }
    }

    /// A pact whose day has ended, and its next dues. An enemy takes none, and the pact ends.
    pub(crate) fn pact_due(self) -> Option<(FactionId, Option<Bill>)> {
        let (id, _) = self.diplomacy.pacts.iter().find(|(_, due)| ***due <= self.world.tick)?;
        let pact = self.world.catalogue.factions[id].pact.as_ref();
        let pact = pact.filter(|_| self.stance(id) != Stance::Hostile);
        Some((id.clone(), pact.map(|pact| self.scaled(&pact.dues))))
    }
}

/// The seed chooses the faction that the winter hits hardest.
fn winter_toll(id: &FactionId, world: &World) -> Amount {
    let (factions, [usual, worst]) =
        (&world.catalogue.factions, world.catalogue.campaign.trade.winter_toll);
    let Some((index, ..)) = factions.get_full(id).filter(|(.., one)| one.fall.is_some()) else {
        return Amount::ZERO;
    };
    let is_worst_hit = world.seed % factions.len() as u64 == index as u64;
    let hardness = *world.dials().winter;
    Amount::of(if is_worst_hit { *worst } else { *usual }).percent(hardness)
}

impl Diplomacy {
    fn strength(&self, id: &FactionId) -> Amount {
        self.strength.get(id).copied().unwrap_or(FULL_STRENGTH)
    }

    pub fn has_fallen(&self, id: &FactionId) -> bool {
        !self.strength(id).is_positive()
    }

    pub fn fill(&self, modifiers: &mut Modifiers, world: &World) {
        let pacts = self.pacts.keys().filter_map(|id| world.catalogue.factions[id].pact.as_ref());
        pacts.for_each(|pact| modifiers.add(Source::Faction, &pact.name, &pact.perks, None));
    }

    fn send_envoy(&mut self, id: &FactionId, world: &World) {
        let back = world.deadline_in(*world.catalogue.campaign.trade.envoy_hours);
        self.envoys.insert(id.clone(), back);
    }

    pub fn send_gift(&mut self, faction: FactionId, world: &World) -> Vec<Outcome> {
        let Some(gift) = &world.catalogue.factions[&faction].gift else { return Vec::new() };
        self.send_envoy(&faction, world);
        vec![
            Outcome::News(Event::GiftSent { faction: faction.clone() }),
            Outcome::Strength {
                faction: faction.clone(),
                change: Amount::of(*gift.strength),
                cause: None,
            },
            Outcome::Standing { faction, change: *gift.standing, cause: None },
        ]
    }

    pub fn ask_aid(
        &mut self,
        faction: FactionId,
        population: usize,
        world: &World,
    ) -> Vec<Outcome> {
        let Some(aid) = &world.catalogue.factions[&faction].aid else { return Vec::new() };
        self.send_envoy(&faction, world);
        let news = Outcome::News(Event::AidCame { faction: faction.clone() });
        let standing = Outcome::Standing { faction, change: -*aid.standing, cause: None };
        Outcome::stocks(bill(&aid.goods, world.scale_for(population)))
            .chain([news, standing])
            .collect()
    }

    /// Signing offends the faction's rival, and ending it offends the faction.
    pub fn set_pact(
        &mut self,
        faction: FactionId,
        on: bool,
        world: &World,
        out: &mut Outbox,
    ) -> Option<Outcome> {
        let rules = &world.catalogue.campaign.trade;
        out.dirty.modifiers = true;
        out.emit(Event::PactChanged { faction: faction.clone(), on });
        let (offended, loss) = if on {
            self.renew_pact(faction.clone(), world);
            (world.catalogue.factions[&faction].rival.clone()?, rules.jealousy)
        } else {
            self.pacts.remove(&faction);
            (faction, rules.breach)
        };
        Some(Outcome::Standing { faction: offended, change: -*loss, cause: None })
    }

    pub fn renew_pact(&mut self, faction: FactionId, world: &World) {
        self.pacts.insert(faction, world.deadline_in(HOURS));
    }

    /// What an hour of the Long Winter takes from each faction.
    pub fn winter_losses(world: &World) -> Vec<Outcome> {
        let loss = |id: &FactionId| Outcome::Strength {
            faction: id.clone(),
            change: -winter_toll(id, world) / HOURS,
            cause: None,
        };
        world.catalogue.factions.keys().map(loss).collect()
    }

    /// Tells whether the faction has just fallen. Nothing brings it back.
    pub fn change_strength(
        &mut self,
        id: &FactionId,
        change: Amount,
        cause: Option<Number>,
        world: &World,
        journal: &mut Journal,
        out: &mut Outbox,
    ) -> bool {
        if self.has_fallen(id) || world.catalogue.factions[id].fall.is_none() {
            return false;
        }
        self.strength
            .insert(id.clone(), (self.strength(id) + change).clamp(Amount::ZERO, FULL_STRENGTH));
        if self.has_fallen(id) {
            self.pacts.remove(id);
            journal.record(What::Fall { faction: id.clone() }, cause, world);
            out.dirty.modifiers = true;
            out.emit(Event::Fell { faction: id.clone() });
        }
        self.has_fallen(id)
    }

    pub fn check_saved(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let factions = catalogue.known_factions();
        factions.keys("pacts", &self.pacts).and(factions.keys("envoys", &self.envoys))?;
        factions.keys("strength", &self.strength)?;
        inside(
            "strength",
            self.strength.iter().try_for_each(|(id, &left)| check_range(id, left, 0..=100)),
        )
    }

    pub fn fit_to(&mut self, filter: &mut Filter) {
        let mut has = |id: &FactionId| filter.has(filter.catalogue.known_factions(), id, 0);
        self.strength.retain(|id, _| has(id));
        self.pacts.retain(|id, _| has(id));
        self.envoys.retain(|id, _| has(id));
    }
}
