//! What is in the stores, and how fast that changes.

use gworld_vault::{Amount, Sum, Vault};
use serde::Serialize;

use crate::{ByResource, by_resource, with_owned_keys};

/// One resource in the stores.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StockReport {
    /// How much there is.
    pub stock: Amount,
    /// How much the stores can hold.
    pub limit: Sum,
    /// The net change in a day.
    pub rate: Sum,
    /// Until it runs out, if it is falling.
    pub hours_left: Option<i64>,
}

pub fn balance(vault: &Vault) -> ByResource<Amount> {
    with_owned_keys(vault.production().balance())
}

pub fn stocks(vault: &Vault) -> ByResource<StockReport> {
    let stocks = vault.world().resources().map(|(index, _)| StockReport {
        stock: vault.stores()[index].stock,
        limit: vault.rooms().explain_limit(index),
        rate: vault.production().explain_net_rate(index),
        hours_left: vault.production().hours_left(index),
    });
    by_resource(vault, stocks)
}
