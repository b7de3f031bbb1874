//! RON's words and punctuation. Any text has tokens, so that `version` can be found in a broken file.

use crate::level::errors::source::Span;
use crate::level::errors::wording::is_invisible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    String,
    /// Any other single character, whether RON has a use for it or not.
    Mark(char),
    UnclosedString,
    UnclosedComment,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    pub fn is_word(&self, word: &str) -> bool {
        self.kind == Kind::Word && self.text.eq_ignore_ascii_case(word)
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Those that follow `token`, which is one of `text`.
    pub fn after(text: &'a str, token: &Token) -> Self {
        let at = token.span.end;
        Self { text, at }
    }

    /// The next token; at the end of the text, `End` again and again.
    pub fn advance(&mut self) -> Token<'a> {
        self.skip_blanks();
        let rest = &self.text[self.at..];
        let (kind, length) = match rest.chars().next() {
            None => (Kind::End, 0),
            Some('/') if rest.starts_with("/*") => (Kind::UnclosedComment, rest.len()),
            Some('"') => string(rest),
            Some('0'..='9' | '０'..='９' | '+' | '-' | '.') => (Kind::Number, run(rest, "_+-.")),
            Some(c) if c.is_alphabetic() || c == '_' => {
                raw_string(rest).unwrap_or_else(|| (Kind::Word, run(rest, "_-")))
            }
            Some(c) => (Kind::Mark(c), c.len_utf8()),
        };
        let span = self.at..self.at + length;
        self.at = span.end;
        let text = &rest[..length];
        Token { kind, text, span }
    }

    /// Every token before the end, with the number of brackets that are open after it.
    pub fn with_depths(mut self) -> impl Iterator<Item = (Token<'a>, usize)> {
        let mut depth = 0usize;
        std::iter::from_fn(move || {
            let token = self.advance();
            match token.kind {
                Kind::End => return None,
                Kind::Mark('(' | '[' | '{') => depth += 1,
                Kind::Mark(')' | ']' | '}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            Some((token, depth))
        })
    }

    /// Passes over white space and finished comments.
    fn skip_blanks(&mut self) {
        loop {
            let rest = self.text[self.at..]
                .trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
            self.at = self.text.len() - rest.len();
            if rest.starts_with("//") {
                self.at += line_length(rest);
            } else if let Some(length) = block_comment(rest) {
                self.at += length;
            } else {
                return;
            }
        }
    }
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

fn run(text: &str, marks: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && !marks.contains(c))
        .unwrap_or(text.len())
}

/// The length of the comment that `text` starts with. Such comments nest.
fn block_comment(text: &str) -> Option<usize> {
    let bytes = text.strip_prefix("/*")?.as_bytes();
    let (mut depth, mut at) = (1, 0);
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at + 2)
}

/// No string of a level spans lines, so a forgotten quote is blamed on its own line.
fn string(text: &str) -> (Kind, usize) {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        match c {
            '\n' => return (Kind::UnclosedString, at),
            '"' if !escaped => return (Kind::String, at + 1),
            _ => escaped = c == '\\' && !escaped,
        }
    }
    (Kind::UnclosedString, text.len())
}

/// `r"…"`, or `r#"…"#` with any number of hashes.
fn raw_string(text: &str) -> Option<(Kind, usize)> {
    let hashed = text.strip_prefix('r')?;
    let body = hashed.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", &hashed[..hashed.len() - body.len() - 1]);
    Some(match body.find(&closing) {
        Some(at) => (Kind::String, text.len() - body.len() + at + closing.len()),
        None => (Kind::UnclosedString, text.len()),
    })
}
