//! Puts what the window and the platform report into the queue.
//!
//! Only the stream of `WindowEvent`s has the order right when several things happen in one frame.

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{
    intent::Intent,
    keys::KeyEvent,
    pointing::{Gesture, Pointing},
    queue::InputQueue,
};
use crate::game::ground::{
    arrival::Arrival,
    frame::{FrameSet, Screen},
    pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    let read_window = read_window.run_if(not(in_state(Screen::Loading)));
    app.add_systems(
        Update,
        (read_window, read_arrivals)
            .chain()
            .in_set(FrameSet::Outside),
    );
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
    mut mouse: Local<Vec2>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => queue.push(KeyEvent::Changed(key.clone())),
            WindowEvent::WindowFocused(WindowFocused { focused, .. }) => {
                queue.push(KeyEvent::AllReleased);
                if *focused {
                    queue.push(Arrival::ProfileChanged);
                }
            }
            _ => {
                let Some(pointing) = Pointing::read(event, &mut mouse) else {
                    continue;
                };
                if pointing.gesture != Gesture::Move {
                    pace.keep_drawing();
                }
                queue.push(pointing);
            }
        }
    }
}

fn read_arrivals(mut arrivals: MessageReader<Arrival>, mut queue: ResMut<InputQueue>) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Back => queue.push(Intent::Back),
            other => queue.push(other.clone()),
        }
    }
}
