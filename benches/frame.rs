//! The game's own work in a frame, without rendering: `cargo bench --bench frame`.
//!
//! It plays boards through the real plugins, and times the half second after each thing done, in
//! which the line runs, sparks fly, tiles fall and the HUD changes.

use std::time::{Duration, Instant};

use lianliankan::rules::{Board, Cell, Cover, Gravity, Rules, Slot, Symbol};
use lianliankan::{game::Headless, level::Level};

#[allow(dead_code)]
#[path = "../src/rules/tests/boards.rs"]
mod boards;

const FRAMES_TIMED: usize = 30;

fn time_frames(game: &mut Headless, times: &mut Vec<Duration>) {
    let mut frames_left = FRAMES_TIMED;
    while frames_left > 0 {
        let start = Instant::now();
        game.frame();
        times.push(start.elapsed());
        match game.is_waiting() {
            true => std::thread::sleep(Duration::from_millis(16)),
            false => frames_left -= 1,
        }
    }
    // Long falls end before the next pair is clicked where it lands.
    (0..20).for_each(|_| game.frame());
}

fn play(board: &str, matches: usize) -> (Headless, Vec<Duration>) {
    run(Headless::playing, board, matches)
}

fn run(
    start: fn(Level, u64) -> Headless,
    board: &str,
    matches: usize,
) -> (Headless, Vec<Duration>) {
    let text = format!("({board}, gravity: Inward, seconds: 9000)");
    let level = Level::parse("bench.ron", text.as_bytes()).expect("a valid level");
    let solution = level.deal(1).expect("a deal").solution;
    let mut game = start(level, 1);
    (0..60).for_each(|_| game.frame());
    let mut times = Vec::new();
    for pair in &solution[..matches] {
        game.click(pair.from);
        game.click(pair.to);
        time_frames(&mut game, &mut times);
    }
    assert_eq!(game.pairs_left(), Some(solution.len() - matches));
    (game, times)
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!(
        "{what}, {} frames: median {:.2} ms, 99th percentile {:.2} ms, longest {:.2} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}

fn walled_layout() -> String {
    let rules = Rules {
        gravity: Gravity::Inward,
        around_edge: true,
    };
    let rows = boards::maze([60, 60], 0.2, rules, &mut boards::chance(0)).to_rows();
    let dealt = |row: &String| row.replace(char::is_alphanumeric, "?");
    format!("layout: {:?}", rows.iter().map(dealt).collect::<Vec<_>>())
}

fn main() {
    let (_, times) = play("rows: 16, columns: 30", 200);
    report("16×30 (target: 1 ms at the 99th percentile)", times);
    let (_, times) = run(Headless::racing, "rows: 10, columns: 15", 74);
    report("a race of six on 10×15 (target: 1.5 ms)", times);
    report("60×60", play("rows: 60, columns: 60", 100).1);

    let (mut game, times) = play(&walled_layout(), 100);
    report("60×60 with 20% walls", times);
    for (what, keys) in [
        ("reshuffle", &["s"][..]),
        ("undo", &["ctrl+z"]),
        ("hint", &["h", "ctrl+z"]),
        ("new board", &["n", "enter"]),
    ] {
        let mut times = Vec::new();
        for key in keys.iter().cycle().take(6) {
            game.type_key(key);
            time_frames(&mut game, &mut times);
        }
        report(&format!("  {what}"), times);
    }
}
