//! Boards, cells and moves as a person reads them.

use std::collections::BTreeSet;
use std::path::Path;

use lianliankan::level::Level;
use lianliankan::rules::{Board, Cell, Cover, Move};

const STEPS_PER_LINE: usize = 4;

/// The board in layout notation, spaced out, with its rows and columns numbered. A cover's mark
/// takes the place of the space before its cell.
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
    for (number, (row, marks)) in board.to_rows().iter().zip(board.cover_rows()).enumerate() {
        let marks = marks.replace('.', " ");
        let cells: String = marks
            .chars()
            .zip(row.chars())
            .flat_map(<[char; 2]>::from)
            .collect();
        lines.push(format!("{number:>2} |{cells}"));
    }
    if board.has_covers() {
        lines.push(format!("\nBefore a cell: {}", legend(board)));
    }
    lines.join("\n")
}

/// What the marks on this board stand for.
fn legend(board: &Board) -> String {
    let present: BTreeSet<Cover> = board.covers().map(|(_, cover)| cover).collect();
    let entry = |cover: Cover| format!("{} {}", cover.mark(), cover.noun());
    present
        .into_iter()
        .map(entry)
        .collect::<Vec<_>>()
        .join(", ")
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
