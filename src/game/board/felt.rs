//! The quiet ground under a board, and on its rim the arrows that show its gravity.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    depth,
    faces::Faces,
    layout::{Drawing, Grid, Layout},
    picture::{OverPicture, RIM},
    pose::Fixture,
};
use crate::game::{
    kit::palette,
    services::{
        active_profile::ActiveSettings,
        art::{Art, Decor, looks::back_color},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_checks, lay_felt).in_set(Drawing::Pieces));
}

#[derive(Component)]
struct Checks;

/// The felt, an arrow or a dividing line. They are laid anew when the layout changes.
#[derive(Component)]
struct OnFelt;

#[derive(Component)]
pub struct GravityArrow;

#[derive(Component)]
pub struct DividingLine;

/// Faint checks let the eye follow a row or a column across gaps.
fn lay_checks(
    boards: Query<(Entity, &Grid), Changed<Grid>>,
    old: Query<(Entity, &ChildOf), With<Checks>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (board, grid) in boards
        .iter()
        .filter(|(_, grid)| grid.cells.min_element() > 0)
    {
        old.iter()
            .filter(|it| it.1.parent() == board)
            .for_each(|it| commands.entity(it.0).despawn());
        let UVec2 {
            x: width,
            y: height,
        } = grid.cells.as_uvec2();
        let pixels = (0..width * height).flat_map(|index| {
            [
                255,
                255,
                255,
                [1, 2][(index % width + index / width) as usize % 2],
            ]
        });
        let size = Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        };
        let mut image = Image::new(
            size,
            TextureDimension::D2,
            pixels.collect(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        image.sampler = ImageSampler::nearest();
        let place = Fixture(
            Rect::from_corners(Vec2::splat(-0.5), grid.cells.as_vec2() - 0.5),
            depth::CHECKS,
        );
        commands.spawn((
            ChildOf(board),
            Checks,
            OverPicture,
            place,
            Sprite {
                image: images.add(image),
                ..Sprite::sized(Vec2::ONE)
            },
        ));
    }
}

fn lay_felt(
    boards: Query<
        (Entity, &Grid, &Layout, &Faces),
        Or<(Changed<Layout>, Changed<Grid>, Changed<Faces>)>,
    >,
    old: Query<(Entity, &ChildOf), With<OnFelt>>,
    art: Res<Art>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    for (board, grid, layout, faces) in &boards {
        old.iter()
            .filter(|it| it.1.parent() == board)
            .for_each(|it| commands.entity(it.0).despawn());
        let (near, far) = (
            Vec2::splat(-0.5 - layout.ring),
            grid.cells.as_vec2() - 0.5 + layout.ring,
        );
        let span = |from: Vec2, to: Vec2| Rect::from_corners(layout.world(from), layout.world(to));
        let felt = span(near, far);
        let slicer = TextureSlicer {
            border: 40.0.into(),
            max_corner_scale: 0.5,
            ..default()
        };
        let sprite = Sprite {
            image: art.decor(Decor::Felt),
            image_mode: SpriteImageMode::Sliced(slicer),
            ..Sprite::sized(felt.size())
        };
        commands.spawn((
            ChildOf(board),
            OnFelt,
            sprite,
            Transform::from_translation(felt.center().extend(depth::FELT)),
        ));

        // Nothing may shine through, not even the moon.
        let lining = Sprite::from_color(palette::FELT, felt.size() - 10.0);
        commands.spawn((
            ChildOf(board),
            OnFelt,
            lining,
            Transform::from_translation(felt.center().extend(depth::FELT - 0.1)),
        ));

        // The frame and its corners show the backs that the player has chosen.
        let frame = felt.inflate(1.0 - RIM);
        let color = back_color(settings.tile_back);
        let laid = |place: Vec2, z: f32| {
            let transform = Transform::from_translation(place.extend(depth::FRAME + z));
            (ChildOf(board), OnFelt, transform)
        };
        for side in sides_of(frame, RIM - 2.0) {
            commands.spawn((
                laid(side.center(), 0.0),
                Sprite::from_color(color, side.size()),
            ));
        }
        let side = (layout.pitch * layout.ring * 0.85).min(34.0);
        let Rect { min, max } = felt.inflate(-side / 2.0);
        for corner in [min, max, min.with_x(max.x), min.with_y(max.y)] {
            let back = Sprite {
                image: faces.back.clone(),
                ..Sprite::sized(Vec2::splat(side))
            };
            commands.spawn((laid(corner, 0.1), back));
        }

        for (place, pull) in arrows(grid, layout.ring) {
            let way = (layout.world(place + pull) - layout.world(place)).normalize_or_zero();
            let sprite = Sprite {
                image: art.decor(Decor::Arrow),
                ..Sprite::sized(Vec2::splat((layout.pitch * layout.ring * 0.8).max(11.0)))
            };
            let transform = Transform::from_translation(layout.world(place).extend(depth::ARROW))
                .with_rotation(Quat::from_rotation_z(Vec2::NEG_Y.angle_to(way)));
            commands.spawn((
                ChildOf(board),
                OnFelt,
                OverPicture,
                GravityArrow,
                sprite,
                transform,
            ));
        }

        let (pull, middle) = (
            |rows, columns| grid.gravity.pull(rows, columns),
            (grid.cells / 2).as_vec2() - 0.5,
        );
        let lines = [
            (pull(true, true) != pull(false, true))
                .then(|| span(near.with_y(middle.y), far.with_y(middle.y))),
            (pull(true, true) != pull(true, false))
                .then(|| span(near.with_x(middle.x), far.with_x(middle.x))),
        ];
        for line in lines.into_iter().flatten() {
            let sprite = Sprite::from_color(
                palette::GOLD,
                line.size().max(Vec2::splat((layout.pitch / 24.0).max(2.0))),
            );
            commands.spawn((
                ChildOf(board),
                OnFelt,
                OverPicture,
                DividingLine,
                sprite,
                Transform::from_translation(line.center().extend(depth::ARROW)),
            ));
        }
    }
}

/// The four sides of a frame around `inner`.
pub(super) fn sides_of(inner: Rect, thickness: f32) -> [Rect; 4] {
    let outer = inner.inflate(thickness);
    [
        Rect::from_corners(outer.min, outer.max.with_y(inner.min.y)),
        Rect::from_corners(outer.min.with_y(inner.max.y), outer.max),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}

/// Each arrow's place and its pull. The sides show the pull along the columns, and the top and the
/// foot that along the rows.
fn arrows(grid: &Grid, ring: f32) -> Vec<(Vec2, Vec2)> {
    let (cells, half) = (grid.cells, grid.cells / 2);
    let rims = |length: i32| {
        [
            (true, -0.5 - ring / 2.0),
            (false, length as f32 - 0.5 + ring / 2.0),
        ]
    };
    let mut arrows = Vec::new();
    for (is_left, x) in rims(cells.x) {
        let pull = |row: i32| grid.gravity.pull(row < half.y, is_left).0 as f32;
        arrows.extend((0..cells.y).map(|row| (Vec2::new(x, row as f32), Vec2::Y * pull(row))));
    }
    for (is_top, y) in rims(cells.y) {
        let pull = |column: i32| grid.gravity.pull(is_top, column < half.x).1 as f32;
        arrows.extend(
            (0..cells.x).map(|column| (Vec2::new(column as f32, y), Vec2::X * pull(column))),
        );
    }
    arrows.retain(|(_, pull)| *pull != Vec2::ZERO);
    arrows
}
