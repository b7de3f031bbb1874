//! The queue in which every input waits for its turn, so that none is lost or overtaken.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::ground::{
    background_task,
    frame::{FrameSet, Screen},
    pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    let is_ready = not(in_state(Screen::Loading)).and_then(not(background_task::is_waiting));
    app.init_resource::<InputQueue>()
        .add_systems(Update, dispatch.run_if(is_ready).in_set(FrameSet::Input));
}

#[derive(Resource, Default)]
pub struct InputQueue {
    inputs: VecDeque<Box<dyn FnOnce(&mut World) + Send + Sync>>,
    is_resting: bool,
}

impl InputQueue {
    pub fn push(&mut self, input: impl for<'a> Event<Trigger<'a>: Default>) {
        self.inputs
            .push_back(Box::new(|world| world.trigger(input)));
    }

    /// For an input that changes what is on screen: the next one has to meet that as it is drawn.
    pub fn rest_until_next_frame(&mut self) {
        self.is_resting = true;
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }
}

/// Takes the whole world, because each input must have all its effects before the next is sent.
fn dispatch(world: &mut World) {
    world.resource_mut::<InputQueue>().is_resting = false;
    while !world.resource::<InputQueue>().is_resting
        && let Some(input) = world.resource_mut::<InputQueue>().inputs.pop_front()
    {
        input(world);
        world.flush();
    }
    if !world.resource::<InputQueue>().is_empty() {
        world.resource_mut::<Pace>().keep_drawing();
    }
}
