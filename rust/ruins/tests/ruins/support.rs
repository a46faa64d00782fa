pub use gworld_ruins::Action::{Go, Throw, TurnBack, Wait};
pub use gworld_ruins::Direction::{East, North, South, West};
pub use gworld_ruins::*;
pub use serde_json::{Value, json};

/// Small and fixed, so that a rebalance breaks no rule's test.
pub fn rules() -> Rules {
    let level =
        json!({"size": [11, 9], "chambers": 1, "loops": 2, "foes": {"brave": 1}, "things": {}});
    let text = json!({"en": "Words"});
    serde_json::from_value(json!({
        "sight": 7,
        "hero": {"health": 20, "damage": 2, "armour": 0, "knives": 2},
        "growth": {"kills": 2, "health": 3, "levels_per_damage": 2, "top": 3},
        "knife": {"damage": 1, "range": 4, "most": 3},
        "plate": {"armour": 3, "most": 4},
        "bandage": 5,
        "foes": {
            "coward": {"health": 5, "damage": 2},
            "brave": {"health": 5, "damage": 1},
            "passive": {"health": 5, "damage": 2},
            "gunner": {"health": 3, "damage": 3, "range": 5, "rest": 2},
            "ram": {"health": 7, "damage": 4, "range": 6, "rest": 2},
            "siren": {"health": 3, "damage": 0, "range": 9, "rest": 6},
            "lurker": {"health": 4, "damage": 2},
            "fuse": {"health": 2, "damage": 5},
            "armoured": {"health": 9, "damage": 4},
        },
        "tools": {"most": 1, "flare_turns": 3, "smoke_turns": 4, "trap_damage": 3, "trap_turns": 4},
        "hazards": {"spikes": 2, "vent": 3, "canister": 6},
        "stories": {"forge": {"name": text, "text": text, "choices": [
            {"label": text, "result": text, "pays": {"things": {"knife": 2}}, "gets": {"armour": 7}},
            {"label": text, "result": text, "pays": {"health": 20}},
            {"label": text, "result": text, "reveals": true, "stops": ["passive"]},
        ]}},
        "levels": [level, level, level],
    }))
    .unwrap()
}

pub fn shipped() -> Rules {
    serde_json::from_str(include_str!("../../../../godot/data/ruins.json")).unwrap()
}

/// Rows are parted by spaces.
pub fn level(picture: &str, facing: Direction) -> Run {
    Run::drawn(picture, facing, Hero::novice(&rules()), &rules())
}

/// A level with a hero who faces east, and differs from a novice in these numbers.
pub fn level_for(picture: &str, numbers: Value) -> Run {
    let mut hero = json!(Hero::novice(&rules()));
    numbers.as_object().unwrap().iter().for_each(|(key, value)| hero[key] = value.clone());
    Run::drawn(picture, East, serde_json::from_value(hero).unwrap(), &rules())
}

pub fn play(run: &mut Run, actions: &[Action]) -> Vec<Event> {
    actions.iter().flat_map(|&action| run.act(action, &rules()).unwrap()).collect()
}

pub fn picture(run: &Run) -> String {
    run.to_string().replace('\n', " ")
}

/// The sides that blows came from.
pub fn blows(events: &[Event]) -> Vec<Side> {
    let side =
        |event: &Event| if let Event::Hurt { side, .. } = event { Some(*side) } else { None };
    events.iter().filter_map(side).collect()
}

pub fn health(run: &Run) -> i64 {
    *run.hero().health
}
