//! The real folder, and My Levels.

use std::fs;

use super::*;
use crate::profile::{Folder, MyLevels};

#[test]
fn copies_saving_at_once_lose_and_double_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let open = || Profile::open(Folder::new(parent.path().join("not/there/yet")), 0);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let mut profile = open();
                for seed in 0..8 {
                    play(&mut profile, fresh(SMALL, seed), 100);
                    leave_in_play(&mut profile, fresh(SMALL, seed));
                    profile.flush();
                }
            });
        }
    });
    let mut profile = open();
    assert_eq!((profile.poll(), wins(&profile)), (vec![], 24));
    assert_eq!(profile.rounds().len(), 24);
}

#[test]
fn copies_adding_levels_at_once_each_get_a_name() {
    let folder = tempfile::tempdir().unwrap();
    let levels = || Profile::open(Folder::new(folder.path()), 0).my_levels();
    std::thread::scope(|scope| {
        for copy in 0..3 {
            scope.spawn(move || {
                for number in 0..5 {
                    let name = levels().add("Untitled", &[copy, number], |_| false);
                    assert_eq!(
                        levels().read(&name.unwrap()).unwrap().unwrap(),
                        [copy, number]
                    );
                }
            });
        }
    });
    assert_eq!(levels().list().unwrap().len(), 15);
}

#[test]
fn a_level_is_added_under_the_first_free_name_and_only_once() {
    let levels = open(&Memory::default()).my_levels();
    levels.write("Fish.RON", b"old").unwrap();
    let add = |name, bytes: &[u8]| levels.add(name, bytes, |stem| stem == "fish-2").unwrap();
    assert_eq!(add("Fish", b"new"), "fish-3.ron");
    assert_eq!(add("Fish", b"ne"), "fish-4.ron");
    assert_eq!(add("Fish", b"new"), "fish-3.ron");
    assert_eq!(add("Carp", b"old"), "Fish.RON");
    assert!(levels.exists("fish.ron") && !levels.exists("fish-2.ron"));
}

#[test]
fn a_file_in_place_of_the_folder_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut profile = Profile::open(Folder::new(file.path()), 0);
    play(&mut profile, fresh(SMALL, 1), 100);
    profile.flush();
    assert!(matches!(
        profile.poll()[..],
        [StorageNotice::CannotSave(..)]
    ));
    assert_eq!(wins(&profile), 1);
}

#[test]
fn my_levels_are_plain_files() {
    let folder = tempfile::tempdir().unwrap();
    let levels = Profile::open(Folder::new(folder.path()), 0).my_levels();
    assert!(levels.list().unwrap().is_empty());
    levels.write("fish.ron", b"fish").unwrap();
    assert_eq!(
        fs::read(folder.path().join("levels/fish.ron")).unwrap(),
        b"fish"
    );

    for name in ["Big.RON", ".#fish.ron", "fish.ron~", "notes.txt"] {
        fs::write(folder.path().join("levels").join(name), vec![b' '; 300_000]).unwrap();
    }
    assert_eq!(levels.list().unwrap(), ["Big.RON", "fish.ron"]);
    assert_eq!(
        levels.read("Big.RON").unwrap().unwrap().len(),
        crate::level::MAX_BYTES + 1
    );

    levels.remove("fish.ron").unwrap();
    assert_eq!(levels.read("fish.ron").unwrap(), None);
    for name in [
        "../profile.json",
        "a/../../b.ron",
        "/b.ron",
        "a\\b.ron",
        "..",
    ] {
        assert!(levels.write(name, b"").is_err(), "{name}");
    }
}

#[test]
fn any_name_makes_a_safe_file_name() {
    for (name, file) in [
        ("My  Fish!", "my-fish.ron"),
        ("../../etc", "etc.ron"),
        ("灯笼 2", "灯笼-2.ron"),
        ("COM1", "com1-level.ron"),
        ("?*", "level.ron"),
    ] {
        assert_eq!(MyLevels::file_name(name), file);
    }
    assert!(MyLevels::file_name(&"𠀀".repeat(500)).len() < 240);
}
