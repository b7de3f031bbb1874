//! The round that a board shows.

use bevy::prelude::*;

use super::countdown::Countdown;
use crate::{
    game::{
        board::{
            cursor::first_tile,
            entity::BoardView,
            layout::{Grid, Turning},
            tiles,
        },
        ground::{clock::Now, frame::Screen},
        services::art::Art,
    },
    level::Level,
    round::{Denied, Mode, Outcome, Request, Round},
    rules::{self, Gravity},
};

/// On a board entity. Whoever changes the round announces the outcomes as `Played`.
#[derive(Component, Deref)]
#[require(BoardView)]
pub(crate) struct Play(pub(super) Round);

impl Play {
    /// Stamps a request with the time of play, and puts it to the round.
    pub fn request(
        &mut self,
        request: Request,
        countdown: &Countdown,
    ) -> Result<Vec<Outcome>, Denied> {
        self.0.act(countdown.stamp(&self.0), request)
    }
}

/// What a board has to show of a level.
pub fn grid_of(level: &Level, mode: &Mode) -> Grid {
    let (shape, gravity) = (level.shape(), level.rules().gravity);
    let is_plain = gravity == Gravity::Off && shape.tile_count() == shape.rows() * shape.columns();
    Grid {
        cells: IVec2::new(shape.columns() as i32, shape.rows() as i32),
        turns: match mode {
            Mode::Tutorial => Turning::Never,
            _ if is_plain => Turning::IfLarger,
            _ => Turning::IfCramped,
        },
        gravity,
        tiles: level.tiles(),
        unused_symbols: if level.is_fixed() {
            unused_symbols(shape)
        } else {
            0
        },
        // A race's mist turns tiles face down, and a firecracker's pictures come with the covers'.
        has_covers: shape.has_covers() || mode.is_race() || level.has_props(),
        ..default()
    }
}

fn unused_symbols(puzzle: &rules::Board) -> u64 {
    (puzzle.tiles()).fold(u64::MAX, |unused, (_, symbol)| {
        unused & !(1 << symbol.index())
    })
}

/// Spawns a board with this round dealt on it.
pub fn spawn_board<'a>(
    commands: &'a mut Commands,
    round: Round,
    art: &Art,
    now: Now,
) -> EntityCommands<'a> {
    let (level, grid) = (round.level(), grid_of(round.level(), round.mode()));
    let mut board = commands.spawn((
        BoardView,
        grid,
        first_tile(round.board()),
        DespawnOnExit(Screen::Play),
    ));
    board.with_children(|pieces| {
        tiles::deal(pieces, round.board(), art, now);
        if !level.rules().around_edge {
            tiles::fence(pieces, grid.cells);
        }
    });
    board.insert(Play(round));
    board
}
