//! The stock of one resource.

use crate::amount::Amount;

/// `stock` always equals `made - used - spilled`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Account {
    pub stock: Amount,
    pub limit: Amount,
    /// These three count from the founding or the load, and no rule reads them.
    pub made: Amount,
    pub used: Amount,
    pub spilled: Amount,
    /// The rations that were due in this hour, and the part of them that could not be served.
    pub(crate) due: Amount,
    pub(crate) missed: Amount,
    /// A loaded stock may be over a limit that the data has lowered. It is kept until it is used up.
    allowance: Amount,
}

impl Account {
    /// The most that it can hold just now.
    pub(crate) fn ceiling(&self) -> Amount {
        self.limit.max(self.allowance)
    }

    /// Tells whether there is no space for one more whole unit.
    pub(crate) fn is_full(&self) -> bool {
        self.stock + Amount::of(1) > self.limit
    }

    /// May overfill the store, until `spill` is called.
    pub(super) fn add(&mut self, amount: Amount) {
        self.stock += amount;
        self.made += amount;
    }

    /// Takes as much of `amount` as there is, and returns the shortfall.
    pub(super) fn take(&mut self, amount: Amount) -> Amount {
        let taken = amount.min(self.stock);
        self.stock -= taken;
        self.used += taken;
        amount - taken
    }

    pub(super) fn overflow(&self) -> Amount {
        (self.stock - self.ceiling()).max(Amount::ZERO)
    }

    /// Throws away what doesn't fit, and returns how much that was.
    pub(super) fn spill(&mut self) -> Amount {
        let excess = self.overflow();
        self.stock -= excess;
        self.spilled += excess;
        self.allowance = if self.stock > self.limit { self.stock } else { Amount::ZERO };
        excess
    }

    /// Lets it hold this much until the next `spill`, whatever its limit is.
    pub(super) fn allow(&mut self, ceiling: Amount) {
        self.allowance = ceiling;
    }
}
