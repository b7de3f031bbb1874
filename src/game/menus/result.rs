//! The end of a round, won or lost.

use bevy::prelude::*;

use super::{Menu, Menus, campaign, daily, opens, pause, records::help_used};
use crate::{
    game::{
        Step,
        art::Art,
        clock::Now,
        play::{self, Play},
        sound::Sound,
        store::Preferences,
        text::clock_face,
        ui::{
            Entrance, Type, Ui,
            palette::{self, GAP, TIGHT, WIDE},
        },
        window::pace::Pace,
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_up.in_set(Step::Draw));
}

const STAR_EVERY: f32 = 0.3;
const COUNTING: f32 = 1.0;

pub(super) fn build(ui: &mut Ui) {
    let play = ui.get::<Play>();
    let is_won = play.round.is_won();
    let title = match play.round.mode() {
        Mode::Tutorial if play::next_level(ui.world).is_none() => "tutorial-done",
        Mode::Tutorial => "lesson-done",
        _ if is_won => "cleared",
        _ => "out-of-time",
    };
    let side_by_side = ui.viewport.is_low() && play.keeps_score();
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
                if play.keeps_score() {
                    ui.column(GAP, figures);
                }
                ui.column(GAP, choices);
            }
        },
    );
}

/// The moment `delay` seconds into the celebration, unless this is a later look at the result.
fn cue(ui: &Ui, delay: f32) -> Option<Now> {
    ui.get::<Menus>()
        .is_opening
        .then(|| ui.get::<Now>().plus(delay))
}

fn figures(ui: &mut Ui) {
    let play = ui.get::<Play>();
    let round = &play.round;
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
    record(ui);
    let detail = match round.is_won() {
        true => ui.t_with(
            "won-detail",
            &[
                ("time", clock_face(round.final_time_ms()).into()),
                ("bonus", round.speed_bonus().into()),
            ],
        ),
        false => ui.t_with("pairs-remained", &[("pairs", round.pairs_left().into())]),
    };
    ui.text(
        Type::Small,
        format!("{detail}\n{}", help_used(ui.get(), round.help())),
    )
    .centred();
    match round.mode() {
        Mode::Daily { date } => {
            ui.text(Type::Label, daily::streak(ui.world, *date))
                .centred();
            if play.summary.is_some_and(|it| !it.is_first_daily) {
                ui.say(Type::Small, "daily-practice").centred();
            }
        }
        Mode::Campaign { .. } if round.is_won() && round.stars() < 3 => {
            campaign::criteria(ui, round.level(), round.stars());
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

fn record(ui: &mut Ui) {
    let Some(summary) = ui.get::<Play>().summary else {
        return;
    };
    let best = summary.previous_best.map_or(0, |it| it.score);
    let key = match summary.previous_best {
        Some(_) if summary.is_record => "record-beaten",
        None if summary.is_record => "record-first",
        // A higher score that did not win the place was an assisted one.
        Some(_) if ui.get::<Play>().round.score() > best && summary.stars > 0 => {
            "record-unassisted"
        }
        Some(_) => "record-stands",
        None => return,
    };
    let mut line = ui.t_with(key, &[("best", best.into())]);
    if let Some(rank) = summary.rank.filter(|_| !summary.is_record) {
        line = format!("{line} · {}", ui.t_with("rank", &[("rank", rank.into())]));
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

fn choices(ui: &mut Ui) {
    let play = ui.get::<Play>();
    let (mode, is_won) = (play.round.mode(), play.round.is_won());
    let next = play::next_level(ui.world);
    if *mode == Mode::Tutorial {
        match next {
            Some(next) => {
                ui.button("next", "next", next).primary();
                ui.button("close", "skip", play::finish_tutorial);
            }
            None => drop(ui.button("play", "play", play::finish_tutorial).primary()),
        }
        return;
    }
    let can_retry = mode.run().is_none();
    let can_deal = play.has_other_boards() && next.is_none();
    let retry_leads = next.is_none() && can_retry && !(is_won && can_deal);
    match next {
        Some(next) => ui.button("next", "next", next),
        None if retry_leads => ui.button("restart", "same-board", play::again),
        None => ui.button("new", "new-game", play::new_board),
    }
    .primary();
    ui.two_abreast(|ui| {
        if retry_leads && can_deal {
            ui.button("new", "new-game", play::new_board);
        } else if !retry_leads && can_retry {
            ui.button("restart", "retry", play::again);
        }
        pause::sharing(ui);
        match mode {
            Mode::Daily { date } => daily::copy_button(ui, *date),
            Mode::Arcade(_) => drop(ui.button("trophy", "records", opens(Menu::Records))),
            _ if play.summary.is_some_and(|it| it.rank.is_some()) => {
                ui.button(
                    "trophy",
                    "top-ten",
                    opens(Menu::TopTen(play.round.level().clone())),
                );
            }
            _ => {}
        }
        pause::leave(ui);
    });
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
