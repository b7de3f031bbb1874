//! Lighting up all tiles of a kind, which is free.

use bevy::prelude::*;

use super::{announcements::Blocked, on_board::Play};
use crate::{
    game::{
        board::{
            highlights::Highlights,
            picking::{KindPicked, Picked},
            selection::Selection,
            tiles::{Cell, Covered, Symbol},
        },
        services::sound::Sound,
    },
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_up).add_observer(put_out);
}

fn light_up(
    pick: On<KindPicked>,
    tiles: Query<(&ChildOf, &Cell, &Symbol, Option<&Covered>)>,
    mut boards: Query<(&Play, &mut Highlights, &Selection)>,
    mut commands: Commands,
) {
    let Ok((&ChildOf(board), &Cell(cell), &Symbol(symbol), cover)) = tiles.get(pick.0) else {
        return;
    };
    let Ok((play, mut highlights, selection)) = boards.get_mut(board) else {
        return;
    };
    if cover == Some(&Covered(Cover::FaceDown)) && selection.0 != Some(pick.0) {
        // Its twins would tell what it is.
        commands.trigger(Blocked {
            board,
            piece: pick.0,
            cell,
            cover: Cover::FaceDown,
        });
    } else if highlights.lit == Some(symbol) {
        highlights.lit = None;
        commands.write_message(Sound::Release);
    } else if !play.mode().is_race() {
        debug!("lit up {}", symbol.to_char());
        highlights.lit = Some(symbol);
        commands.write_message(Sound::Hint);
    }
}

/// Picking a tile of another kind ends it.
fn put_out(
    pick: On<Picked>,
    tiles: Query<(&ChildOf, &Symbol)>,
    mut boards: Query<&mut Highlights>,
) {
    if let Ok((board, symbol)) = tiles.get(pick.0)
        && let Ok(mut highlights) = boards.get_mut(board.parent())
        && highlights.lit.is_some_and(|lit| lit != symbol.0)
    {
        highlights.lit = None;
    }
}
