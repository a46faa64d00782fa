//! Laboratories, and what their discoveries let the player do.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Number;
use super::order::Bill;
use super::story::journal::What;
use crate::data::{Ability, DepositId, DiscoveryId};
use crate::sum::{Sum, Tally, Why};
use crate::{Amount, Cell, Event, Kind, Refusal, RoomState, Vault};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "research: {points, subject, known, decrees}")]
pub struct Research {
    /// They gather with or without a subject, so none are lost to a player who looked away.
    pub points: Amount,
    pub subject: Option<DiscoveryId>,
    pub known: BTreeSet<DiscoveryId>,
    pub decrees: BTreeSet<DiscoveryId>,
}

impl Vault {
    /// Points a day.
    pub fn explain_research(&self) -> Sum {
        let mut sum = self.explain_all_labour(|kind| *kind.research);
        let plain = sum.total;
        self.sway(&mut sum, plain, |perks| *perks.research);
        sum
    }

    /// What the running rooms do in a day of some work that a kind does `per_cell` of.
    pub(super) fn explain_all_labour(&self, per_cell: impl Fn(&Kind) -> i64) -> Sum {
        let mut sum = Sum::default();
        for station in self.stations() {
            let kind = self.kind_of(station);
            sum.add_for(Why::Named, &kind.name, self.explain_labour(station, per_cell(kind)).total);
        }
        sum
    }

    /// What they do of it in this second.
    pub(super) fn labour_now(&self, per_cell: impl Fn(&Kind) -> i64) -> Amount {
        let rooms =
            self.stations().iter().map(|station| (station, per_cell(self.kind_of(station))));
        let work = |(station, per_cell): (&RoomState, i64)| {
            let rate = Amount::of(per_cell * i64::from(station.room.width));
            station.output_now(rate.percent(station.efficiency), self.tick)
        };
        rooms.filter(|room| room.1 > 0).map(work).sum::<Amount>()
            / self.rules().time.steps_per_day()
    }

    /// One room's share of a day's work.
    pub fn explain_labour(&self, station: &RoomState, per_cell: i64) -> Sum {
        let mut sum = Sum::default();
        sum.add(Why::Base, per_cell * i64::from(station.room.width));
        sum.scale(Why::Efficiency, station.efficiency);
        sum.add(Why::Crew, station.staffed(sum.total(), station.effort) - sum.total());
        sum.scale(Why::Halted, if station.is_running(self.tick) { 100 } else { 0 });
        sum
    }

    pub(super) fn check_research(&self, id: &DiscoveryId) -> Result<(), Refusal> {
        let known = &self.campaign.research.known;
        match self.catalogue.discoveries.get(id).ok_or(Refusal::UnknownDiscovery)? {
            _ if known.contains(id) => Err(Refusal::AlreadyKnown),
            entry if entry.after.iter().all(|id| known.contains(id)) => Ok(()),
            _ => Err(Refusal::Undiscovered),
        }
    }

    pub(super) fn choose_research(&mut self, id: DiscoveryId) {
        self.campaign.research.subject = Some(id);
        self.gain_points(Amount::ZERO);
    }

    pub(crate) fn do_research(&mut self) {
        let points = self.labour_now(|kind| *kind.research);
        self.gain_points(points.percent(self.swayed(|perks| *perks.research)));
    }

    pub(crate) fn gain_points(&mut self, points: Amount) {
        let research = &mut self.campaign.research;
        research.points = (research.points + points).writable();
        let cost = |id: &DiscoveryId| Amount::of(*self.catalogue.discoveries[id].cost);
        if let Some(id) = research.subject.take_if(|id| research.points >= cost(id)) {
            research.points -= cost(&id);
            self.discover(id, None);
        }
    }

    /// `cause` is an entry of the journal.
    pub(crate) fn discover(&mut self, id: DiscoveryId, cause: Option<Number>) {
        let (research, entry) = (&mut self.campaign.research, &self.catalogue.discoveries[&id]);
        research.subject.take_if(|subject| *subject == id);
        research.known.insert(id.clone());
        if *entry.floors > 0 {
            self.grid.deepen(*entry.floors);
            self.undo.forget();
            self.tell(Event::Dug);
        }
        self.survey();
        self.record(What::Discovery { discovery: id.clone() }, cause);
        self.tell(Event::Discovered { discovery: id });
    }

    pub(super) fn check_decree(&self, id: &DiscoveryId) -> Result<(), Refusal> {
        let entry = self.catalogue.discoveries.get(id).filter(|entry| entry.decree.is_some());
        entry.ok_or(Refusal::UnknownDiscovery)?;
        self.campaign.research.known.contains(id).then_some(()).ok_or(Refusal::Undiscovered)
    }

    pub(super) fn decree(&mut self, id: DiscoveryId, on: bool) {
        let decrees = &mut self.campaign.research.decrees;
        if on {
            decrees.insert(id)
        } else {
            decrees.remove(&id)
        };
        self.survey();
    }

    pub(super) fn require(&self, ability: Ability) -> Result<(), Refusal> {
        self.can(ability).then_some(()).ok_or(Refusal::Undiscovered)
    }

    pub(super) fn drilling_bill(&self, cell: Cell, deposit: &DepositId) -> Result<Bill, Refusal> {
        self.require(Ability::Drilling)?;
        self.catalogue.deposits.get(deposit).ok_or(Refusal::UnknownDeposit)?;
        let cells = self.grid.check_room(cell)?.cells();
        match cells.filter(|&cell| self.geology.at(cell) != Some(deposit)).count() as i64 {
            0 => Err(Refusal::AlreadyThere),
            _ if self.scenario().free => Ok(Bill::new()),
            count => Ok(self.in_currency(count * *self.catalogue.campaign.workshop.drilling)),
        }
    }

    pub(super) fn drill(&mut self, cell: Cell, deposit: &DepositId) -> Result<(), Refusal> {
        let cells = self.grid.check_room(cell)?.cells();
        self.geology.0.extend(cells.map(|cell| (cell, deposit.clone())));
        self.survey();
        self.tell(Event::Dug);
        self.tell(Event::Rebuilt { cell });
        Ok(())
    }
}
