//! INI, a line at a time. The INI crates refuse a whole file for one bad line, and give no line numbers.

pub(super) struct Entry<'a> {
    pub section: String,
    pub name: String,
    pub value: &'a str,
}

const MAX_NAME: usize = 100;

/// Each entry with its line number, or the text of a line that is no entry.
pub(super) fn entries(text: &str) -> impl Iterator<Item = (usize, Result<Entry<'_>, &str>)> {
    let mut section = String::new();
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let line = unwrap(line.split([';', '#']).next().unwrap_or_default());
        if let Some(name) = line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            section = identifier(name);
            return None;
        }
        let entry = line.split_once(['=', ':']).map(|(name, value)| Entry {
            section: section.clone(),
            name: identifier(name),
            value: unwrap(value),
        });
        (!line.is_empty()).then(|| (number, entry.ok_or(line)))
    })
}

/// Takes off spaces, invisible marks and quotes of any style.
pub(super) fn unwrap(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’«»\u{200b}\u{feff}".contains(c))
}

/// `Window Mode` and `window-mode` both mean `window_mode`.
pub(super) fn identifier(text: &str) -> String {
    let name: String = unwrap(text).chars().take(MAX_NAME).collect();
    name.to_lowercase().replace(|c: char| c.is_whitespace() || c == '-', "_")
}
