//! What interrupts a round: a pause, or a board that cannot be cleared as it is.

use super::{
    leaving::{LeaveRound, quit},
    lessons::end_lessons,
    menu::{CloseAllMenus, CloseMenu, Menu, OpenMenu, confirm},
    share,
};
use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::GAP,
        },
        play::{
            hints::{Rewind, Seek},
            on_board::Play,
            origin::Origin,
            setup::Setup,
        },
        services::{art::Icon, input::intent::Intent, text::message::Msg},
    },
    round::Mode,
};

pub fn build(ui: &mut Ui) {
    let Some(setup) = ui.component::<Setup, Setup>() else {
        return;
    };
    ui.dialog(ui.t(Msg::Paused), 420.0, |ui| {
        ui.button(Icon::Play, Msg::Resume, CloseAllMenus).primary();
        ui.two_abreast(|ui| {
            if setup.mode.run().is_none() {
                ui.button(Icon::Restart, Msg::Restart, Intent::Restart);
            }
            if setup.has_other_boards() {
                ui.button(Icon::New, Msg::NewGame, Intent::NewGame);
            }
            if setup.mode == Mode::Tutorial {
                ui.button(Icon::Next, Msg::Skip, end_lessons());
            }
            sharing(ui, setup);
            ui.button(Icon::Settings, Msg::Settings, OpenMenu(Menu::Settings));
            ui.button(Icon::Help, Msg::Help, OpenMenu(Menu::Help));
            leave(ui, setup);
            if !platform::IS_WEB {
                ui.button(
                    Icon::Quit,
                    Msg::Quit,
                    confirm(Msg::ConfirmQuit, Action::run(quit)),
                );
            }
        });
    });
}

/// The buttons that copy the board's code, and keep a level that came from elsewhere.
pub fn sharing(ui: &mut Ui, setup: &Setup) {
    ui.button(
        Icon::Copy,
        if platform::IS_WEB {
            Msg::CopyLink
        } else {
            Msg::CopyCode
        },
        Intent::Copy,
    );
    let is_listed = matches!(setup.origin, Origin::Stem(_) | Origin::Editor(_));
    if !is_listed && matches!(setup.mode, Mode::Free(_)) {
        ui.button(
            Icon::Keep,
            Msg::KeepLevel,
            Action::run_with(share::keep_level, setup.level.clone()),
        );
    }
}

pub fn leave(ui: &mut Ui, setup: &Setup) {
    match setup.origin {
        Origin::Editor(_) => ui.button(Icon::Edit, Msg::Editor, LeaveRound),
        _ => ui.button(Icon::Back, Msg::Menu, LeaveRound),
    };
}

pub fn stuck(ui: &mut Ui) {
    let Some(setup) = ui.component::<Setup, Setup>() else {
        return;
    };
    let is_puzzle = setup.level.is_fixed();
    ui.dialog(ui.t(Msg::StuckTitle), 420.0, |ui| {
        if is_puzzle {
            ui.say(Type::Body, Msg::StuckPuzzle).centred();
            ui.button(Icon::Undo, Msg::Undo, Intent::Undo).primary();
        } else {
            ui.say(Type::Body, Msg::StuckDealt).centred();
            ui.button(Icon::Shuffle, Msg::Reshuffle, Intent::Reshuffle)
                .primary();
        }
        ui.row(GAP, |ui| {
            ui.button(Icon::Previous, Msg::Rewind, Seek::WayBack).grow();
            match is_puzzle {
                true => ui.button(Icon::Restart, Msg::Restart, Intent::Restart),
                false => ui.button(Icon::Undo, Msg::Undo, Intent::Undo),
            }
            .grow();
            ui.icon_button(Icon::Pause, Msg::Pause, Intent::Pause);
        });
    });
}

pub fn spoiled(ui: &mut Ui, way_back: Rewind) {
    let Some(play) = ui.component::<Play, Setup>() else {
        return;
    };
    ui.dialog(ui.t(Msg::SpoiledTitle), 420.0, |ui| {
        ui.say(Type::Body, Msg::SpoiledExplained).centred();
        ui.button(Icon::Previous, Msg::Rewind, way_back).primary();
        ui.row(GAP, |ui| {
            match play.level().is_fixed() {
                true => ui.button(Icon::Restart, Msg::Restart, Intent::Restart),
                false => ui
                    .button(Icon::Shuffle, Msg::Reshuffle, Intent::Reshuffle)
                    .enabled(play.reshuffles_left() != Some(0)),
            }
            .grow();
            ui.button(Icon::Play, Msg::PlayOn, CloseMenu).grow();
        });
    });
}
