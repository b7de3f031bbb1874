//! Files as version 1 wrote them, which every later release must read.

use super::*;
use crate::level::TileSet;
use crate::profile::files::{PROFILE, ROUND};
use crate::profile::{DailyResult, Settings};
use crate::round::{Mode, Request};

pub(super) const PROFILE_V1: &[u8] =
    include_bytes!("../../../tests/fixtures/profile-v1/profile.json");
pub(super) const ROUND_V1: &[u8] = include_bytes!("../../../tests/fixtures/profile-v1/round.json");

pub(super) fn storage_with(profile: &[u8], round: &[u8]) -> Memory {
    let storage = Memory::default();
    storage.write(PROFILE, profile).unwrap();
    storage.write(ROUND, round).unwrap();
    storage
}

fn settings() -> Settings {
    Settings {
        music: 3,
        effects: 10,
        language: Some("zh-Hant".to_owned()),
        tile_set: TileSet::Mahjong,
        high_contrast: true,
        reduced_motion: false,
        fullscreen: true,
        window_size: Some((1280, 720)),
        tutorial_done: true,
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
        let records = profile.records();
        assert_eq!((records.statistics.won, records.statistics.lost), (5, 1));
        assert_eq!(
            (records.stars(&level(SMALL)), records.arcade[0].stages),
            (3, Some(1))
        );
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
                .pairs_at(2_500),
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
    let (mut round, clock_ms) = open(&storage_with(PROFILE_V1, ROUND_V1)).resume().unwrap();
    assert_eq!(
        *round.mode(),
        Mode::Campaign {
            stem: "lantern".to_owned()
        }
    );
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
