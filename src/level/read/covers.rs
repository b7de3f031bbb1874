//! The `covers` grid, and what holds for covers wherever they were written.

use std::collections::BTreeMap;

use super::board::{as_meant, stray_character};
use super::tokens::Kind;
use super::unexpected::unexpected;
use super::value::Value;
use crate::level::source::{BoardSpans, Fault, Span, column_in};
use crate::level::{Draft, Paint, cover_faults};
use crate::rules::{Cell, Cover, CoverFault};

const LEGEND: &str = "use `*` for ice, `%` for a crate, `@` for a lock, `!` for a key, \
    `~` for a face-down tile, and `.` for none";

/// Covers a draft that has its layout, and tells where each mark stands.
pub(super) fn lay(
    draft: &mut Draft,
    text: &str,
    grid: &Value,
) -> Result<BTreeMap<Cell, Span>, Fault> {
    if grid.token.kind != Kind::Mark('[') {
        let fix = r#"write one string a row, as in `["*..*", ".~~."]`"#;
        return Err(unexpected(&grid.token, "a list for `covers`", fix));
    }
    if let Some(extra) = grid.items.get(draft.rows) {
        return Err(too_large(
            &extra.token.span,
            "rows",
            grid.items.len(),
            draft.rows,
        ));
    }
    let mut marks = BTreeMap::new();
    for (row, value) in (0..).zip(&grid.items) {
        let line = value.text("a row of `covers`")?;
        let line = line.trim_end_matches(|c| as_meant(c) == ' ');
        let span = |column| column_in(text, &value.token.span, column);
        for (column, c) in line.chars().enumerate() {
            if column == draft.columns {
                return Err(too_large(
                    &span(column),
                    "columns",
                    line.chars().count(),
                    column,
                ));
            }
            if matches!(as_meant(c), '.' | ' ') {
                continue;
            }
            let (cell, span) = (Cell::new(row, column as i32), span(column));
            let cover = Cover::from_mark(as_meant(c))
                .ok_or_else(|| stray_character(&span, c, "`covers`", LEGEND))?;
            if draft.cover(cell).is_some_and(|drawn| drawn != cover) || !draft.lay(cell, cover) {
                return Err(misplaced(draft, cell, cover, &span).blaming(cell));
            }
            marks.insert(cell, span);
        }
    }
    Ok(marks)
}

fn too_large(span: &Span, lines: &str, given: usize, board: usize) -> Fault {
    let cause = format!("`covers` is larger than the board: it has {given} {lines}, not {board}");
    let fix =
        format!("remove the {lines} from here on; each mark lies on the same cell of the board");
    Fault::new(span, cause, fix)
}

fn misplaced(draft: &Draft, cell: Cell, cover: Cover, span: &Span) -> Fault {
    let (under, fix) = match (draft.cover(cell), draft.get(cell), cover) {
        (Some(drawn), ..) => (
            format!(
                "the layout's `{}`, and a cell takes one cover",
                drawn.mark()
            ),
            "keep only one of the two marks",
        ),
        (_, Paint::Gap, Cover::Crate) => (
            "a gap".to_owned(),
            "a crate needs a `#` under it: write one in the layout, or move the `%` over one",
        ),
        (_, Paint::Gap, _) => (
            "a gap".to_owned(),
            "move the mark over a tile, or put a tile here in the layout",
        ),
        (_, Paint::Wall, _) => (
            "a wall".to_owned(),
            "move the mark over a tile; only a crate, `%`, goes over a `#`",
        ),
        _ => (
            "a tile".to_owned(),
            "a crate needs a `#` under it: write one in the layout, or move the `%` over one",
        ),
    };
    let (noun, Cell { row, column }) = (cover.noun(), cell);
    Fault::new(
        span,
        format!("the {noun} at [{row}, {column}] lies on {under}"),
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
