//! Chooses how a desktop draws. The engine's own choice does not tell wgpu about the display, without
//! which OpenGL on Linux cannot show a frame.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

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

/// Vulkan, Metal or DirectX being opened, beside the rest of the launch. They need no display yet.
#[derive(Resource)]
pub(super) struct FirstChoice(JoinHandle<Option<RenderCreation>>);

impl FirstChoice {
    pub fn open() -> Self {
        Self(thread::spawn(|| {
            open(
                Backends::PRIMARY,
                InstanceDescriptor::new_without_display_handle_from_env(),
            )
        }))
    }
}

/// Takes the place of the engine's `RenderPlugin`.
pub(super) fn plugin(app: &mut App) {
    let first = app.world_mut().remove_resource::<FirstChoice>();
    // Only then OpenGL, since loading a driver that is not needed costs time and memory.
    let opened = first.and_then(|it| it.0.join().ok()?).or_else(|| {
        let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
        open(
            Backends::GL,
            InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)),
        )
    });
    let Some(render_creation) = opened else {
        failure::give_up(failure::NO_DRIVER);
    };
    app.add_plugins(RenderPlugin {
        render_creation,
        ..engine::renderer()
    });
}

fn open(backends: Backends, allowed: InstanceDescriptor) -> Option<RenderCreation> {
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends: backends & allowed.backends,
        // The game makes no indirect calls, and checking them takes shaders of its own.
        flags: allowed.flags - wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..allowed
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
