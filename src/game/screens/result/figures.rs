//! A result's stars and score, or by how much it fell short.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui, stars_of},
            palette::{GAP, TIGHT},
            transition::Entrance,
        },
        screens::{collection::top_ten::help_used, levels::cards::star_criteria},
        services::{
            active_profile::ActiveSettings,
            art::{Art, Icon},
            sound::Sound,
            text::{
                formats::{clock_face, seconds_between},
                locale::Locale,
                message::Msg,
            },
        },
    },
    profile::{Entry, Summary},
    round::Round,
    rules::Goal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_up.in_set(FrameSet::Draw));
}

const STAR_EVERY: f32 = 0.3;
const COUNTING: f32 = 1.0;

/// The moment `delay` seconds into the celebration, unless that has passed.
pub(super) fn cue(ui: &Ui, delay: f32) -> Option<Now> {
    Some(ui.after_opening(delay)).filter(|moment| *moment >= ui.now())
}

pub fn build(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    if round.is_won() {
        ui.row(TIGHT, |ui| stars(ui, round.stars())).centred();
        let spoken = format!("{}. ", ui.t(stars_of(round.stars())));
        score(ui, spoken, (0, round.score()), 0.0, summary);
        ui.text(Type::Body, facts(ui, round).join("  ·  "))
            .centred();
        let criteria = star_criteria(round.level(), round.is_relaxed());
        if let Some(next) = criteria.into_iter().nth(round.stars().into()) {
            ui.row(TIGHT, |ui| {
                ui.picture(ui.get::<Art>().star(false), Vec2::splat(18.0));
                ui.name(Type::Small, ui.t(next), 2);
            })
            .centred();
        }
    } else {
        shortfall(ui, round);
    }
    record(ui, round, summary);
}

fn facts(ui: &Ui, round: &Round) -> Vec<String> {
    let mut facts = match round.moves_made() {
        Some(moves) => vec![ui.get::<Locale>().moves(moves)],
        None if round.is_relaxed() => vec![ui.t(Msg::Relaxed)],
        None => vec![
            clock_face(round.final_time_ms()),
            format!("{} ×{}", ui.t(Msg::Combo), round.longest_combo()),
        ],
    };
    facts.extend(
        round
            .help()
            .is_assisted()
            .then(|| help_used(ui.get(), round.help())),
    );
    facts
}

/// What a win's score is made of, beyond its matches.
pub fn bonuses(ui: &mut Ui, round: &Round) {
    if round.speed_bonus() > 0 {
        let bonus = format!("{}: +{}", ui.t(Msg::SpeedBonus), round.speed_bonus());
        ui.text(Type::Body, bonus).centred();
    }
    if round.spare_bonus() > 0 {
        let (pairs, points) = (round.pairs_left().into(), round.spare_bonus().into());
        ui.say(Type::Body, Msg::SparePairs { pairs, points })
            .centred();
    }
}

/// Counts from one score to another after `delay` seconds, and gets a seal if it has beaten a record.
pub(super) fn score(
    ui: &mut Ui,
    spoken: String,
    (from, to): (u64, u64),
    delay: f32,
    summary: Option<Summary>,
) {
    let spoken = format!("{spoken}{} {to}.", ui.t(Msg::Score));
    let kind = ui.by_height(Type::Display, Type::Title);
    ui.row(GAP, |ui| {
        let counts = cue(ui, delay).filter(|_| !ui.get::<ActiveSettings>().reduced_motion);
        let score = ui.text(kind, to.to_string());
        if let Some(start) = counts {
            score.with(CountUp { from, to, start });
        }
        if summary.is_some_and(|it| it.is_record && it.previous_best.is_some()) {
            let pressed = cue(ui, delay + COUNTING + 0.2);
            let seal = ui.seal(Icon::Trophy, kind.line_height() * 0.85);
            if let Some(start) = pressed {
                seal.with(Entrance::Pop(start, Some(Sound::Record)));
            }
        }
    })
    .centred()
    .role(Role::Label, spoken);
}

fn shortfall(ui: &mut Ui, round: &Round) {
    let room = Vec2::new(220.0, ui.by_height(132.0, 80.0));
    ui.row(0.0, |ui| ui.preview(round.board(), room)).centred();
    let left = match round.goal() {
        Goal::Clear { .. } => ui.t(Msg::PairsToGo {
            pairs: round.to_do().into(),
        }),
        Goal::Free { .. } => ui.get::<Locale>().goals_to_go(round.board()),
    };
    ui.text(Type::Figure, left).centred();
    let stage = (round.mode().run()).map(|it| {
        ui.t(Msg::StageNumber {
            stage: (it.stage + 1).into(),
        })
    });
    let score = format!("{} {}", ui.t(Msg::Score), round.score());
    let facts: Vec<String> = stage.into_iter().chain([score]).collect();
    ui.text(Type::Body, facts.join("  ·  ")).centred();
}

fn stars(ui: &mut Ui, earned: u8) {
    let (size, art) = (Vec2::splat(ui.by_height(84.0, 48.0)), ui.get::<Art>());
    for star in 0..3 {
        ui.row(0.0, |ui| {
            ui.picture(art.star(false), size);
            if star < earned {
                let cue = cue(ui, STAR_EVERY * f32::from(star + 1));
                let gold =
                    (ui.picture(art.star(true), size)).at(Rect::from_corners(Vec2::ZERO, size));
                if let Some(start) = cue {
                    gold.with(Entrance::Pop(start, Some(Sound::Star(star.into()))));
                }
            }
        });
    }
}

/// A first result has nothing to be measured against, and is not remarked on.
pub(super) fn record(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    let Some((summary, best)) = summary.and_then(|it| Some((it, it.previous_best?))) else {
        return;
    };
    let shown = |best: Entry| ui.get::<Locale>().result(&best).into();
    let mut parts = vec![ui.t(match summary.is_record {
        true => Msg::RecordBeaten { best: shown(best) },
        // A higher score that did not win the place was an assisted one.
        false if round.score() > best.score && summary.stars > 0 => {
            Msg::RecordUnassisted { best: shown(best) }
        }
        false => Msg::RecordStands { best: shown(best) },
    })];
    let rank = summary.rank.filter(|_| !summary.is_record);
    parts.extend(rank.map(|rank| ui.t(Msg::Rank { rank: rank.into() })));
    // A run's time depends on how far it got, so there it says nothing.
    if round.is_won() && best.stages.is_none() && best.moves.is_none() {
        let seconds = seconds_between(round.final_time_ms(), best.time_ms).into();
        parts.push(ui.t(match round.final_time_ms() <= best.time_ms {
            true => Msg::GhostFaster { seconds },
            false => Msg::GhostSlower { seconds },
        }));
    }
    let line = ui.text(Type::Small, parts.join(" · ")).centred();
    if summary.is_record {
        line.accent();
    }
}

#[derive(Component)]
struct CountUp {
    from: u64,
    to: u64,
    start: Now,
}

fn count_up(
    mut counters: Query<(Entity, &CountUp, &mut Text)>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, count, mut text) in &mut counters {
        let progress = now.progress(count.start, COUNTING);
        let eased = f64::from(EaseFunction::CubicOut.sample_clamped(progress));
        let counted = (count.to.saturating_sub(count.from) as f64 * eased).round() as u64;
        text.0 = count.from.saturating_add(counted).to_string();
        pace.keep_drawing();
        if progress >= 1.0 {
            commands.entity(entity).remove::<CountUp>();
        }
    }
}
