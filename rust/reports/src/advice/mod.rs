//! Advice: the best site, the best fighter, the next incident. The screens and the bots share it.

pub mod appraisal;
mod building;
mod choices;
pub mod comfort;
mod outlook;
mod research;

pub use building::*;
pub use choices::*;
pub use outlook::*;
pub use research::*;
