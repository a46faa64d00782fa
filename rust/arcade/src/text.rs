//! Text as people save it, and the language to answer in.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Language {
    #[default]
    #[serde(rename = "ru")]
    Russian,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub fn choose<T>(self, russian: T, english: T) -> T {
        match self {
            Self::Russian => russian,
            Self::English => english,
        }
    }
}

/// Reads UTF-8, or UTF-16 with a mark. What is neither is CP1251, even within a file of UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    let mut text = String::new();
    for mut rest in bytes.split_inclusive(|&byte| byte == b'\n') {
        while let Err(error) = str::from_utf8(rest) {
            // Some pairs of CP1251 letters are valid UTF-8, so the whole word of the first fault goes.
            let valid = &rest[..error.valid_up_to()];
            let word = valid.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1);
            // A comment in CP1251 may be followed by code in UTF-8.
            let length = rest[word..].windows(2).position(|pair| pair == b"*/");
            let (head, tail) = rest.split_at(length.map_or(rest.len(), |length| word + length));
            text += &String::from_utf8_lossy(&head[..word]);
            text += &WINDOWS_1251.decode_without_bom_handling(&head[word..]).0;
            rest = tail;
        }
        text += &String::from_utf8_lossy(rest);
    }
    text
}
