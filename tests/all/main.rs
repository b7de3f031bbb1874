//! Tests of the built programs, from outside. They share one binary, because each would link the
//! engine anew.

mod campaign;
#[cfg(all(feature = "game", target_os = "linux"))]
mod fragile_driver;
#[cfg(all(feature = "server", unix))]
mod server;
mod tool;
mod tool_answers;
mod tool_chapters;
mod tool_check;
mod tool_generate;
mod tool_goals;
mod tool_runs;
mod tool_usage;
mod tutorial;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
