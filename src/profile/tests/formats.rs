//! Files as each version wrote them, which every later release must read.

use super::*;
use crate::level::TileSet;
use crate::profile::saving::names::{DRAFTS, OLD_ROUND, PROFILE};
use crate::profile::{DailyResult, Folder, LineStyle, Settings, TileBack, Win};
use crate::race::Race;
use crate::round::{Replay, Request, Rival};

pub(super) const PROFILE_V1: &[u8] =
    include_bytes!("../../../tests/fixtures/profile-v1/profile.json");
pub(super) const ROUND_V1: &[u8] = include_bytes!("../../../tests/fixtures/profile-v1/round.json");
pub(super) const EXPORT_V1: &[u8] =
    include_bytes!("../../../tests/fixtures/profile-export-v1.json");

/// A data folder with profile 2, saved round 2 and draft 1.
pub(super) fn version_2() -> Memory {
    data_folder("profile-v2")
}

/// A data folder with a record in moves, a replay of version 2, and rounds and a draft with goals.
pub(super) fn with_goals() -> Memory {
    data_folder("profile-v3-goals")
}

pub(super) fn data_folder(name: &str) -> Memory {
    let fixture = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let (fixture, storage) = (Folder::new(fixture), Memory::default());
    let in_folder = |folder| {
        let names = fixture.list(folder).unwrap().into_iter();
        names.map(move |name| format!("{folder}/{name}"))
    };
    for name in (in_folder(ROUNDS).chain(in_folder(DRAFTS))).chain([PROFILE.to_owned()]) {
        let bytes = fixture.read(&name, 1 << 20).unwrap().unwrap();
        storage.write(&name, &bytes).unwrap();
    }
    storage
}

pub(super) fn storage_with(profile: &[u8], round: &[u8]) -> Memory {
    let storage = Memory::default();
    storage.write(PROFILE, profile).unwrap();
    storage.write(OLD_ROUND, round).unwrap();
    storage
}

fn settings() -> Settings {
    Settings {
        music: 3,
        effects: 10,
        language: Some("zh-Hant".to_owned()),
        tile_set: Some(TileSet::Mahjong),
        high_contrast: true,
        reduced_motion: false,
        fullscreen: true,
        maximised: false,
        window_size: Some((1280, 720)),
        tutorial_done: true,
        ..Settings::default()
    }
}

#[test]
fn a_version_1_profile_is_read() {
    for start in ["", "\u{feff}"] {
        let mut profile = open(&storage_with(
            &[start.as_bytes(), PROFILE_V1].concat(),
            ROUND_V1,
        ));
        assert_eq!(profile.poll(), []);
        assert_eq!(*profile.settings(), settings());
        let stars = stars_of(&mut profile, "gate", SMALL);
        let records = profile.records();
        assert_eq!((records.statistics.won, records.statistics.lost), (5, 1));
        assert_eq!((stars, records.arcade[0].stages), (3, Some(1)));
        let times: Vec<_> = records
            .top_ten(&level(SMALL))
            .iter()
            .map(|entry| entry.time_ms)
            .collect();
        assert_eq!(times, [2_000, 4_000, 400]);
        assert_eq!(
            records
                .best_on_board(&level(SMALL), 1)
                .unwrap()
                .ghost
                .done_at(2_500),
            2
        );
        assert_eq!(records.dailies.streak(day(1)), 1);
        assert!(matches!(
            records.dailies.first_attempt(day(2)),
            Some(DailyResult::Lost(_))
        ));
    }
}

#[test]
fn a_version_1_round_is_continued() {
    let storage = storage_with(PROFILE_V1, ROUND_V1);
    drop(open(&storage));
    assert!(!storage.disk().files.contains_key(OLD_ROUND));
    let mut profile = open(&storage);
    let saved = &profile.rounds()[0];
    assert_eq!((saved.to_do, saved.total), (7, 9));
    let (mut round, clock_ms) = profile.resume(saved.id).unwrap();
    assert_eq!(*round.mode(), campaign("lantern"));
    assert_eq!(
        (round.level().name(), round.seed(), clock_ms),
        ("Lantern", u64::MAX, 9_000)
    );
    assert_eq!(
        (round.score(), round.deadline_ms(), round.hints_left()),
        (220, Some(94_000), Some(2))
    );
    round.act(clock_ms, Request::Redo).unwrap();
    assert!(win(round, 100).is_won());
}

#[test]
fn a_version_1_round_is_continued_from_a_read_only_disk() {
    let storage = storage_with(PROFILE_V1, ROUND_V1);
    storage.disk().write_failure = Some(std::io::ErrorKind::ReadOnlyFilesystem);
    assert!(resume_latest(&mut open(&storage)).is_some());
}

#[test]
fn a_version_1_round_whose_result_is_stored_is_not_carried_over() {
    let text = String::from_utf8_lossy(ROUND_V1);
    let counted = text.replace("13397014897869439393", "13397014897869439387");
    let storage = storage_with(PROFILE_V1, counted.as_bytes());
    assert!(open(&storage).rounds().is_empty());
    assert!(!storage.disk().files.contains_key(OLD_ROUND));
}

#[test]
fn a_version_1_profile_becomes_version_3_with_all_it_had() {
    for tutorial_done in [true, false] {
        let text = String::from_utf8_lossy(PROFILE_V1);
        let text = text.replace("_done\":true", &format!("_done\":{tutorial_done}"));
        let storage = storage_with(text.as_bytes(), ROUND_V1);
        let mut old = open(&storage);
        old.finish_lesson("new");
        old.flush();
        assert!(storage.disk().files[PROFILE].starts_with(br#"{"version":3,"#));

        let new = open(&storage);
        assert_eq!(
            (new.settings(), new.records()),
            (old.settings(), old.records())
        );
        let done = ["1-straight", "5-three-turns", "new"].map(|stem| new.has_done_lesson(stem));
        assert_eq!(done, [tutorial_done, tutorial_done, true]);
    }
}

/// What the version 2 folder and the export both hold.
fn assert_is_whole(profile: &mut Profile) {
    assert_eq!(profile.poll(), []);
    assert_eq!((profile.settings().music, wins(profile)), (3, 6));
    assert_eq!(stars_of(profile, "gate", SMALL), 3);
    assert!(profile.has_done_lesson("4-around") && !profile.has_done_lesson("6-other"));
    assert!(profile.has_done_lesson("rule-Down"));

    let (chosen, records) = (profile.settings(), profile.records());
    assert_eq!(
        (
            chosen.tile_set,
            chosen.tile_back,
            chosen.line_style,
            chosen.backdrop
        ),
        (
            Some(TileSet::Festival),
            TileBack::Cinnabar,
            LineStyle::Blossom,
            Some(7)
        )
    );
    let win = Win {
        date: day(1),
        pairs: 40,
        time_ms: 40_000,
        score: 13_980,
    };
    assert_eq!(records.recent_wins(), [win]);
    assert_eq!(
        Achievement::ALL.map(|it| records.progress(it, &[]).0),
        [
            1, 9, 423, 10, 20, 1, 1, 1, 7, 1, 2, 1, 0, 1, 1, 1, 1, 1, 0, 0
        ]
    );

    let kept = &profile.drafts()[0];
    assert_eq!(
        (kept.draft.name.as_str(), kept.file.as_deref()),
        ("鱼", Some("fish.ron"))
    );
    assert_eq!((kept.draft.rows, kept.draft.columns), (3, 3));

    let rounds = round_ids(profile).into_iter().map(|id| {
        let (round, clock_ms) = profile.resume(id).unwrap();
        (
            round.level().name().to_owned(),
            round.pairs_left(),
            clock_ms,
        )
    });
    let expected = [
        ("Covers", 7, 5_000),
        ("Arcade", 40, 0),
        ("Lantern", 7, 9_000),
    ];
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        expected.map(|(name, pairs, clock_ms)| (name.to_owned(), pairs, clock_ms))
    );
}

#[test]
fn a_version_2_folder_is_read() {
    let mut profile = open(&version_2());
    let expected = Settings {
        maximised: true,
        tile_set: Some(TileSet::Festival),
        tile_back: TileBack::Cinnabar,
        line_style: LineStyle::Blossom,
        backdrop: Some(7),
        ..settings()
    };
    assert_eq!(*profile.settings(), expected);
    assert_is_whole(&mut profile);
}

#[test]
fn a_version_1_export_is_imported() {
    let mut profile = open(&Memory::default());
    import(&mut profile, EXPORT_V1).unwrap();
    assert_is_whole(&mut profile);
    let read = |name| profile.my_levels().read(name).unwrap().unwrap();
    assert_eq!(read("fish.ron"), b"(rows: 2, columns: 2)");
    assert_eq!(
        read("gbk.ron"),
        b"(name: \"\xD3\xE3\", rows: 2, columns: 2)"
    );
}

#[test]
fn the_races_and_replays_of_version_2_are_read() {
    let mut profile = open(&data_folder("profile-v2-race"));
    assert_eq!(profile.poll(), []);
    assert_eq!(profile.settings().nickname.get(), Some("小鱼"));
    assert_eq!(profile.records().strongest_beaten(), Some(Rival::Rabbit));
    let best = profile.records().best_on_board(&level(SMALL), 4).unwrap();
    let replay = Replay::open(&level(SMALL), 4, best.replay.as_ref().unwrap()).unwrap();
    assert_eq!((replay.is_won(), replay.duration_ms()), (true, 4_000));

    let races = round_ids(&profile).into_iter().map(|id| {
        let (mut round, clock_ms) = profile.resume(id).unwrap();
        let race = Race::new(&mut round, clock_ms).unwrap();
        (race.seats().len(), round.pairs_left(), race.has_props())
    });
    assert_eq!(races.collect::<Vec<_>>(), [(2, 3, false), (3, 10, true)]);
}

#[test]
fn a_version_3_folder_and_a_version_2_export_are_read() {
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/profile-export-v2.json"
    );
    let mut imported = open(&Memory::default());
    import(&mut imported, &std::fs::read(fixture).unwrap()).unwrap();
    assert_eq!(imported.my_pictures().all().unwrap().len(), 1);
    for mut profile in [open(&data_folder("profile-v3")), imported] {
        assert_eq!(profile.poll(), []);
        assert_eq!(
            (profile.settings().tile_set, wins(&profile)),
            (Some(TileSet::Animals), 7)
        );
        assert_eq!(profile.records().stars(&identity("gift/fish")), 3);
        assert_eq!(stars_of(&mut profile, "gate", SMALL), 3);
        let modes: Vec<_> = (round_ids(&profile).into_iter().take(2))
            .map(|id| profile.resume(id).unwrap().0.mode().clone())
            .collect();
        assert_eq!(
            modes,
            [Mode::PastDaily { date: day(3) }, campaign("gift/carp")]
        );
        let kept = &profile.drafts()[0];
        assert_eq!(
            (kept.file.as_deref(), kept.file_checksum),
            (Some("gift/fish.ron"), Some(7))
        );

        // Its latest win is in a history of its own, so that adds to the six that are shared.
        let mut other = open(&version_2());
        play(&mut other, fresh(SMALL, 9), 100);
        import_from(&mut profile, &other);
        assert_eq!(wins(&profile), 8);
    }
}

#[test]
fn records_rounds_and_a_draft_with_goals_are_read() {
    let mut profile = open(&with_goals());
    assert_eq!(profile.poll(), []);
    let counted = level(r#"layout: ["ABBA", "CDDC"], covers: [".$"], moves: 2"#);
    let best = profile.records().best_on_board(&counted, 0).unwrap();
    let replay = Replay::open(&counted, 0, best.replay.as_ref().unwrap()).unwrap();
    assert_eq!((best.entry.moves, replay.moves_made()), (Some(1), Some(1)));
    assert_eq!(profile.drafts()[0].draft.moves, Some(2));

    let mut found = Vec::new();
    for id in round_ids(&profile) {
        let (round, _) = profile.resume(id).unwrap();
        found.push((
            round.moves_left(),
            round.hand().oldest_first().count(),
            round.pairs_cleared(),
        ));
        assert!(win(round, 100).is_won());
    }
    found.sort();
    assert_eq!(found, [(None, 1, 10), (Some(7), 0, 2)]);
}
