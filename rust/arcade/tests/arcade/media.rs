//! Pictures and sounds, as files and as they play.

use image::ImageFormat;

use crate::support::*;

#[test]
fn every_format_of_the_manual_is_decoded_whatever_its_name() {
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Tga]
    {
        let files = [("Sprites/Герой.PNG", &picture(32, 24, format)[..])];
        let game =
            start_with("function Init() { game.loadSprite('герой.png') }", &files, english());
        let [Asset::Picture(Picture { width: 32, height: 24, rgba })] = &game.assets.0[..] else {
            panic!("{format:?}: {:?}", game.log)
        };
        let last = &rgba[rgba.len() - 4..];
        assert!(last[0] > 240 && last[2] < 16 && last[3] == 255, "{format:?}: {last:?}");
        assert!(rgba[2] > rgba[rgba.len() - 2], "{format:?} is upside down");
    }
}

#[test]
fn a_file_that_is_loaded_in_every_frame_is_decoded_once() {
    let mut game = start(
        "function Frame() { game.loadSprite('box.png'); game.loadSprite('BOX.png'); game.loadSound('beep.wav') }",
    );
    assert_eq!(game.run(10).assets.0.len(), 2);
}

#[test]
fn wav_and_ogg_become_the_same_sort_of_samples() {
    let ogg = ("sounds/catch.ogg", &include_bytes!("../../example/sounds/catch.ogg")[..]);
    let game = start_with(
        "function Init() { game.loadSound('beep.wav'); game.loadSound('catch.ogg') }",
        &[ogg],
        english(),
    );
    let [Asset::Sound(wav), Asset::Sound(ogg)] = &game.assets.0[..] else {
        panic!("{:?}", game.log)
    };
    assert_eq!((wav.seconds(), &wav.pcm[..2]), (0.5, &0x4000_i16.to_le_bytes()[..]));
    assert!(ogg.seconds() > 0.05 && ogg.pcm.iter().any(|&byte| byte != 0));
}

#[test]
fn a_missing_picture_is_blank_and_a_missing_sound_silent_with_one_hint_each() {
    let mut game = start(
        "function Render() { var s = game.loadSprite('hero.png'); s.convertPixels('sys_gray'); s.render();
         game.loadAnimation('hero.png', 3, 9).render(); game.loadSound('hi.wav').play() }",
    );
    let expected = [
        "scripts/main.js:1: There is no file sprites/hero.png, so the sprite will be blank.",
        "scripts/main.js:2: There is no file sounds/hi.wav, so the sound will be silent.",
    ];
    assert_eq!(game.run(2).said(), expected);
    assert!(game.frame.draws.is_empty() && game.frame.scene.voices.is_empty());
}

#[test]
fn the_loaders_of_pcx_are_refused_by_name() {
    for call in ["loadSprite", "loadAnimation"] {
        let message = failure(&format!("game.{call}PCX8bit('a.pcx', true)"), &[]);
        assert_has(&message, &format!("the terminal has no {call}PCX8bit"));
        assert!(message.ends_with(&format!("Save a.pcx as a PNG, and call {call}")), "{message}");
    }
}

#[test]
fn a_damaged_file_is_named() {
    let png = picture(32, 32, ImageFormat::Png);
    for bytes in [&b""[..], b"<html>", &png[..50]] {
        assert_has(
            &failure("game.loadSprite('a.png')", &[("sprites/a.png", bytes)]),
            "sprites/a.png can't be read",
        );
    }
    assert_has(
        &failure("game.loadSound('a.mp3')", &[("sounds/a.mp3", b"ID3\x03")]),
        "not a WAV or an Ogg Vorbis",
    );
    assert_has(
        &said_with("game.loadText('a.ttf', '', 9)", &[("fonts/a.ttf", b"?")])[0],
        "the built-in one stands in",
    );
}

#[test]
fn sounds_overlap_end_loop_and_stop() {
    let mut game = start(
        "var s = game.loadSound('beep.wav'), n = 0;
         var cues = {1() { s.play(); s.play() }, 61() { s.setLoop(true); s.play() }, 181() { s.stop() }};
         function Frame() { if (cues[++n]) cues[n](); if (n % 20 == 0) say(+s.isPlayed()) }",
    );
    let loops = |game: &mut Game| {
        game.frame.scene.voices.iter().map(|voice| voice.loops).collect::<Vec<_>>()
    };
    assert_eq!(loops(game.run(1)), [false, false]);
    assert_eq!(loops(game.run(179)), [true]);
    assert!(loops(game.run(20)).is_empty());
    assert_eq!(game.said().concat(), "1001111110");
}
