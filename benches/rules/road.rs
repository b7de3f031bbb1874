//! The first levels of the endless road: how long each takes to make, and whether `check` passes it.

use lianliankan::level::Level;
use lianliankan::level::made::road;

use crate::{percentile, report, timed};

const LEVELS: u32 = 1_000;
const LIMIT_MS: f64 = 1_000.0;

pub fn run() {
    let (mut times, mut bad) = (Vec::new(), Vec::new());
    for number in 1..=LEVELS {
        let (text, milliseconds) = timed(|| road::text(number));
        times.push(milliseconds);
        if !passes_check(&text) {
            bad.push(number);
        }
    }
    let [median, most, slowest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    report(
        &format!("making a level of the road, the first {LEVELS}"),
        &format!("99% in {LIMIT_MS} ms"),
        most < LIMIT_MS,
        &format!("{most:.1} ms (median {median:.1} ms, slowest {slowest:.0} ms)"),
    );
    report(
        "levels of the road that fail `check` or get a warning",
        "none",
        bad.is_empty(),
        &format!("{} {bad:?}", bad.len()),
    );
}

fn passes_check(text: &str) -> bool {
    Level::parse("road.ron", text.as_bytes()).is_ok_and(|level| {
        level.warnings().is_empty() && level.seed().is_some_and(|seed| level.deal(seed).is_ok())
    })
}
