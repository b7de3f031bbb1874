//! The engine as every platform sets it up, and the game on top of it.

use bevy::{
    asset::AssetMetaCheck,
    core_pipeline::CorePipelinePlugin,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
    sprite_render::SpriteRenderPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets,
    window::ExitCondition,
};

use super::{exit, start};
use crate::game::{board, ground, kit, play, screens, services};

/// Needs the engine's plugins and a `Store`.
pub fn game(app: &mut App) {
    app.add_plugins((
        ground::plugin,
        services::plugin,
        kit::plugin,
        board::plugin,
        play::plugin,
        screens::plugin,
    ))
    .add_plugins((start::plugin, exit::plugin))
    // These take long to build. Coming last, they do so while the first pictures are being decoded.
    .add_plugins((CorePipelinePlugin, SpriteRenderPlugin, UiRenderPlugin))
    .add_plugins(kit::ink_wash::plugin)
    // Finding out which few things have moved takes longer than placing them all.
    .insert_resource(StaticTransformOptimizations::Disabled)
    .add_systems(Last, drop_meshes.run_if(run_once));
    // The systems are so small that handing them to other threads takes longer than running them.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The game draws no mesh. The engine makes one in case, and would set 10 MB aside for more.
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    for mesh in meshes.ids().collect::<Vec<_>>() {
        meshes.remove(mesh);
    }
}

pub fn plugins(window: Window) -> bevy::app::PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window {
                title: "Lianliankan".into(),
                name: Some("lianliankan".into()),
                ..window
            }),
            // The game saves first.
            close_when_requested: false,
            exit_condition: ExitCondition::OnAllClosed,
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(renderer())
        // `game` adds these.
        .disable::<CorePipelinePlugin>()
        .disable::<SpriteRenderPlugin>()
        .disable::<UiRenderPlugin>()
        // Of Bevy's widgets the kit uses the scrolling list and the text field.
        .disable::<ui_widgets::popover::PopoverPlugin>()
        .disable::<ui_widgets::ButtonPlugin>()
        .disable::<ui_widgets::CheckboxPlugin>()
        .disable::<ui_widgets::ListBoxPlugin>()
        .disable::<ui_widgets::MenuPlugin>()
        .disable::<ui_widgets::RadioGroupPlugin>()
        .disable::<ui_widgets::ScrollbarPlugin>()
        .disable::<ui_widgets::SliderPlugin>();
    // Rendering on a thread of its own would show every answer a frame late.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

pub fn renderer() -> RenderPlugin {
    let settings = WgpuSettings {
        power_preference: PowerPreference::LowPower,
        ..default()
    };
    RenderPlugin {
        // A frame that lacks a part may be the last for a long time.
        synchronous_pipeline_compilation: true,
        render_creation: settings.into(),
        ..default()
    }
}

/// The engine's own chatter is of no use to a player.
const LOG_FILTER: &str = "lianliankan=info,wgpu=error,wgpu_hal=error,naga=warn,icu_provider=error,\
    winit=error,bevy_asset::server::loaders=error,bevy_core_pipeline::oit=error";

pub fn log(level: bevy::log::Level, filter: &str) -> bevy::log::LogPlugin {
    bevy::log::LogPlugin {
        level,
        filter: format!("{LOG_FILTER},{filter}"),
        ..default()
    }
}
