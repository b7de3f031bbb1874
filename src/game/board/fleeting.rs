//! Sprites and texts that move on a board for a moment, and then despawn.

use bevy::{prelude::*, sprite::Text2dShadow};

use super::{
    depth,
    layout::{Drawing, Layout},
};
use crate::game::{
    ground::{clock::Now, pace::Pace},
    services::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, animate).chain().in_set(Drawing::Pieces));
}

#[derive(Component, Clone, Copy)]
pub struct Fleeting {
    pub place: Vec2,
    pub born: Now,
    pub seconds: f32,
    /// The share of its life after which it fades.
    pub steady: f32,
    /// How far it travels on screen, in cells, with y up.
    pub drift: Vec2,
    /// At birth and at the end, in cells.
    pub size: (f32, f32),
    /// How far it has fallen by the end, in cells, and how far it has turned, in radians.
    pub fall: f32,
    pub spin: f32,
    /// A place that it flies to.
    pub destination: Option<Vec2>,
    /// Whether it goes as soon as a later one of this sort comes.
    pub gives_way: bool,
    pub z: f32,
}

/// What a fleeting thing shows, or the sound that it is.
pub(super) enum FleetingShape {
    Picture(Sprite),
    Sound(Sound),
    Words(Text2d, TextFont, TextColor, Option<Text2dShadow>),
}

/// On a board: the things that are not yet born. A match's sparks wait here for its line to arrive,
/// so the frame that answers the click has less to do.
#[derive(Component, Default)]
pub struct Upcoming(pub(super) Vec<(Fleeting, FleetingShape)>);

fn appear(
    mut boards: Query<(Entity, &mut Upcoming)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (board, mut upcoming) in boards.iter_mut().filter(|(_, it)| !it.0.is_empty()) {
        pace.keep_drawing();
        for (thing, figure) in upcoming.0.extract_if(.., |(it, _)| it.born <= *now) {
            let on_board = (ChildOf(board), thing);
            match figure {
                FleetingShape::Sound(sound) => {
                    commands.write_message(sound);
                    continue;
                }
                FleetingShape::Picture(sprite) => commands.spawn((on_board, sprite)),
                FleetingShape::Words(text, font, color, None) => {
                    commands.spawn((on_board, text, font, color))
                }
                FleetingShape::Words(text, font, color, Some(shadow)) => {
                    commands.spawn((on_board, text, font, color, shadow))
                }
            };
        }
    }
}

fn animate(
    mut things: Query<(
        Entity,
        &ChildOf,
        &Fleeting,
        &mut Transform,
        Option<&mut Sprite>,
        Option<(&mut TextColor, &TextFont, Option<&mut Text2dShadow>)>,
    )>,
    boards: Query<&Layout>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let of_sort = things.iter().filter(|it| it.2.gives_way);
    let latest = of_sort.map(|it| it.2.born.0).max();
    for (entity, board, thing, mut transform, sprite, text) in &mut things {
        let Ok(layout) = boards.get(board.parent()) else {
            continue;
        };
        pace.keep_drawing();
        let age = now.progress(thing.born, thing.seconds);
        if age >= 1.0 || (thing.gives_way && Some(thing.born.0) < latest) {
            commands.entity(entity).despawn();
            continue;
        }
        let eased = EaseFunction::CubicOut.sample_clamped(age);
        let alpha = ((1.0 - age) / (1.0 - thing.steady)).min(1.0);
        let mut size = thing.size.0.lerp(thing.size.1, eased) * layout.pitch;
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
        let place = (thing.destination).map_or(thing.place, |it| thing.place.lerp(it, eased));
        let offset = thing.drift * eased - Vec2::Y * thing.fall * age * age;
        let at = layout.world(place) + offset * layout.pitch;
        *transform = Transform::from_translation(at.extend(depth::EFFECT + thing.z))
            .with_rotation(Quat::from_rotation_z(thing.spin * eased))
            .with_scale(Vec3::new(size, size, 1.0));
    }
}
