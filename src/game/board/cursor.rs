//! The cell that the keyboard or a gamepad is on.

use bevy::{input_focus::InputFocusVisible, prelude::*};

use super::{
    Cell, Control, Drawing, Layout, Picked, Stage, depth,
    layout::{View, spot_of},
};
use crate::{
    game::{Step, art::Art, input::Intent, sound::Sound, ui::palette},
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Cursor(rules::Cell::new(0, 0)))
        .add_systems(Startup, spawn_marker)
        .add_systems(Update, steer.in_set(Step::Steer))
        .add_systems(Update, show.in_set(Drawing::Pieces));
}

#[derive(Resource)]
pub(in crate::game) struct Cursor(pub rules::Cell);

/// One of the cursor's frames, and its size in cells.
#[derive(Component)]
struct Marker(f32);

fn spawn_marker(art: Res<Art>, mut commands: Commands) {
    // Light outside and dark inside, so that it shows on tiles and on gaps.
    for (size, color) in [(1.18, Color::WHITE), (1.06, palette::INK)] {
        let sprite = Sprite {
            image: art.frame.clone(),
            color,
            ..Sprite::sized(Vec2::ONE)
        };
        commands.spawn((Marker(size), sprite, Visibility::Hidden));
    }
}

fn has_keys(control: Control) -> bool {
    matches!(
        control,
        Control::Picks | Control::Paints { has_focus: true }
    )
}

fn steer(
    mut intents: MessageReader<Intent>,
    control: Res<Control>,
    layout: Res<Layout>,
    tiles: Query<(Entity, &Cell)>,
    mut cursor: ResMut<Cursor>,
    mut view: ResMut<View>,
    mut picks: MessageWriter<Picked>,
    mut sounds: MessageWriter<Sound>,
) {
    for intent in intents.read().filter(|_| has_keys(*control)) {
        let under = tiles.iter().find(|(_, cell)| cell.0 == cursor.0);
        let under = under.filter(|_| *control == Control::Picks);
        let under = under.map(|(tile, _)| tile);
        match *intent {
            Intent::Move(step) => {
                let to = spot_of(cursor.0).as_ivec2() + layout.step(step);
                let to = to.rem_euclid(layout.cells.max(IVec2::ONE));
                cursor.0 = rules::Cell::new(to.y, to.x);
                sounds.write(Sound::Hover);
            }
            Intent::Confirm => drop(picks.write_batch(under.map(Picked::Tile))),
            Intent::LightUp => drop(picks.write_batch(under.map(Picked::KindOf))),
            Intent::Zoom(factor) => {
                view.zoom_at(layout.point(spot_of(cursor.0)), factor, &layout);
            }
            _ => {}
        }
    }
    if cursor.is_changed() && layout.is_zoomed {
        let point = layout.point(spot_of(cursor.0));
        let margin = layout.area.inflate(-layout.pitch);
        view.pan += point.max(margin.min).min(margin.max) - point;
    }
}

fn show(
    mut markers: Query<(&Marker, &mut Transform, &mut Visibility)>,
    mut cursor: ResMut<Cursor>,
    control: Res<Control>,
    stage: Res<Stage>,
    layout: Res<Layout>,
    keys_in_use: Res<InputFocusVisible>,
) {
    if cursor.0.row >= stage.cells.y.max(1) || cursor.0.column >= stage.cells.x.max(1) {
        cursor.0 = rules::Cell::new(0, 0);
    }
    for (Marker(size), mut transform, mut visibility) in &mut markers {
        visibility.set_if_neq(match keys_in_use.0 && has_keys(*control) {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
        let at = layout
            .world(spot_of(cursor.0))
            .extend(depth::CURSOR + size / 10.0);
        let scale = Vec2::splat(size * layout.pitch).extend(1.0);
        transform.set_if_neq(Transform::from_translation(at).with_scale(scale));
    }
}
