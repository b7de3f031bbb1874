//! How screens and their parts arrive.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::palette;
use crate::game::{
    ground::{
        clock::Now,
        frame::{FrameSet, Screen},
        pace::Pace,
    },
    services::{active_profile::ActiveSettings, sound::Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (enter, lift_veil).in_set(FrameSet::Draw));
    for screen in [Screen::Menus, Screen::Play, Screen::Editor] {
        app.add_systems(OnEnter(screen), lower_veil);
    }
}

#[derive(Component, Clone, Copy)]
pub enum Entrance {
    /// Glides up into place from this moment.
    Rise(Now),
    /// Stays unseen until this moment, then springs out with a sound.
    Pop(Now, Option<Sound>),
    /// Swells and settles from this moment, to show that something has been added to it.
    Bounce(Now),
}

fn enter(
    mut nodes: Query<(Entity, &mut Entrance, &mut UiTransform)>,
    now: Res<Now>,
    settings: Res<ActiveSettings>,
    mut sounds: MessageWriter<Sound>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, mut entrance, mut transform) in &mut nodes {
        pace.keep_drawing();
        let lasts = |seconds: f32| {
            if settings.reduced_motion {
                1e-6
            } else {
                seconds
            }
        };
        let progress = match &mut *entrance {
            Entrance::Rise(start) => {
                let progress = now.progress(*start, lasts(0.22));
                let left = 1.0 - EaseFunction::CubicOut.sample_clamped(progress);
                transform.translation.y = px(palette::WIDE * left * lasts(1.0));
                progress
            }
            Entrance::Bounce(start) => {
                let progress = now.progress(*start, lasts(0.35));
                transform.scale = Vec2::splat(1.0 + 0.5 * (progress.sqrt() * PI).sin());
                progress
            }
            Entrance::Pop(start, sound) => {
                let progress = now.progress(*start, lasts(0.3));
                if progress > 0.0 {
                    sounds.write_batch(sound.take());
                }
                transform.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(progress));
                progress
            }
        };
        if progress >= 1.0 {
            *transform = UiTransform::IDENTITY;
            commands.entity(entity).remove::<Entrance>();
        }
    }
}

#[derive(Component)]
struct Veil(Now);

/// Lets a new screen come out of the dark.
fn lower_veil(
    veils: Query<Entity, With<Veil>>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    veils.iter().for_each(|old| commands.entity(old).despawn());
    if settings.reduced_motion {
        return;
    }
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    commands.spawn((Veil(*now), node, GlobalZIndex(10), Pickable::IGNORE));
}

fn lift_veil(
    mut veils: Query<(Entity, &Veil, &mut BackgroundColor)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, veil, mut color) in &mut veils {
        pace.keep_drawing();
        let left = 1.0 - now.progress(veil.0, 0.25);
        color.0 = palette::PANEL.with_alpha(left);
        if left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
