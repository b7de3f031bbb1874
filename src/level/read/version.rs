//! Refusing a newer format as such, before anything in it is taken for a mistake.

use super::tokens::{Kind, Token, Tokens};
use super::value::number;
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::Fault;
use crate::level::errors::wording::{cut_short, half_width};
use crate::level::limits::VERSION;

pub(super) fn refuse_newer(text: &str) -> Result<(), Fault> {
    let newer = (Tokens::new(text).with_depths())
        .filter(|(token, depth)| *depth <= 1 && token.is_word("version"))
        .find_map(|(name, _)| newer_value(Tokens::after(text, &name)));
    let Some(value) = newer else { return Ok(()) };
    let version = cut_short(value.text, 24);
    let cause = phrase!(
        "newer",
        "this level is in format version {version}, newer than this game reads",
        version
    );
    let fix = phrase!(
        "newer-fix",
        "update the game; this one reads up to version {version}",
        version = VERSION
    );
    Err(Fault::new(&value.span, cause, fix))
}

fn newer_value(mut tokens: Tokens<'_>) -> Option<Token<'_>> {
    if !matches!(tokens.advance().kind, Kind::Mark(mark) if half_width(mark) == ':') {
        return None;
    }
    let mut value = tokens.advance();
    if value.is_word("Some") && tokens.advance().kind == Kind::Mark('(') {
        value = tokens.advance();
    }
    (number(&value)? > f64::from(VERSION)).then_some(value)
}
