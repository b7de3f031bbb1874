//! Draws a frame only when something asks for one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor},
    },
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use super::platform;

pub(super) fn plugin(app: &mut App) {
    // The mode never changes, since each change costs a frame. Waking for a user event or for the
    // mode's own timer costs two, so wake-ups only ask for a redraw, which is a window event.
    let mode = UpdateMode::Reactive {
        wait: Duration::MAX,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: true,
    };
    let compiling = Compiling::default();
    app.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    })
    .init_resource::<Pace>()
    .insert_resource(compiling.clone())
    .add_systems(Last, ask_for_next_frame);
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(compiling)
            .add_systems(Render, note_compiling.in_set(RenderSystems::Cleanup));
    }
}

/// What this frame's systems need of the following ones.
#[derive(Resource, Default)]
pub struct Pace {
    frames_owed: u8,
    wake_in: Option<Duration>,
}

impl Pace {
    /// Something is moving. The second frame lets layout and new pictures catch up at the end.
    pub fn keep_drawing(&mut self) {
        self.frames_owed = 2;
    }

    /// Asks for one frame after `delay` at the latest. It has to be asked again in every frame.
    pub fn wake_in(&mut self, delay: Duration) {
        self.wake_in = Some(self.wake_in.map_or(delay, |other| other.min(delay)));
    }
}

/// Whether the renderer left something out because its shader was not ready.
#[derive(Resource, Clone, Default)]
struct Compiling(Arc<AtomicBool>);

/// The game draws nothing with compute pipelines, and under WebGL2 the engine has one that waits for ever.
fn note_compiling(cache: Res<PipelineCache>, compiling: Res<Compiling>) {
    let mut waiting = (cache.waiting_pipelines()).filter_map(|id| cache.pipelines().nth(id));
    if waiting.any(|it| {
        matches!(
            it.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        )
    }) {
        compiling.0.store(true, Ordering::Relaxed);
    }
}

fn ask_for_next_frame(
    mut pace: ResMut<Pace>,
    compiling: Res<Compiling>,
    alarm: Res<platform::Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if compiling.0.swap(false, Ordering::Relaxed) {
        pace.keep_drawing();
    }
    let delay = pace.wake_in.take();
    if pace.frames_owed > 0 {
        pace.frames_owed -= 1;
        redraw.write(RequestRedraw);
        trace!("frame moving");
    } else {
        alarm.set(delay);
        trace!("frame at rest");
    }
}
