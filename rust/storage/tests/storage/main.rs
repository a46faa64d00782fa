#![cfg(test)]

mod autosaves;
mod data;
mod mangling;
mod saves;
mod settings;
mod slots;
mod support;
