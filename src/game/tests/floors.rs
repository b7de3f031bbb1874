//! The layers of the crate, and the floors of `game/`, import one way.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

/// From the bottom up.
const FLOORS: [&str; 7] = [
    "ground", "services", "kit", "board", "play", "screens", "launch",
];

/// Each with those that it may use.
const LAYERS: [(&str, &[&str]); 7] = [
    ("rules", &[]),
    ("level", &["rules"]),
    ("round", &["rules", "level"]),
    ("race", &["rules", "level", "round"]),
    ("profile", &["rules", "level", "round", "race"]),
    ("server", &["rules", "level", "round", "race"]),
    ("game", &["rules", "level", "round", "race", "profile"]),
];

pub fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![(path.to_owned(), std::fs::read_to_string(path).unwrap())],
    }
}

/// The floors that a source names as part of a path, or in a `use`.
fn floors_named(source: &str) -> BTreeSet<usize> {
    let code: Vec<&str> = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let code = code.join("\n");
    let imports = code
        .split("use ")
        .skip(1)
        .filter_map(|rest| rest.split(';').next());
    let before_paths = code.split("::").filter_map(|part| {
        part.rsplit(|it: char| !it.is_alphanumeric() && it != '_')
            .next()
    });
    let imported = imports.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let words = before_paths.chain(imported);
    words
        .filter_map(|word| FLOORS.iter().position(|floor| *floor == word))
        .collect()
}

#[test]
fn no_floor_imports_from_above() {
    assert_eq!(
        floors_named("use crate::game::{kit, play::Play};\nfn f() { screens::g(board) }"),
        [2, 4, 5].into()
    );
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game");
    for (level, floor) in FLOORS.iter().enumerate() {
        for (path, source) in sources(&game.join(floor)) {
            let highest = floors_named(&source).pop_last().unwrap_or(0);
            assert!(
                highest <= level,
                "{} imports {}",
                path.display(),
                FLOORS[highest]
            );
        }
    }
    let folders = std::fs::read_dir(game)
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    let strays: BTreeSet<String> = folders
        .filter(|it| !FLOORS.contains(&it.as_str()))
        .collect();
    assert_eq!(strays, ["mod.rs".into(), "tests".into()].into());
}

/// The first names of the paths that a source begins with `crate::`, also within braces.
fn layers_named(source: &str) -> BTreeSet<&str> {
    let mut named = BTreeSet::new();
    for path in source.split("crate::").skip(1) {
        let mut depth = 0;
        for part in path.split_inclusive(['{', '}', ',', ';']) {
            let mut words = part.split(|it: char| !it.is_alphanumeric() && it != '_');
            if depth == usize::from(path.starts_with('{')) {
                named.extend(words.find(|it| !it.is_empty()));
            }
            depth += usize::from(part.ends_with('{'));
            depth = depth.saturating_sub(usize::from(part.ends_with('}')));
            if depth == 0 {
                break;
            }
        }
    }
    named
}

#[test]
fn no_layer_uses_one_that_it_may_not() {
    assert_eq!(
        layers_named(
            "use crate::{game::{race, kit}, level::Level};\nfn f() { crate::rules::g(a, b) }"
        ),
        ["game", "level", "rules"].into()
    );
    let crate_root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (layer, allowed) in LAYERS {
        let files = sources(&crate_root.join(layer)).into_iter();
        for (path, source) in
            files.filter(|it| !it.0.starts_with(crate_root.join(layer).join("tests")))
        {
            let is_allowed = |it: &&str| *it == layer || allowed.contains(it);
            let named = layers_named(&source);
            assert!(
                named.iter().all(is_allowed),
                "{} uses {named:?}",
                path.display()
            );
            assert!(
                layer == "game" || !source.contains("bevy::"),
                "{}",
                path.display()
            );
        }
    }
}
