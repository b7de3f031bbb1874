//! Hints on the hardest boards, after the player has left the known solution.
//!
//! Under gravity a round's adviser runs exactly this search, and the hint is sure if it ends.

use lianliankan::rules::{Dealer, Gravity, Rules, Solver};
use rand::seq::IndexedRandom;

use crate::boards::{chance, maze};
use crate::solving::verdict_within;
use crate::{percentile, report_figure};

const BOARDS: u64 = 40;
const LIMIT_MS: f64 = 2000.0;

pub fn run() {
    let rules = Rules {
        gravity: Gravity::Inward,
        around_edge: true,
    };
    let (mut times, mut sure) = (Vec::new(), 0);
    let dealer = Dealer::new(&maze([60, 60], 0.2, rules, &mut chance(0)), 36, rules).unwrap();
    for seed in 0..BOARDS {
        let chance = &mut chance(seed);
        let deal = dealer.deal(seed);
        let mut strays = deal.board.moves(rules);
        strays.retain(|&pair| pair != deal.solution[0]);
        let (mut board, stray) = (deal.board.clone(), *strays.choose(chance).unwrap());
        board.play(rules, stray).unwrap();
        let solver = || Solver::with_guide(&board, rules, &deal.board, &deal.solution, &[stray]);
        let search = verdict_within(LIMIT_MS, &board, rules, solver);
        times.push(search.milliseconds);
        sure += usize::from(search.verdict.is_some());
    }
    report_figure(
        "sure hints in 2 s, 60×60, 20% walls, Inward, one free move",
        &format!(
            "{sure} of {BOARDS} (median {:.0} ms)",
            percentile(&mut times, 50)
        ),
    );
}
