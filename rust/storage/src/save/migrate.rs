//! Brings a save of an earlier format up to the present one.
//!
//! To change the format: add a step to `STEPS`, and a fixture that the new code wrote.

use serde_json::Value;

/// Turns one format's JSON into the next one's. It passes over whatever it doesn't expect, which the
/// reader then refuses by name.
pub(crate) type Step = fn(&mut Value);

/// The first takes format 1 to format 2.
pub(super) const STEPS: &[Step] = &[];

/// The text of `save`, which is in format `version`, after every step that it lacks.
pub(super) fn migrate(mut save: Value, version: i64, steps: &[Step]) -> String {
    for (_, step) in (1..).zip(steps).filter(|&(from, _)| from >= version) {
        step(&mut save);
    }
    save.to_string()
}
