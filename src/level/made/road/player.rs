//! One simulated game of a trial. Its times are model-made estimates of a practised casual player.

use crate::level::made::Chance;
use crate::level::made::marks::downstream;
use crate::rules::{Board, Cell, Cover, Goal, Move, Rules};

const MS_TO_PICK: u32 = 1_000;
const MS_PER_GLANCE: u32 = 140;
const MS_TO_FOLLOW_SLIDES: u32 = 150;
const MS_PER_PEEK: u32 = 1_200;
const LONGEST_SEARCH_MS: u32 = 25_000;

/// How readily twins side by side catch the eye. Other pairs have less ease.
const FULL_EASE: u32 = 1_000;
/// Even a well hidden move is found by going through the board in order.
const EASE_OF_METHOD: u32 = 400;
const LIKING_FOR_FINISHING: u32 = 50;
/// It falls with the cube of the distance from a tile that the goal needs.
const LIKING_FOR_GOAL: u32 = 400;

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Takes any move in plain view.
    Careless,
    /// Goes for the goal, or else finishes a kind when it can. It never looks ahead.
    Attentive,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Game {
    pub matches: u32,
    pub ms: u32,
    pub is_won: bool,
}

pub(super) fn play(first: &Board, rules: Rules, style: Style, chance: &mut Chance) -> Game {
    let (goal, mut board, mut game) = (Goal::of(first), first.clone(), Game::default());
    while !goal.is_reached(&board) {
        let mut moves = board.moves(rules);
        // The order in which a board lists its moves is free to change.
        moves.sort_unstable();
        let (hidden, seen): (Vec<_>, Vec<_>) = moves.iter().partition(|&&it| is_hidden(&board, it));
        let likings = match style {
            Style::Careless => vec![1; seen.len()],
            Style::Attentive if board.has_goal_marks() => likings_for_goal(&board, rules, &seen),
            Style::Attentive => likings_for_clearing(&board, &seen),
        };
        let in_view = chance.weighted(&likings).map(|at| seen[at]);
        let Some(pair) = in_view.or_else(|| chance.pick(&hidden)) else {
            return game;
        };
        game.ms += ms_to_find(&board, &seen, hidden.len() as u32);
        let slides = board.play(rules, pair).map_or(0, |it| it.slides.len());
        game.ms += (MS_TO_FOLLOW_SLIDES.pow(2) * slides as u32).isqrt();
        game.matches += 1;
    }
    game.is_won = true;
    game
}

pub(super) fn is_hidden(board: &Board, pair: Move) -> bool {
    let covers = [pair.from, pair.to].map(|cell| board.cover(cell));
    covers.contains(&Some(Cover::FaceDown))
}

fn likings_for_clearing(board: &Board, moves: &[Move]) -> Vec<u32> {
    let census = board.census();
    let liking = |&pair: &Move| {
        let symbol = board.symbol(pair.from);
        let is_other_pair = |other: &Move| {
            let ends = [other.from, other.to];
            board.symbol(other.from) == symbol
                && !ends.contains(&pair.from)
                && !ends.contains(&pair.to)
        };
        let left = symbol.map_or(0, |symbol| census[symbol.index()]);
        let finishes = left == 2 || (left == 4 && moves.iter().any(is_other_pair));
        ease(pair) * if finishes { LIKING_FOR_FINISHING } else { 1 }
    };
    moves.iter().map(liking).collect()
}

fn likings_for_goal(board: &Board, rules: Rules, moves: &[Move]) -> Vec<u32> {
    let mut needed: Vec<Cell> = board.cells_under(Cover::Lantern).collect();
    if let Some((down, across)) = downstream(rules.gravity) {
        for carp in board.cells_under(Cover::Carp) {
            let steps = 1..board.rows().max(board.columns()) as i32;
            let lane = steps.map(|at| Cell::new(carp.row + at * down, carp.column + at * across));
            needed
                .extend(lane.filter(|&at| board.symbol(at).is_some() || board.cover(at).is_some()));
        }
    }
    let liking = |&pair: &Move| {
        let away = |&goal: &Cell| distance(pair.from, goal).min(distance(pair.to, goal));
        let nearest = needed.iter().map(away).min().unwrap_or(0);
        ease(pair) + ease(pair) * LIKING_FOR_GOAL / (nearest + 1).pow(3)
    };
    moves.iter().map(liking).collect()
}

fn ms_to_find(board: &Board, seen: &[Move], hidden_moves: u32) -> u32 {
    let kinds = board.census().iter().filter(|&&tiles| tiles > 0).count() as u32;
    // Among few kinds, twins stand out without being read one by one.
    let looking = board.tile_count() as u32 * MS_PER_GLANCE * (600 + 400 * kinds / 36);
    let (ease, peeks) = if seen.is_empty() {
        let face_down = board.cells_under(Cover::FaceDown).count() as u32;
        (FULL_EASE, ((face_down + 1) / (hidden_moves + 1)).max(1))
    } else {
        (seen.iter().map(|&pair| ease(pair)).sum(), 0)
    };
    MS_TO_PICK + (looking / (ease + EASE_OF_METHOD) + peeks * MS_PER_PEEK).min(LONGEST_SEARCH_MS)
}

fn ease(Move { from, to }: Move) -> u32 {
    let gap = distance(from, to) - 1;
    let by_line = match gap {
        0 => FULL_EASE,
        _ if from.row == to.row || from.column == to.column => 550,
        _ => 480,
    };
    by_line * 100 / (100 + 8 * gap)
}

fn distance(a: Cell, b: Cell) -> u32 {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}
