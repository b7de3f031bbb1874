//! Covers what a zoomed board spills beyond its area, where the interface is.

use bevy::prelude::*;

use super::{Drawing, Layout, OnBoard, depth};
use crate::game::{ui::palette, window::Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay.in_set(Drawing::Pieces));
}

#[derive(Component)]
#[require(OnBoard)]
struct Mat;

fn lay(
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    mats: Query<Entity, With<Mat>>,
    board: Query<(), With<OnBoard>>,
    mut commands: Commands,
) {
    let is_needed = layout.is_zoomed && !board.is_empty();
    if !layout.is_changed() && is_needed != mats.is_empty() {
        return;
    }
    mats.iter().for_each(|mat| commands.entity(mat).despawn());
    let (Rect { min, max }, size) = (layout.area, viewport.size);
    let sides = [
        Rect::new(0.0, 0.0, size.x, min.y),
        Rect::new(0.0, max.y, size.x, size.y),
        Rect::new(0.0, 0.0, min.x, size.y),
        Rect::new(max.x, 0.0, size.x, size.y),
    ];
    for side in sides.into_iter().filter(|_| is_needed) {
        let centre = viewport.to_world(side.center()).extend(depth::MAT);
        let sprite = Sprite::from_color(palette::NIGHT, side.size());
        commands.spawn((Mat, sprite, Transform::from_translation(centre)));
    }
}
