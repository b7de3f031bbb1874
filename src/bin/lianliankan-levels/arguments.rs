//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use lianliankan::level::{self, FoundLevel, Level, LevelError};
use lianliankan::rules::Board;

/// Checks, deals, solves and rates Lianliankan levels, without a window.
#[derive(Parser)]
#[command(
    name = "lianliankan-levels",
    version,
    after_help = "\
A LEVEL is a level file, or the stem of a shipped level, such as `classic`.
Cells are [row, column], counted from 0 at the top left.
Exit status: 0 for an answer, 1 for a bad or missing level, 2 for bad usage."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Validate levels, including that each can be dealt and won
    Check {
        /// Level files, packs, folders to search for both, or stems of shipped levels
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Deal boards, each with a solution
    Deal {
        #[command(flatten)]
        board: BoardChoice,
        /// How many boards, from consecutive seeds
        #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
        count: u64,
    },
    /// List every legal pair on the first board, with its path
    Moves {
        #[command(flatten)]
        board: BoardChoice,
    },
    /// Search for a way to win the first board; in a level with `moves`, for the shortest
    Solve {
        #[command(flatten)]
        board: BoardChoice,
        /// How many milliseconds to search before answering `unknown`
        #[arg(long, value_name = "MS", default_value_t = 10_000)]
        budget_ms: u64,
    },
    /// Print a plain grid, such as rows of ones and zeros, as a level
    Import {
        /// A text file with one row a line
        file: PathBuf,
    },
    /// Print a level of the endless road
    Generate {
        /// The level's number, from 1
        #[arg(value_name = "N", allow_negative_numbers = true, value_parser = road_number)]
        number: u32,
    },
    /// Tell how hard levels are, from simulated play
    Rate {
        /// Level files, packs, folders to search for both, or stems of shipped levels
        #[arg(required = true, value_name = "LEVEL")]
        levels: Vec<PathBuf>,
        /// How many games to simulate for each level
        #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
        games: u32,
    },
}

#[derive(Args)]
pub struct BoardChoice {
    /// A level file, or the stem of a shipped level
    level: PathBuf,
    /// Which deal; a level with `moves` keeps its own [default: the level's own seed, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl BoardChoice {
    pub fn level_and_seed(&self) -> Result<(Level, u64), LevelError> {
        let level = level::find(&self.level)?;
        let seed = self.seed.or(level.seed()).unwrap_or(0);
        Ok((level, seed))
    }

    /// The level and its first board, whether or not that can be won.
    pub fn first_board(&self) -> Result<(Level, Board), LevelError> {
        let (level, seed) = self.level_and_seed()?;
        let board = level.first_board(seed)?;
        Ok((level, board))
    }
}

fn road_number(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("the road's levels are numbered from 1 to {}", u32::MAX))
}

/// The arguments, with each folder and each pack replaced by the levels in it.
pub fn expand_folders(arguments: &[PathBuf]) -> Vec<Result<FoundLevel, LevelError>> {
    arguments
        .iter()
        .flat_map(|path| level::survey(path))
        .collect()
}
