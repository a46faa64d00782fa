//! What follows from the dwellers, worked out ahead for the steps that run every second.
//!
//! Those steps read these compact lists and not the dwellers themselves, who in a large vault no longer
//! fit in the processor's cache.

use rustc_hash::FxHashMap;

use crate::{Activity, Amount, Dweller, DwellerId, Vault};

#[derive(Debug, Clone, Default)]
pub(crate) struct Census {
    /// Each dweller's place in the vault's list.
    pub places: FxHashMap<DwellerId, usize>,
    /// These two are in the order of the dwellers.
    pub ends: Vec<i64>,
    pub duties: Vec<Duty>,
    /// For a day, in the order of the catalogue's resources.
    pub rations: Vec<Amount>,
    /// What comes with no room's help: from friends, and from the ruins, so that no vault is stuck for good.
    pub salvage: Vec<Amount>,
    pub power: Option<usize>,
}

/// What every second needs to know of a dweller, and is too slow to work out that often.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    /// The station that has their bed.
    pub home: Option<usize>,
    /// The part of their mood's target that seldom changes.
    pub mood: Amount,
    /// The chance that they fall ill in a second, in percent.
    pub illness_chance: Amount,
}

/// The effort that a dweller puts into a station, from a tick on.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Duty {
    pub from: i64,
    pub station: u32,
    pub effort: i32,
}

impl Duty {
    const NONE: Self = Self { from: i64::MAX, station: 0, effort: 0 };

    pub fn of(dweller: &Dweller) -> Self {
        match dweller
            .post
            .filter(|_| dweller.activity == Activity::Work && dweller.place == dweller.job)
        {
            Some((station, effort)) => {
                Self { from: dweller.starts, station: station as u32, effort: effort as i32 }
            }
            None => Self::NONE,
        }
    }
}

impl Vault {
    /// Follows every change to the list of dwellers.
    pub(crate) fn call_the_roll(&mut self) {
        self.census.places =
            self.dwellers.iter().enumerate().map(|(index, one)| (one.id, index)).collect();
    }

    /// Follows a change to one dweller's figures, where their job, home and place stay as they are.
    pub(crate) fn refresh_dweller(&mut self, index: usize) {
        if let Some((at, old)) = self.dwellers[index].post {
            let effort = self.effort_at(&self.dwellers[index], &self.stations.all[at]);
            self.stations.all[at].effort += effort - old;
            self.dwellers[index].post = Some((at, effort));
        }
        let dweller = &self.dwellers[index];
        (self.census.ends[index], self.census.duties[index]) = (dweller.ends, Duty::of(dweller));
        self.dwellers[index].figures = Figures {
            home: dweller.home.and_then(|home| self.stations.index(home)),
            mood: self.settled_mood(dweller),
            illness_chance: self.illness_chance(dweller),
        };
    }

    /// Counts who works, lives and stands where. It follows every change to a dweller's job, home or
    /// figures, so that a loaded game, which starts with a recount, goes on as the saved one would.
    pub(crate) fn recount(&mut self) {
        for station in &mut self.stations.all {
            station.crew.clear();
            station.spots.clear();
            (station.effort, station.guests) = (0, 0);
        }
        self.census.ends.resize(self.dwellers.len(), 0);
        self.census.duties.resize(self.dwellers.len(), Duty::NONE);
        let mut appetites = 0;
        for index in 0..self.dwellers.len() {
            let dweller = &self.dwellers[index];
            appetites += self.appetite(dweller);
            let post = dweller.job.and_then(|job| self.stations.index(job));
            if let Some(at) = post {
                self.stations.all[at].crew.push(dweller.id);
            }
            if let Some(home) = dweller.home.and_then(|home| self.stations.get_mut(home)) {
                home.guests += 1;
            }
            self.dwellers[index].post = post.map(|at| (at, 0));
            self.enter_place(index);
        }
        // Only now, since a dweller's mood depends on the whole crew.
        (0..self.dwellers.len()).for_each(|index| self.refresh_dweller(index));

        let (resources, rules) = (&self.catalogue.resources, &self.catalogue.rules);
        let ration = |id| {
            let plain =
                rules.needs.get(id).map_or(Amount::ZERO, |need| need.ration.percent(appetites));
            plain.percent(self.swayed(|perks| perks.usage_of(id)))
        };
        let income = |id| self.sways().iter().map(|sway| sway.perks.income_of(id)).sum::<Amount>();
        let salvage = |id| {
            rules
                .supply
                .salvage
                .get(id)
                .filter(|_| !self.dwellers.is_empty())
                .copied()
                .unwrap_or_default()
        };
        let rations = resources.keys().map(ration).collect();
        self.census.salvage = resources.keys().map(|id| salvage(id) + income(id)).collect();
        self.census.rations = rations;
        self.census.power = resources.get_index_of(&rules.supply.power);
    }
}
