//! The end of a round, won or lost.

use accesskit::Role;
use bevy::prelude::*;

use super::{choices, news};
use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui, stars_of},
            palette::{self, GAP, LOOSE, TIGHT},
            transition::Entrance,
        },
        play::{
            cascade,
            on_board::Play,
            phase::Phase,
            records::{Gains, Recorded},
            setup::Setup,
        },
        screens::{
            collection::records::help_used,
            menus::menu::{Menu, Menus, OpenMenu},
            race, room,
        },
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
    round::{Mode, Round},
    rules::Goal,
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
    board: Single<(Entity, &Play), With<Setup>>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let delay = if settings.reduced_motion { 0.5 } else { 1.0 };
    let (board, play) = *board;
    let delay = delay + 0.7 * cascade::duration(play, &settings);
    commands.entity(board).insert(Due(now.plus(delay)));
}

/// An occasion comes first, and the result once that is closed.
fn open_when_due(
    board: Single<(Entity, &Due, Option<&mut Gains>)>,
    menus: Res<Menus>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, Due(due), gains) = board.into_inner();
    if *now < *due {
        pace.keep_drawing();
    } else if menus.top().is_some() {
        // The player is looking at something else.
    } else if let Some(milestone) = gains.and_then(|mut it| it.milestone.take()) {
        commands.trigger(OpenMenu(Menu::Occasion(milestone)));
        commands.write_message(Sound::Fanfare);
    } else {
        commands.entity(board).remove::<Due>();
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
    if setup.is_live() {
        return room::finish::build(ui, setup);
    }
    if setup.mode.is_race() {
        return race::podium::build(ui, setup);
    }
    let summary = ui.component::<Recorded, Setup>().map(|it| it.0);
    let (title, color) = match setup.mode {
        Mode::Tutorial if choices::is_last_lesson(ui, setup) => {
            (Msg::TutorialDone, palette::CINNABAR)
        }
        Mode::Tutorial => (Msg::LessonDone, palette::CINNABAR),
        _ if round.is_won() && matches!(round.goal(), Goal::Free { .. }) => {
            (Msg::GoalReached, palette::CINNABAR)
        }
        _ if round.is_won() => (Msg::Cleared, palette::CINNABAR),
        _ => (Msg::OutOfTime, palette::INK),
    };
    let first = |ui: &mut Ui| {
        if setup.mode.keeps_score() {
            figures(ui, round, summary);
        }
    };
    let second = |ui: &mut Ui| {
        news::build(ui, round);
        choices::build(ui, round, setup, summary);
    };
    let side_by_side = ui.viewport.room().x > 700.0 && setup.mode.keeps_score();
    ui.untitled_dialog(if side_by_side { 820.0 } else { 460.0 }, |ui| {
        ui.row(0.0, |ui| _ = ui.banner(ui.t(title), Type::Title, color))
            .centred();
        if side_by_side {
            ui.row(LOOSE, |ui| {
                ui.column(6.0, first).grow();
                ui.column(GAP, second).grow();
            });
        } else {
            ui.column(TIGHT, first);
            ui.column(6.0, second);
        }
    });
    if summary.is_some_and(|it| it.stars == 3 || (it.is_record && it.previous_best.is_some())) {
        ui.confetti(36);
    }
}

/// The moment `delay` seconds into the celebration, unless that has passed.
fn cue(ui: &Ui, delay: f32) -> Option<Now> {
    Some(ui.after_opening(delay)).filter(|moment| *moment >= ui.now())
}

fn figures(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    if !round.is_won() {
        return shortfall(ui, round, summary);
    }
    let spoken = format!(
        "{}. {} {}.",
        ui.t(stars_of(round.stars())),
        ui.t(Msg::Score),
        round.score()
    );
    ui.row(TIGHT, |ui| stars(ui, round.stars())).centred();
    ui.row(GAP, |ui| {
        let counts = cue(ui, 0.0).filter(|_| !ui.get::<ActiveSettings>().reduced_motion);
        let score = ui.text(Type::Display, round.score().to_string());
        if let Some(start) = counts {
            score.with(CountUp(round.score(), start));
        }
        if summary.is_some_and(|it| it.is_record) {
            let pressed = cue(ui, COUNTING + 0.2);
            let seal = ui.seal(Icon::Trophy, 56.0);
            if let Some(start) = pressed {
                seal.with(Entrance::Pop(start, Some(Sound::Record)));
            }
        }
    })
    .centred()
    .role(Role::Label, spoken);
    if let Some(summary) = summary {
        record(ui, round, summary);
    }
    let facts = match round.moves_made().zip(round.level().par_moves()) {
        Some((made, par)) => vec![
            (Msg::Moves, made.to_string()),
            (Msg::ParMoves, par.to_string()),
        ],
        None => vec![
            (Msg::Time, clock_face(round.final_time_ms())),
            (Msg::Combo, format!("×{}", round.longest_combo())),
            (Msg::SpeedBonus, round.speed_bonus().to_string()),
        ],
    };
    ui.grid(facts.len() as u16, |ui| {
        for (label, value) in facts {
            ui.column(0.0, |ui| {
                ui.say(Type::Small, label).one_line();
                ui.text(Type::Figure, value);
            })
            .centred()
            .card(2.0);
        }
    });
    if round.spare_bonus() > 0 {
        let (pairs, points) = (round.pairs_left().into(), round.spare_bonus().into());
        ui.say(Type::Small, Msg::SparePairs { pairs, points })
            .centred();
    }
    if round.help().is_assisted() {
        ui.text(Type::Small, help_used(ui.get(), round.help()))
            .centred();
    }
}

fn shortfall(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    let height = if ui.viewport.room().y < 700.0 {
        96.0
    } else {
        132.0
    };
    ui.row(0.0, |ui| {
        ui.preview(round.board(), Vec2::new(220.0, height))
    })
    .centred();
    match round.goal() {
        Goal::Clear { .. } => ui.say(
            Type::Title,
            Msg::PairsToGo {
                pairs: round.to_do().into(),
            },
        ),
        Goal::Free { .. } => ui.text(Type::Figure, ui.get::<Locale>().goals_to_go(round.board())),
    }
    .centred();
    ui.text(
        Type::Body,
        format!("{} {}", ui.t(Msg::Score), round.score()),
    )
    .centred();
    if let Some(summary) = summary {
        record(ui, round, summary);
    }
}

fn stars(ui: &mut Ui, earned: u8) {
    let size = Vec2::splat(if ui.viewport.room().y < 700.0 {
        48.0
    } else {
        84.0
    });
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
    let shown = |best: Entry| ui.get::<Locale>().result(&best).into();
    let mut line = ui.t(match summary.previous_best {
        Some(best) if summary.is_record => Msg::RecordBeaten { best: shown(best) },
        None if summary.is_record && round.is_won() => Msg::RecordFirst,
        // A higher score that did not win the place was an assisted one.
        Some(best) if round.score() > best.score && summary.stars > 0 => {
            Msg::RecordUnassisted { best: shown(best) }
        }
        Some(best) => Msg::RecordStands { best: shown(best) },
        None => return,
    });
    if let Some(rank) = summary.rank.filter(|_| !summary.is_record) {
        line = format!("{line} · {}", ui.t(Msg::Rank { rank: rank.into() }));
    }
    let line = ui.text(Type::Label, line).centred();
    if summary.is_record {
        line.accent();
    }
    // An arcade run's time depends on how far it got, so there it says nothing, and neither
    // does it where moves are counted.
    if let Some(best) = summary
        .previous_best
        .filter(|best| round.is_won() && round.mode().run().is_none() && best.moves.is_none())
    {
        let seconds = seconds_between(round.final_time_ms(), best.time_ms).into();
        ui.say(
            Type::Body,
            if round.final_time_ms() <= best.time_ms {
                Msg::AheadOfRecord { seconds }
            } else {
                Msg::BehindRecord { seconds }
            },
        )
        .centred();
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
