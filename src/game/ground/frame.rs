//! The order of a frame, and the state that says what fills the window.

use bevy::{prelude::*, state::state::StateTransition};

pub(super) fn plugin(app: &mut App) {
    use FrameSet::{Build, Draw, Input, Outside, React, Settle, Tasks};
    app.init_state::<Screen>()
        .configure_sets(
            Update,
            (Outside, Input, Tasks, Settle, React, Build, Draw).chain(),
        )
        .add_systems(Update, change_states.after(Settle).before(React));
}

/// Entities that belong to one of these carry a `DespawnOnExit` for it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Menus,
    Play,
    Editor,
}

/// A press is read, acted on and drawn in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// The clock, files, the window and the profile are looked at.
    Outside,
    /// Each input is sent as an event, and has all its effects before the next one is sent.
    Input,
    /// Background tasks hand in their results.
    Tasks,
    /// The states follow from what was done.
    Settle,
    /// Screens answer the new states.
    React,
    /// The layers of the interface whose data has changed are built again.
    Build,
    Draw,
}

/// Bevy would change the states only at the start of the next frame.
fn change_states(mut commands: Commands) {
    commands.run_schedule(StateTransition);
}
