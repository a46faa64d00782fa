//! The small pictures that saves and the chronicle keep.

use godot::classes::image::{Format, Interpolation};
use godot::classes::{DisplayServer, Image};
use godot::prelude::*;
use gworld_storage::thumbnail::{self, Thumbnail};

const SIZE: Vector2i = Vector2i::new(thumbnail::WIDTH as i32, thumbnail::HEIGHT as i32);

pub fn to_image(thumbnail: Thumbnail) -> Option<Gd<Image>> {
    Image::create_from_data(SIZE.x, SIZE.y, false, Format::RGB8, &thumbnail.rgb().into())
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
    picture.resize_ex(SIZE.x, SIZE.y).interpolation(Interpolation::LANCZOS).done();
    Thumbnail::from_rgb(picture.get_data().to_vec())
}
