//! What the vault and the ruins both need, so that the ruins can know nothing of the vault.

pub mod dice;
pub mod whole;
