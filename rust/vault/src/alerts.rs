//! What needs the player's eye now, and where.

use std::cmp::Reverse;

use serde::Serialize;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::command::Command;
use crate::id::{DwellerId, FactionId, FieldId, LawId, ResourceId};
use crate::index::ResourceIndex;
use crate::people::{Dweller, worst_harm};
use crate::rooms::{FieldMap, RoomEffects, RoomState};
use crate::time::HOURS;
use crate::vault::Vault;

/// A kind that gains at least this much efficiency from a deposit pays only on it.
const VITAL_SITE: i64 = 100;
/// A room that a field would cost at least this much efficiency is worth a warning.
const BAD_LOSS: i64 = 20;
/// A faction that the winter would end within this many days is worth a warning.
const FAILING_DAYS: i64 = 5;

/// What an alert is about. Alerts that are equally urgent are listed in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AlertKind {
    /// Dwellers go without a resource.
    Deprived,
    /// A stock will soon be empty.
    RunningOut,
    /// Rooms have stopped for lack of power.
    Dark,
    /// Rooms lack something other than power.
    Stalled,
    /// A field, such as warmth, is harming dwellers.
    Exposed,
    /// On the forecast's worst day, a field would harm dwellers or badly slow rooms.
    ExposureAhead,
    /// Discontent has come to a demand, which has a deadline.
    Demand,
    /// Dwellers are near a breaking point.
    Strained,
    /// Dwellers are low on health.
    Weak,
    /// Dwellers are ill.
    Ill,
    /// Dwellers have no bed.
    Homeless,
    /// Visitors wait at the door.
    Visitors,
    /// Adults have no job.
    Idle,
    /// Workplaces have no crew.
    Unstaffed,
    /// Dwellers are low on mood.
    Unhappy,
    /// Discontent is high.
    Discontent,
    /// Dwellers have made wishes.
    Wish,
    /// No room makes the currency.
    NoIncome,
    /// The currency's store is full.
    Overflowing,
    /// An incident is going on, or is seen coming.
    Incident,
    /// A decision waits for an answer.
    Decision,
    /// A storm is in the forecast.
    Storm,
    /// A trader is here.
    Trader,
    /// Machines are due for servicing.
    Worn,
    /// A laboratory has no subject.
    Research,
    /// A load can go up to the great project.
    Project,
    /// The stage of the great project waits for a design to be chosen.
    Choice,
    /// The great project can be charged, or is charged and waits for the switch.
    Switch,
    /// Rooms that pay only on a deposit stand on none.
    SpentSeam,
    /// The winter will soon end a faction.
    Neighbour,
    /// A law can be passed, and the vault has none.
    Charter,
}

/// Something that needs the player's attention.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Alert {
    #[serde(rename = "trouble")]
    pub kind: AlertKind,
    /// It needs the player now. Urgent alerts come first.
    pub is_urgent: bool,
    /// The resource that it is about.
    pub resource: Option<ResourceId>,
    /// The field that it is about.
    pub field: Option<FieldId>,
    /// The faction that it is about.
    pub faction: Option<FactionId>,
    /// The hours left: of a stock, a decision, a demand, a faction or a trader's stay, or before a storm, a raid or a field's worst day.
    pub hours: i64,
    /// The rooms at fault, by their leftmost cells.
    pub cells: Vec<Cell>,
    /// The people concerned.
    pub dwellers: Vec<DwellerId>,
}

impl Alert {
    fn new(kind: AlertKind, is_urgent: bool) -> Self {
        Self {
            kind,
            is_urgent,
            resource: None,
            field: None,
            faction: None,
            hours: 0,
            cells: Vec::new(),
            dwellers: Vec::new(),
        }
    }
}

/// The urgent ones first.
pub fn alerts(vault: &Vault) -> Vec<Alert> {
    if vault.is_lost() {
        return Vec::new();
    }
    let mut alerts: Vec<_> = vault
        .world()
        .resources()
        .filter_map(|(resource, _)| stock_alert(vault, resource))
        .collect();
    alerts.extend(room_alerts(vault).chain(people_alerts(vault)).chain(campaign_alerts(vault)));
    alerts.extend(field_alerts(vault));
    alerts.extend(charter_alert(vault).into_iter().chain(neighbour_alerts(vault)));
    let is_timed = |alert: &Alert| matches!(alert.kind, AlertKind::Incident | AlertKind::Decision);
    alerts.sort_by_key(|alert| (Reverse((is_timed(alert), alert.is_urgent)), alert.kind as usize));
    alerts
}

fn cells(vault: &Vault, is_at_fault: impl Fn(&RoomState) -> bool) -> Vec<Cell> {
    vault
        .rooms()
        .all()
        .iter()
        .filter(|state| is_at_fault(state))
        .map(|state| state.room.cell)
        .collect()
}

fn stock_alert(vault: &Vault, resource: ResourceIndex) -> Option<Alert> {
    let (world, rules) = (vault.world(), &vault.rules().alerts);
    let (id, account) = (world.resource_id(resource), &vault.stores()[resource]);
    let cells = cells(vault, |state| state.makes(resource).is_some());
    let hours = vault.production().hours_left(resource).filter(|&hours| hours <= *rules.hours_left);
    let is_currency = id == world.currency() && !world.scenario().free;
    let is_lacked = account.missed.is_positive()
        || vault.history().ran_out().contains_key(id) && hours.is_some();
    let (kind, is_urgent) = match hours {
        _ if is_lacked => (AlertKind::Deprived, true),
        Some(hours) => {
            (AlertKind::RunningOut, world.is_vital(resource) && hours <= *rules.urgent_hours)
        }
        None if is_currency && account.stock >= account.limit => (AlertKind::Overflowing, false),
        None if is_currency && cells.is_empty() => (AlertKind::NoIncome, false),
        None => return None,
    };
    Some(Alert {
        resource: Some(id.clone()),
        hours: hours.unwrap_or(0),
        cells,
        ..Alert::new(kind, is_urgent)
    })
}

fn room_alerts(vault: &Vault) -> impl Iterator<Item = Alert> {
    let (production, power) = (vault.production(), vault.production().supply.power);
    // With nobody to spare, and nothing running down or held up, an empty room is no cause for alarm.
    let has_idle = vault.dwellers().iter().any(Dweller::is_idle);
    let is_held_up = |state: &RoomState, work: fn(&RoomEffects) -> Amount| {
        let mut alike = vault.rooms().all().iter().filter(|one| work(&one.gives).is_positive());
        work(&state.gives).is_positive()
            && alike.all(|one| vault.people().crew(one).members.is_empty())
    };
    let project = vault.project();
    let is_missed = |state: &RoomState| {
        state.gives.makes.iter().any(|made| production.hours_left(made.0).is_some())
            || vault.research().subject().is_some() && is_held_up(state, |gives| gives.research)
            || (project.arrives().is_some() || project.is_charging())
                && is_held_up(state, |gives| gives.hauling)
    };
    let needs_crew = |state: &RoomState| {
        let is_empty = state.unattended == 0 && vault.people().crew(state).members.is_empty();
        is_empty && state.skill.is_some() && (has_idle || is_missed(state))
    };
    [
        (
            AlertKind::Dark,
            true,
            cells(vault, |state| state.lacks.is_some() && state.lacks == power),
        ),
        (
            AlertKind::Stalled,
            true,
            cells(vault, |state| state.lacks.is_some() && state.lacks != power),
        ),
        (AlertKind::Unstaffed, false, cells(vault, needs_crew)),
    ]
    .into_iter()
    .filter(|(.., cells)| !cells.is_empty())
    .map(|(kind, is_urgent, cells)| Alert { cells, ..Alert::new(kind, is_urgent) })
}

fn campaign_alerts(vault: &Vault) -> impl Iterator<Item = Alert> {
    let (world, affected) = (vault.world(), vault.incidents().affected());
    let timed = |kind, is_urgent, tick: i64| Alert {
        hours: world.hours_until(tick).ceil() as i64,
        ..Alert::new(kind, is_urgent)
    };
    let about = |kind, cells: Vec<Cell>| {
        (!cells.is_empty()).then(|| Alert { cells, ..Alert::new(kind, false) })
    };
    let needs_subject =
        vault.research().subject().is_none() && !vault.modifiers().is_research_finished;
    let can_deliver = !vault.project().is_automatic() && vault.check(&Command::Deliver).is_ok();
    let project = vault.project();
    let can_choose = project.stage(world).is_ok_and(|stage| {
        project.open_choices(stage).next().is_some() && vault.holds(&stage.when)
    });
    let is_off_seam = |state: &RoomState| {
        let mut sites =
            vault.rooms().kind(state).sites.iter().filter(|site| **site.1 >= VITAL_SITE);
        sites.any(|(id, _)| vault.rooms().geology().cells_under(&state.room, id) == 0)
    };
    let storm = vault.weather().next_storm().filter(|storm| storm.day > vault.date().day);
    [
        affected.first().map(|first| Alert {
            cells: affected.iter().map(|one| one.cell).collect(),
            ..timed(AlertKind::Incident, true, *first.since)
        }),
        vault.story().open().map(|(open, _)| timed(AlertKind::Decision, true, *open.expires)),
        storm.map(|storm| timed(AlertKind::Storm, false, world.start_of_day(storm.day))),
        vault.trade().trader().map(|(_, leaves)| timed(AlertKind::Trader, false, leaves)),
        about(AlertKind::Worn, cells(vault, |state| vault.rooms().is_worn(state))),
        about(
            AlertKind::Research,
            cells(vault, |one| needs_subject && one.gives.research.is_positive()),
        ),
        can_deliver.then(|| Alert::new(AlertKind::Project, false)),
        can_choose.then(|| Alert::new(AlertKind::Choice, false)),
        (project.finale(world).is_ok() && !project.is_charging())
            .then(|| Alert::new(AlertKind::Switch, true)),
        about(AlertKind::SpentSeam, cells(vault, is_off_seam)).filter(|_| world.has_campaign()),
    ]
    .into_iter()
    .flatten()
}

fn charter_alert(vault: &Vault) -> Option<Alert> {
    let (charter, discontent) = (&vault.catalogue().charter, vault.discontent());
    let can_pass = |law: &LawId| vault.check(&Command::PassLaw { law: law.clone() }).is_ok();
    if let Some(demand) = discontent.demand() {
        let hours = vault.world().hours_until(*demand.until).ceil() as i64;
        Some(Alert { hours, ..Alert::new(AlertKind::Demand, true) })
    } else if discontent.level() > Amount::of(*charter.rules.warning) {
        Some(Alert::new(AlertKind::Discontent, true))
    } else {
        let is_unused = vault.modifiers().laws.count() == 0 && charter.laws.keys().any(can_pass);
        is_unused.then(|| Alert::new(AlertKind::Charter, false))
    }
}

fn neighbour_alerts(vault: &Vault) -> impl Iterator<Item = Alert> {
    vault.catalogue().factions.keys().filter_map(|id| {
        let (strength, toll) = (vault.trade().strength(id), vault.trade().winter_toll(id));
        (strength.is_positive() && strength <= toll * FAILING_DAYS).then(|| Alert {
            faction: Some(id.clone()),
            hours: strength.share_of(toll, HOURS),
            ..Alert::new(AlertKind::Neighbour, false)
        })
    })
}

/// For each field, whom it is harming now, or else the rooms that its worst day would make unfit.
fn field_alerts(vault: &Vault) -> Vec<Alert> {
    let (world, rooms) = (vault.world(), vault.rooms());
    let is_harmful = |map: &FieldMap, state: &RoomState| {
        let crew = vault.people().crew(state);
        crew.guests + crew.members.len() > 0 && map.harms(&state.room, world)
    };
    let is_slowed = |map: &FieldMap, state: &RoomState| {
        map.loss(&state.room, rooms.kind(state), world) >= BAD_LOSS
    };
    let alert = |(now, worst): (&FieldMap, &FieldMap)| {
        let id = now.entry(world).0;
        let is_harmed =
            |one: &&Dweller| worst_harm(one, rooms).is_some_and(|harm| harm.field == id);
        let dwellers: Vec<_> =
            vault.dwellers().iter().filter(is_harmed).map(|one| one.id).collect();
        let field = Some(id.clone());
        if !dwellers.is_empty() {
            let cells = cells(vault, |state| is_harmful(now, state));
            return Some(Alert { field, cells, dwellers, ..Alert::new(AlertKind::Exposed, true) });
        }
        let cells = cells(vault, |state| is_harmful(worst, state) || is_slowed(worst, state));
        let day = world.date().day + worst.conditions.days_ahead;
        let hours = world.hours_until(world.start_of_day(day)).ceil() as i64;
        (!cells.is_empty()).then(|| Alert {
            field,
            cells,
            hours,
            ..Alert::new(AlertKind::ExposureAhead, false)
        })
    };
    if rooms.fields().all().is_empty() {
        return Vec::new();
    }
    rooms
        .fields()
        .all()
        .iter()
        .zip(vault.worst_fields(usize::MAX).all())
        .filter_map(alert)
        .collect()
}

fn people_alerts(vault: &Vault) -> impl Iterator<Item = Alert> {
    let rules = &vault.rules().alerts;
    let ids = |is_concerned: &dyn Fn(&Dweller) -> bool| -> Vec<DwellerId> {
        vault.dwellers().iter().filter(|one| is_concerned(one)).map(|one| one.id).collect()
    };
    [
        (AlertKind::Weak, true, ids(&|one| one.health < Amount::of(*rules.health))),
        (AlertKind::Strained, false, ids(&|one| one.is_strained(vault.world()))),
        (AlertKind::Wish, false, ids(&|one| one.wish.is_some())),
        (AlertKind::Ill, false, ids(&Dweller::is_ill)),
        (AlertKind::Homeless, false, ids(&|one| one.home.is_none())),
        (
            AlertKind::Visitors,
            false,
            vault.people().visitors().iter().map(|one| one.person.id).collect(),
        ),
        (AlertKind::Idle, false, ids(&|one| one.is_idle() && !one.pinned)),
        (AlertKind::Unhappy, false, ids(&|one| one.mood < Amount::of(*rules.mood))),
    ]
    .into_iter()
    .filter(|(.., dwellers)| !dwellers.is_empty())
    .map(|(kind, is_urgent, dwellers)| Alert { dwellers, ..Alert::new(kind, is_urgent) })
}
