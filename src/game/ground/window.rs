//! The window's camera, and its independence of any one monitor.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::OnMonitor};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera)
        .add_observer(outlive_monitor);
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

/// Bevy despawns a window along with the monitor that it is related to, when that is unplugged.
fn outlive_monitor(related: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(related.entity).try_remove::<OnMonitor>();
}
