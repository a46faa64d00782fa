//! The API's JavaScript, as the one function that every host calls.

/// The API's scripts. Each is listed after those that it needs while it loads.
const FILES: [&str; 25] = [
    include_str!("../api/values.js"),
    include_str!("../api/messages.js"),
    include_str!("../api/faults.js"),
    include_str!("../api/choices.js"),
    include_str!("../api/json.js"),
    include_str!("../api/files.js"),
    include_str!("../api/source.js"),
    include_str!("../api/keys.js"),
    include_str!("../api/screen.js"),
    include_str!("../api/typing.js"),
    include_str!("../api/input.js"),
    include_str!("../api/clock.js"),
    include_str!("../api/draw.js"),
    include_str!("../api/paint.js"),
    include_str!("../api/fonts.js"),
    include_str!("../api/text.js"),
    include_str!("../api/contact.js"),
    include_str!("../api/pictures.js"),
    include_str!("../api/sprite.js"),
    include_str!("../api/animation.js"),
    include_str!("../api/sound.js"),
    include_str!("../api/scores.js"),
    include_str!("../api/log.js"),
    include_str!("../api/globals.js"),
    include_str!("../api/machine.js"),
];

/// The API keeps its own references to these, because a cartridge may define a `Map` or a `Set` of
/// its own.
const BUILT_INS: &str = "Array, Boolean, Error, Float32Array, JSON, Map, Math, Number, Object, \
                         Set, String, SyntaxError, TypeError, Uint8ClampedArray";

/// An expression: a function of `host` and `start` that returns a `Machine`.
pub fn source() -> String {
    format!(
        "(function (host, start) {{\n\"use strict\";\nconst {{ {BUILT_INS} }} = globalThis;\n{}\nreturn machine;\n}})",
        FILES.join("\n")
    )
}

/// The keys that have a constant, without its `KEY_`.
pub fn key_names() -> impl Iterator<Item = &'static str> {
    include_str!("../api/globals.d.ts")
        .lines()
        .filter_map(|line| Some(line.strip_prefix("declare const KEY_")?.split_once(':')?.0))
}
