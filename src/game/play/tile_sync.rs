//! Keeps a board's tiles, covers and highlights in step with its round.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{announcements::Played, cascade, on_board::Play};
use crate::{
    game::{
        board::{
            highlights::Highlights,
            layout::{Grid, centre_of},
            pose::{Motion, Pose, landing_time},
            selection::Selection,
            tiles::{Cell, Covered, Symbol, cover_alone, tile},
        },
        ground::clock::Now,
    },
    round::Outcome,
    rules::{self, Cover, Slide},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_round);
}

fn follow_round(
    played: On<Played>,
    mut boards: Query<(&Children, &mut Selection, &mut Highlights)>,
    mut tiles: Query<(Entity, &mut Cell, &mut Pose)>,
    covers: Query<&Covered>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let Ok((children, mut selection, mut highlights)) = boards.get_mut(played.board) else {
        return;
    };
    if !played.has_changed_the_board() {
        return;
    }
    // A rival's mist must not take the player's pick away.
    if !matches!(played.outcomes[..], [Outcome::Misted(_)]) {
        (*selection, *highlights) = default();
    }
    let mut at: HashMap<rules::Cell, Entity> = tiles
        .iter_many(children)
        .filter(|(piece, ..)| !covers.get(*piece).is_ok_and(|it| it.0 == Cover::Crate))
        .map(|(tile, cell, _)| (cell.0, tile))
        .collect();
    let mut motion = Motion::Slide;
    for outcome in &played.outcomes {
        match outcome {
            Outcome::Removed { pair, .. } => {
                motion = Motion::Fall;
                for tile in [pair.from, pair.to].iter().filter_map(|it| at.remove(it)) {
                    commands.entity(tile).remove::<(Cell, Symbol, Covered)>();
                    if let Ok((.., mut pose)) = tiles.get_mut(tile) {
                        pose.vanish(*now);
                    }
                }
            }
            Outcome::CameHome(journeys) => {
                for journey in journeys {
                    let Some(carp) = at.remove(&journey.from) else {
                        continue;
                    };
                    commands.entity(carp).remove::<Cell>();
                    if let Ok((.., mut pose)) = tiles.get_mut(carp) {
                        pose.travel(centre_of(journey.to), Motion::Fall, *now);
                        pose.leave(now.plus(homecoming_time(*journey)));
                    }
                }
            }
            Outcome::Reshuffled => motion = Motion::Flight,
            Outcome::Moved(slides) => {
                // All leave before any arrives, since one may take another's place.
                let moving: Vec<(rules::Cell, Entity)> = (slides.iter())
                    .filter_map(|slide| Some((slide.to, at.remove(&slide.from)?)))
                    .collect();
                for (to, tile) in moving {
                    at.insert(to, tile);
                    if let Ok((_, mut cell, mut pose)) = tiles.get_mut(tile) {
                        cell.0 = to;
                        pose.travel(centre_of(to), motion, *now);
                    }
                }
            }
            Outcome::Restored(restored) => {
                for (cell, symbol) in restored {
                    commands.spawn((ChildOf(played.board), tile(*cell, *symbol, Some(*now))));
                }
            }
            _ => {}
        }
    }
    commands.run_system_cached_with(follow_covers, played.board);
    if played.outcomes.contains(&Outcome::Won) {
        commands.run_system_cached_with(cascade::set_off, played.board);
    }
}

/// Seconds from a match until a carp is on the edge.
pub(super) fn homecoming_time(journey: Slide) -> f32 {
    landing_time(centre_of(journey.from).distance(centre_of(journey.to)))
}

/// Runs once the tiles are on their new cells.
fn follow_covers(
    In(board): In<Entity>,
    boards: Query<(&Play, &Grid, &Children)>,
    pieces: Query<(Entity, &Cell, Option<&Covered>)>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let Some((play, _, children)) = boards
        .get(board)
        .ok()
        .filter(|(_, grid, _)| grid.has_covers)
    else {
        return;
    };
    let mut wanted: HashMap<rules::Cell, Cover> = play.board().covers().collect();
    for (piece, cell, shown) in pieces.iter_many(children) {
        let mut piece = commands.entity(piece);
        match (shown.map(|it| it.0), wanted.get(&cell.0).copied()) {
            (shown, wanted) if shown == wanted => {}
            (Some(Cover::Crate | Cover::Carp), _) => {
                // A tile may have slid into its cell.
                piece.despawn();
                continue;
            }
            (_, Some(cover)) => _ = piece.insert(Covered(cover)),
            (_, None) => _ = piece.remove::<Covered>(),
        }
        wanted.remove(&cell.0);
    }
    // Only the crates and the carp that an undo brought back are left.
    for (cell, cover) in wanted {
        commands.spawn((ChildOf(board), cover_alone(cell, cover, Some(*now))));
    }
}
