//! Chooses how a desktop draws. The engine's own choice does not tell wgpu about the display, without
//! which OpenGL on Linux cannot show a frame.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceDescriptor, InstanceDescriptor, PowerPreference};

use super::{engine, failure};

/// Takes the place of the engine's `RenderPlugin`.
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    // One after the other, since loading a driver that is not needed costs time and memory.
    let choices = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |it| vec![it]);
    let Some(render_creation) = choices.into_iter().find_map(|it| open(it, display)) else {
        failure::give_up(failure::NO_DRIVER);
    };
    app.add_plugins(RenderPlugin {
        render_creation,
        ..engine::renderer()
    });
}

fn open(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let usual = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends,
        // The game makes no indirect calls, and checking them takes shaders of its own.
        flags: usual.flags - wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..usual
    });
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    // Like the web version, it needs none of the optional features, and no storage buffers. Given
    // those, the engine would compile compute shaders that nothing uses.
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_limits: wgpu::Limits {
            max_storage_buffers_per_shader_stage: 0,
            ..adapter.limits()
        },
        // Small blocks, so that what a large picture was uploaded through is freed again.
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: 4 << 20..4 << 20,
        },
        ..default()
    }))
    .ok()?;
    let info = adapter.get_info();
    debug!("drawing with {} on {}", info.backend, info.name);
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
