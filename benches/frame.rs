//! The game's own work in a frame, without rendering: `cargo bench --bench frame`.
//!
//! It plays a board through the real plugins and times the half second after each match, in which
//! the line runs, sparks fly, tiles fall and the HUD changes.

use std::time::{Duration, Instant};

use lianliankan::{game::Headless, level::Level};

const FRAMES_A_MATCH: usize = 30;

fn frame_times(rows: usize, columns: usize, matches: usize) -> Vec<Duration> {
    let text = format!("(rows: {rows}, columns: {columns}, gravity: Inward, seconds: 9000)");
    let level = Level::parse("bench.ron", text.as_bytes()).expect("a valid level");
    let solution = level.deal(1).expect("a deal").solution;
    let mut game = Headless::playing(level, 1);
    (0..60).for_each(|_| game.frame());
    let mut times = Vec::new();
    for pair in &solution[..matches] {
        for frame in 0..FRAMES_A_MATCH {
            if frame == 0 {
                game.click(pair.from);
                game.click(pair.to);
            }
            let start = Instant::now();
            game.frame();
            times.push(start.elapsed());
        }
        // Long falls end before the next pair is clicked where it lands.
        (0..20).for_each(|_| game.frame());
    }
    assert_eq!(game.pairs_left(), Some(solution.len() - matches));
    times.sort();
    times
}

fn main() {
    for (rows, columns, matches, target) in
        [(16, 30, 200, "target 1 ms"), (60, 60, 100, "no target")]
    {
        let times = frame_times(rows, columns, matches);
        let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
        println!(
            "{rows}×{columns}, {} frames: median {:.2} ms, 99th percentile {:.2} ms ({target}), longest {:.2} ms",
            times.len(),
            at(50),
            at(99),
            at(100)
        );
    }
}
