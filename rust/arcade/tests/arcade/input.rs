use crate::support::*;

fn key(key: &str, sign: &str, repeat: bool) -> Happening {
    Happening::Key { key: key.into(), char: sign.into(), down: true, repeat }
}

fn pointer(id: u32, x: f32, y: f32, action: PointerAction) -> Happening {
    Happening::Pointer { id, x, y, action }
}

#[test]
fn the_key_constants_are_the_manual_s() {
    let mut expected = vec![
        ("ESCAPE".to_string(), 0x0100_0000),
        ("TAB".into(), 0x0100_0001),
        ("ENTER".into(), 0x0100_0005),
        ("LEFT".into(), 0x0100_0012),
        ("UP".into(), 0x0100_0013),
        ("RIGHT".into(), 0x0100_0014),
        ("DOWN".into(), 0x0100_0015),
        ("SHIFT".into(), 0x0100_0020),
        ("CONTROL".into(), 0x0100_0021),
        ("ALT".into(), 0x0100_0023),
        ("SPACE".into(), 0x20),
        ("PLUS".into(), 0x2b),
        ("MINUS".into(), 0x2d),
    ];
    expected.extend((0..12).map(|at| (format!("F{}", at + 1), 0x0100_0030 + at)));
    expected.extend(('0'..='9').chain('A'..='Z').map(|sign| (sign.to_string(), sign as u32)));
    let script: String = expected.iter().map(|(name, _)| format!("say(KEY_{name});")).collect();
    assert_eq!(
        said(&script),
        expected.iter().map(|(_, code)| code.to_string()).collect::<Vec<_>>()
    );
    assert!(expected.iter().all(|(name, _)| key_names().any(|known| known == name)));
}

#[test]
fn a_key_is_down_for_one_frame_a_press_and_again_on_repeat() {
    let mut game = start(
        "function Frame() { say(+game.isKeyDown(KEY_A), +game.isKeyDown('65'), +game.isKeyPressed(KEY_A), +game.isKeyHeld(KEY_A)) }",
    );
    game.send(&[key("A", "a", false)])
        .run(1)
        .send(&[key("A", "a", true)])
        .send(&[Happening::key("A", false)]);
    assert_eq!(game.said(), ["1 1 1 1", "0 0 0 1", "1 1 0 1", "0 0 0 0"]);
    game.send(&[key("A", "a", false), Happening::key("A", false)]).run(1);
    assert_eq!(game.said(), ["1 1 1 1", "0 0 0 0"], "the quickest tap lasts a frame");
    game.send(&[key("A", "a", false)]).send(&[Happening::Blur]);
    assert_eq!(game.said(), ["1 1 1 1", "0 0 0 0"]);
}

#[test]
fn letters_work_in_russian_and_follow_a_latin_layout() {
    let mut game = start(
        "function Frame() { say(+game.isKeyDown(KEY_W), +game.isKeyDown(KEY_Z), +game.isKeyDown(KEY_PLUS)) }",
    );
    game.send(&[key("W", "ц", false)])
        .send(&[key("W", "z", false)])
        .send(&[key("EQUAL", "+", false)]);
    assert_eq!(game.said(), ["1 0 0", "0 1 0", "0 0 1"]);
}

#[test]
fn a_click_stays_set_until_it_is_read() {
    let mut game = start(
        "var n = 0; function Frame() { if (++n > 2) say(game.isLeftButtonClicked(), game.isLeftButtonClicked(), game.isRightButtonClicked()) }",
    );
    game.send(
        &[PointerAction::Down, PointerAction::Up, PointerAction::Right]
            .map(|action| pointer(0, 1.0, 1.0, action)),
    );
    assert_eq!(game.run(3).said(), ["true false true", "false false false"]);
}

#[test]
fn the_pointer_is_in_the_screen_s_pixels_however_that_is_scaled() {
    let script = "function Frame() { var at = game.getMousePos(), s = game.getScreen(); say(at.x, at.y, s.width, s.height) }";
    let viewport = Happening::Viewport {
        width: 2000.0,
        height: 1200.0,
        safe: Insets::default(),
        touch: false,
    };
    let happenings = [viewport, pointer(0, 400.0, 600.0, PointerAction::Move)];
    assert_eq!(start(script).send(&happenings).said(), ["100 300 800 600"]);
    let expands = ("cartridge.json", &br#"{"expand": true}"#[..]);
    assert_eq!(
        start_with(script, &[expands], english()).send(&happenings).said(),
        ["200 300 1000 600"]
    );
}

#[test]
fn each_finger_is_followed_until_it_lifts() {
    let mut game = start(
        "function Frame() { say(game.getTouches().map((t) => [t.id, t.x, t.began]).join(' ')) }",
    );
    game.send(&[
        pointer(1, 10.0, 0.0, PointerAction::Down),
        pointer(2, 20.0, 0.0, PointerAction::Down),
    ]);
    game.send(&[
        pointer(1, 10.0, 0.0, PointerAction::Up),
        pointer(2, 25.0, 0.0, PointerAction::Move),
    ]);
    assert_eq!(game.said(), ["1,10,true 2,20,true", "2,25,false"]);
}

#[test]
fn text_input_takes_any_alphabet_up_to_its_limit() {
    let mut game = start(
        "function Init() { game.startTextInput('Я', 4) } function Frame() { say(game.getTextInput()) }",
    );
    game.send(&[Happening::Text { text: "\nн😀".into() }]).send(&[key("BACKSPACE", "", false)]);
    assert_eq!(
        game.send(&[Happening::Text { text: "a<b>".into() }]).said(),
        ["Ян😀", "Ян", "Янa<"]
    );
}

#[test]
fn a_script_may_ask_for_one_of_several_keys_or_for_whichever_is_down() {
    let mut game =
        start("function Frame() { say(game.isOneOfKeysDown([KEY_A, KEY_B]), game.getKeyDown()) }");
    game.send(&[Happening::key("B", true)]).run(1).send(&[Happening::key("C", true)]);
    assert_eq!(game.said(), ["true 66", "false -1", "false 67"]);
}

#[test]
fn the_mouse_s_place_is_one_object_that_follows_it() {
    let mut game = start(
        "var at = game.getMousePos(); function Frame() { say(at.x, at.y, at === game.getMousePos()) }",
    );
    game.send(&[Happening::Pointer { id: 0, x: 5.0, y: 7.0, action: PointerAction::Move }]);
    assert_eq!(game.said(), ["5 7 true"]);
}

#[test]
fn the_caret_moves_only_for_a_script_that_asks_where_it_is() {
    let key = |name| Happening::key(name, true);
    let text = |text: &str| Happening::Text { text: text.into() };
    let edits = [
        key("HOME"),
        key("DELETE"),
        key("RIGHT"),
        text("123"),
        key("END"),
        key("LEFT"),
        key("BACKSPACE"),
    ];
    for (asked, expected) in [("game.getTextCaret()", "б1😀 2"), ("''", "аб😀 ")] {
        let script = format!(
            "game.startTextInput('аб😀', 4); {asked}; function Frame() {{ say(game.getTextInput(), {asked}) }}"
        );
        assert_eq!(start(&script).send(&edits).said(), [expected]);
    }
}
