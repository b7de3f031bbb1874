//! Every message as a type, so that a wrong key or a missing argument does not compile.

use bevy::prelude::*;

use crate::level::LevelError;

// The enum `Msg`, which `build.rs` makes from `assets/locales/en.ftl`: the message `streak` with
// its `$days` is `Msg::Streak { days }`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(f64),
    /// These are put into the player's language too.
    Cause(Box<LevelError>),
    Fix(Box<LevelError>),
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers!(u32, u64, usize, f32, f64);
