//! The ink-wash landscape behind everything.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace, viewport::Viewport},
        services::active_profile::ActiveSettings,
    },
    level::BACKDROPS,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(Update, (change, show).chain().in_set(FrameSet::Draw));
}

const SIZE: Vec2 = Vec2::new(1920.0, 1080.0);
const FADE: f32 = 0.45;

/// Which landscape is wanted.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Scenery(pub usize);

impl Scenery {
    /// Going round after the last.
    pub fn nth(index: usize) -> Self {
        Self(index % BACKDROPS.len())
    }

    pub fn path(self) -> String {
        format!("backdrops/{}.jpg", self.0)
    }
}

/// The size at which a backdrop covers `room`.
pub fn covering(room: Vec2) -> Vec2 {
    SIZE * (room / SIZE).max_element() * 1.001
}

pub fn tint(settings: &ActiveSettings) -> Color {
    if settings.high_contrast {
        Color::BLACK
    } else {
        Color::WHITE
    }
}

#[derive(Component)]
struct Backdrop {
    scenery: Scenery,
    arrived: Option<Now>,
}

fn change(
    wanted: Res<Scenery>,
    backdrops: Query<&Backdrop>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    if backdrops.iter().all(|it| it.scenery != *wanted) {
        let image = server.load(wanted.path());
        commands.spawn((
            Sprite::from_image(image),
            Backdrop {
                scenery: *wanted,
                arrived: None,
            },
        ));
    }
}

fn show(
    mut backdrops: Query<(Entity, &mut Backdrop, &mut Sprite, &mut Transform)>,
    wanted: Res<Scenery>,
    viewport: Res<Viewport>,
    settings: Res<ActiveSettings>,
    server: Res<AssetServer>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let fades = backdrops.iter().len() > 1 && !settings.reduced_motion;
    let tint = tint(&settings);
    let mut covered = false;
    for (_, mut backdrop, mut sprite, mut transform) in &mut backdrops {
        let in_front = backdrop.scenery == *wanted;
        let mut alpha = 1.0;
        if in_front {
            if server.load_state(&sprite.image).is_loading() {
                pace.keep_drawing();
                continue;
            }
            let arrived = *backdrop.arrived.get_or_insert(*now);
            if fades {
                alpha = now.progress(arrived, FADE);
                pace.keep_drawing();
            }
            covered = alpha >= 1.0;
        }
        if sprite.color != tint.with_alpha(alpha) {
            sprite.color = tint.with_alpha(alpha);
        }
        transform.set_if_neq(
            Transform::from_xyz(0.0, 0.0, if in_front { -10.0 } else { -11.0 })
                .with_scale((covering(viewport.size) / SIZE).extend(1.0)),
        );
    }
    for (entity, backdrop, ..) in &backdrops {
        if covered && backdrop.scenery != *wanted {
            commands.entity(entity).despawn();
        }
    }
}
