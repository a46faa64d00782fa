//! What works would do to the layout, shown before they are ordered.

use crate::{Activity, Amount, Command, Refusal, Room, RoomState, Sum, Vault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Preview {
    /// The room that would stand there, merged, and its efficiency.
    pub room: Option<(Room, Sum)>,
    /// The other rooms whose efficiency would change, and by how much.
    pub effects: Vec<(Room, i64)>,
    /// What the vault would gain, or below zero lose: of each resource a day with full crews, in the
    /// catalogue's order; of the places for each of `Activity::HOSTED`; and of jobs.
    pub rates: Vec<Amount>,
    pub places: [i64; Activity::HOSTED.len()],
    pub jobs: i64,
}

impl Vault {
    /// Needs only that the grid allows the works, not that they are unlocked or affordable.
    pub fn preview(&self, command: &Command) -> Result<Preview, Refusal> {
        let works = self.plan(command)?;
        let touched: Vec<_> =
            works.moves().iter().map(|(from, _)| *from).chain([works.cell()]).collect();
        // The rooms that can change are a floor away, and their neighbours two.
        let mut grid = self.grid.part(touched.iter().flat_map(|at| at.floor - 2..=at.floor + 2));
        works.carry_out(&mut grid, 0);
        let outcome = grid.room_at(works.cell());

        let is_near =
            |room: &Room| touched.iter().any(|at| at.floor.abs_diff(room.cell.floor) <= 1);
        let effect = |room: &Room| {
            let before = self.station(room.id).filter(|old| old.room.width == room.width)?;
            let change = self.efficiency::<Amount>(&grid, room).whole() - before.efficiency;
            (change != 0).then(|| (room.clone(), change))
        };
        let others = grid.rooms().filter(|&room| Some(room) != outcome && is_near(room));
        let mut preview = Preview {
            room: outcome.map(|room| (room.clone(), self.efficiency(&grid, room))),
            effects: others.filter_map(effect).collect(),
            rates: vec![Amount::ZERO; self.accounts.len()],
            places: Default::default(),
            jobs: 0,
        };
        for station in self.stations().iter().filter(|station| is_near(&station.room)) {
            preview.count(station, -1);
        }
        for room in grid.rooms().filter(|room| is_near(room)) {
            RoomState::new(self, &grid, room).iter().for_each(|station| preview.count(station, 1));
        }
        Ok(preview)
    }
}

impl Preview {
    fn count(&mut self, station: &RoomState, sign: i64) {
        station.makes.iter().for_each(|&(at, rate)| self.rates[at] += rate * sign);
        station.uses.iter().for_each(|&(at, rate)| self.rates[at] -= rate * sign);
        if let Some(at) = Activity::HOSTED.iter().position(|&hosted| Some(hosted) == station.hosts)
        {
            self.places[at] += station.places as i64 * sign;
        }
        self.jobs += station.jobs as i64 * sign;
    }
}
