//! The languages that the game speaks.

use super::writing::Writing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Simplified,
    Traditional,
    Japanese,
    Korean,
    Vietnamese,
    Indonesian,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 8] = [
        Self::English,
        Self::Simplified,
        Self::Traditional,
        Self::Japanese,
        Self::Korean,
        Self::Vietnamese,
        Self::Indonesian,
        Self::Spanish,
    ];

    pub fn tag(self) -> &'static str {
        self.tag_and_source().0
    }

    /// In its own script, so that those who need it can find it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Simplified => "简体中文",
            Self::Traditional => "繁體中文",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
            Self::Vietnamese => "Tiếng Việt",
            Self::Indonesian => "Indonesia",
            Self::Spanish => "Español",
        }
    }

    pub fn source(self) -> &'static str {
        self.tag_and_source().1
    }

    fn tag_and_source(self) -> (&'static str, &'static str) {
        macro_rules! locale {
            ($tag:literal) => {
                (
                    $tag,
                    include_str!(concat!("../../../../assets/locales/", $tag, ".ftl")),
                )
            };
        }
        match self {
            Self::English => locale!("en"),
            Self::Simplified => locale!("zh-Hans"),
            Self::Traditional => locale!("zh-Hant"),
            Self::Japanese => locale!("ja"),
            Self::Korean => locale!("ko"),
            Self::Vietnamese => locale!("vi"),
            Self::Indonesian => locale!("id"),
            Self::Spanish => locale!("es"),
        }
    }

    /// `None` for a language that the game's own fonts can write.
    pub fn writing(self) -> Option<Writing> {
        match self {
            Self::Simplified => Some(Writing::Simplified),
            Self::Traditional => Some(Writing::Traditional),
            Self::Japanese => Some(Writing::Japanese),
            Self::Korean => Some(Writing::Korean),
            Self::English | Self::Vietnamese | Self::Indonesian | Self::Spanish => None,
        }
    }

    /// Reads a language tag, or a POSIX locale such as `zh_TW.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        let has = |any: &[&str]| parts.iter().any(|part| any.contains(part));
        match parts[0] {
            "zh" if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            other => Self::ALL.into_iter().find(|it| it.tag() == other),
        }
    }
}
