//! Cutting a plain grid into rows and cells, whatever brackets, quotes and separators it has.

use crate::level::phrase::phrase;
use crate::level::source::{Fault, Span};
use crate::level::wording::{half_width, is_invisible};

/// An empty cell of a spreadsheet is one too.
pub(super) const GAPS: [&str; 5] = ["", " ", "-", "_", "."];

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// One cell, as it is written.
#[derive(Clone)]
pub(super) struct Entry {
    pub text: String,
    pub span: Span,
}

/// A character in its plainest form, and where it stands.
type Letter = (char, Span);

impl Entry {
    fn of(letters: &[Letter]) -> Self {
        let ends = letters.first().zip(letters.last());
        Self {
            text: letters.iter().map(|it| it.0).collect(),
            span: ends.map_or(0..0, |(first, last)| first.1.start..last.1.end),
        }
    }

    pub fn is_gap(&self) -> bool {
        GAPS.contains(&self.text.as_str())
    }
}

pub(super) fn split(text: &str) -> Result<Vec<Vec<Entry>>, Fault> {
    let plain = |c| if c == '\u{a0}' { ' ' } else { half_width(c) };
    let letters: Vec<Letter> = (text.char_indices().filter(|(_, c)| !is_invisible(*c)))
        .map(|(at, c)| (plain(c), at..at + c.len_utf8()))
        .collect();
    let lines = lines(&letters)?;
    let is_parted = |line: &&[Letter]| {
        trimmed(line, &[' ', ','])
            .iter()
            .any(|it| SEPARATORS.contains(&it.0))
    };
    let is_quoted = |line: &&[Letter]| line.iter().any(|it| QUOTES.contains(&it.0));
    let mut rows: Vec<Vec<Entry>> = if let Some(strings) = lines
        .iter()
        .all(is_quoted)
        .then(|| strings(&lines))
        .flatten()
    {
        by_characters(&strings)?
    } else if lines.iter().any(is_parted) {
        lines.iter().map(|line| by_separators(line)).collect()
    } else {
        by_characters(&lines)?
    };
    for row in &mut rows {
        while row.pop_if(|it| it.text.trim().is_empty()).is_some() {}
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    Ok(rows)
}

/// The stretches that are rows: those in the innermost brackets, or else the lines.
fn lines(letters: &[Letter]) -> Result<Vec<&[Letter]>, Fault> {
    let (mut open, mut innermost, mut start) = (Vec::new(), Vec::new(), None);
    for (at, (c, span)) in letters.iter().enumerate() {
        let is_stray = if OPENING.contains(c) {
            open.push(span);
            start = Some(at + 1);
            false
        } else if CLOSING.contains(c) {
            innermost.extend(start.take().map(|start| start..at));
            open.pop().is_none()
        } else {
            false
        };
        if is_stray {
            return Err(unpaired(span));
        }
    }
    if let Some(span) = open.last() {
        return Err(unpaired(span));
    }
    let mut outside = letters.iter().enumerate().filter(|(at, (c, _))| {
        let next = innermost.get(innermost.partition_point(|it| it.end <= *at));
        let is_punctuation = [OPENING, CLOSING, SEPARATORS].as_flattened().contains(c);
        !c.is_whitespace() && !is_punctuation && !next.is_some_and(|it| it.contains(at))
    });
    let whole = match &innermost[..] {
        [] => letters,
        _ if let Some((_, (_, span))) = outside.next() => {
            let cause = phrase!(
                "outside-rows",
                "this stands outside the brackets of the grid's rows"
            );
            return Err(Fault::new(
                span,
                cause,
                phrase!("only-rows-fix", "keep only the rows of the board"),
            ));
        }
        [one] => &letters[one.clone()],
        rows => return Ok(rows.iter().map(|row| &letters[row.clone()]).collect()),
    };
    let mut lines: Vec<&[Letter]> = whole.split(|it| it.0 == '\n').collect();
    let is_blank = |line: &[Letter]| line.iter().all(|it| it.0.is_whitespace());
    while lines.pop_if(|it| is_blank(it)).is_some() {}
    lines.drain(..lines.iter().take_while(|it| is_blank(it)).count());
    if !innermost.is_empty() {
        lines
            .iter_mut()
            .for_each(|line| *line = trimmed(line, &[' ', '\t']));
    }
    Ok(lines)
}

fn unpaired(bracket: &Span) -> Fault {
    let cause = phrase!("unpaired-bracket", "this bracket has no partner");
    Fault::new(
        bracket,
        cause,
        phrase!("unpaired-bracket-fix", "add the other one, or remove this"),
    )
}

/// What stands in quotes, if that is whole rows rather than single cells.
fn strings<'a>(lines: &[&'a [Letter]]) -> Option<Vec<&'a [Letter]>> {
    let mut strings = Vec::new();
    for line in lines {
        let parts: Vec<_> = line.split(|it| QUOTES.contains(&it.0)).collect();
        let mut between = parts.iter().step_by(2).flat_map(|it| it.iter());
        if !between.all(|it| it.0.is_whitespace() || SEPARATORS.contains(&it.0)) {
            return None;
        }
        strings.extend(parts.into_iter().skip(1).step_by(2));
    }
    let is_row = |it: &&[Letter]| it.len() > 1 && Entry::of(it).text != "-1";
    let has_separator = strings
        .iter()
        .any(|it| it.iter().any(|it| SEPARATORS.contains(&it.0)));
    // Several to a line on several lines are the cells of a spreadsheet.
    let is_list = lines.len() == 1 || strings.len() == lines.len();
    (is_list && strings.iter().any(is_row) && !has_separator).then_some(strings)
}

fn by_separators(line: &[Letter]) -> Vec<Entry> {
    let padding = [&QUOTES[..], &[' ', '\n']].concat();
    // Inside brackets a tab may also be an indent.
    let has_marks = line.iter().any(|it| matches!(it.0, ',' | ';'));
    let cells = line.split(|it| SEPARATORS.contains(&it.0) && (it.0 != '\t' || !has_marks));
    cells
        .map(|cell| Entry::of(trimmed(trimmed(cell, &['\t', '\n']), &padding)))
        .collect()
}

fn by_characters(lines: &[&[Letter]]) -> Result<Vec<Vec<Entry>>, Fault> {
    let words = |line: &&[Letter]| -> Vec<Entry> {
        let words = line
            .split(|it| matches!(it.0, ' ' | ','))
            .filter(|it| !it.is_empty());
        words.map(Entry::of).collect()
    };
    let spaced: Vec<Vec<Entry>> = lines.iter().map(words).collect();
    let width = spaced.first().map_or(0, Vec::len);
    let is_table = spaced.iter().all(|row| row.len() == width) && width > 1;
    let mut cells = spaced.iter().flatten().map(|it| it.text.as_str());
    // Where zeros are the gaps, spaces are not.
    if is_table
        && cells.clone().all(|it| ["0", "1", "-1"].contains(&it))
        && cells.clone().any(|it| it != "1")
    {
        return Ok(spaced);
    }
    let is_dense = |line: &&[Letter]| trimmed(line, &[' ', ',']).len() + 1 == 2 * width;
    if is_table && lines.iter().all(is_dense) && cells.all(|it| it.chars().count() == 1) {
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
        return Err(Fault::new(&Entry::of(minus_one).span, cause, fix));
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
            .map(Entry::of)
            .collect()
    };
    Ok(lines.iter().map(cells).collect())
}

fn trimmed<'a>(letters: &'a [Letter], padding: &[char]) -> &'a [Letter] {
    let is_content = |it: &Letter| !padding.contains(&it.0);
    let ends = letters
        .iter()
        .position(is_content)
        .zip(letters.iter().rposition(is_content));
    ends.map_or(&[], |(first, last)| &letters[first..=last])
}
