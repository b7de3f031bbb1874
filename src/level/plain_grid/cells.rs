//! Cutting the rows of a plain grid into cells.

use crate::level::errors::phrase::phrase;
use crate::level::errors::source::{Fault, Span};

/// An empty cell of a spreadsheet is one too.
pub(super) const GAPS: [&str; 5] = ["", " ", "-", "_", "."];

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];
pub(super) const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// One cell, as it is written.
#[derive(Clone)]
pub(super) struct GridCell {
    pub text: String,
    pub span: Span,
}

/// A character in its plainest form, and where it stands.
pub(super) type Letter = (char, Span);

impl GridCell {
    pub fn of(letters: &[Letter]) -> Self {
        let ends = letters.first().zip(letters.last());
        Self {
            text: letters.iter().map(|it| it.0).collect(),
            span: ends.map_or(0..0, |(first, last)| first.1.start..last.1.end),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_gap(&self) -> bool {
        GAPS.contains(&self.text.as_str())
    }
}

/// The whole number that a cell spells, as in `7`, `07`, `7.0`, `7,0` or `7.0e+00`.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let number: f64 = text.replace(',', ".").parse().ok()?;
    let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
    (is_whole && digits.starts_with(|it: char| it.is_ascii_digit())).then_some(number as i64)
}

/// Whether each of these is there an even number of times.
pub(super) fn pair_up<T: Ord>(cells: impl Iterator<Item = T>) -> bool {
    let mut cells: Vec<T> = cells.collect();
    cells.sort_unstable();
    cells.chunk_by(T::eq).all(|run| run.len() % 2 == 0)
}

/// `named` is the separator that the file names, if it does.
pub(super) fn by_separators(
    lines: &[&[Letter]],
    named: Option<char>,
) -> Result<Vec<Vec<GridCell>>, Fault> {
    let padding = [&QUOTES[..], &[' ', '\t', '\n']].concat();
    let cut = |line: &[Letter], separators: &[char]| -> Vec<GridCell> {
        let cells = line.split(|it| separators.contains(&it.0));
        cells
            .map(|it| GridCell::of(trimmed(it, &padding)))
            .collect()
    };
    let cut_all =
        |at: &[char]| -> Vec<Vec<GridCell>> { lines.iter().map(|it| cut(it, at)).collect() };
    if let Some(separator) = named {
        return Ok(cut_all(&[separator]));
    }
    // Where a comma is the decimal mark, spreadsheets part cells with something else, or quote them.
    let outside_quotes = |line: &&[Letter]| -> Vec<GridCell> {
        let mut is_quoted = false;
        let cells = line.split(|it| {
            is_quoted ^= it.0 == '"';
            it.0 == ',' && !is_quoted
        });
        cells
            .map(|it| GridCell::of(trimmed(it, &padding)))
            .collect()
    };
    let has_cells = |row: &Vec<GridCell>| row.iter().filter(|it| !it.is_blank()).count() > 1;
    let is_number = |it: &GridCell| it.is_blank() || whole_number(&it.text).is_some();
    for rows in [
        cut_all(&[';', '\t']),
        lines.iter().map(outside_quotes).collect(),
    ] {
        if rows.len() > 1 && rows.iter().any(has_cells) && rows.iter().flatten().all(is_number) {
            return Ok(rows);
        }
    }
    let row = |line: &&[Letter]| {
        let inner = trimmed(line, &[' ', '\t', '\n', ',', ';']);
        let find = |mark| inner.iter().find(|it| it.0 == mark);
        if let (Some(_), Some((_, semicolon))) = (find(','), find(';')) {
            let cause = phrase!(
                "two-separators",
                "this `;` is ambiguous among commas: it could end a cell or a row"
            );
            let fix = phrase!(
                "two-separators-fix",
                "write one row a line, with only commas between the cells"
            );
            return Err(Fault::new(semicolon, cause, fix));
        }
        // Inside brackets a tab may also be an indent.
        let has_marks = line.iter().any(|it| matches!(it.0, ',' | ';'));
        Ok(cut(line, if has_marks { &[',', ';'] } else { &['\t'] }))
    };
    lines.iter().map(row).collect()
}

/// Whether the words of a table are numbers, rather than runs of digits between gaps.
fn are_numbers(words: &[&str]) -> bool {
    let digits = || words.iter().flat_map(|it| it.chars());
    let is_shape = digits().all(|it| "01-".contains(it));
    let tiles = words.iter().filter(|it| !["0", "-1"].contains(it));
    words.iter().all(|it| whole_number(it).is_some())
        && words.iter().any(|it| it.len() > 1)
        && (words.iter().all(|it| it.contains('.'))
            || !is_shape && (pair_up(tiles) || !pair_up(digits())))
}

pub(super) fn by_characters(lines: &[&[Letter]]) -> Result<Vec<Vec<GridCell>>, Fault> {
    let words = |line: &&[Letter]| -> Vec<GridCell> {
        let words = line
            .split(|it| matches!(it.0, ' ' | ','))
            .filter(|it| !it.is_empty());
        words.map(GridCell::of).collect()
    };
    let spaced: Vec<Vec<GridCell>> = lines.iter().map(words).collect();
    let width = spaced.first().map_or(0, Vec::len);
    let is_table = spaced.iter().all(|row| row.len() == width) && width > 1;
    let cells: Vec<&str> = spaced.iter().flatten().map(|it| it.text.as_str()).collect();
    // Where zeros are the gaps, spaces are not.
    let is_shape =
        cells.iter().all(|it| ["0", "1", "-1"].contains(it)) && cells.iter().any(|it| *it != "1");
    let are_numbers = is_table && are_numbers(&cells);
    // In straight columns, the digits of numbers could as well be a tile each.
    let is_straight = (cells.iter()).all(|it| it.len() == cells[0].len() && !it.contains('.'));
    if is_table && is_shape || are_numbers && !is_straight {
        return Ok(spaced);
    }
    let is_dense = |line: &&[Letter]| trimmed(line, &[' ', ',']).len() + 1 == 2 * width;
    let are_letters = cells.iter().all(|it| it.chars().count() == 1);
    if are_numbers || is_table && are_letters && lines.iter().all(is_dense) {
        let cause = phrase!(
            "spaces",
            "these spaces are ambiguous: they could be gaps, or only part the cells"
        );
        let fix = phrase!(
            "spaces-fix",
            "write `.` for each gap, or put commas between the cells"
        );
        return Err(Fault::new(
            &(spaced[0][0].span.end..spaced[0][1].span.start),
            cause,
            fix,
        ));
    }
    let letters = || lines.iter().flat_map(|line| line.iter());
    let mut minus_ones = lines
        .iter()
        .flat_map(|line| line.windows(2))
        .filter(|it| (it[0].0, it[1].0) == ('-', '1'));
    if letters().all(|it| "01-, ".contains(it.0))
        && letters().any(|it| it.0 == '0')
        && let Some(minus_one) = minus_ones.next()
    {
        let cause = phrase!(
            "minus-one",
            "`-1` is ambiguous here: it could be a wall, or a gap and a tile"
        );
        let fix = phrase!("minus-one-fix", "put commas between the cells");
        return Err(Fault::new(&GridCell::of(minus_one).span, cause, fix));
    }
    let indents = lines
        .iter()
        .filter_map(|line| line.iter().position(|it| it.0 != ' '));
    let indent = indents.min().unwrap_or(0);
    let cells = |line: &&[Letter]| {
        let end = line
            .iter()
            .rposition(|it| !matches!(it.0, ' ' | ','))
            .map_or(0, |last| last + 1);
        line.get(indent..end)
            .unwrap_or_default()
            .chunks(1)
            .map(GridCell::of)
            .collect()
    };
    Ok(lines.iter().map(cells).collect())
}

pub(super) fn trimmed<'a>(letters: &'a [Letter], padding: &[char]) -> &'a [Letter] {
    let is_content = |it: &Letter| !padding.contains(&it.0);
    let ends = letters
        .iter()
        .position(is_content)
        .zip(letters.iter().rposition(is_content));
    ends.map_or(&[], |(first, last)| &letters[first..=last])
}
