//! The fields of a pack's `pack.ron` and of a chapter's file, which are spelt and decoded like a level.

use super::fields::identify;
use super::rewrite::{self, Written};
use super::syntax::{self, Document};
use super::tokens::Kind;
use super::unexpected::not_a_stock;
use super::value::Value;
use super::{MAX_BYTES, encoding, over_the_limit};
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::{Fault, Source};
use crate::level::library::about::{About, BACKDROPS, CHAPTER_LENGTH, RunStock};
use crate::level::pack::paths::FileKind;
use crate::level::{LevelError, TileSet};

const OF_A_PACK: &[&str] = &["version", "name", "author", "backdrop", "pictures", "run"];
const OF_A_CHAPTER: &[&str] = &[
    "version", "name", "author", "backdrop", "pictures", "tiles", "levels",
];
/// Version 2 has runs, and chapters that list their levels.
const VERSION: u64 = 2;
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
    let fields = match FileKind::of(file) {
        Some(FileKind::Chapter) => OF_A_CHAPTER,
        _ => OF_A_PACK,
    };
    (syntax::parse(&source.text).and_then(|document| interpret(&document, fields)))
        .map_err(|fault| source.explain(fault))
}

fn interpret(document: &Document, fields: &[&'static str]) -> Result<About, Fault> {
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
        let field = identify(name, fields, &mut seen)?;
        match field {
            _ if value.token.is_word("None") => {}
            "name" => about.name = value.name(field)?,
            "author" => about.author = value.name(field)?,
            "pictures" => about.pictures = value.name(field)?,
            "backdrop" => {
                let options: Vec<_> = BACKDROPS.into_iter().zip(0..).collect();
                about.backdrop = value.choice(field, &options)?;
            }
            "run" => about.run = Some(run_stock(value)?),
            "tiles" => {
                let options = TileSet::ALL.map(|set| (set.name(), set));
                about.tiles = Some(value.choice(field, &options)?);
            }
            "levels" => about.levels = stems(value)?,
            _ => {}
        }
    }
    Ok(about)
}

fn run_stock(value: &Value) -> Result<RunStock, Fault> {
    if value.fields.is_empty() {
        return Err(not_a_stock(&value.token));
    }
    let (mut stock, mut seen) = (RunStock::default(), Vec::new());
    for (name, value) in &value.fields {
        let field = identify(name, &["lives", "hints"], &mut seen)?;
        let count = value.whole(field, 0..=RunStock::MOST.into())? as u32;
        match field {
            "lives" => stock.lives = count,
            _ => stock.hints = count,
        }
    }
    Ok(stock)
}

fn stems(value: &Value) -> Result<Vec<String>, Fault> {
    if value.token.kind != Kind::Mark('[') || value.items.len() > CHAPTER_LENGTH {
        let cause = phrase!(
            "chapter-levels",
            "`levels` is a list of at most {most} names",
            most = CHAPTER_LENGTH
        );
        let fix = phrase!(
            "chapter-levels-fix",
            r#"give each file's name without its ending, as in `levels: ["fish", "fan"]`"#
        );
        return Err(Fault::new(&value.token.span, cause, fix));
    }
    value.items.iter().map(|it| it.name("levels")).collect()
}

/// The `earlier` file with these values in place of its own, or without a field that has none,
/// and all else as it was.
pub(in crate::level) fn rewrite(earlier: &[u8], fields: &[(&str, Option<String>)]) -> String {
    let mut text = encoding::decode(earlier);
    if syntax::parse(&text)
        .and_then(|it| interpret(&it, OF_A_PACK))
        .is_err()
    {
        text = BLANK.to_owned();
    }
    let set = |text: String, (field, value): &(&str, Option<String>)| {
        rewrite::set(&text, field, value.clone().map(Written::One)).unwrap_or(text)
    };
    fields.iter().fold(text, set)
}
