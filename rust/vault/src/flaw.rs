//! What can be wrong with well-formed data or a well-formed snapshot.

use std::borrow::Borrow;
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::amount::Amount;
use crate::cell::Cell;
use crate::id::{KindId, Map};
use crate::refusal::Refusal;

pub(crate) const TWICE: &str = "is listed twice";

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
    OutOfRange { value: Amount, min: i64, max: i64 },
    #[error("an id is made of Latin letters, digits, `_` and `-`")]
    BadId,
    #[error("must not be empty")]
    Empty,
    #[error("this entry is required")]
    Required,
    #[error("unknown {what} `{id}`; the known ones are {known}")]
    Unknown { what: &'static str, id: String, known: String },
    #[error("{0}")]
    Rule(&'static str),
    #[error("unknown room kind `{0}`")]
    UnknownKind(KindId),
    #[error("there is no picture `art/{0}.svg`")]
    NoPicture(String),
    #[error("another entry has the same id")]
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

impl From<gworld_ruins::Flaw> for Flaw {
    fn from(flaw: gworld_ruins::Flaw) -> Self {
        Self { field: flaw.field, problem: Problem::Rule(flaw.rule) }
    }
}

/// Places the flaw of a failed check inside the field `key`.
pub(crate) fn inside<T>(key: impl ToString, check: Result<T, Flaw>) -> Result<T, Flaw> {
    check.map_err(|flaw| flaw.inside(key))
}

/// Checks each item of the list `key`.
pub(crate) fn each<'a, T>(
    key: &str,
    items: &'a [T],
    mut check: impl FnMut(&'a T) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    inside(key, items.iter().enumerate().try_for_each(|(index, item)| inside(index, check(item))))
}

pub(crate) fn check_range(
    key: impl ToString,
    value: impl Into<Amount>,
    range: RangeInclusive<i64>,
) -> Result<(), Flaw> {
    let (value, (min, max)) = (value.into(), range.into_inner());
    if (Amount::of(min)..=Amount::of(max)).contains(&value) {
        return Ok(());
    }
    Err(Problem::OutOfRange { value, min, max }.at(key))
}

pub(crate) fn check_rule(key: impl ToString, holds: bool, rule: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Problem::Rule(rule).at(key)) }
}

/// The ids of one table, for checking references to it.
pub(crate) struct Known<'a, Id, Entry>(pub &'static str, pub &'a Map<Id, Entry>);

impl<Id: Borrow<str> + Hash + Eq, Entry> Known<'_, Id, Entry> {
    /// The entry's index in its table.
    pub fn id(&self, key: impl ToString, id: &Id) -> Result<usize, Flaw> {
        self.1.get_index_of::<Id>(id).ok_or_else(|| {
            let known: Vec<&str> = self.1.keys().map(Borrow::borrow).collect();
            Problem::Unknown {
                what: self.0,
                id: Borrow::<str>::borrow(id).into(),
                known: known.join(", "),
            }
            .at(key)
        })
    }

    pub fn maybe(&self, key: &str, id: &Option<Id>) -> Result<(), Flaw> {
        id.iter().try_for_each(|id| self.id(key, id).map(drop))
    }

    pub fn list<'a>(&self, key: &str, ids: impl IntoIterator<Item = &'a Id>) -> Result<(), Flaw>
    where
        Id: 'a,
    {
        let mut ids = ids.into_iter().enumerate();
        inside(key, ids.try_for_each(|(index, id)| self.id(index, id).map(drop)))
    }

    pub fn keys<'a, Value>(
        &self,
        key: &str,
        map: impl IntoIterator<Item = (&'a Id, Value)>,
    ) -> Result<(), Flaw>
    where
        Id: 'a,
    {
        inside(key, map.into_iter().try_for_each(|(id, _)| self.id(id.borrow(), id).map(drop)))
    }
}
