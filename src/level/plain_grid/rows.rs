//! Cutting a plain grid into rows, whatever brackets and quotes it has.

use super::cells::{
    GridCell, Letter, QUOTES, SEPARATORS, by_characters, by_separators, trimmed, whole_number,
};
use crate::level::errors::phrase::phrase;
use crate::level::errors::source::{Fault, Span};
use crate::level::errors::wording::{half_width, is_invisible};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A warning joins `doubts` if an empty line is left out.
pub(super) fn split(text: &str, doubts: &mut Vec<Fault>) -> Result<Vec<Vec<GridCell>>, Fault> {
    let plain = |c| if c == '\u{a0}' { ' ' } else { half_width(c) };
    let letters: Vec<Letter> = (text.char_indices().filter(|(_, c)| !is_invisible(*c)))
        .map(|(at, c)| (plain(c), at..at + c.len_utf8()))
        .collect();
    let (separator, letters) = named_separator(&letters);
    let mut empty_line = None;
    let lines = lines(letters, &mut empty_line)?;
    let is_parted = |line: &&[Letter]| {
        trimmed(line, &[' ', ','])
            .iter()
            .any(|it| SEPARATORS.contains(&it.0))
    };
    let is_quoted = |line: &&[Letter]| line.iter().any(|it| QUOTES.contains(&it.0));
    let strings = (separator.is_none() && lines.iter().all(is_quoted)).then(|| strings(&lines));
    let mut rows = if let Some(strings) = strings.flatten() {
        by_characters(&strings)?
    } else if separator.is_some() || lines.iter().any(is_parted) {
        by_separators(&lines, separator)?
    } else {
        by_characters(&lines)?
    };
    for row in &mut rows {
        while row.pop_if(|it| it.is_blank()).is_some() {}
        for entry in row {
            if let Some(number) = whole_number(&entry.text) {
                entry.text = number.to_string();
            }
        }
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    // A spreadsheet that has zeros for its gaps does not mean a row of them by an empty row.
    if rows.iter().flatten().any(|it| it.text == "0") {
        let inner = rows.iter().zip(&lines).skip_while(|it| it.0.is_empty());
        let mut empty = inner.filter(|it| it.0.is_empty());
        empty_line = empty_line.or(empty.next().map(|it| GridCell::of(it.1).span));
        rows.retain(|row| !row.is_empty());
    }
    doubts.extend(empty_line.as_ref().map(left_out));
    Ok(rows)
}

/// The separator that Excel's first line `sep=;` names, and the rest of the text.
fn named_separator(letters: &[Letter]) -> (Option<char>, &[Letter]) {
    let text = trimmed(letters, &['\n']);
    let (first, rest) = text.split_at(text.iter().take_while(|it| it.0 != '\n').count());
    let first = GridCell::of(trimmed(first, &['"'])).text.to_lowercase();
    match first.strip_prefix("sep=").and_then(|it| it.chars().next()) {
        Some(separator) => (Some(separator), rest),
        None => (None, letters),
    }
}

fn left_out(line: &Span) -> Fault {
    let cause = phrase!("empty-line", "empty lines within the grid are left out");
    let fix = phrase!(
        "empty-line-fix",
        "remove this one, or write out its gaps if it is a row"
    );
    Fault::new(line, cause, fix)
}

/// The stretches that are rows: those in the innermost brackets, or else the lines that are not
/// empty. `empty_line` gets the first empty one between them.
fn lines<'a>(
    letters: &'a [Letter],
    empty_line: &mut Option<Span>,
) -> Result<Vec<&'a [Letter]>, Fault> {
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
    // Tabs part the empty cells of a spreadsheet's row.
    let is_empty = |line: &[Letter]| is_blank(line) && line.iter().all(|it| it.0 != '\t');
    *empty_line = lines.windows(2).find(|it| is_empty(it[1])).map(|it| {
        let end = GridCell::of(it[0]).span.end;
        let line_break = whole.iter().find(|it| it.1.start >= end);
        line_break.map_or(end..end, |it| it.1.end..it.1.end)
    });
    lines.retain(|it| !is_empty(it));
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
    let is_row = |it: &&[Letter]| it.len() > 1 && GridCell::of(it).text != "-1";
    let has_separator = strings
        .iter()
        .any(|it| it.iter().any(|it| SEPARATORS.contains(&it.0)));
    // Several to a line on several lines are the cells of a spreadsheet.
    let is_list = lines.len() == 1 || strings.len() == lines.len();
    (is_list && strings.iter().any(is_row) && !has_separator).then_some(strings)
}
