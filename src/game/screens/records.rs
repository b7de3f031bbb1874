//! Statistics, and the ten best results.

use bevy::prelude::*;

use super::{
    cards::{PAGE, card},
    daily,
    menu::{Menu, OpenMenu},
};
use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::{self, GAP, WIDE},
        },
        services::{
            library::Library,
            store::{Store, today},
            text::{
                formats::clock_face,
                levels::dimensions,
                locale::Locale,
                message::{Argument, Msg},
            },
        },
    },
    level::{Level, Shelf},
    profile::Entry,
    round::Help,
};

pub fn build(ui: &mut Ui) {
    let records = ui.get::<Store>().records();
    let totals = records.statistics;
    let figures = [
        (Msg::TotalWon, totals.won.to_string()),
        (Msg::TotalUnassisted, totals.won_unassisted.to_string()),
        (Msg::TotalOutOfTime, totals.lost.to_string()),
        (Msg::TotalPairs, totals.pairs.to_string()),
        (Msg::TotalTime, clock_face(totals.time_ms)),
        (Msg::TotalCombo, totals.longest_combo.to_string()),
    ];
    let shelves = [Shelf::Presets, Shelf::Mine, Shelf::Campaign];
    let played: Vec<_> = (shelves.into_iter())
        .flat_map(|shelf| ui.get::<Library>().shelf(shelf))
        .filter_map(|listing| {
            let level = listing.level.as_ref().ok()?;
            Some((listing, level, records.top_ten(level).first()?))
        })
        .collect();
    ui.page(Msg::Records, PAGE, |ui| {
        ui.grid(if ui.page_width(PAGE) > 700.0 { 6 } else { 3 }, |ui| {
            for (label, value) in figures {
                ui.column(0.0, |ui| {
                    ui.text(Type::Title, value).one_line();
                    ui.say(Type::Small, label).centred();
                })
                .style(|node| node.align_items = AlignItems::Center);
            }
        })
        .card(WIDE);
        ui.text(Type::Label, daily::streak(ui, today()));
        ui.section(ui.t(Msg::ByLevel), |ui| {
            if played.is_empty() {
                ui.say(Type::Body, Msg::NoResults);
            }
            ui.grid(ui.cards_across(PAGE, 150.0), |ui| {
                for (listing, level, best) in played {
                    card(
                        ui,
                        listing,
                        OpenMenu(Menu::TopTen(level.clone())),
                        |ui, _| {
                            ui.text(
                                Type::Small,
                                format!(
                                    "{} · {} {}",
                                    dimensions(level),
                                    ui.t(Msg::Best),
                                    best.score
                                ),
                            );
                        },
                    );
                }
            });
        });
        ui.section(ui.t(Msg::Arcade), |ui| table(ui, &records.arcade));
    });
}

pub fn top_ten(ui: &mut Ui, level: &Level) {
    ui.page(Msg::TopTen, 720.0, |ui| {
        ui.section(ui.get::<Locale>().level_name(level), |ui| {
            table(ui, ui.get::<Store>().records().top_ten(level));
        });
        ui.say(Type::Small, Msg::TopTenExplained);
    });
}

fn table(ui: &mut Ui, entries: &[Entry]) {
    if entries.is_empty() {
        ui.say(Type::Body, Msg::NoResults);
        return;
    }
    ui.grid(1, |ui| {
        ui.text(Type::Small, "");
        for heading in [Msg::Score, Msg::Time, Msg::Date, Msg::HelpUsed] {
            ui.say(Type::Small, heading);
        }
        for (place, entry) in (1..).zip(entries) {
            ui.text(Type::Label, format!("{place}"))
                .color(palette::GOLD);
            let stages = entry
                .stages
                .map(|it| ui.t(Msg::Stages { stages: it.into() }));
            let stages = stages.map_or_else(String::new, |it| format!("\n{it}"));
            ui.text(Type::Label, format!("{}{stages}", entry.score))
                .one_line();
            ui.text(Type::Body, clock_face(entry.time_ms)).one_line();
            ui.text(Type::Body, entry.date.to_string()).one_line();
            ui.text(Type::Small, help_used(ui.get(), entry.help));
        }
    })
    .card(12.0)
    .style(|node| {
        node.align_items = AlignItems::Center;
        let auto = RepeatedGridTrack::auto(3);
        node.grid_template_columns = vec![GridTrack::px(20.0), auto, GridTrack::flex(1.0)];
        (node.column_gap, node.row_gap) = (Val::Vw(3.0), px(GAP));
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
        .collect();
    if used.is_empty() {
        locale.get(&Msg::Unassisted)
    } else {
        used.join(" · ")
    }
}
