//! A player who presses buttons at random: any command, at any cell, dweller or entry.

use fastrand::Rng;
use gworld_vault::ruins::{Action, Direction};
use gworld_vault::{Cell, Command, Vault};

use crate::Controller;

/// Most random commands are refused, as most blind clicks would be, so it tries several.
const TRIES_PER_TURN: usize = 3;

pub(crate) fn take_turn(controller: &mut Controller) {
    let mut dice = Rng::with_seed(controller.seed() ^ (controller.tick() as u64).rotate_left(32));
    for _ in 0..TRIES_PER_TURN {
        if let Some(command) = command(controller, &mut dice) {
            controller.apply(command);
        }
    }
}

/// Any command, whether or not it would be refused.
pub fn command(vault: &Vault, dice: &mut Rng) -> Option<Command> {
    let (catalogue, layout) = (vault.catalogue(), vault.grid().layout());
    let mut cell = || Cell::new(dice.i32(0..layout.columns), dice.i32(0..layout.floors));
    let (cell, to) = (cell(), cell());
    let dweller = dice.choice(vault.dwellers())?.id;
    Some(match dice.u8(..27) {
        0..6 => Command::Build { kind: dice.choice(catalogue.kinds.keys())?.clone(), cell },
        6 => Command::Upgrade { cell },
        7 => Command::Replace { cell },
        8 => Command::Move { from: cell, to },
        9 if dice.u8(..8) == 0 => Command::Demolish { cell },
        9 => Command::Undo,
        10 => Command::Rush { cell },
        11 => Command::Hire { visitor: dice.choice(vault.people().visitors())?.person.id },
        12 => Command::Assign { dweller, room: vault.grid().room_at(cell).map(|room| room.id) },
        13 => Command::Staff,
        14 => expedition_command(vault, dice)?,
        15 => Command::Insulate { cell },
        16 => government_command(vault, dice)?,
        _ => campaign_command(vault, dice, cell)?,
    })
}

fn expedition_command(vault: &Vault, dice: &mut Rng) -> Option<Command> {
    let away = dice.choice(vault.expeditions().all()).map(|one| one.dweller);
    Some(match dice.u8(..8) {
        _ if vault.expeditions().steered().is_some() => {
            Command::Act { action: Action::Go(dice.choice(Direction::ALL)?) }
        }
        0 => Command::Recall { dweller: away? },
        1 => Command::Steer { dweller: away? },
        _ => Command::SetOut {
            dweller: dice.choice(vault.dwellers())?.id,
            location: dice.choice(vault.catalogue().expeditions.places.keys())?.clone(),
            steered: dice.bool(),
        },
    })
}

fn government_command(vault: &Vault, dice: &mut Rng) -> Option<Command> {
    let (catalogue, on) = (vault.catalogue(), dice.bool());
    let wishing = vault.dwellers().iter().find(|one| one.wish.is_some());
    let dweller = dice.choice(vault.dwellers())?.id;
    let faction = dice.choice(catalogue.factions.keys()).cloned();
    Some(match dice.u8(..8) {
        0 => Command::AnswerWish { dweller: wishing?.id, grants: on },
        1 if dice.u8(..8) == 0 => Command::Exile { dweller },
        1 => Command::ChooseFounder { dweller, candidate: dice.usize(..5) },
        2 => Command::SendGift { faction: faction? },
        3 => Command::AskAid { faction: faction? },
        4 => Command::Pact { faction: faction?, on },
        5 if dice.u8(..4) == 0 => Command::WithdrawMotion,
        5 => Command::RepealLaw { law: dice.choice(catalogue.charter.laws.keys())?.clone() },
        _ => Command::PassLaw { law: dice.choice(catalogue.charter.laws.keys())?.clone() },
    })
}

fn campaign_command(vault: &Vault, dice: &mut Rng, cell: Cell) -> Option<Command> {
    let (catalogue, on) = (vault.catalogue(), dice.bool());
    let dweller = dice.choice(vault.dwellers())?.id;
    let front = dice.choice(vault.incidents().affected()).map_or(cell, |affected| affected.cell);
    Some(match dice.u8(..27) {
        0 => Command::Send { cell: front, dweller: on.then_some(dweller) },
        1 => Command::Seal { cell: front, on },
        2 => Command::PayOff,
        3 => Command::Service { cell: on.then_some(cell) },
        4 => Command::Reinforce,
        5 => Command::Research { discovery: dice.choice(catalogue.discoveries.keys())?.clone() },
        6 => Command::Decree { discovery: dice.choice(catalogue.discoveries.keys())?.clone(), on },
        7 => Command::Drill { cell, deposit: dice.choice(catalogue.deposits.keys())?.clone() },
        8 => Command::Craft { item: dice.choice(catalogue.items.keys())?.clone() },
        9 => Command::Cancel { index: dice.usize(..3) },
        10 => Command::Equip { dweller, item: dice.choice(catalogue.items.keys())?.clone() },
        11 => Command::Unequip { dweller, item: dice.choice(catalogue.items.keys())?.clone() },
        12 => Command::EquipAll,
        13 => Command::Trade {
            faction: dice.choice(catalogue.factions.keys())?.clone(),
            deal: dice.usize(..3),
        },
        14 => {
            Command::Answer { answer: dice.choice(vault.story().open()?.1.answers.keys())?.clone() }
        }
        15 => Command::Deliver,
        16 => Command::AutoDeliver { on },
        17 => Command::Rally { cell: front },
        18 => Command::Remedy { cell: front },
        19 => Command::Abandon { cell: front },
        20 => Command::AutoService { on },
        21 => Command::Survey { cell },
        22 => {
            let designs: Vec<_> = vault.project().stage(vault.world()).ok()?.designs().collect();
            Command::Choose { design: dice.choice(designs)?.0.clone() }
        }
        23 => Command::Charge { on },
        24 => Command::ThrowSwitch,
        25 => Command::CallWinter,
        _ => {
            Command::SwapGoal { objective: dice.choice(vault.goals().current())?.objective.clone() }
        }
    })
}
