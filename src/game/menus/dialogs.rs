//! A question, and what is wrong with a level.

use bevy::prelude::*;

use super::Question;
use crate::{
    game::{
        text::requoted,
        ui::{
            Type, Ui,
            palette::{self, GAP},
        },
    },
    level::{LevelError, Place},
};

pub(super) fn confirm(ui: &mut Ui, question: &Question) {
    ui.dialog(ui.t("are-you-sure"), 420.0, |ui| {
        let text = ui.t_with(question.key, &[("detail", question.detail.as_str().into())]);
        ui.text(Type::Body, text).centred().breakable();
        ui.row(GAP, |ui| {
            ui.button("close", "cancel", super::back).grow();
            let yes = question.yes.clone();
            let agree = move |world: &mut World| {
                super::back(world);
                yes(world);
            };
            ui.button("check", "yes", agree).primary().grow();
        });
    });
}

pub(super) fn broken(ui: &mut Ui, error: &LevelError) {
    ui.dialog(ui.t("broken-title"), 640.0, |ui| {
        report(ui, error);
        ui.button("back", "back", super::back).primary();
    });
}

/// The cause, the place with its line marked, and the fix.
pub(in crate::game) fn report(ui: &mut Ui, error: &LevelError) {
    ui.text(Type::Label, requoted(&error.cause))
        .color(palette::FLAME)
        .breakable();
    match &error.place {
        Some(place) => {
            ui.text(
                Type::Small,
                format!("{}:{}:{}", error.file, place.line, place.column),
            )
            .breakable();
            marked_line(ui, place);
        }
        None => drop(ui.text(Type::Small, &error.file).breakable()),
    }
    if let Some(fix) = &error.fix {
        ui.text(
            Type::Body,
            ui.t_with("fix", &[("fix", requoted(fix).into())]),
        );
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
    .card(GAP)
    .with(BackgroundColor(Color::BLACK));
}
