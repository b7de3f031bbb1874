//! Statistics, progress, achievements, and the ten best results.

use bevy::prelude::*;

use super::achievements;
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{CONTROL, GAP, TIGHT, WIDE},
        },
        screens::{
            levels::cards::{PAGE, card, card_height},
            menus::menu::{FreeMode, Menu, OpenMenu, confirm},
            replay::watch_best,
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            library::Library,
            text::{
                formats::clock_face,
                levels::dimensions,
                locale::Locale,
                message::{Argument, Msg},
            },
        },
    },
    level::{Level, Shelf},
    profile::{Entry, Win},
    round::Help,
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
    ui.page(Msg::Records, PAGE, |ui| {
        let is_wide = ui.page_width(PAGE) > 700.0;
        progress(ui, records.recent_wins(), is_wide);
        ui.grid(if is_wide { 6 } else { 3 }, |ui| {
            for (label, value) in figures {
                ui.column(0.0, |ui| {
                    ui.text(Type::Title, value).one_line();
                    ui.say(Type::Small, label).centred();
                })
                .style(|node| node.align_items = AlignItems::Center);
            }
        })
        .card(WIDE);
        achievements::list(ui, ui.cards_across(PAGE, 280.0));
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
        ui.section(ui.t(Msg::Arcade), |ui| table(ui, &records.arcade, None));
        let clear = Action::change(|profile: &mut ActiveProfile| profile.clear_records());
        ui.row(0.0, |ui| {
            _ = ui.quiet_button(
                Icon::Trash,
                Msg::ClearRecords,
                confirm(Msg::ConfirmClearRecords, clear),
            )
        });
    });
}

/// How the last wins went, as two curves on which up is better.
fn progress(ui: &mut Ui, wins: &[Win], is_wide: bool) {
    if wins.len() < 2 {
        ui.row(WIDE, |ui| {
            ui.icon(Icon::Chart, 40.0, ui.inks.accent);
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
    let width = (ui.page_width(PAGE + 56.0) - 70.0) / f32::from(columns) - 28.0;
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
                ui.curve(&values, [worst, best], Vec2::new(width, 90.0), color);
                ui.say(
                    Type::Small,
                    Msg::CurveSpan {
                        wins: values.len().into(),
                        best: best.round().into(),
                    },
                );
            })
            .card(10.0);
        }
    });
}

pub fn top_ten(ui: &mut Ui, level: &Level) {
    ui.page(Msg::TopTen, 720.0, |ui| {
        ui.section(ui.get::<Locale>().level_name(level), |ui| {
            table(
                ui,
                ui.get::<ActiveProfile>().records().top_ten(level),
                Some(level),
            );
        });
        ui.say(
            Type::Small,
            if level.moves().is_some() {
                Msg::TopTenByMoves
            } else {
                Msg::TopTenExplained
            },
        );
    });
}

/// The runs on a `level` can be watched, as far as their replays are kept.
fn table(ui: &mut Ui, entries: &[Entry], level: Option<&Level>) {
    if entries.is_empty() {
        ui.say(Type::Body, Msg::NoResults);
        return;
    }
    ui.grid(1, |ui| {
        ui.text(Type::Small, "");
        let counts_moves = level.is_some_and(|it| it.moves().is_some());
        let second = if counts_moves { Msg::Moves } else { Msg::Time };
        for heading in [Msg::Score, second, Msg::Date, Msg::HelpUsed] {
            ui.say(Type::Small, heading);
        }
        for (place, entry) in (1..).zip(entries) {
            let run = level.zip(ui.get::<ActiveProfile>().records().run_of(entry));
            match run.and_then(|(level, run)| watch_best(level, run)) {
                Some(watch) => ui
                    .button_of(Msg::Replay, watch, |ui| {
                        ui.text(Type::Label, format!("{place}")).accent();
                        ui.icon(Icon::Replay, 16.0, ui.inks.text);
                    })
                    .id(format!("replay {place}"))
                    .padded(0.0, 0.0)
                    .style(|node| node.column_gap = px(2)),
                None => ui.text(Type::Label, format!("{place}")).accent().centred(),
            };
            let stages = entry
                .stages
                .map(|it| ui.t(Msg::Stages { stages: it.into() }));
            let stages = stages.map_or_else(String::new, |it| format!("\n{it}"));
            ui.text(Type::Label, format!("{}{stages}", entry.score))
                .one_line();
            let moves = entry.moves.map(|it| it.to_string());
            ui.text(
                Type::Body,
                moves.unwrap_or_else(|| clock_face(entry.time_ms)),
            )
            .one_line();
            ui.text(Type::Body, entry.date.to_string()).one_line();
            ui.text(Type::Small, help_used(ui.get(), entry.help));
        }
    })
    .card(12.0)
    .style(|node| {
        node.align_items = AlignItems::Center;
        let auto = RepeatedGridTrack::auto(3);
        node.grid_template_columns = vec![GridTrack::px(CONTROL), auto, GridTrack::flex(1.0)];
        (node.column_gap, node.row_gap) = (Val::Vw(2.0), px(GAP));
    });
}

pub fn help_used(locale: &Locale, help: Help) -> String {
    let counts: [(u32, fn(Argument) -> Msg); 4] = [
        (help.hints, |count| Msg::UsedHints { count }),
        (help.light_ups, |count| Msg::UsedLightUps { count }),
        (help.reshuffles, |count| Msg::UsedReshuffles { count }),
        (help.undos, |count| Msg::UsedUndos { count }),
    ];
    let used: Vec<String> = (counts.into_iter().filter(|(count, _)| *count > 0))
        .map(|(count, message)| locale.get(&message(count.into())))
        .chain(help.more_time.then(|| locale.get(&Msg::MoreTime)))
        .collect();
    if used.is_empty() {
        locale.get(&Msg::Unassisted)
    } else {
        used.join(" · ")
    }
}
