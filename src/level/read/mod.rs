//! From bytes to a checked draft: `encoding`, `tokens`, `syntax`, then `fields`, `board` and
//! `covers`.
//!
//! ron reads the strings and numbers. The brackets and commas around them are read here, because
//! ron's own reader is case-sensitive, keeps no positions for mistakes of meaning, and stops at the
//! first mistake, where a newer `version` further down has to win.

pub(super) mod about;
mod board;
mod covers;
mod encoding;
mod fields;
pub(super) mod id;
pub(super) mod rewrite;
mod syntax;
mod tokens;
mod unexpected;
mod value;
mod version;
pub(super) mod warnings;

use super::errors::phrase::{Phrase, phrase};
use super::errors::source::{BoardSpans, Fault, Source};
use super::errors::wording::{plain_name, stem};
use super::limits::MAX_BYTES;
use super::{Draft, LevelError};
pub(super) use encoding::{decode, guessed_encoding};
use tokens::{Kind, Tokens};
pub(super) use unexpected::character;

/// The text of a file, if it is plain text and within the limit.
pub(super) fn source(file: &str, bytes: &[u8]) -> Result<Source, LevelError> {
    let mut source = Source::new(file, decode(&bytes[..bytes.len().min(MAX_BYTES)]));
    version::refuse_newer(&source.text).map_err(|fault| source.explain(fault))?;
    if bytes.len() > MAX_BYTES {
        return Err(over_the_limit(file));
    }
    if let Some(what) = encoding::other_format(&source.text) {
        let cause = phrase!("other-format", "this is {what}, not a level", what);
        let fix = phrase!("other-format-fix", "save the level as plain text, in UTF-8");
        return Err(LevelError::new(file, cause, fix));
    }
    if Tokens::new(&source.text).advance().kind == Kind::End {
        let cause = match source.text.trim() {
            "" => phrase!("empty", "the file is empty"),
            _ => phrase!("only-comments", "the file is empty but for comments"),
        };
        return Err(LevelError::new(file, cause, smallest_level()));
    }
    if let Some((cause, fix)) = guessed_encoding(file, bytes) {
        let text = &source.text;
        let start = text.find(|c: char| !c.is_ascii()).unwrap_or_default();
        let length = text[start..].find(|c: char| c.is_ascii());
        let span = start..length.map_or(text.len(), |it| start + it);
        source.warn(Fault::new(&span, cause, fix));
    }
    Ok(source)
}

/// What only keeps the draft from being played, such as an odd number of tiles, joins `flaws`.
pub(super) fn draft(source: &Source, flaws: &mut Vec<Fault>) -> Result<(Draft, BoardSpans), Fault> {
    let document = syntax::parse(&source.text)?;
    let (mut draft, spans) = fields::interpret(&source.text, &document, flaws)?;
    let names = [&draft.name, stem(&source.file), "untitled"].map(plain_name);
    let name = names.into_iter().find(|name| !name.is_empty());
    draft.name = name.unwrap_or_default();
    Ok((draft, spans))
}

/// Whether a text begins as a level does, with a field's name after a bracket.
pub(super) fn begins_like_level(text: &str) -> bool {
    let tokens = Tokens::new(text).with_depths().map(|(token, _)| token);
    let mut opening = tokens.skip_while(|it| it.is_word("Level"));
    let kinds = [(); 3].map(|()| opening.next().map(|it| it.kind));
    matches!(
        kinds,
        [
            Some(Kind::Mark('(' | '（')),
            Some(Kind::Word),
            Some(Kind::Mark(':' | '：'))
        ] | [
            Some(Kind::Mark('#')),
            Some(Kind::Mark('!')),
            Some(Kind::Mark('['))
        ]
    )
}

fn over_the_limit(file: &str) -> LevelError {
    let cause = phrase!(
        "file-size",
        "the file is over the limit of {most} KiB",
        most = MAX_BYTES / 1024
    );
    LevelError::new(
        file,
        cause,
        phrase!("file-size-fix", "even the largest board needs under 10 KiB"),
    )
}

fn smallest_level() -> Phrase {
    phrase!(
        "smallest-level",
        "the smallest level is `(rows: 6, columns: 5)`"
    )
}
