//! The fields of a pack's `pack.ron`, which is spelt and decoded like a level.

use super::fields::identify;
use super::rewrite::{self, Written};
use super::syntax::{self, Document};
use super::{MAX_BYTES, encoding, over_the_limit};
use crate::level::LevelError;
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::{Fault, Source};
use crate::level::library::about::{About, BACKDROPS};

const FIELDS: [&str; 5] = ["version", "name", "author", "backdrop", "pictures"];
const VERSION: u64 = 1;
const BLANK: &str =
    "// A Lianliankan pack: the levels beside this file, in the order of their names.
(
    version: 1,
    name: \"\",
    author: \"\",
    backdrop: Lanterns,
    pictures: \"\",
)
";

pub(in crate::level) fn read(file: &str, bytes: &[u8]) -> Result<About, LevelError> {
    if bytes.len() > MAX_BYTES {
        return Err(over_the_limit(file));
    }
    let source = Source::new(file, encoding::decode(bytes));
    if source.text.trim().is_empty() {
        return Ok(About::default());
    }
    (syntax::parse(&source.text).and_then(|document| interpret(&document)))
        .map_err(|fault| source.explain(fault))
}

fn interpret(document: &Document) -> Result<About, Fault> {
    // First, so that a newer field is not taken for a mistake.
    for (_, value) in document.fields.iter().filter(|it| it.0.is_word("version")) {
        if value.whole("version", 1..=u64::MAX)? > VERSION {
            let cause = phrase!(
                "newer-pack",
                "this pack is in a newer format than this game reads"
            );
            return Err(Fault::new(
                &value.token.span,
                cause,
                phrase!("update", "update the game"),
            ));
        }
    }
    let (mut about, mut seen) = (About::default(), Vec::new());
    for (name, value) in &document.fields {
        let field = identify(name, &FIELDS, &mut seen)?;
        match field {
            _ if value.token.is_word("None") => {}
            "name" => about.name = value.name(field)?,
            "author" => about.author = value.name(field)?,
            "pictures" => about.pictures = value.name(field)?,
            "backdrop" => {
                let options: Vec<_> = BACKDROPS.into_iter().zip(0..).collect();
                about.backdrop = value.choice(field, &options)?;
            }
            _ => {}
        }
    }
    Ok(about)
}

/// The `earlier` file with these values in place of its own, and all else as it was.
pub(in crate::level) fn rewrite(earlier: &[u8], fields: &[(&str, String)]) -> String {
    let mut text = encoding::decode(earlier);
    if syntax::parse(&text).and_then(|it| interpret(&it)).is_err() {
        text = BLANK.to_owned();
    }
    let set = |text: String, (field, value): &(&str, String)| {
        rewrite::set(&text, field, Some(Written::One(value.clone()))).unwrap_or(text)
    };
    fields.iter().fold(text, set)
}
