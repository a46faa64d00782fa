//! What the rest of the campaign has laid down about the weather. The acts fill it in.

/// A run of days. One with no end has `last` at its greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spell {
    pub first: i64,
    pub last: i64,
}

impl Spell {
    pub(crate) fn new(first: i64, days: Option<i64>) -> Self {
        Self { first, last: days.map_or(i64::MAX, |days| first + days - 1) }
    }

    pub fn contains(self, day: i64) -> bool {
        (self.first..=self.last).contains(&day)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Calendar {
    /// A vault that has won has no more storms.
    pub is_won: bool,
    /// How many days ahead the weather is known.
    pub sight: i64,
    /// The act's test, and the catalogue's index of its storm.
    pub test: Option<(Spell, usize)>,
    /// The Long Winter or a further one, and the percentage of its perks that it begins with.
    pub winter: Option<(Spell, i64)>,
}
