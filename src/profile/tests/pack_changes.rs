//! A change to a pack happens whole or not at all, and to the level that was meant.

use std::fs;
use std::path::Path;

use super::identity::{edit, pack, swap, with_files};
use super::kill::kill_at_random;
use super::*;
use crate::level::pack::{Files, files_in};
use crate::profile::storage::Batch;
use crate::profile::{Folder, PackEdit};

/// With one name but for their numbers, so that reordering has each file take another's place.
const FISH: [(&str, &str); 3] = [
    ("levels/gift/01-fish.ron", "(rows: 2, columns: 2)"),
    ("levels/gift/02-fish.ron", "(rows: 2, columns: 4)"),
    ("levels/gift/03-fish.ron", "(rows: 2, columns: 6)"),
];

/// Each level of the pack in the order of play, with its id and its tiles.
fn contents(profile: &Profile) -> Vec<(String, usize)> {
    let levels = pack(profile, "gift").levels.into_iter();
    levels
        .map(|it| {
            (
                it.identity.id().to_owned(),
                it.level.unwrap().shape().tile_count(),
            )
        })
        .collect()
}

fn received() -> Files {
    (1..=6)
        .map(|it| (format!("more/{it}.ron"), vec![it; 999].into()))
        .collect()
}

fn has_hidden_files(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().map(Result::unwrap).any(|it| {
        it.file_name().to_string_lossy().starts_with('.')
            || (it.path().is_dir() && has_hidden_files(&it.path()))
    })
}

#[test]
fn a_killed_game_finds_its_packs_whole() {
    let change_for_ever = |folder| {
        let profile = Profile::open(folder, 0);
        loop {
            profile.my_packs().remove("received").unwrap();
            profile
                .my_packs()
                .add("received", &received(), |_| false)
                .unwrap();
            swap(&profile, "gift", [0, 2]);
            swap(&profile, "gift", [0, 1]);
        }
    };
    let prepare = |files: &Folder| {
        if files.list("levels").unwrap().is_empty() {
            FISH.iter()
                .for_each(|(name, text)| files.write(name, text.as_bytes()).unwrap());
        }
    };
    kill_at_random(
        "a_killed_game_finds_its_packs_whole",
        change_for_ever,
        prepare,
        |folder, _| {
            let profile = Profile::open(Folder::new(folder), 0);
            let mut levels = contents(&profile);
            levels.sort();
            assert_eq!(
                levels,
                [("01-fish", 4), ("02-fish", 8), ("03-fish", 12)]
                    .map(|(id, tiles)| (id.to_owned(), tiles))
            );
            assert!([3, 9].contains(&files_in(&folder.join("levels")).len()));
            assert!(!has_hidden_files(&folder.join("levels")));
        },
    );
}

/// The renames take microseconds, so a kill seldom falls between two of them.
#[test]
fn the_renames_of_a_change_are_taken_back_wherever_they_stopped() {
    let renames = [
        ("a", ".old-a"),
        ("b", ".old-b"),
        (".new-a", "a"),
        (".new-c", "c"),
    ];
    for done in 0..=renames.len() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for name in ["a", "b", ".new-a", ".new-c"] {
            fs::write(path(name), name).unwrap();
        }
        let hidden = [".old-a", ".old-b", ".new-a", ".new-c"];
        let journal = serde_json::json!({ "renames": renames, "hidden": hidden });
        fs::write(path("journal.json"), journal.to_string()).unwrap();
        for (from, to) in &renames[..done] {
            fs::rename(path(from), path(to)).unwrap();
        }
        let mut names = Folder::new(folder.path()).list("").unwrap();
        names.sort();
        assert_eq!(names, ["a", "b", "profile.lock"]);
        assert_eq!(fs::read(path("a")).unwrap(), b"a");
    }
}

#[test]
fn a_change_that_fails_halfway_leaves_all_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let files = Folder::new(folder.path());
    FISH.iter()
        .for_each(|(name, text)| files.write(name, text.as_bytes()).unwrap());
    let before = files.files("levels").unwrap();
    // No system allows the last name.
    let names = [
        FISH[0].0.to_owned(),
        "levels/new/1.ron".to_owned(),
        format!("levels/{}", "z".repeat(999)),
    ];
    let batch = Batch {
        writes: names.map(|name| (name, b"new".to_vec())).into(),
        removals: vec![FISH[1].0.to_owned()],
    };
    assert!(files.apply(&batch).is_err());
    assert_eq!(files.files("levels").unwrap(), before);
    assert!(!has_hidden_files(folder.path()));
}

#[test]
fn a_window_that_has_not_seen_a_reordering_still_changes_the_level_that_it_means() {
    let storage = with_files(&FISH);
    let (behind, other) = (open(&storage), open(&storage));
    let seen = pack(&behind, "gift").levels;
    swap(&other, "gift", [0, 2]);

    let (levels, first) = (behind.my_levels(), seen[0].identity.file_name());
    levels.write(&first, b"(rows: 2, columns: 8)").unwrap();
    edit(&behind, "gift", PackEdit::TakeOut(seen[2].identity.clone()));
    assert_eq!(
        contents(&other),
        [("02-fish".to_owned(), 8), ("01-fish".to_owned(), 16)]
    );

    let taken_out = levels.read("fish.ron").unwrap().unwrap();
    assert!(!String::from_utf8_lossy(&taken_out).contains("id:"));
    assert_eq!(levels.read(&seen[2].identity.file_name()).unwrap(), None);
}

#[test]
fn adding_a_level_renames_the_others_only_if_it_must() {
    for (first, is_renamed) in [("7.ron", false), ("fish.ron", true)] {
        let path = format!("levels/gift/{first}");
        let storage = with_files(&[(&path, FISH[0].1), ("levels/carp.ron", FISH[1].1)]);
        let profile = open(&storage);
        edit(&profile, "gift", PackEdit::Add("carp.ron".into()));
        let levels = contents(&profile);
        assert_eq!(
            (levels[0].0.clone() + ".ron", levels[1].1),
            (first.to_owned(), 8)
        );
        assert_eq!(storage.disk().files.contains_key(&path), !is_renamed);
    }
}
