//! The fields of a pack's `pack.ron`, which is spelt and decoded like a level.

use super::syntax::{self, Document};
use super::{MAX_BYTES, encoding};
use crate::level::LevelError;
use crate::level::about::{About, BACKDROPS};
use crate::level::source::{Fault, Source};
use crate::level::wording::{plain_name, quoted, suggestion};

const FIELDS: [&str; 5] = ["version", "name", "author", "backdrop", "pictures"];
const VERSION: u64 = 1;
const BLANK: &str = "// A Lianliankan pack: the levels beside this file, in the order of their names.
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
        let cause = format!("the file is over the limit of {} KiB", MAX_BYTES / 1024);
        return Err(LevelError::new(file, cause, Some("it needs only a few lines".into())));
    }
    let source = Source { file: file.to_owned(), text: encoding::decode(bytes) };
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
            let cause = "this pack is in a newer format than this game reads";
            return Err(Fault::new(&value.token.span, cause, "update the game"));
        }
    }
    let (mut about, mut seen) = (About::default(), Vec::new());
    for (name, value) in &document.fields {
        let Some(field) = FIELDS.into_iter().find(|field| name.is_word(field)) else {
            let cause = format!("unknown field {}", quoted(name.text));
            return Err(Fault::new(&name.span, cause, suggestion(name.text, &FIELDS)));
        };
        if seen.contains(&field) {
            let cause = format!("the field `{field}` is repeated");
            return Err(Fault::new(&name.span, cause, "keep only one of the two"));
        }
        seen.push(field);
        let text = || Ok::<_, Fault>(plain_name(&value.text(&format!("`{field}`"))?));
        match field {
            _ if value.token.is_word("None") => {}
            "name" => about.name = text()?,
            "author" => about.author = text()?,
            "pictures" => about.pictures = text()?,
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
    for (field, value) in fields.iter().rev() {
        let Ok(document) = syntax::parse(&text) else {
            break;
        };
        let (span, new) = match document.fields.iter().find(|it| it.0.is_word(field)) {
            Some((_, old)) => (old.token.span.clone(), value.clone()),
            None => (document.opening.end..document.opening.end, format!("\n    {field}: {value},")),
        };
        text.replace_range(span, &new);
    }
    text
}
