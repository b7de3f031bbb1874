//! The level tool: checks, deals, solves and rates levels without a window.

mod arguments;
mod check;
mod console;
mod curve;
mod deal;
mod generate;
mod import;
mod moves;
mod picture;
mod rate;
mod solve;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use console::{Console, Format};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut console = Console::new(if arguments.json {
        Format::Json
    } else {
        Format::Text
    });
    let result = match arguments.command {
        Command::Check { paths } => check::run(&mut console, &paths),
        Command::Deal { board, count } => deal::run(&mut console, &board, count),
        Command::Moves { board } => moves::run(&mut console, &board),
        Command::Solve { board, budget_ms } => solve::run(&mut console, &board, budget_ms),
        Command::Generate { number } => generate::run(&console, number),
        Command::Import { file } => import::run(&console, &file),
        Command::Rate { levels, games } => rate::run(&mut console, &levels, games),
    };
    console.finish(result)
}
