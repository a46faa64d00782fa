//! Placing and measuring texts, and pixel fonts. With no fonts, a letter is 0.56 sizes wide.

use crate::support::*;

#[test]
fn a_text_keeps_its_place_is_centred_as_a_block_and_knows_its_area() {
    let frame = rendered(
        r"var t = game.loadText('', 'abcde\\nf', 100); t.setXY(10, 20); t.print();
          say(t.getTextWidth(), t.isPointIn(280, 280), t.isPointIn(300, 30), t.isPointIn(20, 300));
          t.setAlignCenter(); t.printTo(400, 0); say(t.isPointIn(270, 9), t.isPointIn(550, 9))",
        &[],
    );
    let places = frame.draws.iter().map(|draw| match draw.shape {
        Shape::Text { x, baseline, align: 0.0, .. } => [x, baseline],
        _ => panic!(),
    });
    assert!(places.eq([[10.0, 127.0], [10.0, 263.0], [260.0, 107.0], [260.0, 243.0]]));
    assert_eq!(frame.scene.texts[..2], ["abcde", "f"]);
    assert!(frame.log.iter().map(|line| &line.text).eq(["280 true false false", "true false"]));
}

#[test]
fn a_pixel_text_is_drawn_glyph_by_glyph_in_cp866() {
    let script = r"var t = game.loadPixelText('Font.8x8', 'АB\nА', 2); t.setColor(255, 0, 0);
        function Render() { t.printTo(10, 20); say(t.getTextWidth());
            t.setText('А B'); t.setScale(1); say(t.getTextWidth()); t.setMonoWidth(true); say(t.getTextWidth()) }";
    let mut game = start_with(script, &[("fonts/font.8x8", &pixel_font())], english());
    assert_eq!(game.run(1).said(), ["26", "17", "24"]);
    let glyph = |part, x, y| Draw {
        shape: Shape::Image {
            picture: 0,
            part,
            transform: [2.0, 0.0, 0.0, 2.0, x, y],
            is_smooth: false,
        },
        colour: [1.0, 0.0, 0.0, 1.0],
    };
    let (narrow, wide) = ([1.0, 64.0, 3.0, 8.0], [16.0, 32.0, 8.0, 8.0]);
    assert_eq!(
        game.frame.draws,
        [glyph(narrow, 10.0, 20.0), glyph(wide, 18.0, 20.0), glyph(narrow, 10.0, 40.0)]
    );
}

#[test]
fn a_missing_pixel_font_gives_the_built_in_one() {
    let frame = rendered("game.loadPixelText('lost.8x8', 'a', 2).print()", &[]);
    assert!(matches!(frame.draws[0].shape, Shape::Text { font: 0, size: 16.0, .. }));
    assert_has(&frame.log[0].text, "fonts/lost.8x8 was not loaded");
}
