//! Chooses how a desktop draws. The engine's own choice does not tell wgpu about the display, without
//! which OpenGL on Linux cannot show a frame.

use std::{cell::LazyCell, path::Path, sync::Arc};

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
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, PowerPreference,
};

use super::{engine, failure, next_way};

/// Takes the place of the engine's `RenderPlugin`.
pub(super) fn plugin(app: &mut App) {
    let Some((place, render_creation)) = choose(app.world().resource()) else {
        failure::give_up(failure::NO_DRIVER);
    };
    next_way::put_on_trial(app, place);
    app.add_plugins(RenderPlugin {
        render_creation,
        ..engine::renderer()
    });
}

/// The first way of drawing that opens and has not failed before, with its place among them all.
fn choose(display: &DisplayHandleWrapper) -> Option<(usize, RenderCreation)> {
    let choices = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |it| vec![it]);
    // One after the other, since loading a driver that is not needed costs time and memory.
    let drivers: Vec<_> = (choices.into_iter())
        .map(|it| LazyCell::new(move || adapters(it, display)))
        .collect();
    let all = || drivers.iter().flat_map(|it| it.iter());
    let hardware_first = may_have_gpu();
    let leads = |it: &&(Instance, Adapter)| {
        !hardware_first || it.1.get_info().device_type != DeviceType::Cpu
    };
    let ways = all().filter(leads).chain(all().filter(|it| !leads(it)));
    (ways.enumerate().skip(next_way::failed_so_far()))
        .find_map(|(place, way)| Some((place, open(way.clone())?)))
}

/// Linux can tell without loading a driver.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|it| Path::new(it).exists())
}

/// The one that suits best is first.
fn adapters(backends: Backends, display: &DisplayHandleWrapper) -> Vec<(Instance, Adapter)> {
    let usual = InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor {
        backends,
        // The game makes no indirect calls, and checking them takes shaders of its own.
        flags: usual.flags - wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..usual
    });
    let wants_power = PowerPreference::from_env() == Some(PowerPreference::HighPerformance);
    let mut adapters = block_on(instance.enumerate_adapters(backends));
    adapters.sort_by_key(|it| match it.get_info().device_type {
        DeviceType::IntegratedGpu => u8::from(wants_power),
        DeviceType::DiscreteGpu => u8::from(!wants_power),
        DeviceType::Other | DeviceType::VirtualGpu => 2,
        DeviceType::Cpu => 3,
    });
    (adapters.into_iter().map(|it| (instance.clone(), it))).collect()
}

fn open((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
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
