//! Lighting up all tiles of a kind, which counts as help.

use bevy::prelude::*;

use super::{
    announcements::{Blocked, Played},
    countdown::Countdown,
    on_board::Play,
};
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
    round::Request,
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light_up).add_observer(put_out);
}

fn light_up(
    pick: On<KindPicked>,
    tiles: Query<(&ChildOf, &Cell, &Symbol, Option<&Covered>)>,
    mut boards: Query<(&mut Play, &mut Highlights, &Selection)>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let Ok((&ChildOf(board), &Cell(cell), &Symbol(symbol), cover)) = tiles.get(pick.0) else {
        return;
    };
    let Ok((mut play, mut highlights, selection)) = boards.get_mut(board) else {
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
    } else if let Ok(outcomes) = play.request(Request::LightUp, &countdown) {
        debug!("lit up {}", symbol.to_char());
        highlights.lit = Some(symbol);
        commands.write_message(Sound::Hint);
        commands.trigger(Played { board, outcomes });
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
