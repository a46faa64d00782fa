//! Reads a page of the docs. Headings get the anchors that GitHub gives them, so a link works in both.

use std::collections::HashMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub struct Heading {
    pub text: String,
    pub anchor: String,
}

pub fn parse(page: &str) -> Vec<Event<'_>> {
    let mut anchors = headings(page).into_iter().map(|heading| heading.anchor.into());
    let mut events: Vec<_> = parser(page).collect();
    for event in &mut events {
        if let Event::Start(Tag::Heading { id, .. }) = event {
            *id = anchors.next();
        }
    }
    events
}

pub fn headings(page: &str) -> Vec<Heading> {
    let (mut headings, mut text, mut uses) = (Vec::new(), String::new(), HashMap::new());
    for event in parser(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = text.to_lowercase().replace(' ', "-");
                anchor.retain(|sign| sign.is_alphanumeric() || "-_".contains(sign));
                let earlier = *uses.entry(anchor.clone()).and_modify(|n| *n += 1).or_insert(0);
                if earlier > 0 {
                    anchor += &format!("-{earlier}");
                }
                headings.push(Heading { text: text.clone(), anchor });
            }
            _ => {}
        }
    }
    headings
}

fn parser(page: &str) -> Parser<'_> {
    Parser::new_ext(page, Options::ENABLE_TABLES)
}
