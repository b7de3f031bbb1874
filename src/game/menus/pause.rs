//! What interrupts a round: a pause, or a board that cannot be cleared as it is.

use bevy::prelude::*;

use super::{Menu, opens};
use crate::{
    game::{
        input::Intent,
        launch, library, platform,
        play::{self, Origin, Play, Seeking},
        share,
        ui::{Type, Ui, palette::GAP},
    },
    round::{Mode, Request},
    rules::Move,
};

pub(super) fn build(ui: &mut Ui) {
    let play = ui.get::<Play>();
    ui.dialog(ui.t("paused"), 420.0, |ui| {
        ui.button("play", "resume", super::close_all).primary();
        ui.two_abreast(|ui| {
            if play.round.mode().run().is_none() {
                ui.button("restart", "restart", Intent::Restart.sender());
            }
            if play.has_other_boards() {
                ui.button("new", "new-game", Intent::NewGame.sender());
            }
            if *play.round.mode() == Mode::Tutorial {
                ui.button("next", "skip", play::finish_tutorial);
            }
            sharing(ui);
            ui.button("settings", "settings", opens(Menu::Settings));
            ui.button("help", "help", opens(Menu::Help));
            leave(ui);
            if !platform::IS_WEB {
                ui.button("quit", "quit", launch::quit);
            }
        });
    });
}

/// The buttons that copy the board's code, and keep a level that came from elsewhere.
pub(super) fn sharing(ui: &mut Ui) {
    let play = ui.get::<Play>();
    let copy = if platform::IS_WEB {
        "copy-link"
    } else {
        "copy-code"
    };
    ui.button("copy", copy, share::copy_played_board);
    let is_listed = matches!(play.origin, Origin::Stem(_) | Origin::Editor(_));
    if !is_listed && matches!(play.round.mode(), Mode::Free(_)) {
        let level = play.round.level().clone();
        ui.button("keep", "keep-level", move |world: &mut World| {
            library::keep(world, &level)
        });
    }
}

pub(super) fn leave(ui: &mut Ui) {
    match ui.get::<Play>().origin {
        Origin::Editor(_) => ui.button("edit", "editor", play::leave),
        _ => ui.button("back", "menu", play::leave),
    };
}

fn reshuffle(world: &mut World) {
    play::ask(world, Request::Reshuffle);
}

pub(super) fn stuck(ui: &mut Ui) {
    let round = &ui.get::<Play>().round;
    let is_puzzle = round.level().is_fixed();
    let undo = |world: &mut World| play::ask(world, Request::Undo);
    ui.dialog(ui.t("stuck-title"), 420.0, |ui| {
        if is_puzzle {
            ui.say(Type::Body, "stuck-puzzle").centred();
            ui.button("undo", "undo", undo).primary();
        } else {
            ui.say(Type::Body, "stuck-dealt").centred();
            ui.button("shuffle", "reshuffle", reshuffle).primary();
        }
        ui.row(GAP, |ui| {
            let rewind = |world: &mut World| play::seek(world, Seeking::Rewind);
            ui.button("previous", "rewind", rewind).grow();
            match is_puzzle {
                true => ui.button("restart", "restart", play::again),
                false => ui.button("undo", "undo", undo),
            }
            .grow();
            ui.icon_button("pause", opens(Menu::Pause));
        });
    });
}

pub(super) fn spoiled(ui: &mut Ui, target: usize, spoiler: Option<Move>) {
    let round = &ui.get::<Play>().round;
    ui.dialog(ui.t("spoiled-title"), 420.0, |ui| {
        ui.say(Type::Body, "spoiled-explained").centred();
        let rewind = move |world: &mut World| play::rewind(world, target, spoiler);
        ui.button("previous", "rewind", rewind).primary();
        ui.row(GAP, |ui| {
            match round.level().is_fixed() {
                true => ui.button("restart", "restart", play::again),
                false => (ui.button("shuffle", "reshuffle", reshuffle))
                    .enabled(round.reshuffles_left() != Some(0)),
            }
            .grow();
            ui.button("play", "play-on", super::back).grow();
        });
    });
}
