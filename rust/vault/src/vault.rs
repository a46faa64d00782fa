//! The whole state of one game.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::{Catalogue, Command, Event, Flaw, Grid, Refusal, ResourceId, Room, RoomId, Snapshot};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Vault {
    catalogue: Arc<Catalogue>,
    grid: Grid,
}

impl Vault {
    /// An undug vault of the catalogue's default layout.
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        let grid = Grid::new(catalogue.default_layout(), RoomId(1));
        Self { catalogue, grid }
    }

    /// Rebuilds a vault, holding the snapshot to the rules of play.
    pub fn restore(catalogue: Arc<Catalogue>, snapshot: &Snapshot) -> Result<Self, Flaw> {
        let grid = snapshot.to_grid(&catalogue)?;
        Ok(Self { catalogue, grid })
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.grid)
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The one check behind both the build ghost and the command itself.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Build { kind, .. } if !self.catalogue.kinds().contains_key(kind) => {
                Err(Refusal::UnknownKind)
            }
            Command::Build { cell, .. } => self.grid.check_site(*cell),
            Command::Demolish { cell } => self.grid.check_demolition(*cell).map(drop),
        }
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        self.check(&command)?;
        Ok(match command {
            Command::Build { kind, cell } => {
                self.grid.build(kind, cell);
                Event::Built(cell)
            }
            Command::Demolish { cell } => {
                self.grid.demolish(cell);
                Event::Demolished(cell)
            }
        })
    }

    /// A room's share of the balance.
    pub fn rates<'a>(&'a self, room: &'a Room) -> impl Iterator<Item = (&'a ResourceId, i64)> {
        let kind = self.catalogue.kinds().get(&room.kind);
        kind.into_iter()
            .flat_map(|kind| &kind.rates)
            .map(|(resource, &rate)| (resource, i64::from(rate) * i64::from(room.width)))
    }

    /// The net rate of every resource, in the catalogue's order.
    pub fn balance(&self) -> IndexMap<&ResourceId, i64> {
        let mut balance: IndexMap<_, _> =
            self.catalogue.resources().keys().map(|id| (id, 0)).collect();
        for (resource, rate) in self.grid.rooms().flat_map(|room| self.rates(room)) {
            *balance.entry(resource).or_default() += rate;
        }
        balance
    }
}
