//! Scraps of paper that flutter down once, for an occasion.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{builder::Ui, palette};
use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace, viewport::Viewport},
    services::{
        active_profile::ActiveSettings,
        art::{Art, Decor},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, flutter.in_set(FrameSet::Draw));
}

const FALL: f32 = 2.4;

#[derive(Component)]
struct Scrap {
    start: Now,
    /// From 0 to 1, and unlike its neighbours'.
    whim: f32,
}

impl Ui<'_> {
    pub fn confetti(&mut self, scraps: u8) {
        if self.get::<ActiveSettings>().reduced_motion || self.after_opening(FALL) < self.now() {
            return;
        }
        let colors = [palette::GOLD, palette::FLAME, palette::JADE, palette::IVORY];
        for index in 0..scraps {
            // Irrational steps look scattered without any randomness.
            let [across, whim] = [0.618, 0.414].map(|step: f32| (f32::from(index) * step).fract());
            let scrap = Scrap {
                start: self.after_opening(0.9 * f32::from(index) / f32::from(scraps)),
                whim,
            };
            let image = ImageNode::new(self.get::<Art>().decor(Decor::Scrap))
                .with_color(colors[usize::from(index) % colors.len()]);
            self.picture(image, Vec2::splat(10.0 + 8.0 * whim))
                .with((scrap, Pickable::IGNORE))
                .style(move |node| {
                    (node.position_type, node.left, node.top) =
                        (PositionType::Absolute, percent(across * 100.0), px(-40));
                });
        }
    }
}

fn flutter(
    mut scraps: Query<(Entity, &Scrap, &mut UiTransform, &mut ImageNode)>,
    viewport: Res<Viewport>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, scrap, mut transform, mut image) in &mut scraps {
        pace.keep_drawing();
        let fallen = now.progress(scrap.start, FALL * (0.7 + 0.3 * scrap.whim));
        let swing = (fallen * 9.0 + scrap.whim * TAU).sin();
        transform.translation = Val2::px(
            swing * 26.0,
            fallen * viewport.room().y * (0.6 + 0.4 * scrap.whim),
        );
        transform.rotation = Rot2::radians(swing + fallen * 7.0);
        image.color.set_alpha((4.0 * (1.0 - fallen)).min(1.0));
        if fallen >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
