//! A slot's picture. It is decoration, so a bad one is simply no picture.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder};

pub const WIDTH: u32 = 480;
pub const HEIGHT: u32 = 270;
pub const MOST_SCALE: u32 = 3;

/// `WIDTH` × `HEIGHT` pixels of three bytes each, or up to `MOST_SCALE` times as many each way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Thumbnail {
    size: (u32, u32),
    pixels: Vec<u8>,
}

fn sizes() -> impl Iterator<Item = (u32, u32)> {
    (1..=MOST_SCALE).map(|scale| (WIDTH * scale, HEIGHT * scale))
}

impl Thumbnail {
    pub fn from_rgb(pixels: Vec<u8>) -> Option<Self> {
        let size =
            sizes().find(|&(width, height)| (width * height * 3) as usize == pixels.len())?;
        Some(Self { size, pixels })
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    pub fn rgb(&self) -> &[u8] {
        &self.pixels
    }

    pub(crate) fn from_png(bytes: &[u8]) -> Option<Self> {
        let mut reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
        let size = sizes().find(|&size| size == reader.info().size())?;
        let mut pixels = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut pixels).ok()?;
        Self::from_rgb(pixels).filter(|thumbnail| thumbnail.size == size)
    }

    pub(crate) fn to_png(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.size.0, self.size.1);
        encoder.set_color(ColorType::Rgb);
        encoder.set_depth(BitDepth::Eight);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&self.pixels).ok()?;
        writer.finish().ok()?;
        Some(bytes)
    }
}
