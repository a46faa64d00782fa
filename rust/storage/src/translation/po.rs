//! Gettext's files. The crates for them panic at a malformed line, and a mod can hold anything.

use std::fmt::Write;

use serde_json::Value;

use crate::Mistake;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Message {
    /// Where its translation is, counted from 1.
    pub line: usize,
    /// For translators.
    pub notes: Vec<String>,
    pub context: String,
    pub id: String,
    pub plural_id: Option<String>,
    /// The translation, or one for each of the language's plural forms.
    pub forms: Vec<String>,
    /// The translator has marked it as unsure.
    pub is_fuzzy: bool,
}

/// The header is the message whose `id` is empty.
pub fn parse(text: &str) -> Result<Vec<Message>, Mistake> {
    let (mut messages, mut open, mut keyword) = (Vec::new(), Message::default(), "");
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|line| !line.1.is_empty()) {
        let refuse = |message: &str| Mistake {
            line: number,
            column: 1,
            field: vec![],
            message: message.into(),
        };
        let (word, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let word = word.trim_end();
        if !open.forms.is_empty() && !word.is_empty() && !word.starts_with("msgstr") {
            messages.push(std::mem::take(&mut open));
        }
        if line.starts_with('#') {
            open.notes.extend(line.strip_prefix("#.").map(|note| note.trim().to_owned()));
            open.is_fuzzy |= line.starts_with("#,") && line.contains("fuzzy");
            // An obsolete message ends here, and its marks must not pass to the next.
            if line.starts_with("#~") {
                open = Message::default();
            }
            continue;
        }
        let part: String = serde_json::from_str(&quoted.replace('\t', "\\t"))
            .map_err(|_| refuse("expected a text in straight double quotes"))?;
        keyword = if word.is_empty() { keyword } else { word };
        if word.starts_with("msgstr") {
            open.line = if open.forms.is_empty() { number } else { open.line };
            open.forms.push(String::new());
        }
        let target = match keyword {
            "msgctxt" => Some(&mut open.context),
            "msgid" => Some(&mut open.id),
            "msgid_plural" => Some(open.plural_id.get_or_insert_default()),
            _ => open.forms.last_mut().filter(|_| keyword.starts_with("msgstr")),
        };
        *target.ok_or_else(|| refuse("expected msgctxt, msgid, msgid_plural or msgstr"))? += &part;
    }
    messages.extend((!open.forms.is_empty()).then_some(open));
    Ok(messages)
}

/// The messages with their translations left blank.
pub fn template<'a>(messages: impl Iterator<Item = &'a Message>) -> String {
    let mut text = String::from(
        "msgid \"\"\nmsgstr \"\"\n\"Project-Id-Version: G-WORLD\\n\"\n\"MIME-Version: 1.0\\n\"\n\
         \"Content-Type: text/plain; charset=UTF-8\\n\"\n\"Content-Transfer-Encoding: 8bit\\n\"\n",
    );
    for Message { notes, context, id, plural_id, .. } in messages {
        let quoted = |text: &str| Value::from(text).to_string();
        text.push('\n');
        text.extend(notes.iter().map(|note| format!("#. {}\n", note.replace('\n', " "))));
        text.extend((!context.is_empty()).then(|| format!("msgctxt {}\n", quoted(context))));
        let ending = match plural_id {
            Some(id) => format!("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"", quoted(id)),
            None => "msgstr \"\"".into(),
        };
        writeln!(text, "msgid {}\n{ending}", quoted(id)).ok();
    }
    text
}
