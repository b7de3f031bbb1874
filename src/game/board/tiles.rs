//! Tiles, and the other things that lie on a board, as its children.

use bevy::prelude::*;

use super::{
    depth,
    felt::sides_of,
    layout::centre_of,
    picture::OverPicture,
    pose::{Fixture, Pose},
};
use crate::{
    game::{ground::clock::Now, kit::palette, services::art::Art},
    rules::{self, Cover, Slot},
};

/// Where a tile, a crate or a carp is by the rules, wherever it may still be drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Cell(pub rules::Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Symbol(pub rules::Symbol);

/// What lies on a tile. An entity with this and a [`Cell`] but no [`Symbol`] is a crate or a carp.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
pub struct Covered(pub Cover);

/// How long the cascade of a deal takes to cross the board, in seconds.
const CASCADE: f32 = 0.4;

pub fn tile(cell: rules::Cell, symbol: rules::Symbol, appears: Option<Now>) -> impl Bundle {
    (
        Cell(cell),
        Symbol(symbol),
        Pose::new(centre_of(cell), appears),
        Sprite::sized(Vec2::ONE),
    )
}

/// A crate or a carp. Its cover is all that is drawn of it.
pub fn cover_alone(cell: rules::Cell, cover: Cover, appears: Option<Now>) -> impl Bundle {
    let nothing = Sprite::from_color(Color::NONE, Vec2::ZERO);
    (
        Cell(cell),
        Covered(cover),
        Pose::new(centre_of(cell), appears),
        nothing,
    )
}

/// A picture that fills a cell and cannot be picked, such as a wall.
pub fn prop(cell: rules::Cell, image: &Handle<Image>, color: Color) -> impl Bundle {
    let sprite = Sprite {
        image: image.clone(),
        color,
        ..Sprite::sized(Vec2::ONE)
    };
    (Pose::new(centre_of(cell), None), sprite)
}

/// Deals the tiles, walls and covers of `grid` onto an empty board.
pub fn deal(board: &mut ChildSpawnerCommands, grid: &rules::Board, art: &Art, now: Now) {
    let diagonal = (grid.rows() + grid.columns()) as f32;
    for (cell, slot) in grid.cells() {
        let appears = now.plus(CASCADE * (cell.row + cell.column) as f32 / diagonal);
        let dealt = |symbol| {
            (
                Cell(cell),
                Symbol(symbol),
                Pose::dealt(centre_of(cell), appears),
                Sprite::sized(Vec2::ONE),
            )
        };
        match (slot, grid.cover(cell)) {
            (Slot::Empty, _) => continue,
            (Slot::Wall, None) => board.spawn(prop(cell, &art.wall, Color::WHITE)),
            (Slot::Wall, Some(cover)) => board.spawn(cover_alone(cell, cover, Some(appears))),
            (Slot::Tile(symbol), None) => board.spawn(dealt(symbol)),
            (Slot::Tile(symbol), Some(cover)) => board.spawn((dealt(symbol), Covered(cover))),
        };
    }
}

#[derive(Component)]
pub struct FenceBand;

/// Draws the fence around a board whose ring is closed to lines. Its stripes tell it from a red frame.
pub fn fence(board: &mut ChildSpawnerCommands, cells: IVec2) {
    const THICKNESS: f32 = 0.12;
    let inner = Rect::from_corners(Vec2::splat(-0.6), cells.as_vec2() - 0.4);
    let mut lay = |place, depth, color| {
        let band = (Fixture(place, depth), Sprite::from_color(color, Vec2::ONE));
        board.spawn((FenceBand, OverPicture, band));
    };
    for side in sides_of(inner, THICKNESS) {
        lay(side, depth::FENCE, palette::VERMILION);
        let (along, count) = match side.width() > side.height() {
            true => (Vec2::X, cells.x),
            false => (Vec2::Y, cells.y),
        };
        for place in 0..count {
            let centre = side.center() + along * (place as f32 - (count - 1) as f32 / 2.0);
            let size = Vec2::splat(THICKNESS).max(along * 0.45);
            lay(
                Rect::from_center_size(centre, size),
                depth::FENCE + 0.01,
                palette::IVORY,
            );
        }
    }
}
