//! Verdicts on plain shuffles, solvable or not.

use std::time::{Duration, Instant};

use lianliankan::rules::{Gravity, Rules, Solver, Verdict};

use crate::boards::{chance, rectangle, shuffled};
use crate::{percentile, report, timed};

/// The solver was tuned on seeds below these.
const SEEDS: std::ops::Range<u64> = 100_000..103_000;
const LIMIT: Duration = Duration::from_millis(100);
const STEPS_AT_A_TIME: u32 = 100;

pub fn run() {
    for gravity in [Gravity::Off, Gravity::Down] {
        let rules = Rules {
            gravity,
            around_edge: true,
        };
        let (mut times, mut decided, mut unsolvable, mut steps) = (Vec::new(), 0, 0, 0.0);
        for seed in SEEDS {
            let mut board = shuffled(&rectangle(8, 18), 36, &mut chance(seed));
            let (verdict, time) = timed(|| {
                let (start, mut solver) = (Instant::now(), Solver::new(&board, rules));
                loop {
                    let verdict = solver.advance(STEPS_AT_A_TIME);
                    steps += f64::from(STEPS_AT_A_TIME);
                    if start.elapsed() > LIMIT {
                        return None;
                    } else if verdict.is_some() {
                        return verdict;
                    }
                }
            });
            times.push(time);
            decided += usize::from(verdict.is_some());
            unsolvable += usize::from(verdict == Some(Verdict::Unsolvable));
            if let Some(Verdict::Solvable(solution)) = verdict {
                assert!(
                    solution
                        .iter()
                        .all(|&pair| board.play(rules, pair).is_some())
                        && board.is_cleared()
                );
            }
        }
        let share = |count: usize| 100.0 * count as f64 / times.len() as f64;
        let (decided, unsolvable) = (share(decided), share(unsolvable));
        let step = times.iter().sum::<f64>() * 1e3 / steps;
        let median = percentile(&mut times, 50);
        report(
            &format!("verdict on plain 8×18 shuffles, {}", gravity.name()),
            "99% in 100 ms",
            decided >= 99.0,
            &format!(
                "{decided:.2}% (median {median:.2} ms, {unsolvable:.1}% unsolvable, {step:.2} µs a step)"
            ),
        );
    }
}
