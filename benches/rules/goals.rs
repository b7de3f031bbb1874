//! Dealing boards with lanterns or carp, refusing hopeless ones, and finding their shortest wins.

use std::time::Instant;

use lianliankan::rules::{Board, Cell, Cover, Dealer, Gravity, Rules, ShortestWin, Slot};

use crate::boards::{chance, every_rules, maze, rectangle, with_goal};
use crate::{describe_rules, percentile, report, report_figure, timed};

const DEALS: u64 = 300;
const SEARCHES: u64 = 100;
const SEARCH_LIMIT_MS: f64 = 1000.0;

/// Each seed has its marks in other places.
pub fn deals() {
    for (name, marks) in [("four lanterns", [4, 0]), ("two carp", [0, 2])] {
        let fitting = every_rules().filter(|rules| marks[1] == 0 || rules.gravity.carries_carp());
        let slowest = fitting.map(|rules| {
            let deal = |seed| {
                let shape = with_goal(&rectangle(8, 12), marks, rules.gravity, &mut chance(seed));
                timed(|| Dealer::new(&shape, 36, rules).unwrap().deal(seed)).1
            };
            (
                percentile(&mut Vec::from_iter((0..DEALS).map(deal)), 99),
                rules,
            )
        });
        let (time, rules) = slowest.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        report(
            &format!("deal 8×12, {name}, 99th percentile, slowest"),
            "3 ms",
            time <= 3.0,
            &format!("{time:.2} ms ({})", describe_rules(rules)),
        );
    }
    let refusals = every_rules().step_by(5).map(|rules| {
        let shape = with_walled_in_lantern(maze([60, 60], 0.2, rules, &mut chance(0)));
        let (dealer, time) = timed(|| Dealer::new(&shape, 36, rules));
        assert!(dealer.is_err());
        time
    });
    let time = refusals.fold(0.0, f64::max);
    report(
        "refuse a walled-in lantern, 60×60, 20% walls, slowest",
        "2000 ms",
        time <= 2000.0,
        &format!("{time:.0} ms"),
    );
}

fn with_walled_in_lantern(mut shape: Board) -> Board {
    let tile = Slot::Tile(shape.tiles().next().unwrap().1);
    for wall in [[0, 1], [1, 0], [1, 2], [2, 1]] {
        shape.set(wall.into(), Slot::Wall);
    }
    shape.set(Cell::new(1, 1), tile);
    shape.set_cover(Cell::new(1, 1), Some(Cover::Lantern));
    if shape.tile_count() % 2 == 1 {
        shape.set(shape.tiles().last().unwrap().0, Slot::Empty);
    }
    shape
}

pub fn shortest_wins() {
    for kinds in [8, 12, 24] {
        for gravity in [Gravity::Off, Gravity::Down] {
            let (proven, figures) = search([3, 0], kinds, gravity);
            let work = format!(
                "shortest win, 6×8, three lanterns, {kinds} kinds, {}",
                gravity.name()
            );
            report(&work, "95% in 1000 ms", proven >= 95.0, &figures);
        }
    }
    let (_, figures) = search([0, 2], 12, Gravity::Down);
    report_figure("shortest win, 6×8, two carp, 12 kinds, Down", &figures);
}

/// The share that is proven in time, in percent, and that with more figures in words.
fn search(marks: [usize; 2], kinds: usize, gravity: Gravity) -> (f64, String) {
    let rules = Rules {
        gravity,
        around_edge: true,
    };
    let (mut times, mut moves) = (Vec::new(), 0);
    for seed in 0..SEARCHES {
        let shape = with_goal(&rectangle(6, 8), marks, gravity, &mut chance(seed));
        let board = Dealer::new(&shape, kinds, rules).unwrap().deal(seed).board;
        let (start, mut search) = (Instant::now(), ShortestWin::new(&board, rules));
        let elapsed = || start.elapsed().as_secs_f64() * 1e3;
        while !search.is_proven() && elapsed() <= SEARCH_LIMIT_MS {
            search.advance(100);
        }
        times.push(elapsed());
        moves += search.best().unwrap().len();
    }
    let share = |count: usize| count as f64 / SEARCHES as f64;
    let proven = 100.0
        * share(
            times
                .iter()
                .filter(|&&time| time <= SEARCH_LIMIT_MS)
                .count(),
        );
    let [median, most] = [50, 95].map(|percent| percentile(&mut times, percent));
    let figures = format!(
        "{proven:.0}% proven (median {median:.1} ms, 95th percentile {most:.0} ms, {:.1} moves)",
        share(moves)
    );
    (proven, figures)
}
