//! Who runs to an outbreak, what they do to it, and what it does to them.

use super::AffectedRoom;
use crate::campaign::order::bill;
use crate::data::{IncidentKind, Spread};
use crate::people::travel::Spot;
use crate::sum::{Sum, Tally, Why};
use crate::{Activity, Amount, Cell, Dweller, DwellerId, Event, Refusal, Vault};

/// Somebody this many ticks away is worth half of one who is there.
const HALF_WORTH_TICKS: i64 = 150;
/// A blow is never weaker than this percentage of its kind's.
const FEEBLEST: i64 = 50;

impl Vault {
    /// The strength that a dweller takes off the present incident in an hour.
    pub fn explain_might(&self, dweller: &Dweller) -> Sum {
        self.might(dweller)
    }

    fn might<T: Tally>(&self, dweller: &Dweller) -> T {
        let mut sum = T::default();
        let Some((incident, hazard)) = self.incident() else { return sum };
        let trade = self.catalogue.skills.get_index_of(&hazard.skill).unwrap_or(0);
        let pace = Amount::of(*self.catalogue.incidents.fighting.pace);
        let bare = pace.percent(self.effort::<Amount>(dweller, trade).whole());
        sum.add_for(Why::Skill, &self.catalogue.skills[trade].name, bare);
        for item in dweller.items(&self.catalogue) {
            let might = item.might.get(&incident.kind).map_or(0, |might| **might);
            sum.add_for(Why::Named, &item.name, bare.percent(might));
        }
        if let Some((at, _)) = dweller.post.filter(|_| hazard.spread == Spread::March) {
            let (post, kind) = (&self.stations.all[at], self.kind_of(&self.stations.all[at]));
            sum.add_for(Why::Named, &kind.name, bare.percent(*kind.guard).percent(post.efficiency));
        }
        sum
    }

    /// The fighters who have got there.
    pub fn engaged<'a>(&'a self, outbreak: &'a AffectedRoom) -> impl Iterator<Item = &'a Dweller> {
        let fighters = outbreak.fighters.iter().filter_map(|&id| self.dweller(id));
        let room = self.grid.room_at(outbreak.cell).map(|room| room.id);
        fighters.filter(move |one| one.is_doing(Activity::Fight, self.tick) && one.place == room)
    }

    /// What an outbreak loses in an hour. It pays for one second of whatever fights it unmanned.
    pub(super) fn blows_at(&mut self, at: usize) -> Amount {
        let (catalogue, steps) = (self.catalogue.clone(), *self.rules().time.seconds_per_hour);
        let mut blows =
            self.engaged(&self.outbreaks()[at]).map(|one| self.might::<Amount>(one)).sum();
        for (id, discovery) in &catalogue.discoveries {
            if self.campaign.research.known.contains(id)
                && let Some(means) =
                    self.incident().and_then(|now| discovery.suppresses.get(&now.0.kind))
                && let hourly = bill(&means.uses, 100)
                && self.afford(&hourly).is_ok()
                && self.needed_now(&hourly).is_none()
            {
                means.uses.iter().for_each(|(id, units)| self.pay(id, Amount::of(**units) / steps));
                blows += Amount::of(*means.strength);
            }
        }
        blows
    }

    /// `vigour` is the outbreak's strength, as a percentage of what the incident began with.
    pub(super) fn lash_out(&mut self, at: usize, hazard: &IncidentKind, vigour: i64) {
        let steps = *self.rules().time.seconds_per_hour;
        let fighters: Vec<_> = self.engaged(&self.outbreaks()[at]).map(|one| one.id).collect();
        if self.dice.chance(Amount::of(*hazard.blows * 100) / steps)
            && let Some(id) = self.dice.pick(fighters.into_iter())
        {
            let blow = Amount::of(*hazard.blow).percent(vigour.clamp(FEEBLEST, 100));
            self.hit(id, blow.percent(self.hardness(|difficulty| *difficulty.harm)));
        }
        let room = self.grid.room_at(self.outbreaks()[at].cell).map(|room| room.id);
        for index in 0..self.dwellers.len() * usize::from(*hazard.infects > 0) {
            let one = &self.dwellers[index];
            let is_exposed = one.place == room && one.starts <= self.tick && !one.is_ill();
            let chance = Amount::of(*hazard.infects).percent(self.frailty(one)).percent(vigour);
            if is_exposed && self.dice.chance(chance / steps) {
                self.fall_ill(index);
                self.recount();
            }
        }
    }

    fn hit(&mut self, id: DwellerId, blow: Amount) {
        let Ok(index) = self.find(id) else { return };
        let armour: i64 =
            self.dwellers[index].items(&self.catalogue).map(|item| *item.armour).sum();
        let dweller = &mut self.dwellers[index];
        let harm = blow.percent((100 - armour).max(0)) * 100 / *dweller.toughness;
        dweller.health = (dweller.health - harm).max(Amount::ZERO);
        self.recount();
        self.tell(Event::Hit { dweller: id });
    }

    pub(crate) fn is_able(&self, dweller: &Dweller, health: i64) -> bool {
        let is_spared = !dweller.is_at_hand() || dweller.is_ill() || *dweller.pregnancy > 0;
        !is_spared && dweller.health >= Amount::of(health)
    }

    /// What a dweller is worth against the incident at `cell`: their might and their health, and how
    /// soon they can come.
    pub fn worth_as_fighter(&self, dweller: &Dweller, cell: Cell) -> Amount {
        let (lift, door) = (self.lift(), Spot::landing(self.grid.layout(), -1, 0));
        let to = self.grid.room_at(cell).map_or(door, Spot::middle_of);
        let ticks = lift.longest(lift.position(&dweller.trip, self.tick).spot(), to);
        self.might::<Amount>(dweller).percent(dweller.health.whole()) / (HALF_WORTH_TICKS + ticks)
    }

    /// The best of those who are free and fit.
    fn recruit(&self, cell: Cell, is_called: impl Fn(&Dweller) -> bool) -> Option<DwellerId> {
        let fit = *self.catalogue.incidents.fighting.fit;
        let worth = |one: &&Dweller| self.worth_as_fighter(one, cell);
        let free =
            self.dwellers.iter().filter(|one| is_called(one) && self.front_of(one.id).is_none());
        free.filter(|one| self.is_able(one, fit)).max_by_key(worth).map(|one| one.id)
    }

    /// Sends the hurt back to their jobs, and others in their place. Only guards man the door unasked.
    pub(super) fn muster(&mut self) {
        let Some((_, hazard)) = self.incident() else { return };
        let rules = self.catalogue.incidents.fighting.clone();
        let (usual, most) = (*hazard.fighters as usize, *rules.most_fighters as usize);
        let is_raid = hazard.spread == Spread::March;
        let guards: Vec<_> = self.guards().filter(|_| is_raid).collect();
        for at in 0..self.outbreaks().len() {
            let outbreak = self.outbreaks()[at].clone();
            for id in outbreak.fighters.iter().copied() {
                if !self.dweller(id).is_some_and(|one| self.is_able(one, *rules.retreat)) {
                    self.enlist(id, None);
                }
            }
            let wanted = if outbreak.is_at_door() { 0 } else { usual };
            while !outbreak.sealed
                && let count = self.outbreaks()[at].fighters.len()
                && count < most
                && let Some(id) =
                    self.recruit(outbreak.cell, |one| count < wanted || guards.contains(&one.id))
            {
                self.enlist(id, Some(at));
            }
        }
    }

    /// With no outbreak, they stand down.
    pub(crate) fn enlist(&mut self, id: DwellerId, outbreak: Option<usize>) {
        let Some(incident) = &mut self.campaign.dangers.incident else { return };
        for (at, other) in incident.outbreaks.iter_mut().enumerate() {
            other.fighters.retain(|&fighter| fighter != id);
            other.fighters.extend((Some(at) == outbreak).then_some(id));
        }
        if let Ok(index) = self.find(id) {
            (self.dwellers[index].ends, self.census.ends[index]) = (self.tick, self.tick);
        }
    }

    pub(crate) fn check_send(
        &self,
        cell: Cell,
        id: Option<DwellerId>,
    ) -> Result<(usize, DwellerId), Refusal> {
        let (rules, at) = (&self.catalogue.incidents.fighting, self.find_outbreak(cell)?);
        let outbreak = &self.outbreaks()[at];
        if outbreak.sealed {
            return Err(Refusal::Sealed);
        }
        if outbreak.fighters.len() as i64 >= *rules.most_fighters {
            return Err(Refusal::RoomFull);
        }
        let id = id.or_else(|| self.recruit(outbreak.cell, |_| true)).ok_or(Refusal::Unfit)?;
        let is_able = self.is_able(&self.dwellers[self.adult(id)?], *rules.retreat);
        if is_able { Ok((at, id)) } else { Err(Refusal::Unfit) }
    }

    pub(crate) fn send(&mut self, cell: Cell, id: Option<DwellerId>) -> Result<(), Refusal> {
        let (at, id) = self.check_send(cell, id)?;
        self.enlist(id, Some(at));
        Ok(())
    }
}
