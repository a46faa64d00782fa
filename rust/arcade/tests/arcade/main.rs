//! Cartridges, run in QuickJS as the terminal runs them.
#![cfg(test)]

mod choices;
mod closing;
mod drawing;
mod files;
mod guards;
mod input;
mod media;
mod scores;
mod scripts;
mod shelves;
mod sites;
mod support;
mod texts;
