//! A slot's picture. It is decoration, so a bad one is simply no picture.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder};

pub const WIDTH: u32 = 480;
pub const HEIGHT: u32 = 270;

/// `WIDTH` × `HEIGHT` pixels of three bytes each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Thumbnail(Vec<u8>);

impl Thumbnail {
    pub fn from_rgb(pixels: Vec<u8>) -> Option<Self> {
        (pixels.len() == (WIDTH * HEIGHT * 3) as usize).then_some(Self(pixels))
    }

    pub fn rgb(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn from_png(bytes: &[u8]) -> Option<Self> {
        let mut reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
        if reader.info().size() != (WIDTH, HEIGHT) {
            return None;
        }
        let mut pixels = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut pixels).ok()?;
        Self::from_rgb(pixels)
    }

    pub(crate) fn to_png(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, WIDTH, HEIGHT);
        encoder.set_color(ColorType::Rgb);
        encoder.set_depth(BitDepth::Eight);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.0).ok()?;
        writer.finish().ok()?;
        Some(bytes)
    }
}
