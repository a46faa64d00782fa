//! Puts the window where the settings say, and notices where the player has put it since.

use godot::classes::window::Mode;
use godot::classes::{DisplayServer, Engine, Window};
use godot::prelude::*;
use gworld_storage::settings::window::{self, Area, Pixels, Screen};
use gworld_storage::settings::{Setting, Settings};

/// The settings that this file applies.
pub const NAMES: [&str; 4] = ["window_mode", "resolution", "position", "maximized"];

const MIN_SIZE: Vector2i = Vector2i::new(1024, 600);
/// A window that fills the monitor turns into a full-screen one on some systems, and sticks.
const MARGIN: Vector2i = Vector2i::new(2, 2);
const ORDINARY_DPI: f64 = 96.0;
/// Godot's own options for the window.
const FLAGS: [&str; 9] = [
    "--resolution",
    "--position",
    "--screen",
    "--windowed",
    "-w",
    "--maximized",
    "-m",
    "--fullscreen",
    "-f",
];

pub struct GameWindow {
    window: Gd<Window>,
    /// With `--resolution`, this stands in for the size that would suit the screen.
    given_size: Option<Pixels>,
    /// The window as it was last placed or noted. What differs from this is the player's doing.
    known: Area,
    was_maximized: bool,
}

impl GameWindow {
    /// Places the window, unless the command line has. `None` if the game has no window of its own.
    pub fn open(node: &Node, settings: &Settings) -> Option<Self> {
        let mut window = node.get_window()?;
        let room = screen(&window, window.get_current_screen())?.room;
        if Engine::singleton().is_embedded_in_editor() {
            return None;
        }
        window.set_min_size(MIN_SIZE.coord_min(Vector2i::from_array(room.size)));
        let known = area_of(&window);
        let mut this = Self {
            given_size: is_given("--resolution").then_some(known.size),
            known,
            was_maximized: window.get_mode() == Mode::MAXIMIZED,
            window,
        };
        if !FLAGS.into_iter().any(is_given) {
            this.place(settings);
        }
        Some(this)
    }

    pub fn place(&mut self, settings: &Settings) {
        let values = settings.values();
        let mode = match &values["window_mode"] {
            Setting::Word(mode) if mode == "fullscreen" => Mode::FULLSCREEN,
            Setting::Word(mode) if mode == "exclusive" => Mode::EXCLUSIVE_FULLSCREEN,
            _ if values["maximized"] == Setting::Flag(true) => Mode::MAXIMIZED,
            _ => Mode::WINDOWED,
        };
        // Also before a larger mode: this chooses its screen, and the size that it goes back to.
        if matches!(mode, Mode::WINDOWED | Mode::MAXIMIZED) {
            self.window.set_mode(Mode::WINDOWED);
        }
        if self.window.get_mode() == Mode::WINDOWED {
            self.resize(values["resolution"].pixels(), values["position"].pixels());
        }
        self.window.set_mode(mode);
        self.was_maximized = mode == Mode::MAXIMIZED;
    }

    /// The settings that the player has changed by hand since the last call, with their values.
    pub fn changes(&mut self) -> Vec<(&'static str, String)> {
        let mode = self.window.get_mode();
        let (is_maximized, now) = (mode == Mode::MAXIMIZED, area_of(&self.window));
        let mut changes = Vec::new();
        if is_maximized != self.was_maximized && matches!(mode, Mode::WINDOWED | Mode::MAXIMIZED) {
            self.was_maximized = is_maximized;
            changes.push(("maximized", is_maximized.to_string()));
        }
        if mode == Mode::WINDOWED && now != self.known {
            let text = |[across, down]: Pixels| format!("{across},{down}");
            changes.push(("position", text(now.corner)));
            changes.extend((now.size != self.known.size).then(|| ("resolution", text(now.size))));
            self.known = now;
        }
        changes
    }

    fn resize(&mut self, size: Option<Pixels>, corner: Option<Pixels>) {
        let Some(home) = screen(&self.window, self.window.get_current_screen()) else {
            return;
        };
        let count = DisplayServer::singleton().get_screen_count();
        let all: Vec<_> = (0..count).filter_map(|index| screen(&self.window, index)).collect();
        self.known = window::place(size.or(self.given_size), corner, home, &all);
        // A system may keep a window within the screen that it is on, so it moves there first.
        self.window.set_position(Vector2i::from_array(self.known.corner));
        self.window.set_size(Vector2i::from_array(self.known.size));
        self.window.set_position(Vector2i::from_array(self.known.corner));
    }
}

/// Godot hides its own options from `OS.get_cmdline_args()`.
fn is_given(flag: &str) -> bool {
    std::env::args_os().take_while(|argument| argument != "--").any(|argument| argument == flag)
}

fn area_of(window: &Window) -> Area {
    Area { corner: window.get_position().to_array(), size: window.get_size().to_array() }
}

/// A headless engine has none.
fn screen(window: &Window, index: i32) -> Option<Screen> {
    let display = DisplayServer::singleton();
    let usable = display.screen_get_usable_rect_ex().screen(index).done();
    let frame = (window.get_size_with_decorations() - window.get_size()).coord_max(MARGIN);
    let inset = window.get_position() - window.get_position_with_decorations();
    let corner = usable.position + inset.coord_max(Vector2i::ZERO).coord_min(frame);
    // macOS and Wayland tell their scale. Windows and X11 tell only dots per inch.
    let scale = f64::from(display.screen_get_scale_ex().screen(index).done());
    let dpi = f64::from(display.screen_get_dpi_ex().screen(index).done());
    usable.has_area().then(|| Screen {
        room: Area { corner: corner.to_array(), size: (usable.size - frame).to_array() },
        density: if scale > 1.0 { scale } else { dpi / ORDINARY_DPI },
    })
}
