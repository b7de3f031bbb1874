//! `rate`: how hard levels are, from simulated play.

use std::path::PathBuf;

use lianliankan::level::{FoundLevel, LevelError};
use lianliankan::rules::{GoalRating, Rating};
use serde::Serialize;

use crate::arguments::expand_folders;
use crate::console::{Console, Stop};
use crate::{curve, picture};

/// About ten milliseconds between updates of the progress bar.
const STEPS: u32 = 10_000;

const HEADING: &str = "tiles  kinds  seconds  opening  tightest  dead ends  difficulty  level";
const LEGEND: &str = "
opening, tightest: legal moves at the start and at the tightest point, on average
dead ends: how often careless play gets stuck or runs out of moves; difficulty: 0 to 10";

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
    #[serde(flatten)]
    goal: Option<RatedGoal>,
}

#[derive(Serialize)]
struct RatedGoal {
    moves: Option<u32>,
    shortest_win: f64,
    shortest: bool,
    careless_moves: Option<f64>,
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
        goal: rating.goal.map(|goal: GoalRating| RatedGoal {
            moves: level.moves(),
            shortest_win: goal.shortest_win,
            shortest: goal.is_proven,
            careless_moves: goal.careless_moves,
        }),
    })
}

fn row(rated: &Rated) -> String {
    format!(
        "{:>5}  {:>5}  {:>7}  {:>7.1}  {:>8.1}  {:>8.0}%  {:>10.1}  {}{}",
        rated.tiles,
        rated.kinds,
        rated.seconds.map_or("-".into(), |s| format!("{s:.0}")),
        rated.opening_moves,
        rated.tightest_moves,
        rated.dead_end_rate * 100.0,
        rated.difficulty,
        rated.file,
        rated.goal.as_ref().map(goal_line).unwrap_or_default(),
    )
}

fn goal_line(goal: &RatedGoal) -> String {
    let fewest = (10.0 * goal.shortest_win).round() / 10.0;
    let limit = (goal.moves.map(|moves| format!(" of {moves}"))).unwrap_or_default();
    let proof = if goal.shortest {
        "proven"
    } else {
        "not proven"
    };
    let careless = match goal.careless_moves {
        Some(moves) => format!(
            "takes {moves:.1}, {:.1} times as many",
            moves / goal.shortest_win
        ),
        None => "never gets there".to_owned(),
    };
    format!("\n       shortest win: {fewest}{limit} moves, {proof}; careless play {careless}")
}
