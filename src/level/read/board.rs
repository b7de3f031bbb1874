//! The board, from `rows` and `columns` or from a `layout`.

use super::smallest_level;
use super::tokens::{Kind, Token};
use super::unexpected::{character, unexpected};
use super::value::Value;
use crate::level::errors::goal_faults;
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::{BoardSpans, Fault, Span};
use crate::level::errors::wording::half_width;
use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Board, Cell};

const SIDE: usize = Board::MAX_SIDE;

fn legend() -> Phrase {
    phrase!(
        "layout-legend",
        "use `?` for a dealt tile, `.` for a gap, `#` for a wall, or 0-9 and A-Z; \
        the covers are `*`, `%`, `@`, `!` and `~`"
    )
    .and(goal_faults::legend())
}

#[derive(Default)]
pub(super) struct BoardFields<'a> {
    pub rows: Option<&'a Value<'a>>,
    pub columns: Option<&'a Value<'a>>,
    /// The field's name, and its value.
    pub layout: Option<(&'a Token<'a>, &'a Value<'a>)>,
}

impl BoardFields<'_> {
    /// Gives an empty draft its size and cells. What only keeps it from being played joins `flaws`.
    pub fn paint(
        &self,
        draft: &mut Draft,
        text: &str,
        level: &Span,
        flaws: &mut Vec<Fault>,
    ) -> Result<BoardSpans, Fault> {
        match (self.layout, self.rows, self.columns) {
            (Some((name, layout)), ..) => {
                let spans = paint_layout(draft, text, name, layout)?;
                check_agrees("rows", self.rows, draft.rows)?;
                check_agrees("columns", self.columns, draft.columns)?;
                flaws.extend(check_tiles(draft, text, &spans).err());
                Ok(spans)
            }
            (None, Some(rows), Some(columns)) => paint_rectangle(draft, rows, columns, flaws),
            (None, Some(rows), None) => Err(one_side_only("rows", rows, "columns")),
            (None, None, Some(columns)) => Err(one_side_only("columns", columns, "rows")),
            (None, None, None) => {
                let cause = phrase!(
                    "no-board",
                    "this level has no tiles: it needs `rows` and `columns`, or a `layout`"
                );
                Err(Fault::new(level, cause, smallest_level()))
            }
        }
    }
}

fn side(field: &str, value: &Value) -> Result<usize, Fault> {
    Ok(value.whole(field, 1..=SIDE as u64)? as usize)
}

fn one_side_only(field: &str, value: &Value, missing: &str) -> Fault {
    side(field, value).err().unwrap_or_else(|| {
        let cause = phrase!(
            "one-side",
            "`{field}` is given, but `{missing}` is missing",
            field,
            missing
        );
        let fix = phrase!(
            "one-side-fix",
            "add `{missing}: 6`, or draw a `layout`",
            missing
        );
        Fault::new(&value.token.span, cause, fix)
    })
}

fn paint_rectangle(
    draft: &mut Draft,
    rows: &Value,
    columns: &Value,
    flaws: &mut Vec<Fault>,
) -> Result<BoardSpans, Fault> {
    let whole = rows.token.span.clone();
    let (rows, columns) = (side("rows", rows)?, side("columns", columns)?);
    let tiles = rows * columns;
    if tiles % 2 == 1 {
        let cause = phrase!(
            "odd-rectangle",
            "an odd number of tiles: {rows} × {columns} makes {tiles}",
            rows,
            columns,
            tiles
        );
        let fix = phrase!(
            "odd-rectangle-fix",
            "tiles leave in pairs: make `rows` or `columns` even"
        );
        flaws.push(Fault::new(&whole, cause, fix));
    }
    draft.resize(rows, columns);
    Ok(BoardSpans::new(whole, Vec::new()))
}

fn paint_layout(
    draft: &mut Draft,
    text: &str,
    name: &Token,
    layout: &Value,
) -> Result<BoardSpans, Fault> {
    if layout.token.kind != Kind::Mark('[') {
        return Err(not_a_grid(layout, "layout", r#"["????", "?..?"]"#));
    }
    let rows = &layout.items;
    if let Some(extra) = rows.get(SIDE) {
        let cause = phrase!(
            "many-rows",
            "the layout has {rows} rows; the limit is {most}",
            rows = rows.len(),
            most = SIDE
        );
        let fix = phrase!("many-rows-fix", "remove the rows from here on");
        return Err(Fault::new(&extra.token.span, cause, fix));
    }
    let row_spans = rows.iter().map(|row| row.token.span.clone()).collect();
    let spans = BoardSpans::new(name.span.clone(), row_spans);
    draft.rows = rows.len();
    for (row, value) in (0..).zip(rows) {
        let cells = value.text(phrase!("layout-row", "a row of the layout"))?;
        let width = cells.chars().count();
        let span = |column| spans.cell(text, Cell::new(row, column));
        if width > SIDE {
            let cause = phrase!(
                "long-row",
                "this row has {width} columns; the limit is {most}",
                width,
                most = SIDE
            );
            let fix = phrase!("long-row-fix", "remove the cells from here on");
            return Err(Fault::new(&span(SIDE as i32), cause, fix));
        }
        draft.columns = draft.columns.max(width);
        for (column, c) in (0..).zip(cells.chars()) {
            let paint = Paint::from_char(as_meant(c)).ok_or_else(|| {
                stray_character(&span(column), c, phrase!("a-layout", "a layout"), legend())
            })?;
            draft.paint(Cell::new(row, column), paint, Mirror::None);
        }
    }
    Ok(spans)
}

/// The character of a grid that `c` was typed for.
pub(super) fn as_meant(c: char) -> char {
    match c {
        // Web pages and chat programs keep a run of spaces by making them unbreakable.
        '\u{a0}' => ' ',
        _ => half_width(c),
    }
}

pub(super) fn not_a_grid(value: &Value, field: &str, example: &str) -> Fault {
    let wanted = phrase!("list-for", "a list for `{field}`", field);
    unexpected(
        &value.token,
        wanted,
        phrase!(
            "list-fix",
            "write one string a row, as in `{example}`",
            example
        ),
    )
}

pub(super) fn stray_character(span: &Span, c: char, grid: Phrase, legend: Phrase) -> Fault {
    let found = character(c);
    match c {
        '\t' | '…' => {
            let cause = phrase!(
                "any-cells",
                "{found} in {grid} could stand for any number of cells",
                found,
                grid
            );
            Fault::new(
                span,
                cause,
                phrase!("any-cells-fix", "write one `.` for each empty cell"),
            )
        }
        _ => Fault::new(
            span,
            phrase!(
                "means-nothing",
                "{found} means nothing in {grid}",
                found,
                grid
            ),
            legend,
        ),
    }
}

fn check_agrees(field: &str, value: Option<&Value>, drawn: usize) -> Result<(), Fault> {
    let Some(value) = value else { return Ok(()) };
    let stated = side(field, value)?;
    if stated == drawn {
        return Ok(());
    }
    let cause = phrase!(
        "disagree",
        "`{field}` says {stated}, but the layout has {drawn}",
        field,
        stated,
        drawn
    );
    let fix = phrase!(
        "disagree-fix",
        "make them agree, or leave `{field}` out: a layout gives its own size",
        field
    );
    Err(Fault::new(&value.token.span, cause, fix))
}

/// A fixed puzzle passes with any symbols, so that its moves can be listed and searched.
fn check_tiles(draft: &Draft, text: &str, spans: &BoardSpans) -> Result<(), Fault> {
    let (dealt, fixed): (Vec<_>, Vec<_>) = draft
        .cells()
        .filter(|(_, paint)| paint.is_tile())
        .partition(|(_, paint)| *paint == Paint::Dealt);
    match (dealt.first(), fixed.first()) {
        (None, None) => Err(Fault::new(
            &spans.whole,
            phrase!("no-tiles", "the layout has no tiles"),
            legend(),
        )),
        (Some(&(first, _)), Some(_)) if dealt.iter().all(|&(at, _)| draft.cover(at).is_some()) => {
            let mark = draft.mark(first);
            let cause = phrase!(
                "mark-in-puzzle",
                "`{mark}` is a dealt tile here, and the layout mixes it with fixed symbols",
                mark
            );
            let fix = phrase!(
                "mark-in-puzzle-fix",
                "write the tile's symbol here, and its `{mark}` in a second grid, `covers`",
                mark
            );
            Err(Fault::new(&spans.cell(text, first), cause, fix).blaming(first))
        }
        (Some(&(first_dealt, _)), Some(&(first_fixed, _))) => {
            let odd_one_out = if dealt.len() < fixed.len() {
                first_dealt
            } else {
                first_fixed
            };
            let cause = phrase!(
                "mixed",
                "the layout mixes dealt tiles (`?`) and fixed symbols"
            );
            let fix = phrase!(
                "mixed-fix",
                "use `?` for every tile, or give every tile a symbol, but not both"
            );
            Err(Fault::new(&spans.cell(text, odd_one_out), cause, fix).blaming(odd_one_out))
        }
        _ if dealt.len() % 2 == 1 => {
            let cause = phrase!(
                "odd-layout",
                "the layout has an odd number of tiles: {tiles}",
                tiles = dealt.len()
            );
            let mut fix = phrase!(
                "add-or-remove",
                "tiles leave in pairs: add or remove one `{symbol}`",
                symbol = '?'
            );
            if draft.has_covers() {
                fix = fix.and(phrase!(
                    "marks-count",
                    "every mark but the crate's `%` and the carp's `&` is a tile too"
                ));
            }
            Err(Fault::new(&spans.whole, cause, fix))
        }
        _ => Ok(()),
    }
}
