#![cfg(test)]

mod autosaves;
mod careers;
mod chronicles;
mod data;
mod drafts;
mod hardship;
mod mods;
mod other_data;
mod rebalance;
mod saves;
mod scenarios;
mod settings;
mod slots;
mod support;
mod translations;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
