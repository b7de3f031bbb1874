//! The fields of a level as controls, for the editor and for a custom board.

use bevy::prelude::*;

use super::cards::rule_picture;
use crate::{
    game::{
        kit::{action::Action, builder::Ui, controls::cycle},
        services::{
            level_rules::Rule,
            library::Library,
            text::{
                formats::clock_face,
                levels::{gravity_words, tile_set_name},
                message::Msg,
            },
        },
    },
    level::{Draft, Shelf, TileSet, Time},
    rules::{Board, Gravity, Reshuffle, Symbol},
};

/// A resource with a draft that a form shows.
pub trait HoldsDraft: Resource<Mutability = bevy::ecs::component::Mutable> {
    fn edit(&mut self, change: &dyn Fn(&mut Draft));
}

/// A full board of the size of the `medium` preset, or else of the first.
pub fn plain_draft(library: &Library) -> Draft {
    let mut presets = library
        .get("medium")
        .into_iter()
        .chain(library.shelf(Shelf::Presets));
    let shape = presets.find_map(|listing| Some(listing.level.as_ref().ok()?.shape()));
    shape.map_or_else(
        || Draft::rectangle(2, 2),
        |it| Draft::rectangle(it.rows(), it.columns()),
    )
}

fn field<R: HoldsDraft>(ui: &mut Ui, label: Msg, value: String, step: fn(&mut Draft, i32)) {
    ui.stepper(label, value, |by| {
        Action::change(move |holder: &mut R| holder.edit(&|draft| step(draft, by)))
    });
}

fn side(length: usize, step: i32) -> usize {
    length
        .saturating_add_signed(step as isize)
        .clamp(1, Board::MAX_SIDE)
}

pub fn board_fields<R: HoldsDraft>(ui: &mut Ui, draft: &Draft) {
    field::<R>(ui, Msg::Columns, draft.columns.to_string(), |it, by| {
        it.resize(it.rows, side(it.columns, by));
    });
    field::<R>(ui, Msg::Rows, draft.rows.to_string(), |it, by| {
        it.resize(side(it.rows, by), it.columns);
    });
    let kinds = draft
        .kinds
        .map_or_else(|| ui.t(Msg::Automatic), |it| it.to_string());
    field::<R>(ui, Msg::Kinds, kinds, |it, by| {
        let choices: Vec<_> = [None]
            .into_iter()
            .chain((1..=Symbol::COUNT).map(Some))
            .collect();
        it.kinds = cycle(&choices, it.kinds, by);
    });
    let gravity = ui.t(gravity_words(draft.gravity).0);
    let picture = |ui: &mut Ui| {
        if draft.gravity != Gravity::Off {
            rule_picture(ui, Rule::Gravity(draft.gravity), 28.0);
        }
    };
    ui.pictured_stepper(Msg::Gravity, gravity, picture, |by| {
        Action::change(move |holder: &mut R| {
            holder.edit(&|it| it.gravity = cycle(&Gravity::ALL, it.gravity, by))
        })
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

pub fn time_fields<R: HoldsDraft>(ui: &mut Ui, draft: &Draft) {
    let (kind, seconds) = match draft.time {
        Time::Untimed => (Msg::Untimed, None),
        Time::PerPair(seconds) => (Msg::TimePerPair, Some(seconds)),
        Time::Seconds(seconds) => (Msg::TimeInAll, Some(seconds)),
    };
    field::<R>(ui, Msg::Countdown, ui.t(kind), |it, by| {
        let choices = [Time::Untimed, Time::PerPair(5.0), Time::Seconds(180.0)];
        let is_same_kind =
            |choice: &Time| std::mem::discriminant(choice) == std::mem::discriminant(&it.time);
        let current = choices
            .into_iter()
            .find(is_same_kind)
            .unwrap_or(Time::Untimed);
        it.time = cycle(&choices, current, by);
    });
    // The line is there even for an untimed level, so that those below it stay where they are.
    field::<R>(
        ui,
        Msg::Seconds,
        seconds.map_or_else(|| "–".to_owned(), |it| it.to_string()),
        |it, by| match &mut it.time {
            Time::Untimed if by > 0 => it.time = Time::PerPair(5.0),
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

/// What `moves` and `props` are set with. A level without a goal cannot count moves, but one that
/// has lost its goal keeps the control, so that they can be taken off.
pub fn goal_fields<R: HoldsDraft>(ui: &mut Ui, draft: &Draft) {
    if draft.has_goal() || draft.moves.is_some() {
        let moves = (draft.moves).map_or_else(|| ui.t(Msg::Unlimited), |it| it.to_string());
        field::<R>(ui, Msg::Moves, moves, |it, by| {
            it.moves = (it.moves.unwrap_or(0).checked_add_signed(by)).filter(|&moves| moves > 0);
            it.par_moves = it.par_moves.min(it.moves);
        });
    }
    if let Some(moves) = draft.moves {
        let par = draft.par_moves.unwrap_or(moves).to_string();
        field::<R>(ui, Msg::ParMoves, par, |it, by| {
            let par = it
                .par_moves
                .or(it.moves)
                .unwrap_or(1)
                .saturating_add_signed(by);
            it.par_moves = Some(par.max(1)).min(it.moves);
        });
    }
    ui.switch(
        Msg::Props,
        draft.props,
        Action::change(|holder: &mut R| holder.edit(&|it| it.props ^= true)),
    );
}

/// Unlimited comes before none.
fn allowance(count: Option<u32>, step: i32) -> Option<u32> {
    count.map_or(Some(0), |count| count.checked_add_signed(step))
}

pub fn other_fields<R: HoldsDraft>(ui: &mut Ui, draft: &Draft) {
    let par = draft.par_seconds.map_or_else(
        || ui.t(Msg::Automatic),
        |it| clock_face(u64::from(it) * 1000),
    );
    field::<R>(ui, Msg::Par, par, |it, by| {
        let par = stepped(it.par_seconds.unwrap_or(0).into(), by, 5.0);
        it.par_seconds = Some(par as u32).filter(|&seconds| seconds > 0);
    });
    field::<R>(
        ui,
        Msg::BonusSeconds,
        draft.bonus_seconds.to_string(),
        |it, by| {
            it.bonus_seconds = stepped(it.bonus_seconds, by, 0.5).max(0.0);
        },
    );
    ui.switch(
        Msg::AroundEdge,
        draft.around_edge,
        Action::change(|holder: &mut R| holder.edit(&|it| it.around_edge ^= true)),
    );

    field::<R>(
        ui,
        Msg::TileSet,
        ui.t(tile_set_name(draft.tiles)),
        |it, by| {
            let choices: Vec<_> = [None].into_iter().chain(TileSet::FREE.map(Some)).collect();
            it.tiles = cycle(&choices, it.tiles, by);
        },
    );
    let reshuffle = match draft.reshuffle {
        Reshuffle::InPlace => Msg::ReshuffleInPlace,
        Reshuffle::Scatter => Msg::ReshuffleScatter,
    };
    field::<R>(ui, Msg::Reshuffle, ui.t(reshuffle), |it, by| {
        it.reshuffle = cycle(&[Reshuffle::InPlace, Reshuffle::Scatter], it.reshuffle, by);
    });
    let unlimited = ui.t(Msg::Unlimited);
    let shown = |count: Option<u32>| count.map_or_else(|| unlimited.clone(), |it| it.to_string());
    field::<R>(ui, Msg::Reshuffles, shown(draft.reshuffles), |it, by| {
        it.reshuffles = allowance(it.reshuffles, by);
    });
    field::<R>(ui, Msg::Hints, shown(draft.hints), |it, by| {
        it.hints = allowance(it.hints, by);
    });
}
