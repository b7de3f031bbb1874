//! Things that fly across the interface for a moment, where a board's sprites would pass behind it.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::builder::Ui;
use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace},
    services::active_profile::ActiveSettings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, pass).in_set(FrameSet::Draw));
}

const FLIGHT: f32 = 0.7;

/// Despawns its entity at this moment.
#[derive(Component)]
pub struct GoneAt(pub Now);

#[derive(Component)]
struct Spark {
    start: Now,
    /// In interface units.
    way: Vec2,
    spin: f32,
}

/// Copies of a picture that fly apart, and fall a little.
pub struct Spray {
    pub picture: ImageNode,
    pub count: u8,
    /// These three are in interface units.
    pub from: Vec2,
    pub side: f32,
    pub reach: f32,
    /// Seconds after the layer has opened.
    pub delay: f32,
}

impl Ui<'_> {
    /// With reduced motion there is none.
    pub fn spray(&mut self, spray: Spray) {
        if self.get::<ActiveSettings>().reduced_motion {
            return;
        }
        for index in (0..spray.count).map(f32::from) {
            // Irrational steps look scattered without any randomness.
            let whim = (index * 0.618 + spray.delay * 7.0).fract();
            let angle = (index + whim) / f32::from(spray.count) * TAU;
            let spark = Spark {
                start: self.after_opening(spray.delay),
                way: Vec2::from_angle(angle) * spray.reach * (0.5 + 0.5 * whim),
                spin: (whim - 0.5) * spray.reach / 8.0,
            };
            let size = Vec2::splat(spray.side);
            self.picture(spray.picture.clone(), size)
                .at(Rect::from_center_size(spray.from, size))
                .with((spark, Pickable::IGNORE));
        }
    }
}

fn fly(
    mut sparks: Query<(&Spark, &mut UiTransform, &mut ImageNode)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (spark, mut transform, mut picture) in &mut sparks {
        let age = now.progress(spark.start, FLIGHT);
        if age < 1.0 {
            pace.keep_drawing();
        }
        let eased = EaseFunction::CubicOut.sample_clamped(age);
        let at = spark.way * eased + Vec2::Y * spark.way.length() * 0.5 * age * age;
        *transform = UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: Vec2::splat((8.0 * age).min(1.0)),
            rotation: Rot2::radians(spark.spin * eased),
        };
        picture
            .color
            .set_alpha((2.0 * (1.0 - age)).min(1.0).powi(2));
    }
}

fn pass(
    passing: Query<(Entity, &GoneAt)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, GoneAt(moment)) in &passing {
        match moment.since(*now) {
            ..=0.0 => {
                commands.entity(entity).despawn();
                pace.keep_drawing();
            }
            left => pace.wake_in(Duration::from_secs_f32(left)),
        }
    }
}
