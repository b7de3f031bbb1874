//! The `covers` grid, and what holds for covers wherever they were written.

use std::collections::BTreeMap;

use super::board::{as_meant, not_a_grid, stray_character};
use super::tokens::Kind;

use super::value::Value;
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::{BoardSpans, Fault, Span, column_in};
use crate::level::errors::wording::coordinates;
use crate::level::errors::{cover_faults, goal_faults};
use crate::level::{Draft, Paint};
use crate::rules::{Cell, Cover, CoverFault};

fn legend() -> Phrase {
    phrase!(
        "covers-legend",
        "use `*` for ice, `%` for a crate, `@` for a lock, `!` for a key, \
        `~` for a face-down tile, and `.` for none"
    )
    .and(goal_faults::legend())
}

/// Covers a draft that has its layout, and tells where each mark stands.
pub(super) fn lay(
    draft: &mut Draft,
    text: &str,
    grid: &Value,
) -> Result<BTreeMap<Cell, Span>, Fault> {
    if grid.token.kind != Kind::Mark('[') {
        return Err(not_a_grid(grid, "covers", r#"["*..*", ".~~."]"#));
    }
    if let Some(extra) = grid.items.get(draft.rows) {
        return Err(too_large(
            &extra.token.span,
            phrase!("rows", "rows"),
            grid.items.len(),
            draft.rows,
        ));
    }
    let mut marks = BTreeMap::new();
    for (row, value) in (0..).zip(&grid.items) {
        let line = value.text(phrase!("covers-row", "a row of `covers`"))?;
        let line = line.trim_end_matches(|c| as_meant(c) == ' ');
        let span = |column| column_in(text, &value.token.span, column);
        for (column, c) in line.chars().enumerate() {
            if column == draft.columns {
                return Err(too_large(
                    &span(column),
                    phrase!("columns", "columns"),
                    line.chars().count(),
                    column,
                ));
            }
            if matches!(as_meant(c), '.' | ' ') {
                continue;
            }
            let (cell, span) = (Cell::new(row, column as i32), span(column));
            let cover = Cover::from_mark(as_meant(c))
                .ok_or_else(|| stray_character(&span, c, Phrase::verbatim("`covers`"), legend()))?;
            if draft.cover(cell).is_some_and(|drawn| drawn != cover) || !draft.lay(cell, cover) {
                return Err(misplaced(draft, cell, cover, &span).blaming(cell));
            }
            marks.insert(cell, span);
        }
    }
    Ok(marks)
}

fn too_large(span: &Span, lines: Phrase, given: usize, board: usize) -> Fault {
    let cause = phrase!(
        "large-covers",
        "`covers` is larger than the board: it has {given} {lines}, not {board}",
        given,
        lines,
        board
    );
    let fix = phrase!(
        "large-covers-fix",
        "remove the {lines} from here on; each mark lies on the same cell of the board",
        lines
    );
    Fault::new(span, cause, fix)
}

fn misplaced(draft: &Draft, cell: Cell, cover: Cover, span: &Span) -> Fault {
    let gap = phrase!("a-gap", "a gap");
    let needs_wall = match cover {
        Cover::Carp => phrase!(
            "carp-fix",
            "a carp needs a `#` under it: write one in the layout, or move the `&` over one"
        ),
        _ => phrase!(
            "crate-fix",
            "a crate needs a `#` under it: write one in the layout, or move the `%` over one"
        ),
    };
    let (under, fix) = match (draft.cover(cell), draft.get(cell), cover) {
        (Some(drawn), ..) => (
            phrase!(
                "other-cover",
                "the layout's `{mark}`, and a cell takes one cover",
                mark = drawn.mark()
            ),
            phrase!("other-cover-fix", "keep only one of the two marks"),
        ),
        (_, Paint::Gap, Cover::Crate | Cover::Carp) => (gap, needs_wall),
        (_, Paint::Gap, _) => (
            gap,
            phrase!(
                "on-gap-fix",
                "move the mark over a tile, or put a tile here in the layout"
            ),
        ),
        (_, Paint::Wall, _) => (
            phrase!("a-wall", "a wall"),
            phrase!(
                "on-wall-fix",
                "move the mark over a tile; only a crate, `%`, or a carp, `&`, goes over a `#`"
            ),
        ),
        _ => (phrase!("a-tile", "a tile"), needs_wall),
    };
    let (cover, at) = (cover_faults::noun(cover), coordinates(cell));
    Fault::new(
        span,
        phrase!(
            "lies-on",
            "the {cover} at {at} lies on {under}",
            cover,
            at,
            under
        ),
        fix,
    )
}

pub(super) fn check_locks(draft: &Draft, text: &str, spans: &BoardSpans) -> Result<(), Fault> {
    let first = |wanted| draft.covers().find(|&(_, cover)| cover == wanted);
    let (Some((lock, _)), None) = (first(Cover::Lock), first(Cover::Key)) else {
        return Ok(());
    };
    let fault = CoverFault::LockWithoutKey(lock);
    Err(cover_faults::explain(fault, text, spans))
}
