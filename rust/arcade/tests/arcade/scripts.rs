//! How a script starts, stops, fails and keeps time.

use crate::support::*;

#[test]
fn init_runs_once_and_then_each_frame_is_followed_by_a_render() {
    let mut game = start(
        "function Init() { say('init') } function Frame(dt) { say('frame', dt * 60) } function Render() { say('render') }",
    );
    assert_eq!(game.run(2).said(), ["init", "frame 1", "render", "frame 1", "render"]);
}

#[test]
fn only_false_or_an_exception_from_init_or_frame_stops_a_game() {
    for value in ["", "0", "null", "''", "true"] {
        let script =
            format!("function Init() {{ return {value} }} function Frame() {{ return {value} }}");
        assert_eq!(start(&script).run(2).frame.stop, None, "{value}");
    }
    for hook in ["Init", "Frame"] {
        assert_eq!(
            start(&format!("function {hook}() {{ return false }}")).run(2).frame.stop,
            Some(Stop::Ended)
        );
        assert_eq!(
            start(&format!("function {hook}() {{ throw 'oops' }}")).run(2).failure(),
            "oops"
        );
    }
    assert_eq!(start("function Render() { return false }").run(2).frame.stop, None);
}

#[test]
fn an_error_in_render_is_logged_once_and_the_game_goes_on() {
    let mut game = start("function Render() {\n missing() }");
    assert_eq!(game.run(5).said(), ["scripts/main.js:2: ReferenceError: missing is not defined"]);
    assert_eq!(game.frame.stop, None);
}

#[test]
fn scripts_are_not_strict_and_may_use_any_name() {
    let script = "var Map = 010, host = 2, Sprite = 3; function Init() { loose = 1; with (Math) say(loose, Map, host, Sprite, floor(1.5), game.loadSprite('box.png').getWidth()) }";
    assert_eq!(start(script).said(), ["1 8 2 3 1 40"]);
}

#[test]
fn an_include_is_replaced_and_errors_keep_their_files_and_lines() {
    let script = "$include<Lib/Tools.js>\r\nfunction Init() { say(twice(2)) }\r\nfunction Frame() { fail() }";
    let tools = (
        "scripts/lib/tools.js",
        &b"function twice(x) { return 2 * x }\n\nfunction fail() { null.x }"[..],
    );
    let mut game = start_with(script, &[tools], english());
    assert_eq!(game.said(), ["4"]);
    assert!(game.run(1).failure().starts_with("scripts/Lib/Tools.js:3: TypeError"));
    let after = start_with("$include<lib/tools.js>\n\nvar = 1;", &[tools], english());
    assert!(after.failure().starts_with("scripts/main.js:3: SyntaxError"), "{}", after.failure());
    assert_has(&start("$include<main.js>").failure(), "includes itself");
}

#[test]
fn an_include_may_share_its_line_and_a_missing_one_is_passed_over() {
    let script = "var n = 1; $include<add.js> $include<add.js> // $include<add.js>
        /* $include<main.js>
        */ $include<lost.js> function Init() { say(n, '$include<add.js>'); lost() }";
    let mut game = start_with(script, &[("scripts/add.js", b"\nn++; // one more")], english());
    let expected = [
        "scripts/main.js:3: There is no file scripts/lost.js, so the $include is passed over.",
        "3 $include<add.js>",
        "scripts/main.js:3: ReferenceError: lost is not defined",
    ];
    assert_eq!(game.said(), expected);
}

#[test]
fn a_pair_is_logged_when_it_changes() {
    let mut game = start("var n = 0; function Frame() { system.writePair('n', [n++ >> 1]) }");
    assert!(game.run(4).log.iter().all(|line| line.kind == LogKind::Pair));
    assert_eq!(game.said(), ["n = [0]", "n = [1]"]);
}

#[test]
fn the_manifest_s_scripts_run_first_and_in_order() {
    let files: Files = &[
        ("cartridge.json", br#"{"scripts": ["b.js", "a.js", "main.js"]}"#),
        ("scripts/a.js", b"(function () { order += 'a' })()"),
        ("scripts/b.js", b"var order = 'b'"),
    ];
    assert_eq!(said_with("say(order)", files), ["ba"]);
}

#[test]
fn go_to_script_starts_afresh_after_this_frame_with_its_argument() {
    let next = b"function Init(arg) { system.writeMessage(typeof old + arg.level) } function Frame() { system.writeMessage('next') }";
    let script =
        "var old = 1; function Frame() { game.goToScript('Next', {level: 3}); say('still here') }";
    let mut game = start_with(script, &[("scripts/next.js", next)], english());
    assert_eq!(game.run(2).said(), ["still here", "undefined3", "next"]);
    assert_has(&failure("game.goToScript('lost')", &[]), "scripts/lost.js");
}

#[test]
fn timers_run_strings_of_code_in_game_time() {
    let mut game = start(
        "var n = 0, frames = 0; function Frame() { frames++ }
         function Init() { system.setTimeout('say(\"once\", frames)', '500'); t = system.setInterval('say(++n); if (n == 3) system.clearTimer(t)', 200) }",
    );
    assert_eq!(game.run(120).said(), ["1", "2", "once 29", "3"]);
}

#[test]
fn the_clock_counts_game_time_and_can_be_reset() {
    let mut game = start(
        "var n = 0; function Frame() { if (++n % 90 == 0) { say(game.getTotalTime().toFixed(3), game.getFPS()); game.resetTotalTime() } }",
    );
    assert_eq!(game.run(180).said(), ["1.500 60", "1.500 60"]);
}

#[test]
fn the_title_the_cursor_and_the_background_reach_the_host() {
    let mut game = start(
        "function Frame() { game.setGameTitle('Игра'); system.showCursor(false); game.setBackgroundColor('10', 20, 300, 'surplus') }",
    );
    let look = |game: &Game| {
        let scene = &game.frame.scene;
        (scene.width, scene.height, scene.title.clone(), scene.cursor, scene.background)
    };
    assert_eq!(look(&game), (800.0, 600.0, None, true, [0.0; 3]));
    assert_eq!(look(game.run(1)), (800.0, 600.0, Some("Игра".into()), false, [10.0, 20.0, 255.0]));
}

#[test]
fn messages_are_russian_unless_english_is_asked_for() {
    let mut game =
        start_with("function Frame() { game.goToScript('нет') }", &[], Options::default());
    assert_eq!(game.run(1).failure(), "нет файла scripts/нет.js");
}
