//! The languages that the game speaks.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Simplified,
    Traditional,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-Hans",
            Self::Traditional => "zh-Hant",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../../../assets/locales/en.ftl"),
            Self::Simplified => include_str!("../../../../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../../../../assets/locales/zh-Hant.ftl"),
        }
    }

    /// Reads a language tag, or a POSIX locale such as `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        let has = |any: &[&str]| parts.iter().any(|part| any.contains(part));
        match parts[0] {
            "en" => Some(Self::English),
            "zh" if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            _ => None,
        }
    }
}
