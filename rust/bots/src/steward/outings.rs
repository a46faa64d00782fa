//! The explorer's part: an airlock, and its ablest dweller sent wherever the odds are good.

use gworld_reports::advice::{strength, wearing};
use gworld_vault::data::Effect;
use gworld_vault::{Command, Dweller, Vault};

use crate::Controller;

const TRIALS: u64 = 8;
/// The explorer plans only this often, because working out the odds is slow.
const HOURS_BETWEEN_PLANS: i64 = 12;

pub fn attend(controller: &mut Controller) {
    if controller.tick() % (controller.rules().time.hour() * HOURS_BETWEEN_PLANS) != 0 {
        return;
    }
    if let Some(airlock) = airlock(controller) {
        controller.apply(airlock);
    }
    if controller.expeditions().all().len() as i64 >= controller.expeditions().capacity() {
        return;
    }
    let fit = controller
        .dwellers()
        .iter()
        .filter(|one| controller.expeditions().check_traveller(one.id).is_ok());
    let Some(mut best) =
        fit.max_by_key(|one| strength(&controller.expeditions().hero(one))).cloned()
    else {
        return;
    };
    for item in controller.workshop().spare().clone().into_keys() {
        let before = strength(&controller.expeditions().hero(&best));
        let armed = wearing(controller, &best, &item);
        if strength(&controller.expeditions().hero(&armed)) > before
            && controller.apply(Command::Equip { dweller: best.id, item })
        {
            best = armed;
        }
    }
    if let Some(outing) = outing(controller, &best) {
        controller.apply(outing);
    }
}

fn airlock(vault: &Vault) -> Option<Command> {
    let (kind, _) = vault.catalogue().kinds.iter().find(|(_, kind)| {
        kind.effects().any(|effect| matches!(effect, Effect::Expeditions { .. }))
    })?;
    let cells = vault.grid().layout().cells().filter(|_| vault.grid().count(kind) == 0);
    cells
        .map(|cell| Command::Build { kind: kind.clone(), cell })
        .find(|build| vault.check(build).is_ok())
}

/// Chooses a location with good odds: one that has not been won if it can, and otherwise the
/// deepest.
fn outing(vault: &Vault, dweller: &Dweller) -> Option<Command> {
    let mut places: Vec<_> = vault.catalogue().expeditions.places.iter().collect();
    places.sort_by_key(|(id, place)| (*vault.expeditions().visits_to(id).wins > 0, -*place.depth));
    places.into_iter().find_map(|(id, _)| {
        let command = Command::SetOut { dweller: dweller.id, location: id.clone(), steered: false };
        vault.check(&command).ok()?;
        let odds = vault.expeditions().odds(id, dweller.id, 0..TRIALS).ok()?;
        (odds.died == 0 && odds.won > odds.turned_back).then_some(command)
    })
}
