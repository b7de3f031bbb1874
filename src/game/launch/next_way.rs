//! A way of drawing that fails at the start gives way to the next. Whether an adapter can show the
//! window, or compile the shaders, shows only once there is a window. A process gets one event loop,
//! so the next way is tried by a new process.

use std::{
    env,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
};

use bevy::prelude::*;

use crate::game::ground::platform;

/// Tells the new process how many ways to pass over.
const FAILED: &str = "LIANLIANKAN_FAILED_WAYS";
/// A way that has drawn so many frames of the first screen works.
const FRAMES_ON_TRIAL: u32 = 5;

/// Which way is on trial, counted from 1. It is 0 while none is.
static ON_TRIAL: AtomicUsize = AtomicUsize::new(0);

pub fn failed_so_far() -> usize {
    (env::var(FAILED).ok().and_then(|it| it.parse().ok())).unwrap_or(0)
}

/// `place` counts from 0.
pub fn put_on_trial(app: &mut App, place: usize) {
    ON_TRIAL.store(place + 1, Ordering::Relaxed);
    app.add_systems(Last, count_frames);
}

fn count_frames(mut frames: Local<u32>) {
    if platform::has_started() && platform::failure().is_none() {
        *frames = frames.saturating_add(1);
    }
    if *frames == FRAMES_ON_TRIAL {
        ON_TRIAL.store(0, Ordering::Relaxed);
    }
}

/// Returns only if no way is on trial, or if the program cannot be started again.
pub fn try_it(cause: &str) {
    let failed = ON_TRIAL.swap(0, Ordering::Relaxed);
    let Some(program) = env::current_exe().ok().filter(|_| failed > 0) else {
        return;
    };
    debug!("trying the next way of drawing, after: {cause}");
    let mut command = Command::new(program);
    hand_over(
        command
            .args(env::args_os().skip(1))
            .env(FAILED, failed.to_string()),
    );
}

#[cfg(unix)]
fn hand_over(command: &mut Command) {
    let _ = std::os::unix::process::CommandExt::exec(command);
}

/// In a panic the old window is still open, so this process cannot stay for the new one's status.
#[cfg(not(unix))]
fn hand_over(command: &mut Command) {
    let status = match std::thread::panicking() {
        true => command.spawn().map(|_| 0),
        false => command.status().map(|it| it.code().unwrap_or(1)),
    };
    if let Ok(status) = status {
        std::process::exit(status);
    }
}
