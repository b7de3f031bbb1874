//! Side-by-side twins in deals with a third of the tiles covered, against plain shuffles.

use lianliankan::rules::{Cover, Dealer, Rules};

use crate::boards::{MIXTURES, chance, covered, every_rules, plain_twins, rectangle, twins};
use crate::{describe_mixture, describe_rules, report, report_figure};

const SHAPES: u64 = 60;
const DEALS_PER_SHAPE: u64 = 5;
const TARGET: f64 = 1.25;

pub fn run() {
    for (rows, columns, kinds) in [(8, 10, 20), (8, 10, 36), (8, 18, 36)] {
        for mixture in MIXTURES {
            let ratio = |rules: Rules| {
                let (mut dealt, mut plain) = (0.0, 0.0);
                for seed in 0..SHAPES {
                    let shape = covered(
                        &rectangle(rows, columns),
                        mixture,
                        1.0 / 3.0,
                        &mut chance(seed),
                    );
                    let Ok(dealer) = Dealer::new(&shape, kinds, rules) else {
                        continue;
                    };
                    for seed in seed * DEALS_PER_SHAPE..(seed + 1) * DEALS_PER_SHAPE {
                        let board = dealer.deal(seed).board;
                        dealt += twins(&board) as f64;
                        plain += plain_twins(&board);
                    }
                }
                (dealt / plain, rules)
            };
            let ratios: Vec<_> = every_rules().map(ratio).collect();
            let mean = ratios.iter().map(|(ratio, _)| ratio).sum::<f64>() / ratios.len() as f64;
            let over = ratios.iter().filter(|(ratio, _)| *ratio > TARGET).count();
            let &(most, rules) = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let work = format!(
                "twins, {rows}×{columns}, {kinds} kinds, a third {}",
                describe_mixture(mixture)
            );
            let figures = format!(
                "{most:.2} at most ({}), {mean:.2} on average, {over} of {} rules over {TARGET}",
                describe_rules(rules),
                ratios.len()
            );
            // Among crates a closed edge forces twins, where a plain shuffle may have almost none.
            match mixture {
                [Cover::Crate] => report_figure(&work, &figures),
                _ => report(&work, &format!("{TARGET} times"), over == 0, &figures),
            }
        }
    }
}
