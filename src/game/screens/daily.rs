//! The daily board, and the calendar of those before it.

use bevy::prelude::*;
use chrono::{Datelike, Months};

use super::{
    levels::cards::summary,
    replay::watch_best,
    rounds::choice::{Choose, Resume},
    sharing::challenge::copy_daily,
};
use crate::{
    game::{
        ground::clock::Today,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{CONTROL, GAP, LOOSE, TIGHT},
        },
        services::{
            active_profile::ActiveProfile,
            art::{Decor, Icon},
            text::{formats::clock_face, message::Msg},
        },
    },
    profile::{DailyResult, Entry},
    round::{Date, Undealt},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>();
}

/// How many months before this one the calendar is open at.
#[derive(Resource, Default)]
struct MonthsBack(i32);

pub fn build(ui: &mut Ui) {
    let is_wide = ui.viewport.room().x > 700.0;
    ui.page(Msg::Daily, 820.0, |ui| {
        if is_wide {
            ui.row(LOOSE, |ui| {
                let half = (ui.page_width(876.0) - LOOSE - 60.0) / 2.0;
                ui.column(GAP, todays).width(half);
                ui.column(TIGHT, calendar).width(half);
            });
        } else {
            ui.column(GAP, todays);
            ui.column(TIGHT, calendar);
        }
    });
}

fn todays(ui: &mut Ui) {
    let (date, profile) = (**ui.get::<Today>(), ui.get::<ActiveProfile>());
    let attempt = profile.records().dailies.first_attempt(date);
    let saved = profile.open_daily(date);
    ui.text(Type::Figure, daily_name(ui, date, true)).heading();
    let round = Undealt::daily(date).ok();
    if let Some(round) = &round {
        summary(ui, &round.level);
    }
    match outcome(ui, date) {
        Some(outcome) => ui.text(Type::Body, outcome),
        None if attempt.is_some() && saved.is_none() => ui.say(Type::Body, Msg::DailyAbandoned),
        None => ui.say(Type::Body, Msg::DailyExplained),
    };
    match (saved, attempt) {
        (Some(saved), _) => ui.button(Icon::Play, Msg::Continue, Resume(saved.id)),
        (None, Some(_)) => ui.button(Icon::Restart, Msg::DailyPractise, Choose::Daily(date)),
        (None, None) => ui.button(Icon::Play, Msg::Play, Choose::Daily(date)),
    }
    .primary()
    .style(|node| node.height = px(56));
    let watch = round.and_then(|it| {
        watch_best(
            &it.level,
            profile.records().best_on_board(&it.level, it.seed)?,
        )
    });
    ui.tools(|ui| {
        copy_button(ui, date);
        if let Some(watch) = watch {
            ui.tool_button(Icon::Replay, Msg::Replay, watch);
        }
    });
}

fn calendar(ui: &mut Ui) {
    let (today, back, dailies) = (
        **ui.get::<Today>(),
        ui.get::<MonthsBack>().0,
        &ui.get::<ActiveProfile>().records().dailies,
    );
    let shown = today - Months::new(back.unsigned_abs());
    let (year, month) = (shown.year(), shown.month());
    let turn = |by: i32| Action::change(move |back: &mut MonthsBack| back.0 += by);
    ui.row(GAP, |ui| {
        ui.icon_button(Icon::Previous, Msg::EarlierMonth, turn(1));
        ui.say(
            Type::Figure,
            Msg::MonthOf {
                month: month.into(),
                year: year.to_string().into(),
            },
        )
        .heading()
        .centred()
        .grow();
        ui.icon_button(Icon::Next, Msg::LaterMonth, turn(-1))
            .enabled(back > 0);
    });
    let height = if ui.viewport.is_low() { 36.0 } else { CONTROL };
    ui.grid(7, |ui| {
        for day in 0..7_u32 {
            ui.say(Type::Small, Msg::Weekday { day: day.into() })
                .centred();
        }
        for date in (1..).map_while(|day| shown.with_day(day)) {
            let number = date.day().to_string();
            let is_won = matches!(dailies.first_attempt(date), Some(DailyResult::Won(_)));
            let face = |ui: &mut Ui| match is_won {
                true => {
                    _ = ui.badge(Decor::Seal, height - 10.0, |ui| {
                        _ = ui.text(Type::Button, &number)
                    })
                }
                false => _ = ui.text(Type::Button, &number),
            };
            let id = date.to_string();
            match date.cmp(&today) {
                std::cmp::Ordering::Less | std::cmp::Ordering::Equal => ui
                    .pressable(&id, id.clone(), Choose::Daily(date), face)
                    .chosen(date == today),
                std::cmp::Ordering::Greater => ui
                    .row(0.0, |ui| _ = ui.text(Type::Small, &number))
                    .centred(),
            }
            .style(move |node| {
                node.grid_column = GridPlacement::start(date.weekday().number_from_monday() as i16);
                (node.min_width, node.min_height, node.padding) =
                    (px(0), px(height), UiRect::bottom(px(3)));
            });
        }
    })
    .style(|node| (node.column_gap, node.row_gap) = (px(1), px(1)));
    ui.row(TIGHT, |ui| {
        ui.icon(Icon::Flame, 20.0, ui.inks.warning);
        ui.text(Type::Label, streak(ui, today)).grow();
        ui.say(
            Type::Body,
            Msg::BestStreak {
                days: dailies.best_streak().into(),
            },
        );
    });
    ui.say(Type::Small, Msg::PastDaysExplained);
}

/// Says which day's board it is, and whether it is only for practice.
pub fn daily_name(ui: &Ui, date: Date, counts: bool) -> String {
    let date = date.to_string().into();
    ui.t(match counts {
        true => Msg::DailyOf { date },
        false => Msg::PracticeOf { date },
    })
}

/// How the first attempt ended, if it has.
fn outcome(ui: &Ui, date: Date) -> Option<String> {
    let figures = |entry: Entry| (entry.score.into(), clock_face(entry.time_ms).into());
    Some(
        ui.t(
            match ui
                .get::<ActiveProfile>()
                .records()
                .dailies
                .first_attempt(date)?
            {
                DailyResult::Begun { .. } => return None,
                DailyResult::Lost(entry) => Msg::DailyOutOfTime {
                    score: entry.score.into(),
                },
                DailyResult::Won(entry) => match figures(entry) {
                    (score, time) if entry.help.is_assisted() => {
                        Msg::DailyWonAssisted { score, time }
                    }
                    (score, time) => Msg::DailyWon { score, time },
                },
            },
        ),
    )
}

pub fn streak(ui: &Ui, date: Date) -> String {
    ui.t(Msg::Streak {
        days: ui
            .get::<ActiveProfile>()
            .records()
            .dailies
            .streak(date)
            .into(),
    })
}

pub fn copy_button(ui: &mut Ui, date: Date) {
    if let Some(outcome) = outcome(ui, date) {
        let heading = ui.t(Msg::DailyShare {
            date: date.to_string().into(),
        });
        let text = format!("{heading}\n{outcome}\n{}", streak(ui, date));
        let copy = Action::run_with(copy_daily, (date, text));
        ui.tool_button(Icon::Copy, Msg::CopyResult, copy);
    }
}
