//! Score, best, clock, pairs left, combo and ghost.

use bevy::prelude::*;

use super::meters::Meter;
use crate::game::{
    play::{Countdown, Play},
    text::{Locale, clock_face},
    ui::{
        Blocks, Type, Ui,
        palette::{self, GAP, TIGHT},
    },
};

pub(super) fn build(ui: &mut Ui, place: Rect, beside: bool) {
    if beside {
        let gap = if ui.viewport.is_low() { TIGHT } else { 12.0 };
        ui.column(0.0, |ui| {
            ui.column(gap, panel).card(12.0).with(Blocks);
        })
        .at(place)
        .style(|node| node.justify_content = JustifyContent::Center);
    } else {
        ui.column(2.0, bar)
            .card(TIGHT)
            .at(place)
            .with(Blocks)
            .style(|node| {
                node.justify_content = JustifyContent::Center;
                node.padding = UiRect::horizontal(px(12));
            });
    }
}

fn panel(ui: &mut Ui) {
    let play = ui.get::<Play>();
    ui.text(Type::Label, title(ui))
        .color(palette::GOLD)
        .style(|node| (node.max_height, node.overflow) = (px(38), Overflow::clip()));
    if play.keeps_score() {
        ui.column(TIGHT, |ui| {
            ui.column(0.0, |ui| figure(ui, "time", Type::Title, clock));
            Meter::Time.build(ui);
        });
        ui.column(0.0, |ui| figure(ui, "score", Type::Title, score));
        ui.column(0.0, |ui| figure(ui, "best", Type::Figure, best));
    }
    ui.column(0.0, |ui| figure(ui, "pairs-left", Type::Figure, pairs));
    if play.keeps_score() {
        ui.column(TIGHT, |ui| {
            ui.live(Type::Small, combo).one_line();
            Meter::Combo.build(ui);
            ghost(ui);
        });
    }
}

fn bar(ui: &mut Ui) {
    let play = ui.get::<Play>();
    let is_roomy = ui.viewport.room().x > 640.0;
    ui.row(TIGHT, |ui| {
        if is_roomy || !play.keeps_score() {
            ui.row(0.0, |ui| {
                ui.text(Type::Label, title(ui))
                    .color(palette::GOLD)
                    .one_line();
            })
            .clipped()
            .grow()
            .style(|node| node.flex_grow = 1.6);
        }
        if play.keeps_score() {
            for (key, value) in [
                ("time", clock as fn(&World) -> String),
                ("score", score),
                ("best", best),
            ] {
                ui.column(0.0, |ui| figure(ui, key, Type::Figure, value))
                    .centred()
                    .grow();
            }
        }
        ui.column(0.0, |ui| figure(ui, "pairs-left", Type::Figure, pairs))
            .centred()
            .grow();
        if play.keeps_score() && (is_roomy || play.ghost.is_some()) {
            ui.column(2.0, |ui| {
                if is_roomy {
                    ui.live(Type::Small, combo).one_line();
                }
                ghost(ui);
            })
            .centred()
            .grow();
        }
    });
    if play.keeps_score() {
        ui.row(GAP, |ui| {
            if play.round.deadline_ms().is_some() {
                ui.column(0.0, |ui| Meter::Time.build(ui))
                    .grow()
                    .style(|node| node.flex_grow = 4.0);
            }
            ui.column(0.0, |ui| Meter::Combo.build(ui)).grow();
        });
    }
}

fn figure(ui: &mut Ui, key: &str, kind: Type, value: fn(&World) -> String) {
    ui.say(Type::Small, key).one_line();
    ui.live(kind, value).one_line();
}

fn title(ui: &Ui) -> String {
    let round = &ui.get::<Play>().round;
    match round.mode().run() {
        Some(run) => ui.t_with("arcade-stage", &[("stage", (run.stage + 1).into())]),
        None => ui.get::<Locale>().level_name(round.level()),
    }
}

fn clock(world: &World) -> String {
    clock_face(world.resource::<Countdown>().shown_seconds() * 1000)
}

fn score(world: &World) -> String {
    world.resource::<Play>().round.score().to_string()
}

fn best(world: &World) -> String {
    let best = world.resource::<Play>().best;
    best.map_or_else(|| "–".to_owned(), |best| best.score.to_string())
}

fn pairs(world: &World) -> String {
    world.resource::<Play>().round.pairs_left().to_string()
}

fn combo(world: &World) -> String {
    let played_ms = world.resource::<Countdown>().played_ms();
    let locale = world.resource::<Locale>();
    match world.resource::<Play>().round.combo(played_ms) {
        Some(combo) if combo.length > 1 => {
            locale.with("combo-of", &[("length", combo.length.into())])
        }
        _ => locale.get("combo"),
    }
}

/// How the player stands against the best run on this board.
fn ghost(ui: &mut Ui) {
    if ui.get::<Play>().ghost.is_none() {
        return;
    }
    ui.row(TIGHT, |ui| {
        ui.icon("ghost", 16.0, palette::IVORY);
        ui.live(Type::Small, |world| {
            let play = world.resource::<Play>();
            let played_ms = world.resource::<Countdown>().played_ms();
            let lead = play
                .ghost
                .as_ref()
                .map_or(0, |it| it.lead(&play.round, played_ms));
            let key = ["ghost-behind", "ghost-level", "ghost-ahead"][(lead.signum() + 1) as usize];
            world
                .resource::<Locale>()
                .with(key, &[("pairs", lead.abs().into())])
        });
    });
}
