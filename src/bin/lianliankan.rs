//! The game.

// Otherwise Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lianliankan::game::run()
}
