//! The rules, on small fixed data, so that a rebalance can't break these tests.
#![cfg(test)]

mod accrual;
mod acts;
mod building;
mod chronicle;
mod costs;
mod decisions;
mod economy;
mod expeditions;
mod fields;
mod finale;
mod goals;
mod incidents;
mod jobs;
mod laws;
mod layers;
mod lives;
mod moments;
mod properties;
mod research;
mod responses;
mod rock;
mod routines;
mod setups;
mod snapshots;
mod spill;
mod support;
mod surface;
mod taking_back;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
