//! Naming a token that does not belong where it stands.

use super::tokens::{Kind, Token};
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::Fault;
use crate::level::errors::wording::{half_width, quoted};

/// `wanted` and `fix` are used unless the token would be wrong anywhere, which says more.
pub(super) fn unexpected(token: &Token, wanted: Phrase, fix: Phrase) -> Fault {
    misfit(token).unwrap_or_else(|| {
        let found = match token.kind {
            Kind::End => phrase!("end-of-file", "the end of the file"),
            Kind::Mark('[') => phrase!("a-list", "a list"),
            Kind::Mark(mark) => character(mark),
            _ => Phrase::verbatim(quoted(token.text)),
        };
        Fault::new(
            &token.span,
            phrase!(
                "expected",
                "expected {wanted}, found {found}",
                wanted,
                found
            ),
            fix,
        )
    })
}

/// A character in a sentence, with its number if it could be mistaken for another.
pub(in crate::level) fn character(c: char) -> Phrase {
    let shown = quoted(&c.to_string());
    match c {
        '\t' => phrase!("a-tab", "a tab"),
        _ if c.is_ascii_graphic() => Phrase::verbatim(shown),
        _ => Phrase::verbatim(format!("{shown} (U+{:04X})", u32::from(c))),
    }
}

/// The fault of a token that has no place anywhere in a level.
pub(super) fn misfit(token: &Token) -> Option<Fault> {
    let quotes = || {
        phrase!(
            "quotes-fix",
            "put text between straight double quotes: \"like this\""
        )
    };
    let end_with = |mark| phrase!("end-with", "end it with `{mark}`", mark);
    let (cause, fix) = match token.kind {
        Kind::UnclosedString => (
            phrase!("open-text", "this text has no closing quote"),
            end_with("\""),
        ),
        Kind::UnclosedComment => (
            phrase!("open-comment", "this comment is never closed"),
            end_with("*/"),
        ),
        Kind::Mark(mark @ ('“' | '”' | '„' | '‘' | '’' | '「' | '」')) => (
            phrase!(
                "curly-quote",
                "{found} is a curly quote",
                found = character(mark)
            ),
            quotes(),
        ),
        Kind::Mark('\'') => (
            phrase!("single-quote", "single quotes do not enclose text"),
            quotes(),
        ),
        Kind::Mark('#') => (
            phrase!("hash", "`#` stands outside quotes"),
            phrase!(
                "hash-fix",
                "a comment starts with `//`, and a layout's rows go in \"quotes\""
            ),
        ),
        Kind::Mark('{' | '}') => (
            phrase!("curly-bracket", "a level has no curly brackets"),
            phrase!(
                "curly-bracket-fix",
                "put the fields in round brackets, as in `(rows: 6, columns: 5)`"
            ),
        ),
        Kind::Mark('\u{1b}') => (
            phrase!(
                "escape-code",
                "this is a terminal's escape code, such as sets a colour"
            ),
            phrase!(
                "escape-code-fix",
                "remove it, or copy the level from its file rather than from a terminal"
            ),
        ),
        Kind::Mark(mark) if mark.is_control() => (
            phrase!(
                "control",
                "{found} is a control character",
                found = character(mark)
            ),
            phrase!("remove-it", "remove it"),
        ),
        Kind::String => return None,
        _ => full_width(token)?,
    };
    Some(Fault::new(&token.span, cause, fix))
}

fn full_width(token: &Token) -> Option<(Phrase, Phrase)> {
    let wide = token.text.chars().find(|&c| half_width(c) != c)?;
    let name = match half_width(wide) {
        ',' => phrase!("comma", "comma"),
        ':' => phrase!("colon", "colon"),
        ';' => phrase!("semicolon", "semicolon"),
        '.' => phrase!("full-stop", "full stop"),
        '"' => phrase!("quote", "quote"),
        '(' | ')' | '[' | ']' => phrase!("bracket", "bracket"),
        '0'..='9' => phrase!("digit", "digit"),
        'a'..='z' | 'A'..='Z' => phrase!("letter", "letter"),
        _ => phrase!("character", "character"),
    };
    let narrow = quoted(&token.text.chars().map(half_width).collect::<String>());
    Some((
        phrase!(
            "full-width",
            "{found} is a full-width {name}",
            found = character(wide),
            name
        ),
        phrase!(
            "full-width-fix",
            "switch the input method to English and type {narrow}",
            narrow
        ),
    ))
}

/// For what stands after `run:` in place of its lives and hints.
pub(super) fn not_a_stock(token: &Token) -> Fault {
    let wanted = phrase!("run-stock", "a run's lives and hints");
    let fix = phrase!("run-stock-fix", "write `run: (lives: 4, hints: 8)`");
    unexpected(token, wanted, fix)
}
