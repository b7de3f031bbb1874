//! Everything the player reads: messages by key, in the chosen language.

mod atlases;
mod fonts;
mod levels;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

pub(super) use fonts::Fonts;
pub(super) use levels::dimensions;
#[cfg(test)]
pub(super) use levels::level_key;

use super::{Step, platform, store::Preferences, ui::toast, window::pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((atlases::plugin, fonts::plugin))
        .insert_resource(Locale::new(Language::English))
        .init_resource::<AskedLanguage>()
        .add_systems(Update, follow_choice.in_set(Step::Outside));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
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
            Self::English => include_str!("../../../assets/locales/en.ftl"),
            Self::Simplified => include_str!("../../../assets/locales/zh-Hans.ftl"),
            Self::Traditional => include_str!("../../../assets/locales/zh-Hant.ftl"),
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

/// The tag given at launch. It outranks the setting until the player changes that.
#[derive(Resource, Default)]
pub(super) struct AskedLanguage(pub Option<String>);

#[derive(Resource)]
pub(super) struct Locale {
    /// The language that was asked for, once its font has come or turned out to be missing.
    settled_on: Option<Language>,
    bundle: FluentBundle<FluentResource>,
}

pub(super) type Argument<'a> = (&'static str, FluentValue<'a>);

impl Locale {
    pub fn new(language: Language) -> Self {
        let id: LanguageIdentifier = language.tag().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // The fonts have no glyphs for the marks that isolate right-to-left arguments.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        Self {
            bundle,
            settled_on: None,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.settled_on.is_some()
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, arguments: &[Argument]) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.get_message(key).and_then(|it| it.value());
        let text = text.map(|it| {
            self.bundle
                .format_pattern(it, Some(&arguments), &mut errors)
        });
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        }
        text.map_or_else(|| key.to_owned(), Into::into)
    }
}

/// A level error's backquotes as real quotation marks; the font draws a backquote as an accent.
pub(super) fn requoted(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    let requote = |letter: char| {
        if letter == '`' {
            marks.next()
        } else {
            Some(letter)
        }
    };
    text.chars().filter_map(requote).collect()
}

/// Minutes and seconds, with the hours once there are any.
pub(super) fn clock_face(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn follow_choice(
    asked: Res<AskedLanguage>,
    preferences: Res<Preferences>,
    mut chinese: fonts::ChineseFont,
    mut locale: ResMut<Locale>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
    mut system: Local<Option<Language>>,
) {
    let wanted = match asked.0.as_ref().or(preferences.language.as_ref()) {
        Some(tag) => Language::from_tag(tag).unwrap_or(Language::English),
        None => *system.get_or_insert_with(|| {
            let known = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag));
            known.unwrap_or(Language::English)
        }),
    };
    if locale.settled_on == Some(wanted) {
        return;
    }
    let shown = match (wanted != Language::English).then(|| chinese.install(wanted)) {
        Some(fonts::Availability::Loading) => return pace.keep_drawing(),
        Some(fonts::Availability::Missing) => {
            commands.queue(|world: &mut World| toast::warn(world, "no-chinese-font"));
            Language::English
        }
        Some(fonts::Availability::Ready) | None => wanted,
    };
    *locale = Locale::new(shown);
    locale.settled_on = Some(wanted);
    platform::announce_language(shown.tag());
    debug!("language {}", shown.tag());
}
