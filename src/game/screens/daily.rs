//! Today's board.

use bevy::prelude::*;

use super::{
    cards::summary,
    choosing::{Choose, Resume},
    menu::CloseMenu,
    share,
};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{self, GAP},
        },
        services::{
            art::Icon,
            store::{Store, today},
            text::{formats::clock_face, message::Msg},
        },
    },
    profile::{DailyResult, Entry},
    round::{Date, Mode, Round},
};

pub fn build(ui: &mut Ui) {
    let date = today();
    let store = ui.get::<Store>();
    let attempt = store.records().dailies.first_attempt(date);
    let mode = Mode::Daily { date };
    let saved = store
        .rounds()
        .iter()
        .find(|it| store.is_first_daily(it.id, &mode));
    ui.dialog(
        ui.t(Msg::DailyOf {
            date: date.to_string().into(),
        }),
        460.0,
        |ui| {
            if let Ok(round) = Round::daily(date) {
                summary(ui, round.level());
            }
            match outcome(ui, date) {
                Some(outcome) => ui.text(Type::Body, outcome),
                None if attempt.is_some() && saved.is_none() => {
                    ui.say(Type::Body, Msg::DailyAbandoned)
                }
                None => ui.say(Type::Body, Msg::DailyExplained),
            }
            .centred();
            ui.text(Type::Label, streak(ui, date))
                .color(palette::GOLD)
                .centred();
            copy_button(ui, date);
            ui.row(GAP, |ui| {
                ui.icon_button(Icon::Back, Msg::Back, CloseMenu);
                let start = Choose::Daily(date);
                match (saved, attempt) {
                    (Some(saved), _) => ui.button(Icon::Play, Msg::Continue, Resume(saved.id)),
                    (None, Some(_)) => ui.button(Icon::Restart, Msg::DailyPractise, start),
                    (None, None) => ui.button(Icon::Play, Msg::Play, start),
                }
                .primary()
                .grow();
            });
        },
    );
}

/// How the first attempt ended, if it has.
fn outcome(ui: &Ui, date: Date) -> Option<String> {
    let figures = |entry: Entry| (entry.score.into(), clock_face(entry.time_ms).into());
    Some(ui.t(
        match ui.get::<Store>().records().dailies.first_attempt(date)? {
            DailyResult::Begun { .. } => return None,
            DailyResult::Lost(entry) => Msg::DailyOutOfTime {
                score: entry.score.into(),
            },
            DailyResult::Won(entry) => match figures(entry) {
                (score, time) if entry.help.is_assisted() => Msg::DailyWonAssisted { score, time },
                (score, time) => Msg::DailyWon { score, time },
            },
        },
    ))
}

pub fn streak(ui: &Ui, date: Date) -> String {
    ui.t(Msg::Streak {
        days: ui.get::<Store>().records().dailies.streak(date).into(),
    })
}

pub fn copy_button(ui: &mut Ui, date: Date) {
    if let Some(outcome) = outcome(ui, date) {
        let heading = ui.t(Msg::DailyShare {
            date: date.to_string().into(),
        });
        let text = format!("{heading}\n{outcome}\n{}", streak(ui, date));
        let copy = Action::run_with(share::copy, (text, Msg::ResultCopied));
        ui.button(Icon::Copy, Msg::CopyResult, copy);
    }
}
