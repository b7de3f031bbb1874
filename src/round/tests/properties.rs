//! Random play over every variant of the rules.

use super::*;
use crate::round::Snapshot;
use crate::rules::tests::reference;
use crate::rules::{Board, Slot};

/// Calls `check` after each random request, with the board before it and what was granted.
fn monkey(mut check: impl FnMut(&mut Round, u64, Board, Option<Vec<Outcome>>)) {
    for (seed, fields) in (0..).zip(variants()) {
        let (mut round, mut choices, mut at_ms) = (fresh(&fields, seed), Choices(seed), 0);
        for _ in 0..80 {
            at_ms += choices.below(5_000) as u64;
            let (before, looked) = (round.board().clone(), looks(&round, at_ms));
            let outcomes = round.act(at_ms, choices.request(&round)).ok();
            assert!(
                outcomes.is_some() || looks(&round, at_ms) == looked,
                "a denial changed {fields}"
            );
            check(&mut round, at_ms, before, outcomes);
            if round.is_won() {
                round = round.again().unwrap();
                at_ms = 0;
            }
        }
    }
}

/// Does to a board what the game does to its tile entities. Covers slide with their tiles.
fn apply(tiles: &mut Board, outcome: &Outcome) {
    let mut lift = |cell| {
        let tile = (
            tiles.symbol(cell).expect("a tile is there"),
            tiles.cover(cell),
        );
        tiles.set(cell, Slot::Empty);
        tile
    };
    let landing = match outcome {
        Outcome::Removed { pair, .. } => {
            assert_eq!(lift(pair.from).0, lift(pair.to).0);
            Vec::new()
        }
        Outcome::Uncovered(covers) => {
            assert!(!covers.is_empty());
            for &(cell, cover) in covers {
                tiles.set_cover(cell, None);
                if cover == Cover::Crate && tiles.get(cell) == Slot::Wall {
                    tiles.set(cell, Slot::Empty);
                }
            }
            Vec::new()
        }
        Outcome::Moved(slides) => slides
            .iter()
            .map(|slide| (slide.to, lift(slide.from)))
            .collect(),
        Outcome::Restored(restored) => (restored.iter())
            .map(|&(cell, symbol)| (cell, (symbol, None)))
            .collect(),
        _ => Vec::new(),
    };
    for (cell, (symbol, cover)) in landing {
        assert_eq!(tiles.symbol(cell), None);
        tiles.set(cell, Slot::Tile(symbol));
        tiles.set_cover(cell, cover);
    }
}

#[test]
fn outcomes_keep_the_tiles_equal_to_the_board_and_a_match_equals_the_reference() {
    monkey(|round, _, before, outcomes| {
        let (mut tiles, outcomes) = (before.clone(), outcomes.unwrap_or_default());
        outcomes
            .iter()
            .for_each(|outcome| apply(&mut tiles, outcome));
        assert!(tiles.tiles().eq(round.board().tiles()));
        if let Some(&Outcome::Removed { pair, .. }) = outcomes.first() {
            assert_eq!(tiles, *round.board());
            assert_eq!(
                reference::after(&before, round.level().rules(), pair),
                Some(tiles)
            );
        }
    });
}

#[test]
fn undo_brings_back_each_earlier_board_with_its_covers() {
    for (seed, fields) in (0..).zip(variants()) {
        let (mut round, mut choices, mut earlier) =
            (fresh(&fields, seed), Choices(seed), Vec::new());
        while round.pairs_left() > 1 {
            earlier.push(round.board().clone());
            let request = choices
                .any_move(&round)
                .map_or(Request::Reshuffle, matching);
            round.act(0, request).unwrap();
        }
        while let Some(board) = earlier.pop() {
            round.act(0, Request::Undo).unwrap();
            assert_eq!(*round.board(), board, "{fields}");
        }
    }
}

#[test]
fn undo_then_redo_changes_nothing() {
    let state = |round: &Round| {
        (
            round.board().clone(),
            round.score(),
            round.deadline_ms(),
            round.is_stuck(),
            round.reshuffles_left(),
        )
    };
    monkey(|round, at_ms, _, _| {
        let before = state(round);
        let undone = (0..3)
            .filter(|_| round.act(at_ms, Request::Undo).is_ok())
            .count();
        for _ in 0..undone {
            round.act(at_ms, Request::Redo).unwrap();
        }
        assert_eq!(state(round), before);
    });
}

#[test]
fn a_reloaded_round_equals_the_live_one_and_goes_on_like_it() {
    let mut choices = Choices(1);
    monkey(|round, at_ms, _, _| {
        if round.is_won() || choices.below(4) > 0 {
            return;
        }
        let text = serde_json::to_string(&round.snapshot(at_ms)).unwrap();
        let mut reloaded = serde_json::from_str::<Snapshot>(&text)
            .unwrap()
            .reopen()
            .unwrap();
        assert_eq!(looks(&reloaded, at_ms), looks(round, at_ms));
        let request = choices.request(round);
        assert_eq!(
            reloaded.act(at_ms, request).ok(),
            round.act(at_ms, request).ok()
        );
    });
}

#[test]
fn following_advice_wins_from_anywhere() {
    let mut rewinds = 0;
    for (seed, fields) in (0..).zip(variants().flat_map(|fields| vec![fields; 6])) {
        let (mut round, mut choices) = (fresh(&fields, seed), Choices(seed));
        for _ in 0..choices.below(10) {
            let request = choices
                .any_move(&round)
                .map_or(Request::Reshuffle, matching);
            round.act(0, request).unwrap();
        }
        if let Advice::Lost { target, .. } = advice(&round) {
            round.act(0, Request::Rewind(target)).unwrap();
            rewinds += 1;
        }
        assert!(win(round, 1).is_won());
    }
    assert!(rewinds > 0);
}
