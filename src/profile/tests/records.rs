//! What is recorded where, and what the result screen is told.

use super::*;
use crate::profile::records::boards::MOST_BOARDS;
use crate::profile::records::daily::Dailies;
use crate::profile::records::finished::Finished;
use crate::profile::{DailyResult, Ghost};
use crate::round::Request;

fn gate() -> Round {
    in_mode(campaign("gate"), 999)
}

#[test]
fn a_top_ten_keeps_the_best_with_the_assisted_last() {
    let mut profile = open(&Memory::default());
    let mut helped = fresh(SMALL, 0);
    helped.act(0, Request::Hint).unwrap();
    let first = play(&mut profile, helped, 10);
    assert_eq!(
        (first.previous_best, first.is_record, first.rank),
        (None, true, Some(1))
    );

    for place in 1..=9 {
        let summary = play(&mut profile, fresh(SMALL, place), 5_000 + place);
        assert_eq!(
            (summary.rank, summary.is_record),
            (Some(place as usize), place == 1)
        );
    }
    let list = profile.records().top_ten(&level(SMALL));
    assert!(list[9].help.hints == 1 && list[9].score > list[0].score && list[9].date == day(1));

    let best = list[0];
    let tie = play(&mut profile, fresh(SMALL, 10), 5_001);
    assert_eq!(
        (tie.previous_best, tie.is_record, tie.rank),
        (Some(best), false, Some(2))
    );
    assert_eq!(play(&mut profile, fresh(SMALL, 11), 9_000).rank, None);
    assert_eq!(profile.records().top_ten(&level(SMALL)).len(), 10);
}

#[test]
fn a_retry_races_the_best_on_its_board_and_stays_out_of_the_top_ten() {
    let mut profile = open(&Memory::default());
    play(&mut profile, fresh(SMALL, 1), 2_000);
    for (pace_ms, is_record) in [(1_000, true), (3_000, false)] {
        let summary = play(
            &mut profile,
            in_mode(Mode::Free(Attempt::Known), 1),
            pace_ms,
        );
        assert_eq!((summary.is_record, summary.rank), (is_record, None));
    }
    let records = profile.records();
    assert_eq!(records.top_ten(&level(SMALL)).len(), 1);
    assert!(records.best_on_board(&level(SMALL), 2).is_none());

    let ghost = &records.best_on_board(&level(SMALL), 1).unwrap().ghost;
    assert_eq!(
        [0, 999, 1_000, 3_999, 4_000, u64::MAX].map(|at| ghost.done_at(at)),
        [0, 0, 1, 3, 4, 4]
    );
    let mut round = fresh(SMALL, 1);
    play_well(&mut round, 500);
    assert_eq!(
        [500, 1_000, 3_000].map(|at| ghost.lead(&round, at)),
        [1, 0, -2]
    );
}

#[test]
fn a_long_run_makes_a_small_ghost_with_the_same_pace() {
    let ghost = Ghost::of(&win(fresh("rows: 30, columns: 30", 0), 100));
    assert!(serde_json::to_string(&ghost).unwrap().len() < 600);
    assert!((0..=450).all(|pairs| ghost.done_at(pairs as u64 * 100) == pairs));
}

#[test]
fn an_edited_level_inherits_no_records_but_a_renamed_one_does() {
    let mut profile = open(&Memory::default());
    play(&mut profile, fresh(SMALL, 1), 100);
    assert!(
        profile
            .best(&fresh(&format!("{SMALL}, gravity: Down"), 1))
            .is_none()
    );
    assert!(
        profile
            .best(&fresh(&format!("{SMALL}, name: \"Other\""), 2))
            .is_some()
    );
}

#[test]
fn stars_only_rise() {
    let mut profile = open(&Memory::default());
    for (pace_ms, earned, kept) in [(20_000, 1, 1), (100, 3, 3), (20_000, 1, 3)] {
        assert_eq!(play(&mut profile, gate(), pace_ms).stars, earned);
        assert_eq!(profile.records().stars(&identity("gate")), kept);
    }
    assert_eq!(profile.records().stars(&identity("other")), 0);
}

#[test]
fn a_loss_is_only_counted_and_the_tutorial_not_even_that() {
    let mut profile = open(&Memory::default());
    assert!(!play(&mut profile, in_mode(Mode::Tutorial, 0), 100).is_record);
    assert_eq!(*profile.records(), Default::default());

    let (id, round) = leave_in_play(&mut profile, gate());
    let summary = profile.finish(id, &round, day(1));
    assert_eq!(
        (summary.is_record, summary.rank, summary.stars),
        (false, None, 0)
    );
    let totals = profile.records().statistics;
    assert_eq!(
        (totals.won, totals.lost, totals.pairs, totals.time_ms),
        (0, 1, 1, 100_000)
    );
    assert!(profile.best(&round).is_none() && profile.rounds().is_empty());
}

#[test]
fn old_boards_are_forgotten_but_never_the_campaigns() {
    let mut profile = open(&Memory::default());
    let seeded = level(&format!("{SMALL}, seed: 999"));
    play(&mut profile, in_campaign(&seeded), 100);
    for seed in 0..MOST_BOARDS as u64 + 2 {
        play(&mut profile, fresh(SMALL, seed), 100);
    }
    let is_kept = |seed| {
        profile
            .records()
            .best_on_board(&level(SMALL), seed)
            .is_some()
    };
    assert_eq!([0, 1, 2].map(is_kept), [false, false, true]);
    assert!(profile.records().best_on_board(&seeded, 999).is_some());
}

#[test]
fn only_the_first_attempt_at_a_daily_counts_however_it_ends() {
    let mut profile = open(&Memory::default());
    let daily = |number| Round::daily(day(number)).unwrap();
    profile.begin(&daily(1));
    let (id, lost) = leave_in_play(&mut profile, daily(2));
    assert!(profile.finish(id, &lost, day(2)).is_first_daily);
    for (number, is_first) in [(1, false), (2, false), (3, true), (3, false), (4, true)] {
        assert_eq!(
            play(&mut profile, daily(number), 100).is_first_daily,
            is_first
        );
    }
    let dailies = &profile.records().dailies;
    assert!(matches!(
        dailies.first_attempt(day(1)),
        Some(DailyResult::Begun { .. })
    ));
    assert!(matches!(
        dailies.first_attempt(day(2)),
        Some(DailyResult::Lost(_))
    ));
    assert_eq!(
        [2, 3, 4, 5, 6].map(|today| dailies.streak(day(today))),
        [0, 1, 2, 2, 0]
    );

    let (id, lost) = leave_in_play(&mut profile, daily(5));
    assert_eq!(profile.records().dailies.streak(day(5)), 2);
    profile.finish(id, &lost, day(5));
    assert_eq!(profile.records().dailies.streak(day(5)), 0);
}

#[test]
fn the_best_streak_is_the_longest_row_of_days_won_at_the_first_attempt() {
    let round = win(fresh(SMALL, 0), 100);
    let entry = Finished::new(0, &round, day(1), None).entry;
    // From 26 February: won, lost, begun or not played.
    for (days, best) in [
        ("", 0),
        ("LB", 0),
        (".WWWW", 4),
        ("WWWLWW", 3),
        ("WBWW.W", 2),
    ] {
        let dates = Date::from_ymd_opt(2027, 2, 26).unwrap().iter_days();
        let mut dailies = Dailies::default();
        for (date, letter) in dates.zip(days.chars()) {
            match letter {
                'W' => dailies.note(date, DailyResult::Won(entry)),
                'L' => dailies.note(date, DailyResult::Lost(entry)),
                'B' => dailies.note(date, DailyResult::Begun { id: 0 }),
                _ => {}
            }
        }
        assert_eq!(dailies.best_streak(), best, "{days}");
    }
}

#[test]
fn an_arcade_run_is_listed_once_and_continues_between_stages() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    play(&mut profile, Round::arcade(1).unwrap(), 1_000);
    let rival = profile.records().arcade[0];
    assert_eq!(
        play(&mut profile, Round::arcade(2).unwrap(), 4_000).rank,
        Some(2)
    );
    drop(profile);

    let mut profile = open(&storage);
    let (id, second) = resume_latest(&mut profile).unwrap();
    let won = win(second, 1_000);
    let id = profile.finish(id, &won, day(1)).next_stage.unwrap();
    let (third, _) = profile.resume(id).unwrap();
    let summary = profile.finish(id, &third, day(1));
    assert_eq!(summary.next_stage, None);
    assert_eq!(
        (summary.previous_best, summary.is_record, summary.rank),
        (Some(rival), true, Some(1))
    );
    let runs: Vec<_> = profile
        .records()
        .arcade
        .iter()
        .map(|run| (run.stages, run.score))
        .collect();
    assert_eq!(runs, [(Some(2), won.score()), (Some(1), rival.score)]);
    assert!(
        profile.resume(id).is_none(),
        "a lost stage cannot be tried again"
    );
}

#[test]
fn where_moves_are_counted_the_fewest_rank_first_whatever_the_help_and_the_time() {
    let counted = level(r#"layout: ["AABB"], covers: ["$"], moves: 2"#);
    let [aside, lantern] = [[0, 2, 0, 3], [0, 0, 0, 1]].map(|it| Request::Match(it.into()));
    let mut profile = open(&Memory::default());
    for (at_ms, requests) in [
        (10, vec![aside, lantern]),
        (90_000, vec![Request::Hint, lantern]),
    ] {
        let mut round = in_campaign(&counted);
        requests
            .into_iter()
            .for_each(|it| _ = round.act(at_ms, it).unwrap());
        assert!(play(&mut profile, round, 1).is_record);
    }
    let ranked = profile
        .records()
        .top_ten(&counted)
        .iter()
        .map(|it| it.moves);
    assert_eq!(ranked.collect::<Vec<_>>(), [Some(1), Some(2)]);
}

#[test]
fn one_match_on_a_large_board_with_a_goal_earns_no_feat_of_size_or_pace() {
    let mut profile = open(&Memory::default());
    let mut round =
        crate::round::tests::fresh(r#"rows: 20, columns: 20, kinds: 12, covers: ["$"]"#, 1);
    while !round.is_won() {
        play_well(&mut round, 10);
    }
    assert!(round.pairs_cleared() < 15);
    play(&mut profile, round, 1);
    assert_eq!(earned(&profile).len(), 1, "{:?}", earned(&profile));
}
