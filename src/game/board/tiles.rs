//! Tiles as entities, and the one system that applies a round's outcomes to them.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    OnBoard, Pose, depth,
    layout::spot_of,
    pose::{Fixture, Journey},
};
use crate::{
    game::{art::Art, clock::Now, ui::palette},
    round::Outcome,
    rules::{self, Board, Slot},
};

/// Where a tile is by the rules, wherever it may still be drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Cell(pub rules::Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Symbol(pub rules::Symbol);

/// How long the cascade of a deal takes to cross the board.
const CASCADE: f32 = 0.4;

pub(in crate::game) fn tile(
    cell: rules::Cell,
    symbol: rules::Symbol,
    appears: Option<Now>,
) -> impl Bundle {
    let sprite = Sprite::sized(Vec2::ONE);
    let pose = Pose::new(spot_of(cell), appears);
    (OnBoard, Cell(cell), Symbol(symbol), pose, sprite)
}

/// A picture that fills a cell and is no tile.
pub(in crate::game) fn prop(cell: rules::Cell, image: &Handle<Image>, color: Color) -> impl Bundle {
    let sprite = Sprite {
        image: image.clone(),
        color,
        ..Sprite::sized(Vec2::ONE)
    };
    (OnBoard, Pose::new(spot_of(cell), None), sprite)
}

/// Deals the tiles and walls of `board` onto an empty stage.
pub(in crate::game) fn deal(world: &mut World, board: &Board) {
    let now = *world.resource::<Now>();
    let wall = world.resource::<Art>().wall.clone();
    let diagonal = (board.rows() + board.columns()) as f32;
    for (cell, slot) in board.cells() {
        let delay = CASCADE * (cell.row + cell.column) as f32 / diagonal;
        match slot {
            Slot::Empty => continue,
            Slot::Wall => world.spawn(prop(cell, &wall, Color::WHITE)),
            Slot::Tile(symbol) => world.spawn(tile(cell, symbol, Some(now.plus(delay)))),
        };
    }
}

/// Draws the fence around a board whose ring is closed to lines.
pub(in crate::game) fn fence(world: &mut World, cells: IVec2) {
    let inner = Rect::from_corners(Vec2::splat(-0.6), cells.as_vec2() - 0.4);
    let mut fill = |rect: Rect, color: Color, z: f32| {
        world.spawn((
            OnBoard,
            Fixture(rect, z),
            Sprite::from_color(color, Vec2::ONE),
        ));
    };
    fill(inner.inflate(0.1), palette::VERMILION, depth::TRAY);
    fill(inner.inflate(0.025), palette::GOLD, depth::TRAY + 0.1);
    fill(inner, palette::PANEL, depth::TRAY + 0.2);
}

pub(in crate::game) fn apply_outcomes(
    InRef(outcomes): InRef<Vec<Outcome>>,
    mut tiles: Query<(Entity, &mut Cell, &mut Pose)>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let mut at: HashMap<rules::Cell, Entity> =
        tiles.iter().map(|(tile, cell, _)| (cell.0, tile)).collect();
    let mut journey = Journey::Slide;
    for outcome in outcomes {
        match outcome {
            Outcome::Removed { pair, .. } => {
                journey = Journey::Fall;
                for tile in [pair.from, pair.to].iter().filter_map(|it| at.remove(it)) {
                    commands.entity(tile).remove::<(Cell, Symbol)>();
                    if let Ok((.., mut pose)) = tiles.get_mut(tile) {
                        pose.vanish(*now);
                    }
                }
            }
            Outcome::Reshuffled => journey = Journey::Flight,
            Outcome::Moved(slides) => {
                // All leave before any arrives, since one may take another's place.
                let moving: Vec<(rules::Cell, Entity)> = (slides.iter())
                    .filter_map(|slide| Some((slide.to, at.remove(&slide.from)?)))
                    .collect();
                for (to, tile) in moving {
                    at.insert(to, tile);
                    if let Ok((_, mut cell, mut pose)) = tiles.get_mut(tile) {
                        cell.0 = to;
                        pose.travel(spot_of(to), journey, *now);
                    }
                }
            }
            Outcome::Restored(restored) => {
                for (cell, symbol) in restored {
                    commands.spawn(tile(*cell, *symbol, Some(*now)));
                }
            }
            Outcome::Undone | Outcome::TimeEarned(_) | Outcome::Stuck | Outcome::Won => {}
        }
    }
}
