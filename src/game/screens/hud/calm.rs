//! What stands in the fuse's place where there is no countdown: how far the round has come.

use bevy::prelude::*;

use super::fuse::{clock, stars_at_stake};
use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, GAP, WIDE},
            pointer::Blocks,
        },
        play::{on_board::Play, setup::Setup},
        services::{
            art::Icon,
            text::{formats::clock_face, message::Msg},
        },
    },
    round::par_ms,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill.in_set(FrameSet::Draw));
}

#[derive(Component)]
struct Done;

/// An untimed round still has a par for its stars, so it shows the time that it has taken.
pub(super) fn build(ui: &mut Ui, setup: &Setup, is_relaxed: bool, place: Rect) {
    ui.row(GAP, |ui| {
        if is_relaxed {
            ui.icon(Icon::Tea, 24.0, ui.inks.accent);
            ui.say(Type::Button, Msg::Relaxed).one_line();
        } else {
            clock(ui);
        }
        ui.bar(0.0, palette::JADE, Done).grow();
        ui.row(0.0, |ui| stars_at_stake(ui, 20.0));
        if !is_relaxed {
            ui.text(Type::Label, clock_face(par_ms(&setup.level)))
                .one_line();
        }
    })
    .made_of(Material::Plaque)
    .padded(WIDE, 0.0)
    .at(place)
    .with(Blocks);
}

fn fill(filling: Single<&mut Node, With<Done>>, play: Single<&Play, With<Setup>>) {
    let share = percent(100.0 * play.done() as f32 / play.goal().total().max(1) as f32);
    (filling.into_inner().map_unchanged(|it| &mut it.width)).set_if_neq(share);
}
