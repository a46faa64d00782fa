//! Whom to send, and with what. Each list has the best choice first.

use std::cmp::Reverse;

use gworld_vault::data::{ItemId, Slot};
use gworld_vault::ruins::Hero;
use gworld_vault::{Amount, Cell, Command, Dweller, DwellerId, Sum, Vault};
use serde::Serialize;

use crate::expeditions::{TravellerReport, travellers};
use crate::people::{DwellerReport, brief, prospect};

/// A dweller who could be sent against the incident.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(extend("extends" = "DwellerReport")))]
pub struct RecruitReport {
    #[serde(flatten)]
    pub dweller: DwellerReport,
    /// How hard they would hit it.
    pub might: Sum,
    /// Those of their items that help against it.
    pub useful_gear: Vec<ItemId>,
}

/// The adults at home who could be moved to the room at `cell`. Among equals, the idle come first.
pub fn workers(vault: &Vault, cell: Cell) -> Vec<DwellerId> {
    let Some(state) = vault.rooms().at(cell) else { return Vec::new() };
    let can_move =
        |one: &&Dweller| !(one.is_child() || one.is_away() || one.job == Some(state.room.id));
    let rate = |one: &Dweller| Some((one.id, merit(vault, one.id, cell)?, one.is_idle()));
    let mut rated: Vec<_> = vault.dwellers().iter().filter(can_move).filter_map(rate).collect();
    rated.sort_by_key(|&(_, merit, is_idle)| Reverse((merit, is_idle)));
    rated.into_iter().map(|(id, ..)| id).collect()
}

/// The cells of the rooms, besides their own, in which a dweller could work or study.
pub fn workplaces(vault: &Vault, dweller: DwellerId) -> Vec<Cell> {
    let job = vault.people().get(dweller).and_then(|one| one.job);
    let others = vault.grid().rooms().filter(|room| Some(room.id) != job);
    let mut rated: Vec<_> =
        others.filter_map(|room| Some((room.cell, merit(vault, dweller, room.cell)?))).collect();
    rated.sort_by_key(|&(_, merit)| Reverse(merit));
    rated.into_iter().map(|(cell, _)| cell).collect()
}

/// A dweller's effort in a workplace, or what they would learn in a class.
fn merit(vault: &Vault, dweller: DwellerId, cell: Cell) -> Option<Amount> {
    let prospect = prospect(vault, dweller, cell)?;
    Some(prospect.effort.or(prospect.learning)?.total)
}

/// Those who could join the fight at `cell`, in the order in which the vault itself would call them.
pub fn recruits(vault: &Vault, cell: Cell) -> Vec<RecruitReport> {
    let Some((incident, _)) = vault.incidents().current() else { return Vec::new() };
    let room = incident.affected.iter().find(|room| room.cell == cell);
    let can_join = |one: &&Dweller| {
        room.is_some_and(|room| !room.fighters.contains(&one.id))
            && vault.check(&Command::Send { cell, dweller: Some(one.id) }).is_ok()
    };
    let mut able: Vec<_> = vault.dwellers().iter().filter(can_join).collect();
    able.sort_by_cached_key(|one| Reverse((vault.incidents().worth_as_fighter(one, cell), one.id)));
    let helps = |id: &&ItemId| {
        let item = &vault.catalogue().items[*id];
        item.might.contains_key(&incident.kind) || *item.armour > 0
    };
    let report = |one: &Dweller| RecruitReport {
        dweller: brief(vault, one),
        might: vault.incidents().explain_might(one),
        useful_gear: one.gear.iter().filter(helps).cloned().collect(),
    };
    able.into_iter().map(report).collect()
}

/// The adults by their strength in the ruins: first those who can go, and last those who are out.
pub fn ablest_travellers(vault: &Vault) -> Vec<TravellerReport> {
    let mut all = travellers(vault);
    all.sort_by_key(|one| {
        let is_away = vault.people().get(one.dweller).is_some_and(Dweller::is_away);
        (is_away, !one.refusal.is_empty(), Reverse(strength(&one.hero)))
    });
    all
}

/// Whom the map offers to send: `chosen`, unless they are away. Failing that it is the ablest who
/// isn't the only worker in their kind of room, or else the ablest.
pub fn traveller(vault: &Vault, chosen: DwellerId) -> Option<TravellerReport> {
    let all = ablest_travellers(vault);
    let kind_of_job = |one: &Dweller| Some(&vault.rooms().get(one.job?)?.room.kind);
    let is_spared = |one: &Dweller| {
        let is_colleague = |other: &&Dweller| kind_of_job(other) == kind_of_job(one);
        kind_of_job(one).is_none() || vault.dwellers().iter().filter(is_colleague).count() > 1
    };
    let person = |one: &TravellerReport| vault.people().get(one.dweller);
    let is_kept = |one: &&TravellerReport| {
        one.dweller == chosen && !person(one).is_some_and(Dweller::is_away)
    };
    let is_free =
        |one: &&TravellerReport| one.refusal.is_empty() && person(one).is_some_and(is_spared);
    all.iter().find(is_kept).or_else(|| all.iter().find(is_free)).or(all.first()).cloned()
}

/// The spare items for a slot, by the good that they would do this dweller in the vault or the ruins.
pub fn spare_items(vault: &Vault, dweller: DwellerId, slot: Slot, for_ruins: bool) -> Vec<ItemId> {
    let Some(one) = vault.people().get(dweller) else { return Vec::new() };
    let is_spare = |id| vault.workshop().spares(id) > 0;
    let items = vault.catalogue().items.iter();
    let mut spare: Vec<_> = items.filter(|(id, item)| item.slot == slot && is_spare(*id)).collect();
    spare.sort_by_cached_key(|(id, item)| {
        let in_ruins =
            for_ruins.then(|| strength(&vault.expeditions().hero(&wearing(vault, one, id))));
        Reverse((in_ruins, vault.people().fit(one, item)))
    });
    spare.into_iter().map(|(id, _)| id.clone()).collect()
}

/// A rough measure for comparing heroes: the damage that one deals before falling.
pub fn strength(hero: &Hero) -> i64 {
    (*hero.health + *hero.armour) * *hero.damage + *hero.knives
}

/// The dweller as they would be with `item` in its slot.
pub fn wearing(vault: &Vault, dweller: &Dweller, item: &ItemId) -> Dweller {
    let items = &vault.catalogue().items;
    let mut dressed = dweller.clone();
    dressed.gear.retain(|own| items[own].slot != items[item].slot);
    dressed.gear.push(item.clone());
    dressed
}
