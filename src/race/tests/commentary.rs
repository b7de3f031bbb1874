//! What a screen reader is told of a race.

use super::*;
use crate::race::{Comment, Commentary};
use crate::round::Rival;

/// Each comment with its time, in a race in which the player matches a pair so often.
fn comments(pace_ms: u64, has_props: bool) -> Vec<(u64, Comment)> {
    let (mut own, mut race) = start(classic(), 2, Lineup::up_to(Rival::Dragon, 5, has_props));
    let (mut commentary, mut choices) = (Commentary::default(), Choices(2));
    let mut comments = Vec::new();
    for now_ms in (1..).map(|tick| tick * 100) {
        match now_ms % pace_ms {
            0 => play_turn(&mut own, &mut race, now_ms, &mut choices),
            _ => race.advance(&mut own, now_ms),
        };
        if own.is_won() || race.is_over() {
            break;
        }
        comments.extend(commentary.next(&race, now_ms).map(|it| (now_ms, it)));
    }
    comments
}

#[test]
fn one_who_has_made_no_match_hears_the_place_and_the_leaders_progress() {
    let comments: Vec<_> = (comments(u64::MAX, false).into_iter().map(|it| it.1)).collect();
    let left = |comment: &Comment| match *comment {
        Comment::Closing { pairs_left, .. } => Some(pairs_left),
        _ => None,
    };
    assert_eq!(Vec::from_iter(comments.iter().filter_map(left)), [37, 15]);
    assert_eq!(comments[comments.len() - 3], Comment::Place(6));
}

#[test]
fn a_close_race_is_commented_on_with_pauses_and_a_mirrors_end_at_once() {
    let (mirrors, others): (Vec<_>, Vec<_>) = [1_200, 1_400, 1_800]
        .map(|pace_ms| comments(pace_ms, true))
        .concat()
        .into_iter()
        .partition(|it| it.1 == Comment::MirrorLifted);
    assert!(!mirrors.is_empty() && others.len() > 9, "{others:?}");
    let has_pause = |pair: &[(u64, Comment)]| pair[0].0.abs_diff(pair[1].0) >= 8_000;
    assert!(others.windows(2).all(has_pause), "{others:?}");
}
