//! The rules, on small fixed data, so that a rebalance can't break these tests.
#![cfg(test)]

mod building;
mod costs;
mod decisions;
mod economy;
mod expeditions;
mod goals;
mod incidents;
mod jobs;
mod lives;
mod properties;
mod research;
mod routines;
mod snapshots;
mod support;
mod surface;
