//! Match-and-path: reads the picked tiles, has the round ask the grid for a line, and announces
//! the answer.
//!
//! The observers of that answer have all run before the next pick arrives here.

use bevy::prelude::*;

use super::{
    announcements::{Blocked, Declined, Played, Refused},
    countdown::Countdown,
    on_board::Play,
};
use crate::{
    game::{
        board::{
            cursor::Cursor,
            picking::Picked,
            selection::Selection,
            tiles::{Cell, Covered, Symbol},
        },
        services::sound::Sound,
    },
    round::{Denied, Request},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(match_and_path);
}

fn match_and_path(
    pick: On<Picked>,
    pieces: Query<(&ChildOf, &Cell, Option<&Covered>)>,
    tiles: Query<(&Cell, &Symbol)>,
    mut boards: Query<(&mut Play, &mut Selection, &mut Cursor)>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    // A finger picks as it lifts, and by then another finger may have matched its tile.
    let second = pick.0;
    let Ok((&ChildOf(board), &Cell(cell), cover)) = pieces.get(second) else {
        return;
    };
    let Ok((mut play, mut selection, mut cursor)) = boards.get_mut(board) else {
        return;
    };
    cursor.0 = cell;
    if let Some(&Covered(cover)) = cover
        && (cover.blocks_matching() || cover.lies_on_wall())
    {
        return commands.trigger(Blocked {
            board,
            piece: second,
            cell,
            cover,
        });
    }

    let first = selection.0.take();
    if first == Some(second) {
        commands.write_message(Sound::Release);
    } else if let Some(first) = first
        && let Ok([(&Cell(from), first_symbol), (&Cell(to), second_symbol)]) =
            tiles.get_many([first, second])
        && first_symbol == second_symbol
    {
        let request = Request::Match(Move { from, to });
        match play.request(request, &countdown) {
            Ok(outcomes) => commands.trigger(Played { board, outcomes }),
            Err(Denied::NoLink) => commands.trigger(Refused {
                board,
                tiles: [first, second],
                refusal: play.board().explain(play.level().rules(), from, to),
            }),
            Err(reason) => commands.trigger(Declined {
                board,
                request,
                reason,
            }),
        }
    } else {
        selection.0 = Some(second);
        commands.write_message(Sound::Select);
    }
}
