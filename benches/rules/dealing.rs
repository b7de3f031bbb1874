//! Dealing, each time from the bare shape.

use lianliankan::rules::{Board, Dealer, Reshuffle, Rules, Undealable, reshuffle};

use crate::boards::{MIXTURES, chance, covered, every_rules, maze, rectangle};
use crate::{COVERED_SHARE, describe_mixture, describe_rules, percentile, report, timed};

pub fn rectangles() {
    for (rows, columns, seeds, target) in
        [(8, 18, 1000, 1.0), (16, 30, 200, 4.0), (60, 60, 100, 50.0)]
    {
        let shape = rectangle(rows, columns);
        let slowest = every_rules().map(|rules| {
            let deal = |seed| timed(|| Dealer::new(&shape, 36, rules).unwrap().deal(seed)).1;
            (
                percentile(&mut (0..seeds).map(deal).collect::<Vec<_>>(), 99),
                rules,
            )
        });
        let (time, rules) = slowest.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        report(
            &format!("deal {rows}×{columns}, 99th percentile, slowest gravity and edge"),
            &format!("{target} ms"),
            time <= target,
            &format!("{time:.2} ms ({})", describe_rules(rules)),
        );
    }
}

/// Each seed has its covers in other places. Chance can seal a key or a tile in, and such a shape
/// is refused, so those are counted apart.
pub fn covered_rectangles() {
    for (rows, columns, seeds, target) in [(8, 18, 300, 3.0), (60, 60, 5, 200.0)] {
        for mixture in MIXTURES {
            let (mut refused, mut slowest_refusal) = (0, 0.0_f64);
            let slowest = every_rules().map(|rules| {
                let deal = |seed| {
                    let shape = rectangle(rows, columns);
                    let shape = covered(&shape, mixture, COVERED_SHARE, &mut chance(seed));
                    let (deal, time) =
                        timed(|| Dealer::new(&shape, 36, rules).map(|dealer| dealer.deal(seed)));
                    if deal.is_err() {
                        (refused, slowest_refusal) = (refused + 1, slowest_refusal.max(time));
                    }
                    deal.is_ok().then_some(time)
                };
                let mut times: Vec<f64> = (0..).filter_map(deal).take(seeds).collect();
                (percentile(&mut times, 99), rules)
            });
            let (time, rules) = slowest.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            report(
                &format!(
                    "deal {rows}×{columns}, a quarter {}, 99th percentile, slowest",
                    describe_mixture(mixture)
                ),
                &format!("{target} ms"),
                time <= target,
                &format!(
                    "{time:.2} ms ({}; {refused} shapes refused beside {} dealt, in at most {slowest_refusal:.0} ms)",
                    describe_rules(rules),
                    seeds * every_rules().count()
                ),
            );
        }
    }
}

pub fn awkward_shapes() {
    slowest("60×60 of one kind", 1, every_rules(), |_| {
        rectangle(60, 60)
    });
    slowest("1×60", 36, every_rules(), |_| rectangle(1, 60));
    // Every fifth of the 26 rules still takes in both edges and each family of gravities.
    let some_rules = || every_rules().step_by(5);
    for walls in [0.2, 0.45] {
        let name = format!("60×60 with {:.0}% walls", walls * 100.0);
        slowest(&name, 36, some_rules(), |rules| {
            maze([60, 60], walls, rules, &mut chance(0))
        });
    }
    slowest("60×60 with one hopeless corner", 36, some_rules(), |_| {
        hopeless_corner()
    });

    let times = some_rules().flat_map(|rules| {
        let first = Dealer::new(&maze([60, 60], 0.2, rules, &mut chance(0)), 36, rules)
            .unwrap()
            .deal(0);
        let mut now = first.board.clone();
        for &pair in &first.solution[..first.solution.len() / 2] {
            now.play(rules, pair).unwrap();
        }
        [Reshuffle::InPlace, Reshuffle::Scatter]
            .map(|how| timed(|| reshuffle(&now, &first, rules, how, 0)).1)
    });
    let time = times.fold(0.0, f64::max);
    report(
        "reshuffle half of 60×60 with 20% walls, slowest",
        "2000 ms",
        time <= 2000.0,
        &format!("{time:.0} ms"),
    );
}

fn slowest(
    name: &str,
    kinds: usize,
    rules: impl Iterator<Item = Rules>,
    shape: impl Fn(Rules) -> Board,
) {
    let runs: Vec<(Result<_, Undealable>, f64)> = rules
        .map(|rules| {
            let shape = shape(rules);
            timed(|| Dealer::new(&shape, kinds, rules).map(|dealer| dealer.deal(0)))
        })
        .collect();
    let refused = runs.iter().filter(|(deal, _)| deal.is_err()).count();
    let time = runs.iter().map(|&(_, time)| time).fold(0.0, f64::max);
    report(
        &format!("deal or refuse {name}, slowest"),
        "2000 ms",
        time <= 2000.0,
        &format!("{time:.0} ms ({refused} of {} refused)", runs.len()),
    );
}

/// An open board with a room that no count rules out, so that the search runs to its limit.
fn hopeless_corner() -> Board {
    let room = [
        "##########",
        "#0#...#0##",
        "#.#.#.#.##",
        "#...#...##",
        "##########",
    ];
    let mut rows = rectangle(60, 60).to_rows();
    for (row, part) in rows.iter_mut().zip(room) {
        row.replace_range(..part.len(), part);
    }
    Board::from_rows(&rows).unwrap()
}
