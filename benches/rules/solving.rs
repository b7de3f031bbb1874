//! Verdicts on plain shuffles, solvable or not.

use std::ops::Range;
use std::time::Instant;

use lianliankan::rules::{Board, Goal, Gravity, Rules, Solver, Verdict};

use crate::boards::{MIXTURES, chance, covered, rectangle, shuffled};
use crate::{COVERED_SHARE, describe_mixture, percentile, report, report_figure, timed};

/// The solver was tuned on seeds below these.
const SEEDS: Range<u64> = 100_000..103_000;
const COVERED_SEEDS: Range<u64> = 100_000..101_000;
const LIMIT_MS: f64 = 100.0;
const STEPS_AT_A_TIME: u32 = 100;

pub struct Search {
    pub verdict: Option<Verdict>,
    pub milliseconds: f64,
    steps: f64,
}

pub fn plain() {
    for gravity in [Gravity::Off, Gravity::Down] {
        let board = |seed| shuffled(&rectangle(8, 18), 36, &mut chance(seed));
        measure("plain", gravity, Some(99.0), SEEDS.map(board));
    }
}

pub fn with_covers() {
    for gravity in [Gravity::Off, Gravity::Down] {
        for mixture in MIXTURES {
            let board = |seed| {
                let chance = &mut chance(seed);
                let shape = covered(&rectangle(8, 18), mixture, COVERED_SHARE, chance);
                shuffled(&shape, 36, chance)
            };
            let boards = COVERED_SEEDS.map(board);
            let name = format!("a quarter {}", describe_mixture(mixture));
            measure(&name, gravity, None, boards);
        }
    }
}

fn measure(name: &str, gravity: Gravity, target: Option<f64>, boards: impl Iterator<Item = Board>) {
    let rules = Rules {
        gravity,
        around_edge: true,
    };
    let search = |board| verdict_within(LIMIT_MS, &board, rules, || Solver::new(&board, rules));
    let searches: Vec<Search> = boards.map(search).collect();
    let share = |counts: fn(&Option<Verdict>) -> bool| {
        let counted = searches.iter().filter(|search| counts(&search.verdict));
        100.0 * counted.count() as f64 / searches.len() as f64
    };
    let decided = share(Option::is_some);
    let unsolvable = share(|verdict| *verdict == Some(Verdict::Unsolvable));
    let mut times: Vec<f64> = searches.iter().map(|search| search.milliseconds).collect();
    let steps: f64 = searches.iter().map(|search| search.steps).sum();
    let step = times.iter().sum::<f64>() * 1e3 / steps;
    let median = percentile(&mut times, 50);
    let work = format!("verdict on 8×18 shuffles, {name}, {}", gravity.name());
    let figures = format!(
        "{decided:.2}% (median {median:.2} ms, {unsolvable:.1}% unsolvable, {step:.2} µs a step)"
    );
    match target {
        Some(target) => report(
            &work,
            &format!("{target}% in {LIMIT_MS} ms"),
            decided >= target,
            &figures,
        ),
        None => report_figure(&format!("{work}, in {LIMIT_MS} ms"), &figures),
    }
}

/// Starting the solver counts toward the time. A solution is checked by playing it.
pub fn verdict_within(
    limit_ms: f64,
    board: &Board,
    rules: Rules,
    start_solver: impl FnOnce() -> Solver,
) -> Search {
    let mut steps = 0.0;
    let (verdict, milliseconds) = timed(|| {
        let (start, mut solver) = (Instant::now(), start_solver());
        loop {
            let verdict = solver.advance(STEPS_AT_A_TIME);
            steps += f64::from(STEPS_AT_A_TIME);
            if start.elapsed().as_secs_f64() * 1e3 > limit_ms {
                return None;
            } else if verdict.is_some() {
                return verdict;
            }
        }
    });
    if let Some(Verdict::Solvable(solution)) = &verdict {
        let (goal, mut board) = (Goal::of(board), board.clone());
        let is_legal = (solution.iter()).all(|&pair| board.play(rules, pair).is_some());
        assert!(is_legal && goal.is_reached(&board));
    }
    Search {
        verdict,
        milliseconds,
        steps,
    }
}
