//! The draw list. A record is 17 numbers: its kind, twelve that depend on the kind, and then red,
//! green, blue and alpha.
//!
//! | Kind | The numbers from 1 on |
//! | --- | --- |
//! | 1, image | picture; x, y, width and height within it; a, b, c, d, e, f; whether it is smooth |
//! | 2, text | x, baseline, text, font, size, alignment |
//! | 3, line | x1, y1, x2, y2, width |
//! | 4, box | x, y, width, height, radius, rim |

const RECORD: usize = 17;
const MOST_DRAWS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub shape: Shape,
    /// Red, green, blue and alpha, from 0 to 1. An image is multiplied by it.
    pub colour: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// `transform` takes the part's own pixels to the screen, in the order of a canvas's.
    Image {
        picture: usize,
        part: [f32; 4],
        transform: [f32; 6],
        is_smooth: bool,
    },
    /// `align` is the share of its width that lies left of `x`.
    Text {
        text: usize,
        font: usize,
        size: f32,
        x: f32,
        baseline: f32,
        align: f32,
    },
    Line {
        from: [f32; 2],
        to: [f32; 2],
        width: f32,
    },
    /// With a `rim` of 0 it is filled.
    Box {
        rect: [f32; 4],
        radius: f32,
        rim: f32,
    },
}

/// Leaves out what can't be seen, such as a sprite at `NaN`.
pub fn read(list: &[u8]) -> Vec<Draw> {
    let records = list.as_chunks::<4>().0.as_chunks::<RECORD>().0.iter().take(MOST_DRAWS);
    let mut draws = Vec::with_capacity(records.len());
    draws.extend(records.filter_map(read_record));
    draws
}

fn read_record(record: &[[u8; 4]; RECORD]) -> Option<Draw> {
    let record = record.map(f32::from_ne_bytes);
    let [kind, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, red, green, blue, alpha] = record;
    if alpha <= 0.0 || !record.iter().all(|number| number.is_finite()) {
        return None;
    }
    let colour = [red, green, blue, alpha].map(|part| part.clamp(0.0, 1.0));
    let shape = match kind as u8 {
        1 if p4 > 0.0 => Shape::Image {
            picture: p1 as usize,
            part: [p2, p3, p4, p5],
            transform: [p6, p7, p8, p9, p10, p11],
            is_smooth: p12 != 0.0,
        },
        2 => Shape::Text {
            x: p1,
            baseline: p2,
            text: p3 as usize,
            font: p4 as usize,
            size: p5,
            align: p6,
        },
        3 if p5 > 0.0 => Shape::Line { from: [p1, p2], to: [p3, p4], width: p5 },
        4 => Shape::Box { rect: [p1, p2, p3, p4], radius: p5, rim: p6 },
        _ => return None,
    };
    Some(Draw { shape, colour })
}
