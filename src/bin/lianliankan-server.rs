//! The server for live rooms.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    lianliankan::server::run()
}

/// A browser cannot listen, but the feature is among the default ones, so this has to build there.
#[cfg(target_arch = "wasm32")]
fn main() {}
