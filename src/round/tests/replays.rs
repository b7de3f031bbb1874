//! Recordings, and what a replay finds out.

use super::*;
use crate::round::{Recording, Replay};

#[test]
fn any_round_is_recorded_and_replayed_board_for_board() {
    for (seed, fields) in (0..).zip(variants()) {
        let (mut round, mut choices) = (fresh(&fields, seed), Choices(seed));
        let mut boards = Vec::new();
        for turn in 1..60 {
            let _ = round.act(turn * 700, choices.request(&round));
            boards.push((turn * 700, round.board().clone()));
        }
        let opened = Replay::open(round.level(), seed, &Recording::of(&round).unwrap()).unwrap();
        for replay in [opened, Replay::of(&round)] {
            assert_eq!(
                (replay.help(), replay.duration_ms()),
                (round.help(), round.final_time_ms())
            );
            for (at_ms, board) in &boards {
                assert_eq!(replay.board_at(*at_ms), board, "{fields}");
            }
            assert_eq!(replay.round_at(20_000).board(), replay.board_at(20_000));
        }
    }
}

#[test]
fn a_replay_finds_the_longest_searches_and_the_move_that_spoiled_the_board() {
    let spoiler_of = |replay: &Replay| {
        let mut search = replay.spoiler_search();
        std::iter::repeat_with(|| search.advance(200))
            .flatten()
            .next()
            .unwrap()
    };
    let trap = r#"around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"]"#;
    let mut round = fresh(trap, 0);
    for (at_ms, request) in [
        (1_000, pair(0, 3, 0, 4)),
        (9_000, pair(0, 0, 0, 1)),
        (12_000, Request::Undo),
    ] {
        round.act(at_ms, request).unwrap();
    }
    let replay = Replay::of(&win(round, 500));
    let searches = replay.longest_searches(2);
    let spans: Vec<_> = searches
        .iter()
        .map(|it| (it.from_ms, it.to_ms, it.found.is_some()))
        .collect();
    assert_eq!(spans, [(1_000, 9_000, true), (9_000, 12_000, false)]);
    assert_eq!(
        searches[0].open,
        replay.board_at(1_000).moves(replay.level().rules())
    );
    let spoiler = spoiler_of(&replay).unwrap();
    assert_eq!(
        (
            spoiler.at_ms,
            spoiler.actions_before,
            matching(spoiler.pair)
        ),
        (9_000, 1, pair(0, 0, 0, 1))
    );
    assert_eq!(spoiler_of(&Replay::of(&win(fresh(trap, 0), 500))), None);
}
