//! Whole numbers that may be written as `3.0`, as any file is once it has been through Godot's `JSON`.

use std::fmt;

use serde::de::{self, Deserializer, Unexpected, Visitor};

/// Above this, a float no longer tells which whole number was meant.
const EXACT_FLOATS: f64 = (1_u64 << 53) as f64;

/// For `#[serde(deserialize_with = "whole::number")]`.
pub fn number<'de, D: Deserializer<'de>, T: TryFrom<i64>>(source: D) -> Result<T, D::Error> {
    let number = source.deserialize_any(WholeNumber)?;
    T::try_from(number).map_err(|_| out_of_range(number))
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
