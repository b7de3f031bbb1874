//! Naming a token that does not belong where it stands.

use super::tokens::{Kind, Token};
use crate::level::source::Fault;
use crate::level::wording::{half_width, quoted};

/// `wanted` and `fix` are used unless the token would be wrong anywhere, which says more.
pub(super) fn unexpected(found: &Token, wanted: &str, fix: &str) -> Fault {
    misfit(found).unwrap_or_else(|| {
        let what = match found.kind {
            Kind::End => "the end of the file".to_owned(),
            Kind::Mark('[') => "a list".to_owned(),
            Kind::Mark(mark) => character(mark),
            _ => quoted(found.text),
        };
        Fault::new(&found.span, format!("expected {wanted}, found {what}"), fix)
    })
}

/// A character in a sentence, with its number if it could be mistaken for another.
pub(super) fn character(c: char) -> String {
    let shown = quoted(&c.to_string());
    match c {
        '\t' => "a tab".to_owned(),
        _ if c.is_ascii_graphic() => shown,
        _ => format!("{shown} (U+{:04X})", u32::from(c)),
    }
}

/// The fault of a token that has no place anywhere in a level.
pub(super) fn misfit(token: &Token) -> Option<Fault> {
    let fault = |cause: &str, fix: &str| Some(Fault::new(&token.span, cause, fix));
    let quotes = "put text between straight double quotes: \"like this\"";
    match token.kind {
        Kind::UnclosedString => fault("this text has no closing quote", "end it with `\"`"),
        Kind::UnclosedComment => fault("this comment is never closed", "end it with `*/`"),
        Kind::Mark(mark @ ('“' | '”' | '„' | '‘' | '’' | '「' | '」')) => {
            fault(&format!("{} is a curly quote", character(mark)), quotes)
        }
        Kind::Mark('\'') => fault("single quotes do not enclose text", quotes),
        Kind::Mark('#') => fault(
            "`#` stands outside quotes",
            "a comment starts with `//`, and a layout's rows go in \"quotes\"",
        ),
        Kind::Mark('{' | '}') => fault(
            "a level has no curly brackets",
            "put the fields in round brackets, as in `(rows: 6, columns: 5)`",
        ),
        Kind::Mark('\u{1b}') => fault(
            "this is a terminal's escape code, such as sets a colour",
            "remove it, or copy the level from its file rather than from a terminal",
        ),
        Kind::Mark(mark) if mark.is_control() => {
            let cause = format!("{} is a control character", character(mark));
            fault(&cause, "remove it")
        }
        Kind::String => None,
        _ => full_width(token),
    }
}

fn full_width(token: &Token) -> Option<Fault> {
    let wide = token.text.chars().find(|&c| half_width(c) != c)?;
    let name = match half_width(wide) {
        ',' => "comma",
        ':' => "colon",
        ';' => "semicolon",
        '.' => "full stop",
        '"' => "quote",
        '(' | ')' | '[' | ']' => "bracket",
        '0'..='9' => "digit",
        'a'..='z' | 'A'..='Z' => "letter",
        _ => "character",
    };
    let narrow: String = token.text.chars().map(half_width).collect();
    Some(Fault::new(
        &token.span,
        format!("{} is a full-width {name}", character(wide)),
        format!(
            "switch the input method to English and type {}",
            quoted(&narrow)
        ),
    ))
}
