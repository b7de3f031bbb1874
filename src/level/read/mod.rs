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
mod syntax;
mod tokens;
mod unexpected;
mod value;
mod version;

use super::limits::MAX_BYTES;
use super::source::{BoardSpans, Source};
use super::wording::{plain_name, stem};
use super::{Draft, LevelError};
pub(super) use encoding::decode;
use tokens::{Kind, Tokens};

const SMALLEST_LEVEL: &str = "the smallest level is `(rows: 6, columns: 5)`";

pub(super) fn read(file: &str, bytes: &[u8]) -> Result<(Source, Draft, BoardSpans), LevelError> {
    let refuse = |cause: &str, fix: &str| LevelError::new(file, cause, Some(fix.to_owned()));
    let source = Source {
        file: file.to_owned(),
        text: encoding::decode(&bytes[..bytes.len().min(MAX_BYTES)]),
    };
    version::refuse_newer(&source.text).map_err(|fault| source.explain(fault))?;
    if bytes.len() > MAX_BYTES {
        let cause = format!("the file is over the limit of {} KiB", MAX_BYTES / 1024);
        return Err(refuse(&cause, "even the largest board needs under 10 KiB"));
    }
    if let Some(what) = encoding::other_format(&source.text) {
        let cause = format!("this is {what}, not a level");
        return Err(refuse(&cause, "save the level as plain text, in UTF-8"));
    }
    if Tokens::new(&source.text).advance().kind == Kind::End {
        let cause = match source.text.trim() {
            "" => "the file is empty",
            _ => "the file is empty but for comments",
        };
        return Err(refuse(cause, SMALLEST_LEVEL));
    }
    let (mut draft, spans) = syntax::parse(&source.text)
        .and_then(|document| fields::interpret(&source.text, &document))
        .map_err(|fault| source.explain(fault))?;
    let names = [&draft.name, stem(file), "untitled"].map(plain_name);
    let name = names.into_iter().find(|name| !name.is_empty());
    draft.name = name.unwrap_or_default();
    Ok((source, draft, spans))
}
