//! Listing every move, against both plain references.

use std::hint::black_box;

use lianliankan::rules::{Board, Dealer, Move, Rules};

use crate::{boards, reference, report, report_figure, timed};

const GAMES: u64 = 100;

pub fn run() {
    let rules = Rules::default();
    let dealer = Dealer::new(&boards::rectangle(8, 18), 36, rules).unwrap();
    let listers: [&dyn Fn(&Board) -> Vec<Move>; 3] = [
        &|board| board.moves(rules),
        &|board| reference::moves(board, rules),
        &|board| {
            reference::twins_where(board, |from, to| {
                reference::best_line(board, rules, [from, to], 3).is_some()
            })
        },
    ];
    let (mut milliseconds, mut positions) = ([0.0; 3], 0);
    for seed in 0..GAMES {
        let deal = dealer.deal(seed);
        let mut board = deal.board;
        let mut game = Vec::new();
        for pair in deal.solution {
            game.push(board.clone());
            board.play(rules, pair).unwrap();
        }
        // Each position is listed once, so that the processor cannot learn its branches.
        let counts = [0, 1, 2].map(|lister| {
            let (count, time) = timed(|| {
                game.iter()
                    .map(|board| black_box(listers[lister](board)).len())
                    .sum::<usize>()
            });
            milliseconds[lister] += time;
            count
        });
        assert_eq!(counts, [counts[0]; 3]);
        positions += game.len();
    }
    let [fast, walking, searching] = milliseconds.map(|total| total * 1e3 / positions as f64);
    let against = |slow: f64| {
        format!(
            "{:.0} times ({fast:.2} µs against {slow:.0} µs)",
            slow / fast
        )
    };
    report(
        "list every move, 8×18, against breadth-first search",
        "100 times",
        searching >= 100.0 * fast,
        &against(searching),
    );
    report_figure(
        "list every move, 8×18, against walking every line",
        &against(walking),
    );
}
