//! The figures, the buttons and the caption around the board.

mod buttons;
pub mod caption;
mod figures;
pub mod fuse;
pub mod plan;

use bevy::prelude::*;

use super::dialogs;
use crate::game::{
    ground::{clock::Now, frame::Screen},
    kit::{
        builder::Ui,
        layer::{Depth, layer},
        materials::Material,
        palette::GAP,
    },
    play::{reload::BrokenFile, setup::Setup},
};
use plan::Plan;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        caption::plugin,
        figures::plugin,
        fuse::plugin,
        plan::plugin,
    ))
    .add_systems(OnEnter(Screen::Play), spawn);
}

fn spawn(now: Res<Now>, mut commands: Commands) {
    commands.spawn((layer(Depth::Hud, *now, build), DespawnOnExit(Screen::Play)));
}

/// What changes with play is left blank here, and filled in by each part's own system.
fn build(ui: &mut Ui) {
    let (Some(setup), Some(plan)) = (
        ui.component::<Setup, Setup>(),
        ui.component::<Plan, Setup>(),
    ) else {
        return;
    };
    if setup.mode.keeps_score() {
        fuse::build(ui, setup, plan.fuse);
    }
    figures::build(ui, setup, plan.figures, plan.beside);
    buttons::build(ui, setup, plan.buttons, plan.beside);
    ui.column(0.0, |ui| match ui.component::<BrokenFile, Setup>() {
        Some(BrokenFile(error)) => {
            ui.scrolling(GAP, |ui| dialogs::report(ui, error))
                .made_of(Material::Plaque)
                .padded(12.0, GAP)
                .style(|node| node.width = percent(100));
        }
        None => caption::build(ui, setup),
    })
    .centred()
    .at(plan.caption);
}
