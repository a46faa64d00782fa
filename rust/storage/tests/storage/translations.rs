use gworld_storage::data::Layers;
use gworld_storage::settings::Settings;
use gworld_storage::translation::{Translation, template};
use serde_json::json;

use crate::support::*;

const RUSSIAN: &[u8] = include_bytes!("../../../../godot/locale/ru.po");

#[test]
fn a_line_with_the_wrong_placeholders_is_named_and_the_others_are_kept() {
    let text = r#"msgid "Day %d, %02d:%02d"
msgstr "Tag %d, %02d Uhr"

#, fuzzy
msgid "Load"
msgstr "Laden?"

msgid "%d save"
msgid_plural "%d saves"
msgstr[0] "%d Spiel"
msgstr[1] ""
"%d Spiele, 100%%"

msgid "Mood: %d%%"
msgstr "Laune: %d %"
#~ msgid "Old"
#~ msgstr "Alt"
msgid "At 100% effort"
msgstr "Bei 100 %"
"#;
    for bytes in as_editors_save(text) {
        let german = Translation::parse("de", &bytes).unwrap();
        assert_eq!(Vec::from_iter(german.refused.iter().map(|one| one.1.line)), [2, 15]);
        let forms: Vec<_> = german.messages.iter().map(|one| one.forms.join("|")).collect();
        assert_eq!(forms, ["%d Spiel|%d Spiele, 100%%", "Bei 100 %"]);
    }
    assert!(
        Translation::parse("de", b"msgid \"a\"\nmsgstr \"")
            .unwrap_err()
            .to_string()
            .starts_with("line 2")
    );
    assert!(Translation::parse("german", b"").unwrap_err().to_string().contains("such as de.po"));
    assert_eq!(Translation::parse("ru", RUSSIAN).unwrap().refused, []);
}

#[test]
fn a_filled_in_template_translates_the_data_and_a_slip_costs_only_its_line() {
    let data = catalogue();
    let (id, event) = data.events.iter().find(|one| one.1.text.en.contains("{a}")).unwrap();
    let mut text = template(RUSSIAN, &Layers::of(game().data)).unwrap();
    assert!(!text.contains("msgctxt \"data\"\nmsgid \"child\""), "a role was taken for a text");
    for (context, from, to) in [
        ("", "New game", "Novo jogo"),
        ("msgctxt \"data\"\n", &data.kinds["farm"].name.en, "Fazenda"),
        ("msgctxt \"data\"\n", &event.title.en, "Olá, {a}"),
        ("msgctxt \"data\"\n", &event.text.en, "Olá, {nobody}"),
    ] {
        let entry = format!("{context}msgid {}\nmsgstr \"", json!(from));
        text = edit(&text, &entry, &format!("{entry}{to}"));
    }
    let translated = modded(&[("locale/pt_BR.po", &text)]).unwrap();
    assert_eq!(json!(translated.kinds["farm"].name)["pt_BR"], "Fazenda");
    assert_eq!(json!(translated.events[id].title)["pt_BR"], "Olá, {a}");
    assert_eq!(translated.events[id].text, event.text);
    assert_eq!(
        Translation::parse("pt_BR", text.as_bytes()).unwrap().messages[0].forms,
        ["Novo jogo"]
    );
}

#[test]
fn away_from_the_game_any_language_s_code_is_a_sound_setting() {
    let (settings, warnings) = Settings::parse(b"[interface]\nlanguage=\"pt_BR\"");
    assert_eq!(
        (settings.values()["language"].to_string(), warnings.len()),
        ("\"pt_BR\"".into(), 0)
    );
    assert_eq!(Settings::parse(b"[interface]\nlanguage=\"klingon\"").1.len(), 1);
}
