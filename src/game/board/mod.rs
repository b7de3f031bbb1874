//! Shows a board and finds what is picked on it. It needs no round and knows no rules.

mod cursor;
pub(super) mod effects;
mod faces;
mod highlights;
mod layout;
pub(super) mod line;
mod mat;
mod picking;
mod pose;
pub(super) mod tiles;

use bevy::prelude::*;

pub(super) use cursor::Cursor;
pub(super) use faces::{Concealed, Faces};
pub(super) use highlights::{Highlights, Reason};
pub(super) use layout::{Area, Layout, Stage};
pub(super) use picking::Picked;
pub(super) use pose::Pose;
pub(super) use tiles::{Cell, Symbol};

use super::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Control>()
        .configure_sets(
            Update,
            (Drawing::Layout, Drawing::Pieces)
                .chain()
                .in_set(Step::Draw),
        )
        .add_plugins((
            cursor::plugin,
            effects::plugin,
            faces::plugin,
            highlights::plugin,
            layout::plugin,
            line::plugin,
            mat::plugin,
            picking::plugin,
            pose::plugin,
        ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Drawing {
    Layout,
    Pieces,
}

/// What input does on the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Control {
    #[default]
    Nothing,
    Picks,
    /// The editor reads presses itself; the arrows reach the board only while it has the focus.
    Paints {
        has_focus: bool,
    },
}

/// Goes when the board does.
#[derive(Component, Default)]
pub(super) struct OnBoard;

/// What is drawn over what.
mod depth {
    pub const TRAY: f32 = 0.0;
    pub const TILE: f32 = 1.0;
    pub const CURSOR: f32 = 4.0;
    pub const LINE: f32 = 5.0;
    pub const EFFECT: f32 = 6.0;
    pub const MAT: f32 = 9.0;
}

/// Removes the board and all that is drawn on it.
pub(super) fn clear(world: &mut World) {
    let mut pieces = world.query_filtered::<Entity, With<OnBoard>>();
    for piece in pieces.iter(world).collect::<Vec<_>>() {
        world.despawn(piece);
    }
    *world.resource_mut() = Highlights::default();
}
