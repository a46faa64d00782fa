//! What can be wrong with well-formed data or a well-formed snapshot.

use std::ops::RangeInclusive;

use crate::{Cell, KindId, Refusal};

/// A broken rule, and the field that breaks it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {problem}", field.join("."))]
pub struct Flaw {
    /// Keys and indices, from the outside in.
    pub field: Vec<String>,
    pub problem: Problem,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{value} is outside {min} to {max}")]
    OutOfRange { value: i32, min: i32, max: i32 },
    #[error("an id is made of Latin letters, digits, `_` and `-`")]
    BadId,
    #[error("must not be empty")]
    Empty,
    #[error("this entry is required")]
    Required,
    #[error("unknown resource; the known ones are {known}")]
    UnknownResource { known: String },
    #[error("unknown room kind `{0}`")]
    UnknownKind(KindId),
    #[error("another room has the same id")]
    DuplicateId,
    #[error("cell {cell}: {refusal}")]
    Misplaced { cell: Cell, refusal: Refusal },
}

impl Problem {
    pub(crate) fn at(self, key: impl ToString) -> Flaw {
        Flaw { field: vec![key.to_string()], problem: self }
    }
}

impl Flaw {
    /// The same flaw, seen from the object or list that holds its field under `key`.
    pub fn inside(mut self, key: impl ToString) -> Self {
        self.field.insert(0, key.to_string());
        self
    }
}

pub(crate) fn check_range(key: &str, value: i32, range: RangeInclusive<i32>) -> Result<(), Flaw> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(Problem::OutOfRange { value, min, max }.at(key))
}
