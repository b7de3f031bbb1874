//! Boards, cells and moves as a person reads them.

use std::path::Path;

use lianliankan::level::Level;
use lianliankan::rules::{Board, Cell, Move};

const STEPS_PER_LINE: usize = 4;

/// The board in layout notation, spaced out, with its rows and columns numbered.
pub fn board(board: &Board) -> String {
    let columns = 0..board.columns();
    let mut lines = Vec::new();
    if board.columns() > 10 {
        let tens = columns.clone().map(|column| match column / 10 {
            0 => "  ".to_owned(),
            tens => format!(" {tens}"),
        });
        lines.push(format!("    {}", tens.collect::<String>()));
    }
    let units: String = columns.map(|column| format!(" {}", column % 10)).collect();
    lines.push(format!("    {units}"));
    lines.push(format!("   +{}", "--".repeat(board.columns())));
    for (number, row) in board.to_rows().iter().enumerate() {
        let cells: String = row.chars().flat_map(|cell| [' ', cell]).collect();
        lines.push(format!("{number:>2} |{cells}"));
    }
    lines.join("\n")
}

pub fn cell(cell: Cell) -> String {
    format!("[{},{}]", cell.row, cell.column)
}

/// Numbered steps, in columns.
pub fn solution(moves: &[Move]) -> String {
    let steps: Vec<String> = (1..)
        .zip(moves)
        .map(|(number, step): (usize, _)| {
            let pair = format!("{}-{}", cell(step.from), cell(step.to));
            format!("{number:>4}. {pair:<15}")
        })
        .collect();
    let lines = steps.chunks(STEPS_PER_LINE).map(<[String]>::concat);
    let lines: Vec<String> = lines.map(|line| line.trim_end().to_owned()).collect();
    lines.join("\n")
}

/// A level's size in a few words.
pub fn summary(level: &Level) -> String {
    let shape = level.shape();
    format!(
        "{}×{}, {} of {}",
        shape.rows(),
        shape.columns(),
        count(shape.tile_count(), "tile"),
        count(level.kinds(), "kind"),
    )
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A path that cannot steer the terminal.
pub fn path(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
