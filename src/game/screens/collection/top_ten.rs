//! The ten best results of a level or a run.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::{CONTROL, GAP},
        },
        screens::{
            arcade::{choice_name, top_runs},
            replay::watch_best,
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            library::Library,
            text::{
                formats::clock_face,
                locale::Locale,
                message::{Argument, Msg},
            },
        },
    },
    level::Level,
    profile::Entry,
    round::Help,
};

pub fn of_level(ui: &mut Ui, level: &Level) {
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

/// `pack` is its id, or `None` for the endless run.
pub fn of_run(ui: &mut Ui, pack: Option<&str>) {
    let found = pack.and_then(|id| ui.get::<Library>().packs.find(id));
    let entries = if pack.is_some() == found.is_some() {
        top_runs(ui, found)
    } else {
        &[]
    };
    ui.page(Msg::TopTen, 720.0, |ui| {
        ui.section(choice_name(ui, found), |ui| table(ui, entries, None));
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
            ui.text(Type::Small, entry.date.to_string()).one_line();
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
