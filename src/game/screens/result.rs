//! The end of a round, won or lost.

use bevy::prelude::*;

use super::{
    cards::criteria,
    daily,
    menu::{CloseAllMenus, Menu, OpenMenu},
    records::help_used,
    result_choices,
};
use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT, WIDE},
            transition::Entrance,
        },
        play::{on_board::Play, phase::Phase, records::Recorded, setup::Setup},
        services::{
            art::Art,
            sound::Sound,
            store::Preferences,
            text::{formats::clock_face, message::Msg},
        },
    },
    profile::Summary,
    round::{Mode, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Won), schedule)
        .add_systems(OnEnter(Phase::Lost), schedule)
        .add_systems(
            Update,
            (
                open_when_due.in_set(FrameSet::React),
                count_up.in_set(FrameSet::Draw),
            ),
        );
}

/// On the board: when its result comes up. Till then the player sees the flourish, or what was
/// left, and a click that was meant for a tile cannot hit one of the result's buttons.
#[derive(Component)]
struct Due(Now);

fn schedule(
    board: Single<Entity, With<Setup>>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let delay = if preferences.reduced_motion { 0.5 } else { 1.0 };
    commands.entity(*board).insert(Due(now.plus(delay)));
}

fn open_when_due(
    board: Single<(Entity, &Due)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, Due(due)) = *board;
    pace.keep_drawing();
    if *now >= *due {
        commands.entity(board).remove::<Due>();
        commands.trigger(CloseAllMenus);
        commands.trigger(OpenMenu(Menu::Result));
    }
}

const STAR_EVERY: f32 = 0.3;
const COUNTING: f32 = 1.0;

pub fn build(ui: &mut Ui) {
    let (Some(round), Some(setup)) = (
        ui.component::<Play, Setup>(),
        ui.component::<Setup, Setup>(),
    ) else {
        return;
    };
    let summary = ui.component::<Recorded, Setup>().map(|it| it.0);
    let figures = |ui: &mut Ui| figures(ui, round, summary);
    let choices = |ui: &mut Ui| result_choices::build(ui, round, setup, summary);
    let title = match setup.mode {
        Mode::Tutorial if result_choices::is_last_lesson(ui, setup) => Msg::TutorialDone,
        Mode::Tutorial => Msg::LessonDone,
        _ if round.is_won() => Msg::Cleared,
        _ => Msg::OutOfTime,
    };
    let side_by_side = ui.viewport.is_low() && setup.mode.keeps_score();
    ui.dialog(
        ui.t(title),
        if side_by_side { 700.0 } else { 440.0 },
        |ui| {
            if side_by_side {
                ui.row(WIDE, |ui| {
                    ui.column(TIGHT, figures).grow();
                    ui.column(GAP, choices).grow();
                });
            } else {
                if setup.mode.keeps_score() {
                    ui.column(GAP, figures);
                }
                ui.column(GAP, choices);
            }
        },
    );
}

/// The moment `delay` seconds into the celebration, unless that has passed.
fn cue(ui: &Ui, delay: f32) -> Option<Now> {
    Some(ui.after_opening(delay)).filter(|moment| *moment >= ui.now())
}

fn figures(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    ui.row(TIGHT, |ui| match round.is_won() {
        true => stars(ui, round.stars()),
        false => ui.preview(round.board(), Vec2::new(180.0, 72.0)),
    })
    .centred();
    let counts = cue(ui, 0.0).filter(|_| !ui.get::<Preferences>().reduced_motion);
    let score = ui.text(Type::Display, round.score().to_string()).centred();
    if let Some(start) = counts {
        score.with(CountUp(round.score(), start));
    }
    if let Some(summary) = summary {
        record(ui, round, summary);
    }
    let detail = match round.is_won() {
        true => ui.t(Msg::WonDetail {
            time: clock_face(round.final_time_ms()).into(),
            bonus: round.speed_bonus().into(),
        }),
        false => ui.t(Msg::PairsRemained {
            pairs: round.pairs_left().into(),
        }),
    };
    ui.text(
        Type::Small,
        format!("{detail}\n{}", help_used(ui.get(), round.help())),
    )
    .centred();
    match round.mode() {
        Mode::Daily { date } => {
            ui.text(Type::Label, daily::streak(ui, *date)).centred();
            if summary.is_some_and(|it| !it.is_first_daily) {
                ui.say(Type::Small, Msg::DailyPractice).centred();
            }
        }
        Mode::Campaign { .. } if round.is_won() && round.stars() < 3 => {
            criteria(ui, round.level(), round.stars());
        }
        Mode::Arcade(_) => {
            let earned = round
                .help_earned()
                .map(|it| (it.hints > 0, it.reshuffles > 0));
            let message = match earned {
                Some((true, true)) => Msg::EarnedBoth,
                Some((true, false)) => Msg::EarnedHint,
                Some((false, true)) => Msg::EarnedReshuffle,
                Some((false, false)) | None => return,
            };
            ui.say(Type::Label, message).color(palette::GOLD).centred();
        }
        _ => {}
    }
}

fn stars(ui: &mut Ui, earned: u8) {
    let size = Vec2::splat(if ui.viewport.is_low() { 48.0 } else { 68.0 });
    let art = ui.get::<Art>();
    for star in 0..3 {
        ui.row(0.0, |ui| {
            ui.picture(art.star(false), size);
            if star < earned {
                let cue = cue(ui, STAR_EVERY * f32::from(star + 1));
                let gold = ui
                    .picture(art.star(true), size)
                    .at(Rect::from_corners(Vec2::ZERO, size));
                if let Some(start) = cue {
                    gold.with(Entrance::Pop(start, Some(Sound::Star(star.into()))));
                }
            }
        });
    }
}

fn record(ui: &mut Ui, round: &Round, summary: Summary) {
    let mut line = ui.t(match summary.previous_best.map(|it| it.score) {
        Some(best) if summary.is_record => Msg::RecordBeaten { best: best.into() },
        None if summary.is_record => Msg::RecordFirst,
        // A higher score that did not win the place was an assisted one.
        Some(best) if round.score() > best && summary.stars > 0 => {
            Msg::RecordUnassisted { best: best.into() }
        }
        Some(best) => Msg::RecordStands { best: best.into() },
        None => return,
    });
    if let Some(rank) = summary.rank.filter(|_| !summary.is_record) {
        line = format!("{line} · {}", ui.t(Msg::Rank { rank: rank.into() }));
    }
    let cue = cue(ui, COUNTING + 0.2).filter(|_| summary.is_record);
    let color = if summary.is_record {
        palette::GOLD
    } else {
        palette::IVORY
    };
    let line = ui.text(Type::Label, line).color(color).centred();
    if let Some(start) = cue {
        line.with(Entrance::Pop(start, Some(Sound::Record)));
    }
}

/// A text that counts up to a score from a moment.
#[derive(Component)]
struct CountUp(u64, Now);

fn count_up(
    mut counters: Query<(Entity, &CountUp, &mut Text)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, CountUp(score, start), mut text) in &mut counters {
        let progress = now.progress(*start, COUNTING);
        let eased = EaseFunction::CubicOut.sample_clamped(progress);
        text.0 = ((*score as f64 * f64::from(eased)).round() as u64).to_string();
        pace.keep_drawing();
        if progress >= 1.0 {
            commands.entity(entity).remove::<CountUp>();
        }
    }
}
