//! What `VaultGrid` tells of rooms and resources. A sum is `{total, terms}`; see `docs/classes.md`.

use godot::prelude::*;
use gworld_vault::{Amount, Room, RoomState, Sum, Vault};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::VaultGrid;
use crate::convert::{dictionaries, dictionary, to_cell};

#[godot_api(secondary)]
impl VaultGrid {
    /// Every resource's net rate, for a day.
    #[func]
    fn balance(&self) -> VarDictionary {
        self.look(|vault| dictionary(vault.balance()))
    }

    /// The share of the balance that the room at `cell` has.
    #[func]
    fn rates_at(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| {
            let sums = vault
                .station_at(to_cell(cell))
                .map(|station| rates(vault, station))
                .unwrap_or_default();
            dictionary(
                sums.into_iter().map(|(id, sum)| (id, sum.total)).collect::<IndexMap<_, _>>(),
            )
        })
    }

    /// Resource → `{stock, limit, rate, hours_left}`. Only a falling stock has the last.
    #[func]
    fn stocks(&self) -> VarDictionary {
        self.look(|vault| {
            let stock = |at: usize| {
                json!({
                    "stock": vault.accounts()[at].stock,
                    "limit": vault.explain_limit(at),
                    "rate": vault.explain_net_rate(at),
                    "hours_left": vault.hours_left(at),
                })
            };
            let ids = vault.catalogue().resources.keys().enumerate();
            dictionary(ids.map(|(at, id)| (id, stock(at))).collect::<IndexMap<_, _>>())
        })
    }

    /// Kind → `{price, is_unlocked, cells}`, where the price is the next cell's, before digging.
    #[func]
    fn offers(&self) -> VarDictionary {
        self.look(|vault| {
            let offers = vault.catalogue().kinds.iter().map(|(id, kind)| {
                let (price, cells) = (vault.quote_cell(id).ok(), vault.grid().count(id));
                (
                    id,
                    json!({"price": price, "is_unlocked": vault.is_unlocked(kind), "cells": cells}),
                )
            });
            dictionary(offers.collect::<IndexMap<_, _>>())
        })
    }

    /// `rooms()`, each with `{jobs, crew, places, guests, lacks, down_hours, is_halted, is_worn}` too.
    #[func]
    fn room_states(&self) -> Array<VarDictionary> {
        self.look(|vault| {
            dictionaries(vault.stations().iter().map(|station| state(vault, station)))
        })
    }

    /// The room's state, and the sums behind it; or `{}` where no room is.
    #[func]
    fn room_report(&self, cell: Vector2i) -> VarDictionary {
        self.look(|vault| {
            dictionary(vault.station_at(to_cell(cell)).map(|station| report(vault, station)))
        })
    }

    /// Every kind. The first goes dark last.
    #[func]
    fn power_order(&self) -> PackedStringArray {
        self.look(|vault| vault.power_order().iter().map(|id| GString::from(id.as_str())).collect())
    }

    /// `{trouble, is_urgent, resource, hours, cells, dwellers}`, the urgent ones first.
    #[func]
    fn alerts(&self) -> Array<VarDictionary> {
        self.look(|vault| dictionaries(vault.alerts()))
    }

    /// `{peak, population, stocks, deaths, ran_out}`. Samples are `rules.history.every_hours` apart.
    #[func]
    fn history(&self) -> VarDictionary {
        self.look(|vault| dictionary(vault.history()))
    }
}

pub fn room(room: &Room) -> Value {
    json!({"id": room.id, "kind": room.kind, "cell": room.cell, "width": room.width, "level": room.level})
}

fn resource(vault: &Vault, at: usize) -> String {
    vault.catalogue().resources.keys()[at].to_string()
}

fn rates(vault: &Vault, station: &RoomState) -> IndexMap<String, Sum> {
    let resources = station.makes.iter().chain(&station.uses);
    resources.map(|&(at, _)| (resource(vault, at), vault.explain_room_rate(station, at))).collect()
}

fn state(vault: &Vault, station: &RoomState) -> Value {
    let down = (station.room.down_until - vault.tick()).max(0);
    let mut state = room(&station.room);
    state["jobs"] = json!(station.jobs);
    state["crew"] = json!(station.crew);
    state["places"] = json!(station.places);
    state["guests"] = json!(station.guests);
    state["is_wanted"] = json!(station.is_wanted());
    state["is_halted"] = json!(station.is_halted);
    state["is_worn"] = json!(vault.is_worn(station));
    state["lacks"] = json!(station.lacks.map(|at| resource(vault, at)));
    state["down_hours"] = json!(down as f64 / vault.rules().time.hour() as f64);
    state
}

fn report(vault: &Vault, station: &RoomState) -> Value {
    let by_id = |amounts: Vec<(usize, Amount)>| -> IndexMap<_, _> {
        amounts.into_iter().map(|(at, amount)| (resource(vault, at), amount)).collect()
    };
    let is_workplace = vault.kind_of(station).work.is_some();
    let mut report = state(vault, station);
    report["efficiency"] = json!(vault.explain_efficiency(&station.room));
    report["rates"] = json!(rates(vault, station));
    report["stores"] = json!(vault.explain_stores(station));
    report["signal"] = json!(vault.explain_signal(station));
    let labour = |per_cell: i64| (per_cell > 0).then(|| vault.explain_labour(station, per_cell));
    report["research"] = json!(labour(*vault.kind_of(station).research));
    report["crafting"] = json!(labour(*vault.kind_of(station).crafting));
    report["wear"] = json!(vault.is_machine(station).then(|| vault.wear(station.room.id)));
    report["manning"] = json!(is_workplace.then(|| vault.explain_crew(station)));
    report["capacity"] = json!(vault.explain_places(&station.room));
    report["comfort"] = json!(vault.explain_comfort(station));
    report["rush_risk"] = json!(vault.rush_risk(station));
    report["rush_batch"] = json!(by_id(vault.rush_batch(station)));
    report["successor"] = json!(vault.catalogue().successor(&station.room.kind));
    report
}
