//! G-WORLD's rules. This crate knows nothing of Godot, files or the clock.
//!
//! A [`Vault`] changes only through a [`Command`] or by [`Vault::advance`], and is stored as a
//! [`Snapshot`]. It is made of parts, each of which owns its state and its rules. The modules below are in
//! layers: one may use its own group and the groups above it, and no two use each other.

// Plain values.
mod amount;
mod calendar;
mod cell;
mod flaw;
mod id;
mod index;
mod matching;
mod refusal;

// The designers' data, and what every rule is given.
mod command;
pub mod data;
mod event;
mod grid;
mod journal;
mod modifiers;
mod outbox;
mod set_aside;
mod sum;
mod time;
mod topics;
mod world;

// The parts that every vault has. Each builds on the one before it.
mod stores;

mod history;

mod rooms;

mod people;

mod outcome;

mod production;

mod undo;

// The campaign's parts. None of them uses another.
mod acts;
mod crafting;
mod expeditions;
mod goals;
mod incidents;
mod laws;
mod lives;
mod project;
mod research;
mod story;
mod trade;
mod weather;

// What joins the parts.
mod alerts;
mod chronicle;
mod derived;
mod outlook;
mod replay;
mod setup;
mod snapshot;
mod vault;

pub use gworld_basics::whole;
pub use gworld_ruins as ruins;

pub use acts::Acts;
pub use alerts::{Alert, AlertKind, alerts};
pub use amount::Amount;
pub use calendar::Spell;
pub use cell::Cell;
pub use chronicle::{Additions, Chronicle, FinishedGame, GameOutcome, PastChoice};
pub use command::Command;
pub use crafting::Workshop;
pub use data::{
    Activity, Catalogue, Kind, KindId, MAX_SKILL, ModStamp, ResourceId, Sex, Stance, Table, Text,
};
pub use derived::StaleCache;
pub use event::Event;
pub use expeditions::{Expedition, ExpeditionsView, Odds, Visits};
pub use flaw::{Flaw, Problem};
pub use goals::{Goal, Goals};
pub use grid::{Grid, Layout, MAX_LEVEL, MAX_WIDTH, Room, Tile};
pub use history::{Cheer, History};
pub use id::{DwellerId, Map, RoomId, VaultId, seed_from_text};
pub use incidents::{AffectedRoom, Incident, IncidentsView, Pending};
pub use index::{Amounts, ResourceIndex};
pub use journal::{Actor, Cast, Death, Entry, ExpeditionReport, Journal, Verdict, What};
pub use laws::{Discontent, LawMotion, Laws, OpenDemand};
pub use lives::LivesView;
pub use modifiers::{Modifier, Modifiers, Source};
pub use outlook::DayOutlook;
pub use people::{
    Crew, Dweller, Leg, Memory, Motion, OpenWish, PeopleView, Position, Sides, Visitor,
};
pub use production::ProductionView;
pub use project::{Legacy, Project, Tribute, Victory};
pub use refusal::Refusal;
pub use replay::{CommandLog, LoggedCommand, ReplayError};
pub use research::Research;
pub use rooms::{
    Conditions, FieldMap, Fields, Geology, Hardship, Preview, RoomEffects, RoomState, RoomsView,
    Trial, TriedRoom,
};
pub use set_aside::SetAside;
pub use setup::Setup;
pub use snapshot::{Outline, Snapshot};
pub use stores::{Account, Bill, Stores, bill};
pub use story::{OpenDecision, StoryView};
pub use sum::{Sum, Term, Why};
pub use time::Date;
pub use topics::Topic;
pub use trade::TradeView;
pub use vault::{Founding, FoundingError, Vault};
pub use weather::{Weather, WeatherView};
pub use world::World;
