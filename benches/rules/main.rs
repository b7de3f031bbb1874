//! The speed of the rules against their targets, on one core:
//! `cargo bench --no-default-features --bench rules`.
//!
//! Words after `--` choose sections: `moves`, `deal`, `deal-covered`, `deal-goals`, `twins`,
//! `awkward`, `solve`, `solve-covered`, `shortest`, `hints`, `shipped`, `road`, `memory`.

mod dealing;
mod fairness;
mod goals;
mod hinting;
mod listing;
mod memory;
mod road;
mod shipped;
mod solving;

// The tests use more of these two than the benchmark does.
#[allow(dead_code)]
#[path = "../../src/rules/tests/boards.rs"]
mod boards;
#[allow(dead_code)]
#[path = "../../src/rules/tests/reference.rs"]
mod reference;

use std::hint::black_box;
use std::time::Instant;

use lianliankan::rules::{Board, Cell, Cover, Gravity, Move, Rules, Slot, Symbol};

const COVERED_SHARE: f64 = 0.25;

fn main() {
    let sections: [(&str, fn()); 13] = [
        ("moves", listing::run),
        ("deal", dealing::rectangles),
        ("deal-covered", dealing::covered_rectangles),
        ("deal-goals", goals::deals),
        ("twins", fairness::run),
        ("awkward", dealing::awkward_shapes),
        ("solve", solving::plain),
        ("solve-covered", solving::with_covers),
        ("shortest", goals::shortest_wins),
        ("hints", hinting::run),
        ("shipped", shipped::hints),
        ("road", road::run),
        ("memory", memory::run),
    ];
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    println!("{:<58} {:<18} {:<6} measured", "work", "target", "");
    for (name, run) in sections {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

fn report(work: &str, target: &str, is_met: bool, measured: &str) {
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("{work:<58} {target:<18} {verdict:<6} {measured}");
}

/// For a figure that has no target.
fn report_figure(work: &str, measured: &str) {
    println!("{work:<58} {:<18} {:<6} {measured}", "", "");
}

fn describe_rules(rules: Rules) -> String {
    let edge = if rules.around_edge { "ring" } else { "no ring" };
    format!("{}, {edge}", rules.gravity.name())
}

fn describe_mixture(covers: &[Cover]) -> String {
    match covers {
        [cover] => format!("{cover:?}"),
        _ => "mixed".to_owned(),
    }
}

/// The result, and the milliseconds it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}
