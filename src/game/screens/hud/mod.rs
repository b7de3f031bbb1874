//! The figures, the buttons and the caption around the board.

mod buttons;
pub mod caption;
mod figures;
mod meters;
mod plan;

use bevy::prelude::*;

use super::dialogs;
use crate::game::{
    ground::{clock::Now, frame::Screen},
    kit::{
        builder::Ui,
        layer::{Depth, layer},
        palette::{self, GAP},
    },
    play::{reload::BrokenFile, setup::Setup},
};
use plan::Plan;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        caption::plugin,
        figures::plugin,
        meters::plugin,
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
    figures::build(ui, setup, plan.figures, plan.beside);
    buttons::build(ui, setup, plan.buttons, plan.beside);
    ui.column(0.0, |ui| match ui.component::<BrokenFile, Setup>() {
        Some(BrokenFile(error)) => {
            let card = ui.scrolling(GAP, |ui| dialogs::report(ui, error)).card(GAP);
            card.with(BorderColor::all(palette::FLAME))
                .style(|node| node.width = percent(100));
        }
        None => caption::build(ui, setup),
    })
    .centred()
    .at(plan.caption);
}
