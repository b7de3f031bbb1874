//! The field `id`. It belongs to the file and not to the level in it, so no draft, code, room or
//! fingerprint has it.

use super::decode;
use super::rewrite::{self, Written};
use super::tokens::{Kind, Token, Tokens};
use crate::level::limits::VERSION_WITH_ID;

/// The `id` of a level's file, even of one that is broken further on.
pub(in crate::level) fn id_in(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let is_name = |(token, depth): &(Token, usize)| *depth <= 1 && token.is_word("id");
    let (name, _) = Tokens::new(&text).with_depths().find(is_name)?;
    let mut rest = Tokens::after(&text, &name);
    let is_filler = |it: &Token| matches!(it.kind, Kind::Mark(':' | '(')) || it.is_word("Some");
    let value = std::iter::repeat_with(|| rest.advance()).find(|it| !is_filler(it))?;
    let id: String = ron::from_str(value.text).ok()?;
    (!id.is_empty()).then_some(id)
}

/// For a copy, which is another level.
pub(crate) fn without_id(bytes: Vec<u8>) -> Vec<u8> {
    let remove = |text: String, field| rewrite::set(&text, field, None);
    let text = id_in(&bytes).and_then(|_| {
        ["id", "version"]
            .into_iter()
            .try_fold(decode(&bytes), remove)
    });
    text.map_or(bytes, String::into_bytes)
}

/// The file with this `id`, and with all else as it was.
pub(crate) fn with_id(bytes: &[u8], id: &str) -> String {
    let text = decode(bytes);
    let quoted = ron::to_string(id).expect("any string can be written");
    let version = Written::One(VERSION_WITH_ID.to_string());
    let edited = rewrite::set(&text, "id", Some(Written::One(quoted.clone())))
        .and_then(|text| rewrite::set(&text, "version", Some(version)));
    edited.unwrap_or_else(|| into_broken(text, &quoted))
}

/// A file that is being mended keeps its stars too.
fn into_broken(mut text: String, quoted: &str) -> String {
    let mut tokens = Tokens::new(&text).with_depths().map(|(token, _)| token);
    let first_field = tokens.find(|it| {
        it.kind == Kind::Word && Tokens::after(&text, it).advance().kind == Kind::Mark(':')
    });
    let at = first_field.map(|it| it.span.start);
    drop(tokens);
    if let Some(at) = at
        && id_in(text.as_bytes()).is_none()
    {
        text.insert_str(at, &format!("id: {quoted}, "));
    }
    text
}
