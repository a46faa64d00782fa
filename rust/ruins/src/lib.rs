//! A turn-based roguelike. `docs/players/ruins.md` has the rules.
//!
//! Chance makes a level and has no part after that. A [`Run`] changes only through an [`Action`].

mod action;
pub mod bot;
mod career;
mod event;
mod flaw;
mod foe;
mod hero;
mod level;
mod map;
mod maze;
mod picture;
mod record;
mod route;
mod rules;
mod run;
mod sight;
mod spot;
mod thing;

pub use action::{Action, Refusal};
pub use career::Career;
pub use event::Event;
pub use flaw::Flaw;
pub use foe::{Breed, Foe};
pub use hero::{Hero, Side};
pub use level::Setup;
pub use map::Map;
pub use rules::{Growth, Knife, Level, Plate, Points, Rules};
pub use run::{Outcome, Run};
pub use sight::seen_from;
pub use spot::{Direction, Spot};
pub use thing::{Lying, Tally, Thing};
