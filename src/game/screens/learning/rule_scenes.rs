//! The few tiles on which each rule is acted out.

use std::collections::BTreeSet;

use crate::{
    game::services::level_rules::Rule,
    rules::{Board, Cell, Cover, Gravity, Move, Rules, Slot, Symbol},
};

/// The board, and the rules that it is played by. Its `0`s are the pair.
pub(super) fn scene(rule: Rule) -> Option<(Board, Rules)> {
    let rows: &[&str] = match rule {
        Rule::Link => &["0...", "12..", "..30"],
        Rule::Gravity(gravity) => return gravity_scene(gravity),
        Rule::Cover(Cover::Ice) => &["00*1.", "..2*1"],
        Rule::Cover(Cover::Crate) => &["00%#.", ".%#11"],
        Rule::Cover(Cover::Lock | Cover::Key) => &["!0..0", ".@1@1."],
        Rule::Cover(Cover::FaceDown) => &["00~1.", "..2~1"],
        Rule::Cover(Cover::Lantern) => &["1..2", "2$001"],
        Rule::Cover(Cover::Carp) => &["1&#..", "2001"],
        Rule::ClosedEdge => &["0120", "....", "2..1"],
        Rule::Puzzle => &["00", "21", "12"],
        Rule::Walls => &["....", "0##0", "1##1"],
        Rule::Bonus(_) | Rule::Moves(_) | Rule::Props => &["0..0"],
    };
    let rules = Rules {
        gravity: match rule {
            Rule::Cover(Cover::Carp) => Gravity::Down,
            _ => Gravity::Off,
        },
        around_edge: !matches!(rule, Rule::ClosedEdge | Rule::Puzzle),
    };
    Some((Board::from_rows(rows)?, rules))
}

/// Of all the pairs that a small full board could have, the one whose going shows most of a gravity.
fn gravity_scene(gravity: Gravity) -> Option<(Board, Rules)> {
    let (full, rules) = (
        Board::from_rows(&["1234", "5678", "9ABC", "DEFG"])?,
        Rules {
            gravity,
            around_edge: true,
        },
    );
    let cells: Vec<Cell> = full.tiles().map(|it| it.0).collect();
    let pairs = cells.iter().flat_map(|from| {
        cells.iter().filter(move |to| from < *to).map(|to| Move {
            from: *from,
            to: *to,
        })
    });
    let scenes = pairs.filter_map(|pair| {
        let mut board = full.clone();
        let paired = Slot::Tile(Symbol::new(0)?);
        [pair.from, pair.to]
            .into_iter()
            .for_each(|cell| board.set(cell, paired));
        let slides = board.clone().play(rules, pair)?.slides;
        let ways: BTreeSet<_> = slides
            .iter()
            .map(|it| {
                (
                    (it.to.row - it.from.row).signum(),
                    (it.to.column - it.from.column).signum(),
                )
            })
            .collect();
        let length = board.link(rules, pair.from, pair.to)?.len();
        Some(((ways.len(), slides.len(), std::cmp::Reverse(length)), board))
    });
    Some((scenes.max_by_key(|it| it.0)?.1, rules))
}
