//! What each field means.

use super::board::BoardFields;
use super::covers;
use super::syntax::Document;
use super::tokens::Token;
use super::unexpected::misfit;
use super::value::Value;
use crate::level::limits::{MAX_SECONDS, MIN_SECONDS, VERSION};
use crate::level::phrase::phrase;
use crate::level::source::{BoardSpans, Fault};
use crate::level::wording::{quoted, suggestion};
use crate::level::{Draft, TileSet, Time};
use crate::rules::{Gravity, Reshuffle, Symbol};

pub(super) const FIELDS: [&str; 21] = [
    "version",
    "name",
    "id",
    "author",
    "rows",
    "columns",
    "layout",
    "covers",
    "kinds",
    "seconds",
    "seconds_per_pair",
    "bonus_seconds",
    "par_seconds",
    "seed",
    "gravity",
    "around_edge",
    "tiles",
    "pictures",
    "reshuffle",
    "reshuffles",
    "hints",
];

/// Words that people reach for, too unlike the right field for spelling to find it.
const SYNONYMS: [(&str, &str); 19] = [
    ("cols", "columns"),
    ("width", "columns"),
    ("height", "rows"),
    ("title", "name"),
    ("by", "author"),
    ("creator", "author"),
    ("par", "par_seconds"),
    ("photos", "pictures"),
    ("images", "pictures"),
    ("time", "seconds"),
    ("countdown", "seconds"),
    ("time_limit", "seconds"),
    ("symbols", "kinds"),
    ("board", "layout"),
    ("grid", "layout"),
    ("map", "layout"),
    ("obstacles", "covers"),
    ("marks", "covers"),
    ("ice", "covers"),
];

/// What only keeps the draft from being played joins `flaws`.
pub(super) fn interpret(
    text: &str,
    document: &Document,
    flaws: &mut Vec<Fault>,
) -> Result<(Draft, BoardSpans), Fault> {
    let mut draft = Draft::rectangle(0, 0);
    let mut board = BoardFields::default();
    let mut cover_grid = None;
    let mut seen = Vec::new();
    for (name, value) in &document.fields {
        let field = identify(name, &FIELDS, &mut seen)?;
        match field {
            _ if value.token.is_word("None") => {}
            "rows" => board.rows = Some(value),
            "columns" => board.columns = Some(value),
            "layout" => board.layout = Some((name, value)),
            "covers" => cover_grid = Some(value),
            "seconds" | "seconds_per_pair" if draft.time != Time::Untimed => {
                let cause = phrase!(
                    "two-countdowns",
                    "`seconds` and `seconds_per_pair` both set the countdown"
                );
                return Err(Fault::new(
                    &name.span,
                    cause,
                    phrase!("keep-one", "keep only one of the two"),
                ));
            }
            _ => set(&mut draft, field, value)?,
        }
    }
    let mut spans = board.paint(&mut draft, text, &document.opening, flaws)?;
    if let Some(grid) = cover_grid {
        spans.marks = covers::lay(&mut draft, text, grid)?;
    }
    flaws.extend(covers::check_locks(&draft, text, &spans).err());
    Ok((draft, spans))
}

fn set(draft: &mut Draft, field: &str, value: &Value) -> Result<(), Fault> {
    let allowance = || Ok(Some(value.whole(field, 0..=u32::MAX.into())? as u32));
    match field {
        "version" => check_version(value)?,
        "name" => draft.name = value.name(field)?,
        "id" => _ = value.name(field)?,
        "author" => draft.author = value.name(field)?,
        "pictures" => draft.pictures = picture_set(value)?,
        "par_seconds" => {
            draft.par_seconds = Some(value.whole(field, 1..=MAX_SECONDS as u64)? as u32);
        }
        "kinds" => draft.kinds = Some(value.whole(field, 1..=Symbol::COUNT as u64)? as usize),
        "seconds" => draft.time = Time::Seconds(value.seconds(field, MIN_SECONDS)?),
        "seconds_per_pair" => draft.time = Time::PerPair(value.seconds(field, MIN_SECONDS)?),
        "bonus_seconds" => draft.bonus_seconds = value.seconds(field, 0.0)?,
        "seed" => draft.seed = Some(value.whole(field, 0..=u64::MAX)?),
        "gravity" => {
            let options = Gravity::ALL.map(|gravity| (gravity.name(), gravity));
            draft.gravity = value.choice(field, &options)?;
        }
        "around_edge" => {
            draft.around_edge = value.choice(field, &[("true", true), ("false", false)])?;
        }
        "tiles" => {
            let options = TileSet::FREE.map(|tiles| (tiles.name(), tiles));
            draft.tiles = Some(value.choice(field, &options)?);
        }
        "reshuffle" => {
            let options = [
                ("InPlace", Reshuffle::InPlace),
                ("Scatter", Reshuffle::Scatter),
            ];
            draft.reshuffle = value.choice(field, &options)?;
        }
        "reshuffles" => draft.reshuffles = allowance()?,
        "hints" => draft.hints = allowance()?,
        _ => unreachable!("`{field}` is listed as a field but never read"),
    }
    Ok(())
}

/// The name finds a folder, so it must not lead anywhere else.
fn picture_set(value: &Value) -> Result<String, Fault> {
    let name = value.name("pictures")?;
    if name.contains(['/', '\\', ':']) || name.starts_with('.') {
        let cause = phrase!(
            "pictures-path",
            "`pictures` names a set, and {name} is a path",
            name = quoted(&name)
        );
        let fix = phrase!(
            "pictures-path-fix",
            r#"give only the name of its folder, as in `pictures: "holiday"`"#
        );
        return Err(Fault::new(&value.token.span, cause, fix));
    }
    Ok(name)
}

/// Newer versions never get this far.
fn check_version(value: &Value) -> Result<(), Fault> {
    if value.whole("version", 1..=VERSION.into()).is_ok() {
        return Ok(());
    }
    let cause = phrase!(
        "no-version",
        "there is no format version {found}",
        found = quoted(value.token.text)
    );
    let fix = phrase!(
        "no-version-fix",
        "write `version: 1` or `version: {newest}`, or leave the field out",
        newest = VERSION
    );
    Err(Fault::new(&value.token.span, cause, fix))
}

/// The one of `fields` that `name` spells, which joins those `seen`.
pub(super) fn identify(
    name: &Token,
    fields: &[&'static str],
    seen: &mut Vec<&str>,
) -> Result<&'static str, Fault> {
    let Some(&field) = fields.iter().find(|field| name.is_word(field)) else {
        let synonym = SYNONYMS.iter().find(|(word, _)| name.is_word(word));
        let fix = suggestion(synonym.map_or(name.text, |(_, field)| field), fields);
        let cause = phrase!(
            "unknown-field",
            "unknown field {name}",
            name = quoted(name.text)
        );
        return Err(misfit(name).unwrap_or_else(|| Fault::new(&name.span, cause, fix)));
    };
    if seen.contains(&field) {
        let cause = phrase!("repeated", "the field `{field}` is repeated", field);
        return Err(Fault::new(
            &name.span,
            cause,
            phrase!("keep-one", "keep only one of the two"),
        ));
    }
    seen.push(field);
    Ok(field)
}
