//! Every language has every message.

use std::collections::{BTreeMap, BTreeSet};

use super::{driver::Game, floors::sources};
use crate::{
    game::services::text::{
        choice::AskedLanguage,
        language::Language,
        levels::{lesson_key, name_key},
        locale::Locale,
    },
    level::{Catalogue, Level, Shelf, built_in_files},
};

/// Each message's key, and the arguments that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in language.source().lines().filter(|it| !it.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" = ").filter(|_| !line.starts_with(' ')) {
            key = name;
            assert!(
                messages.insert(key, BTreeSet::new()).is_none(),
                "{key} twice"
            );
        }
        for argument in line.split('$').skip(1) {
            messages
                .entry(key)
                .or_default()
                .extend(argument.split(' ').next());
        }
    }
    messages
}

#[test]
fn the_translations_have_every_message_with_its_arguments_and_every_level_name() {
    for language in Language::ALL {
        let (locale, own) = (Locale::new(language), messages(language));
        for (key, arguments) in messages(Language::English) {
            assert_eq!(own.get(key), Some(&arguments), "{language:?} {key}");
            assert!(locale.look_up(key).is_some(), "{language:?} {key}");
        }
        for (path, bytes) in built_in_files() {
            let key = name_key(Level::parse(path, bytes).unwrap().name());
            assert_eq!(
                locale.look_up(&key).is_some(),
                language != Language::English,
                "{key}"
            );
        }
        let lessons = Catalogue::built_in();
        for chapter in lessons.chapters() {
            let is_translated = locale.look_up(&name_key(&chapter.about.name)).is_some();
            assert_eq!(is_translated, language != Language::English);
        }
        for lesson in [Shelf::Tutorial, Shelf::CoverLessons]
            .into_iter()
            .flat_map(|it| lessons.shelf(it))
        {
            assert!(
                locale.look_up(&lesson_key(&lesson.stem)).is_some(),
                "{}",
                lesson.stem
            );
        }
    }
}

#[test]
fn every_phrase_of_an_error_is_translated_with_its_values() {
    let sources = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src/level").as_ref());
    let mut phrases = BTreeMap::new();
    for call in sources
        .iter()
        .flat_map(|(_, source)| source.split("phrase!(").skip(1))
    {
        let (key, rest) = call.trim_start()[1..].split_once("\",").unwrap();
        let rest = rest.trim_start();
        let ends = |(at, _): &(usize, &str)| *at > 0 && !rest[..*at].ends_with('\\');
        let end = match rest.starts_with("r#") {
            true => rest.find("\"#").unwrap(),
            false => rest.match_indices('"').find(ends).unwrap().0,
        };
        let values: BTreeSet<&str> = rest[..end]
            .split('{')
            .skip(1)
            .filter_map(|it| it.split('}').next())
            .collect();
        let earlier = phrases.insert(format!("error-{key}"), values.clone());
        assert!(earlier.is_none_or(|it| it == values), "{key}");
    }
    assert!(phrases.len() > 100);
    for language in &Language::ALL[1..] {
        let own = messages(*language)
            .into_iter()
            .filter(|it| it.0.starts_with("error-"));
        assert_eq!(
            own.map(|(key, values)| (key.to_owned(), values))
                .collect::<BTreeMap<_, _>>(),
            phrases
        );
    }
}

#[test]
fn tags_and_posix_locales_find_their_language() {
    use Language::{English, Simplified, Traditional};
    let tags = [
        "en-GB",
        "zh",
        "zh_CN.UTF-8",
        "zh-Hans-HK",
        "zh-TW",
        "ZH-hant",
        "zh_HK",
    ];
    let expected = [
        English,
        Simplified,
        Simplified,
        Simplified,
        Traditional,
        Traditional,
        Traditional,
    ];
    assert_eq!(tags.map(Language::from_tag), expected.map(Some));
    for language in Language::ALL {
        assert_eq!(
            Language::from_tag(&format!("{}_XX.UTF-8", language.tag())),
            Some(language)
        );
    }
    assert_eq!(["fr", "", "zhx"].map(Language::from_tag), [None; 3]);
}

#[test]
fn each_writing_gets_its_own_font_whichever_came_before() {
    let mut game = Game::on_title();
    let mut first_font = |language: Language| {
        let tag = Some(language.tag().to_owned());
        game.world().insert_resource(AskedLanguage(tag));
        game.settle();
        let mut fonts = game.world().resource_mut::<bevy::text::FontCx>();
        let han = fontique::Script::from_bytes(*b"Hani");
        let family = fonts.collection.fallback_families(han).next().unwrap();
        fonts.collection.family_name(family).unwrap().to_owned()
    };
    let order = [
        Language::Traditional,
        Language::Simplified,
        Language::Korean,
        Language::Japanese,
    ];
    let fonts = order.map(&mut first_font);
    assert_eq!(BTreeSet::from_iter(&fonts).len(), 4, "{fonts:?}");
    assert_eq!(order.map(first_font), fonts);
}
