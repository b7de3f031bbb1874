//! Puts what the window and the platform report into the backlog.
//!
//! Only the stream of `WindowEvent`s has the order right when several things happen in one frame.

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{
    backlog::Backlog,
    intent::Intent,
    keys::KeyEvent,
    pointing::{Gesture, Pointing},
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
    mut backlog: ResMut<Backlog>,
    mut pace: ResMut<Pace>,
    mut mouse: Local<Vec2>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => backlog.push(KeyEvent::Changed(key.clone())),
            WindowEvent::WindowFocused(WindowFocused { focused, .. }) => {
                backlog.push(KeyEvent::AllReleased);
                if *focused {
                    backlog.push(Arrival::ProfileChanged);
                }
            }
            _ => {
                let Some(pointing) = Pointing::read(event, &mut mouse) else {
                    continue;
                };
                if pointing.gesture != Gesture::Move {
                    pace.keep_drawing();
                }
                backlog.push(pointing);
            }
        }
    }
}

fn read_arrivals(mut arrivals: MessageReader<Arrival>, mut backlog: ResMut<Backlog>) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::Back => backlog.push(Intent::Back),
            other => backlog.push(other.clone()),
        }
    }
}
