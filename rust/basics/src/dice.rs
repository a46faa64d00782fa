//! The rules' only source of chance.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::de::{self, Deserializer, Unexpected};
use serde::{Deserialize, Serialize, Serializer};

/// A chance, in millionths of a percent.
pub struct Odds(pub i64);

const CERTAIN: usize = 100_000_000;

impl From<i64> for Odds {
    fn from(percent: i64) -> Self {
        Self(percent.saturating_mul(1_000_000))
    }
}

/// Ranges are drawn here, because `rand` may change how it draws them and so change every seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// From 0 up to but not including `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// Both ends included, in either order.
    pub fn between(&mut self, one: i64, other: i64) -> i64 {
        one.min(other) + self.below(one.abs_diff(other) as usize + 1) as i64
    }

    pub fn chance(&mut self, percent: impl Into<Odds>) -> bool {
        (self.below(CERTAIN) as i64) < percent.into().0
    }

    /// One of the items, each as likely as its weight.
    pub fn weigh<T>(&mut self, mut items: impl Iterator<Item = (T, i64)> + Clone) -> Option<T> {
        let mut lot = self.below(items.clone().map(|item| item.1).sum::<i64>() as usize) as i64;
        let is_drawn = |item: &(T, i64)| {
            lot -= item.1;
            lot < 0
        };
        items.find(is_drawn).map(|item| item.0)
    }

    pub fn pick<T>(&mut self, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
        let index = self.below(items.len());
        items.nth(index)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// As hex text, because most JSON tools round a number this long.
impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(&format_args!("{:032x}", self.0.state()))
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        let state = u128::from_str_radix(text.trim(), 16)
            .map_err(|_| de::Error::invalid_value(Unexpected::Str(&text), &"32 hex digits"))?;
        Ok(Self(Pcg64Mcg::new(state)))
    }
}
