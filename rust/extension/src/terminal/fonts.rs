//! A cartridge's fonts. They are its own copies, so their glyphs are freed with it.

use std::collections::HashSet;

use godot::classes::text_server::{Hinting, SubpixelPositioning};
use godot::classes::{Font, FontFile, ThemeDb};
use godot::prelude::*;

/// Larger text is drawn at this size, and stretched.
const LARGEST: i32 = 256;
/// The pixels of all the glyphs that the engine has been asked for. Past that, new ones are small.
const BUDGET: i64 = 64 << 20;
const THRIFTY: i32 = 16;

pub struct Fonts {
    fonts: Vec<Gd<FontFile>>,
    glyphs: HashSet<(usize, i32, char)>,
    pixels: i64,
}

impl Fonts {
    pub fn new() -> Self {
        let mut fonts = Self { fonts: Vec::new(), glyphs: HashSet::new(), pixels: 0 };
        let built_in = ThemeDb::singleton().get_fallback_font();
        let built_in = built_in.and_then(|font| font.try_cast::<FontFile>().ok());
        fonts.add(&built_in.map(|font| font.get_data()).unwrap_or_default());
        fonts
    }

    pub fn add(&mut self, data: &PackedByteArray) {
        let mut font = FontFile::new_gd();
        font.set_data(data);
        // So that a width is in proportion to the size, as the API takes it to be.
        font.set_hinting(Hinting::NONE);
        font.set_subpixel_positioning(SubpixelPositioning::ONE_HALF);
        if let Some(built_in) = self.fonts.first() {
            font.set_fallbacks(&[built_in.clone().upcast::<Font>()].into_iter().collect());
        }
        self.fonts.push(font);
    }

    pub fn width(&mut self, font: usize, size: f32, line: &str) -> f32 {
        let Some((font, drawn)) = self.choose(font, size, line) else { return 0.0 };
        font.get_string_size_ex(line).font_size(drawn).done().x * size / drawn as f32
    }

    /// The font, and the size to draw `line` at. The engine keeps each glyph of each size for good.
    pub fn choose(&mut self, id: usize, pixels: f32, line: &str) -> Option<(Gd<FontFile>, i32)> {
        let font = self.fonts.get(id)?.clone();
        let size = (pixels.round() as i32).clamp(4, LARGEST);
        let size = if size > 48 { (size + 7) / 8 * 8 } else { size };
        for sign in line.chars() {
            if !self.glyphs.contains(&(id, size, sign)) {
                if self.pixels > BUDGET {
                    return Some((font, THRIFTY));
                }
                self.glyphs.insert((id, size, sign));
                self.pixels += i64::from(size.max(THRIFTY).pow(2));
            }
        }
        Some((font, size))
    }
}
