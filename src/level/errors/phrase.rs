//! The words of an error: in English, and in parts that the game can put into another language.

use std::fmt;
use std::ops::Deref;

/// Makes a [`Phrase`] from its key, its English and each value that the English has in braces.
/// A translation is the message `error-KEY` in `assets/locales/`, with the same values.
macro_rules! phrase {
    ($key:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $crate::level::errors::phrase::Phrase {
            key: Some($key),
            // Through `concat!` it can take no value that is not listed.
            english: format!(concat!($english) $(, $name = $name)*),
            values: vec![$((stringify!($name), $crate::level::errors::phrase::PhraseValue::to_phrase(&$name))),*],
        }
    }};
}
pub(in crate::level) use phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// `None` for what is the same in every language, such as a number or a piece of the file.
    pub key: Option<&'static str>,
    pub english: String,
    pub values: Vec<(&'static str, Phrase)>,
}

impl Phrase {
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self {
            key: None,
            english: text.to_string(),
            values: Vec::new(),
        }
    }

    /// This, and then a further remark.
    pub fn and(self, second: Self) -> Self {
        phrase!("and", "{first}; {second}", first = self, second)
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

/// What can stand within a phrase.
pub(in crate::level) trait PhraseValue: fmt::Display {
    fn to_phrase(&self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl PhraseValue for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl PhraseValue for &str {}
impl PhraseValue for String {}
impl PhraseValue for char {}
impl PhraseValue for usize {}
impl PhraseValue for u32 {}
impl PhraseValue for u64 {}
impl PhraseValue for f64 {}
