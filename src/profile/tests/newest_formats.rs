//! Samples of relaxed rounds, runs, the road and the daily's cards, which every later release must read.

use super::formats::data_folder;
use super::*;
use crate::level::TileSet;
use crate::profile::{DailyCard, Tempo};
use crate::round::{Recording, Replay};
use crate::rules::{Cover, Gravity};

pub(super) fn with_a_run() -> Memory {
    data_folder("profile-v3-journey")
}

fn fixture(path: &str) -> String {
    let path = format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// The data folder, and a new profile that has imported its export.
fn both() -> [Profile; 2] {
    let (mut imported, export) = (open(&Memory::default()), "profile-export-v2-journey.json");
    import(&mut imported, fixture(export).as_bytes()).unwrap();
    [open(&with_a_run()), imported]
}

#[test]
fn the_settings_are_read() {
    for mut profile in both() {
        assert_eq!(profile.poll(), []);
        let chosen = profile.settings();
        assert!(chosen.relaxed && chosen.large_text);
        assert_eq!(
            (chosen.tile_set, chosen.backdrop),
            (Some(TileSet::Pictures), None)
        );
        let latest = [&chosen.free_board, &chosen.last_run].map(Option::as_deref);
        assert_eq!(latest, [Some("phone"), Some("trial")]);
        let custom = chosen.custom_board.as_ref().unwrap();
        assert_eq!((custom.draft.columns, custom.draft.rows), (16, 9));
        assert_eq!(custom.covers, [Cover::Ice].into());
    }
}

#[test]
fn the_road_the_seals_and_the_keepsakes_are_read() {
    for profile in both() {
        let records = profile.records();
        assert_eq!([1, 2, 3].map(|it| records.road_stars(it)), [3, 1, 0]);
        assert_eq!([0, 1, 2].map(|it| records.earlier_seal(it)), [3, 1, 0]);
        assert_eq!(records.pieces(), [day(1), day(2)].into());
        let own = records.keepsakes.own(day(2)).unwrap();
        assert_eq!((own.stars, own.time_ms), (3, 40_000));
        assert_eq!(own.tempos, [Tempo::Steady; 4]);
        let friend = records.keepsakes.friend(day(3)).unwrap();
        assert_eq!(
            (friend.nickname.get(), friend.time_ms),
            (Some("Mei"), 6_000)
        );
    }
}

#[test]
fn a_run_goes_on_in_mid_course_and_finds_its_top_ten() {
    for mut profile in both() {
        let id = profile.open_run(Some("trial")).unwrap().id;
        let (round, clock_ms) = profile.resume(id).unwrap();
        assert_eq!((round.mode().run().unwrap().stage, clock_ms), (1, 5_000));
        assert_eq!((round.lives_left(), round.hints_left()), (Some(2), Some(5)));
        assert_eq!((round.score(), round.deadline_ms()), (2_380, Some(100_000)));
        assert_eq!(
            profile.records().top_ten_runs(round.course())[0].score,
            2_280
        );
        let last = win(round, 100).next_stage().unwrap();
        assert_eq!(last.level().rules().gravity, Gravity::Left);
    }
}

#[test]
fn a_round_that_was_relaxed_after_its_time_ran_out_goes_on() {
    for mut profile in both() {
        let road = Mode::Road { number: 3 };
        let id = profile.round_like(&road, &level(SMALL)).unwrap().id;
        let (round, _) = profile.resume(id).unwrap();
        assert_eq!((round.deadline_ms(), round.score()), (None, 200));
        assert_eq!(round.counted_as_lost(), Some((1, 100_000)));
        assert_eq!(win(round, 60_000).stars(), 3);
    }
}

#[test]
fn a_relaxed_replay_is_played() {
    let text = fixture("codes/replay-2-relaxed.txt");
    let recording = Recording::try_from(text.trim().to_owned()).unwrap();
    let round = Replay::open(&level(SMALL), 1, &recording)
        .unwrap()
        .round_at(u64::MAX);
    assert!(round.is_relaxed() && round.is_won());
    assert_eq!((round.score(), round.final_time_ms()), (460, 290_000));
}

#[test]
fn the_codes_of_dailies_still_mean_the_same() {
    let table = fixture("codes/daily-1.txt");
    let rows: Vec<_> = table.lines().filter(|it| !it.starts_with('#')).collect();
    assert_eq!(rows.len(), 3);
    for row in rows {
        let (code, meaning) = row.split_once(' ').unwrap();
        let card = DailyCard::find(code).unwrap().unwrap();
        let done = card.ghost.as_ref().map(|it| it.done_at(30_000));
        let done = done.map_or("-".to_owned(), |done| done.to_string());
        let name = card.nickname.get().unwrap_or("-");
        let (date, stars, time_ms) = (card.date, card.stars, card.time_ms);
        assert_eq!(format!("{date} {stars} {time_ms} {name} {done}"), meaning);
        assert_eq!(card.encode(&card.nickname), code);
    }
}
