//! Things that appear on the board for a moment: sparks, points and marks.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};

use super::{Drawing, Layout, OnBoard, depth, layout::spot_of};
use crate::{
    game::{
        art::Art,
        clock::Now,
        store::Preferences,
        text::Fonts,
        ui::palette,
        window::{Viewport, pace::Pace},
    },
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Drawing::Pieces));
}

#[derive(Component, Clone, Copy)]
#[require(OnBoard)]
pub(in crate::game) struct Fleeting {
    spot: Vec2,
    born: Now,
    seconds: f32,
    /// The share of its life after which it fades.
    steady: f32,
    /// How far it travels on screen, in cells, with y up.
    drift: Vec2,
    /// At birth and at the end, in cells.
    size: (f32, f32),
    z: f32,
}

#[derive(SystemParam)]
pub(in crate::game) struct Effects<'w, 's> {
    art: Res<'w, Art>,
    fonts: Res<'w, Fonts>,
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    preferences: Res<'w, Preferences>,
    now: Res<'w, Now>,
    commands: Commands<'w, 's>,
}

impl Effects<'_, '_> {
    fn still(&self, spot: Vec2, size: f32, seconds: f32) -> Fleeting {
        Fleeting {
            spot,
            born: *self.now,
            seconds,
            steady: 0.85,
            drift: Vec2::ZERO,
            size: (size, size),
            z: 0.0,
        }
    }

    fn sprite(&mut self, image: Handle<Image>, color: Color, fleeting: Fleeting) {
        let size = Sprite::sized(Vec2::ONE);
        self.commands.spawn((
            fleeting,
            Sprite {
                image,
                color,
                ..size
            },
        ));
    }

    fn text(&mut self, text: String, color: Color, fleeting: Fleeting) -> EntityCommands<'_> {
        // Each size of a font costs an atlas, so there are few and the rest is scaling.
        let size = ((fleeting.size.1 * self.layout.pitch) / 8.0).ceil() * 8.0;
        let font = self.fonts.bold(size.clamp(16.0, 128.0));
        (self.commands).spawn((fleeting, Text2d(text), font, TextColor(color)))
    }

    /// A flash and a ring of sparks, `reach` cells wide, after `delay` seconds.
    pub fn burst(&mut self, spot: Vec2, reach: f32, delay: f32) {
        if self.preferences.reduced_motion {
            return;
        }
        let flash = Fleeting {
            born: self.now.plus(delay),
            steady: 0.0,
            size: (reach, 1.9 * reach),
            ..self.still(spot, 0.0, 0.22)
        };
        self.sprite(self.art.glow.clone(), palette::GOLD, flash);
        const SPARKS: u32 = 9;
        for index in 0..SPARKS {
            // Golden-ratio steps look scattered without any randomness.
            let scatter = ((index as f32 + spot.x * 3.0 + spot.y * 7.0) * 0.618).rem_euclid(1.0);
            let angle = (index as f32 + scatter) / SPARKS as f32 * TAU;
            let spark = Fleeting {
                seconds: (0.26 + 0.18 * scatter) * reach.sqrt(),
                steady: 0.5,
                drift: Vec2::from_angle(angle) * reach * (0.55 + 0.5 * scatter),
                size: (0.55 * reach.sqrt(), 0.15),
                z: 0.1,
                ..flash
            };
            let color = [palette::GOLD, Color::WHITE, palette::FLAME][index as usize % 3];
            self.sprite(self.art.spark.clone(), color, spark);
        }
    }

    pub fn pop(&mut self, cell: Cell) {
        self.burst(spot_of(cell), 1.0, super::line::RUN);
    }

    pub fn float(&mut self, cell: Cell, text: String) {
        let size = (20.0 * self.viewport.scale / self.layout.pitch).max(0.4);
        let rise = if self.preferences.reduced_motion {
            0.0
        } else {
            1.8 * size
        };
        let fleeting = Fleeting {
            born: self.now.plus(super::line::RUN),
            steady: 0.6,
            drift: Vec2::Y * rise,
            z: 1.0,
            ..self.still(spot_of(cell), size, 0.75)
        };
        // On a dark halo, for it rises over ivory tiles.
        let halo = Fleeting {
            size: (4.2 * size, 4.2 * size),
            z: 0.9,
            ..fleeting
        };
        self.sprite(self.art.glow.clone(), palette::PANEL, halo);
        self.text(text, palette::GOLD, fleeting)
            .insert(Text2dShadow {
                offset: Vec2::new(0.0, -2.0),
                color: palette::PANEL,
            });
    }

    /// Numbers a line's turn.
    pub fn number(&mut self, cell: Cell, number: usize, is_wrong: bool, seconds: f32) {
        let (fill, ink) = match is_wrong {
            true => (palette::VERMILION, Color::WHITE),
            false => (palette::IVORY, palette::INK),
        };
        let spot = self.layout.line_spot(cell);
        let size = (22.0 / self.layout.pitch).max(0.5);
        let [rim, disc, digit] = [(1.14, 0.1), (1.0, 0.2), (0.7, 0.3)].map(|(scale, z)| Fleeting {
            z,
            ..self.still(spot, size * scale, seconds)
        });
        self.sprite(self.art.disc.clone(), palette::INK, rim);
        self.sprite(self.art.disc.clone(), fill, disc);
        self.text(number.to_string(), ink, digit);
    }

    /// Frames a cell in red.
    pub fn blame(&mut self, cell: Cell, seconds: f32) {
        let fleeting = self.still(spot_of(cell), 1.02, seconds);
        self.sprite(self.art.frame.clone(), palette::VERMILION, fleeting);
    }
}

fn animate(
    mut things: Query<(
        Entity,
        &Fleeting,
        &mut Transform,
        Option<&mut Sprite>,
        Option<(&mut TextColor, &TextFont, Option<&mut Text2dShadow>)>,
    )>,
    layout: Res<Layout>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, thing, mut transform, sprite, text) in &mut things {
        pace.keep_drawing();
        let age = now.progress(thing.born, thing.seconds);
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let eased = EaseFunction::CubicOut.sample_clamped(age);
        let alpha = ((1.0 - age) / (1.0 - thing.steady)).min(1.0);
        let mut size = thing.size.0.lerp(thing.size.1, eased) * layout.pitch;
        if *now < thing.born {
            size = 0.0;
        }
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some((mut color, font, shadow)) = text {
            size /= font.font_size.eval(Vec2::ZERO, 1.0);
            color.0.set_alpha(alpha);
            shadow
                .into_iter()
                .for_each(|mut it| it.color.set_alpha(alpha));
        }
        let at = layout.world(thing.spot) + thing.drift * eased * layout.pitch;
        *transform = Transform::from_translation(at.extend(depth::EFFECT + thing.z))
            .with_scale(Vec3::new(size, size, 1.0));
    }
}
