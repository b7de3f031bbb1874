//! What each field means.

use super::board::BoardFields;
use super::covers;
use super::syntax::Document;
use super::tokens::Token;
use super::unexpected::misfit;
use super::value::Value;
use crate::level::errors::goal_faults;
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::{BoardSpans, Fault};
use crate::level::errors::wording::{quoted, suggestion};
use crate::level::limits::{MAX_SECONDS, MIN_SECONDS, VERSION};
use crate::level::{Draft, TileSet, Time};
use crate::rules::{Gravity, Reshuffle, Symbol};

/// Gives a draft the value of the field that is named.
type Setter = fn(&mut Draft, &str, &Value) -> Result<(), Fault>;

/// The fields that describe the board together, which is why they have no setters.
pub(super) const BOARD: [&str; 4] = ["rows", "columns", "layout", "covers"];

#[rustfmt::skip]
const SETTERS: &[(&str, Setter)] = &[
    ("version", |_, _, value| check_version(value)),
    ("name", |draft, field, value| value.name(field).map(|it| draft.name = it)),
    ("id", |_, field, value| value.name(field).map(drop)),
    ("author", |draft, field, value| value.name(field).map(|it| draft.author = it)),
    ("kinds", |draft, field, value| {
        (value.whole(field, 1..=Symbol::COUNT as u64)).map(|it| draft.kinds = Some(it as usize))
    }),
    ("seconds", |draft, field, value| {
        (value.seconds(field, MIN_SECONDS)).map(|it| draft.time = Time::Seconds(it))
    }),
    ("seconds_per_pair", |draft, field, value| {
        (value.seconds(field, MIN_SECONDS)).map(|it| draft.time = Time::PerPair(it))
    }),
    ("bonus_seconds", |draft, field, value| {
        value.seconds(field, 0.0).map(|it| draft.bonus_seconds = it)
    }),
    ("par_seconds", |draft, field, value| {
        (value.whole(field, 1..=MAX_SECONDS as u64)).map(|it| draft.par_seconds = Some(it as u32))
    }),
    ("seed", |draft, field, value| value.whole(field, 0..=u64::MAX).map(|it| draft.seed = Some(it))),
    ("gravity", |draft, field, value| {
        let options = Gravity::ALL.map(|gravity| (gravity.name(), gravity));
        value.choice(field, &options).map(|it| draft.gravity = it)
    }),
    ("around_edge", |draft, field, value| value.switch(field).map(|it| draft.around_edge = it)),
    ("tiles", |draft, field, value| {
        let options = TileSet::FREE.map(|tiles| (tiles.name(), tiles));
        value.choice(field, &options).map(|it| draft.tiles = Some(it))
    }),
    ("pictures", |draft, _, value| picture_set(value).map(|it| draft.pictures = it)),
    ("reshuffle", |draft, field, value| {
        let options = [("InPlace", Reshuffle::InPlace), ("Scatter", Reshuffle::Scatter)];
        value.choice(field, &options).map(|it| draft.reshuffle = it)
    }),
    ("reshuffles", |draft, field, value| value.count(field, 0).map(|it| draft.reshuffles = Some(it))),
    ("hints", |draft, field, value| value.count(field, 0).map(|it| draft.hints = Some(it))),
    ("moves", |draft, field, value| value.count(field, 1).map(|it| draft.moves = Some(it))),
    ("par_moves", |draft, field, value| value.count(field, 1).map(|it| draft.par_moves = Some(it))),
    ("props", |draft, field, value| value.switch(field).map(|it| draft.props = it)),
];

/// Every field's name, in the order of a tidy file: the board comes after the author.
pub(super) fn names() -> Vec<&'static str> {
    let mut names: Vec<&str> = SETTERS.iter().map(|&(name, _)| name).collect();
    let place = names.iter().take_while(|&&name| name != "kinds").count();
    names.splice(place..place, BOARD);
    names
}

/// Words that people reach for, too unlike the right field for spelling to find it.
const SYNONYMS: &[(&str, &str)] = &[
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
    ("lanterns", "covers"),
    ("turns", "moves"),
    ("max_moves", "moves"),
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
    let (names, mut seen) = (names(), Vec::new());
    for (name, value) in &document.fields {
        let field = identify(name, &names, &mut seen)?;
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
            _ => {
                let mut setters = SETTERS.iter().filter(|(known, _)| *known == field);
                setters.try_for_each(|(_, set)| set(&mut draft, field, value))?;
            }
        }
    }
    let mut spans = board.paint(&mut draft, text, &document.opening, flaws)?;
    if let Some(grid) = cover_grid {
        spans.marks = covers::lay(&mut draft, text, grid)?;
    }
    flaws.extend(covers::check_locks(&draft, text, &spans).err());
    flaws.extend(goal_faults::check_carp(&draft, text, &spans).err());
    let given = |field| document.fields.iter().find(|(name, _)| name.is_word(field));
    if let Some((_, value)) = given("moves") {
        spans.moves = value.token.span.clone();
    }
    let name_of = |field| given(field).map_or(spans.whole.clone(), |(name, _)| name.span.clone());
    flaws.extend(goal_faults::check_moves(&draft, name_of).err());
    Ok((draft, spans))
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
        let fix = match name.is_word("lives") || name.is_word("run") {
            true => phrase!(
                "lives-fix",
                "lives belong to a run: write `run: (lives: 4, hints: 8)` in the pack's `pack.ron`"
            ),
            false => suggestion(synonym.map_or(name.text, |(_, field)| field), fields),
        };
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
