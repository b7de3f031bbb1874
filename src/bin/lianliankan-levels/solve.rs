//! `solve`: the solver's verdict on the first board, within a time budget.

use std::time::Instant;

use lianliankan::rules::{Move, Solver, Verdict};
use serde::Serialize;

use crate::arguments::BoardChoice;
use crate::console::{Console, Stop};
use crate::picture;

/// About half a millisecond between looks at the clock.
const STEPS: u32 = 500;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Answer {
    Solvable { solution: Vec<Move> },
    Unsolvable,
    Unknown,
}

pub fn run(console: &mut Console, choice: &BoardChoice, budget_ms: u64) -> Result<(), Stop> {
    let (level, board) = choice.first_board()?;
    let start = Instant::now();
    let mut solver = Solver::new(&board, level.rules());
    let answer = loop {
        match solver.advance(STEPS) {
            Some(Verdict::Solvable(solution)) => break Answer::Solvable { solution },
            Some(Verdict::Unsolvable) => break Answer::Unsolvable,
            None => match start.elapsed().as_millis() as u64 {
                spent if spent >= budget_ms => break Answer::Unknown,
                spent => console.show_progress("searching (ms)", spent, budget_ms),
            },
        }
    };
    console.answer(&answer, || {
        let verdict = match &answer {
            Answer::Solvable { solution } => format!("solvable:\n{}", picture::solution(solution)),
            Answer::Unsolvable => "unsolvable: no order of moves clears this board".to_owned(),
            Answer::Unknown => format!("unknown after {budget_ms} ms: try a larger --budget-ms"),
        };
        format!("{}\n\n{verdict}", picture::board(&board))
    })
}
