//! What is likely a mistake in a level that plays all the same.

use super::syntax;
use super::tokens::Token;
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::{Fault, Source, Writer};
use crate::level::{Draft, Paint, Time};
use crate::rules::Reshuffle;

/// For the source that gave this draft, with any about its layout first, as the gravest.
pub(in crate::level) fn find(source: &Source, draft: &Draft) -> Vec<Fault> {
    let mut fields = syntax::parse(&source.text).map_or(Vec::new(), |it| it.fields);
    fields.sort_by_key(|(name, _)| !name.is_word("layout"));
    let given = fields
        .iter()
        .filter(|(_, value)| !value.token.is_word("None"));
    let warning = |(name, _): &(Token, _)| {
        let (cause, fix) = match name.text.to_ascii_lowercase().as_str() {
            "layout" if source.writer == Writer::Importer => return None,
            "layout" => likeness_to_shape(draft)?,
            field => idleness(field, draft)?,
        };
        Some(Fault::new(&name.span, cause, fix))
    };
    given.filter_map(warning).collect()
}

/// Other games draw a shape in ones and zeros, or with one letter. Here that is a puzzle.
fn likeness_to_shape(draft: &Draft) -> Option<(Phrase, Phrase)> {
    let mut symbols: Vec<char> = (draft.cells())
        .filter(|(_, paint)| matches!(paint, Paint::Fixed(_)))
        .map(|(_, paint)| paint.to_char())
        .collect();
    let tiles = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    match symbols[..] {
        ['0', '1'] if draft.cells().all(|(_, paint)| paint != Paint::Gap) => Some((
            phrase!(
                "ones-and-zeros",
                "this layout looks like a shape, but it is read as a fixed puzzle of the symbols `0` and `1`"
            ),
            phrase!(
                "ones-and-zeros-fix",
                "for a shape, write `?` for each `1` and `.` for each `0`"
            ),
        )),
        [symbol] if tiles > 2 => Some((
            phrase!(
                "one-symbol",
                "this layout looks like a shape, but it is read as a fixed puzzle in which every tile is `{symbol}`",
                symbol
            ),
            phrase!(
                "one-symbol-fix",
                "for a shape, write `?` for each `{symbol}`",
                symbol
            ),
        )),
        _ => None,
    }
}

fn idleness(field: &str, draft: &Draft) -> Option<(Phrase, Phrase)> {
    let is_for_deals = match field {
        "kinds" => true,
        // A puzzle counts as the board of seed 0, and the campaign's say so.
        "seed" => draft.seed != Some(0),
        "reshuffle" => draft.reshuffle != Reshuffle::InPlace,
        // That none may be asked for is true of a puzzle.
        "reshuffles" => draft.reshuffles != Some(0),
        _ => false,
    };
    let is_for_clock_or_reshuffle =
        field == "par_seconds" || (is_for_deals && field.starts_with("reshuffle"));
    match field {
        _ if is_for_deals && draft.has_fixed_tiles() => Some((
            phrase!(
                "idle-in-puzzle",
                "`{field}` does nothing in a fixed puzzle, which is never dealt or reshuffled",
                field
            ),
            phrase!(
                "idle-in-puzzle-fix",
                "remove it, or write `?` for every tile to have the symbols dealt"
            ),
        )),
        "bonus_seconds" if draft.time == Time::Untimed && draft.bonus_seconds > 0.0 => Some((
            phrase!(
                "idle-bonus",
                "`bonus_seconds` does nothing in a level with no countdown"
            ),
            phrase!("idle-bonus-fix", "remove it, or add `seconds`"),
        )),
        _ if is_for_clock_or_reshuffle && draft.moves.is_some() => Some((
            phrase!(
                "idle-with-moves",
                "`{field}` does nothing in a level with `moves`, which has no clock and no reshuffle",
                field
            ),
            phrase!("remove-it", "remove it"),
        )),
        "par_moves" if draft.par_moves > draft.moves => Some((
            phrase!(
                "idle-par-moves",
                "`par_moves` does nothing unless the level has at least that many `moves`"
            ),
            phrase!(
                "idle-par-moves-fix",
                "remove it, or set `moves` to as many or more"
            ),
        )),
        "covers" if !draft.has_covers() => Some((
            phrase!("idle-covers", "`covers` does nothing, for it has no marks"),
            phrase!("remove-it", "remove it"),
        )),
        _ => None,
    }
}
