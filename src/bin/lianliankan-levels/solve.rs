//! `solve`: the solver's verdict on the first board, within a time budget.

use std::time::Instant;

use lianliankan::rules::{Board, Move, Rules, ShortestWin, Solver, Verdict};
use serde::Serialize;

use crate::arguments::BoardChoice;
use crate::console::{Console, Stop};
use crate::picture;

/// About half a millisecond between looks at the clock.
const STEPS: u32 = 500;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Answer {
    Solvable {
        solution: Vec<Move>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        shortest: bool,
    },
    Unsolvable,
    Unknown,
}

pub fn run(console: &mut Console, choice: &BoardChoice, budget_ms: u64) -> Result<(), Stop> {
    let (level, board) = choice.first_board()?;
    let start = Instant::now();
    let has_time = || {
        let spent = start.elapsed().as_millis() as u64;
        console.show_progress("searching (ms)", spent.min(budget_ms), budget_ms);
        spent < budget_ms
    };
    let limit = level.moves().map(|moves| moves as usize);
    let answer = match limit {
        Some(limit) => shortest_win(&board, level.rules(), limit, has_time),
        None => any_win(&board, level.rules(), has_time),
    };
    console.answer(&answer, || {
        let verdict = match (&answer, limit) {
            (Answer::Solvable { solution, .. }, None) => {
                format!("solvable:\n{}", picture::solution(solution))
            }
            (Answer::Solvable { solution, shortest }, Some(_)) => format!(
                "solvable in {}, {}:\n{}",
                picture::count(solution.len(), "move"),
                match shortest {
                    true => "the fewest there can be".to_owned(),
                    false => format!("the fewest found in {budget_ms} ms"),
                },
                picture::solution(solution)
            ),
            (Answer::Unsolvable, Some(limit)) => {
                format!(
                    "unsolvable: there is no win within {}",
                    picture::count(limit, "move")
                )
            }
            (Answer::Unsolvable, None) if board.has_goal_marks() => {
                "unsolvable: no order of moves reaches the goal".to_owned()
            }
            (Answer::Unsolvable, None) => {
                "unsolvable: no order of moves clears this board".to_owned()
            }
            (Answer::Unknown, _) => {
                format!("unknown after {budget_ms} ms: try a larger --budget-ms")
            }
        };
        format!("{}\n\n{verdict}", picture::board(&board))
    })
}

fn any_win(board: &Board, rules: Rules, has_time: impl Fn() -> bool) -> Answer {
    let mut solver = Solver::new(board, rules);
    loop {
        match solver.advance(STEPS) {
            Some(Verdict::Solvable(solution)) => {
                return Answer::Solvable {
                    solution,
                    shortest: false,
                };
            }
            Some(Verdict::Unsolvable) => return Answer::Unsolvable,
            None if has_time() => {}
            None => return Answer::Unknown,
        }
    }
}

fn shortest_win(board: &Board, rules: Rules, limit: usize, has_time: impl Fn() -> bool) -> Answer {
    let mut search = ShortestWin::new(board, rules).within(limit);
    search.advance(STEPS);
    while !search.is_proven() && has_time() {
        search.advance(STEPS);
    }
    match search.best() {
        Some(win) => Answer::Solvable {
            solution: win.to_vec(),
            shortest: search.is_proven(),
        },
        None if search.is_proven() => Answer::Unsolvable,
        None => Answer::Unknown,
    }
}
