//! Rounds with lanterns, carp, counted moves and props.

use super::*;
use crate::round::{Denied, Recording, Replay};
use crate::rules::{Board, Slide};

/// The lantern's tile is free once the `C`s and then the `B`s have gone. The last row is of no use.
const BURIED: &str =
    r#######"around_edge: false, layout: ["ABCCBA", "######", "DDEEFF"], covers: ["$"]"#######;
const TO_THE_LANTERN: [[i32; 4]; 3] = [[0, 2, 0, 3], [0, 1, 0, 4], [0, 0, 0, 5]];
const ASIDE: [[i32; 4]; 3] = [[2, 0, 2, 1], [2, 2, 2, 3], [2, 4, 2, 5]];

fn play(round: &mut Round, pairs: &[[i32; 4]]) -> Vec<Outcome> {
    let mut last = Vec::new();
    for &pair in pairs {
        last = round
            .act(round.last_action_ms() + 100, matching(pair.into()))
            .unwrap();
    }
    last
}

#[test]
fn the_last_lantern_wins_and_putting_that_off_earns_nothing() {
    let scores = [0, 1, 2, 3].map(|detours| {
        let mut round = fresh(&format!("{BURIED}, seconds: 60"), 0);
        play(&mut round, &ASIDE[..detours]);
        assert_eq!(
            play(&mut round, &TO_THE_LANTERN).last(),
            Some(&Outcome::Won)
        );
        assert_eq!((round.done(), round.pairs_left()), (1, 3 - detours));
        assert_eq!(round.spare_bonus(), 300 * round.pairs_left() as u64);
        round.score()
    });
    assert!(scores.windows(2).all(|two| two[0] > two[1]), "{scores:?}");
}

#[test]
fn a_carp_comes_home_before_the_rest_settles_and_an_undo_brings_it_back() {
    let mut round = fresh(
        r##"gravity: Down, layout: ["B...", "#..#", "AACC", "...B"], covers: ["", "&..&"]"##,
        0,
    );
    let first = round.board().clone();
    let outcomes = play(&mut round, &[[3, 0, 3, 1]]);
    let journey = |from: [i32; 2], to: [i32; 2]| {
        vec![Slide {
            from: from.into(),
            to: to.into(),
        }]
    };
    assert_eq!(
        outcomes[1..3],
        [
            Outcome::CameHome(journey([2, 0], [3, 0])),
            Outcome::Moved(journey([1, 0], [3, 0]))
        ]
    );
    assert_eq!((round.done(), round.to_do()), (1, 1));
    round.act(200, Request::Undo).unwrap();
    assert_eq!((round.board(), round.done()), (&first, 0));
    assert_eq!(round.act(300, Request::Redo).unwrap()[1], outcomes[1]);
}

#[test]
fn with_no_tile_left_a_reshuffle_breaks_the_crate_under_a_carp_and_wins() {
    let mut round = fresh(
        r#"gravity: Down, kinds: 1, layout: ["&??", "%??", "%??"]"#,
        0,
    );
    let is_stranded = |round: &Round| round.is_stuck() && round.pairs_left() == 0;
    let mut choices = Choices(1);
    for _ in 0..200 {
        round = round.again().unwrap();
        while let Some(pair) = choices.any_move(&round).filter(|_| !round.is_won()) {
            round.act(0, matching(pair)).unwrap();
        }
        if is_stranded(&round) {
            break;
        }
    }
    assert!(is_stranded(&round));
    let mut round = round.snapshot(0).reopen().unwrap();
    assert_eq!(
        round.act(5, Request::Reshuffle).unwrap().last(),
        Some(&Outcome::Won)
    );
    assert!(
        Replay::open(round.level(), 0, &Recording::of(&round).unwrap())
            .unwrap()
            .is_won()
    );
}

#[test]
fn running_out_of_moves_is_no_loss_and_undo_is_free() {
    let mut round = fresh(&format!("{BURIED}, moves: 3"), 0);
    assert_eq!(play(&mut round, &ASIDE).last(), Some(&Outcome::OutOfMoves));
    assert!(round.is_out_of_moves() && !round.is_lost(u64::MAX));
    let mut round = round.snapshot(400).reopen().unwrap();
    assert!(matches!(
        round.act(400, matching(TO_THE_LANTERN[0].into())),
        Err(Denied::OutOfMoves)
    ));
    assert!(matches!(
        round.act(400, Request::Reshuffle),
        Err(Denied::CountsMoves)
    ));
    let spoiler = Some(ASIDE[0].into());
    assert_eq!(advice(&round), Advice::Lost { target: 0, spoiler });
    for _ in 0..3 {
        round.act(500, Request::Undo).unwrap();
    }
    play(&mut round, &TO_THE_LANTERN);
    assert_eq!((round.stars(), round.help().is_assisted()), (3, false));
    assert_eq!(
        (round.score(), round.longest_combo()),
        (3 * 100 + 3 * 300, 0)
    );
}

#[test]
fn stars_are_for_par_in_moves_and_for_no_hint_however_long_it_takes() {
    let stars = |par: &str, detours: usize, help: Option<Request>| {
        let mut round = fresh(&format!("{BURIED}, moves: 5, {par}"), 0);
        help.into_iter()
            .for_each(|it| _ = round.act(9_000_000, it).unwrap());
        play(&mut round, &ASIDE[..detours]);
        play(&mut round, &TO_THE_LANTERN);
        round.stars()
    };
    assert_eq!(
        [0, 1, 2].map(|detours| stars("par_moves: 4", detours, None)),
        [3, 3, 1]
    );
    assert_eq!(stars("", 2, Some(Request::LightUp)), 3);
    assert_eq!(stars("par_moves: 4", 1, Some(Request::Hint)), 2);
    assert_eq!(stars("par_moves: 4", 2, Some(Request::Hint)), 1);
}

/// Tries every order of moves.
fn can_win(round: &Round, board: &Board, moves: u32) -> bool {
    let rules = round.level().rules();
    let wins_after = |pair| {
        let mut next = board.clone();
        next.play(rules, pair);
        can_win(round, &next, moves - 1)
    };
    round.goal().is_reached(board) || (moves > 0 && board.moves(rules).into_iter().any(wins_after))
}

#[test]
fn advice_within_the_moves_left_agrees_with_trying_every_order() {
    let (mut safe, mut lost) = (0, 0);
    for seed in 0..40 {
        let shape = [
            r#"["????", "?$$?", "????"]"#,
            r#"["&??&", "????", "????", "?..?"], gravity: Down"#,
        ];
        let fields = format!(
            "kinds: 4, seed: {seed}, layout: {}",
            shape[seed as usize % 2]
        );
        let enough = level(&fields).deal(seed).unwrap().solution.len() + seed as usize % 3 / 2;
        let (mut round, mut choices) = (
            fresh(&format!("{fields}, moves: {enough}"), 0),
            Choices(seed),
        );
        for _ in 0..2 {
            let pair = choices.any_move(&round);
            pair.into_iter()
                .for_each(|it| _ = round.act(0, matching(it)));
        }
        if round.is_won() {
            continue;
        }
        let is_winnable =
            |round: &Round| can_win(round, round.board(), round.moves_left().unwrap());
        if let Advice::Lost { target, spoiler } = advice(&round) {
            assert!(!is_winnable(&round), "{fields}");
            round.act(0, Request::Rewind(target)).unwrap();
            round.act(0, matching(spoiler.unwrap())).unwrap();
            assert!(!is_winnable(&round), "{fields}");
            round.act(0, Request::Undo).unwrap();
            lost += 1;
        } else {
            safe += 1;
        }
        assert!(win(round, 10).is_won());
    }
    assert!(safe > 5 && lost > 5, "{safe} {lost}");
}

fn with_combo_of(length: usize) -> Round {
    let mut round = fresh("rows: 10, columns: 10, kinds: 4, props: true", 1);
    for turn in 1..=length {
        let earned = play_well(&mut round, turn as u64 * 100)
            .into_iter()
            .any(|it| matches!(it, Outcome::Earned(_)));
        assert_eq!(earned, [5, 10, 20].contains(&turn), "{turn}");
    }
    round
}

#[test]
fn combos_earn_props_whose_use_is_no_help_and_is_not_undone() {
    let mut round = with_combo_of(31);
    let held = |round: &Round| [0, 1, 2].map(|slot| round.hand().in_slot(slot));
    assert_eq!(
        held(&round),
        [Prop::Firecracker, Prop::Compass, Prop::Firecracker].map(Some)
    );
    assert_eq!(round.next_prop(), None);

    advice(&round);
    assert_eq!(round.choose_prop(2), Some(Prop::Firecracker));
    let outcomes = round.act(3_200, Request::Prop(Prop::Firecracker)).unwrap();
    assert!(matches!(
        outcomes[..2],
        [Outcome::Removed { combo: 32, .. }, Outcome::Burst(_)]
    ));
    round.act(3_300, Request::Prop(Prop::Compass)).unwrap();
    assert!(!round.help().is_assisted() && round.combo(3_300).is_some());
    round.act(3_400, Request::Undo).unwrap();
    assert_eq!(
        (held(&round), round.pairs_cleared()),
        ([Some(Prop::Firecracker), None, None], 31)
    );
    for prop in [Prop::Compass, Prop::Mist] {
        assert!(matches!(
            round.act(3_500, Request::Prop(prop)),
            Err(Denied::NoneLeft)
        ));
    }
}

#[test]
fn a_prop_with_no_safe_move_is_kept() {
    let trap =
        r#"around_edge: false, props: true, layout: ["AA#CC#EEFF", "AB########", "BA#DD#GGHH"]"#;
    let mut round = fresh(trap, 0);
    play(
        &mut round,
        &[
            [0, 0, 0, 1],
            [0, 3, 0, 4],
            [0, 6, 0, 7],
            [0, 8, 0, 9],
            [2, 3, 2, 4],
        ],
    );
    assert!(matches!(advice(&round), Advice::Lost { .. }));
    let before = looks(&round, 600);
    assert!(matches!(
        round.act(600, Request::Prop(Prop::Firecracker)),
        Err(Denied::NoSafeMove)
    ));
    assert!(round.hand().holds(Prop::Firecracker) && looks(&round, 600) == before);
}

#[test]
fn a_replay_keeps_a_combo_that_only_just_held_and_so_its_prop() {
    let mut round = fresh("rows: 4, columns: 4, kinds: 2, props: true", 1);
    for turn in 0..5 {
        play_well(&mut round, 1_099 + turn * 3_999);
    }
    round.act(20_000, Request::Prop(Prop::Firecracker)).unwrap();
    let round = win(round, 10);
    let recording = Recording::of(&round).unwrap();
    assert!(String::from(recording.clone()).starts_with("2:"));
    let replay = Replay::open(round.level(), 1, &recording).unwrap();
    assert_eq!(replay.round_at(u64::MAX).score(), round.score());
    assert_eq!(
        Recording::of(&win(fresh("rows: 4, columns: 4", 1), 10))
            .unwrap()
            .version(),
        1
    );
}

#[test]
fn any_round_with_goals_is_saved_and_recorded_and_can_be_won_from_its_advice() {
    let mut props_spent = 0;
    for (seed, fields) in (0..).zip(goal_variants().flat_map(|it| [it.clone(), it.clone(), it])) {
        let (mut round, mut choices) = (fresh(&fields, seed), Choices(seed));
        for turn in 1..40 {
            let (at_ms, request) = (turn * 333, choices.request(&round));
            if round.is_won() {
                break;
            }
            advice(&round);
            let is_granted = round.act(at_ms, request).is_ok();
            props_spent += usize::from(is_granted && matches!(request, Request::Prop(_)));
            if !round.is_won() {
                let saved = serde_json::to_string(&round.snapshot(at_ms)).unwrap();
                let snapshot: crate::round::Snapshot = serde_json::from_str(&saved).unwrap();
                assert_eq!(
                    looks(&snapshot.reopen().unwrap(), at_ms),
                    looks(&round, at_ms)
                );
            }
        }
        if !round.is_won()
            && let Advice::Lost { target, .. } = advice(&round)
        {
            round.act(20_000, Request::Rewind(target)).unwrap();
        }
        let round = win(round, 250);
        let replay = Replay::open(round.level(), seed, &Recording::of(&round).unwrap()).unwrap();
        let again = replay.round_at(u64::MAX);
        assert_eq!(
            (again.actions(), again.score()),
            (round.actions(), round.score()),
            "{fields}"
        );
    }
    assert!(props_spent > 0);
}
