//! The rules, on small fixed data, so that a rebalance can't break these tests.
#![cfg(test)]

mod building;
mod properties;
mod snapshots;
mod support;
