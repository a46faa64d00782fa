//! The small pictures that saves and the chronicle keep.

use godot::classes::image::{Format, Interpolation};
use godot::classes::{DisplayServer, Image};
use godot::prelude::*;
use gworld_storage::thumbnail::{self, Thumbnail};

const SIZE: Vector2i = Vector2i::new(thumbnail::WIDTH as i32, thumbnail::HEIGHT as i32);
/// A frame that is wider than this gets a larger picture, which would otherwise look soft on it.
const WIDEST_PLAIN_FRAME: i32 = 1920;

pub fn to_image(thumbnail: Thumbnail) -> Option<Gd<Image>> {
    let (width, height) = thumbnail.size();
    let pixels = PackedByteArray::from(thumbnail.rgb());
    Image::create_from_data(width as i32, height as i32, false, Format::RGB8, &pixels)
}

/// The middle of the last frame. Without a window there is none.
pub fn capture(node: &Node) -> Option<Thumbnail> {
    if DisplayServer::singleton().get_name() == "headless" {
        return None;
    }
    let frame = node.get_viewport()?.get_texture()?.get_image()?;
    let whole = frame.get_size();
    let middle = Vector2i::new(
        whole.x.min(whole.y * SIZE.x / SIZE.y),
        whole.y.min(whole.x * SIZE.y / SIZE.x),
    );
    let mut picture = frame.get_region(Rect2i::new((whole - middle) / 2, middle))?;
    picture.convert(Format::RGB8);
    let scale = ((middle.x - 1) / WIDEST_PLAIN_FRAME + 1).clamp(1, thumbnail::MOST_SCALE as i32);
    picture.resize_ex(SIZE.x * scale, SIZE.y * scale).interpolation(Interpolation::LANCZOS).done();
    Thumbnail::from_rgb(picture.get_data().to_vec())
}
