//! The campaign's orders, and what each costs.

use indexmap::IndexMap;

use crate::data::Goods;
use crate::{Amount, Command, Refusal, ResourceId, Vault};

/// Whole units of each resource.
pub type Bill = IndexMap<ResourceId, i64>;

/// `percent` of some goods.
pub fn bill(goods: &Goods, percent: i64) -> Bill {
    goods.iter().map(|(id, count)| (id.clone(), (**count * percent + 50) / 100)).collect()
}

impl Vault {
    /// What an order would take from the stores, if it has a meaning now.
    pub fn bill(&self, order: &Command) -> Result<Bill, Refusal> {
        let free = |()| Bill::new();
        match order {
            Command::Send { cell, dweller } => self.check_send(*cell, *dweller).map(drop).map(free),
            Command::Seal { cell, .. } => self.check_seal(*cell).map(drop).map(free),
            Command::PayOff => self.ransom(),
            Command::Service { cell } => self.service_bill(*cell),
            Command::Reinforce => self.reinforcement(),
            Command::Research { discovery } => self.check_research(discovery).map(free),
            Command::Decree { discovery, .. } => self.check_decree(discovery).map(free),
            Command::Drill { cell, deposit } => self.drilling_bill(*cell, deposit),
            Command::Craft { item } => self.craft_bill(item),
            Command::Cancel { index: place } => self.queued(*place).map(drop).map(free),
            Command::Equip { dweller, item } => self.check_equip(*dweller, item).map(free),
            Command::Unequip { dweller, item } => self.check_unequip(*dweller, item).map(free),
            Command::EquipAll => Ok(Bill::new()),
            Command::Trade { faction, deal } => {
                self.check_trade(faction, *deal).map(|terms| terms.0)
            }
            Command::Answer { answer } => self.answer_bill(answer),
            Command::Deliver => self.load_bill(),
            Command::AutoDeliver { .. } => self.stage().map(drop).map(free),
            Command::SwapGoal { objective } => self.check_swap_goal(objective).map(free),
            _ => Ok(Bill::new()),
        }
    }

    pub(crate) fn check_order(&self, order: &Command) -> Result<Bill, Refusal> {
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

    pub(crate) fn obey(&mut self, order: Command) -> Result<(), Refusal> {
        let bill = self.check_order(&order)?;
        self.pay_bill(&bill);
        match order {
            Command::Send { cell, dweller } => self.send(cell, dweller)?,
            Command::Seal { cell, on } => self.seal(cell, on)?,
            Command::PayOff => self.pay_off(&bill),
            Command::Service { cell } => self.service(cell)?,
            Command::Reinforce => self.reinforce(),
            Command::Research { discovery } => self.choose_research(discovery),
            Command::Decree { discovery, on } => self.decree(discovery, on),
            Command::Drill { cell, deposit } => self.drill(cell, &deposit)?,
            Command::Craft { item } => self.campaign.workshop.queue.push(item),
            Command::Cancel { index: place } => self.cancel(place)?,
            Command::Equip { dweller, item } => self.equip(dweller, item)?,
            Command::Unequip { dweller, item } => self.unequip(dweller, &item)?,
            Command::EquipAll => self.equip_all(),
            Command::Trade { faction, deal } => self.trade(faction, deal)?,
            Command::Answer { answer } => self.answer(&answer, false),
            Command::Deliver => self.deliver()?,
            Command::AutoDeliver { on } => self.campaign.project.automatic = on,
            Command::SwapGoal { objective } => self.swap_goal(&objective),
            _ => {}
        }
        Ok(())
    }
}
