//! The window's icon, its remembered size, and whether it is minimised.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    window::{PrimaryWindow, WindowFocused, WindowMode, WindowOccluded, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use super::services::ASSETS;
use crate::{
    game::{platform::Arrival, store::Preferences},
    profile::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon)
        .add_systems(PreUpdate, (remember_size, notice_hiding));
}

pub(super) fn remembered(settings: &Settings) -> Window {
    Window {
        resolution: settings.window_size.unwrap_or((1280, 720)).into(),
        mode: match settings.fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
            false => WindowMode::Windowed,
        },
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 200.0,
            ..default()
        },
        ..default()
    }
}

fn icon() -> Option<winit::window::Icon> {
    let (_, png) = ASSETS.iter().find(|(path, _)| *path == "art/icon.png")?;
    let image = Image::from_buffer(
        png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    );
    let image = image.ok()?;
    let size = image.size();
    winit::window::Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|native| {
        for window in native.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

fn remember_size(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    mut preferences: ResMut<Preferences>,
) {
    let size = window.size().round().as_uvec2();
    let size = Some((size.x, size.y)).filter(|_| size.min_element() > 0);
    if window.mode == WindowMode::Windowed && size.is_some() && preferences.window_size != size {
        preferences.window_size = size;
    }
}

/// No one sign of it comes on every system. Mere loss of focus counts only on Wayland, which gives
/// no other, and where a minimised round would otherwise run out unseen.
fn notice_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    mut focusings: MessageReader<WindowFocused>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut arrivals: MessageWriter<Arrival>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_covered = occlusions.read().last().is_some_and(|it| it.occluded);
    let lost_focus = focusings.read().last().is_some_and(|it| !it.focused);
    let is_minimised = WINIT_WINDOWS
        .with_borrow(|native| native.get_window(entity)?.is_minimized())
        .unwrap_or(lost_focus);
    if is_covered || is_minimised || window.physical_width() == 0 {
        arrivals.write(Arrival::Hidden);
    }
}
