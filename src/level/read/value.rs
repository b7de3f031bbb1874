//! A field's value, read as the type that the field wants.

use std::ops::RangeInclusive;

use super::tokens::{Kind, Token};
use super::unexpected::{misfit, unexpected};
use crate::level::draft::milliseconds;
use crate::level::limits::MAX_SECONDS;
use crate::level::source::Fault;
use crate::level::wording::{cut_short, quoted, suggestion};

/// Above this a float no longer holds every whole number.
const EXACT_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// What follows a field's colon, without any `Some(…)` around it.
pub(super) struct Value<'a> {
    /// For a list, its opening bracket.
    pub token: Token<'a>,
    pub items: Vec<Value<'a>>,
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

impl Value<'_> {
    pub fn whole(&self, field: &str, range: RangeInclusive<u64>) -> Result<u64, Fault> {
        let limits = format!("{} to {}", range.start(), range.end());
        let fix = format!("write a whole number from {limits}");
        let number = self.number(field, &fix)?;
        let exact = ron::from_str::<u64>(self.token.text).ok().or_else(|| {
            ((0.0..EXACT_FLOATS).contains(&number) && number.fract() == 0.0)
                .then_some(number as u64)
        });
        exact.filter(|whole| range.contains(whole)).ok_or_else(|| {
            let cause = if number.is_finite() && number.fract() != 0.0 {
                "is not a whole number".to_owned()
            } else if exact.is_none() && (0.0..*range.end() as f64).contains(&number) {
                "is too large to be exact with a point or an exponent".to_owned()
            } else {
                format!("is outside the limits of {limits}")
            };
            self.out_of_range(field, &cause, &fix)
        })
    }

    /// A time from `least` up, rounded to milliseconds.
    pub fn seconds(&self, field: &str, least: f64) -> Result<f64, Fault> {
        let seconds = self.number(field, "write plain seconds, as in `90` or `2.5`")?;
        if (least..=MAX_SECONDS).contains(&seconds) {
            return Ok(milliseconds(seconds) as f64 / 1000.0);
        }
        if seconds == 0.0 {
            let fix = "give more than zero seconds, or leave the field out for an untimed level";
            return Err(self.out_of_range(field, "leaves no time to play", fix));
        }
        let cause = format!("is outside the limits of {least} to {MAX_SECONDS}");
        Err(self.out_of_range(field, &cause, "give a time in seconds within them"))
    }

    pub fn text(&self, what: &str) -> Result<String, Fault> {
        if self.token.kind != Kind::String {
            let wanted = format!("text for {what}");
            return Err(unexpected(&self.token, &wanted, "put it in \"quotes\""));
        }
        ron::from_str(self.token.text).map_err(|_| {
            let cause = "a backslash in this text starts no known escape";
            let fix = r#"write `\\` for a backslash, and `\"` for a quote"#;
            Fault::new(&self.token.span, cause, fix)
        })
    }

    /// One of `options`, in any letter case.
    pub fn choice<T: Copy>(&self, field: &str, options: &[(&str, T)]) -> Result<T, Fault> {
        if let Some((_, option)) = options.iter().find(|(name, _)| self.token.is_word(name)) {
            return Ok(*option);
        }
        let names: Vec<&str> = options.iter().map(|(name, _)| *name).collect();
        let mut fix = suggestion(self.token.text.trim_matches('"'), &names);
        if self.token.kind == Kind::String {
            fix = format!("leave out the quotes; {fix}");
        }
        let cause = format!("`{field}` cannot be {}", quoted(self.token.text));
        Err(misfit(&self.token).unwrap_or_else(|| Fault::new(&self.token.span, cause, fix)))
    }

    fn number(&self, field: &str, fix: &str) -> Result<f64, Fault> {
        let fix = match self.token.kind {
            Kind::String => format!("leave out the quotes, and {fix}"),
            _ => fix.to_owned(),
        };
        number(&self.token)
            .ok_or_else(|| unexpected(&self.token, &format!("a number for `{field}`"), &fix))
    }

    fn out_of_range(&self, field: &str, cause: &str, fix: &str) -> Fault {
        let cause = format!("`{field}: {}` {cause}", cut_short(self.token.text, 32));
        Fault::new(&self.token.span, cause, fix)
    }
}
