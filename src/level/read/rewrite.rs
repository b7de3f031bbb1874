//! Changing the fields of a text in place, so that its comments and its spelling stay.

use super::fields::{self, BOARD};
use super::syntax::{self, Document};
use super::tokens::{Kind, Tokens};
use crate::level::errors::source::Span;

/// A field's value, as it is to be written.
#[derive(Clone, PartialEq)]
pub(in crate::level) enum Written {
    One(String),
    Rows(Vec<String>),
}

/// Makes the changes to `text` that lead from the level `before` to the level `after`.
pub(in crate::level) fn follow(text: &str, before: &str, after: &str) -> Option<String> {
    let (before, after) = (syntax::parse(before).ok()?, syntax::parse(after).ok()?);
    let differs = |field: &str| value_of(&before, field) != value_of(&after, field);
    // None of the fields of the board is left behind when another changes.
    let has_new_board = BOARD.into_iter().any(differs);
    (fields::names().into_iter())
        .filter(|field| differs(field) || (has_new_board && BOARD.contains(field)))
        .try_fold(text.to_owned(), |text, field| {
            set(&text, field, value_of(&after, field))
        })
}

fn value_of(document: &Document, field: &str) -> Option<Written> {
    let (_, value) = document.fields.iter().find(|it| it.0.is_word(field))?;
    Some(match value.token.kind {
        Kind::Mark('[') => Written::Rows(
            value
                .items
                .iter()
                .map(|it| it.token.text.to_owned())
                .collect(),
        ),
        _ => Written::One(value.token.text.to_owned()),
    })
}

/// `text` with this value for a field, or without the field. `None` if it cannot be read.
pub(in crate::level) fn set(text: &str, field: &str, value: Option<Written>) -> Option<String> {
    let document = syntax::parse(text).ok()?;
    let mut from_field = document.fields.iter().skip_while(|it| !it.0.is_word(field));
    let old = from_field.next();
    let end = from_field
        .next()
        .map_or(&document.closing, |it| &it.0.span)
        .start;
    let edits = match (old, value) {
        (None, None) => Vec::new(),
        (None, Some(value)) => {
            // After any comment on the bracket's line.
            let first = document.fields.first().map_or(end, |it| it.0.span.start);
            let line_end = text[document.opening.end..first].find('\n').unwrap_or(0);
            let at = document.opening.end + line_end;
            vec![(at..at, format!("\n    {field}: {},", spelt(&value)))]
        }
        (Some((name, _)), None) => erasing(text, name.span.start..end),
        (Some((_, old)), Some(Written::Rows(rows))) if !old.items.is_empty() => {
            let kept = old.items.iter().zip(&rows);
            let mut edits: Vec<_> = kept
                .map(|(old, row)| (old.token.span.clone(), row.clone()))
                .collect();
            let (last, spelling) = edits.last_mut()?;
            spelling.extend(
                rows.iter()
                    .skip(old.items.len())
                    .map(|row| format!(",\n        {row}")),
            );
            let surplus = last.end..old.items.last()?.token.span.end;
            edits.extend(erasing(text, surplus));
            edits
        }
        (Some((_, old)), Some(value)) if old.token.kind == Kind::Mark('[') => {
            vec![(old.token.span.start..end, format!("{},\n", spelt(&value)))]
        }
        (Some((_, old)), Some(value)) if old.token.kind == Kind::Mark('(') => {
            let opening = old.token.span.clone();
            let mut group = Tokens::new(&text[opening.start..]).with_depths();
            let (closing, _) = group.find(|&(_, depth)| depth == 0)?;
            let rest = erasing(text, opening.end..opening.start + closing.span.end);
            [vec![(opening, spelt(&value))], rest].concat()
        }
        (Some((_, old)), Some(value)) => vec![(old.token.span.clone(), spelt(&value))],
    };
    let mut text = text.to_owned();
    for (span, new) in edits.into_iter().rev() {
        text.replace_range(span, &new);
    }
    Some(text)
}

fn spelt(value: &Written) -> String {
    match value {
        Written::One(value) => value.clone(),
        Written::Rows(rows) => format!("[\n        {},\n    ]", rows.join(",\n        ")),
    }
}

/// Takes out each token within `span` and the blanks before it, and leaves the comments.
fn erasing(text: &str, span: Span) -> Vec<(Span, String)> {
    let (mut edits, mut last_end) = (Vec::new(), 0);
    for (token, _) in Tokens::new(text).with_depths() {
        if span.contains(&token.span.start) {
            // A line's end has to go on closing its comment.
            let is_blank = text[last_end..token.span.start].trim().is_empty();
            let start = if is_blank { last_end } else { token.span.start };
            edits.push((start..token.span.end, String::new()));
        }
        last_end = token.span.end;
    }
    edits
}

/// All the comments of a text, each on lines of its own.
pub(in crate::level) fn comments(text: &str) -> String {
    let (mut tokens, mut comments, mut last_end) = (Tokens::new(text), String::new(), 0);
    loop {
        let token = tokens.advance();
        let between = text[last_end..token.span.start].trim();
        if !between.is_empty() {
            comments += &format!("{between}\n");
        }
        if token.kind == Kind::End {
            return comments;
        }
        last_end = token.span.end;
    }
}
