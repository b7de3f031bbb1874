//! `moves`: every legal pair on the first board.

use lianliankan::rules::{Board, Cell, Move};
use serde::Serialize;

use crate::arguments::BoardChoice;
use crate::console::{Console, Stop};
use crate::picture;

#[derive(Serialize)]
struct Listing {
    moves: Vec<Link>,
}

#[derive(Serialize)]
struct Link {
    from: Cell,
    to: Cell,
    path: Vec<Cell>,
}

pub fn run(console: &mut Console, choice: &BoardChoice) -> Result<(), Stop> {
    let (level, board) = choice.first_board()?;
    let link = |Move { from, to }| {
        let path = board.link(level.rules(), from, to);
        let path = path.expect("a legal move has a path");
        Link { from, to, path }
    };
    let mut moves: Vec<Link> = board.moves(level.rules()).into_iter().map(link).collect();
    moves.sort_by_key(|link| (link.from, link.to));
    let listing = Listing { moves };
    console.answer(&listing, || {
        let heading = picture::count(listing.moves.len(), "legal move");
        let lines = listing.moves.iter().map(|link| line(&board, link));
        let lines: String = lines.collect();
        format!("{}\n\n{heading}{lines}", picture::board(&board))
    })
}

fn line(board: &Board, link: &Link) -> String {
    let symbol = board.symbol(link.from).expect("a move starts on a tile");
    let path: Vec<String> = link.path.iter().copied().map(picture::cell).collect();
    format!("\n  {}  {}", symbol.to_char(), path.join(" -> "))
}
