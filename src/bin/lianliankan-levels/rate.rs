//! `rate`: how hard levels are, from simulated play.

use std::path::PathBuf;

use lianliankan::level::{FoundLevel, LevelError};
use lianliankan::rules::Rating;
use serde::Serialize;

use crate::arguments::expand_folders;
use crate::console::{Console, Stop};
use crate::{curve, picture};

/// About ten milliseconds between updates of the progress bar.
const STEPS: u32 = 10_000;

const HEADING: &str = "tiles  kinds  seconds  opening  tightest  dead ends  difficulty  level";
const LEGEND: &str = "
opening, tightest: legal moves at the start and at the tightest point, on average
dead ends: how often careless play gets stuck; difficulty: 0 to 10";

#[derive(Serialize)]
struct Rated {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    name: String,
    tiles: usize,
    kinds: usize,
    seconds: Option<f64>,
    games: u32,
    opening_moves: f64,
    tightest_moves: f64,
    dead_end_rate: f64,
    difficulty: f64,
}

pub fn run(console: &mut Console, levels: &[PathBuf], games: u32) -> Result<(), Stop> {
    let files = expand_folders(levels);
    let total = files.len() as u64 * u64::from(games);
    let mut rows = Vec::new();
    for (done, file) in (0..).zip(files) {
        let working = |share: f64| {
            let played = done * u64::from(games) + (share * f64::from(games)) as u64;
            console.show_progress("playing", played, total);
        };
        match file.and_then(|found| rate(&found, games, working)) {
            Ok(rated) => {
                if rows.is_empty() {
                    console.remark(HEADING)?;
                }
                console.answer(&rated, || row(&rated))?;
                rows.push(rated);
            }
            Err(error) => console.refuse(&error),
        }
    }
    if !rows.is_empty() {
        console.remark(LEGEND)?;
    }
    for levels in rows.chunk_by(|a, b| a.pack == b.pack) {
        if let [
            Rated {
                pack: Some(pack), ..
            },
            _,
            ..,
        ] = levels
        {
            let difficulties: Vec<f64> = levels.iter().map(|it| it.difficulty).collect();
            let curve = curve::draw(&difficulties);
            console.remark(&format!("\n{pack}: difficulty, level by level\n{curve}"))?;
        }
    }
    Ok(())
}

fn rate(found: &FoundLevel, games: u32, working: impl Fn(f64)) -> Result<Rated, LevelError> {
    let level = found.read()?;
    let mut rater = level.rater(games)?;
    let rating: Rating = loop {
        working(rater.progress());
        if let Some(rating) = rater.advance(STEPS) {
            break rating;
        }
    };
    Ok(Rated {
        file: picture::path(found.path()),
        pack: found.pack().map(picture::path),
        name: level.name().to_owned(),
        tiles: level.shape().tile_count(),
        kinds: level.kinds(),
        seconds: level.countdown_ms().map(|ms| ms as f64 / 1000.0),
        games,
        opening_moves: rating.opening_moves,
        tightest_moves: rating.tightest_moves,
        dead_end_rate: rating.dead_end_rate,
        difficulty: rating.difficulty,
    })
}

fn row(rated: &Rated) -> String {
    format!(
        "{:>5}  {:>5}  {:>7}  {:>7.1}  {:>8.1}  {:>8.0}%  {:>10.1}  {}",
        rated.tiles,
        rated.kinds,
        rated.seconds.map_or("-".into(), |s| format!("{s:.0}")),
        rated.opening_moves,
        rated.tightest_moves,
        rated.dead_end_rate * 100.0,
        rated.difficulty,
        rated.file,
    )
}
