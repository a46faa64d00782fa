//! What can be wrong with well-formed rules or a well-formed save.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {rule}", field.join("."))]
pub struct Flaw {
    /// Keys and indices, from the outside in.
    pub field: Vec<String>,
    pub rule: &'static str,
}

/// `field` is written with dots.
pub(crate) fn require(holds: bool, field: &str, rule: &'static str) -> Result<(), Flaw> {
    if holds {
        Ok(())
    } else {
        Err(Flaw { field: field.split('.').map(Into::into).collect(), rule })
    }
}
