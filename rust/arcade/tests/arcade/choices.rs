//! The language, the sound, the difficulty and the window, as a game's menu switches them.

use crate::support::*;

#[test]
fn the_language_is_one_of_those_that_the_script_names() {
    let code = "function tell() { say(system.getCurrentLanguage()) }
        system.switchCurrentLanguage(); tell(); system.setUsedLanguages(['en', 'ru']); tell();
        system.setCurrentLanguage('ru'); system.setCurrentLanguage('de'); tell(); system.switchCurrentLanguage(); tell()";
    assert_eq!(said(code), ["", "en", "ru", "en"]);
}

#[test]
fn a_file_for_the_current_language_is_preferred() {
    let small = picture(4, 4, image::ImageFormat::Png);
    let files: Files = &[
        ("a.json", b"1"),
        ("a.ru.json", b"2"),
        ("sprites/box.ru.png", &small),
        ("sounds/hi.ru.wav", &wav()),
    ];
    let code = "function tell() { say(system.loadObject('a.json'), game.loadSprite('box.png').getWidth()) }
        tell(); system.setUsedLanguages(['RU', 'en']); tell(); system.saveObject('a.json', 3); tell();
        var hi = game.loadSound('hi.wav'); hi.play(); say(hi.isPlayed()); system.switchCurrentLanguage(); tell()";
    assert_eq!(said_with(code, files), ["1 40", "2 4", "3 4", "true", "1 40"]);
}

#[test]
fn the_difficulty_stays_within_its_count_and_goes_round() {
    let code = "function tell() { say(system.getDifficult()) }
        system.setDifficult(2); tell(); system.setDifficultCount(3); system.setDifficult(9); tell();
        system.switchDifficult(); tell(); system.switchDifficult(); tell(); system.setDifficult(-1); tell()";
    assert_eq!(said(code), ["0", "2", "0", "1", "0"]);
}

#[test]
fn sounds_are_muted_and_paused_all_together() {
    let mut game = start(
        "var s = game.loadSound('beep.wav'), n = 0; s.play();
         var cues = [() => system.setSoundOn(false), () => { system.setSoundOn(true); game.soundsPauseOrResume() }, game.soundsPauseOrResume];
         function Frame() { cues[n++](); say(system.isSoundOn(), s.isPlayed()) }",
    );
    let heard = [(); 3]
        .map(|()| game.run(1).frame.scene.voices[0])
        .map(|voice| (voice.volume, voice.paused));
    assert_eq!(heard, [(0.0, false), (1.0, true), (1.0, false)]);
    assert_eq!(game.said(), ["false true", "true false", "true true"]);
}

#[test]
fn every_choice_outlives_go_to_script() {
    let tell = "console.log(system.getCurrentLanguage(), system.isSoundOn(), system.getDifficult(), system.isFullScreen(), system.getCloseHandlerScript());";
    let script = format!(
        "{tell} function Frame() {{ system.setUsedLanguages(['ru']); system.setSoundOn(false); system.setDifficultCount(2); system.switchDifficult();
         system.switchFullScreen(); system.showCursor(false); system.setCloseHandlerScript('bye'); game.goToScript('next') }}"
    );
    let next = format!("{tell} function Frame() {{}}");
    let mut game = start_with(&script, &[("scripts/next.js", next.as_bytes())], english());
    assert!(!game.frame.scene.full_screen);
    assert_eq!(game.run(2).said(), [" true 0 false ", "ru false 1 true bye"]);
    assert!(game.frame.scene.full_screen && !game.frame.scene.cursor);
}
