//! The picture under a board's tiles. It shows quietly where they have left, and whole on a win.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    depth,
    layout::{Drawing, Layout},
    pose::Fixture,
};
use crate::{
    game::{
        ground::{clock::Now, pace::Pace},
        kit::palette,
        services::{
            active_profile::ActiveSettings,
            art::{
                landscape::{Piece, WholePanel, panel_path},
                loading::Loading,
            },
        },
    },
    rules::{self, Slot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (cut, lay, unveil).chain().in_set(Drawing::Pieces));
}

/// Seconds that the picture takes to come out whole.
pub const UNVEILING: f32 = 0.6;
/// How much of the felt's colour lies on the picture where there were tiles, and everywhere else.
/// It is blended in linear light, where little of a picture goes a long way.
const VEIL: [f32; 2] = [0.79, 0.97];
/// In logical pixels: the felt's own rim stays in view.
pub(super) const RIM: f32 = 6.0;

/// On a board.
#[derive(Component)]
pub struct Picture {
    piece: Piece,
    source: PictureSource,
    veil: Handle<Image>,
}

enum PictureSource {
    Unasked,
    Coming(Handle<WholePanel>),
    Cutting(Handle<Image>),
}

/// On a board: from this moment the picture comes out, and all that lay on it fades.
#[derive(Component)]
pub struct Unveiled(pub Now);

/// Something flat on a board that fades when its picture is unveiled.
#[derive(Component)]
pub(super) struct OverPicture;

#[derive(Component)]
struct OfPicture;

impl Picture {
    /// `shape` is the board as it was dealt.
    pub fn new(piece: Piece, shape: &rules::Board, images: &mut Assets<Image>) -> Self {
        let [under_tiles, elsewhere] = VEIL;
        // One pixel for each cell, and for each of the ring's.
        let (width, height) = (shape.columns() + 2, shape.rows() + 2);
        let pixel = |alpha| palette::FELT.with_alpha(alpha).to_srgba().to_u8_array();
        let mut pixels = vec![pixel(elsewhere); width * height];
        for (cell, _) in shape.cells().filter(|(_, slot)| *slot != Slot::Empty) {
            pixels[(cell.row as usize + 1) * width + cell.column as usize + 1] = pixel(under_tiles);
        }
        let size = Extent3d {
            width: width as u32,
            height: height as u32,
            depth_or_array_layers: 1,
        };
        let veil = Image::new(
            size,
            TextureDimension::D2,
            pixels.into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        Self {
            source: PictureSource::Unasked,
            veil: images.add(veil),
            piece,
        }
    }

    pub fn load(&mut self, loading: &Loading) {
        self.source = PictureSource::Coming(loading.load(&panel_path(self.piece.scenery)));
    }

    pub fn is_asked_for(&self) -> bool {
        !matches!(self.source, PictureSource::Unasked)
    }

    pub fn is_loading(&self, loading: &Loading) -> bool {
        matches!(&self.source, PictureSource::Coming(panel) if !loading.is_settled(panel))
    }
}

/// Lets go of the rest of the panel.
fn cut(
    mut pictures: Query<&mut Picture>,
    panels: Res<Assets<WholePanel>>,
    mut images: ResMut<Assets<Image>>,
) {
    for mut picture in &mut pictures {
        if let PictureSource::Coming(panel) = &picture.source
            && let Some(panel) = panels.get(panel)
        {
            picture.source = PictureSource::Cutting(images.add(picture.piece.cut(panel)));
        }
    }
}

/// High contrast keeps the plain felt.
fn lay(
    boards: Query<(Entity, Ref<Picture>, Ref<Layout>)>,
    old: Query<(Entity, &ChildOf), With<OfPicture>>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    for (board, picture, layout) in &boards {
        if !picture.is_changed() && !layout.is_changed() && !settings.is_changed() {
            continue;
        }
        for (part, _) in old.iter().filter(|it| it.1.parent() == board) {
            commands.entity(part).despawn();
        }
        let (PictureSource::Cutting(image), false) = (&picture.source, settings.high_contrast)
        else {
            continue;
        };
        let margin = (layout.ring - RIM / layout.pitch).max(0.0);
        let places =
            Rect::from_corners(Vec2::splat(-0.5), layout.cells.as_vec2() - 0.5).inflate(margin);
        let frame = Rect::from_corners(layout.world(places.min), layout.world(places.max));
        // The picture stays upright on a board that is turned.
        let painting = Sprite {
            image: image.clone(),
            rect: Some(picture.piece.crop(frame.size())),
            ..Sprite::sized(frame.size())
        };
        let place = Transform::from_translation(frame.center().extend(depth::PICTURE));
        commands.spawn((ChildOf(board), OfPicture, painting, place));
        let veil = Sprite {
            image: picture.veil.clone(),
            rect: Some(Rect::from_corners(places.min + 1.5, places.max + 1.5)),
            ..Sprite::sized(Vec2::ONE)
        };
        let place = Fixture(places, depth::VEIL);
        commands.spawn((ChildOf(board), OfPicture, OverPicture, veil, place));
    }
}

fn unveil(
    boards: Query<(&Unveiled, &Children)>,
    mut covering: Query<&mut Sprite, With<OverPicture>>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (Unveiled(start), children) in &boards {
        let progress = now.progress(*start, UNVEILING);
        if progress < 1.0 {
            pace.keep_drawing();
        }
        let left = match settings.reduced_motion {
            true => f32::from(progress == 0.0),
            false => 1.0 - progress * progress,
        };
        let mut parts = covering.iter_many_mut(children);
        while let Some(mut part) = parts.fetch_next() {
            if part.color.alpha() != left {
                part.color.set_alpha(left);
            }
        }
    }
}
