//! The structure of a level: `(field: value, …)`.

use super::smallest_level;
use super::tokens::{Kind, Token, Tokens};
use super::unexpected::{not_a_stock, unexpected};
use super::value::Value;
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::{Fault, Span};
use crate::level::limits::MAX_NESTING;

pub(super) struct Document<'a> {
    /// The opening bracket, which takes the blame for what is left out.
    pub opening: Span,
    pub closing: Span,
    pub fields: Vec<(Token<'a>, Value<'a>)>,
}

pub(super) fn parse(text: &str) -> Result<Document<'_>, Fault> {
    check_nesting(text)?;
    let mut tokens = Tokens::new(text);
    let mut parser = Parser {
        next: tokens.advance(),
        tokens,
        last_end: 0,
    };
    parser.document()
}

/// Done first, so that the parser's recursion is bounded.
fn check_nesting(text: &str) -> Result<(), Fault> {
    let mut tokens = Tokens::new(text).with_depths();
    let Some((token, _)) = tokens.find(|&(_, depth)| depth > MAX_NESTING) else {
        return Ok(());
    };
    let cause = phrase!(
        "nesting",
        "nesting is deeper than the limit of {most} brackets",
        most = MAX_NESTING
    );
    let fix = phrase!(
        "nesting-fix",
        "a level needs only `( … )`, with `[ … ]` for its layout"
    );
    Err(Fault::new(&token.span, cause, fix))
}

fn opening_bracket() -> Phrase {
    phrase!("opening-bracket", "`(` to start the level")
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    next: Token<'a>,
    /// Where the token before `next` ends: the place for something missing.
    last_end: usize,
}

impl<'a> Parser<'a> {
    fn document(&mut self) -> Result<Document<'a>, Fault> {
        self.skip_attributes()?;
        if self.next.is_word("Level") {
            self.take();
        }
        let fix = phrase!("brackets-fix", "put the fields in round brackets").and(smallest_level());
        let opening = self.expect('(', opening_bracket(), fix)?;
        let fields = self.items(&opening, ')', Self::field)?;
        let closing = self.last_end - 1..self.last_end;
        if self.next.kind != Kind::End {
            let fix = phrase!(
                "one-level-fix",
                "a file holds one level: move this inside the brackets, or remove it"
            );
            return Err(unexpected(
                &self.next,
                phrase!("nothing-after", "nothing after the level's `)`"),
                fix,
            ));
        }
        let opening = opening.span;
        Ok(Document {
            opening,
            closing,
            fields,
        })
    }

    /// Other tools write `#![enable(implicit_some)]` and the like, which change nothing here.
    fn skip_attributes(&mut self) -> Result<(), Fault> {
        while self.next.kind == Kind::Mark('#') {
            let hash = self.take();
            if !(self.skip('!') && self.skip('[')) {
                return Err(unexpected(&hash, opening_bracket(), smallest_level()));
            }
            while !self.skip(']') {
                if self.take().kind == Kind::End {
                    let cause = phrase!("open-attribute", "this attribute is never closed");
                    return Err(Fault::new(
                        &hash.span,
                        cause,
                        phrase!("end-with", "end it with `{mark}`", mark = ']'),
                    ));
                }
            }
        }
        Ok(())
    }

    fn field(&mut self) -> Result<(Token<'a>, Value<'a>), Fault> {
        if self.next.kind != Kind::Word {
            let fix = phrase!(
                "field-name-fix",
                "write each field as in `rows: 6,` with no quotes around its name"
            );
            return Err(unexpected(
                &self.next,
                phrase!("field-name", "a field's name"),
                fix,
            ));
        }
        let name = self.take();
        let fix = phrase!(
            "colon-fix",
            "put a colon between a field's name and its value, as in `rows: 6`"
        );
        self.expect_plainly(':', fix)?;
        if name.is_word("run") && self.next.kind == Kind::Mark('(') && !self.opens_fields() {
            return Err(not_a_stock(&self.next));
        }
        Ok((name, self.value()?))
    }

    fn value(&mut self) -> Result<Value<'a>, Fault> {
        match self.next.kind {
            Kind::Word if self.next.is_word("Some") => {
                self.take();
                let fix = phrase!("some-fix", "write `Some(90)`, or just `90`");
                self.expect_plainly('(', fix.clone())?;
                let value = self.value()?;
                self.skip(',');
                self.expect_plainly(')', fix)?;
                Ok(value)
            }
            Kind::Word | Kind::Number | Kind::String => {
                let token = self.take();
                Ok(Value::bare(token))
            }
            Kind::Mark('[') => {
                let token = self.take();
                let items = self.items(&token, ']', Self::value)?;
                Ok(Value {
                    items,
                    ..Value::bare(token)
                })
            }
            Kind::Mark('(') if self.opens_fields() => {
                let token = self.take();
                let fields = self.items(&token, ')', Self::field)?;
                Ok(Value {
                    fields,
                    ..Value::bare(token)
                })
            }
            _ => {
                let fix = phrase!(
                    "value-fix",
                    "a value is a number, a word, \"text in quotes\" or a [list]"
                );
                Err(self.missing(phrase!("a-value", "a value"), fix))
            }
        }
    }

    /// Whether the bracket that comes next has a field's name and its colon after it.
    fn opens_fields(&self) -> bool {
        let mut ahead = self.tokens.clone();
        [ahead.advance().kind, ahead.advance().kind] == [Kind::Word, Kind::Mark(':')]
    }

    /// Items with commas between them, up to and including the closing bracket.
    fn items<T>(
        &mut self,
        opening: &Token,
        closing: char,
        item: fn(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut items = Vec::new();
        let mut separated = true;
        while !self.skip(closing) {
            if self.is_beyond(closing) {
                let cause = phrase!(
                    "open-bracket",
                    "this `{mark}` is never closed",
                    mark = opening.text
                );
                let fix = phrase!(
                    "open-bracket-fix",
                    "add `{closing}` after the last item",
                    closing
                );
                return Err(Fault::new(&opening.span, cause, fix));
            }
            if !separated {
                return Err(self.missing_comma(closing));
            }
            items.push(item(self)?);
            separated = self.skip(',');
            let last = self.last_end;
            if separated
                && closing == ')'
                && self.next.kind == Kind::Number
                && self.next.span.start == last
            {
                let cause = phrase!("comma-in-number", "a comma inside a number is ambiguous");
                let fix = phrase!(
                    "comma-in-number-fix",
                    "write a decimal point and no separators, as in `2.5` or `1000`"
                );
                return Err(Fault::new(&(last - 1..last), cause, fix));
            }
        }
        Ok(items)
    }

    /// Whether the next token belongs after the bracket that is still open.
    fn is_beyond(&self, closing: char) -> bool {
        let starts_field = || self.tokens.clone().advance().kind == Kind::Mark(':');
        match self.next.kind {
            Kind::End => true,
            Kind::Mark(')') => closing == ']',
            Kind::Word => closing == ']' && starts_field(),
            _ => false,
        }
    }

    fn missing_comma(&self, closing: char) -> Fault {
        let starts_item = matches!(self.next.kind, Kind::Word | Kind::Number | Kind::String);
        let after = self.tokens.clone().advance().kind;
        if starts_item && (closing == ']' || after == Kind::Mark(':')) {
            let gap = self.last_end..self.last_end;
            return Fault::new(
                &gap,
                phrase!("no-comma", "a comma is missing here"),
                phrase!("no-comma-fix", "add `,`"),
            );
        }
        let fix = match self.next.kind {
            Kind::Mark(':') => phrase!(
                "clock-time-fix",
                "write a time in seconds, as in `90`, and a comma after each value"
            ),
            Kind::Mark(_) => phrase!("commas-fix", "put a comma after each value"),
            _ => phrase!(
                "unit-fix",
                "a value is one number or word, with no unit; text goes in \"quotes\""
            ),
        };
        unexpected(
            &self.next,
            phrase!("comma-or", "`,` or `{closing}`", closing),
            fix,
        )
    }

    fn missing(&self, wanted: Phrase, fix: Phrase) -> Fault {
        let mut found = self.next.clone();
        if found.kind == Kind::End {
            found.span = self.last_end..self.last_end;
        }
        unexpected(&found, wanted, fix)
    }

    fn expect(&mut self, mark: char, wanted: Phrase, fix: Phrase) -> Result<Token<'a>, Fault> {
        if self.next.kind != Kind::Mark(mark) {
            return Err(self.missing(wanted, fix));
        }
        Ok(self.take())
    }

    fn expect_plainly(&mut self, mark: char, fix: Phrase) -> Result<Token<'a>, Fault> {
        self.expect(mark, Phrase::verbatim(format!("`{mark}`")), fix)
    }

    fn skip(&mut self, mark: char) -> bool {
        let found = self.next.kind == Kind::Mark(mark);
        if found {
            self.take();
        }
        found
    }

    fn take(&mut self) -> Token<'a> {
        self.last_end = self.next.span.end;
        std::mem::replace(&mut self.next, self.tokens.advance())
    }
}
