//! Rooms, crews and stores together: what is made and used each second, and what a day will bring.

mod arrivals;
mod forecast;
mod labour;
mod reserves;
mod rush;
mod staffing;
mod supply;

use std::cmp::Reverse;

use indexmap::IndexSet;

use crate::amount::Amount;
use crate::data::Catalogue;
use crate::id::KindId;
use crate::outbox::Outbox;
use crate::people::PeopleView;
use crate::rooms::RoomsView;
use crate::stores::Stores;
use crate::world::World;

pub(crate) use labour::Shift;
pub(crate) use supply::Supply;

#[derive(Debug, Clone)]
pub(crate) struct Production {
    /// Kinds by power priority, highest first. In a shortage the last are switched off first.
    power_order: Vec<KindId>,
    /// The risk that recent rushes add to the next, from 0 to 100.
    strain: Amount,
}

/// Production together with all that its rules read, read-only.
#[derive(Clone, Copy)]
pub struct ProductionView<'a> {
    pub(crate) world: &'a World,
    pub(crate) rooms: RoomsView<'a>,
    pub(crate) stores: &'a Stores,
    pub(crate) people: PeopleView<'a>,
    pub(crate) production: &'a Production,
    pub(crate) supply: &'a Supply,
}

impl<'a> ProductionView<'a> {
    /// Kinds by power priority, highest first. In a shortage the last are switched off first.
    pub fn power_order(self) -> &'a [KindId] {
        &self.production.power_order
    }
}

impl Production {
    /// A kind that `power_order` lacks goes after the others, by its priority in the data. One that the
    /// data lacks is dropped.
    pub fn new(catalogue: &Catalogue, power_order: &[KindId], strain: Amount) -> Self {
        let kinds = &catalogue.kinds;
        let mut usual: Vec<_> = kinds.keys().collect();
        usual.sort_by_key(|id| Reverse(kinds[*id].priority));
        let known = power_order.iter().filter(|id| kinds.contains_key(*id));
        let order: IndexSet<_> = known.chain(usual).cloned().collect();
        Self { power_order: order.into_iter().collect(), strain }
    }

    pub fn strain(&self) -> Amount {
        self.strain
    }

    pub fn rank_power(&mut self, kind: KindId, rank: usize, out: &mut Outbox) {
        self.power_order.retain(|other| *other != kind);
        self.power_order.insert(rank.min(self.power_order.len()), kind);
        out.dirty.rooms = true;
    }
}
