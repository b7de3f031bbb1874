//! Today's board.

use bevy::prelude::*;

use super::campaign::summary;
use crate::{
    game::{
        play, share,
        store::{Store, today},
        text::{Locale, clock_face},
        ui::{
            Type, Ui,
            palette::{self, GAP},
        },
    },
    profile::DailyResult,
    round::{Date, Round},
};

pub(super) fn build(ui: &mut Ui) {
    let date = today();
    let store = ui.get::<Store>();
    let attempt = store.records().dailies.first_attempt(date);
    let is_saved = store.has_saved_first_daily(date);
    ui.dialog(
        ui.t_with("daily-of", &[("date", date.to_string().into())]),
        460.0,
        |ui| {
            if let Ok(round) = Round::daily(date) {
                summary(ui, round.level());
            }
            match outcome(ui.world, date) {
                Some(outcome) => ui.text(Type::Body, outcome),
                None if attempt.is_some() && !is_saved => ui.say(Type::Body, "daily-abandoned"),
                None => ui.say(Type::Body, "daily-explained"),
            }
            .centred();
            ui.text(Type::Label, streak(ui.world, date))
                .color(palette::GOLD)
                .centred();
            copy_button(ui, date);
            ui.row(GAP, |ui| {
                ui.icon_button("back", super::back);
                let start = move |world: &mut World| play::begin(world, Round::daily(date), None);
                match attempt {
                    _ if is_saved => ui.button("play", "continue", play::resume),
                    Some(_) => ui.button("restart", "daily-practise", start),
                    None => ui.button("play", "play", start),
                }
                .primary()
                .grow();
            });
        },
    );
}

/// How the first attempt ended, if it has.
fn outcome(world: &World, date: Date) -> Option<String> {
    let (key, entry) = match world
        .resource::<Store>()
        .records()
        .dailies
        .first_attempt(date)?
    {
        DailyResult::Begun { .. } => return None,
        DailyResult::Won(entry) if entry.help.is_assisted() => ("daily-won-assisted", entry),
        DailyResult::Won(entry) => ("daily-won", entry),
        DailyResult::Lost(entry) => ("daily-out-of-time", entry),
    };
    let arguments = [
        ("score", entry.score.into()),
        ("time", clock_face(entry.time_ms).into()),
    ];
    Some(world.resource::<Locale>().with(key, &arguments))
}

pub(super) fn streak(world: &World, date: Date) -> String {
    let days = world.resource::<Store>().records().dailies.streak(date);
    world
        .resource::<Locale>()
        .with("streak", &[("days", days.into())])
}

pub(super) fn copy_button(ui: &mut Ui, date: Date) {
    if let Some(outcome) = outcome(ui.world, date) {
        let heading = ui.t_with("daily-share", &[("date", date.to_string().into())]);
        let text = format!("{heading}\n{outcome}\n{}", streak(ui.world, date));
        let copy = move |world: &mut World| share::copy(world, text.clone(), "result-copied");
        ui.button("copy", "copy-result", copy);
    }
}
