//! Whom to send, and with what. Each list has the best choice first.

use std::cmp::Reverse;

use gworld_vault::data::{ItemId, Slot};
use gworld_vault::ruins::Hero;
use gworld_vault::{Cell, Command, Dweller, DwellerId, Sum, Vault};
use serde::Serialize;

use crate::expeditions::{TravellerReport, travellers};
use crate::people::{DwellerReport, brief};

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
