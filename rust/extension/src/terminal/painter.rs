//! Paints a frame's draw list on a canvas item of its own, which clips it to the cartridge's screen.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::classes::{CanvasTexture, ImageTexture, RenderingServer, StyleBoxFlat};
use godot::prelude::*;
use gworld_arcade::{Draw, Frame, Picture, Shape};

use super::fonts::Fonts;
use super::{image_of, plain};

/// Tinting the clear pixels keeps a dark fringe off a scaled sprite, but is slow on a large one.
const LARGEST_TINTED: u32 = 1024 * 1024;

/// One picture, for drawing with and without smoothing.
struct Textures {
    smooth: Rid,
    sharp: Rid,
    /// Keeps both alive.
    _owner: Gd<CanvasTexture>,
}

impl Textures {
    fn new(image: Gd<ImageTexture>) -> Self {
        let mut sharp = CanvasTexture::new_gd();
        sharp.set_diffuse_texture(&image);
        sharp.set_texture_filter(TextureFilter::NEAREST);
        Self { smooth: image.get_rid(), sharp: sharp.get_rid(), _owner: sharp }
    }
}

pub struct Painter {
    pub fonts: Fonts,
    server: Gd<RenderingServer>,
    item: Rid,
    pictures: Vec<Option<Textures>>,
    style: Gd<StyleBoxFlat>,
    /// The control's pixels to one of the cartridge's.
    zoom: f32,
    /// The window's pixels to one of the control's.
    density: f32,
}

impl Painter {
    pub fn new(parent: Rid) -> Self {
        let mut server = RenderingServer::singleton();
        let item = server.canvas_item_create();
        server.canvas_item_set_parent(item, parent);
        // Under the control's children.
        server.canvas_item_set_draw_index(item, -1);
        server.canvas_item_set_default_texture_filter(
            item,
            CanvasItemTextureFilter::LINEAR_WITH_MIPMAPS,
        );
        let (fonts, style) = (Fonts::new(), StyleBoxFlat::new_gd());
        Self { fonts, server, item, pictures: Vec::new(), style, zoom: 1.0, density: 1.0 }
    }

    pub fn add(&mut self, picture: &Picture) {
        let texture = image_of(picture).and_then(|mut image| {
            if picture.width * picture.height <= LARGEST_TINTED {
                image.fix_alpha_edges();
            }
            image.generate_mipmaps();
            ImageTexture::create_from_image(&image)
        });
        self.pictures.push(texture.map(Textures::new));
    }

    /// As large as fits in `area`, and centred, which is where the API looks for the pointer.
    pub fn paint(&mut self, frame: &Frame, area: Vector2, density: f32) {
        let size = Vector2::new(frame.scene.width, frame.scene.height);
        (self.zoom, self.density) = ((area.x / size.x).min(area.y / size.y), density);
        self.server.canvas_item_clear(self.item);
        if !(self.zoom * density).is_normal() {
            return;
        }
        let screen = Rect2::new(Vector2::ZERO, size * self.zoom);
        let corner = ((area - screen.size) / 2.0).round();
        self.server.canvas_item_set_transform(self.item, Transform2D::IDENTITY.translated(corner));
        // Clearing an item turns this off.
        self.server.canvas_item_set_clip(self.item, true);
        self.server.canvas_item_set_custom_rect_ex(self.item, true).rect(screen).done();
        let [red, green, blue] = frame.scene.background.map(|part| part / 255.0);
        self.server.canvas_item_add_rect(self.item, screen, Color::from_rgb(red, green, blue));
        for draw in &frame.draws {
            self.draw(draw, &frame.scene.texts);
        }
    }

    fn draw(&mut self, draw: &Draw, texts: &[String]) {
        let ([red, green, blue, alpha], zoom) = (draw.colour, self.zoom);
        let colour = Color::from_rgba(red, green, blue, alpha);
        let point = |x, y| Vector2::new(x, y) * zoom;
        match draw.shape {
            Shape::Image {
                picture,
                part: [x, y, width, height],
                transform: [a, b, c, d, e, f],
                is_smooth,
            } => {
                let Some(Some(textures)) = self.pictures.get(picture) else { return };
                let texture = if is_smooth { textures.smooth } else { textures.sharp };
                self.place(Transform2D::from_cols(point(a, b), point(c, d), point(e, f)));
                let part = Rect2::from_components(x, y, width, height);
                let whole = Rect2::new(Vector2::ZERO, part.size);
                let call = self
                    .server
                    .canvas_item_add_texture_rect_region_ex(self.item, whole, texture, part);
                call.modulate(colour).done();
            }
            Shape::Text { text, font, size, x, baseline, align } => {
                let line = plain(texts.get(text).map_or("", String::as_str), usize::MAX);
                self.print(&line, font, size * zoom, point(x, baseline), align, colour);
            }
            Shape::Line { from: [x1, y1], to: [x2, y2], width } => {
                self.place(Transform2D::IDENTITY);
                // Through the middles of pixels, and never so thin that it falls between them.
                let (from, to) = (point(x1 + 0.5, y1 + 0.5), point(x2 + 0.5, y2 + 0.5));
                let width = (width * zoom).max(1.0 / self.density);
                self.server
                    .canvas_item_add_line_ex(self.item, from, to, colour)
                    .width(width)
                    .done();
            }
            Shape::Box { rect: [x, y, width, height], radius, rim } => {
                let rect = Rect2::new(point(x, y), point(width, height));
                self.fill(rect, radius * zoom, rim * zoom, colour);
            }
        }
    }

    fn place(&mut self, transform: Transform2D) {
        self.server.canvas_item_add_set_transform(self.item, transform);
    }

    fn print(
        &mut self,
        line: &str,
        font: usize,
        size: f32,
        at: Vector2,
        align: f32,
        colour: Color,
    ) {
        let Some((font, drawn)) = self.fonts.choose(font, size * self.density, line) else {
            return;
        };
        let width =
            if align > 0.0 { font.get_string_size_ex(line).font_size(drawn).done().x } else { 0.0 };
        self.place(
            Transform2D::IDENTITY.scaled(Vector2::splat(size / drawn as f32)).translated(at),
        );
        let call = font.draw_string_ex(self.item, Vector2::new(-align * width, 0.0), line);
        call.font_size(drawn).modulate(colour).oversampling(1.0).done();
    }

    fn fill(&mut self, rect: Rect2, radius: f32, rim: f32, colour: Color) {
        self.place(Transform2D::IDENTITY);
        let half = rect.size.x.min(rect.size.y) / 2.0;
        let is_hollow = rim > 0.0 && rim < half;
        if radius <= 0.0 && !is_hollow {
            self.server.canvas_item_add_rect(self.item, rect, colour);
        } else if half > 0.0 && rect.size.length() < 1e6 {
            let radius = radius.min(half).ceil() as i32;
            self.style.set_corner_radius_all(radius);
            self.style.set_corner_detail((radius / 2).clamp(2, 20));
            self.style.set_border_width_all(if is_hollow {
                rim.round().max(1.0) as i32
            } else {
                0
            });
            self.style.set_draw_center(!is_hollow);
            self.style.set_bg_color(colour);
            self.style.set_border_color(colour);
            self.style.draw(self.item, rect);
        }
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        self.server.free_rid(self.item);
    }
}
