//! The incidents as a save holds them.

use std::collections::{BTreeMap, BTreeSet};

use gworld_basics::whole::Tick;
use serde::{Deserialize, Serialize};

use super::Pending;
use super::{AffectedRoom, Incident, Incidents};
use crate::amount::Amount;
use crate::cell::Cell;
use crate::data::{Catalogue, Number};
use crate::flaw::{Flaw, TWICE, check_range, check_rule, each, inside};
use crate::grid::Grid;
use crate::id::{IncidentId, RoomId};
use crate::people::People;
use crate::rooms::Wear;
use crate::set_aside::Filter;

/// The format keeps the machines' wear here, although it belongs to the rooms.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "dangers: {meters, quiet_until, door, wear, threats, incident}")]
pub(crate) struct SavedIncidents {
    meters: BTreeMap<IncidentId, Amount>,
    quiet_until: Tick,
    door: Number,
    pub wear: Wear,
    threats: Vec<Pending>,
    incident: Option<Incident>,
}

impl Incidents {
    pub fn save(&self, wear: Wear) -> SavedIncidents {
        let Self { meters, quiet_until, door, threats, current: incident } = self.clone();
        SavedIncidents { meters, quiet_until, door, wear, threats, incident }
    }

    pub fn restore(
        saved: &SavedIncidents,
        catalogue: &Catalogue,
        grid: &Grid,
        people: &People,
    ) -> Result<Self, Flaw> {
        let SavedIncidents { meters, quiet_until, door, wear, threats, incident } = saved.clone();
        catalogue.known_incidents().keys("meters", &meters)?;
        for (id, &meter) in &meters {
            inside("meters", check_range(id, meter, 0..=100))?;
        }
        each("wear", &wear, |&(_, wear)| check_range(1, wear, 0..=100))?;
        let is_ordered = wear.is_sorted_by(|one, next| one.0 < next.0);
        check_rule("wear", is_ordered, "must be in order of room, each once")?;
        each("threats", &threats, |threat| {
            catalogue.known_incidents().id("kind", &threat.kind)?;
            catalogue.known_factions().maybe("faction", &threat.faction)
        })?;
        inside(
            "incident",
            incident.iter().try_for_each(|one| check_incident(one, catalogue, grid, people)),
        )?;
        Ok(Self { meters, quiet_until, door, threats, current: incident })
    }
}

fn check_incident(
    incident: &Incident,
    catalogue: &Catalogue,
    grid: &Grid,
    people: &People,
) -> Result<(), Flaw> {
    let kind =
        &catalogue.incidents.kinds[catalogue.known_incidents().id("kind", &incident.kind)?];
    catalogue.known_factions().maybe("faction", &incident.faction)?;
    catalogue.known_resources().keys("losses", &incident.losses)?;
    let (mut cells, mut fighters) = (BTreeSet::new(), BTreeSet::new());
    each("outbreaks", &incident.affected, |affected| {
        let is_at_door = affected.cell == grid.layout().door() && kind.is_raid();
        check_rule("cell", is_at_door || grid.room_at(affected.cell).is_some(), "no room is here")?;
        check_rule("cell", cells.insert(affected.cell), TWICE)?;
        for (index, id) in affected.fighters.iter().enumerate() {
            inside(
                "fighters",
                check_rule(index, people.get(*id).is_some(), "no dweller has this id"),
            )?;
            inside("fighters", check_rule(index, fighters.insert(id), TWICE))?;
        }
        Ok(())
    })
}

impl SavedIncidents {
    pub fn has_meters(&self) -> bool {
        !self.meters.is_empty()
    }

    /// Forgets the rooms that are `gone`, whose cells are `cells`.
    pub fn lose_rooms(&mut self, gone: &BTreeSet<RoomId>, cells: &BTreeSet<Cell>) {
        self.wear.retain(|(room, _)| !gone.contains(room));
        self.incident.take_if(|incident| {
            let ended = incident.affected.extract_if(.., |one| cells.contains(&one.cell)).count();
            ended > 0 && incident.affected.is_empty()
        });
    }

    pub fn fit_to(&mut self, filter: &mut Filter) {
        let data = filter.catalogue;
        self.meters.retain(|id, _| filter.has(data.known_incidents(), id, 0));
        self.threats.retain_mut(|threat| {
            filter.clear(data.known_factions(), &mut threat.faction);
            filter.has(data.known_incidents(), &threat.kind, 0)
        });
        self.incident.take_if(|incident| {
            filter.clear(data.known_factions(), &mut incident.faction);
            incident.losses.retain(|id, _| filter.has_resource(id));
            // Only raiders can be at the door, and its kind may no longer be a raid.
            let is_at_door = incident.affected.iter().any(AffectedRoom::is_at_door);
            let fits = data
                .incidents
                .kinds
                .get(&incident.kind)
                .is_some_and(|kind| kind.is_raid() || !is_at_door);
            if !fits {
                filter.note("incident", incident.kind.as_str(), 0);
            }
            !fits
        });
    }
}
