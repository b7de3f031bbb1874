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
            active_profile::ActiveSettings,
            art::{
                covers::CoverArt,
                loading::Loading,
                looks::load_tile_back,
                own_tiles::{OwnFaces, OwnTiles},
            },
            text::{locale::Locale, message::Msg},
        },
    },
    level::TileSet,
    round::derive_seed,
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
    /// The player's own pictures, which go before those of `sheet`. That then has the digits.
    pub own: Option<OwnFaces>,
    awaits_own: bool,
    /// For each symbol, its place on `sheet`.
    drawn: Vec<usize>,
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
            && !self.awaits_own
    }

    /// The sheet that has a symbol's face, and where.
    pub fn of(&self, symbol: rules::Symbol, grid: &Grid) -> (&Handle<Image>, Rect) {
        match self.place_of(symbol, grid) {
            (Some(own), place) => (&own.sheet, face_rect(place)),
            (None, place) => (&self.sheet, face_rect(place)),
        }
    }

    /// What a symbol's face shows, in words. The player's own pictures are numbered.
    pub fn name_of(
        &self,
        symbol: rules::Symbol,
        grid: &Grid,
        settings: &ActiveSettings,
        locale: &Locale,
    ) -> String {
        let (own, index) = self.place_of(symbol, grid);
        if own.is_some() {
            return locale.get(&Msg::SpokenPicture {
                number: (index + 1).into(),
            });
        }
        let set = built_in_set(self.own.as_ref(), grid, settings)
            .name()
            .to_lowercase();
        // A digit's face is its number.
        (locale.look_up(&format!("picture-of-{set}-{index}"))).unwrap_or_else(|| index.to_string())
    }

    /// The player's pictures if the face is among them, and its place on its sheet.
    fn place_of(&self, symbol: rules::Symbol, grid: &Grid) -> (Option<&OwnFaces>, usize) {
        let rank = (!grid.unused_symbols & ((1 << symbol.index()) - 1)).count_ones() as usize;
        match &self.own {
            Some(own) if rank < own.count => (Some(own), rank),
            // Twelve pictures may well show 1 to 12, so the digits go on from 13.
            Some(_) => (None, (rank + 1) % rules::Symbol::COUNT),
            None => (
                None,
                *self.drawn.get(symbol.index()).unwrap_or(&symbol.index()),
            ),
        }
    }
}

/// Any other set could show what one of the player's pictures does, such as a panda or 三萬.
fn built_in_set(own: Option<&OwnFaces>, grid: &Grid, settings: &ActiveSettings) -> TileSet {
    let chosen = own.map_or(grid.tiles, |_| Some(TileSet::Digits));
    (chosen.or(settings.tile_set).or(grid.suited_tiles)).unwrap_or(TileSet::Pictures)
}

/// The lantern and the goldfish among the Pictures, which a player would take for goals.
const LIKE_GOALS: [usize; 2] = [15, 23];

/// The faces in the order in which symbols take them.
fn draw_faces(set: TileSet, grid: &Grid) -> Vec<usize> {
    let mut faces: Vec<usize> = (0..rules::Symbol::COUNT).collect();
    if let Some(draw) = grid.draw.filter(|_| set != TileSet::Digits) {
        let misleads =
            |face: usize| grid.has_covers && set == TileSet::Pictures && LIKE_GOALS.contains(&face);
        faces.sort_by_key(|&face| (misleads(face), derive_seed(draw, face as u64)));
    }
    faces
}

/// The sheet of a tile set. `set` is the level's choice, if it makes one.
pub fn load_sheet(
    set: Option<TileSet>,
    settings: &ActiveSettings,
    loading: &Loading,
) -> Handle<Image> {
    let set = set.or(settings.tile_set).unwrap_or(TileSet::Pictures);
    let set = set.name().to_lowercase();
    let variant = if settings.high_contrast {
        "-contrast"
    } else {
        ""
    };
    loading.load(&format!("tiles/{set}{variant}.png"))
}

/// One face of a sheet, for the interface.
pub fn face_picture(sheet: &Handle<Image>, index: usize) -> ImageNode {
    ImageNode::new(sheet.clone()).with_rect(face_rect(index))
}

/// A sheet holds six rows of six faces.
fn face_rect(index: usize) -> Rect {
    const SIDE: f32 = 256.0;
    let corner = Vec2::new((index % 6) as f32, (index / 6) as f32) * SIDE;
    Rect::from_corners(corner, corner + SIDE)
}

fn choose_pictures(
    mut boards: Query<(Ref<Grid>, &mut Faces)>,
    settings: Res<ActiveSettings>,
    loading: Res<Loading>,
    own: Res<OwnTiles>,
) {
    for (grid, mut faces) in &mut boards {
        if grid.is_changed() || settings.is_changed() || own.is_changed() {
            let own_faces = own.faces().filter(|it| it.count > 0);
            let set = built_in_set(own_faces, &grid, &settings);
            faces.set_if_neq(Faces {
                sheet: load_sheet(Some(set), &settings, &loading),
                drawn: draw_faces(set, &grid),
                own: own_faces.cloned(),
                awaits_own: own.is_loading(),
                back: load_tile_back(settings.tile_back, &loading),
                covers: grid.has_covers.then(|| CoverArt::load(&settings, &loading)),
            });
        }
    }
}

fn show_faces(
    boards: Query<(Ref<Faces>, Ref<Grid>, Emphasis)>,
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
        let Ok((faces, grid, emphasis)) = boards.get(board.parent()) else {
            continue;
        };
        if !faces.is_changed()
            && !grid.is_changed()
            && !emphasis.has_changed()
            && !pose.is_changed()
        {
            continue;
        }
        let (image, rect, color) =
            if emphasis.is_concealed() || faces.awaits_own || pose.shows_back(*now) {
                (&faces.back, None, Color::WHITE)
            } else {
                let (sheet, rect) = faces.of(symbol.0, &grid);
                (sheet, Some(rect), emphasis.tint(tile, symbol, cover))
            };
        if (&sprite.image, sprite.rect, sprite.color) != (image, rect, color) {
            (sprite.image, sprite.rect, sprite.color) = (image.clone(), rect, color);
        }
    }
}
