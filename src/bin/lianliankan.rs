//! The game.

fn main() -> std::process::ExitCode {
    lianliankan::game::run()
}
