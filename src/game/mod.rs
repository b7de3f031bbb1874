//! Everything seen, heard and pressed. `docs/architecture.md` follows one click through it.

mod art;
mod board;
mod clock;
mod editor;
mod errand;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod input;
mod launch;
mod library;
mod menus;
mod platform;
mod play;
mod share;
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod window;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, state::state::StateTransition};

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use headless::Headless;
pub use platform::run;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Menus,
    Play,
    Editor,
}

/// The order of a frame. A press is read, acted on and drawn in the same one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Files, the window, the profile.
    Outside,
    Input,
    /// Buttons and focus.
    Interface,
    /// The pointer on the board.
    Pick,
    /// The cursor on the board.
    Steer,
    /// Match-and-path.
    Match,
    /// All other intents.
    Act,
    /// The states follow from what was done.
    Settle,
    /// Effects and sounds answer what was announced.
    React,
    /// The layers of the interface that are out of date are built again.
    Build,
    Draw,
}

/// Needs the engine's plugins and a [`store::Store`].
fn plugin(app: &mut App) {
    use Step::*;
    let steps = (
        Outside, Input, Interface, Pick, Steer, Match, Act, Settle, React, Build, Draw,
    );
    app.init_state::<Screen>()
        .configure_sets(Update, steps.chain())
        .add_systems(Update, change_states.after(Settle).before(React))
        .add_plugins((
            clock::plugin,
            store::plugin,
            window::plugin,
            art::plugin,
            text::plugin,
            sound::plugin,
            input::plugin,
            ui::plugin,
            board::plugin,
            library::plugin,
            menus::plugin,
            play::plugin,
            editor::plugin,
            share::plugin,
        ))
        .add_plugins((errand::plugin, launch::plugin));
    // The systems are so small that handing them to other threads takes longer than running them.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Bevy would wait for the next frame.
fn change_states(world: &mut World) {
    world.run_schedule(StateTransition);
}

/// Takes this frame's messages of a kind, for a system that needs the whole world to handle them.
fn unread<M: Message + Clone>(
    world: &World,
    cursor: &mut bevy::ecs::message::MessageCursor<M>,
) -> Vec<M> {
    cursor.read(world.resource()).cloned().collect()
}
