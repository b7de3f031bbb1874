//! A question, and what is wrong with a level.

use bevy::prelude::*;

use super::menu::CloseMenu;
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            inks::Inks,
            palette::{self, GAP},
        },
        services::{
            art::Icon,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{Level, LevelError, Place},
};

pub fn question(ui: &mut Ui, question: &Msg, yes: &Action) {
    ui.dialog(ui.t(Msg::AreYouSure), 420.0, |ui| {
        ui.say(Type::Body, question.clone()).centred().breakable();
        ui.row(GAP, |ui| {
            ui.quiet_button(Icon::Close, Msg::Cancel, CloseMenu).grow();
            let agree = Action::from(CloseMenu).then(yes.clone());
            ui.button(Icon::Check, Msg::Yes, agree).primary().grow();
        });
    });
}

pub fn broken(ui: &mut Ui, error: &LevelError) {
    ui.dialog(ui.t(Msg::BrokenTitle), 640.0, |ui| {
        report(ui, error);
        ui.button(Icon::Back, Msg::Back, CloseMenu).primary();
    });
}

pub fn warnings(ui: &mut Ui, level: &Level) {
    ui.dialog(ui.t(Msg::Warnings), 640.0, |ui| {
        for warning in level.warnings() {
            report(ui, warning.details());
        }
        ui.button(Icon::Back, Msg::Back, CloseMenu).primary();
    });
}

/// The cause, the place with its line marked, and the fix.
pub fn report(ui: &mut Ui, error: &LevelError) {
    ui.text(Type::Label, ui.get::<Locale>().cause(error))
        .warning()
        .breakable();
    match &error.place {
        Some(place) => {
            ui.text(
                Type::Small,
                format!("{}:{}:{}", error.file, place.line, place.column),
            )
            .breakable();
            ui.with_inks(Inks::ON_DARK, |ui| marked_line(ui, place));
        }
        None => drop(ui.text(Type::Small, &error.file).breakable()),
    }
    if let Some(fix) = ui.get::<Locale>().fix(error) {
        ui.text(Type::Body, fix);
    }
}

fn marked_line(ui: &mut Ui, place: &Place) {
    let (font, color) = ui.font(Type::Body);
    let marked = if place.marked.trim().is_empty() {
        " ^ "
    } else {
        &place.marked
    };
    let marked = (
        TextSpan::new(marked),
        TextBackgroundColor(palette::VERMILION),
    );
    ui.column(0.0, |ui| {
        ui.text(Type::Body, format!("{}  |  {}", place.line, place.before))
            .breakable()
            .with(children![
                (marked, font.clone(), TextColor(Color::WHITE)),
                (TextSpan::new(&place.after), font, color),
            ]);
    })
    .padded(GAP, GAP)
    .with(BackgroundColor(Color::BLACK));
}
