//! New cartridges, score URLs and sites.

use std::fs;

use crate::support::*;

#[test]
fn a_new_cartridge_plays_and_never_takes_an_old_one_s_place() {
    let home = tempfile::tempdir().unwrap();
    let made =
        [(); 2].map(|()| shelf::create(&home.path().join("Мои игры"), Language::Russian).unwrap());
    assert_eq!(shelf::list(&home.path().join("Мои игры")), made);
    assert_eq!(Cartridge::open(&made[1]).unwrap().title(Language::Russian), "Моя игра 2");
    let mut game = Game::open(&made[0], english());
    let before = game.run(1).frame.draws[1];
    assert_ne!(game.send(&[Happening::key("LEFT", true)]).frame.draws[1], before);
    assert!(game.run(600).log.iter().all(|line| line.kind == LogKind::Message), "{:?}", game.log);
}

#[test]
fn a_bad_score_url_is_refused_and_the_old_one_stays() {
    let saves = tempfile::tempdir().unwrap();
    shelf::set_score_url(saves.path(), " http://127.0.0.1/register.php\n").unwrap();
    for url in ["example.org", "file:///a", "http://", "http://a b"] {
        assert_has(&shelf::set_score_url(saves.path(), url).unwrap_err().to_string(), "http://");
    }
    assert_eq!(shelf::score_url(saves.path()).as_deref(), Some("http://127.0.0.1/register.php"));
    shelf::set_score_url(saves.path(), "").unwrap();
    assert_eq!(shelf::score_url(saves.path()), None);
}

#[test]
fn a_site_keeps_a_title_as_text_and_writes_over_nothing_but_a_site() {
    let folder = folder(
        "",
        &[("cartridge.json", br#"{"title": "</title><script>"}"#), ("diary.txt", b"private")],
    );
    let (cartridge, out) = (Cartridge::open(folder.path()).unwrap(), tempfile::tempdir().unwrap());
    let read = |name| fs::read_to_string(out.path().join(name)).unwrap();
    fs::write(out.path().join("index.html"), "mine").unwrap();
    assert_has(
        &web::write(&cartridge, out.path(), None).unwrap_err().to_string(),
        "is there already",
    );
    assert_eq!(read("index.html"), "mine");
    fs::remove_file(out.path().join("index.html")).unwrap();
    for _ in 0..2 {
        assert!(web::write(&cartridge, out.path(), None).unwrap().warnings.is_empty());
    }
    assert_has(&read("index.html"), "&lt;/title&gt;&lt;script&gt;");
    assert!(!read("cartridge.js").contains("private"));
}
