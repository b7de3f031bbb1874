//! Hides what a zoomed board spills beyond its area, where the interface is.

use bevy::prelude::*;

use super::{
    depth,
    layout::{Drawing, Layout},
};
use crate::game::{ground::viewport::Viewport, kit::palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay.in_set(Drawing::Pieces));
}

#[derive(Component)]
struct Mat;

fn lay(
    boards: Query<(Entity, &Layout), Changed<Layout>>,
    mats: Query<(Entity, &ChildOf), With<Mat>>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    for (board, layout) in &boards {
        for (old, _) in mats.iter().filter(|(_, parent)| parent.parent() == board) {
            commands.entity(old).despawn();
        }
        let (Rect { min, max }, size) = (layout.area, viewport.size);
        let sides = [
            Rect::new(0.0, 0.0, size.x, min.y),
            Rect::new(0.0, max.y, size.x, size.y),
            Rect::new(0.0, 0.0, min.x, size.y),
            Rect::new(max.x, 0.0, size.x, size.y),
        ];
        for side in sides.into_iter().filter(|_| layout.is_zoomed) {
            let centre = viewport.to_world(side.center()).extend(depth::MAT);
            let sprite = Sprite::from_color(palette::NIGHT, side.size());
            commands.spawn((
                ChildOf(board),
                Mat,
                sprite,
                Transform::from_translation(centre),
            ));
        }
    }
}
