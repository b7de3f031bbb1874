//! The board entity, and all that it owns.

use bevy::prelude::*;

use super::{
    cursor::Cursor,
    faces::Faces,
    fleeting::Upcoming,
    highlights::{Concealed, Highlights},
    layout::{Area, Grid, Layout, Zoom},
    picking::{Control, Presses},
    selection::{Hovered, Selection},
};

/// Give it an [`Area`] to be seen in, and a [`Grid`] that says how large it is.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
#[require(Grid, Area, Zoom, Layout)]
#[require(Control, Presses, Cursor)]
#[require(Selection, Highlights, Hovered)]
#[require(Faces, Concealed, Upcoming)]
pub struct BoardView;
