//! The name under a challenge, or in a room.

use serde::{Deserialize, Serialize};

use crate::level::plain_name;

/// One short line of plain text, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Nickname(String);

impl Nickname {
    pub const MOST_CHARS: usize = 16;

    pub fn new(text: &str) -> Self {
        let cut: String = plain_name(text).chars().take(Self::MOST_CHARS).collect();
        Self(cut.trim_end().to_owned())
    }

    pub fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|text| !text.is_empty())
    }
}

impl From<String> for Nickname {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}
