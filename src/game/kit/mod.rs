//! The interface kit: layers, widgets, focus, toasts and transitions. It knows no screen.
//!
//! A screen is a plain function that reads what it needs through [`builder::Ui`] and describes a
//! [`layer`]. The layer is built again whenever something that it read has changed.

pub mod action;
mod arrangements;
pub mod builder;
pub mod chart;
mod confetti;
pub mod controls;
pub mod fields;
pub mod focus;
mod frames;
pub mod front_page;
pub mod ink_wash;
pub mod inks;
pub mod layer;
mod long_grid;
pub mod materials;
pub mod names;
mod ornaments;
pub mod palette;
pub mod pointer;
pub mod preview;
mod qr_code;
mod reveal;
mod sliders;
mod sources;
pub mod sparks;
pub mod spoken;
pub mod style;
pub mod toast;
pub mod transition;
pub mod widget;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::INK)).add_plugins((
        action::plugin,
        confetti::plugin,
        (materials::plugin, sparks::plugin),
        sliders::plugin,
        controls::plugin,
        fields::plugin,
        (focus::plugin, reveal::plugin),
        layer::plugin,
        long_grid::plugin,
        names::plugin,
        pointer::plugin,
        style::plugin,
        toast::plugin,
        transition::plugin,
        spoken::plugin,
    ));
}
