//! Every language has every message.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    game::text::{Language, Locale, level_key},
    level::{Level, built_in_files},
    rules::Gravity,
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
            let values: Vec<_> = arguments.iter().map(|name| (*name, 2.into())).collect();
            assert!(!locale.with(key, &values).is_empty());
        }
        for (path, bytes) in built_in_files() {
            let key = level_key(&Level::parse(path, bytes).unwrap());
            assert_eq!(locale.has(&key), language != Language::English, "{key}");
        }
        for name in Gravity::ALL[1..].iter().map(|it| it.name()) {
            assert!(locale.has(&format!("gravity-{name}")) && locale.has(&format!("rule-{name}")));
        }
    }
}

/// Many messages are for mishaps that no other test brings about.
#[test]
fn every_key_that_the_source_spells_out_has_a_message() {
    let mut folders = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game")];
    let mut source = String::new();
    while let Some(path) = folders.pop() {
        match std::fs::read_dir(&path) {
            _ if path.ends_with("tests") => {}
            Ok(entries) => folders.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => source += &std::fs::read_to_string(path).unwrap(),
        }
    }
    let is_key = |text: &&str| {
        let words: Vec<&str> = text.split('-').collect();
        words.len() > 1
            && words
                .iter()
                .all(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_lowercase()))
    };
    let english = messages(Language::English);
    let missing: BTreeSet<&str> = source
        .split('"')
        .filter(is_key)
        .filter(|it| !english.contains_key(it))
        .collect();
    assert_eq!(
        missing,
        BTreeSet::from(["star-empty", "tile-back"]),
        "only these pictures"
    );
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
    assert_eq!(["fr", "", "zhx"].map(Language::from_tag), [None; 3]);
}
