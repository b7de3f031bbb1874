//! The messages of one language.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{
    formats::requoted,
    language::Language,
    message::{Argument, Msg},
};
use crate::level::{LevelError, Phrase};

#[derive(Resource)]
pub struct Locale {
    /// The language that was asked for, once its font has come or turned out to be missing.
    pub(super) settled_on: Option<Language>,
    /// Whether it has turned out that no font can draw emoji.
    pub(super) lacks_emoji: bool,
    bundle: FluentBundle<FluentResource>,
}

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
            lacks_emoji: false,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.settled_on.is_some()
    }

    pub fn get(&self, message: &Msg) -> String {
        let arguments = message.arguments().into_iter();
        let arguments = arguments.map(|(name, argument)| match argument {
            Argument::Text(text) => (name, FluentValue::from(text)),
            Argument::Number(number) => (name, number.into()),
            Argument::Cause(error) => (name, self.cause(error).into()),
            Argument::Fix(error) => (name, self.fix(error).unwrap_or_default().into()),
        });
        let text = self.format(message.key(), &arguments.collect());
        text.unwrap_or_else(|| message.key().to_owned())
    }

    /// The game's name, with the one that it has where this language is spoken.
    pub fn title(&self) -> String {
        match self.get(&Msg::GameName).as_str() {
            "Lianliankan" => "Lianliankan".to_owned(),
            local => format!("Lianliankan · {local}"),
        }
    }

    /// A message whose key comes from data, such as a level's name, and so may not exist.
    pub fn look_up(&self, key: &str) -> Option<String> {
        self.format(key, &FluentArgs::new())
    }

    /// What is wrong with a level. English has no messages for these, because errors bring their own.
    pub fn cause(&self, error: &LevelError) -> String {
        requoted(&self.phrase(&error.cause))
    }

    pub fn fix(&self, error: &LevelError) -> Option<String> {
        let fix = requoted(&self.phrase(error.fix.as_ref()?)).into();
        Some(self.get(&Msg::Fix { fix }))
    }

    fn phrase(&self, phrase: &Phrase) -> String {
        let values = phrase.values.iter();
        let values = values
            .map(|(name, value)| (*name, self.phrase(value)))
            .collect();
        let translation = phrase
            .key
            .and_then(|key| self.format(&format!("error-{key}"), &values));
        translation.unwrap_or_else(|| phrase.english.clone())
    }

    fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(
            self.bundle
                .format_pattern(pattern, Some(arguments), &mut Vec::new())
                .into(),
        )
    }
}
