//! The fields of a level as controls, for the editor and for a custom board.

use bevy::prelude::*;

use crate::{
    game::{
        library::Library,
        ui::{Ui, cycle},
    },
    level::{Draft, Shelf, TileSet, Time},
    rules::{Board, Gravity, Reshuffle, Symbol},
};

/// Applies a change to the draft that a form shows.
pub(in crate::game) type Edit = fn(&mut World, &dyn Fn(&mut Draft));

/// A full board of the size of the `medium` preset, or else of the first.
pub(in crate::game) fn plain_draft(world: &World) -> Draft {
    let library = world.resource::<Library>();
    let mut presets = library
        .get("medium")
        .into_iter()
        .chain(library.shelf(Shelf::Presets));
    let shape = presets.find_map(|entry| Some(entry.level.as_ref().ok()?.shape()));
    shape.map_or_else(
        || Draft::rectangle(2, 2),
        |it| Draft::rectangle(it.rows(), it.columns()),
    )
}

fn field(ui: &mut Ui, key: &str, value: String, edit: Edit, step: fn(&mut Draft, i32)) {
    ui.stepper(key, value, move |world, by| {
        edit(world, &|draft| step(draft, by))
    });
}

fn side(length: usize, step: i32) -> usize {
    length
        .saturating_add_signed(step as isize)
        .clamp(1, Board::MAX_SIDE)
}

pub(in crate::game) fn board_fields(ui: &mut Ui, draft: &Draft, edit: Edit) {
    field(ui, "columns", draft.columns.to_string(), edit, |it, by| {
        it.resize(it.rows, side(it.columns, by));
    });
    field(ui, "rows", draft.rows.to_string(), edit, |it, by| {
        it.resize(side(it.rows, by), it.columns);
    });
    let kinds = draft
        .kinds
        .map_or_else(|| ui.t("automatic"), |it| it.to_string());
    field(ui, "kinds", kinds, edit, |it, by| {
        let choices: Vec<_> = [None]
            .into_iter()
            .chain((1..=Symbol::COUNT).map(Some))
            .collect();
        it.kinds = cycle(&choices, it.kinds, by);
    });
    let gravity = ui.t(&format!("gravity-{}", draft.gravity.name()));
    field(ui, "gravity", gravity, edit, |it, by| {
        it.gravity = cycle(&Gravity::ALL, it.gravity, by);
    });
}

/// The next multiple of `size` in the direction of `step`.
fn stepped(value: f64, step: i32, size: f64) -> f64 {
    let steps = value / size;
    size * if step > 0 {
        steps.floor() + 1.0
    } else {
        steps.ceil() - 1.0
    }
}

pub(in crate::game) fn time_fields(ui: &mut Ui, draft: &Draft, edit: Edit) {
    let (key, seconds) = match draft.time {
        Time::Untimed => ("untimed", None),
        Time::PerPair(seconds) => ("time-per-pair", Some(seconds)),
        Time::Seconds(seconds) => ("time-in-all", Some(seconds)),
    };
    field(ui, "countdown", ui.t(key), edit, |it, by| {
        let choices = [Time::Untimed, Time::PerPair(5.0), Time::Seconds(180.0)];
        let is_same_kind =
            |choice: &Time| std::mem::discriminant(choice) == std::mem::discriminant(&it.time);
        let current = choices
            .into_iter()
            .find(is_same_kind)
            .unwrap_or(Time::Untimed);
        it.time = cycle(&choices, current, by);
    });
    if let Some(seconds) = seconds {
        field(
            ui,
            "seconds",
            seconds.to_string(),
            edit,
            |it, by| match &mut it.time {
                Time::Untimed => {}
                Time::PerPair(seconds) => *seconds = stepped(*seconds, by, 0.5).max(0.5),
                Time::Seconds(seconds) => {
                    let size = if *seconds + f64::from(by) > 180.0 {
                        30.0
                    } else {
                        5.0
                    };
                    *seconds = stepped(*seconds, by, size).max(5.0);
                }
            },
        );
    }
}

/// Unlimited comes before none.
fn allowance(count: Option<u32>, step: i32) -> Option<u32> {
    count.map_or(Some(0), |count| count.checked_add_signed(step))
}

pub(super) fn other_fields(ui: &mut Ui, draft: &Draft, edit: Edit) {
    field(
        ui,
        "bonus-seconds",
        draft.bonus_seconds.to_string(),
        edit,
        |it, by| {
            it.bonus_seconds = stepped(it.bonus_seconds, by, 0.5).max(0.0);
        },
    );
    ui.switch(
        "around-edge",
        draft.around_edge,
        move |world: &mut World| {
            edit(world, &|it| it.around_edge ^= true);
        },
    );
    let tiles = format!("tiles-{}", draft.tiles.map_or("any", TileSet::name));
    field(ui, "tile-set", ui.t(&tiles), edit, |it, by| {
        let choices: Vec<_> = [None].into_iter().chain(TileSet::ALL.map(Some)).collect();
        it.tiles = cycle(&choices, it.tiles, by);
    });
    let reshuffle = match draft.reshuffle {
        Reshuffle::InPlace => "reshuffle-in-place",
        Reshuffle::Scatter => "reshuffle-scatter",
    };
    field(ui, "reshuffle", ui.t(reshuffle), edit, |it, by| {
        it.reshuffle = cycle(&[Reshuffle::InPlace, Reshuffle::Scatter], it.reshuffle, by);
    });
    let unlimited = ui.t("unlimited");
    let shown = |count: Option<u32>| count.map_or_else(|| unlimited.clone(), |it| it.to_string());
    field(ui, "reshuffles", shown(draft.reshuffles), edit, |it, by| {
        it.reshuffles = allowance(it.reshuffles, by);
    });
    field(ui, "hints", shown(draft.hints), edit, |it, by| {
        it.hints = allowance(it.hints, by);
    });
}
