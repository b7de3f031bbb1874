//! Opens the desktop's window as it was left, and within the screen.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace, platform},
        services::active_profile::ActiveSettings,
    },
    profile::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_as_left.run_if(run_once), remember)
            .chain()
            .in_set(FrameSet::Outside),
    );
}

/// A window passes through other sizes as it is maximised or leaves full screen, so a size counts
/// only once it has lasted this many seconds.
const SETTLES: f32 = 0.5;

/// Never full screen at first: the system would then have no size to go back to.
pub fn first_window(settings: &Settings) -> Window {
    Window {
        resolution: settings.window_size.unwrap_or((1280, 720)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 200.0,
            min_height: 200.0,
            ..default()
        },
        ..default()
    }
}

fn open_as_left(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    settings: Res<ActiveSettings>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|native| native.get_window(entity)?.current_monitor());
    if let Some(monitor) = monitor.filter(|it| it.size().width > 0) {
        let screen = monitor.size().to_logical::<f32>(monitor.scale_factor());
        let screen = Vec2::new(screen.width, screen.height);
        if window.size().cmpgt(screen).any() {
            // The rest is for the window's frame and the desktop's bars.
            let size = window.size().min(screen * 0.9);
            window.resolution.set(size.x, size.y);
        }
    }
    if settings.maximised {
        window.set_maximized(true);
    }
    if settings.fullscreen {
        platform::set_fullscreen(&mut window, true);
    }
}

fn remember(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut settings: ResMut<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut last_size: Local<Option<UVec2>>,
    mut due: Local<Option<Now>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let size = window.size().round().as_uvec2();
    if last_size.replace(size).is_some_and(|last| last != size) {
        *due = Some(now.plus(SETTLES));
    }
    if due.take_if(|due| *due <= *now).is_some()
        && window.mode == WindowMode::Windowed
        && size.min_element() > 0
    {
        let is_maximised =
            WINIT_WINDOWS.with_borrow(|native| Some(native.get_window(entity)?.is_maximized()));
        settings.maximised = is_maximised == Some(true);
        if !settings.maximised {
            settings.window_size = Some(size.into());
        }
    } else if let Some(due) = *due {
        pace.wake_in(Duration::from_secs_f32(due.since(*now)));
    }
}
