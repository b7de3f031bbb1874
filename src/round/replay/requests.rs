//! How a recording spells a request. Challenges are out in the world, so no code here may change.

use super::bits::{BitReader, BitWriter};
use crate::round::recording::Version;
use crate::round::{Prop, Request};
use crate::rules::{Board, Cell, Move};

const KIND_WIDTH: u32 = 3;
const PROP_WIDTH: u32 = 3;
const TARGET_WIDTH: u32 = 6;

/// A match is a zero and its two tiles, each named by its place among those that it could be.
/// Any other request is a one and the number of its kind. Version 1 has no room for a ninth kind.
pub(super) fn write(
    out: &mut BitWriter,
    version: Version,
    request: Request,
    board: &Board,
) -> Option<()> {
    out.bits(u64::from(!matches!(request, Request::Match(_))), 1);
    let mut kind = |number| match version {
        Version::First => out.bits(number, KIND_WIDTH),
        Version::Second => out.number(number, KIND_WIDTH),
    };
    match request {
        Request::Match(Move { from, to }) => {
            for (cells, cell) in [(tiles(board), from), (twins(board, from), to)] {
                out.choice(cells.iter().position(|&it| it == cell)?, cells.len());
            }
        }
        Request::Reshuffle => kind(0),
        Request::Undo => kind(1),
        Request::Redo => kind(2),
        Request::Rewind(target) => {
            kind(3);
            out.number(target as u64, TARGET_WIDTH);
        }
        Request::Hint => kind(4),
        Request::LightUp => kind(5),
        Request::Prop(prop) => {
            kind(6);
            out.bits(prop as u64, PROP_WIDTH);
        }
        Request::Mist => kind(7),
        Request::Relax => kind(8),
    }
    Some(())
}

pub(super) fn read(input: &mut BitReader, version: Version, board: &Board) -> Option<Request> {
    if input.bits(1)? == 0 {
        let mut pick = |cells: Vec<Cell>| Some(cells[input.choice(cells.len())?]);
        let from = pick(tiles(board))?;
        let to = pick(twins(board, from))?;
        return Some(Request::Match(Move { from, to }));
    }
    let kind = match version {
        Version::First => input.bits(KIND_WIDTH)?,
        Version::Second => input.number(KIND_WIDTH)?,
    };
    Some(match kind {
        0 => Request::Reshuffle,
        1 => Request::Undo,
        2 => Request::Redo,
        3 => Request::Rewind(input.number(TARGET_WIDTH)?.try_into().ok()?),
        4 => Request::Hint,
        5 => Request::LightUp,
        6 => Request::Prop(*Prop::ALL.get(input.bits(PROP_WIDTH)? as usize)?),
        7 => Request::Mist,
        8 => Request::Relax,
        _ => return None,
    })
}

fn tiles(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

fn twins(board: &Board, of: Cell) -> Vec<Cell> {
    let is_twin = |&cell: &Cell| cell != of && board.symbol(cell) == board.symbol(of);
    tiles(board).into_iter().filter(is_twin).collect()
}
