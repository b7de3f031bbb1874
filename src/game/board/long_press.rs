//! A finger that rests on a tile asks for its kind. A closing ring shows that coming.

use bevy::prelude::*;

use super::{
    depth,
    layout::Layout,
    picking::{KindPicked, Presses, Touchpoint},
};
use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace, viewport::Viewport},
    kit::palette,
    services::art::Art,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_down.in_set(FrameSet::React));
}

/// Seconds from the press until the ring shows, and until it has closed.
const WARNS: f32 = 0.2;
const FIRES: f32 = 0.7;

#[derive(Component)]
pub struct WarningRing;

fn count_down(
    mut boards: Query<(Entity, &mut Presses, &Layout)>,
    rings: Query<Entity, With<WarningRing>>,
    viewport: Res<Viewport>,
    art: Res<Art>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    rings
        .iter()
        .for_each(|ring| commands.entity(ring).despawn());
    for (board, mut presses, layout) in &mut boards {
        let is_resting = |it: &&mut Touchpoint| {
            it.finger.is_some() && it.start.distance(it.at) < layout.pitch.max(24.0)
        };
        for press in presses
            .bypass_change_detection()
            .down
            .iter_mut()
            .filter(is_resting)
        {
            let Some(tile) = press.tile else { continue };
            pace.keep_drawing();
            let closed = now.progress(press.since.plus(WARNS), FIRES - WARNS);
            if closed >= 1.0 {
                press.tile = None;
                commands.trigger(KindPicked(tile));
            } else if closed > 0.0 {
                // Wide enough to show around the finger.
                let size = layout.pitch.max(64.0) * 2.4_f32.lerp(1.2, closed);
                let color = palette::GOLD.with_alpha(0.4_f32.lerp(1.0, closed));
                let sprite = Sprite {
                    image: art.ring.clone(),
                    color,
                    ..Sprite::sized(Vec2::splat(size))
                };
                let at = viewport.to_world(press.start).extend(depth::EFFECT);
                commands.spawn((
                    ChildOf(board),
                    WarningRing,
                    sprite,
                    Transform::from_translation(at),
                ));
            }
        }
    }
}
