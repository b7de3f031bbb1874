//! Matches, the clock, the score and allowances, on boards small enough to follow by eye.

use super::*;
use crate::round::{Denied, par_ms};
use crate::rules::{Slide, Slot};

const ROW: &str = r#"layout: ["AABBCCDD"]"#;

fn match_nth(round: &mut Round, nth: i32, at_ms: u64) -> Vec<Outcome> {
    round.act(at_ms, pair(0, 2 * nth, 0, 2 * nth + 1)).unwrap()
}

#[test]
fn a_match_removes_then_moves_then_earns_time() {
    let mut round = fresh(
        r#"layout: ["BB", "AA"], gravity: Down, seconds: 10, bonus_seconds: 1.5"#,
        0,
    );
    let (from, to) = (Cell::new(1, 0), Cell::new(1, 1));
    let outcomes = round.act(0, Request::Match(Move { from, to })).unwrap();
    let [removed, Outcome::Moved(slides)] = &outcomes[..] else {
        panic!("{outcomes:?}");
    };
    assert_eq!(
        *removed,
        Outcome::Removed {
            pair: Move { from, to },
            path: vec![from, to],
            points: 100,
            combo: 1
        }
    );
    assert_eq!((slides.len(), round.deadline_ms()), (2, Some(11_500)));
    assert!(slides.contains(&Slide {
        from: Cell::new(0, 0),
        to: from
    }));
    assert_eq!(round.deadline_ms(), Some(11_500));
}

#[test]
fn a_refused_pair_says_why_and_keeps_the_combo() {
    let mut round = fresh(r#"layout: ["ABBA", "CCDD"], around_edge: false"#, 0);
    round.act(0, pair(1, 0, 1, 1)).unwrap();
    let before = looks(&round, 1);
    let mut denied = |request| round.act(1, request).unwrap_err();
    assert!(matches!(denied(pair(0, 0, 0, 0)), Denied::NotTwoTiles));
    assert!(matches!(denied(pair(1, 0, 1, 1)), Denied::NotTwoTiles));
    assert!(matches!(
        denied(pair(i32::MIN, i32::MAX, 0, 0)),
        Denied::NotTwoTiles
    ));
    assert!(matches!(denied(pair(0, 0, 0, 1)), Denied::DifferentSymbols));
    assert!(matches!(denied(pair(0, 0, 0, 3)), Denied::NoLink));
    assert!(matches!(denied(Request::Reshuffle), Denied::FixedPuzzle));
    assert!(matches!(denied(Request::Redo), Denied::NothingToRedo));
    assert_eq!(looks(&round, 1), before);
}

#[test]
fn a_match_counts_until_the_deadline_and_nothing_after() {
    let mut round = fresh(&format!("{ROW}, seconds: 10"), 0);
    match_nth(&mut round, 0, 9_999);
    assert!(!round.is_lost(9_999) && round.is_lost(10_000));
    for request in [
        pair(0, 2, 0, 3),
        Request::Undo,
        Request::Hint,
        Request::LightUp,
    ] {
        assert!(matches!(round.act(10_000, request), Err(Denied::Over)));
    }
    assert_eq!(
        (round.final_time_ms(), round.stars(), round.score()),
        (10_000, 0, 100)
    );
}

#[test]
fn a_won_round_stays_won() {
    let mut round = fresh(r#"layout: ["AA"], seconds: 10"#, 0);
    assert_eq!(match_nth(&mut round, 0, 9_999).last(), Some(&Outcome::Won));
    assert!(!round.is_lost(20_000) && !round.can_undo() && !round.is_stuck());
    assert!(matches!(round.act(9_999, Request::Undo), Err(Denied::Over)));
    assert!(Adviser::new(&round).is_none());
}

#[test]
fn quick_matches_build_a_combo_that_drains() {
    let mut round = fresh(ROW, 0);
    assert_eq!(round.combo(0), None);
    match_nth(&mut round, 0, 1_000);
    match_nth(&mut round, 1, 4_999);
    assert_eq!(round.score(), 220);
    assert_eq!(
        round.combo(5_999).map(|combo| (combo.length, combo.left)),
        Some((2, 0.75))
    );
    assert_eq!(round.combo(8_999), None);
    match_nth(&mut round, 2, 8_999);
    assert_eq!((round.score(), round.longest_combo()), (320, 2));
}

#[test]
fn all_help_ends_the_combo_and_marks_the_round() {
    for help in [
        Request::Hint,
        Request::LightUp,
        Request::Reshuffle,
        Request::Undo,
        Request::Rewind(0),
    ] {
        let mut round = fresh("rows: 4, columns: 4, kinds: 1", 0);
        play_well(&mut round, 0);
        assert!(round.combo(1).is_some() && !round.help().is_assisted());
        round.act(1, help).unwrap();
        assert!(
            round.combo(1).is_none() && round.help().is_assisted(),
            "{help:?}"
        );
    }
}

#[test]
fn undoing_farms_neither_points_nor_time_nor_combos() {
    let mut round = fresh(&format!("{ROW}, seconds: 100, bonus_seconds: 5"), 0);
    for nth in 0..3 {
        match_nth(&mut round, nth, nth as u64 * 10_000);
    }
    for _ in 0..5 {
        round.act(20_000, Request::Rewind(0)).unwrap();
        assert_eq!((round.score(), round.deadline_ms()), (0, Some(100_000)));
        for nth in 0..3 {
            match_nth(&mut round, nth, 20_000);
        }
        assert_eq!((round.score(), round.deadline_ms()), (300, Some(115_000)));
    }
    assert_eq!(round.longest_combo(), 1);
}

#[test]
fn an_undo_never_loses_the_round() {
    let mut round = fresh(&format!("{ROW}, seconds: 10, bonus_seconds: 5"), 0);
    match_nth(&mut round, 0, 9_000);
    assert!(matches!(
        round.act(10_000, Request::Undo),
        Err(Denied::NoTimeToUndo)
    ));
    assert!(round.act(9_999, Request::Undo).is_ok());
}

#[test]
fn allowances_run_out_and_undo_refunds_none() {
    let mut round = fresh("rows: 4, columns: 4, kinds: 2, hints: 1, reshuffles: 1", 0);
    for _ in 0..100 {
        assert_eq!(round.act(0, Request::Hint).unwrap(), []);
    }
    assert_eq!((round.hints_left(), round.help().hints), (Some(0), 1));
    for request in [
        Request::Reshuffle,
        Request::Undo,
        Request::Redo,
        Request::Undo,
    ] {
        round.act(0, request).unwrap();
    }
    assert_eq!(
        (round.reshuffles_left(), round.help().reshuffles),
        (Some(0), 1)
    );
    play_well(&mut round, 0);
    assert!(!round.can_redo());
    assert!(matches!(
        round.act(0, Request::Reshuffle),
        Err(Denied::NoneLeft)
    ));
    assert!(matches!(round.act(0, Request::Hint), Err(Denied::NoneLeft)));
}

#[test]
fn a_stuck_board_is_reshuffled_for_free() {
    let fields = "rows: 4, columns: 6, kinds: 6, around_edge: false, gravity: Down, reshuffles: 0";
    let mut round = (0..).find_map(|seed| blunder(fields, seed)).unwrap();
    assert!(matches!(round.act(0, Request::Hint), Err(Denied::Stuck)));
    assert!(round.combo(0).is_some());
    assert_eq!(
        round.act(0, Request::Reshuffle).unwrap()[0],
        Outcome::Reshuffled
    );
    assert!(!round.is_stuck() && round.combo(0).is_none());
    assert!(!win(round, 1).help().is_assisted());
}

#[test]
fn stuck_is_decided_after_the_fall() {
    // Matches where the fall made the difference: one that it rescued, one that it blocked.
    let mut seen = [false; 2];
    for seed in 0..400 {
        let mut round = fresh(
            "rows: 4, columns: 6, kinds: 6, around_edge: false, gravity: Down",
            seed,
        );
        let (rules, mut choices) = (round.level().rules(), Choices(seed));
        while let Some(pair) = choices.any_move(&round) {
            let mut hanging = round.board().clone();
            hanging.set(pair.from, Slot::Empty);
            hanging.set(pair.to, Slot::Empty);
            let stuck = round
                .act(0, matching(pair))
                .unwrap()
                .contains(&Outcome::Stuck);
            assert_eq!(
                stuck,
                !round.is_won() && round.board().moves(rules).is_empty()
            );
            seen[usize::from(stuck)] |= !round.is_won() && hanging.has_move(rules) == stuck;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn stars_and_the_speed_bonus_follow_par() {
    let fields = format!("{ROW}, seconds: 60");
    assert_eq!(par_ms(&level(&fields)), 40_000);
    assert_eq!(par_ms(&level(ROW)), 32_000);
    assert_eq!(par_ms(&level("rows: 6, columns: 5")), 42_000);

    let at_par = win(fresh(&fields, 0), 10_000);
    assert_eq!(
        (at_par.stars(), at_par.speed_bonus(), at_par.score()),
        (3, 200, 600)
    );
    assert_eq!(win(fresh(&fields, 0), 10_001).stars(), 1);
    let mut helped = fresh(&fields, 0);
    helped.act(0, Request::Hint).unwrap();
    assert_eq!(win(helped, 10_000).stars(), 2);
    assert!(win(fresh(ROW, 0), 5_000).score() > win(fresh(ROW, 0), 6_000).score());
}

#[test]
fn the_same_board_again_keeps_nothing_else() {
    let fields = "rows: 4, columns: 4, seconds: 60, bonus_seconds: 1, hints: 2";
    let mut round = fresh(fields, 3);
    play_well(&mut round, 500);
    round.act(600, Request::Hint).unwrap();
    let retry = Round::start(Mode::Free(Attempt::Known), level(fields), 3).unwrap();
    assert_eq!(looks(&round.again().unwrap(), 0), looks(&retry, 0));
}

#[test]
fn a_reshuffle_searched_ahead_is_used_only_in_its_own_position() {
    let start = || {
        let level = crate::level::Level::parse("test.ron", b"(rows: 4, columns: 6)").unwrap();
        Round::start(Mode::Zen, level, 1).unwrap()
    };
    let mut round = start();
    let found = round.reshuffle_search().unwrap()();
    round.act(0, Request::Reshuffle).unwrap();
    assert_eq!(round.board(), &found.board);

    let (mut late, mut plain) = (start(), start());
    let search = late.reshuffle_search().unwrap();
    let pair = late.board().moves(late.level().rules())[0];
    for round in [&mut late, &mut plain] {
        round.act(0, Request::Match(pair)).unwrap();
    }
    search();
    for round in [&mut late, &mut plain] {
        round.act(0, Request::Reshuffle).unwrap();
    }
    assert_eq!(late.board(), plain.board());
}
