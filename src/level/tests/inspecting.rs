//! Checking and rating a level in pieces. These tests count calls, never time.

use super::*;
use crate::level::Inspection;
use crate::rules::tests::boards::{Chance, chance, covered, maze, rectangle, shuffled};
use crate::rules::{Board, Rater, Rating, Rules};

/// The rules under which shapes are hardest to clear.
const RULES: Rules = Rules {
    gravity: Gravity::Inward,
    around_edge: false,
};

fn puzzle(board: &Board) -> String {
    let (layout, covers) = (board.to_rows(), board.cover_rows());
    format!("(gravity: Inward, around_edge: false, layout: {layout:?}, covers: {covers:?})")
}

fn dealt(shape: &Board) -> String {
    puzzle(shape).replace('0', "?")
}

fn walled(walls: f64, chance: &mut Chance) -> Board {
    maze([60, 60], walls, RULES, chance)
}

/// How many calls the inspection takes, and its result, which must be that of [`Level::rater`].
#[track_caller]
fn inspect(text: &str) -> (usize, Result<Rating, LevelError>) {
    let rate = |mut rater: Rater| rater.advance(u32::MAX).unwrap();
    let mut inspection = Inspection::new(level(text), 1);
    let mut finish = || (1..).find_map(|calls| Some((calls, inspection.advance()?.map(rate))));
    let (calls, result) = finish().unwrap();
    assert_eq!(finish().unwrap().1, result);
    // The level is read anew, because a level remembers what was found.
    assert_eq!(level(text).rater(1).map(rate), result);
    (calls, result)
}

/// How many calls it takes to refuse the first level from `make` that is refused for this cause.
#[track_caller]
fn calls_to_refuse(cause: &str, make: impl Fn(&mut Chance) -> String) -> usize {
    let mut results = (0..20).map(|seed| inspect(&make(&mut chance(seed))));
    let refused = results.find(|(_, result)| matches!(result, Err(e) if e.cause.contains(cause)));
    refused.expect("no level was refused for that cause").0
}

#[test]
fn a_walled_shape_is_refused_in_many_pieces() {
    let calls = calls_to_refuse("no order was found", |chance| dealt(&walled(0.35, chance)));
    assert!(calls > 500, "{calls}");
}

#[test]
fn a_hard_puzzle_is_searched_in_many_pieces() {
    let calls = calls_to_refuse("within the search limit", |chance| {
        puzzle(&shuffled(&walled(0.2, chance), 36, chance))
    });
    assert!(calls > 500, "{calls}");
}

#[test]
fn a_covered_shape_is_refused_in_many_pieces() {
    let calls = calls_to_refuse("is in the way", |chance| {
        dealt(&covered(&rectangle(60, 60), &[Cover::Crate], 0.35, chance))
    });
    assert!(calls > 500, "{calls}");
}

#[test]
fn a_cover_is_blamed_in_pieces() {
    // On so few tiles, most of the pieces are those of the search for the cover.
    let calls = calls_to_refuse("is in the way", |_| r#"(layout: ["!!!@"])"#.into());
    assert!(calls > 15, "{calls}");
}

#[test]
fn a_pinned_seed_is_dealt_in_many_pieces() {
    let text = dealt(&rectangle(60, 60));
    let (unpinned, _) = inspect(&text);
    let (pinned, result) = inspect(&text.replace('(', "(seed: 5, "));
    assert!(result.is_ok() && pinned > unpinned + 100, "{pinned}");
}

#[test]
fn a_rater_deals_a_large_board_in_many_calls() {
    let mut rater = level(&dealt(&rectangle(60, 60))).rater(1).unwrap();
    let calls = (0..).find(|_| rater.advance(200).is_some() || rater.progress() > 0.0);
    assert!(calls > Some(200), "{calls:?}");
}

#[test]
fn a_level_can_be_dealt_while_it_is_inspected() {
    let text = dealt(&rectangle(60, 60));
    let inspected = level(&text);
    let mut inspection = Inspection::new(inspected.clone(), 1);
    assert!((0..3).all(|_| inspection.advance().is_none()));
    assert_eq!(inspected.deal(1), level(&text).deal(1));
    assert!(
        std::iter::repeat_with(|| inspection.advance())
            .flatten()
            .next()
            .unwrap()
            .is_ok()
    );
}
