//! Statistics, curves of progress, and the way to each top ten.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            chart::AXIS,
            palette::{GAP, TIGHT, WIDE},
        },
        screens::{
            arcade::{all_runs, choice_name, top_runs},
            levels::cards::{PAGE, card, card_height},
            menus::menu::{FreeMode, Menu, OpenMenu, confirm},
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            library::Library,
            text::{formats::clock_face, levels::dimensions, locale::Locale, message::Msg},
        },
    },
    level::Shelf,
    profile::Win,
};

pub fn build(ui: &mut Ui) {
    let records = ui.get::<ActiveProfile>().records();
    let totals = records.statistics;
    let figures = [
        (Msg::TotalWon, totals.won.to_string()),
        (Msg::TotalUnassisted, totals.won_unassisted.to_string()),
        (Msg::TotalOutOfTime, totals.lost.to_string()),
        (Msg::TotalPairs, totals.pairs.to_string()),
        (Msg::TotalTime, clock_face(totals.time_ms)),
        (Msg::TotalCombo, totals.longest_combo.to_string()),
    ];
    let shelves = [Shelf::Presets, Shelf::Mine, Shelf::Campaign, Shelf::Packs];
    let played: Vec<_> = (shelves.into_iter())
        .flat_map(|shelf| ui.get::<Library>().shelf(shelf))
        .filter_map(|listing| {
            let level = listing.level.as_ref().ok()?;
            Some((listing, level, records.top_ten(level).first()?))
        })
        .collect();
    let is_wide = ui.viewport.is_wide();
    progress(ui, records.recent_wins(), is_wide);
    ui.grid(if is_wide { 6 } else { 3 }, |ui| {
        for (label, value) in figures {
            ui.column(0.0, |ui| {
                ui.text(if is_wide { Type::Title } else { Type::Figure }, value)
                    .one_line();
                ui.say(Type::Small, label).centred();
            })
            .style(|node| node.align_items = AlignItems::Center);
        }
    })
    .card(WIDE);
    ui.section(ui.t(Msg::ByLevel), |ui| {
        if played.is_empty() {
            ui.say(Type::Body, Msg::NoResults);
        }
        ui.long_grid(
            ui.cards_across(PAGE, 140.0),
            card_height(ui),
            &played,
            |ui, &(listing, level, best)| {
                let facts = format!(
                    "{} · {} {}",
                    dimensions(level),
                    ui.t(Msg::Best),
                    ui.get::<Locale>().result(best)
                );
                card(
                    ui,
                    listing,
                    OpenMenu(Menu::TopTen(level.clone())),
                    |ui, _| {
                        ui.text(Type::Small, facts);
                    },
                );
            },
        );
    });
    for pack in all_runs(ui) {
        if let Some(best) = top_runs(ui, pack).first() {
            let (name, id) = (choice_name(ui, pack).into(), pack.map(|it| it.id.clone()));
            let control = format!("top-runs {}", id.as_deref().unwrap_or_default());
            let open = OpenMenu(Menu::TopRuns(id));
            (ui.way_to(
                Icon::Arcade,
                Msg::Verbatim { text: name },
                best.score.to_string(),
                open,
            ))
            .id(control);
        }
    }
    let clear = Action::change(|profile: &mut ActiveProfile| profile.clear_records());
    ui.row(0.0, |ui| {
        _ = ui.quiet_button(
            Icon::Trash,
            Msg::ClearRecords,
            confirm(Msg::ConfirmClearRecords, clear),
        )
    });
}

/// How the last wins went, as two curves on which up is better.
fn progress(ui: &mut Ui, wins: &[Win], is_wide: bool) {
    if wins.len() < 2 {
        ui.row(GAP, |ui| {
            ui.icon(Icon::Chart, 32.0, ui.inks.accent);
            ui.say(Type::Body, Msg::NoCurvesYet).grow();
            ui.button(
                Icon::Play,
                Msg::Play,
                OpenMenu(Menu::Boards(FreeMode::Scored)),
            );
        })
        .card(12.0);
        return;
    }
    let curves: [(Msg, fn(&Win) -> f32, Color); 2] = [
        (
            Msg::PairsAMinute,
            |win| win.pairs as f32 * 60_000.0 / win.time_ms.max(1) as f32,
            ui.inks.accent,
        ),
        (
            Msg::PointsAPair,
            |win| win.score as f32 / win.pairs.max(1) as f32,
            ui.inks.heading,
        ),
    ];
    let columns = if is_wide { 2 } else { 1 };
    let width = (ui.page_width(PAGE + 56.0) - 70.0) / f32::from(columns) - 32.0 - AXIS;
    ui.grid(columns, |ui| {
        for (label, measure, color) in curves {
            let values: Vec<f32> = wins.iter().map(measure).collect();
            let (latest, best) = (
                values[values.len() - 1],
                values.iter().copied().fold(0.0, f32::max),
            );
            ui.column(TIGHT, |ui| {
                ui.row(GAP, |ui| {
                    ui.say(Type::Label, label).grow();
                    ui.text(Type::Figure, format!("{latest:.0}")).color(color);
                });
                let worst = values.iter().copied().fold(best, f32::min);
                let range = [worst.floor(), best.ceil().max(worst.floor() + 1.0)];
                let ends = [wins[0].date, wins[wins.len() - 1].date].map(|it| it.to_string());
                ui.chart(&values, range, ends, Vec2::new(width, 90.0), color);
                let (wins, best) = (values.len().into(), best.round().into());
                ui.say(Type::Small, Msg::CurveSpan { wins, best });
            })
            .card(10.0);
        }
    });
}
