//! Beds. Everyone keeps one, as near their work as was free.

use super::travel::Spot;
use crate::sum::{Sum, Tally, Why};
use crate::{Activity, Amount, RoomState, Vault};

impl Vault {
    pub fn explain_beds(&self) -> Sum {
        self.beds()
    }

    fn beds<T: Tally>(&self) -> T {
        let mut sum = T::default();
        for &index in self.stations.hosting(Activity::Sleep) {
            let station = &self.stations.all[index];
            sum.add_for(Why::Named, &self.kind_of(station).name, station.places as i64);
        }
        sum
    }

    /// A child on the way has a bed kept for it. Below zero, some sleep on the floor.
    pub fn free_beds(&self) -> i64 {
        let expected = self.dwellers.iter().filter(|dweller| *dweller.pregnancy > 0).count();
        self.beds::<Amount>().whole() - (self.dwellers.len() + expected) as i64
    }

    /// Turns out those whose beds are gone, and finds the homeless any that are free.
    pub(crate) fn house_everyone(&mut self) {
        for &index in self.stations.hosting(Activity::Sleep).to_vec().iter() {
            self.stations.all[index].guests = 0;
        }
        for dweller in &mut self.dwellers {
            let Some(home) = dweller.home else { continue };
            match self.stations.get_mut(home) {
                Some(home) if home.hosts == Some(Activity::Sleep) && home.guests < home.places => {
                    home.guests += 1;
                }
                _ => (dweller.home, dweller.ends) = (None, self.tick),
            }
        }
        let mut free = self.beds::<Amount>().whole()
            - self.dwellers.iter().filter(|one| one.home.is_some()).count() as i64;
        // Workers choose first: the others have nowhere to be.
        for has_job in [true, false] {
            for index in 0..self.dwellers.len() {
                let dweller = &self.dwellers[index];
                if free > 0 && dweller.home.is_none() && dweller.job.is_some() == has_job {
                    self.find_bed(index);
                    free -= 1;
                }
            }
        }
    }

    fn find_bed(&mut self, index: usize) {
        let dweller = &self.dwellers[index];
        let job = dweller.job.and_then(|job| self.grid.room(job));
        let from = job.map_or(dweller.trip.to, Spot::middle_of);
        let has_bed = |station: &RoomState| station.guests < station.places;
        let home = self.stations.nearest(&self.lift(), Activity::Sleep, from, i64::MAX, has_bed);
        if let Some(station) = home.and_then(|home| self.stations.get_mut(home)) {
            station.guests += 1;
            (self.dwellers[index].home, self.dwellers[index].ends) = (home, self.tick);
        }
    }
}
