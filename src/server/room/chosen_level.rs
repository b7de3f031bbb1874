//! The level that a room plays.

use std::sync::{Arc, LazyLock};

use crate::level::Level;
use crate::race::live::ToGuest;

/// A level, with its text as it is sent.
#[derive(Clone)]
pub(super) struct ChosenLevel {
    pub level: Level,
    pub text: Arc<str>,
}

impl ChosenLevel {
    /// The text is written afresh from the fields, or its comments would be a way to chat.
    pub fn new(level: Level) -> Self {
        let text = level.draft().to_ron().into();
        Self { level, text }
    }

    pub fn message(&self) -> ToGuest {
        ToGuest::Level(self.text.to_string())
    }
}

impl Default for ChosenLevel {
    fn default() -> Self {
        static SMALL: LazyLock<ChosenLevel> = LazyLock::new(|| {
            let level = Level::parse("small.ron", include_bytes!("../../../levels/small.ron"));
            ChosenLevel::new(level.expect("the built-in levels are valid"))
        });
        SMALL.clone()
    }
}
