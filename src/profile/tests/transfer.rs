//! Exporting and importing.

use std::io::ErrorKind;

use serde_json::{Value, json};

use super::formats::EXPORT_V1;
use super::*;
use crate::profile::records::boards::MOST_BOARDS;
use crate::profile::{DailyResult, Folder};

/// A profile with something of every kind, which `name` and `pace_ms` make its own.
fn lived_in(storage: &Memory, name: &str, pace_ms: u64) -> Profile {
    let mut profile = open(storage);
    play(&mut profile, in_mode(campaign("gate"), 1), pace_ms);
    play(&mut profile, Round::daily(day(1)).unwrap(), pace_ms / 10);
    play(&mut profile, Round::arcade(pace_ms).unwrap(), pace_ms / 10);
    leave_in_play(&mut profile, fresh(SMALL, pace_ms));
    begin_draft(&mut profile, name);
    profile.finish_lesson(name);
    let _ = profile.my_levels().write("same.ron", b"same");
    let _ = profile.my_levels().write("clash.ron", name.as_bytes());
    profile
}

#[test]
fn an_import_keeps_the_best_of_both_and_a_second_changes_nothing() {
    for paces_ms in [[100, 20_000], [20_000, 100]] {
        let storage = Memory::default();
        let mut here = lived_in(&storage, "here", paces_ms[0]);
        let there = lived_in(&Memory::default(), "there", paces_ms[1]);
        import_from(&mut here, &there);
        drop(here);

        let mut here = open(&storage);
        let (records, small) = (here.records(), level(SMALL));
        assert_eq!(
            (
                records.stars(&identity("gate")),
                records.top_ten(&small).len()
            ),
            (3, 2)
        );
        assert_eq!(records.best_on_board(&small, 1).unwrap().entry.time_ms, 400);
        assert!(matches!(
            records.dailies.first_attempt(day(1)),
            Some(DailyResult::Won(entry)) if entry.time_ms == 190
        ));
        assert_eq!(
            (records.arcade.len(), wins(&here), here.rounds().len()),
            (2, 6, 4)
        );
        assert_eq!(draft_names(&here), ["there", "here"]);
        assert!(here.has_done_lesson("here") && here.has_done_lesson("there"));
        let levels = here.my_levels();
        assert_eq!(
            levels.list().unwrap(),
            ["clash-2.ron", "clash.ron", "same.ron"]
        );
        assert_eq!(levels.read("clash.ron").unwrap().unwrap(), b"here");

        let before = storage.disk().files.clone();
        import_from(&mut here, &there);
        here.flush();
        assert!(storage.disk().files == before);
    }
}

#[test]
fn chosen_settings_travel_but_not_the_window() {
    let (mut here, mut there) = (open(&Memory::default()), open(&Memory::default()));
    here.change_settings(|it| (it.effects, it.window_size) = (1, Some((640, 480))));
    there.change_settings(|it| {
        (it.music, it.window_size) = (2, Some((4000, 2000)));
        (it.fullscreen, it.maximised) = (true, true);
    });
    let mut expected = here.settings().clone();
    expected.music = 2;
    import_from(&mut here, &there);
    assert_eq!(*here.settings(), expected);
}

#[test]
fn an_old_export_brings_back_a_forgotten_round_and_sets_back_no_other() {
    let mut profile = open(&Memory::default());
    let [(won, round), (played, mut further), (forgotten, _)] =
        [1, 2, 3].map(|seed| leave_in_play(&mut profile, fresh(SMALL, seed)));
    let export = profile.export().unwrap();
    profile.finish(won, &win(round, 100), day(1));
    play_well(&mut further, 6_000);
    profile.save_round(played, &further, 6_000);
    profile.forget_round(forgotten);

    import(&mut profile, export.as_bytes()).unwrap();
    let rounds = profile.rounds().iter().map(|it| (it.id, it.to_do));
    assert_eq!(rounds.collect::<Vec<_>>(), [(forgotten, 3), (played, 2)]);
}

#[test]
fn an_import_pushes_out_no_board_and_spoils_no_open_daily() {
    let (mut here, mut there) = (open(&Memory::default()), open(&Memory::default()));
    for seed in 0..MOST_BOARDS as u64 {
        play(&mut here, fresh(SMALL, seed), 100);
    }
    play(&mut there, fresh(SMALL, 900), 100);
    let seeded = level(&format!("{SMALL}, seed: 901"));
    play(&mut there, in_campaign(&seeded), 100);
    let (open, daily) = leave_in_play(&mut here, Round::daily(day(1)).unwrap());
    let (id, lost) = leave_in_play(&mut there, Round::daily(day(1)).unwrap());
    there.finish(id, &lost, day(1));

    import_from(&mut here, &there);
    let is_kept = |seed| here.records().best_on_board(&level(SMALL), seed).is_some();
    assert_eq!([0, 900].map(is_kept), [true, false]);
    assert!(here.records().best_on_board(&seeded, 901).is_some());
    assert!(here.is_first_daily(open, daily.mode()));
}

#[test]
fn what_could_not_be_saved_can_be_exported() {
    let blocked = Memory::default();
    blocked.disk().read_failure = Some(ErrorKind::PermissionDenied);
    blocked.disk().write_failure = Some(ErrorKind::PermissionDenied);
    let mut here = open(&Memory::default());
    import_from(&mut here, &lived_in(&blocked, "there", 100));
    assert_eq!((wins(&here), here.rounds().len()), (3, 2));
    assert_eq!(draft_names(&here), ["there"]);
}

#[test]
fn an_export_is_known_however_it_was_reformatted() {
    let value: Value = serde_json::from_slice(EXPORT_V1).unwrap();
    let pretty = format!("\u{feff}\n{value:#}\n").replace('\n', "\r\n");
    assert!(Profile::is_export(pretty.as_bytes()));
    assert_eq!(
        import(&mut open(&Memory::default()), pretty.as_bytes()),
        Ok(())
    );
    for other in ["", "{}", r#"(name: "lianliankan-profile")"#] {
        assert!(!Profile::is_export(other.as_bytes()));
    }
}

#[test]
fn a_refused_import_says_why_and_changes_nothing() {
    let text = String::from_utf8_lossy(EXPORT_V1);
    let padding = " ".repeat(Profile::MOST_EXPORT_BYTES);
    for (bad, error) in [
        (text[..200].to_owned(), ImportError::Damaged),
        (text.replace("[4000,", "[900000,"), ImportError::Damaged),
        (
            text.replace("\"base64\":\"", "\"base64\":\"!"),
            ImportError::Damaged,
        ),
        (
            text.replacen("\"version\":1", "\"version\":3", 1),
            ImportError::Newer,
        ),
        (format!("{text}{padding}"), ImportError::TooLarge),
    ] {
        let storage = Memory::default();
        assert!(Profile::is_export(bad.as_bytes()));
        assert_eq!(import(&mut open(&storage), bad.as_bytes()), Err(error));
        assert!(storage.disk().files.is_empty());
    }
}

#[test]
fn a_level_of_any_name_lands_among_my_levels() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let long = format!("{}.ron", "x".repeat(400));
    let names = [
        "../../up.ron",
        "../profile.json",
        "..\\back.ron",
        "C:drive.ron",
        ".hidden.ron",
        "nul.x.ron",
        "a\0b.ron",
        "",
        &long,
        "My Fish.RON",
    ];
    let mut export: Value = serde_json::from_slice(EXPORT_V1).unwrap();
    export["data"]["levels"] = names
        .iter()
        .map(|&name| (name, json!({ "text": name })))
        .collect();
    let mut profile = Profile::open(Folder::new(&data), 0);
    for _ in 0..2 {
        import(&mut profile, export.to_string().as_bytes()).unwrap();
    }
    assert_eq!(profile.poll(), []);
    let levels = profile.my_levels().list().unwrap();
    assert!(levels.len() == names.len() && levels.contains(&"My Fish.RON".to_owned()));
    assert_eq!(Folder::new(folder.path()).list("").unwrap(), ["data"]);

    std::fs::create_dir(data.join("levels/folder.ron")).unwrap();
    assert!(profile.export().is_ok());
}
