//! The figures, the buttons and the caption around the board.

pub mod buttons;
mod calm;
pub mod caption;
pub mod figures;
pub mod fuse;
mod goal;
mod lives;
mod moves;
pub mod plan;
mod praise;
mod props;

use bevy::prelude::*;

use super::{
    menus::{
        dialogs,
        menu::{Menu, Menus},
    },
    race::{hand, lanes, track},
};
use crate::game::{
    ground::{
        clock::Now,
        frame::{FrameSet, Screen},
    },
    kit::{
        builder::Ui,
        layer::{Depth, layer},
        materials::Material,
        palette::GAP,
    },
    play::{racing::Racing, relaxing::Relaxed, reload::BrokenFile, setup::Setup},
};
use plan::Plan;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        (calm::plugin, lives::plugin, praise::plugin),
        caption::plugin,
        figures::plugin,
        fuse::plugin,
        goal::plugin,
        moves::plugin,
        plan::plugin,
        props::plugin,
    ))
    .add_systems(OnEnter(Screen::Play), spawn)
    .add_systems(Update, make_way.in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Hud;

fn spawn(now: Res<Now>, mut commands: Commands) {
    commands.spawn((
        Hud,
        layer(Depth::Hud, *now, build),
        DespawnOnExit(Screen::Play),
    ));
}

/// A result has the figures itself, and would cut these in half.
fn make_way(mut hud: Single<&mut Visibility, With<Hud>>, menus: Res<Menus>) {
    let is_over = (menus.0.iter())
        .any(|(menu, _)| matches!(menu, Menu::Result | Menu::Occasion(_) | Menu::Replay));
    hud.set_if_neq(if is_over {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

/// What changes with play is left blank here, and filled in by each part's own system.
fn build(ui: &mut Ui) {
    let (Some(setup), Some(plan)) = (
        ui.component::<Setup, Setup>(),
        ui.component::<Plan, Setup>(),
    ) else {
        return;
    };
    let is_relaxed = ui.component::<Relaxed, Setup>().is_some();
    if let Some(race) = ui.peek::<Racing, Setup>().filter(|it| !it.counts_moves()) {
        track::build(ui, race, plan.fuse);
        lanes::build(ui, race, &setup.level, plan.figures, plan.beside);
        hand::build(ui, race, plan.buttons, plan.beside);
    } else {
        if setup.level.moves().is_some() {
            moves::build(ui, &setup.level, plan.fuse);
        } else if setup.level.countdown_ms().is_some() && !is_relaxed {
            fuse::build(ui, plan.fuse);
        } else if setup.mode.keeps_score() {
            calm::build(ui, setup, is_relaxed, plan.fuse);
        }
        figures::build(ui, setup, plan.figures, plan.beside);
        buttons::build(ui, setup, plan.buttons, plan.beside);
    }
    if let Some(place) = plan.props {
        props::build(ui, place);
    }
    ui.column(0.0, |ui| match ui.component::<BrokenFile, Setup>() {
        Some(BrokenFile(error)) => {
            ui.scrolling(GAP, |ui| dialogs::report(ui, error))
                .made_of(Material::Plaque)
                .padded(12.0, GAP)
                .style(|node| node.width = percent(100));
        }
        None => caption::build(ui, setup, plan),
    })
    .centred()
    .at(plan.caption);
}
