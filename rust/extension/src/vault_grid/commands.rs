//! The commands that `VaultGrid` takes. Each has a `check_` that gives the same code and changes nothing.

use godot::prelude::*;
use gworld_reports::commands::{self, NoPlanReport, PlanReport};
use gworld_vault::{Command, KindId};

use super::VaultGrid;
use crate::convert::{BAD_ORDER, dictionary, parse, to_cell};

#[godot_api(secondary)]
impl VaultGrid {
    /// What `apply_command` would give. It changes nothing.
    #[func]
    fn check_command(&self, command: AnyDictionary) -> GString {
        parse(&command).map_or(BAD_ORDER.into(), |command| self.check(&command))
    }

    /// Carries out any command, as the class `Command` writes them. One that is not well formed
    /// gives `bad_order`.
    #[func(gd_self)]
    fn apply_command(this: Gd<Self>, command: AnyDictionary) -> GString {
        parse(&command).map_or(BAD_ORDER.into(), |command| Self::apply(this, command))
    }

    /// What any command would cost and do. See `PlanReport`. One that is not well formed has only
    /// the `refusal` `bad_order`.
    #[func]
    fn plan_command(&self, command: AnyDictionary) -> VarDictionary {
        self.plan_or(parse(&command), BAD_ORDER)
    }

    /// What `build` would give: `unknown_kind`, `out_of_bounds`, `shaft`, `occupied`, `not_connected`,
    /// `locked`, `over_limit` or `too_expensive`, the first that applies. A `check_` changes nothing.
    #[func]
    fn check_build(&self, kind: GString, cell: Vector2i) -> GString {
        self.check(&Command::Build { kind: KindId::new(&kind), cell: to_cell(cell) })
    }

    /// Builds one cell, at level 1.
    #[func(gd_self)]
    fn build(this: Gd<Self>, kind: GString, cell: Vector2i) -> GString {
        Self::apply(this, Command::Build { kind: KindId::new(&kind), cell: to_cell(cell) })
    }

    /// What `extend` would give: the codes of `check_build`, or `nothing_to_extend`.
    #[func]
    fn check_extend(&self, kind: GString, cell: Vector2i) -> GString {
        self.check(&Command::Extend { kind: KindId::new(&kind), cell: to_cell(cell) })
    }

    /// Builds one cell at the level of the upgraded room beside it.
    #[func(gd_self)]
    fn extend(this: Gd<Self>, kind: GString, cell: Vector2i) -> GString {
        Self::apply(this, Command::Extend { kind: KindId::new(&kind), cell: to_cell(cell) })
    }

    /// What `demolish` would give: `out_of_bounds`, `shaft` or `no_room`.
    #[func]
    fn check_demolish(&self, cell: Vector2i) -> GString {
        self.check(&Command::Demolish { cell: to_cell(cell) })
    }

    /// Takes out one cell and leaves a tunnel.
    #[func(gd_self)]
    fn demolish(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Demolish { cell: to_cell(cell) })
    }

    /// What `upgrade` would give, such as `top_level`.
    #[func]
    fn check_upgrade(&self, cell: Vector2i) -> GString {
        self.check(&Command::Upgrade { cell: to_cell(cell) })
    }

    /// Raises the whole room by a level.
    #[func(gd_self)]
    fn upgrade(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Upgrade { cell: to_cell(cell) })
    }

    /// What `replace` would give, such as `no_higher_tier`.
    #[func]
    fn check_replace(&self, cell: Vector2i) -> GString {
        self.check(&Command::Replace { cell: to_cell(cell) })
    }

    /// Rebuilds a room as its higher tier.
    #[func(gd_self)]
    fn replace(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Replace { cell: to_cell(cell) })
    }

    /// What `move` would give, such as `same_place` or `occupied`.
    #[func]
    fn check_move(&self, from: Vector2i, to: Vector2i) -> GString {
        self.check(&Command::Move { from: to_cell(from), to: to_cell(to) })
    }

    /// `to` becomes the room's leftmost cell. A room of the same width there trades places with it.
    #[func(gd_self, rename = move)]
    fn move_room(this: Gd<Self>, from: Vector2i, to: Vector2i) -> GString {
        Self::apply(this, Command::Move { from: to_cell(from), to: to_cell(to) })
    }

    /// What `undo` would give, such as `nothing_to_undo` or `bed_in_use`.
    #[func]
    fn check_undo(&self) -> GString {
        self.check(&Command::Undo)
    }

    /// Takes back the last construction. The refund is in full if no time has passed.
    #[func(gd_self)]
    fn undo(this: Gd<Self>) -> GString {
        Self::apply(this, Command::Undo)
    }

    /// What `redo` would give, such as `nothing_to_redo`.
    #[func]
    fn check_redo(&self) -> GString {
        self.check(&Command::Redo)
    }

    /// Does again what `undo` took back.
    #[func(gd_self)]
    fn redo(this: Gd<Self>) -> GString {
        Self::apply(this, Command::Redo)
    }

    /// What `rush` would give, such as `nothing_to_rush`, `not_running` or `stores_full`.
    #[func]
    fn check_rush(&self, cell: Vector2i) -> GString {
        self.check(&Command::Rush { cell: to_cell(cell) })
    }

    /// Succeeds even if the room breaks down; `happened` tells which it was.
    #[func(gd_self)]
    fn rush(this: Gd<Self>, cell: Vector2i) -> GString {
        Self::apply(this, Command::Rush { cell: to_cell(cell) })
    }

    /// Puts a kind at `rank` in `power_order()`.
    #[func(gd_self)]
    fn rank_power(this: Gd<Self>, kind: GString, rank: i64) -> GString {
        Self::apply(
            this,
            Command::RankPower { kind: KindId::new(&kind), rank: rank.try_into().unwrap_or(0) },
        )
    }

    /// Like `plan_command`, where `order` is the name of a method above, and `arguments` are that method's.
    #[func]
    fn plan(&self, order: GString, arguments: VarArray) -> VarDictionary {
        self.plan_or(named_command(&order.to_string(), &arguments), "unknown_order")
    }
}

impl VaultGrid {
    fn plan_or(&self, command: Option<Command>, refusal: &'static str) -> VarDictionary {
        let Some(command) = command else { return dictionary(NoPlanReport { refusal }) };
        // The grid's own check also knows whether a panic has broken the vault.
        let refusal = self.check(&command).to_string();
        self.look(|vault| {
            dictionary(PlanReport { refusal, ..commands::plan_command(vault, &command) })
        })
    }
}

fn named_command(method: &str, arguments: &VarArray) -> Option<Command> {
    let cell = |index| arguments.get(index)?.try_to::<Vector2i>().ok().map(to_cell);
    let kind = || arguments.get(0).map(|kind| KindId::new(kind.stringify()));
    Some(match method {
        "build" => Command::Build { kind: kind()?, cell: cell(1)? },
        "extend" => Command::Extend { kind: kind()?, cell: cell(1)? },
        "demolish" => Command::Demolish { cell: cell(0)? },
        "upgrade" => Command::Upgrade { cell: cell(0)? },
        "replace" => Command::Replace { cell: cell(0)? },
        "move" => Command::Move { from: cell(0)?, to: cell(1)? },
        "rush" => Command::Rush { cell: cell(0)? },
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        _ => return None,
    })
}
