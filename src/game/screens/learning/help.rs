//! The rules in short, and the controls.

use bevy::prelude::*;

use super::{
    lessons::{lesson_for, start_lesson, start_tutorial},
    rule_demo::link_picture,
};
use crate::{
    game::{
        ground::frame::Screen,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT, WIDE},
        },
        play::room::Room,
        screens::levels::cards::cover_button,
        services::{
            art::Icon,
            text::{levels::cover_rule, message::Msg},
        },
    },
    rules::Cover,
};

/// The three shapes of a line, each between the `0`s of a small board.
const LINKS: [([&str; 3], Msg); 3] = [
    ([".1.", "0.0", ".2."], Msg::LinkStraight),
    (["0..", "12.", ".30"], Msg::LinkOneTurn),
    (["02.", "...", "310"], Msg::LinkTwoTurns),
];

/// What a control does, its keys, and its gamepad buttons.
const CONTROLS: [[Msg; 3]; 13] = [
    [Msg::ControlMove, Msg::KeysMove, Msg::PadMove],
    [Msg::ControlPick, Msg::KeysPick, Msg::PadPick],
    [Msg::ControlPause, Msg::KeysPause, Msg::PadPause],
    [Msg::ControlHint, Msg::KeysHint, Msg::PadHint],
    [Msg::ControlProp, Msg::KeysProp, Msg::PadProp],
    [Msg::ControlLight, Msg::KeysLight, Msg::PadLight],
    [Msg::ControlTwin, Msg::KeysTwin, Msg::PadTwin],
    [Msg::ControlUndo, Msg::KeysUndo, Msg::PadUndo],
    [Msg::ControlReshuffle, Msg::KeysReshuffle, Msg::PadReshuffle],
    [Msg::ControlRestart, Msg::KeysRestart, Msg::PadRestart],
    [Msg::ControlZoom, Msg::KeysZoom, Msg::PadZoom],
    [Msg::ControlCopy, Msg::KeysCopy, Msg::PadCopy],
    [
        Msg::ControlFullscreen,
        Msg::KeysFullscreen,
        Msg::PadFullscreen,
    ],
];

pub fn build(ui: &mut Ui) {
    // A lesson would take the place of the editor's work, or of a seat in a room.
    let is_busy =
        **ui.get::<State<Screen>>() == Screen::Editor || ui.peek::<Room, Room>().is_some();
    ui.page(Msg::Help, 760.0, |ui| {
        ui.column(GAP, |ui| {
            ui.say(Type::Body, Msg::HelpRule);
            ui.row(GAP, |ui| {
                for (rows, words) in LINKS {
                    ui.column(TIGHT, |ui| {
                        link_picture(ui, &rows);
                        ui.say(Type::Small, words);
                    })
                    .centred();
                }
            })
            .centred();
            for (icon, paragraph) in [
                (Icon::Hint, Msg::HelpFair),
                (Icon::Medal, Msg::HelpScore),
                (Icon::Clock, Msg::HelpFuse),
                (Icon::Tea, Msg::HelpRelaxed),
                (Icon::Grid, Msg::HelpPointer),
            ] {
                ui.row(12.0, |ui| {
                    ui.icon(icon, 22.0, ui.inks.accent);
                    ui.say(Type::Body, paragraph).grow();
                });
            }
            if !is_busy {
                ui.row(GAP, |ui| {
                    ui.button(Icon::School, Msg::Learn, Action::run(start_tutorial));
                });
            }
        });
        ui.grid(3, |ui| {
            for heading in [Msg::Controls, Msg::Keyboard, Msg::Gamepad] {
                ui.say(Type::Label, heading).accent();
            }
            for entry in CONTROLS.into_iter().flatten() {
                ui.say(Type::Body, entry);
            }
        })
        .card(WIDE);
        ui.column(GAP, |ui| {
            ui.say(Type::Label, Msg::HelpCovers).accent();
            for (cover, rule) in Cover::ALL
                .into_iter()
                .filter_map(|it| Some((it, cover_rule(it)?)))
            {
                ui.row(WIDE, |ui| {
                    ui.row(0.0, |ui| {
                        cover_button(ui, cover, start_lesson(lesson_for(cover))).enabled(!is_busy);
                    })
                    .width(84.0);
                    ui.say(Type::Body, rule).grow();
                });
            }
        })
        .card(WIDE);
        ui.say(Type::Small, Msg::Credits);
    });
}
