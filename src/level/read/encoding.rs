//! Text from bytes, however an editor saved them.

use encoding_rs::{GBK, WINDOWS_1252};

use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::wording::quoted;
use crate::level::pack::paths::file_name;

/// The text, with `\n` for every kind of line ending. What cannot be decoded becomes U+FFFD, which
/// does no harm in a comment and is pointed at anywhere else.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        // Without a mark, the first character tells: a level never starts with one beyond ASCII.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => str::from_utf8(bytes).map_or_else(|_| code_page(bytes), str::to_owned),
    };
    // DOS tools end a file with Ctrl+Z, and some others pad it with zeros.
    text.trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\u{1a}'])
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units
        .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// What Windows calls "ANSI": GBK on Chinese systems, Windows-1252 on Western ones.
fn code_page(bytes: &[u8]) -> String {
    let (chinese, has_errors) = GBK.decode_without_bom_handling(bytes);
    if has_errors || looks_western(bytes) {
        let (western, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
        return western.into_owned();
    }
    chinese.into_owned()
}

/// Accents come one or two at a time inside a word of ASCII letters, and can pass for GBK.
fn looks_western(bytes: &[u8]) -> bool {
    let mut words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    words.all(|word| {
        let accents = word.iter().filter(|byte| !byte.is_ascii()).count();
        let ends_in_pair = word.iter().rev().take_while(|b| !b.is_ascii()).count() > 1;
        accents == 0 || (word.len() > 2 * accents && !ends_in_pair)
    })
}

/// A warning's cause and fix, if [`decode`] has nothing to go by but a guess.
pub(crate) fn guessed_encoding(file: &str, bytes: &[u8]) -> Option<(Phrase, Phrase)> {
    let is_marked = matches!(
        bytes,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..] | [0, ..] | [_, 0, ..]
    );
    (!is_marked && str::from_utf8(bytes).is_err()).then(|| {
        let cause = phrase!(
            "guessed-encoding",
            "{file} is not in UTF-8, so its encoding was guessed, and its text may be garbled",
            file = quoted(file_name(file))
        );
        let fix = phrase!(
            "guessed-encoding-fix",
            "in your text editor, choose Save As, and UTF-8 as the encoding"
        );
        (cause, fix)
    })
}

/// What the file is instead, if it is plainly no level.
pub(super) fn other_format(text: &str) -> Option<Phrase> {
    if text.starts_with("{\\rtf") {
        Some(phrase!("rich-text", "a rich text (RTF) document"))
    } else if text.starts_with("PK\u{3}\u{4}") {
        Some(phrase!("archive", "a zip archive or an office document"))
    } else if is_binary(text) {
        Some(phrase!("binary", "binary data"))
    } else {
        None
    }
}

/// A stray zero does not make text binary: that one is better pointed at.
fn is_binary(text: &str) -> bool {
    let is_unprintable = |c: &char| c.is_control() && !c.is_whitespace();
    let unprintable = text.chars().filter(is_unprintable).count();
    text.contains('\0') && unprintable > 2 && unprintable * 20 > text.chars().count()
}
