//! Putting a stranger's text into names and messages.

use super::phrase::{Phrase, phrase};
use crate::level::limits::MAX_NAME_CHARS;
use crate::rules::Cell;

/// Whether a character takes no room, though it may reorder the text around it.
pub(in crate::level) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The ASCII twin of a character typed with a Chinese or Japanese input method, if it has one.
pub(in crate::level) fn half_width(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}

/// Text that cannot steer a terminal or break a line, with as many characters as it had.
pub(in crate::level) fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() || is_invisible(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// At most `limit` characters, of which the last is an ellipsis if any were dropped.
pub(in crate::level) fn cut_short(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

/// A piece of the file, fit to stand in a sentence.
pub(in crate::level) fn quoted(text: &str) -> String {
    format!("`{}`", printable(&cut_short(text, 32)))
}

/// A level's name as one line of plain text.
pub(crate) fn plain_name(name: &str) -> String {
    let line: String = name
        .chars()
        // The joiner holds emoji and some scripts together.
        .filter(|&c| !is_invisible(c) || c == '\u{200d}')
        .map(|c| match c {
            '\u{2028}' | '\u{2029}' => ' ',
            _ if c.is_control() => ' ',
            _ => c,
        })
        .collect();
    cut_short(line.trim(), MAX_NAME_CHARS)
}

/// A file's name without its folders and its `.ron`.
pub(crate) fn stem(file_name: &str) -> &str {
    let name = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name);
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}

/// The one of `known` that was most likely meant.
pub(in crate::level) fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = cut_short(word, 32).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let spelling = strsim::normalized_damerau_levenshtein(&word, &name);
        // The edit distance alone overlooks a word that was cut off, such as `grav`.
        let opening = strsim::jaro_winkler(&word, &name);
        (spelling >= 0.6 || opening >= 0.85).then_some(spelling + opening)
    };
    known
        .iter()
        .rev()
        .filter_map(|&name| Some((likeness(name)?, name)))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The fix for a word that is none of `known`.
pub(in crate::level) fn suggestion(word: &str, known: &[&str]) -> Phrase {
    match nearest(word, known) {
        Some(name) => did_you_mean(name),
        None => phrase!(
            "choose-from",
            "choose from {names}",
            names = known.join(", ")
        ),
    }
}

pub(in crate::level) fn did_you_mean(name: &str) -> Phrase {
    phrase!("did-you-mean", "did you mean `{name}`?", name)
}

/// A cell as the level tool writes it.
pub(in crate::level) fn coordinates(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.column)
}
