//! The grid, what stands in it, and what changing it costs.

pub mod geology;
pub mod grid;
pub mod layout;
pub mod preview;
mod prices;
pub mod station;
pub mod stations;
pub mod undo;
mod undo_window;
mod works;
