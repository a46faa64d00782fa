#![cfg(test)]

mod autosaves;
mod careers;
mod data;
mod drafts;
mod hardship;
mod rebalance;
mod saves;
mod settings;
mod slots;
mod support;
