//! The campaign's orders, and what each costs.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::data::{AnswerId, DepositId, DiscoveryId, FactionId, Goods, ItemId, ObjectiveId};
use crate::{Amount, Cell, DwellerId, Refusal, ResourceId, Vault};

/// Whole units of each resource.
pub type Bill = IndexMap<ResourceId, i64>;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    /// One more fighter for the outbreak at `cell`: this dweller, or the fittest.
    Send {
        cell: Cell,
        dweller: Option<DwellerId>,
    },
    Seal {
        cell: Cell,
        on: bool,
    },
    /// Buys off the incident that is on its way.
    PayOff,
    /// With no cell, every machine that is due for it.
    Service {
        cell: Option<Cell>,
    },
    Reinforce,
    Research {
        discovery: DiscoveryId,
    },
    Decree {
        discovery: DiscoveryId,
        on: bool,
    },
    /// Brings a deposit up under the whole room at `cell`.
    Drill {
        cell: Cell,
        deposit: DepositId,
    },
    Craft {
        item: ItemId,
    },
    /// Takes that place out of the workshops' queue, with a full refund.
    Cancel {
        place: usize,
    },
    Equip {
        dweller: DwellerId,
        item: ItemId,
    },
    Unequip {
        dweller: DwellerId,
        item: ItemId,
    },
    EquipAll,
    Trade {
        faction: FactionId,
        deal: usize,
    },
    Answer {
        answer: AnswerId,
    },
    /// Sends a load up to the great project.
    Deliver,
    AutoDeliver {
        on: bool,
    },
    SwapGoal {
        objective: ObjectiveId,
    },
}

/// `percent` of some goods.
pub fn bill(goods: &Goods, percent: i64) -> Bill {
    goods.iter().map(|(id, count)| (id.clone(), (**count * percent + 50) / 100)).collect()
}

impl Vault {
    /// What an order would take from the stores, if it has a meaning now.
    pub fn bill(&self, order: &Order) -> Result<Bill, Refusal> {
        let free = |()| Bill::new();
        match order {
            Order::Send { cell, dweller } => self.check_send(*cell, *dweller).map(drop).map(free),
            Order::Seal { cell, .. } => self.check_seal(*cell).map(drop).map(free),
            Order::PayOff => self.ransom(),
            Order::Service { cell } => self.service_bill(*cell),
            Order::Reinforce => self.reinforcement(),
            Order::Research { discovery } => self.check_research(discovery).map(free),
            Order::Decree { discovery, .. } => self.check_decree(discovery).map(free),
            Order::Drill { cell, deposit } => self.drilling_bill(*cell, deposit),
            Order::Craft { item } => self.craft_bill(item),
            Order::Cancel { place } => self.queued(*place).map(drop).map(free),
            Order::Equip { dweller, item } => self.check_equip(*dweller, item).map(free),
            Order::Unequip { dweller, item } => self.check_unequip(*dweller, item).map(free),
            Order::EquipAll => Ok(Bill::new()),
            Order::Trade { faction, deal } => self.check_trade(faction, *deal).map(|terms| terms.0),
            Order::Answer { answer } => self.answer_bill(answer),
            Order::Deliver => self.load_bill(),
            Order::AutoDeliver { .. } => self.stage().map(drop).map(free),
            Order::SwapGoal { objective } => self.check_swap_goal(objective).map(free),
        }
    }

    pub(crate) fn check_order(&self, order: &Order) -> Result<Bill, Refusal> {
        let bill = self.bill(order)?;
        self.afford(&bill).map(|()| bill)
    }

    pub(crate) fn afford(&self, bill: &Bill) -> Result<(), Refusal> {
        let short = || bill.iter().filter(|(id, units)| Amount::of(**units) > self.stock(id));
        if short().any(|(id, &units)| Amount::of(units) > self.limit_of(id)) {
            return Err(Refusal::OverLimit);
        }
        short().next().map_or(Ok(()), |_| Err(Refusal::TooExpensive))
    }

    pub(crate) fn pay_bill(&mut self, bill: &Bill) {
        bill.iter().for_each(|(id, &units)| self.pay(id, Amount::of(units)));
    }

    pub(crate) fn receive_all(&mut self, bill: &Bill) {
        bill.iter().for_each(|(id, &units)| self.receive(id, Amount::of(units)));
    }

    pub(crate) fn in_currency(&self, units: i64) -> Bill {
        [(self.rules().building.currency.clone(), units)].into()
    }

    pub(crate) fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        let bill = self.check_order(&order)?;
        self.pay_bill(&bill);
        match order {
            Order::Send { cell, dweller } => self.send(cell, dweller)?,
            Order::Seal { cell, on } => self.seal(cell, on)?,
            Order::PayOff => self.pay_off(&bill),
            Order::Service { cell } => self.service(cell)?,
            Order::Reinforce => self.reinforce(),
            Order::Research { discovery } => self.choose_research(discovery),
            Order::Decree { discovery, on } => self.decree(discovery, on),
            Order::Drill { cell, deposit } => self.drill(cell, &deposit)?,
            Order::Craft { item } => self.campaign.workshop.queue.push(item),
            Order::Cancel { place } => self.cancel(place)?,
            Order::Equip { dweller, item } => self.equip(dweller, item)?,
            Order::Unequip { dweller, item } => self.unequip(dweller, &item)?,
            Order::EquipAll => self.equip_all(),
            Order::Trade { faction, deal } => self.trade(faction, deal)?,
            Order::Answer { answer } => self.answer(&answer, false),
            Order::Deliver => self.deliver()?,
            Order::AutoDeliver { on } => self.campaign.project.automatic = on,
            Order::SwapGoal { objective } => self.swap_goal(&objective),
        }
        Ok(())
    }
}
