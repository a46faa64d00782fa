//! Changes a JSON text as a careful person would: whatever stays is left as it was written.

use indexmap::IndexMap;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Map, Value};

/// An object or a list that would pass this column is written a member to a line.
const LINE_WIDTH: usize = 100;
const INDENT: &str = "  ";

/// Edits `text`, the JSON of `old`, so that it holds `new`. Gives `None` if the text isn't JSON.
pub(super) fn rewrite(text: &str, old: &Value, new: &Value) -> Option<String> {
    let root = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default());
    let root = root.ok()?.value?;
    let body = Source(text).value(&root, old, new);
    Some([&text[..root.start()], &body, &text[root.end()..]].concat())
}

struct Source<'a>(&'a str);

impl Source<'_> {
    fn value(&self, written: &ast::Value, old: &Value, new: &Value) -> String {
        match (written, new) {
            _ if is_same(old, new) => written.text(self.0).into(),
            (ast::Value::Object(object), Value::Object(fields))
                if !object.properties.is_empty() && !fields.is_empty() =>
            {
                self.object(object, old, fields)
            }
            _ => {
                let line = self.line_before(written.start());
                fresh(new, indent_of(line), line.chars().count())
            }
        }
    }

    /// Existing members keep their order. A new one goes after the member that it follows in `new`.
    fn object(&self, object: &ast::Object, old: &Value, new: &Map<String, Value>) -> String {
        let members = &object.properties;
        let (first, last) = (&members[0], &members[members.len() - 1]);
        let opening = &self.0[object.start() + 1..first.start()];
        let gap_before = |at: usize| match at.checked_sub(1) {
            Some(before) => self.0[members[before].end()..members[at].start()].to_owned(),
            None => format!(",{}", if opening.is_empty() { " " } else { opening }),
        };
        let kept = members.iter().enumerate().filter_map(|(at, member)| {
            let key = member.name.as_str();
            let value = self.value(&member.value, &old[key], new.get(key)?);
            let name = &self.0[member.start()..member.value.start()];
            Some((key, (gap_before(at), [name, &value].concat())))
        });
        let mut parts: IndexMap<_, _> = kept.collect();
        let (mut next, indent) = (0, indent_of(self.line_before(last.start())));
        for (key, value) in new {
            let place = parts.get_index_of(key.as_str()).unwrap_or_else(|| {
                // The last gap may hold a comment, which belongs to its own member.
                let gap = Some(gap_before(members.len() - 1)).filter(|gap| !gap.contains('/'));
                let part = (gap.unwrap_or(format!(",\n{indent}")), member(key, value, indent));
                parts.shift_insert(next, key, part);
                next
            });
            next = place + 1;
        }
        let mut text = format!("{{{opening}");
        for (index, (gap, member)) in parts.into_values().enumerate() {
            text.extend([if index == 0 { "" } else { gap.as_str() }, &member]);
        }
        text + &self.0[last.end()..object.end()]
    }

    fn line_before(&self, offset: usize) -> &str {
        self.0[..offset].rsplit('\n').next().unwrap_or_default()
    }
}

/// The inspector can't tell 3 from 3.0, and neither does the game.
pub(super) fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| is_same(a, b))
        }
        _ => one == other,
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn member(key: &str, value: &Value, indent: &str) -> String {
    let key = format!("{}: ", Value::from(key));
    let value = fresh(value, indent, indent.len() + key.chars().count());
    key + &value
}

/// Writes a value in the style of the shipped files: on one line, if it fits and holds no object.
fn fresh(value: &Value, indent: &str, column: usize) -> String {
    let inner = format!("{indent}{INDENT}");
    let (open, close, pad, parts): (_, _, _, Vec<_>) = match value {
        Value::Object(fields) if !fields.is_empty() => {
            ('{', '}', " ", fields.iter().map(|(key, one)| member(key, one, &inner)).collect())
        }
        Value::Array(items) if !items.is_empty() => {
            ('[', ']', "", items.iter().map(|item| fresh(item, &inner, inner.len())).collect())
        }
        _ => return value.to_string(),
    };
    let line = format!("{open}{pad}{}{pad}{close}", parts.join(", "));
    let is_flat = value.as_object().is_none_or(|fields| !fields.values().any(Value::is_object));
    if is_flat && !line.contains('\n') && column + line.chars().count() < LINE_WIDTH {
        return line;
    }
    format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
}
