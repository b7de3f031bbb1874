//! Which picture each tile shows.

use bevy::prelude::*;

use super::{
    highlights::Emphasis,
    layout::{Drawing, Grid},
    pose::{self, Pose},
    tiles::{Covered, Symbol},
};
use crate::{
    game::{
        ground::clock::Now,
        services::{
            art::{covers::CoverArt, loading::Loading, looks::load_tile_back},
            store::Preferences,
        },
    },
    level::TileSet,
    rules::{self, Cover},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_pictures.in_set(Drawing::Layout))
        .add_systems(
            Update,
            show_faces.after(pose::animate).in_set(Drawing::Pieces),
        );
}

/// The pictures that a board uses. Only those are loaded.
#[derive(Component, Default, PartialEq)]
pub struct Faces {
    pub sheet: Handle<Image>,
    pub back: Handle<Image>,
    pub covers: Option<CoverArt>,
}

impl Faces {
    pub fn have_arrived(&self, loading: &Loading) -> bool {
        let covers = self
            .covers
            .iter()
            .flat_map(|art| Cover::ALL.map(|cover| art.whole(cover)));
        covers
            .chain([self.sheet.clone(), self.back.clone()])
            .all(|picture| loading.is_settled(&picture))
    }
}

/// The sheet of a tile set. `set` is the level's choice, if it makes one.
pub fn load_sheet(
    set: Option<TileSet>,
    preferences: &Preferences,
    loading: &Loading,
) -> Handle<Image> {
    let set = match set {
        None if preferences.festival_tiles => "festival".to_owned(),
        _ => set.unwrap_or(preferences.tile_set).name().to_lowercase(),
    };
    let variant = if preferences.high_contrast {
        "-contrast"
    } else {
        ""
    };
    loading.load(&format!("tiles/{set}{variant}.png"))
}

/// One face of a sheet, for the interface.
pub fn face_picture(sheet: &Handle<Image>, symbol: rules::Symbol) -> ImageNode {
    ImageNode::new(sheet.clone()).with_rect(face_rect(symbol))
}

/// A sheet holds six rows of six faces.
fn face_rect(symbol: rules::Symbol) -> Rect {
    const SIDE: f32 = 256.0;
    let corner = Vec2::new((symbol.index() % 6) as f32, (symbol.index() / 6) as f32) * SIDE;
    Rect::from_corners(corner, corner + SIDE)
}

fn choose_pictures(
    mut boards: Query<(Ref<Grid>, &mut Faces)>,
    preferences: Res<Preferences>,
    loading: Res<Loading>,
) {
    for (grid, mut faces) in &mut boards {
        if grid.is_changed() || preferences.is_changed() {
            faces.set_if_neq(Faces {
                sheet: load_sheet(grid.tiles, &preferences, &loading),
                back: load_tile_back(preferences.tile_back, &loading),
                covers: grid
                    .has_covers
                    .then(|| CoverArt::load(&preferences, &loading)),
            });
        }
    }
}

fn show_faces(
    boards: Query<(Ref<Faces>, Emphasis)>,
    mut tiles: Query<(
        Entity,
        &ChildOf,
        &Symbol,
        Option<&Covered>,
        Ref<Pose>,
        &mut Sprite,
    )>,
    now: Res<Now>,
) {
    for (tile, board, symbol, cover, pose, mut sprite) in &mut tiles {
        let Ok((faces, emphasis)) = boards.get(board.parent()) else {
            continue;
        };
        if !faces.is_changed() && !emphasis.has_changed() && !pose.is_changed() {
            continue;
        }
        let (image, rect, color) = if emphasis.is_concealed() || pose.shows_back(*now) {
            (&faces.back, None, Color::WHITE)
        } else {
            (
                &faces.sheet,
                Some(face_rect(symbol.0)),
                emphasis.tint(tile, symbol, cover),
            )
        };
        if (&sprite.image, sprite.rect, sprite.color) != (image, rect, color) {
            (sprite.image, sprite.rect, sprite.color) = (image.clone(), rect, color);
        }
    }
}
