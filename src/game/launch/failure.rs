//! What the desktop program does when it cannot start, or cannot draw.

use std::{
    io::{IsTerminal, stderr},
    process,
};

use super::next_way;
use crate::game::ground::platform;

pub const NO_DRIVER: &str = "found no usable graphics driver. Install or update one with Vulkan, \
    Metal, DirectX 12 or OpenGL 3.3 (on Debian and Ubuntu: sudo apt install mesa-vulkan-drivers).";

/// The engine panics where it finds no display or no driver, and when it lets go of a lost GPU.
pub fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        end_if_drawing_failed();
        let cause = panic.payload_as_str().unwrap_or_default();
        let file = panic.location().map_or("", |it| it.file());
        let is_of_drawing = file.contains("wgpu")
            || (["GPU", "wgpu", "surface"].iter()).any(|it| cause.contains(it));
        if is_of_drawing {
            next_way::try_it(cause);
        }
        let advice = if platform::has_started() {
            if is_of_drawing {
                show_dialog(&format!("Lianliankan could not go on drawing: {cause}"));
            }
            return usual(panic);
        } else if cause.contains("event loop") {
            "found no display to open its window on. Start it from a desktop session, or set \
             DISPLAY or WAYLAND_DISPLAY."
        } else if cause.contains("xkbcommon") {
            "needs a keyboard library. Install libxkbcommon-x11 (on Debian and Ubuntu: \
             sudo apt install libxkbcommon-x11-0)."
        } else if is_of_drawing {
            NO_DRIVER
        } else {
            usual(panic);
            return show_dialog(&format!("Lianliankan could not start: {cause}"));
        };
        give_up(advice);
    }));
}

/// Returns only if the game has not stopped for an error in drawing.
pub fn end_if_drawing_failed() {
    if let Some(message) = platform::failure() {
        next_way::try_it(message);
        end_with(message);
    }
}

pub fn give_up(advice: &str) -> ! {
    end_with(&format!("Lianliankan {advice}"))
}

fn end_with(message: &str) -> ! {
    eprintln!("{message}");
    show_dialog(message);
    process::exit(1)
}

/// For a player who started the game with a double click, and so sees no standard error.
pub fn show_dialog(message: &str) {
    if !stderr().is_terminal() && was_started_by_desktop() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Lianliankan")
            .set_description(message)
            .show();
    }
}

/// A script that reads standard error must not be held up by a dialog.
#[cfg(windows)]
fn was_started_by_desktop() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&stderr()).is_null()
}

/// A script that reads standard error must not be held up by a dialog. Whatever a terminal starts
/// has `TERM`, and whatever runs outside a desktop has neither of the others.
#[cfg(not(windows))]
fn was_started_by_desktop() -> bool {
    use std::env;
    let is_in_desktop = ["XDG_CURRENT_DESKTOP", "__CFBundleIdentifier"].map(env::var_os);
    let term = env::var_os("TERM").filter(|it| it != "dumb" && it != "linux");
    is_in_desktop.iter().any(Option::is_some) && term.is_none()
}

/// The program has no console of its own on Windows, so it writes to that of whoever started it.
#[cfg(windows)]
pub fn attach_to_terminal() {
    const PARENT_PROCESS: u32 = u32::MAX;
    // SAFETY: this is the system's signature, and it takes any number.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
