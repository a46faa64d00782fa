//! The close handler, which may ask a player who leaves, but can't keep them.

use crate::support::*;

const GAME: &str = "var n = 0, tune = game.loadSound('beep.wav'); tune.setLoop(true); tune.play();
    system.setCloseHandlerScript('bye');
    function Frame() { n++; if (game.isKeyDown(KEY_T)) say(n, system.isSoundOn(), game.isKeyHeld(KEY_N)) }";
const QUESTION: &str = "function Init(argument) { console.log(argument, typeof n); system.setSoundOn(false) }
    function Frame() { if (game.isKeyDown(KEY_N)) game.goToScript('anything'); return !game.isKeyDown(KEY_Y) }";

fn closed(handler: &str) -> Game {
    let mut game = start_with(GAME, &[("scripts/bye.js", handler.as_bytes())], english());
    game.send(&[Happening::Close]);
    game
}

#[test]
fn the_game_waits_for_its_handler_and_goes_on_or_ends() {
    let state = |game: &Game| (game.frame.scene.is_closing, game.frame.scene.voices[0].paused);
    let mut game = closed(QUESTION);
    assert_eq!(state(game.run(200)), (true, true));
    game.send(&[Happening::key("N", true)]).send(&[Happening::key("T", true)]);
    assert_eq!(game.said(), ["null undefined", "1 false true"]);
    assert_eq!(state(&game), (false, false));

    assert_eq!(state(game.send(&[Happening::Close])), (true, true));
    game.send(&[Happening::key("Y", true)]);
    assert_eq!((game.frame.stop, game.frame.scene.voices), (Some(Stop::Ended), vec![]));
}

#[test]
fn nothing_keeps_in_a_player_who_closes_twice() {
    let refusal = "function Frame() { game.goToScript('main') }";
    for (handler, frames) in [(QUESTION, 200), (refusal, 170)] {
        let mut game = closed(handler);
        assert_eq!(game.run(frames).frame.stop, None);
        assert_eq!(game.send(&[Happening::Close]).frame.stop, Some(Stop::Ended));
    }
    let mut plain = start("function Frame() { lost() }");
    assert_eq!(plain.send(&[Happening::Close]).frame.stop, Some(Stop::Ended));
    let mut lacking = start(GAME);
    assert_has(&lacking.send(&[Happening::Close]).failure(), "there is no file scripts/bye.js");
}
