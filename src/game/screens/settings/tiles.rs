//! The choice of faces: the built-in sets, and the player's own pictures.

use super::own_pictures;
use crate::game::{
    kit::builder::Ui, screens::collection::treasures::tile_sets, services::text::message::Msg,
};

pub fn build(ui: &mut Ui) {
    ui.page(Msg::TileSet, ui.width_for_halves(800.0), |ui| {
        let columns = (ui.half_width(ui.width_for_halves(800.0)) / 72.0) as u16;
        ui.halves(|ui| tile_sets(ui, columns.min(4)), own_pictures::section);
    });
}
