//! What needs the player's eye now, and where.

use std::cmp::Reverse;

use serde::Serialize;

use crate::{Amount, Cell, Command, Dweller, DwellerId, ResourceId, RoomState, Vault};

/// What an alert is about.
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
}

/// Something that needs the player's attention.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Alert {
    pub trouble: AlertKind,
    /// It needs the player now. Urgent alerts come first.
    pub is_urgent: bool,
    /// The resource that it is about.
    pub resource: Option<ResourceId>,
    /// The hours left: of a stock, a question or a trader's stay, or before a storm or a raid.
    pub hours: i64,
    /// The rooms at fault, by their leftmost cells.
    pub cells: Vec<Cell>,
    /// The people concerned.
    pub dwellers: Vec<DwellerId>,
}

impl Alert {
    fn new(trouble: AlertKind, is_urgent: bool) -> Self {
        Self {
            trouble,
            is_urgent,
            resource: None,
            hours: 0,
            cells: Vec::new(),
            dwellers: Vec::new(),
        }
    }
}

impl Vault {
    /// The urgent ones first.
    pub fn alerts(&self) -> Vec<Alert> {
        if self.is_lost() {
            return Vec::new();
        }
        let mut alerts: Vec<_> =
            (0..self.accounts.len()).filter_map(|at| self.stock_alert(at)).collect();
        alerts.extend(self.room_alerts().chain(self.people_alerts()));
        alerts.extend(self.campaign_alerts());
        let is_timed =
            |alert: &Alert| matches!(alert.trouble, AlertKind::Incident | AlertKind::Decision);
        alerts.sort_by_key(|alert| {
            (Reverse((is_timed(alert), alert.is_urgent)), alert.trouble as usize)
        });
        alerts
    }

    fn cells(&self, is_at_fault: impl Fn(&RoomState) -> bool) -> Vec<Cell> {
        self.stations()
            .iter()
            .filter(|station| is_at_fault(station))
            .map(|station| station.room.cell)
            .collect()
    }

    fn stock_alert(&self, at: usize) -> Option<Alert> {
        let (rules, id, account) =
            (self.rules(), &self.catalogue.resources.keys()[at], &self.accounts[at]);
        let cells = self.cells(|station| station.makes.iter().any(|made| made.0 == at));
        let hours = self.hours_left(at).filter(|&hours| hours <= *rules.alerts.hours_left);
        let is_currency = *id == rules.building.currency && !self.scenario().free;
        let (trouble, is_urgent) = match hours {
            _ if account.missed.is_positive()
                || self.history.ran_out.contains_key(id) && hours.is_some() =>
            {
                (AlertKind::Deprived, true)
            }
            Some(hours) => {
                (AlertKind::RunningOut, self.is_vital(at) && hours <= *rules.alerts.urgent_hours)
            }
            None if is_currency && account.stock >= account.limit => {
                (AlertKind::Overflowing, false)
            }
            None if is_currency && cells.is_empty() => (AlertKind::NoIncome, false),
            None => return None,
        };
        Some(Alert {
            resource: Some(id.clone()),
            hours: hours.unwrap_or(0),
            cells,
            ..Alert::new(trouble, is_urgent)
        })
    }

    fn room_alerts(&self) -> impl Iterator<Item = Alert> {
        let power = self.census.power;
        // With nobody to spare and nothing running down, an empty room is no cause for alarm.
        let has_idle = self.dwellers.iter().any(Dweller::is_idle);
        let is_missed = |station: &RoomState| {
            station.makes.iter().any(|made| self.hours_left(made.0).is_some())
        };
        let needs_crew = |station: &RoomState| {
            let is_empty = station.unattended == 0 && station.crew.is_empty();
            is_empty && self.kind_of(station).work.is_some() && (has_idle || is_missed(station))
        };
        [
            (
                AlertKind::Dark,
                true,
                self.cells(|station| station.lacks.is_some() && station.lacks == power),
            ),
            (
                AlertKind::Stalled,
                true,
                self.cells(|station| station.lacks.is_some() && station.lacks != power),
            ),
            (AlertKind::Unstaffed, false, self.cells(needs_crew)),
        ]
        .into_iter()
        .filter(|(.., cells)| !cells.is_empty())
        .map(|(trouble, is_urgent, cells)| Alert { cells, ..Alert::new(trouble, is_urgent) })
    }

    fn campaign_alerts(&self) -> impl Iterator<Item = Alert> {
        let timed = |trouble, is_urgent, tick: i64| Alert {
            hours: self.hours_until(tick).ceil() as i64,
            ..Alert::new(trouble, is_urgent)
        };
        let about = |trouble, cells: Vec<Cell>| {
            (!cells.is_empty()).then(|| Alert { cells, ..Alert::new(trouble, false) })
        };
        let research = &self.campaign.research;
        let is_adrift =
            research.subject.is_none() && research.known.len() < self.catalogue.discoveries.len();
        let can_deliver =
            !self.campaign.project.automatic && self.check_order(&Command::Deliver).is_ok();
        [
            self.outbreaks().first().map(|first| Alert {
                cells: self.outbreaks().iter().map(|outbreak| outbreak.cell).collect(),
                ..timed(AlertKind::Incident, true, *first.since)
            }),
            self.question()
                .map(|(question, _)| timed(AlertKind::Decision, true, *question.expires)),
            (self.next_storm().filter(|storm| storm.day > self.date().day))
                .map(|storm| timed(AlertKind::Storm, false, self.dawn_of(storm.day))),
            self.trader().map(|(_, leaves)| timed(AlertKind::Trader, false, leaves)),
            about(AlertKind::Worn, self.cells(|station| self.is_worn(station))),
            about(
                AlertKind::Research,
                self.cells(|one| is_adrift && *self.kind_of(one).research > 0),
            ),
            can_deliver.then(|| Alert::new(AlertKind::Project, false)),
        ]
        .into_iter()
        .flatten()
    }

    fn people_alerts(&self) -> impl Iterator<Item = Alert> {
        let rules = &self.rules().alerts;
        let ids = |is_concerned: &dyn Fn(&Dweller) -> bool| -> Vec<DwellerId> {
            self.dwellers.iter().filter(|one| is_concerned(one)).map(|one| one.id).collect()
        };
        [
            (AlertKind::Weak, true, ids(&|one| one.health < Amount::of(*rules.health))),
            (AlertKind::Ill, false, ids(&Dweller::is_ill)),
            (AlertKind::Homeless, false, ids(&|one| one.home.is_none())),
            (AlertKind::Visitors, false, self.visitors().iter().map(|one| one.person.id).collect()),
            (AlertKind::Idle, false, ids(&|one| one.is_idle() && !one.pinned)),
            (AlertKind::Unhappy, false, ids(&|one| one.mood < Amount::of(*rules.mood))),
        ]
        .into_iter()
        .filter(|(.., dwellers)| !dwellers.is_empty())
        .map(|(trouble, is_urgent, dwellers)| Alert { dwellers, ..Alert::new(trouble, is_urgent) })
    }
}
