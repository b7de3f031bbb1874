//! The rounds that can be continued.

use bevy::prelude::*;

use super::choice::Resume;
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::start::StartRound,
        screens::{
            arcade::run_name,
            daily::daily_name,
            levels::my_levels::draft_buttons,
            menus::menu::{CloseMenu, confirm},
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            text::{formats::clock_face, locale::Locale, message::Msg},
        },
    },
    profile::{RoundId, SavedRound},
    round::Mode,
    rules::Goal,
};

/// The latest first. A board that was only looked at is not worth listing.
pub fn unfinished_rounds(profile: &ActiveProfile) -> Vec<&SavedRound> {
    profile
        .rounds()
        .iter()
        .filter(|it| !it.round.is_expendable())
        .collect()
}

pub fn list(ui: &mut Ui) {
    let rounds = unfinished_rounds(ui.get());
    let rounds: Vec<_> = rounds.into_iter().enumerate().collect();
    ui.page(Msg::UnfinishedRounds, 640.0, |ui| {
        draft_buttons(ui);
        if rounds.is_empty() {
            ui.say(Type::Body, Msg::NoUnfinishedRounds);
        }
        ui.long_grid(1, 80.0, &rounds, |ui, (index, saved)| {
            let name = name_of(ui, saved);
            ui.row(TIGHT, |ui| {
                ui.pressable(
                    &format!("continue {index}"),
                    name.clone(),
                    Resume(saved.id),
                    |ui| describe(ui, saved),
                )
                .grow()
                .focused(true);
                let id = saved.id;
                let forget =
                    Action::change(move |profile: &mut ActiveProfile| profile.forget_round(id));
                let ask = confirm(Msg::ConfirmForget { name: name.into() }, forget);
                ui.icon_button(Icon::Trash, Msg::Delete, ask)
                    .id(format!("delete {index}"));
            })
            .style(|node| node.min_width = px(0));
        });
    });
}

pub fn continue_or_start(ui: &mut Ui, id: RoundId, start: &StartRound) {
    let saved = ui
        .get::<ActiveProfile>()
        .rounds()
        .iter()
        .find(|it| it.id == id);
    ui.dialog(ui.t(Msg::UnfinishedTitle), 440.0, |ui| {
        if let Some(saved) = saved {
            ui.row(GAP, |ui| describe(ui, saved));
            ui.button(Icon::Play, Msg::Continue, Resume(id)).primary();
        }
        ui.row(GAP, |ui| {
            ui.icon_button(Icon::Back, Msg::Back, CloseMenu);
            let anew = start.clone().replacing(Some(id));
            let anew: Action = match ui.get::<ActiveProfile>().is_first_daily(id, &start.mode) {
                true => confirm(Msg::ConfirmDaily, anew).into(),
                false => anew.into(),
            };
            ui.quiet_button(Icon::Restart, Msg::StartOver, anew).grow();
        });
    });
}

pub fn name_of(ui: &Ui, saved: &SavedRound) -> String {
    match &saved.round.mode {
        Mode::Arcade(run) => ui.t(Msg::StageOfRun {
            name: run_name(ui, run).into(),
            stage: (run.stage + 1).into(),
        }),
        Mode::Daily { date } | Mode::PastDaily { date } => daily_name(ui, *date),
        Mode::Road { number } => ui.t(Msg::RoadAndName {
            number: (*number).into(),
            name: ui.get::<Locale>().level_name(&saved.round.level).into(),
        }),
        Mode::Race(_) => ui.t(Msg::RaceOn {
            name: ui.get::<Locale>().level_name(&saved.round.level).into(),
        }),
        _ => ui.get::<Locale>().level_name(&saved.round.level),
    }
}

fn describe(ui: &mut Ui, saved: &SavedRound) {
    let (level, total) = (&saved.round.level, saved.total.into());
    let mut facts = vec![ui.t(match level.goal() {
        Goal::Clear { .. } => Msg::PairsLeftOf {
            left: saved.to_do.into(),
            pairs: total,
        },
        Goal::Free { .. } => Msg::GoalProgress {
            done: (saved.total - saved.to_do).into(),
            total,
        },
    })];
    facts.extend(match saved.round.is_relaxed() {
        true => Some(ui.t(Msg::Relaxed)),
        false => level
            .moves()
            .is_none()
            .then(|| clock_face(saved.round.clock_ms)),
    });
    ui.preview(saved.round.level.shape(), Vec2::new(80.0, 64.0));
    ui.column(TIGHT, |ui| {
        ui.name(Type::Label, name_of(ui, saved), 1);
        ui.text(Type::Small, facts.join(" · "));
    })
    .grow();
}
