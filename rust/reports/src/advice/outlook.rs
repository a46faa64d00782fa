//! When each kind of incident is to be expected.

use gworld_vault::data::IncidentId;
use gworld_vault::{Amount, Vault};
use serde::Serialize;

use crate::incidents::dangers;

/// When a kind of incident would break out, if its meter went on at the present rate.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OutlookReport {
    pub kind: IncidentId,
    /// Until then. There is none if the meter stands still.
    pub hours: Option<f64>,
}

/// Every kind of incident, the soonest first. Those that are not coming follow by their first day.
pub fn outlook(vault: &Vault) -> Vec<OutlookReport> {
    let risks = dangers(vault);
    let kinds = risks.kinds.into_iter().map(|(kind, risk)| {
        let days = (Amount::of(100) - risk.meter).to_f64() / risk.rate.total.to_f64();
        let is_rising = risk.is_brewing && risk.rate.total.is_positive();
        OutlookReport { kind, hours: is_rising.then_some(days * 24.0 + risks.quiet_hours) }
    });
    let mut kinds: Vec<_> = kinds.collect();
    let hours = |one: &OutlookReport| one.hours.unwrap_or(f64::INFINITY);
    let first_day = |one: &OutlookReport| vault.catalogue().incidents.kinds[&one.kind].from_day;
    kinds.sort_by(|a, b| hours(a).total_cmp(&hours(b)).then(first_day(a).cmp(&first_day(b))));
    kinds
}
