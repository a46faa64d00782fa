//! A player who presses buttons at random: any order, at any cell, dweller or entry.

use fastrand::Rng;
use gworld_vault::ruins::{Action, Direction};
use gworld_vault::{Cell, Command, Order, Sortie, Vault};

use crate::Desk;

/// Most of them are refused, as most blind clicks would be.
const TRIES_PER_TURN: usize = 3;

pub(crate) fn take_turn(desk: &mut Desk) {
    let mut dice = Rng::with_seed(desk.seed() ^ (desk.tick() as u64).rotate_left(32));
    for _ in 0..TRIES_PER_TURN {
        if let Some(command) = command(desk, &mut dice) {
            desk.order(command);
        }
    }
}

fn command(vault: &Vault, dice: &mut Rng) -> Option<Command> {
    let (catalogue, layout) = (vault.catalogue(), vault.grid().layout());
    let mut cell = || Cell::new(dice.i32(0..layout.columns), dice.i32(0..layout.floors));
    let (cell, to) = (cell(), cell());
    let dweller = dice.choice(vault.dwellers())?.id;
    Some(match dice.u8(..25) {
        0..6 => Command::Build { kind: dice.choice(catalogue.kinds.keys())?.clone(), cell },
        6 => Command::Upgrade { cell },
        7 => Command::Replace { cell },
        8 => Command::Move { from: cell, to },
        9 if dice.u8(..8) == 0 => Command::Demolish { cell },
        9 => Command::Undo,
        10 => Command::Rush { cell },
        11 => Command::Hire { visitor: dice.choice(vault.visitors())?.person.id },
        12 => Command::Assign { dweller, room: vault.grid().room_at(cell).map(|room| room.id) },
        13 => Command::Staff,
        14 => Command::Expedition(sortie(vault, dice)?),
        _ => Command::Campaign(order(vault, dice, cell)?),
    })
}

fn sortie(vault: &Vault, dice: &mut Rng) -> Option<Sortie> {
    let away = dice.choice(vault.expeditions()).map(|one| one.dweller);
    Some(match dice.u8(..8) {
        _ if vault.steered().is_some() => {
            Sortie::Act { action: Action::Go(dice.choice(Direction::ALL)?) }
        }
        0 => Sortie::Recall { dweller: away? },
        1 => Sortie::Steer { dweller: away? },
        _ => Sortie::SetOut {
            dweller: dice.choice(vault.dwellers())?.id,
            place: dice.choice(vault.catalogue().expeditions.places.keys())?.clone(),
            steered: dice.bool(),
        },
    })
}

fn order(vault: &Vault, dice: &mut Rng, cell: Cell) -> Option<Order> {
    let (catalogue, on) = (vault.catalogue(), dice.bool());
    let dweller = dice.choice(vault.dwellers())?.id;
    let front = dice.choice(vault.outbreaks()).map_or(cell, |outbreak| outbreak.cell);
    Some(match dice.u8(..18) {
        0 => Order::Send { cell: front, dweller: on.then_some(dweller) },
        1 => Order::Seal { cell: front, on },
        2 => Order::PayOff,
        3 => Order::Service { cell: on.then_some(cell) },
        4 => Order::Reinforce,
        5 => Order::Research { discovery: dice.choice(catalogue.discoveries.keys())?.clone() },
        6 => Order::Decree { discovery: dice.choice(catalogue.discoveries.keys())?.clone(), on },
        7 => Order::Drill { cell, deposit: dice.choice(catalogue.deposits.keys())?.clone() },
        8 => Order::Craft { item: dice.choice(catalogue.items.keys())?.clone() },
        9 => Order::Cancel { place: dice.usize(..3) },
        10 => Order::Equip { dweller, item: dice.choice(catalogue.items.keys())?.clone() },
        11 => Order::Unequip { dweller, item: dice.choice(catalogue.items.keys())?.clone() },
        12 => Order::EquipAll,
        13 => Order::Trade {
            faction: dice.choice(catalogue.factions.keys())?.clone(),
            deal: dice.usize(..3),
        },
        14 => Order::Answer { answer: dice.choice(vault.question()?.1.answers.keys())?.clone() },
        15 => Order::Deliver,
        16 => Order::AutoDeliver { on },
        _ => Order::SwapGoal {
            objective: dice.choice(&vault.campaign().goals.current)?.objective.clone(),
        },
    })
}
