//! Hints after careless play on every shipped level.
//!
//! A round's adviser runs this search, unless something quicker answers first, and the hint is sure
//! if the search ends.

use std::path::Path;

use lianliankan::level::{self, Level};
use lianliankan::rules::{Board, Deal, Goal, Move, Solver};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::boards::{Chance, chance};
use crate::solving::verdict_within;
use crate::{percentile, report};

const LIMIT_MS: f64 = 2000.0;
const TARGET: f64 = 99.9;
const GAMES: u64 = 40;
const GAMES_WITH_GOAL: u64 = 200;

pub fn hints() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let files = level::survey(&folder).into_iter();
    let levels: Vec<Level> = files.map(|found| found.unwrap().read().unwrap()).collect();
    let with_goal = levels.iter().filter(|level| level.shape().has_goal_marks());
    measure("every shipped level", levels.iter(), GAMES);
    measure(
        "every shipped level with a goal",
        with_goal,
        GAMES_WITH_GOAL,
    );
}

fn measure<'a>(name: &str, levels: impl Iterator<Item = &'a Level>, games: u64) {
    let (mut times, mut unsure) = (Vec::new(), Vec::new());
    for level in levels {
        for game in 0..games {
            let deal = level.deal(level.seed().unwrap_or(game)).unwrap();
            let (board, played) = play_carelessly(level, &deal, &mut chance(game));
            let left = level.moves().map(|moves| moves as usize - played.len());
            let search = verdict_within(LIMIT_MS, &board, level.rules(), || {
                Solver::with_guide(&board, level.rules(), &deal.board, &deal.solution, &played)
                    .within(left)
            });
            times.push(search.milliseconds);
            unsure.extend(search.verdict.is_none().then(|| level.name()));
        }
    }
    let sure = times.len() - unsure.len();
    let [most, slowest] = [99, 100].map(|percent| percentile(&mut times, percent));
    report(
        &format!("sure hints, careless play, {name}"),
        &format!("{TARGET}% in {LIMIT_MS} ms"),
        100.0 * sure as f64 >= TARGET * times.len() as f64,
        &format!(
            "{sure} of {} (99th percentile {most:.1} ms, slowest {slowest:.0} ms) {}",
            times.len(),
            unsure.join(", ")
        ),
    );
}

/// Plays at random to the end, and picks one of the positions at which a move was still to be made.
fn play_carelessly(level: &Level, deal: &Deal, chance: &mut Chance) -> (Board, Vec<Move>) {
    let (goal, rules) = (Goal::of(&deal.board), level.rules());
    let (mut board, mut boards, mut played) = (deal.board.clone(), Vec::new(), Vec::new());
    while !goal.is_reached(&board)
        && level
            .moves()
            .is_none_or(|moves| played.len() < moves as usize)
        && let Some(&pair) = board.moves(rules).choose(chance)
    {
        boards.push(board.clone());
        board.play(rules, pair).unwrap();
        played.push(pair);
    }
    // The first position needs no search, since its solution comes with the deal.
    let made = chance.random_range(usize::from(boards.len() > 1)..boards.len());
    played.truncate(made);
    (boards.swap_remove(made), played)
}
