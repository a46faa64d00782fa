//! Whole numbers that may be written as `3.0`, as any file is once it has been through Godot's `JSON`.

use std::fmt;
use std::ops::{AddAssign, Deref, SubAssign};

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

/// Above this, a float no longer tells which whole number was meant.
const EXACT_FLOATS: f64 = (1_u64 << 53) as f64;

/// For `#[serde(deserialize_with = "whole::number")]`.
pub fn number<'de, D: Deserializer<'de>, T: TryFrom<i64>>(source: D) -> Result<T, D::Error> {
    let number = source.deserialize_any(WholeNumber)?;
    T::try_from(number).map_err(|_| out_of_range(number))
}

/// A whole number that can be read only within its range, so that no file can overflow a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Int<const MIN: i64, const MAX: i64>(
    #[cfg_attr(feature = "schema", schemars(range(min = MIN, max = MAX)))] i64,
);

impl<const MIN: i64, const MAX: i64> Int<MIN, MAX> {
    pub fn clamped(value: i64) -> Self {
        Self(value.clamp(MIN, MAX))
    }
}

impl<const MIN: i64, const MAX: i64> Default for Int<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<const MIN: i64, const MAX: i64> Deref for Int<MIN, MAX> {
    type Target = i64;

    fn deref(&self) -> &i64 {
        &self.0
    }
}

/// These two stop at the ends of the range.
impl<const MIN: i64, const MAX: i64> AddAssign<i64> for Int<MIN, MAX> {
    fn add_assign(&mut self, more: i64) {
        *self = Self::clamped(self.0.saturating_add(more));
    }
}

impl<const MIN: i64, const MAX: i64> SubAssign<i64> for Int<MIN, MAX> {
    fn sub_assign(&mut self, less: i64) {
        *self = Self::clamped(self.0.saturating_sub(less));
    }
}

impl<'de, const MIN: i64, const MAX: i64> Deserialize<'de> for Int<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match source.deserialize_any(WholeNumber)? {
            value if (MIN..=MAX).contains(&value) => Ok(Self(value)),
            value => Err(de::Error::custom(format_args!("{value} is outside {MIN} to {MAX}"))),
        }
    }
}

/// The limit is over 3,000 years of play.
pub type Tick = Int<0, 1_000_000_000_000>;

/// For a plain field that holds a tick.
pub fn tick<'de, D: Deserializer<'de>>(source: D) -> Result<i64, D::Error> {
    Tick::deserialize(source).map(|tick| *tick)
}

fn out_of_range<E: de::Error>(number: impl fmt::Display) -> E {
    E::custom(format_args!("{number} is out of range"))
}

struct WholeNumber;

impl Visitor<'_> for WholeNumber {
    type Value = i64;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a whole number")
    }

    fn visit_i64<E>(self, number: i64) -> Result<i64, E> {
        Ok(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i64, E> {
        i64::try_from(number).map_err(|_| out_of_range(number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i64, E> {
        if number.fract() != 0.0 {
            Err(E::invalid_type(Unexpected::Float(number), &self))
        } else if number.abs() > EXACT_FLOATS {
            Err(out_of_range(format_args!("{number:e}")))
        } else {
            Ok(number as i64)
        }
    }
}
