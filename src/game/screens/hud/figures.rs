//! The level's name, the score, the best, the goal, the combo and the ghost.

use bevy::prelude::*;

use super::{goal, lives};
use crate::{
    game::{
        ground::{frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, GAP, TIGHT},
            pointer::Blocks,
            widget::Widget,
        },
        play::{
            countdown::Countdown, feedback::COMBO_TIERS, on_board::Play, records::ToBeat,
            relaxing::Relaxed, setup::Setup,
        },
        screens::daily::daily_name,
        services::{
            active_profile::ActiveSettings,
            art::Icon,
            library::Library,
            text::{formats::seconds_between, locale::Locale, message::Msg},
        },
    },
    round::Mode,
    rules::Goal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (write, fill_gauges).in_set(FrameSet::Draw));
}

/// A text that follows the round.
#[derive(Component, Clone, Copy)]
enum Figure {
    Score,
    Best,
    Pairs,
    Combo,
    ComboGoal,
    Ghost,
}

/// A filling that follows the combo.
#[derive(Component, Clone, Copy)]
enum Gauge {
    TowardGoal,
    TimeLeft,
}

pub fn build(ui: &mut Ui, setup: &Setup, place: Rect, beside: bool) {
    match beside {
        true => ui.column(GAP, |ui| panels(ui, setup)),
        false => ui.row(10.0, |ui| line(ui, setup)).padded(GAP, 0.0),
    }
    .at(place);
}

fn panels(ui: &mut Ui, setup: &Setup) {
    let (gap, large) = scale(ui);
    let figure = |ui: &mut Ui, label: Msg, kind: Type, value: Figure| {
        ui.column(0.0, |ui| {
            ui.say(Type::Small, label).one_line();
            ui.text(kind, "").with(value).one_line();
        })
        .centred();
    };
    plaque(ui, gap, |ui| {
        ui.name(Type::Button, title(ui, setup), 3)
            .heading()
            .centred();
        lives::build(ui, setup, large);
        goal::counters(ui, &setup.level, large);
        if setup.mode.keeps_score() {
            figure(ui, Msg::Score, large, Figure::Score);
        }
        if has_best(ui) {
            figure(ui, Msg::Best, Type::Button, Figure::Best);
        }
        if let Goal::Clear { .. } = setup.level.goal() {
            figure(ui, Msg::PairsLeft, large, Figure::Pairs);
        }
        ghost(ui);
    });
    if has_combos(setup) {
        combo_plaque(ui);
    }
}

fn has_combos(setup: &Setup) -> bool {
    setup.mode.keeps_score() && setup.level.moves().is_none()
}

/// The gap between a plaque's figures, and the type of its large ones.
fn scale(ui: &Ui) -> (f32, Type) {
    match ui.viewport.is_low() {
        true => (2.0, Type::Figure),
        false => (10.0, Type::Title),
    }
}

fn plaque(ui: &mut Ui, gap: f32, content: impl FnOnce(&mut Ui)) {
    let padding = scale(ui).0 + 6.0;
    ui.column(gap, content)
        .centred()
        .made_of(Material::Plaque)
        .padded(GAP, padding)
        .with(Blocks);
}

pub fn combo_plaque(ui: &mut Ui) {
    plaque(ui, TIGHT, |ui| {
        combo(ui, scale(ui).1);
        gauges(ui).style(|node| node.width = percent(90));
        ui.text(Type::Small, "").with(Figure::ComboGoal).centred();
    });
}

fn line(ui: &mut Ui, setup: &Setup) {
    let is_roomy = ui.viewport.room().x > 640.0;
    let figure = |ui: &mut Ui, label: Msg, value: Figure| {
        ui.column(0.0, |ui| {
            ui.say(Type::Small, label).one_line();
            ui.text(Type::Button, "").with(value).one_line();
        })
        .centred();
    };
    ui.column(0.0, |ui| {
        ui.name(Type::Button, title(ui, setup), 1).heading();
        ghost(ui);
    })
    .grow();
    lives::build(ui, setup, Type::Button);
    if has_combos(setup) && (is_roomy || setup.mode.run().is_none()) {
        combo(ui, Type::Button);
        if is_roomy {
            gauges(ui).width(70.0);
        }
    }
    if setup.mode.keeps_score() {
        if is_roomy && has_best(ui) {
            figure(ui, Msg::Best, Figure::Best);
        }
        figure(ui, Msg::Score, Figure::Score);
    }
    match setup.level.goal() {
        Goal::Clear { .. } => figure(ui, Msg::Pairs, Figure::Pairs),
        Goal::Free { .. } => goal::counters(ui, &setup.level, Type::Figure),
    }
}

/// What a relaxed round is not up against.
fn to_beat<'w>(ui: &Ui<'w>) -> Option<&'w ToBeat> {
    let is_relaxed = ui.component::<Relaxed, Setup>().is_some();
    ui.component::<ToBeat, Setup>().filter(|_| !is_relaxed)
}

fn has_best(ui: &Ui) -> bool {
    to_beat(ui).is_some_and(|it| it.best.is_some())
}

pub fn combo(ui: &mut Ui, kind: Type) {
    ui.row(2.0, |ui| {
        ui.icon(Icon::Flame, kind.line_height() * 0.75, palette::FLAME);
        ui.text(kind, "").with(Figure::Combo).accent().one_line();
    });
}

fn gauges<'a>(ui: &'a mut Ui) -> Widget<'a> {
    ui.column(2.0, |ui| {
        ui.bar(1.0, palette::FLAME, Gauge::TowardGoal);
        ui.node(Node {
            height: px(2),
            ..default()
        })
        .with((Gauge::TimeLeft, BackgroundColor(palette::GOLD)));
    })
}

/// The combo at which the next cheer comes.
fn combo_goal(combo: u32) -> u32 {
    let tier = COMBO_TIERS.into_iter().find(|tier| *tier > combo);
    tier.unwrap_or(combo / 10 * 10 + 10)
}

fn title(ui: &Ui, setup: &Setup) -> String {
    let (library, name) = (
        ui.get::<Library>(),
        ui.get::<Locale>().level_name(&setup.level),
    );
    let number = match &setup.mode {
        Mode::Daily { date } | Mode::PastDaily { date } => return daily_name(ui, *date),
        Mode::Arcade(run) => {
            let stage = (run.stage + 1).into();
            return ui.t(match &run.course {
                Some(course) => Msg::StageOf {
                    stage,
                    stages: course.stages.len().into(),
                },
                None => Msg::StageNumber { stage },
            });
        }
        Mode::Road { number } => Some(*number as usize),
        Mode::Campaign { .. } => setup.stem(library).and_then(|it| library.number_of(it)),
        _ => None,
    };
    number.map_or(name.clone(), |number| format!("{number}. {name}"))
}

fn ghost(ui: &mut Ui) {
    if let Some(to_beat) = to_beat(ui).filter(|it| it.ghost.is_some()) {
        let friend = to_beat.friend.as_ref().filter(|it| it.ghost.is_some());
        ui.row(TIGHT, |ui| {
            ui.icon(
                if friend.is_some() {
                    Icon::Friends
                } else {
                    Icon::Ghost
                },
                16.0,
                ui.inks.text,
            );
            ui.text(Type::Small, "").with(Figure::Ghost).one_line();
        });
    }
}

fn fill_gauges(
    mut gauges: Query<(&Gauge, &mut UiTransform)>,
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    settings: Res<ActiveSettings>,
    mut pace: ResMut<Pace>,
) {
    let combo = play.combo(countdown.played_ms());
    for (gauge, mut transform) in &mut gauges {
        let drains = combo.is_some() && countdown.is_running() && !play.is_relaxed();
        if drains && !settings.reduced_motion {
            pace.keep_drawing();
        }
        // Scaled, since a change of width would lay the whole HUD out again.
        let share = combo.map_or(0.0, |it| match gauge {
            Gauge::TowardGoal => it.length as f32 / combo_goal(it.length) as f32,
            Gauge::TimeLeft if play.is_relaxed() => 0.0,
            Gauge::TimeLeft => it.left,
        });
        transform.set_if_neq(UiTransform {
            translation: Val2::percent((share - 1.0) * 50.0, 0.0),
            scale: Vec2::new(share, 1.0),
            ..default()
        });
    }
}

fn write(
    mut texts: Query<(&Figure, &mut Text)>,
    board: Single<(&Play, &ToBeat)>,
    countdown: Res<Countdown>,
    locale: Res<Locale>,
) {
    let (play, to_beat) = *board;
    let combo = play.combo(countdown.played_ms()).map_or(0, |it| it.length);
    for (figure, mut text) in &mut texts {
        text.set_if_neq(Text(match (figure, &to_beat.ghost) {
            (Figure::Score, _) => play.score().to_string(),
            (Figure::Best, _) => to_beat
                .best
                .map_or_else(|| "–".to_owned(), |best| locale.result(&best)),
            (Figure::Pairs, _) => play.to_do().to_string(),
            (Figure::Combo, _) if combo == 0 => "–".to_owned(),
            (Figure::Combo, _) => format!("×{combo}"),
            (Figure::ComboGoal, _) if combo == 0 => locale.get(&Msg::Combo),
            (Figure::ComboGoal, _) => locale.get(&Msg::ComboGoal {
                goal: combo_goal(combo).into(),
            }),
            (Figure::Ghost, Some((_, Some(its_time)))) if play.is_won() => {
                locale.get(&lead_in_time(play.final_time_ms(), *its_time))
            }
            (Figure::Ghost, Some((ghost, _))) => {
                let lead = ghost.lead(play, countdown.played_ms());
                match play.goal() {
                    Goal::Free { .. } if lead != 0 => format!("{lead:+}"),
                    _ => locale.get(&lead_in_pairs(lead)),
                }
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

/// Once both have won, only the time tells them apart.
fn lead_in_time(own_ms: u64, ghost_ms: u64) -> Msg {
    let gap = seconds_between(own_ms, ghost_ms);
    let seconds = gap.into();
    match gap {
        0.0 => Msg::GhostLevel,
        _ if own_ms < ghost_ms => Msg::GhostFaster { seconds },
        _ => Msg::GhostSlower { seconds },
    }
}
