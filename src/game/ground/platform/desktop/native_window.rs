//! The window's icon, and whether it is minimised.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    window::{PrimaryWindow, WindowFocused, WindowOccluded},
    winit::WINIT_WINDOWS,
};

use super::assets::ASSETS;
use crate::game::ground::arrival::Arrival;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_icon)
        .add_systems(PreUpdate, notice_hiding);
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
