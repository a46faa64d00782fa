//! A mod's pictures must be of a size that can be drawn, and must name no other file.

use std::io::Cursor;

use crate::files;

const MAX_SIDE: f64 = 2000.0;
const MAX_NODES: u32 = 50_000;

#[derive(Debug, thiserror::Error)]
pub(super) enum PictureError {
    #[error(transparent)]
    Text(#[from] crate::ReadError),
    #[error("not an SVG picture: {0}")]
    Svg(#[from] roxmltree::Error),
    #[error("not a PNG picture: {0}")]
    Png(#[from] png::DecodingError),
    #[error("a picture's width and height must be given, and be from 1 to {MAX_SIDE} pixels")]
    Size,
    #[error("line {0}: an SVG picture may not embed or link to another file")]
    Link(u32),
}

pub(super) fn check(path: &str, bytes: &[u8]) -> Result<(), PictureError> {
    let size = if path.ends_with(".png") {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        let header = decoder.read_header_info()?;
        Some([header.width.into(), header.height.into()])
    } else {
        svg_size(&files::decode(bytes)?)?
    };
    let fits = |size: [f64; 2]| size.iter().all(|side| (1.0..=MAX_SIDE).contains(side));
    size.is_some_and(fits).then_some(()).ok_or(PictureError::Size)
}

fn svg_size(text: &str) -> Result<Option<[f64; 2]>, PictureError> {
    // Some editors write a DOCTYPE. The parser never fetches what one names.
    let options =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options)?;
    let is_link = |one: roxmltree::Attribute| one.name() == "href" && !one.value().starts_with('#');
    if let Some(node) = document.descendants().find(|node| node.attributes().any(is_link)) {
        return Err(PictureError::Link(document.text_pos_at(node.range().start).row));
    }
    let root = document.root_element();
    let view: Vec<_> = root.attribute("viewBox").unwrap_or_default().split([' ', ',']).collect();
    let side = |name, index: usize| {
        let text = root.attribute(name).filter(|text| !text.ends_with('%'));
        let text = text.or(view.iter().filter(|part| !part.is_empty()).nth(index).copied())?;
        let units = [("px", 1.0), ("pt", 96.0 / 72.0), ("mm", 96.0 / 25.4), ("", 1.0)];
        units
            .iter()
            .find_map(|(unit, pixels)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * pixels))
    };
    Ok(side("width", 2).zip(side("height", 3)).map(Into::into))
}
