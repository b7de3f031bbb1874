//! Packs that are played as runs.

use super::*;
use crate::round::{Course, Denied};

const QUICK: &str = "rows: 2, columns: 4, kinds: 1, seconds: 60";
/// Careless play often gets stuck on it.
const TIGHT: &str = "rows: 4, columns: 6, kinds: 8, around_edge: false, gravity: Down, seconds: 60";

fn stock(round: &Round) -> [u32; 2] {
    [round.lives_left(), round.hints_left()].map(Option::unwrap)
}

/// A first stage that was played at random, a match a second, until it was stuck.
fn stuck(stock: &str) -> Round {
    let pack = run_pack(stock, &[TIGHT, QUICK]);
    let careless = |seed| {
        let (mut round, mut choices) = (first_stage(&pack, seed), Choices(seed));
        while let Some(pair) = choices.any_move(&round) {
            let at_ms = round.last_action_ms() + 1_000;
            round.act(at_ms, matching(pair)).unwrap();
        }
        round
    };
    (0..500).map(careless).find(Round::is_stuck).unwrap()
}

#[test]
fn the_three_shipped_runs_have_the_sizes_and_stocks_that_people_remember() {
    let gravities = "Off Down Left SplitVertical SplitHorizontal GatherVertical GatherHorizontal \
                     ShearRows ShearColumns Outward Inward";
    for (id, size, kinds, lives_and_hints, seconds) in [
        ("run-easy", (12, 7), 21, [2, 4], 180),
        ("run-normal", (14, 8), 28, [3, 6], 210),
        ("run-hard", (16, 9), 36, [4, 8], 240),
    ] {
        let pack = shipped_run(id);
        assert_eq!(stock(&first_stage(&pack, 1)), lives_and_hints, "{id}");
        let stages = Course::of(&pack).unwrap().stages;
        let names: Vec<_> = stages.iter().map(|it| it.rules().gravity.name()).collect();
        assert_eq!(names.join(" "), gravities, "{id}");
        for stage in stages {
            let shape = stage.shape();
            assert_eq!(
                ((shape.columns(), shape.rows()), stage.kinds()),
                (size, kinds)
            );
            assert!(shape.tile_count() == size.0 * size.1 && !shape.has_covers());
            assert_eq!(stage.countdown_ms(), Some(seconds * 1_000), "{stage:?}");
            assert_eq!(stage.bonus_ms(), seconds * 1_000 / 60, "{stage:?}");
        }
    }
}

#[test]
fn a_chosen_reshuffle_costs_a_life_and_none_is_left_to_choose_without_one() {
    let mut round = first_stage(&run_pack("lives: 2, hints: 1", &[QUICK]), 1);
    for lives in [1, 0] {
        round.act(0, Request::Reshuffle).unwrap();
        assert_eq!(round.lives_left(), Some(lives));
    }
    assert_eq!(
        round.act(0, Request::Reshuffle).err(),
        Some(Denied::NoneLeft)
    );
    assert!(!round.is_lost(0), "a board that has a move needs no life");
    assert_eq!(stock(&round.snapshot(0).reopen().unwrap()), [0, 1]);
}

#[test]
fn a_stuck_board_costs_a_life_too() {
    let mut round = stuck("lives: 1");
    let at_ms = round.last_action_ms();
    assert!(!round.is_lost(at_ms));
    round.act(at_ms, Request::Reshuffle).unwrap();
    assert_eq!(round.lives_left(), Some(0));
    assert_eq!(win(round, 1).next_stage().unwrap().lives_left(), Some(1));
}

#[test]
fn a_stuck_board_ends_a_run_that_has_no_life_left() {
    let mut round = stuck("lives: 0");
    let at_ms = round.last_action_ms();
    assert!(round.is_out_of_lives() && round.is_lost(at_ms));
    assert_eq!(
        round.act(at_ms, Request::Reshuffle).err(),
        Some(Denied::Over)
    );
    assert_eq!(
        round.act(at_ms, Request::Relax).err(),
        Some(Denied::KeepsItsClock)
    );
    assert_eq!((round.final_time_ms(), round.stage_bonus()), (at_ms, None));
    assert!(round.next_stage().is_none() && round.again().is_none());
}

#[test]
fn there_is_no_way_back() {
    let mut round = first_stage(&run_pack("lives: 2", &[QUICK]), 1);
    play_well(&mut round, 0);
    assert!(!round.can_undo());
    for request in [Request::Undo, Request::Redo, Request::Rewind(0)] {
        assert_eq!(round.act(0, request).err(), Some(Denied::InARun));
    }
}

#[test]
fn a_cleared_stage_scores_what_is_left_and_gives_a_life_and_a_hint() {
    let mut round = first_stage(&run_pack("lives: 3, hints: 5", &[QUICK, QUICK]), 1);
    round.act(0, Request::Hint).unwrap();
    round.act(0, Request::Reshuffle).unwrap();
    let won = win(round, 5_000);
    assert_eq!(won.score(), 4 * 100 + 40 * 10 + 2 * 200 + 4 * 100);
    assert!(!won.has_finished_course());

    let next = won.next_stage().unwrap();
    assert_eq!((stock(&next), next.score()), ([3, 5], won.score()));
    let last = win(next, 5_000);
    assert!(last.has_finished_course() && last.next_stage().is_none());
}

#[test]
fn a_match_never_takes_the_countdown_past_its_full_length() {
    let stage = format!("{QUICK}, bonus_seconds: 5");
    let mut round = first_stage(&run_pack("lives: 1", &[&stage]), 1);
    for (at_ms, deadline_ms) in [(1_000, 61_000), (1_500, 61_500), (30_000, 66_500)] {
        play_well(&mut round, at_ms);
        assert_eq!(round.deadline_ms(), Some(deadline_ms));
    }
    assert!(!round.is_lost(66_499) && round.is_lost(66_500));
}

#[test]
fn a_levels_own_seed_and_allowances_do_nothing() {
    let strict = format!("{TIGHT}, seed: 7, hints: 0, reshuffles: 0");
    let [plain, pack] = [TIGHT, &strict].map(|it| run_pack("lives: 2, hints: 3", &[it, it]));
    let mut round = first_stage(&pack, 1);
    assert_eq!(round.course(), first_stage(&plain, 1).course());
    assert_ne!(round.board(), first_stage(&pack, 2).board());
    let first_board = round.board().clone();
    round.act(0, Request::Hint).unwrap();
    round.act(0, Request::Reshuffle).unwrap();
    assert_ne!(*win(round, 1).next_stage().unwrap().board(), first_board);
}

#[test]
fn a_run_with_a_puzzle_counted_moves_or_no_level_is_refused() {
    let counted = r#"rows: 2, columns: 4, covers: ["$"], seed: 1, moves: 4"#;
    for stage in [r#"layout: ["AABB"]"#, counted] {
        let error = Undealt::run(&run_pack("lives: 1", &[QUICK, stage]), 1).err();
        let error = error.unwrap();
        assert_eq!(error.file, "trial/2.ron");
        assert!(error.cause.contains("a fixed puzzle or `moves`"), "{error}");
    }
    assert!(Undealt::run(&run_pack("lives: 1", &[]), 1).is_err());
}
