//! Brings a save of an earlier format up to the present one.
//!
//! To change the format: add a step to `STEPS`, and a fixture that the new code wrote.

use serde_json::Value;

/// Turns one format's JSON into the next one's. It skips whatever it doesn't expect, and the reader
/// then refuses that by name.
pub(crate) type Step = fn(&mut Value);

/// The migrations between formats. The first takes format 1 to format 2.
pub(super) const STEPS: &[Step] = &[note_whose_turn];

/// Format 1 worked out whose trader was due from the tick and the data, so adding a faction changed
/// who stood at the door. This stores whose turn it was, by the factions and the timetable of that
/// release.
fn note_whose_turn(save: &mut Value) {
    const FACTIONS: [&str; 3] = ["road", "foundry", "grove"];
    const FIRST_VISIT: f64 = 4800.0;
    const TICKS_BETWEEN_VISITS: f64 = 7200.0;

    let tick =
        save.pointer("/vault/tick").and_then(Value::as_f64).filter(|&tick| tick >= FIRST_VISIT);
    let trade = save.pointer_mut("/vault/campaign/trade").and_then(Value::as_object_mut);
    let (Some(tick), Some(trade)) = (tick, trade) else { return };
    // A save that has a designer's own factions is left alone, and goes by their data.
    let mut met =
        trade.get("standing").and_then(Value::as_object).into_iter().flat_map(|ids| ids.keys());
    if met.all(|id| FACTIONS.contains(&id.as_str())) {
        let visit = ((tick - FIRST_VISIT) / TICKS_BETWEEN_VISITS) as usize;
        trade.insert("turn".into(), FACTIONS[visit % FACTIONS.len()].into());
    }
}

/// The text of `save`, which is in format `version`, after every step that it lacks.
pub(super) fn migrate(mut save: Value, version: i64, steps: &[Step]) -> String {
    for (_, step) in (1..).zip(steps).filter(|&(from, _)| from >= version) {
        step(&mut save);
    }
    save.to_string()
}
