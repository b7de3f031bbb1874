//! The screens of a race: the ladder, the parts of the HUD, and the podium.

mod commentator;
pub mod hand;
pub mod lanes;
pub mod podium;
mod remarks;
pub mod setup;
pub mod track;

use bevy::prelude::*;

use crate::{
    game::{
        kit::{builder::Ui, palette, widget::Widget},
        services::art::{Icon, race::portrait},
    },
    race::Who,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        commentator::plugin,
        hand::plugin,
        lanes::plugin,
        remarks::plugin,
        setup::plugin,
        track::plugin,
    ));
}

/// A seat's portrait. A computer's is marked as one.
pub(super) fn face<'a>(ui: &'a mut Ui, who: Who, side: f32) -> Widget<'a> {
    ui.row(0.0, |ui| {
        ui.picture(portrait(who, ui.get()), Vec2::splat(side));
        if matches!(who, Who::Computer(_)) {
            let mark = (side * 0.34).max(11.0);
            // On a small portrait it stands further out, off the face.
            let corner = side + if side < 32.0 { 3.0 } else { 1.0 };
            ui.row(0.0, |ui| {
                _ = ui.icon(Icon::Computer, mark * 0.72, palette::IVORY)
            })
            .centred()
            .with(BackgroundColor(palette::INK))
            .at(Rect::from_corners(
                Vec2::splat(corner - mark),
                Vec2::splat(corner),
            ))
            .style(|node| node.border_radius = BorderRadius::MAX);
        }
    })
}
