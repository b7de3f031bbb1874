//! Boards as most people write them: a row a line, in numbers or in letters.

mod cells;
mod numbers;
mod rows;

use std::collections::{BTreeMap, BTreeSet};

use super::errors::phrase::phrase;
use super::errors::source::{Fault, Source};
use super::errors::wording::{plain_name, quoted, stem};
use super::read::{begins_like_level, character, decode};
use super::{Draft, LevelError, MAX_BYTES, Mirror, Paint};
use crate::rules::{Board, Cell, Symbol};
use cells::{GAPS, GridCell, pair_up};

/// The board of a plain grid, named after its file. What may have been meant otherwise joins the
/// source's warnings.
pub(super) fn read(source: &mut Source) -> Result<Draft, LevelError> {
    let mut doubts = Vec::new();
    let rows = rows::split(&source.text, &mut doubts);
    let draft = rows.and_then(|rows| interpret(&rows, &mut doubts));
    let mut draft = draft.map_err(|fault| source.explain(fault))?;
    doubts.into_iter().for_each(|doubt| source.warn(doubt));
    draft.name = plain_name(stem(&source.file));
    Ok(draft)
}

/// Whether a text was likely meant as a grid, rather than as a level, a code or a sentence: it has
/// rows, and its cells pair up or are of few kinds.
pub(super) fn resembles_one(text: &str) -> bool {
    let rows = match rows::split(text, &mut Vec::new()) {
        Ok(rows) if rows.len() > 1 && !begins_like_level(text) => rows,
        _ => return false,
    };
    let cells = rows.iter().flatten().filter(|it| !it.is_gap());
    let mut cells: Vec<&str> = cells.map(|it| it.text.as_str()).collect();
    let tiles = cells.iter().filter(|it| !["0", "-1"].contains(it));
    let (are_paired, count) = (pair_up(tiles), cells.len());
    cells.sort_unstable();
    cells.dedup();
    are_paired || cells.len() <= count.div_ceil(2).min(12)
}

/// The error for a file that was taken for a level, unless it is plainly a grid.
pub(super) fn point_to_import(error: LevelError, bytes: &[u8]) -> LevelError {
    if bytes.len() > MAX_BYTES || !resembles_one(&decode(bytes)) {
        return error;
    }
    let cause = phrase!("plain-grid", "this is a plain grid, not a level file");
    let fix = phrase!(
        "plain-grid-fix",
        "`lianliankan-levels import FILE` prints it as a level, and the game opens it as it is"
    );
    LevelError {
        place: error.place,
        ..LevelError::new(&error.file, cause, fix)
    }
}

fn interpret(rows: &[Vec<GridCell>], doubts: &mut Vec<Fault>) -> Result<Draft, Fault> {
    const SIDE: usize = Board::MAX_SIDE;
    let first_beyond = |(index, row): (usize, &Vec<GridCell>)| {
        row.get(if index < SIDE { SIDE } else { 0 }).cloned()
    };
    if let Some(beyond) = rows.iter().enumerate().find_map(first_beyond) {
        let cause = phrase!(
            "large-grid",
            "the grid is over the limit of {most} rows and {most} columns",
            most = SIDE
        );
        return Err(Fault::new(
            &beyond.span,
            cause,
            phrase!("long-row-fix", "remove the cells from here on"),
        ));
    }
    let cells: Vec<&GridCell> = rows.iter().flatten().collect();
    let legend = Legend::of(&cells)?;
    doubts.extend(legend.doubt(&cells));
    let mut draft = Draft::rectangle(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    draft.clear();
    for (row, entries) in (0..).zip(rows) {
        for (column, entry) in (0..).zip(entries) {
            draft.paint(Cell::new(row, column), legend.paint(entry)?, Mirror::None);
        }
    }
    Ok(draft)
}

/// What the cells of a grid mean, which follows from all of them together.
enum Legend<'a> {
    /// `0`, `1` and `-1` are a gap, a tile and a wall.
    Shape,
    /// What each number stands for.
    Numbers(BTreeMap<&'a str, Paint>),
    /// This is a tile.
    OneSymbol(&'a str),
    /// Of these symbols.
    Puzzle(BTreeSet<&'a str>),
}

impl<'a> Legend<'a> {
    fn of(cells: &[&'a GridCell]) -> Result<Self, Fault> {
        let mut kinds: BTreeSet<&str> = cells.iter().map(|it| it.text.as_str()).collect();
        if kinds.iter().all(|it| ["0", "1", "-1", ""].contains(it)) {
            return Ok(Self::Shape);
        }
        if numbers::are_kinds(cells) {
            return numbers::paints(cells).map(Self::Numbers);
        }
        kinds.retain(|it| !GAPS.contains(it));
        // Among other symbols it is a wall, as in a layout.
        if kinds.len() > 1 {
            kinds.remove("#");
        }
        Ok(match kinds.first() {
            Some(symbol) if kinds.len() == 1 && symbol.chars().count() == 1 => {
                Self::OneSymbol(symbol)
            }
            _ => Self::Puzzle(kinds),
        })
    }

    /// Some games write a gap as `0` and number their kinds from 1, and others write it as `-1`.
    fn doubt(&self, cells: &[&GridCell]) -> Option<Fault> {
        let find = |text: &str| cells.iter().find(|it| it.text == text);
        match self {
            Self::Puzzle(_) if !cells.iter().any(|it| it.is_gap()) => Some(Fault::new(
                &find("0")?.span,
                phrase!(
                    "zero-tile",
                    "the grid is read as a fixed puzzle in which `0` is a tile"
                ),
                phrase!(
                    "zero-tile-fix",
                    "if `0` stands for a gap, write `.` in its place"
                ),
            )),
            Self::Numbers(_) => Some(Fault::new(
                &find("-1")?.span,
                phrase!("minus-one-wall", "`-1` is read as a wall"),
                phrase!(
                    "minus-one-wall-fix",
                    "write `#` for each wall, or `.` if it stands for a gap"
                ),
            )),
            _ => None,
        }
    }

    fn paint(&self, entry: &GridCell) -> Result<Paint, Fault> {
        match (self, entry.text.as_str()) {
            _ if entry.is_gap() => Ok(Paint::Gap),
            (Self::Shape, "0") => Ok(Paint::Gap),
            (Self::Shape, "1") => Ok(Paint::Dealt),
            (Self::Numbers(paints), number) => Ok(paints[number]),
            (Self::OneSymbol(symbol), text) if text == *symbol => Ok(Paint::Dealt),
            (Self::Puzzle(symbols), text) if text != "#" => {
                puzzle_symbol(entry, symbols).map(Paint::Fixed)
            }
            _ => Ok(Paint::Wall),
        }
    }
}

fn puzzle_symbol(
    GridCell { text, span }: &GridCell,
    all: &BTreeSet<&str>,
) -> Result<Symbol, Fault> {
    let legend = phrase!(
        "grid-legend",
        "write a shape with `0` for a gap, `1` for a tile and `-1` for a wall, or a puzzle with one letter or digit for each tile and `.` for a gap"
    );
    let Ok(c) = text.parse::<char>() else {
        let cause = phrase!(
            "long-cell",
            "{cell} is more than one character, so it is no symbol of a puzzle",
            cell = quoted(text)
        );
        return Err(Fault::new(span, cause, legend));
    };
    let Some(Paint::Fixed(symbol)) = Paint::from_char(c) else {
        let (found, grid) = (character(c), phrase!("a-grid", "a grid of several symbols"));
        return Err(Fault::new(
            span,
            phrase!(
                "means-nothing",
                "{found} means nothing in {grid}",
                found,
                grid
            ),
            legend,
        ));
    };
    let capital = c.to_ascii_uppercase();
    if capital != c && all.contains(capital.to_string().as_str()) {
        let cause = phrase!(
            "two-cases",
            "`{small}` and `{capital}` are ambiguous: they could be one symbol or two",
            small = c,
            capital
        );
        return Err(Fault::new(
            span,
            cause,
            phrase!("two-cases-fix", "write all the letters in one case"),
        ));
    }
    Ok(symbol)
}
