//! A quantity in millionths, so that every machine adds it up alike.

use std::{fmt, iter, ops};

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

const UNIT: i64 = 1_000_000;
/// Up to here, a decimal with six places comes back from a file exactly.
pub(crate) const MAX_WRITTEN: i64 = 100_000_000;

/// Arithmetic saturates, because designers choose the factors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "f64"))]
pub struct Amount(i64);

impl Amount {
    pub const ZERO: Self = Self(0);

    pub const fn of(units: i64) -> Self {
        Self(units.saturating_mul(UNIT))
    }

    /// Rounded down.
    pub const fn whole(self) -> i64 {
        self.0.div_euclid(UNIT)
    }

    pub const fn millionths(self) -> i64 {
        self.0
    }

    pub fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0
    }

    pub fn percent(self, percent: i64) -> Self {
        self * percent / 100
    }

    /// How many `parts` of `other` this is: 100 gives a percentage. Of nothing, it is 0.
    pub fn share_of(self, other: Self, parts: i64) -> i64 {
        self.0.saturating_mul(parts).checked_div(other.0).unwrap_or(0)
    }

    /// Comes nearer to `target` by at most `step`.
    pub fn toward(self, target: Self, step: Self) -> Self {
        if self < target { target.min(self + step) } else { target.max(self - step) }
    }

    /// Kept within what a file can hold.
    pub(crate) fn writable(self) -> Self {
        self.clamp(Self::ZERO, Self::of(MAX_WRITTEN))
    }

    /// For showing and writing only.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }
}

impl From<i64> for Amount {
    fn from(units: i64) -> Self {
        Self::of(units)
    }
}

impl From<i32> for Amount {
    fn from(units: i32) -> Self {
        Self::of(units.into())
    }
}

impl ops::Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl ops::Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl ops::Mul<i64> for Amount {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

/// A share of no parts is nothing.
impl ops::Div<i64> for Amount {
    type Output = Self;

    fn div(self, parts: i64) -> Self {
        Self(self.0.checked_div(parts).unwrap_or(0))
    }
}

impl iter::Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

/// As a percentage.
impl From<Amount> for gworld_basics::dice::Odds {
    fn from(percent: Amount) -> Self {
        Self(percent.millionths())
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(out)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64(self.to_f64())
    }
}

/// No file holds an amount below zero.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match f64::deserialize(source)? {
            units if (0.0..=MAX_WRITTEN as f64).contains(&units) => {
                Ok(Self((units * UNIT as f64).round() as i64))
            }
            units => {
                Err(de::Error::custom(format_args!("{units:?} is outside 0 to {MAX_WRITTEN}")))
            }
        }
    }
}

/// For `#[serde(with = "amount::signed")]`: an amount that may be below zero, and is mostly whole.
pub(crate) mod signed {
    use super::*;

    pub fn serialize<S: Serializer>(amount: &Amount, out: S) -> Result<S::Ok, S::Error> {
        if amount.0 % UNIT == 0 { out.serialize_i64(amount.whole()) } else { amount.serialize(out) }
    }

    /// Whoever uses it checks the range.
    pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Amount, D::Error> {
        f64::deserialize(source).map(|units| Amount((units * UNIT as f64).round() as i64))
    }
}
