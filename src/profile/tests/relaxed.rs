//! What a relaxed round earns, and what it does not.

use super::formats::PROFILE_V1;
use super::*;
use crate::profile::DailyResult;
use crate::profile::saving::names::PROFILE;
use crate::round::Request;

/// Large enough for every achievement of speed.
const LARGE: &str = "rows: 10, columns: 10, kinds: 9, seconds: 3";

/// Loses a round after one match, and plays on without the clock.
fn play_on(profile: &mut Profile, round: Round) -> RoundId {
    let (lost, mut round) = leave_in_play(profile, round);
    profile.finish(lost, &round, day(1));
    round.act(round.final_time_ms(), Request::Relax).unwrap();
    profile.play_on(lost, &round)
}

fn resume_and_win(profile: &mut Profile, id: RoundId) -> Summary {
    let (round, _) = profile.resume(id).unwrap();
    profile.finish(id, &win(round, 1_000), day(1))
}

#[test]
fn it_earns_stars_but_sets_no_top_ten_and_no_best() {
    let mut profile = open(&Memory::default());
    for mode in [campaign("gate"), Mode::Free(Attempt::Fresh)] {
        let summary = play(&mut profile, relaxed(in_mode(mode, 1)), 600_000);
        assert_eq!(
            (summary.stars, summary.is_record, summary.rank),
            (3, false, None)
        );
    }
    let (records, small) = (profile.records(), level(SMALL));
    assert_eq!((records.stars(&identity("gate")), wins(&profile)), (3, 2));
    assert!(records.top_ten(&small).is_empty() && records.best_on_board(&small, 1).is_none());
    assert!(records.recent_wins().is_empty() && records.statistics.longest_combo == 0);

    play(&mut profile, fresh(SMALL, 1), 100);
    assert_eq!(profile.best(&relaxed(fresh(SMALL, 1))), None);
}

#[test]
fn it_earns_no_timed_achievement() {
    use Achievement::*;
    let mut profile = open(&Memory::default());
    play(&mut profile, fresh(LARGE, 1), 50);
    let timed = [
        FirstWin,
        Combo10,
        Combo20,
        WholeBoardCombo,
        Swift,
        PhotoFinish,
    ];
    assert_eq!(earned(&profile), timed);

    let mut profile = open(&Memory::default());
    play(&mut profile, relaxed(fresh(LARGE, 1)), 50);
    assert_eq!(earned(&profile), [FirstWin]);
    assert_eq!(profile.records().progress(AllGravities, &[]).0, 1);
}

#[test]
fn playing_on_after_a_loss_counts_the_pairs_and_the_time_once() {
    let storage = Memory::default();
    let id = play_on(&mut open(&storage), in_mode(campaign("gate"), 1));
    let mut profile = open(&storage);
    assert_eq!(round_ids(&profile), [id]);
    assert_eq!(resume_and_win(&mut profile, id).stars, 3);
    let totals = profile.records().statistics;
    assert_eq!(
        (totals.won, totals.lost, totals.pairs, totals.time_ms),
        (1, 1, 4, 103_000)
    );
    assert!(profile.rounds().is_empty());
}

#[test]
fn playing_on_keeps_a_dailys_first_attempt_but_makes_no_practice_into_one() {
    let daily = |number| in_mode(Mode::Daily { date: day(number) }, 1);
    let storage = Memory::default();
    let id = play_on(&mut open(&storage), daily(1));
    let mut profile = open(&storage);
    assert_eq!(profile.open_daily(day(1)).map(|it| it.id), Some(id));
    assert!(resume_and_win(&mut profile, id).is_first_daily);
    let records = profile.records();
    let card = records.keepsakes.own(day(1)).unwrap();
    assert_eq!((card.stars, card.time_ms, &card.ghost), (3, 103_000, &None));
    assert_eq!(records.dailies.streak(day(1)), 1);

    let (first, lost) = leave_in_play(&mut profile, daily(2));
    profile.finish(first, &lost, day(2));
    let practice = play_on(&mut profile, daily(2));
    assert!(!resume_and_win(&mut profile, practice).is_first_daily);
    let result = profile.records().dailies.first_attempt(day(2));
    assert!(matches!(result, Some(DailyResult::Lost(_))));
}

#[test]
fn a_stored_zen_round_is_offered_as_free_play_and_a_board_only_relaxed_is_not() {
    let mut profile = open(&Memory::default());
    let free = Mode::Free(Attempt::Fresh);
    look_at(&mut profile, &relaxed(fresh(SMALL, 1)));
    assert!(profile.round_like(&free, &level(SMALL)).is_none());

    let (id, _) = leave_in_play(&mut profile, in_mode(Mode::Zen, 1));
    assert_eq!(profile.round_like(&free, &level(SMALL)).unwrap().id, id);
    let summary = resume_and_win(&mut profile, id);
    assert_eq!((summary.is_record, wins(&profile)), (false, 1));
}

#[test]
fn more_time_becomes_relaxed() {
    let text = String::from_utf8_lossy(PROFILE_V1);
    let text = text.replace("\"music\"", "\"more_time\":true,\"music\"");
    let storage = Memory::default();
    storage.write(PROFILE, text.as_bytes()).unwrap();
    open(&storage).finish_lesson("new");
    assert!(!String::from_utf8_lossy(&storage.disk().files[PROFILE]).contains("more_time"));
    assert!(open(&storage).settings().relaxed);
}
