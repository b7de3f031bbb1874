//! A field's value, read as the type that the field wants.

use std::ops::RangeInclusive;

use super::tokens::{Kind, Token};
use super::unexpected::{misfit, unexpected};
use crate::level::drafts::draft::milliseconds;
use crate::level::errors::phrase::{Phrase, phrase};
use crate::level::errors::source::Fault;
use crate::level::errors::wording::{cut_short, plain_name, quoted, suggestion};
use crate::level::limits::MAX_SECONDS;

/// Above this a float no longer holds every whole number.
const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// What follows a field's colon, without any `Some(…)` around it.
pub(super) struct Value<'a> {
    /// For a list or a group of fields, its opening bracket.
    pub token: Token<'a>,
    pub items: Vec<Value<'a>>,
    pub fields: Vec<(Token<'a>, Value<'a>)>,
}

/// Any of RON's ways to write a number.
pub(super) fn number(token: &Token) -> Option<f64> {
    if token.kind != Kind::Number {
        return None;
    }
    // Only as an integer does ron read `0xff`.
    let integer = ron::from_str(token.text).map(|whole: u64| whole as f64);
    integer.or_else(|_| ron::from_str(token.text)).ok()
}

impl<'a> Value<'a> {
    pub fn bare(token: Token<'a>) -> Self {
        Self {
            token,
            items: Vec::new(),
            fields: Vec::new(),
        }
    }

    pub fn whole(&self, field: &str, range: RangeInclusive<u64>) -> Result<u64, Fault> {
        let (least, most) = (*range.start(), *range.end());
        let fix = phrase!(
            "whole-number-fix",
            "write a whole number from {least} to {most}",
            least,
            most
        );
        let number = self.number(field, fix.clone())?;
        let exact = ron::from_str::<u64>(self.token.text).ok().or_else(|| {
            ((0.0..EXACT_FLOATS).contains(&number) && number.fract() == 0.0)
                .then_some(number as u64)
        });
        exact.filter(|whole| range.contains(whole)).ok_or_else(|| {
            let cause = if number.is_finite() && number.fract() != 0.0 {
                phrase!("not-whole", "is not a whole number")
            } else if exact.is_none() && (0.0..*range.end() as f64).contains(&number) {
                phrase!(
                    "inexact",
                    "is too large to be exact with a point or an exponent"
                )
            } else {
                phrase!(
                    "outside",
                    "is outside the limits of {least} to {most}",
                    least,
                    most
                )
            };
            self.out_of_range(field, cause, fix)
        })
    }

    /// A whole number from `least` up, of 32 bits.
    pub fn count(&self, field: &str, least: u32) -> Result<u32, Fault> {
        Ok(self.whole(field, least.into()..=u32::MAX.into())? as u32)
    }

    pub fn switch(&self, field: &str) -> Result<bool, Fault> {
        self.choice(field, &[("true", true), ("false", false)])
    }

    /// A time from `least` up, rounded to milliseconds.
    pub fn seconds(&self, field: &str, least: f64) -> Result<f64, Fault> {
        let seconds = self.number(
            field,
            phrase!("seconds-fix", "write plain seconds, as in `90` or `2.5`"),
        )?;
        if (least..=MAX_SECONDS).contains(&seconds) {
            return Ok(milliseconds(seconds) as f64 / 1000.0);
        }
        if seconds == 0.0 {
            let fix = phrase!(
                "no-time-fix",
                "give more than zero seconds, or leave the field out for an untimed level"
            );
            return Err(self.out_of_range(
                field,
                phrase!("no-time", "leaves no time to play"),
                fix,
            ));
        }
        let cause = phrase!(
            "outside",
            "is outside the limits of {least} to {most}",
            least,
            most = MAX_SECONDS
        );
        Err(self.out_of_range(
            field,
            cause,
            phrase!("time-limits-fix", "give a time in seconds within them"),
        ))
    }

    pub fn text(&self, what: Phrase) -> Result<String, Fault> {
        if self.token.kind != Kind::String {
            let wanted = phrase!("text-for", "text for {what}", what);
            return Err(unexpected(
                &self.token,
                wanted,
                phrase!("put-in-quotes", "put it in \"quotes\""),
            ));
        }
        ron::from_str(self.token.text).map_err(|_| {
            let cause = phrase!(
                "backslash",
                "a backslash in this text starts no known escape"
            );
            let fix = phrase!(
                "backslash-fix",
                r#"write `\\` for a backslash, and `\"` for a quote"#
            );
            Fault::new(&self.token.span, cause, fix)
        })
    }

    /// The text of a field that names something, as one plain line.
    pub fn name(&self, field: &str) -> Result<String, Fault> {
        Ok(plain_name(&self.text(Phrase::verbatim(quoted(field)))?))
    }

    /// One of `options`, in any letter case.
    pub fn choice<T: Copy>(&self, field: &str, options: &[(&str, T)]) -> Result<T, Fault> {
        if let Some((_, option)) = options.iter().find(|(name, _)| self.token.is_word(name)) {
            return Ok(*option);
        }
        let names: Vec<&str> = options.iter().map(|(name, _)| *name).collect();
        let mut fix = suggestion(self.token.text.trim_matches('"'), &names);
        if self.token.kind == Kind::String {
            fix = phrase!("no-quotes", "leave out the quotes").and(fix);
        }
        let cause = phrase!(
            "cannot-be",
            "`{field}` cannot be {found}",
            field,
            found = quoted(self.token.text)
        );
        Err(misfit(&self.token).unwrap_or_else(|| Fault::new(&self.token.span, cause, fix)))
    }

    fn number(&self, field: &str, fix: Phrase) -> Result<f64, Fault> {
        let fix = match self.token.kind {
            Kind::String => phrase!("no-quotes-and", "leave out the quotes, and {fix}", fix),
            _ => fix,
        };
        let wanted = || phrase!("number-for", "a number for `{field}`", field);
        number(&self.token).ok_or_else(|| unexpected(&self.token, wanted(), fix))
    }

    fn out_of_range(&self, field: &str, fault: Phrase, fix: Phrase) -> Fault {
        let value = cut_short(self.token.text, 32);
        let cause = phrase!(
            "bad-value",
            "`{field}: {value}` {fault}",
            field,
            value,
            fault
        );
        Fault::new(&self.token.span, cause, fix)
    }
}
