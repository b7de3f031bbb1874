//! Which picture each tile shows.

use bevy::prelude::*;

use super::{Drawing, Highlights, Stage, Symbol};
use crate::{
    game::{
        art::{Art, Loading},
        store::Preferences,
    },
    level::TileSet,
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Faces>()
        .init_resource::<Concealed>()
        .add_systems(Update, choose_sheet.in_set(Drawing::Layout))
        .add_systems(Update, show_faces.in_set(Drawing::Pieces));
}

/// The sheet of the tile set in use. Only that one is loaded.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Faces {
    pub sheet: Handle<Image>,
}

impl Faces {
    /// `set` is the level's choice, if it makes one.
    pub fn load(set: Option<TileSet>, preferences: &Preferences, loading: &Loading) -> Self {
        let set = set.unwrap_or(preferences.tile_set).name().to_lowercase();
        let variant = if preferences.high_contrast {
            "-contrast"
        } else {
            ""
        };
        let sheet = loading.load(&format!("tiles/{set}{variant}.png"));
        Self { sheet }
    }

    /// One face, for the interface.
    pub fn picture(&self, symbol: rules::Symbol) -> ImageNode {
        ImageNode::new(self.sheet.clone()).with_rect(face_rect(symbol))
    }
}

/// Whether the tiles lie face down.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Concealed(pub bool);

/// A sheet holds six rows of six faces.
fn face_rect(symbol: rules::Symbol) -> Rect {
    const SIDE: f32 = 256.0;
    let corner = Vec2::new((symbol.index() % 6) as f32, (symbol.index() / 6) as f32) * SIDE;
    Rect::from_corners(corner, corner + SIDE)
}

fn choose_sheet(
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    loading: Res<Loading>,
    mut faces: ResMut<Faces>,
) {
    if stage.cells != IVec2::ZERO && (stage.is_changed() || preferences.is_changed()) {
        faces.set_if_neq(Faces::load(stage.tiles, &preferences, &loading));
    }
}

fn show_faces(
    mut tiles: Query<(Entity, Ref<Symbol>, &mut Sprite)>,
    faces: Res<Faces>,
    concealed: Res<Concealed>,
    highlights: Res<Highlights>,
    art: Res<Art>,
) {
    let all = faces.is_changed() || concealed.is_changed() || highlights.is_changed();
    for (tile, symbol, mut sprite) in &mut tiles {
        if !all && !symbol.is_changed() {
            continue;
        }
        let (image, rect, color) = if concealed.0 {
            (&art.tile_back, None, Color::WHITE)
        } else {
            let tint = highlights.tint(tile, symbol.0);
            (&faces.sheet, Some(face_rect(symbol.0)), tint)
        };
        if (&sprite.image, sprite.rect, sprite.color) != (image, rect, color) {
            (sprite.image, sprite.rect, sprite.color) = (image.clone(), rect, color);
        }
    }
}
