//! Sprites, animations, contact, texts and shapes.

use crate::support::*;

/// Where each picture's first and last corners are drawn.
fn corners(frame: &Frame) -> Vec<[i32; 4]> {
    let corners = |draw: &Draw| match draw.shape {
        Shape::Image { part: [_, _, w, h], transform: [a, b, c, d, e, f], .. } => {
            Some([e, f, e + a * w + c * h, f + b * w + d * h].map(|part| part.round() as i32))
        }
        _ => None,
    };
    frame.draws.iter().filter_map(corners).collect()
}

#[test]
fn one_sprite_is_drawn_many_times_each_with_its_state_of_the_moment() {
    let frame = rendered(
        "s.renderTo(100, 100);
         s.setScale('200'); s.renderTo('100', '100', 'surplus');
         s.setScaleX(50); s.setScaleY(100); s.setHotSpot(0, 0); s.setXY(10, 20); s.render();
         s.setScale(100); s.setAngle(Math.PI / 2); s.setX(50); s.setY('60'); s.render();
         s.setAngle(0); s.mirrorHorz(true); s.setAlpha(51); s.renderTo(0, 0);
         s.mirrorHorz(false); s.mirrorVert(true); s.renderTo(0, 0);",
        &[],
    );
    let expected = [
        [80, 90, 120, 110],
        [60, 80, 140, 120],
        [10, 20, 30, 40],
        [50, 60, 30, 100],
        [0, 0, -40, 20],
        [0, 0, 40, -20],
    ];
    assert_eq!(corners(&frame), expected);
    assert_eq!((frame.draws[3].colour[3], frame.draws[4].colour[3]), (1.0, 0.2));
}

#[test]
fn a_sprite_keeps_its_place_its_size_and_its_tags() {
    let code = "var s = game.loadSprite('box.png'), list = []; s.renderTo('3', 4); s.setTag('list', list);
        s.x = 'its own'; say(s.getX() + 1, s.getY(), s.getWidth(), s.getHeight(), s.getTag('list') === list, typeof s.getTag('no'))";
    assert_eq!(said(code), ["4 4 40 20 true undefined"]);
}

#[test]
fn angles_are_radians_with_one_hint_unless_the_manifest_says_degrees() {
    let code = "s.setHotSpot(0, 0); s.setAngle(6); s.setAngle(7.5); s.setAngle(180); s.setAngle(90); s.renderTo(0, 0)";
    let radians = rendered(code, &[]);
    assert_eq!(radians.log.iter().map(|line| line.kind).collect::<Vec<_>>(), [LogKind::Hint]);
    assert_has(&radians.log[0].text, "scripts/main.js:1: The angle 180");
    assert_eq!(corners(&radians), [[0, 0, -36, 27]]);
    let degrees = rendered(code, &[("cartridge.json", br#"{"angles": "degrees"}"#)]);
    assert_eq!((corners(&degrees), degrees.log), (vec![[0, 0, -20, 40]], vec![]));
}

#[test]
fn a_cartridge_is_switched_to_degrees_for_good_and_keeps_its_manifest() {
    let script = "function Init() { game.loadSprite('box.png').setAngle(90) }";
    for manifest in [None, Some("{ // Ёж\n \"width\": 99 }"), Some(r#"{"angles": "radians"}"#)] {
        let files = manifest.map(|text| ("Cartridge.JSON", text.as_bytes()));
        let folder = folder(script, files.as_slice());
        let is_hinted = || Game::open(folder.path(), english()).frame.scene.hinted_angles;
        assert!(is_hinted());
        Cartridge::use_degrees(folder.path()).unwrap();
        assert!(!is_hinted());
        if manifest.is_some_and(|text| text.contains("Ёж")) {
            let text = std::fs::read_to_string(folder.path().join("Cartridge.JSON")).unwrap();
            assert!(text.contains("// Ёж") && text.contains("\"width\": 99"), "{text}");
        }
    }
}

#[test]
fn a_mirrored_sprite_is_touched_where_it_is_drawn() {
    let code = "var s = game.loadSprite('box.png'); s.setHotSpot(0, 0); s.mirrorHorz(true); say(s.isPointIn(-30, 5), s.isPointIn(30, 5))";
    assert_eq!(said(code), ["true false"]);
}

#[test]
fn a_sprite_takes_a_tint_and_may_be_sharp() {
    let frame = rendered("s.render(); s.setColor(255, 0, 51); s.setSmooth(false); s.render()", &[]);
    let look =
        |draw: &Draw| (draw.colour, matches!(draw.shape, Shape::Image { is_smooth: true, .. }));
    let looks: Vec<_> = frame.draws.iter().map(look).collect();
    assert_eq!(looks, [([1.0; 4], true), ([1.0, 0.0, 0.2, 1.0], false)]);
}

#[test]
fn converted_pixels_belong_to_one_sprite_or_to_every_frame_of_one_animation() {
    let mut game = start(
        "function swap(c) { return {r: c.b, g: 300, b: c.r, a: c.a - 5} }
         var plain = game.loadSprite('box.png'), s = game.loadSprite('box.png'), a = game.loadAnimation('box.png', 2, 0);
         function Init() { s.convertPixels('swap'); a.convertPixels(swap); a.convertPixels('sys_gray'); a.setFrame(1) }
         function Render() { plain.render(); s.render(); a.render() }",
    );
    let pictures = game.run(1).frame.draws.iter().map(|draw| match draw.shape {
        Shape::Image { picture, .. } => picture,
        _ => panic!(),
    });
    // The same pixels, made twice, are kept once.
    assert_eq!(pictures.collect::<Vec<_>>(), [0, 1, 2]);
    let [_, Asset::Picture(swapped), Asset::Picture(grey)] = &game.assets.0[..] else { panic!() };
    assert_eq!(
        (swapped.height, &swapped.rgba[..8]),
        (20, &[255, 255, 0, 250, 0, 255, 255, 250][..])
    );
    assert_eq!(grey.rgba[..4], [170, 170, 170, 250]);
    assert_has(&failure("game.loadSprite('box.png').convertPixels(5)", &[]), "takes a function");
}

#[test]
fn an_animation_with_no_size_is_one_row_of_frames() {
    let frame =
        rendered("var a = game.loadAnimation('box.png', 4, 10); a.setFrame(3); a.render()", &[]);
    assert!(matches!(frame.draws[0].shape, Shape::Image { part: [30.0, 0.0, 10.0, 20.0], .. }));
}

#[test]
fn a_rectangle_has_a_fill_and_a_border_that_lies_outside_it() {
    let frame = rendered(
        "var r = game.createRect(255, 0, 0, 51); r.drawTo(10, 10, 20, 20);
         r.setFillColor(0, 255, 0); r.setBorderColor(0, 0, 255, 102); r.setLineWidth(3); r.drawTo(10, 10, 20, 20);
         r = game.createTranspRect(255, 255, 0); r.setLineWidth(-2); r.drawTo(10, 10, 20, 20)",
        &[],
    );
    let boxed = |at, side, rim, colour| Draw {
        shape: Shape::Box { rect: [at, at, side, side], radius: 0.0, rim },
        colour,
    };
    let expected = [
        boxed(10.0, 20.0, 0.0, [1.0, 0.0, 0.0, 0.2]),
        boxed(10.0, 20.0, 0.0, [0.0, 1.0, 0.0, 1.0]),
        boxed(7.0, 26.0, 3.0, [0.0, 0.0, 1.0, 0.4]),
        boxed(10.0, 20.0, 2.0, [1.0, 1.0, 0.0, 1.0]),
    ];
    assert_eq!(frame.draws, expected);
}

#[test]
fn a_border_is_white_thin_and_follows_the_sprite() {
    let frame = rendered("s.setBordered(true); s.setScale(200); s.renderTo(100, 100)", &[]);
    let top = Shape::Line { from: [60.0, 80.0], to: [140.0, 80.0], width: 1.0 };
    assert_eq!((frame.draws.len(), frame.draws[1]), (5, Draw { shape: top, colour: [1.0; 4] }));
}

#[test]
fn contact_uses_the_last_place_with_scale_and_rotation() {
    let code = "var a = game.loadSprite('box.png'), b = game.loadSprite('box.png');
        function at(x, y) { b.renderTo(x, y); return +a.isContactWith(b) }
        a.setXY(0, 0); say(at(39, 0), at(41, 0), at(0, 19), at(0, 21));
        b.setAngle(Math.PI / 2); say(at(29, 0), at(31, 0), at(0, 29), +b.isPointIn(0, 48), +b.isPointIn(11, 29));
        a.setContactModelCircle(); b.setContactModelCircle(); say(at(0, 29), at(0, 31), at(22, 22));
        b.setScale(200); say(at(44, 0), at(46, 0));
        a.setContactModelBox(); b.setContactModelBox(); say(at(39, 49), at(41, 0));";
    assert_eq!(said(code), ["1 0 1 0", "1 0 1 1 0", "1 0 0", "1 0", "1 0"]);
}

/// The cells shown at each tenth of a second, with a capital while it is playing. `cues` are by tenths.
fn film(cues: &str) -> String {
    let mut game = start(&format!(
        "var a = game.loadAnimation('box.png', '20', 10, 3, 10), n = 0, cues = {cues};
         function Frame() {{ if (n % 6 == 0 && cues[n / 6]) a[cues[n / 6]](); if (n++ % 6 == 0) say(a.isPlayed()) }}
         function Render() {{ a.render() }}"
    ));
    let mut sample = || {
        let Shape::Image { part: [x, y, ..], .. } = game.run(1).frame.draws[0].shape else {
            panic!()
        };
        let first = if game.run(5).said() == ["true"] { b'A' } else { b'a' };
        char::from(first + (x / 20.0 + y / 5.0) as u8)
    };
    (0..9).map(|_| sample()).collect()
}

#[test]
fn an_animation_starts_stopped_resumes_and_plays_once() {
    assert_eq!(film("{}"), "aaaaaaaaa");
    assert_eq!(film("{1: 'play', 5: 'stop', 7: 'play'}"), "aABCAbbBC");
    assert_eq!(film("{0: 'play', 2: 'playOnce', 7: 'playOneTime'}"), "ABABCccAB");
}

#[test]
fn an_animation_of_files_shows_each_in_turn() {
    let script = "var a = game.loadAnimationFromFiles(['box.png', 'small.gif'], 60); a.play();
        function Frame() { say(a.getWidth()) }";
    let small = picture(4, 4, image::ImageFormat::Gif);
    assert_eq!(
        start_with(script, &[("sprites/small.gif", &small)], english()).run(3).said(),
        ["4", "40", "4"]
    );
}

#[test]
fn text_starts_white_breaks_at_newlines_and_survives_a_missing_font() {
    let frame = rendered(
        "var t = game.loadText('Arial.ttf', 'a\\nб', '100'); t.printTo('10', '20');
         t.setText(7); t.setSize(10); t.setColor(255, 0, '51'); t.setAlign('center'); t.printTo(0, 0); say(t.getWidth().toFixed(1))",
        &[],
    );
    let line =
        |text, size, x, baseline, align| Shape::Text { text, font: 0, size, x, baseline, align };
    let expected = [
        Draw { shape: line(0, 100.0, 10.0, 127.0, 0.0), colour: [1.0; 4] },
        Draw { shape: line(1, 100.0, 10.0, 263.0, 0.0), colour: [1.0; 4] },
        Draw { shape: line(2, 10.0, 0.0, 10.7, 0.5), colour: [1.0, 0.0, 0.2, 1.0] },
    ];
    assert_eq!(
        (&frame.draws[..], frame.scene.texts),
        (&expected[..], ["a", "б", "7"].map(String::from).into())
    );
    assert_has(&frame.log[0].text, "fonts/Arial.ttf was not loaded");
    assert_eq!((frame.log[0].kind, frame.log[1].text.as_str()), (LogKind::Hint, "5.6"));
}

#[test]
fn lines_and_rectangles_take_their_colours_of_the_moment() {
    let frame = rendered(
        "var l = game.createLine(255, 0, 0); l.drawTo(1, 2, '3', 4); l.setColor(0, 255, 0); l.drawTo(1, 2, 3, 4);
         game.createRect(0, 0, 255).drawTo('10', 10, '-4', 5); s.renderTo(NaN, 0); s.renderTo()",
        &[],
    );
    let line = Shape::Line { from: [1.0, 2.0], to: [3.0, 4.0], width: 1.0 };
    let expected = [
        Draw { shape: line, colour: [1.0, 0.0, 0.0, 1.0] },
        Draw { shape: line, colour: [0.0, 1.0, 0.0, 1.0] },
        Draw {
            shape: Shape::Box { rect: [6.0, 10.0, 4.0, 5.0], radius: 0.0, rim: 0.0 },
            colour: [0.0, 0.0, 1.0, 1.0],
        },
    ];
    assert_eq!(frame.draws, expected);
}
