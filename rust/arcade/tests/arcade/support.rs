use std::fs;
use std::io::Cursor;
use std::path::Path;

pub use gworld_arcade::*;
use tempfile::TempDir;

pub type Files<'a> = &'a [(&'a str, &'a [u8])];

/// Red, but for a blue first pixel.
pub fn picture(width: u32, height: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut image = image::RgbImage::from_pixel(width, height, image::Rgb([255, 0, 0]));
    image.put_pixel(0, 0, image::Rgb([0, 0, 255]));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Half a second of 8-bit mono.
pub fn wav() -> Vec<u8> {
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data";
    [&b"RIFF"[..], &4036_u32.to_le_bytes(), format, &4000_u32.to_le_bytes(), &[192; 4000]].concat()
}

/// A cartridge with `box.png`, 40×20, and `beep.wav`. In a script, `say` writes its arguments on a line.
pub fn folder(script: &str, files: Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "{script}\nfunction say() {{ system.writeMessage([].join.call(arguments, ' ')); }}"
    );
    let (sprite, sound) = (picture(40, 20, image::ImageFormat::Png), wav());
    let usual = [
        ("scripts/main.js", script.as_bytes()),
        ("sprites/box.png", &sprite),
        ("sounds/beep.wav", &sound),
    ];
    for (name, bytes) in usual.iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

#[derive(Default)]
pub struct Assets(pub Vec<Asset>);

impl Host for Assets {
    fn take(&mut self, asset: Asset) {
        self.0.push(asset);
    }
}

pub struct Game {
    pub frame: Frame,
    pub log: Vec<LogLine>,
    pub assets: Assets,
    session: Session,
    folder: Option<TempDir>,
}

pub fn english() -> Options {
    Options { language: Language::English, seed: Some(1), ..Options::default() }
}

pub fn start(script: &str) -> Game {
    start_with(script, &[], english())
}

pub fn start_with(script: &str, files: Files, options: Options) -> Game {
    let folder = folder(script, files);
    let mut game = Game::open(folder.path(), options);
    game.folder = Some(folder);
    game
}

/// What `code` says, as the body of Init.
pub fn said(code: &str) -> Vec<String> {
    said_with(code, &[])
}

pub fn said_with(code: &str, files: Files) -> Vec<String> {
    let mut game = start_with(&format!("function Init() {{ {code} }}"), files, english());
    assert_eq!(game.frame.stop, None);
    game.said()
}

/// The frame of a Render in which `s` is `box.png`.
pub fn rendered(code: &str, files: Files) -> Frame {
    let script = format!("var s = game.loadSprite('box.png'); function Render() {{ {code} }}");
    start_with(&script, files, english()).run(1).frame.clone()
}

/// A font in which `А` inks columns 1 to 3 of its top row, and `B` all of its bottom row.
pub fn pixel_font() -> Vec<u8> {
    let mut font = vec![0; 2048];
    (font[128 * 8], font[66 * 8 + 7]) = (0b1110, 0xff);
    font
}

/// Why `code`, as the body of Frame, stops the game.
pub fn failure(code: &str, files: Files) -> String {
    start_with(&format!("function Frame() {{ {code} }}"), files, english()).run(1).failure()
}

impl Game {
    pub fn open(path: &Path, options: Options) -> Self {
        let (cartridge, mut assets) = (Cartridge::open(path).unwrap(), Assets::default());
        let (session, frame) =
            Session::start(&cartridge, options, Vec::new(), &mut assets).unwrap();
        Self { log: frame.log.clone(), frame, assets, session, folder: None }
    }

    /// One frame.
    pub fn send(&mut self, happenings: &[Happening]) -> &mut Self {
        self.frame = self.session.tick(1.0 / 60.0, happenings.to_vec(), &mut self.assets);
        self.log.extend(self.frame.log.clone());
        self
    }

    pub fn run(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.send(&[]);
        }
        self
    }

    /// The lines since the last time.
    pub fn said(&mut self) -> Vec<String> {
        self.log.drain(..).map(|line| line.text).collect()
    }

    pub fn failure(&self) -> String {
        match &self.frame.stop {
            Some(Stop::Failed(message)) => message.clone(),
            other => panic!("it did not fail: {other:?}"),
        }
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in `{text}`");
}
