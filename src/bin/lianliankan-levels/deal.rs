//! `deal`: boards for consecutive seeds, each with its solution.

use lianliankan::rules::Move;
use serde::Serialize;

use crate::arguments::BoardChoice;
use crate::console::{Console, Stop};
use crate::picture;

#[derive(Serialize)]
struct Dealt<'a> {
    seed: u64,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    covers: Option<Vec<String>>,
    solution: &'a [Move],
}

pub fn run(console: &mut Console, choice: &BoardChoice, count: u64) -> Result<(), Stop> {
    let (level, first) = choice.level_and_seed()?;
    let last = first.checked_add(count - 1).ok_or_else(|| {
        let largest = u64::MAX;
        Stop::Usage(format!(
            "--count {count} from seed {first} runs past the largest seed, {largest}"
        ))
    })?;
    for seed in first..=last {
        console.show_progress("dealing", seed - first, count);
        let seed = level.seed_for(seed);
        let deal = level.deal(seed)?;
        let dealt = Dealt {
            seed,
            board: deal.board.to_rows(),
            covers: deal.board.has_covers().then(|| deal.board.cover_rows()),
            solution: &deal.solution,
        };
        console.answer(&dealt, || {
            format!(
                "{}, seed {seed}: {}\n\n{}\n\nA solution:\n{}\n",
                level.name(),
                picture::summary(&level),
                picture::board(&deal.board),
                picture::solution(dealt.solution),
            )
        })?;
    }
    Ok(())
}
