//! Score, best, clock, pairs left, combo and ghost.

use bevy::prelude::*;

use super::meters::Meter;
use crate::game::{
    ground::frame::FrameSet,
    kit::{
        builder::{Type, Ui},
        palette::{self, GAP, TIGHT},
        pointer::Blocks,
    },
    play::{countdown::Countdown, on_board::Play, records::Standard, setup::Setup},
    services::{
        art::Icon,
        text::{formats::clock_face, locale::Locale, message::Msg},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write.in_set(FrameSet::Draw));
}

/// A text that follows the round.
#[derive(Component, Clone, Copy)]
enum Figure {
    Clock,
    Score,
    Best,
    Pairs,
    Combo,
    Ghost,
}

pub fn build(ui: &mut Ui, setup: &Setup, place: Rect, beside: bool) {
    if beside {
        let gap = if ui.viewport.is_low() { TIGHT } else { 12.0 };
        ui.column(0.0, |ui| {
            ui.column(gap, |ui| panel(ui, setup))
                .card(12.0)
                .with(Blocks);
        })
        .at(place)
        .style(|node| node.justify_content = JustifyContent::Center);
    } else {
        ui.column(2.0, |ui| bar(ui, setup))
            .card(TIGHT)
            .at(place)
            .with(Blocks)
            .style(|node| {
                node.justify_content = JustifyContent::Center;
                node.padding = UiRect::horizontal(px(12));
            });
    }
}

fn panel(ui: &mut Ui, setup: &Setup) {
    let keeps_score = setup.mode.keeps_score();
    ui.name(Type::Label, title(ui, setup), 2)
        .color(palette::GOLD);
    if keeps_score {
        ui.column(TIGHT, |ui| {
            ui.column(0.0, |ui| figure(ui, Msg::Time, Type::Title, Figure::Clock));
            if setup.level.countdown_ms().is_some() {
                Meter::Time.build(ui);
            }
        });
        ui.column(0.0, |ui| figure(ui, Msg::Score, Type::Title, Figure::Score));
        ui.column(0.0, |ui| figure(ui, Msg::Best, Type::Figure, Figure::Best));
    }
    ui.column(0.0, |ui| {
        figure(ui, Msg::PairsLeft, Type::Figure, Figure::Pairs)
    });
    if keeps_score {
        ui.column(TIGHT, |ui| {
            ui.text(Type::Small, "").with(Figure::Combo).one_line();
            Meter::Combo.build(ui);
            ghost(ui);
        });
    }
}

fn bar(ui: &mut Ui, setup: &Setup) {
    let keeps_score = setup.mode.keeps_score();
    let is_roomy = ui.viewport.room().x > 640.0;
    ui.row(TIGHT, |ui| {
        if is_roomy || !keeps_score {
            ui.column(0.0, |ui| {
                ui.name(Type::Label, title(ui, setup), 2)
                    .color(palette::GOLD);
            })
            .grow()
            .style(|node| node.flex_grow = 1.6);
        }
        if keeps_score {
            for (label, value) in [
                (Msg::Time, Figure::Clock),
                (Msg::Score, Figure::Score),
                (Msg::Best, Figure::Best),
            ] {
                ui.column(0.0, |ui| figure(ui, label, Type::Figure, value))
                    .centred()
                    .grow();
            }
        }
        ui.column(0.0, |ui| {
            figure(ui, Msg::PairsLeft, Type::Figure, Figure::Pairs)
        })
        .centred()
        .grow();
        if keeps_score && (is_roomy || has_ghost(ui)) {
            ui.column(2.0, |ui| {
                if is_roomy {
                    ui.text(Type::Small, "").with(Figure::Combo).one_line();
                }
                ghost(ui);
            })
            .centred()
            .grow();
        }
    });
    if keeps_score {
        ui.row(GAP, |ui| {
            if setup.level.countdown_ms().is_some() {
                ui.column(0.0, |ui| Meter::Time.build(ui))
                    .grow()
                    .style(|node| node.flex_grow = 4.0);
            }
            ui.column(0.0, |ui| Meter::Combo.build(ui)).grow();
        });
    }
}

fn figure(ui: &mut Ui, label: Msg, kind: Type, value: Figure) {
    ui.say(Type::Small, label).one_line();
    ui.text(kind, "").with(value).one_line();
}

fn title(ui: &Ui, setup: &Setup) -> String {
    match setup.mode.run() {
        Some(run) => ui.t(Msg::ArcadeStage {
            stage: (run.stage + 1).into(),
        }),
        None => ui.get::<Locale>().level_name(&setup.level),
    }
}

fn has_ghost(ui: &Ui) -> bool {
    ui.component::<Standard, Setup>()
        .is_some_and(|it| it.ghost.is_some())
}

fn ghost(ui: &mut Ui) {
    if has_ghost(ui) {
        ui.row(TIGHT, |ui| {
            ui.icon(Icon::Ghost, 16.0, palette::IVORY);
            ui.text(Type::Small, "").with(Figure::Ghost);
        });
    }
}

fn write(
    mut texts: Query<(&Figure, &mut Text)>,
    board: Single<(&Play, &Standard)>,
    countdown: Res<Countdown>,
    locale: Res<Locale>,
) {
    let (play, standard) = *board;
    for (figure, mut text) in &mut texts {
        text.set_if_neq(Text(match (figure, &standard.ghost) {
            (Figure::Clock, _) => clock_face(countdown.shown_seconds(play) * 1000),
            (Figure::Score, _) => play.score().to_string(),
            (Figure::Best, _) => standard
                .best
                .map_or_else(|| "–".to_owned(), |best| best.score.to_string()),
            (Figure::Pairs, _) => play.pairs_left().to_string(),
            (Figure::Combo, _) => locale.get(&match play.combo(countdown.played_ms()) {
                Some(combo) if combo.length > 1 => Msg::ComboOf {
                    length: combo.length.into(),
                },
                _ => Msg::Combo,
            }),
            (Figure::Ghost, Some((_, its_time))) if play.is_won() => {
                locale.get(&lead_in_time(play.final_time_ms(), *its_time))
            }
            (Figure::Ghost, Some((ghost, _))) => {
                locale.get(&lead_in_pairs(ghost.lead(play, countdown.played_ms())))
            }
            (Figure::Ghost, None) => continue,
        }));
    }
}

fn lead_in_pairs(lead: i32) -> Msg {
    let pairs = lead.unsigned_abs().into();
    match lead {
        0 => Msg::GhostLevel,
        1.. => Msg::GhostAhead { pairs },
        _ => Msg::GhostBehind { pairs },
    }
}

/// Once both have cleared the board, only the time tells them apart.
fn lead_in_time(own_ms: u64, ghost_ms: u64) -> Msg {
    let tenths = (own_ms.abs_diff(ghost_ms) + 50) / 100;
    let seconds = (tenths as f64 / 10.0).into();
    match tenths {
        0 => Msg::GhostLevel,
        _ if own_ms < ghost_ms => Msg::GhostFaster { seconds },
        _ => Msg::GhostSlower { seconds },
    }
}
