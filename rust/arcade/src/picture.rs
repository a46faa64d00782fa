//! Decodes images.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::error::{Refused, damaged};

const LONGEST_SIDE: u32 = 8192;
const MOST_PIXELS: u32 = 4096 * 4096;
const PIXEL_FONT_BYTES: usize = 256 * 8;

#[derive(Clone, Debug)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Such a font has no signature, and only its size gives it away.
pub fn is_pixel_font(key: &str, bytes: &[u8]) -> bool {
    key.starts_with("fonts/") && bytes.len() == PIXEL_FONT_BYTES
}

impl Picture {
    pub(crate) fn new(width: u32, rgba: Vec<u8>) -> Result<Self, Refused> {
        let height = rgba.len().checked_div(4 * width as usize).unwrap_or(0) as u32;
        let is_whole = 4 * width as usize * height as usize == rgba.len();
        if !is_whole || height == 0 || width.max(height) > LONGEST_SIDE {
            return Err(damaged("not a picture"));
        }
        Ok(Self { width, height, rgba })
    }

    /// The glyphs in white, in 16 rows of 16. A glyph is a byte for each of its 8 rows, with the
    /// lowest bit on the left.
    pub(crate) fn of_pixel_font(bytes: &[u8]) -> Self {
        let pixel = |at: usize| {
            let (x, y) = (at % 128, at / 128);
            let row = bytes.get((y / 8 * 16 + x / 8) * 8 + y % 8).unwrap_or(&0);
            [255, 255, 255, 255 * (row >> (x % 8) & 1)]
        };
        Self { width: 128, height: 128, rgba: (0..128 * 128).flat_map(pixel).collect() }
    }

    /// Goes by the content, whatever the name. Of a GIF it takes the first frame.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Refused> {
        let refusal = |error| match error {
            ImageError::Limits(limit) => Refused::Oversized(limit.to_string()),
            other => damaged(other),
        };
        // TGA alone has no signature.
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
        let reader =
            ImageReader::with_format(Cursor::new(bytes), format.unwrap_or(ImageFormat::Tga));
        let mut decoder = reader.into_decoder().map_err(|error| match format {
            Some(_) => refusal(error),
            None => damaged("not a PNG, JPG, GIF, BMP or TGA"),
        })?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS {
            return Err(Refused::Oversized(format!("{width}×{height} > 4096×4096")));
        }
        if width.min(height) == 0 {
            return Err(damaged("no pixels"));
        }
        // A browser turns a photograph upright, and the hosts must agree.
        let orientation = decoder.orientation();
        let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        if let Ok(orientation) = orientation {
            image.apply_orientation(orientation);
        }
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.into_rgba8().into_raw(),
        })
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, Refused> {
        let mut png = Cursor::new(Vec::new());
        let colour = image::ColorType::Rgba8;
        image::write_buffer_with_format(
            &mut png,
            &self.rgba,
            self.width,
            self.height,
            colour,
            ImageFormat::Png,
        )
        .map_err(damaged)?;
        Ok(png.into_inner())
    }
}
