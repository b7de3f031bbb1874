//! Today's board, beside the calendar.

use bevy::prelude::*;

use super::{calendar, daily_name, sharing::share_card};
use crate::{
    game::{
        ground::clock::Today,
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, GAP, TIGHT},
        },
        screens::{
            levels::cards::{size_and_pace, summary},
            replay::watch_best,
            rounds::choice::{Choose, Resume},
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            text::{formats::clock_face, message::Msg},
        },
    },
    profile::DailyResult,
    round::{Date, Undealt},
};

pub fn build(ui: &mut Ui) {
    let widest = ui.width_for_halves(940.0);
    let width = ui.page_width(widest);
    ui.screen(Msg::Daily, width, streak, |ui| {
        ui.paper(width, |ui| {
            ui.halves(todays, |ui| calendar::build(ui, ui.half_width(widest)))
        });
    });
}

fn streak(ui: &mut Ui) {
    let dailies = &ui.get::<ActiveProfile>().records().dailies;
    let days = dailies.streak(**ui.get::<Today>()).into();
    ui.row(TIGHT, |ui| {
        ui.icon(Icon::Flame, 20.0, palette::FLAME);
        ui.say(Type::Button, Msg::StreakShort { days }).one_line();
    })
    .made_of(Material::Plaque)
    .padded(14.0, GAP);
}

fn todays(ui: &mut Ui) {
    let (date, profile) = (**ui.get::<Today>(), ui.get::<ActiveProfile>());
    let (records, board) = (profile.records(), Undealt::daily(date).ok());
    match &board {
        Some(board) if !ui.viewport.is_wide() || ui.viewport.is_low() => {
            ui.row(GAP, |ui| {
                ui.preview(board.level.shape(), Vec2::new(76.0, 54.0));
                ui.column(0.0, |ui| {
                    ui.name(Type::Button, daily_name(ui, date), 2).heading();
                    ui.text(Type::Small, size_and_pace(ui, &board.level));
                })
                .grow();
            });
        }
        Some(board) => {
            ui.name(Type::Title, daily_name(ui, date), 2).heading();
            summary(ui, &board.level);
        }
        None => {}
    }
    ui.say(Type::Small, outcome(ui, date));
    ui.row(TIGHT, |ui| {
        let is_over =
            profile.open_daily(date).is_none() && records.dailies.first_attempt(date).is_some();
        match (profile.open_daily(date), records.keepsakes.own(date)) {
            (Some(saved), _) => ui.lead(Icon::Play, Msg::Continue, Resume(saved.id)),
            (None, Some(card)) => ui.lead(Icon::Share, Msg::Share, share_card(ui, card)),
            (None, None) if is_over => ui.lead(Icon::Restart, Msg::Practise, Choose::Daily(date)),
            (None, None) => ui.lead(Icon::Play, Msg::Play, Choose::Daily(date)),
        }
        .grow();
        if is_over && records.keepsakes.own(date).is_some() {
            ui.tool_button(Icon::Restart, Msg::Practise, Choose::Daily(date))
                .width(72.0);
        }
        let best =
            board.and_then(|it| watch_best(&it.level, records.best_on_board(&it.level, it.seed)?));
        if let Some(watch) = best {
            ui.tool_button(Icon::Replay, Msg::Replay, watch).width(60.0);
        }
    });
}

/// How the first attempt has gone.
fn outcome(ui: &Ui, date: Date) -> Msg {
    let profile = ui.get::<ActiveProfile>();
    match profile.records().dailies.first_attempt(date) {
        Some(DailyResult::Begun { .. }) if profile.open_daily(date).is_none() => {
            Msg::DailyAbandoned
        }
        None | Some(DailyResult::Begun { .. }) => Msg::DailyExplained,
        Some(DailyResult::Lost(entry)) => Msg::DailyOutOfTime {
            score: entry.score.into(),
        },
        Some(DailyResult::Won(entry)) => {
            let (score, time) = (entry.score.into(), clock_face(entry.time_ms).into());
            match entry.help.is_assisted() {
                true => Msg::DailyWonAssisted { score, time },
                false => Msg::DailyWon { score, time },
            }
        }
    }
}
