//! Statistics, and the ten best results.

use bevy::prelude::*;

use super::{
    Menu,
    boards::{PAGE, card},
    opens,
};
use crate::{
    game::{
        library::Library,
        store::{Store, today},
        text::{Locale, clock_face, dimensions},
        ui::{
            Type, Ui,
            palette::{self, GAP, WIDE},
        },
    },
    level::{Level, Shelf},
    profile::Entry,
    round::Help,
};

pub(super) fn build(ui: &mut Ui) {
    let records = ui.get::<Store>().records();
    let totals = records.statistics;
    let figures = [
        ("total-won", totals.won.to_string()),
        ("total-unassisted", totals.won_unassisted.to_string()),
        ("total-out-of-time", totals.lost.to_string()),
        ("total-pairs", totals.pairs.to_string()),
        ("total-time", clock_face(totals.time_ms)),
        ("total-combo", totals.longest_combo.to_string()),
    ];
    let shelves = [Shelf::Presets, Shelf::Mine, Shelf::Campaign];
    let played: Vec<_> = (shelves.into_iter())
        .flat_map(|shelf| ui.get::<Library>().shelf(shelf))
        .filter_map(|entry| {
            let level = entry.level.as_ref().ok()?;
            Some((entry, level, records.top_ten(level).first()?))
        })
        .collect();
    ui.page("records", PAGE, |ui| {
        ui.grid(if ui.page_width(PAGE) > 700.0 { 6 } else { 3 }, |ui| {
            for (key, value) in figures {
                ui.column(0.0, |ui| {
                    ui.text(Type::Title, value).one_line();
                    ui.say(Type::Small, key).centred();
                })
                .style(|node| node.align_items = AlignItems::Center);
            }
        })
        .card(WIDE);
        ui.text(Type::Label, super::daily::streak(ui.world, today()));
        ui.section(ui.t("by-level"), |ui| {
            if played.is_empty() {
                ui.say(Type::Body, "no-results");
            }
            ui.grid(ui.cards_across(PAGE, 150.0), |ui| {
                for (entry, level, best) in played {
                    card(ui, entry, opens(Menu::TopTen(level.clone())), |ui, _| {
                        ui.text(
                            Type::Small,
                            format!("{} · {} {}", dimensions(level), ui.t("best"), best.score),
                        );
                    });
                }
            });
        });
        ui.section(ui.t("arcade"), |ui| table(ui, &records.arcade));
    });
}

pub(super) fn top_ten(ui: &mut Ui, level: &Level) {
    ui.page("top-ten", 720.0, |ui| {
        ui.section(ui.get::<Locale>().level_name(level), |ui| {
            table(ui, ui.get::<Store>().records().top_ten(level));
        });
        ui.say(Type::Small, "top-ten-explained");
    });
}

fn table(ui: &mut Ui, entries: &[Entry]) {
    if entries.is_empty() {
        ui.say(Type::Body, "no-results");
        return;
    }
    ui.grid(1, |ui| {
        ui.text(Type::Small, "");
        for key in ["score", "time", "date", "help-used"] {
            ui.say(Type::Small, key);
        }
        for (place, entry) in (1..).zip(entries) {
            ui.text(Type::Label, format!("{place}"))
                .color(palette::GOLD);
            let stages = entry
                .stages
                .map(|it| ui.t_with("stages", &[("stages", it.into())]));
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

pub(super) fn help_used(locale: &Locale, help: Help) -> String {
    let counts = [
        ("used-hints", help.hints),
        ("used-light-ups", help.light_ups),
        ("used-reshuffles", help.reshuffles),
        ("used-undos", help.undos),
    ];
    let used: Vec<String> = (counts.into_iter().filter(|(_, count)| *count > 0))
        .map(|(key, count)| locale.with(key, &[("count", count.into())]))
        .collect();
    if used.is_empty() {
        locale.get("unassisted")
    } else {
        used.join(" · ")
    }
}
