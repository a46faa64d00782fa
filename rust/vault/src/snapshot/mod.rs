//! A vault as it is written down. `docs/programmers/save-format.md` describes the fields.

mod campaign;
mod expeditions;
mod outline;
mod people;
mod rooms;
mod set_aside;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use outline::Outline;
pub(crate) use rooms::{RoomRecord, to_grid};
pub use set_aside::SetAside;

use crate::data::{DepositId, ScenarioId};
use crate::dice::Dice;
use crate::expeditions::Expeditions;
use crate::flaw::{Flaw, Known, check_range, check_rule, inside};
use crate::people::door::Door;
use crate::{
    Account, Amount, Campaign, Catalogue, Cell, Dweller, Geology, History, KindId, Layout,
    ResourceId, RoomId, RoomState, Text, Vault, VaultId, seed_from_text, whole,
};

/// Unchecked until [`Vault::restore`] has taken it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a vault: {name, scenario, tick, layout, rooms, dwellers, …}")]
pub struct Snapshot {
    id: VaultId,
    name: Text,
    scenario: ScenarioId,
    /// As text, because most JSON tools round a long number.
    seed: String,
    dice: Dice,
    #[serde(deserialize_with = "whole::tick")]
    tick: i64,
    stocks: IndexMap<ResourceId, Amount>,
    missed: IndexMap<ResourceId, Amount>,
    #[serde(default)]
    due: IndexMap<ResourceId, Amount>,
    strain: Amount,
    power_order: Vec<KindId>,
    layout: Layout,
    next_room_id: RoomId,
    rooms: Vec<RoomRecord>,
    tunnels: Vec<Cell>,
    deposits: IndexMap<DepositId, Vec<Cell>>,
    dwellers: Vec<Dweller>,
    door: Door,
    history: History,
    #[serde(default)]
    campaign: Campaign,
    #[serde(default)]
    expeditions: Expeditions,
}

impl Snapshot {
    fn geology(&self, catalogue: &Catalogue) -> Result<Geology, Flaw> {
        catalogue.known_deposits().keys("deposits", &self.deposits)?;
        let mut geology = Geology::default();
        for (id, cells) in &self.deposits {
            for (index, &cell) in cells.iter().enumerate() {
                let is_free =
                    self.layout.contains(cell) && geology.0.insert(cell, id.clone()).is_none();
                let verdict =
                    check_rule(index, is_free, "is outside the vault, or has another deposit");
                inside("deposits", inside(id, verdict))?;
            }
        }
        Ok(geology)
    }
}

impl Vault {
    pub fn snapshot(&self) -> Snapshot {
        let resources = &self.catalogue.resources;
        let accounts = || resources.keys().cloned().zip(&self.accounts);
        let positive = |of: fn(&Account) -> Amount| {
            let amounts = accounts().map(|(id, account)| (id, of(account).writable()));
            amounts.filter(|entry| entry.1.is_positive()).collect()
        };
        let record = |station: &RoomState| {
            RoomRecord::of(&station.room, station.lacks.map(|at| resources.keys()[at].clone()))
        };
        let mut deposits = IndexMap::<_, Vec<_>>::new();
        for (cell, id) in self.geology.deposits() {
            deposits.entry(id.clone()).or_default().push(cell);
        }
        Snapshot {
            id: self.id,
            name: self.name.clone(),
            scenario: self.scenario_id(),
            seed: self.seed.to_string(),
            dice: self.dice.clone(),
            tick: self.tick,
            stocks: accounts().map(|(id, account)| (id, account.stock)).collect(),
            missed: positive(|account| account.missed),
            due: positive(|account| account.due),
            strain: self.strain,
            power_order: self.power_order.clone(),
            layout: self.grid.layout(),
            next_room_id: self.grid.next_id(),
            rooms: self.stations().iter().map(record).collect(),
            tunnels: self.grid.tunnels().collect(),
            deposits,
            dwellers: self.dwellers.clone(),
            door: self.door.clone(),
            history: self.history.clone(),
            campaign: self.campaign.clone(),
            expeditions: self.expeditions.clone(),
        }
    }

    /// Rebuilds a vault, holding the snapshot to the rules of play.
    pub fn restore(catalogue: Arc<Catalogue>, saved: &Snapshot) -> Result<Self, Flaw> {
        let grid =
            to_grid(&catalogue, saved.layout, saved.next_room_id, &saved.rooms, &saved.tunnels)?;
        let scenario = Known("scenario", &catalogue.scenarios).id("scenario", &saved.scenario)?;
        let resources = catalogue.known_resources();
        saved.name.check_name("name")?;
        resources.keys("stocks", &saved.stocks)?;
        resources.keys("missed", &saved.missed)?;
        resources.keys("due", &saved.due)?;
        check_range("strain", saved.strain, 0..=100)?;
        inside("history", saved.history.check(&catalogue))?;

        let mut vault = Self {
            id: saved.id,
            name: saved.name.clone(),
            seed: seed_from_text(&saved.seed),
            dice: saved.dice.clone(),
            tick: saved.tick,
            geology: saved.geology(&catalogue)?,
            // A kind that was never built may have left the data since.
            power_order: saved
                .power_order
                .iter()
                .filter(|id| catalogue.kinds.contains_key(*id))
                .cloned()
                .collect(),
            strain: saved.strain,
            dwellers: saved.checked_dwellers(&catalogue, &grid)?,
            door: saved.door.clone(),
            history: saved.history.clone(),
            campaign: saved.campaign.clone(),
            ..Self::bare(catalogue.clone(), scenario, grid)
        };
        vault.call_the_roll();
        inside("campaign", vault.check_campaign())?;
        inside("expeditions", vault.restore_expeditions(&saved.expeditions))?;
        vault.campaign.difficulty.get_or_insert(catalogue.campaign.difficulty.clone());
        let strangers = vault.campaign.story.question.iter_mut().flat_map(|one| &mut one.strangers);
        for outsider in vault.door.visitors.iter_mut().map(|one| &mut one.person).chain(strangers) {
            outsider.align(&catalogue);
        }
        vault.survey();
        for (index, record) in saved.rooms.iter().enumerate() {
            let lacks = record.lacks.as_ref().map(|id| resources.id("lacks", id)).transpose();
            let lacks = inside("rooms", inside(index, lacks))?;
            if let Some(station) =
                record.heir(&vault.grid).and_then(|room| vault.stations.get_mut(room.id))
            {
                station.lacks = lacks;
            }
        }
        for (at, id) in catalogue.resources.keys().enumerate() {
            vault.accounts[at].open_with(saved.stocks.get(id).copied().unwrap_or_default());
            vault.accounts[at].missed = saved.missed.get(id).copied().unwrap_or_default();
            // Format 1 has no `due`, so it is taken to have been today's rations all hour.
            let time = &catalogue.rules.time;
            let seconds = vault.tick % time.hour() / time.second() + 1;
            let usual = vault.census.rations[at] / time.steps_per_day() * seconds;
            let is_short = vault.accounts[at].missed.is_positive();
            vault.accounts[at].due =
                saved.due.get(id).copied().unwrap_or(usual * i64::from(is_short));
        }
        // An edit may have made somebody hungry without noting since when.
        for need in vault.dwellers.iter().flat_map(|dweller| dweller.lacks.keys()) {
            vault.history.ran_out.entry(need.clone()).or_insert(whole::Int::clamped(vault.tick));
        }
        // A tool may have sorted the keys.
        vault.history.ran_out.sort_keys();
        vault.history.stocks.sort_by_cached_key(|id, _| catalogue.resources.get_index_of(id));
        vault.trace_families();
        if vault.is_won() && vault.campaign.project.victory.is_none() {
            vault.note_victory();
        }
        vault.note_peak();
        vault.settle();
        vault.events.clear();
        Ok(vault)
    }
}
