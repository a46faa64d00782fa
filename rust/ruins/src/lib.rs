//! A turn-based roguelike. `docs/players/ruins.md` has the rules.
//!
//! Chance makes a level and has no part after that. A [`Run`] changes only through an [`Action`].

mod action;
pub mod bot;
mod career;
mod event;
mod flaw;
mod foe;
mod foes_turn;
mod harm;
mod hazard;
mod hero;
mod intent;
mod level;
mod map;
mod maze;
mod picture;
mod plan;
mod record;
mod route;
mod rules;
mod run;
mod sight;
mod spot;
mod story;
mod thing;
mod threat;

pub use action::{Action, Refusal};
pub use career::Career;
pub use event::Event;
pub use flaw::Flaw;
pub use foe::{Breed, Foe};
pub use harm::Harm;
pub use hazard::{Hazard, PlacedHazard};
pub use hero::{Hero, Side};
pub use level::Setup;
pub use map::Map;
pub use rules::{Growth, HazardRules, Knife, Level, Plate, Points, Rules, ToolRules};
pub use run::{Outcome, Run};
pub use sight::seen_from;
pub use spot::{Direction, Spot};
pub use story::{Bundle, Choice, Story, StoryRoom, Wording};
pub use thing::{Lying, Tally, Thing};

/// A save leaves out the keys that have nothing to say.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
