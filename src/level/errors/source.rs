//! A level's text, and pointing into it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error::{LevelError, LevelWarning, Place};
use super::phrase::Phrase;
use super::wording::{cut_short, printable};
use crate::rules::Cell;

/// Bytes of a level's decoded text.
pub(in crate::level) type Span = Range<usize>;

/// Characters shown on each side of a mark: a whole row of the widest layout, with its indent.
const CONTEXT: usize = 72;
const LONGEST_MARK: usize = 64;

/// A mistake whose file is not yet attached.
#[derive(Debug)]
pub(in crate::level) struct Fault {
    span: Span,
    cell: Option<Cell>,
    /// The cause and the fix.
    phrases: Box<(Phrase, Phrase)>,
}

impl Fault {
    pub fn new(span: &Span, cause: Phrase, fix: Phrase) -> Self {
        Self {
            span: span.clone(),
            cell: None,
            phrases: Box::new((cause, fix)),
        }
    }

    pub fn blaming(self, cell: Cell) -> Self {
        let cell = Some(cell);
        Self { cell, ..self }
    }
}

/// Where the text describes the board, kept so that a failed deal can point there.
#[derive(Debug)]
pub(in crate::level) struct BoardSpans {
    /// The `layout` field's name, or else `rows` and `columns`.
    pub whole: Span,
    /// The string of each row of a layout.
    pub rows: Vec<Span>,
    /// The marks in the `covers` grid.
    pub marks: BTreeMap<Cell, Span>,
    /// The value of `moves`, if there is one.
    pub moves: Span,
}

impl BoardSpans {
    pub fn new(whole: Span, rows: Vec<Span>) -> Self {
        Self {
            moves: whole.clone(),
            whole,
            rows,
            marks: BTreeMap::new(),
        }
    }

    /// The character for `cell`, or the nearest thing to it.
    pub fn cell(&self, text: &str, cell: Cell) -> Span {
        match self.rows.get(cell.row as usize) {
            Some(row) => column_in(text, row, cell.column as usize),
            None => self.whole.clone(),
        }
    }

    /// The mark of the cover on `cell`, in whichever grid it stands.
    pub fn cover(&self, text: &str, cell: Cell) -> Span {
        (self.marks.get(&cell).cloned()).unwrap_or_else(|| self.cell(text, cell))
    }
}

/// One character of the string at `row`, or else all of it.
pub(in crate::level) fn column_in(text: &str, row: &Span, column: usize) -> Span {
    // Escapes before the cell put the text and the row out of step.
    let found = text[row.clone()]
        .char_indices()
        .skip_while(|&(_, c)| c != '"')
        .skip(1)
        .take_while(|&(_, c)| c != '\\')
        .nth(column);
    found.map_or(row.clone(), |(at, c)| {
        row.start + at..row.start + at + c.len_utf8()
    })
}

#[derive(Debug)]
pub(in crate::level) struct Source {
    pub file: String,
    pub text: String,
    pub writer: Writer,
    /// About how the file was read, which its text no longer shows.
    pub warnings: Vec<LevelWarning>,
}

/// Who wrote a text. No error points into one that the game wrote, for nobody has seen it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) enum Writer {
    Author,
    /// The game, from a draft, a code or a saved round.
    Game,
    /// The game, from a plain grid.
    Importer,
}

impl Source {
    pub fn new(file: &str, text: String) -> Self {
        Self {
            file: file.to_owned(),
            text,
            writer: Writer::Author,
            warnings: Vec::new(),
        }
    }

    pub fn warn(&mut self, doubt: Fault) {
        self.warnings.push(LevelWarning(self.explain(doubt)));
    }

    pub fn explain(&self, fault: Fault) -> LevelError {
        let (cause, fix) = *fault.phrases;
        LevelError {
            place: (self.writer == Writer::Author).then(|| Box::new(self.place(&fault.span))),
            cell: fault.cell,
            ..LevelError::new(&self.file, cause, fix)
        }
    }

    fn place(&self, span: &Span) -> Place {
        let (earlier, rest) = self.text.split_at(span.start);
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (marked, after) = rest.split_at(span.len().min(rest.len()));
        let columns_before = before.chars().count();
        let before = match columns_before.saturating_sub(CONTEXT) {
            0 => before.to_owned(),
            _ => {
                let kept = before.chars().skip(columns_before - CONTEXT / 2);
                ['…'].into_iter().chain(kept).collect()
            }
        };
        Place {
            line: earlier.matches('\n').count() + 1,
            column: columns_before + 1,
            before: printable(&before),
            marked: printable(&cut_short(marked, LONGEST_MARK)),
            after: printable(&cut_short(after, CONTEXT)),
        }
    }
}
