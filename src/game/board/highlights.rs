//! The tiles that stand out: selected, pointed at by a hint, or lit up.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Concealed, Drawing, Symbol};
use crate::{
    game::{art::Art, clock::Now, store::Preferences, ui::palette, window::pace::Pace},
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>()
        .init_resource::<Hovered>()
        .add_systems(Update, (frame, pulse).chain().in_set(Drawing::Pieces));
}

#[derive(Resource, Default)]
pub(super) struct Hovered(pub Option<Entity>);

#[derive(Resource, Clone, Default, PartialEq)]
pub(in crate::game) struct Highlights {
    pub selected: Option<Entity>,
    pub pointed: Option<([Entity; 2], Reason)>,
    /// All other kinds are dimmed.
    pub lit: Option<rules::Symbol>,
}

/// Why a pair is pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Reason {
    Safe,
    Unsure,
    Spoiler,
}

impl Highlights {
    fn points_at(&self, tile: Entity) -> Option<Reason> {
        let (pair, why) = self.pointed?;
        pair.contains(&tile).then_some(why)
    }

    pub(super) fn tint(&self, tile: Entity, symbol: rules::Symbol) -> Color {
        if self.selected == Some(tile) {
            Color::srgb(1.0, 0.94, 0.72)
        } else if self.points_at(tile).is_some() || self.lit == Some(symbol) {
            Color::WHITE
        } else if self.lit.is_some() {
            Color::srgb(0.42, 0.44, 0.48)
        } else if self.pointed.is_some() {
            Color::srgb(0.56, 0.57, 0.61)
        } else {
            Color::WHITE
        }
    }

    fn frame_color(&self, tile: Entity, symbol: rules::Symbol) -> Option<Color> {
        match self.points_at(tile) {
            _ if self.selected == Some(tile) => Some(palette::VERMILION),
            Some(Reason::Safe) => Some(palette::GOLD),
            Some(Reason::Unsure) => Some(Color::WHITE),
            Some(Reason::Spoiler) => Some(palette::FLAME),
            None => (self.lit == Some(symbol)).then_some(palette::GOLD),
        }
    }
}

/// A frame around its parent tile, which pulses for a while from this moment.
#[derive(Component)]
struct Frame(Option<Now>);

fn frame(
    highlights: Res<Highlights>,
    concealed: Res<Concealed>,
    frames: Query<Entity, With<Frame>>,
    tiles: Query<(Entity, &Symbol)>,
    art: Res<Art>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if !highlights.is_changed() && !concealed.is_changed() {
        return;
    }
    for frame in &frames {
        commands.entity(frame).try_despawn();
    }
    for (tile, symbol) in tiles.iter().filter(|_| !concealed.0) {
        if let Some(color) = highlights.frame_color(tile, symbol.0) {
            commands.spawn((
                ChildOf(tile),
                Frame(highlights.points_at(tile).map(|_| *now)),
                Transform::from_xyz(0.0, 0.0, 0.1),
                Sprite {
                    image: art.frame.clone(),
                    color,
                    ..Sprite::sized(Vec2::splat(1.04))
                },
            ));
        }
    }
}

fn pulse(
    mut frames: Query<(&mut Frame, &mut Transform)>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (mut frame, mut transform) in &mut frames {
        if let Some(start) = frame.0.filter(|_| !preferences.reduced_motion) {
            let progress = now.progress(start, 2.1);
            let swell = 0.08 * (1.0 - (progress * 3.0 * TAU).cos());
            transform.scale = Vec2::splat(1.0 + swell).extend(1.0);
            frame.0.take_if(|_| progress >= 1.0);
            pace.keep_drawing();
        }
    }
}
