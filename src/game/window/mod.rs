//! The window: its camera, its size, and when it is drawn.

pub(super) mod pace;
mod viewport;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

pub(super) use viewport::Viewport;

use super::{Step, input::Intent, platform, store::Preferences, ui::palette};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pace::plugin, viewport::plugin))
        .insert_resource(ClearColor(palette::INK))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, toggle_fullscreen.in_set(Step::Act));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn toggle_fullscreen(mut intents: MessageReader<Intent>, mut commands: Commands) {
    for _ in intents.read().filter(|it| **it == Intent::Fullscreen) {
        commands.queue(flip_fullscreen);
    }
}

pub(super) fn flip_fullscreen(world: &mut World) {
    let wanted = !platform::is_fullscreen(world);
    platform::set_fullscreen(world, wanted);
    world.resource_mut::<Preferences>().fullscreen = wanted;
}
