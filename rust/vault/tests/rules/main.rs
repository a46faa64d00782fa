//! The rules, on small fixed data, so that a rebalance can't break these tests.
#![cfg(test)]

mod building;
mod costs;
mod economy;
mod jobs;
mod lives;
mod properties;
mod routines;
mod snapshots;
mod support;
