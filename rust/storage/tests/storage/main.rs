#![cfg(test)]

mod autosaves;
mod careers;
mod data;
mod drafts;
mod hardship;
mod other_data;
mod rebalance;
mod saves;
mod settings;
mod slots;
mod support;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
