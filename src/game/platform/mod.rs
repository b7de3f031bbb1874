//! All that differs between a desktop and a browser. Both halves offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{
    asset::AssetMetaCheck,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    window::ExitCondition,
};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::services::*;
#[cfg(target_arch = "wasm32")]
pub use web::run;
#[cfg(target_arch = "wasm32")]
pub(super) use web::services::*;

use super::play::Origin;
use crate::level::LevelError;

pub(super) const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Something from outside the game.
#[derive(Message, Clone)]
pub(super) enum Arrival {
    /// Picked or dropped.
    File(Result<Origin, LevelError>),
    Pasted(String),
    LevelsChanged,
    /// The window was minimised, or the tab hidden.
    Hidden,
}

/// The engine as every platform sets it up.
pub(super) fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window {
                title: "Lianliankan".into(),
                name: Some("lianliankan".into()),
                ..window
            }),
            // The game asks about unsaved work first.
            close_when_requested: false,
            exit_condition: ExitCondition::OnAllClosed,
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(RenderPlugin {
            // A frame that lacks a part may be the last for a long time.
            synchronous_pipeline_compilation: true,
            render_creation: WgpuSettings {
                // Small blocks, so that what a large picture was uploaded through is freed again.
                memory_hints: MemoryHints::Manual {
                    suballocated_device_memory_block_size: 4 << 20..4 << 20,
                },
                ..default()
            }
            .into(),
            ..default()
        });
    // Rendering on a thread of its own would show every answer a frame late.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

/// The engine's own chatter is of no use to a player.
const LOG_FILTER: &str =
    "lianliankan=info,wgpu=error,wgpu_hal=error,naga=warn,icu_provider=error,winit=error";

fn log(level: bevy::log::Level, filter: &str) -> bevy::log::LogPlugin {
    bevy::log::LogPlugin {
        level,
        filter: format!("{LOG_FILTER},{filter}"),
        ..default()
    }
}
