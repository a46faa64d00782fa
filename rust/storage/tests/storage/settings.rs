use std::fs;

use gworld_storage::settings::window::{self, Area, Screen};
use gworld_storage::settings::{Bindable, Button, Key, Keymap, Setting, Settings, SettingsFile};

use crate::support::{SETTINGS, as_editors_save, edit};

fn parse(text: impl AsRef<[u8]>) -> (Settings, Vec<String>) {
    let (settings, warnings) = Settings::parse(text.as_ref());
    (settings, warnings.iter().map(ToString::to_string).collect())
}

fn key(name: &str) -> Option<Key> {
    Some(Key::from_name(name).unwrap())
}

fn defaults() -> Keymap {
    [("move_left".into(), [key("A"), key("Left")]), ("pause".into(), [key("Escape"), key("P")])]
        .into_iter()
        .collect()
}

fn names(keymap: &Keymap<impl Bindable>) -> Vec<String> {
    keymap.names().map(|(_, keys)| keys).collect()
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let (settings, warnings) = parse(SETTINGS);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(settings.values()["resolution"], Setting::Size(1600, 900));
    assert_eq!(settings.values()["music"], Setting::Number(0.25));
    // A setting that the file lacks has its default, and is written from then on.
    let window = "position=\"auto\"\nmaximized=false\nvsync";
    let added = "language=\"en\"\nreduced_motion=false\n\n[game]\nopen_all=false\n\n[time]\n\
        on_incident=\"slow\"\non_catastrophe=\"slow\"\non_death=\"slow\"\non_decision=\"slow\"\n\
        on_milestone=\"slow\"\non_visitor=\"nothing\"\non_result=\"nothing\"\n\
        stop_in_background=true\n";
    let written = SETTINGS.replace("language=\"en\"\n", added).replace("vsync", window);
    assert_eq!(settings.to_text(), written);
}

#[test]
fn settings_mean_the_same_however_they_are_saved_or_typed() {
    let typed = [
        ("[audio]", " [ Audio ] ; sound"),
        ("music=0.25", "  MUSIC = \"0,25\"  "),
        ("music=0.25", "music: 25 % # quiet"),
        ("window_mode=\"fullscreen\"", "Window Mode = «Fullscreen»"),
        ("\"1600x900\"", "1600 х 900"),
        ("vsync=false", "vsync='OFF'"),
        ("Kp 4", "Kp\u{a0}4"),
        ("frame_cap", "frame\u{a0}cap"),
        ("=60", "=60,0"),
        ("\"J, Kp 4\"", "'j' ,kp4"),
        ("\"Escape, none\"", "ESC"),
    ];
    let typed = typed.map(|(from, to)| edit(SETTINGS, from, to).into_bytes());
    for bytes in
        as_editors_save(SETTINGS).into_iter().chain(typed).chain([SETTINGS.to_uppercase().into()])
    {
        assert_eq!(parse(&bytes), parse(SETTINGS), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_bad_value_falls_back_alone_with_a_warning_that_names_it() {
    for (good, bad, warning) in [
        ("music=0.25", "music=loud", "line 13, audio/music: `loud` is not a number from 0 to 1"),
        ("music=0.25", "music=NaN", "line 13, audio/music: `NaN` is not a number from 0 to 1"),
        ("music=0.25", "music=1.5", "line 13, audio/music: `1.5` is not a number from 0 to 1"),
        (
            "music=0.25",
            "music=Object(Node)",
            "line 13, audio/music: `Object(Node)` is not a number from 0 to 1",
        ),
        ("music=0.25", "musik=0.25", "line 13, audio/musik: there is no such setting"),
        ("music=0.25", "music 0.25", "line 13, music 0.25: expected `[section]` or `name=value`"),
        (
            "frame_cap=60",
            "frame_cap=1",
            "line 8, video/frame_cap: `1` is not 0 or a whole number from 10 to 1000",
        ),
        (
            "pause=\"Escape, none\"",
            "pause=Any",
            "line 21, input/pause: `Any` is not the name of a key",
        ),
        (
            "pause=\"Escape, none\"",
            "pause=J",
            "line 21, input/pause: J already belongs to `move_left`",
        ),
    ] {
        let (without, _) = parse(edit(SETTINGS, good, ""));
        assert_eq!(parse(edit(SETTINGS, good, bad)), (without, vec![warning.to_owned()]));
    }
}

#[test]
fn the_last_of_two_values_counts_with_a_warning() {
    let (settings, warnings) = parse("[audio]\nsfx=0.1\nsfx=0.2");
    assert_eq!(settings.values()["sfx"], Setting::Number(0.2));
    assert_eq!(warnings, ["line 3, audio/sfx: given twice; the last one counts"]);
}

#[test]
fn one_rebind_leaves_the_other_keys_and_a_taken_key_is_swapped() {
    let mut keymap = defaults();
    keymap.bind("move_left", 0, key("J")).unwrap();
    assert_eq!(names(&keymap), ["J, Left", "Escape, P"]);
    assert_eq!(keymap.owner(key("P").unwrap()), Some(("pause", 1)));
    keymap.bind("move_left", 1, key("P")).unwrap();
    assert_eq!(names(&keymap), ["J, P", "Escape, Left"]);
    keymap.bind("pause", 1, None).unwrap();
    assert_eq!(names(&keymap), ["J, P", "Escape, none"]);
    assert!(keymap.bind("pause", 2, None).is_err());
}

#[test]
fn a_file_with_mistakes_is_kept_when_it_is_first_rewritten() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.cfg");
    let typed = "[input]\nmove_left=P\njump=Space";
    fs::write(&path, typed).unwrap();

    let (mut file, settings, warnings) =
        SettingsFile::open(&path, Settings::defaults(defaults(), []));
    assert_eq!(names(&settings.keymap), ["P, none", "Escape, none"]);
    assert_eq!(
        warnings.iter().map(|warning| &warning.subject).collect::<Vec<_>>(),
        ["input/jump", "input/pause"]
    );

    file.write(&settings).unwrap();
    assert_eq!(fs::read_to_string(home.path().join("settings.cfg.bak")).unwrap(), typed);
    let (_, again, warnings) = SettingsFile::open(&path, Settings::defaults(defaults(), []));
    assert_eq!((again, warnings), (settings, vec![]));
}

#[test]
fn two_copies_of_the_game_keep_each_other_s_changes() {
    let home = tempfile::tempdir().unwrap();
    let open = || {
        SettingsFile::open(&home.path().join("settings.cfg"), Settings::defaults(defaults(), []))
    };
    let ((mut first, mut one, _), (mut second, mut other, _)) = (open(), open());
    one.set("music", "0.5").unwrap();
    one.keymap.bind("pause", 1, key("O")).unwrap();
    first.write(&one).unwrap();
    other.set("language", "en").unwrap();
    second.write(&other).unwrap();
    one.set("language", "en").unwrap();
    assert_eq!(open().1, one);
}

#[test]
fn a_language_can_be_chosen_once_the_game_has_a_translation() {
    let mut settings = Settings::defaults(defaults(), ["ru".into(), "pt_BR".into()]);
    settings.set("language", "pt_br").unwrap();
    assert_eq!(settings.values()["language"].to_string(), "\"pt_BR\"");
    let refusal = settings.set("language", "de").unwrap_err().to_string();
    assert_eq!(refusal, "`de` is not one of ru, en, pt_BR");
}

#[test]
fn each_file_that_was_not_understood_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.cfg");
    for typed in ["[audio]\nmusic=loud", "nonsense"] {
        fs::write(&path, typed).unwrap();
        let (mut file, settings, _) = SettingsFile::open(&path, Settings::defaults(defaults(), []));
        (0..2).for_each(|_| file.write(&settings).unwrap());
    }
    let read = |end| fs::read_to_string(path.with_added_extension(end)).unwrap();
    assert_eq!(["bak", "bak-2"].map(read), ["[audio]\nmusic=loud", "nonsense"]);
}

#[test]
fn a_mac_s_names_for_keys_are_understood() {
    assert_eq!([key("Option"), key("Control")], [key("Alt"), key("Ctrl")]);
}

#[test]
fn the_pause_menu_always_keeps_a_button() {
    let button = Button::from_name;
    let mut defaults = Settings::default();
    defaults.buttons = [("help".into(), [None; 2]), ("pause".into(), [button("Start"), None])]
        .into_iter()
        .collect();
    let mut buttons = defaults.buttons.clone();
    assert!(buttons.bind("pause", 0, None).is_err());
    assert!(buttons.bind("help", 0, button("Start")).is_err());
    assert_eq!(buttons, defaults.buttons);
    buttons.bind("help", 0, button("LT")).unwrap();
    buttons.bind("help", 0, button("Start")).unwrap();
    assert_eq!(names(&buttons), ["Start", "LT"]);

    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.cfg");
    let (mut file, mut settings, _) = SettingsFile::open(&path, defaults.clone());
    settings.buttons = buttons;
    settings.set("position", "-1900, 40").unwrap();
    file.write(&settings).unwrap();
    assert_eq!(SettingsFile::open(&path, defaults.clone()).1, settings);
    for typed in ["pause=none", "help=start", "pause=B", "pause=X, Y", "help=Start\npause=none"] {
        fs::write(&path, format!("[gamepad]\n{typed}")).unwrap();
        let (_, settings, warnings) = SettingsFile::open(&path, defaults.clone());
        assert!(settings == defaults && !warnings.is_empty(), "{typed}");
    }
}

#[test]
fn a_window_suits_its_screen_and_is_never_off_it() {
    let screen = |corner, size, density| Screen { room: Area { corner, size }, density };
    for (room, density, size) in [
        ([1278, 740], 2.2, [1278, 720]),
        ([1364, 700], 1.0, [1280, 700]),
        ([1920, 1080], 1.0, [1440, 810]),
        ([1920, 1080], 1.5, [1728, 972]),
        ([2880, 1700], 2.0, [2560, 1440]),
        ([3840, 2160], 1.0, [2880, 1620]),
    ] {
        let only = screen([0, 0], room, density);
        assert_eq!(window::place(None, None, only, &[only]).size, size, "{room:?}");
    }
    let (home, left) = (screen([0, 30], [1920, 1000], 1.0), screen([-2560, 0], [2560, 1440], 1.0));
    let corner = |at, all: &[Screen]| window::place(Some([1280, 720]), Some(at), home, all).corner;
    assert_eq!(corner([-2000, 100], &[home, left]), [-2000, 100]);
    assert_eq!(corner([-2000, 100], &[home]), [320, 170]);
    assert_eq!(corner([1800, -20], &[home, left]), [640, 30]);
}
