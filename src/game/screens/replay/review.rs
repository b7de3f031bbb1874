//! What a replay can teach: the pace, the longest searches, and the move that spoiled the board.

use bevy::prelude::*;

use crate::{
    game::{
        board::highlights::Reason,
        ground::background_task::{BackgroundTask, Urgency},
        kit::{
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT},
        },
        play::watching::{Playback, Seek},
        services::{
            art::Icon,
            text::{
                formats::{clock_face, seconds_between},
                message::Msg,
            },
        },
    },
    profile::Ghost,
    round::{LongSearch, Replay, Spoiler},
};

const SEARCHES: usize = 3;
const SAMPLES: u64 = 60;
/// About a fifth of a millisecond of search.
const STEPS: u32 = 200;

/// The best run, and how long it took.
pub enum Pacer {
    /// On this very board.
    Ghost(Ghost, u64),
    /// On another deal of the level, of which only the time is kept.
    Steady(u64),
}

#[derive(Resource)]
pub struct Review {
    /// The share of the goal that was done at evenly spread times: in this run, and in the best.
    own: Vec<f32>,
    best: Option<Vec<f32>>,
    /// The time that those span.
    span_ms: u64,
    searches: Vec<LongSearch>,
    spoiler: Option<Spoiler>,
}

/// Marks the task that looks for the spoiler.
#[derive(Component)]
pub struct SeekingSpoiler;

impl Review {
    pub fn begin(replay: &Replay, pacer: Option<Pacer>, commands: &mut Commands) {
        let best_ms = pacer
            .as_ref()
            .map(|(Pacer::Ghost(_, ms) | Pacer::Steady(ms))| *ms);
        let span_ms = replay.duration_ms().max(best_ms.unwrap_or(0)).max(1);
        let times = || (0..=SAMPLES).map(|it| it * span_ms / SAMPLES);
        let goal = replay.goal();
        let share_of = |done: usize| done as f32 / goal.total() as f32;
        let best = pacer.map(|pacer| {
            let share = |at_ms| match &pacer {
                Pacer::Ghost(ghost, _) => share_of(ghost.done_at(at_ms)),
                Pacer::Steady(time_ms) => (at_ms as f32 / (*time_ms).max(1) as f32).min(1.0),
            };
            times().map(share).collect()
        });
        commands.insert_resource(Self {
            own: times()
                .map(|at_ms| share_of(goal.done(replay.board_at(at_ms))))
                .collect(),
            best,
            span_ms,
            searches: replay.longest_searches(SEARCHES),
            spoiler: None,
        });
        let mut search = replay.spoiler_search();
        commands.spawn((
            SeekingSpoiler,
            BackgroundTask::in_steps(Urgency::Idle, move || search.advance(STEPS), note),
        ));
    }
}

fn note(In(spoiler): In<Option<Spoiler>>, mut review: If<ResMut<Review>>) {
    review.spoiler = spoiler;
}

pub fn end(tasks: Query<Entity, With<SeekingSpoiler>>, mut commands: Commands) {
    tasks
        .iter()
        .for_each(|task| commands.entity(task).despawn());
    commands.remove_resource::<Review>();
}

pub fn build(ui: &mut Ui, width: f32, playback: &Playback) {
    let review = ui.get::<Review>();
    if let Some(Spoiler {
        at_ms,
        actions_before,
        pair,
    }) = review.spoiler
    {
        let show = Seek {
            at_ms,
            actions: Some(actions_before),
            pointed: Some((pair, Reason::Spoiler)),
            ..default()
        };
        moment(ui, "spoiler", Icon::Warning, at_ms, Msg::SpoilingMove, show);
    }
    pace(ui, review, width, playback.at_ms());
    if !review.searches.is_empty() {
        ui.say(Type::Button, Msg::LongestSearches).heading();
        ui.say(Type::Small, Msg::SearchesExplained);
    }
    for (index, search) in review.searches.iter().enumerate() {
        let (open, pointed) = (
            search.open.clone(),
            search.found.map(|it| (it, Reason::Safe)),
        );
        let words = Msg::SearchOf {
            seconds: seconds_between(search.to_ms, search.from_ms).into(),
            moves: open.len().into(),
        };
        let show = Seek {
            open,
            pointed,
            ..Seek::to(search.from_ms)
        };
        moment(
            ui,
            &format!("search {index}"),
            Icon::Hint,
            search.from_ms,
            words,
            show,
        );
    }
}

/// A button that goes to a moment of the replay.
fn moment(ui: &mut Ui, id: &str, icon: Icon, at_ms: u64, words: Msg, show: Seek) {
    ui.pressable(id, ui.t(words.clone()), show, |ui| {
        ui.icon(
            icon,
            18.0,
            if icon == Icon::Warning {
                ui.inks.warning
            } else {
                ui.inks.accent
            },
        );
        ui.text(Type::Label, clock_face(at_ms));
        ui.say(Type::Body, words).grow();
    });
}

fn pace(ui: &mut Ui, review: &Review, width: f32, at_ms: u64) {
    let size = Vec2::new(
        width,
        if ui.viewport.is_tall() || ui.viewport.is_low() {
            64.0
        } else {
            140.0
        },
    );
    let best = review
        .best
        .as_ref()
        .map(|it| (it, Msg::BestRun, ui.inks.accent));
    let curves: Vec<_> = best
        .into_iter()
        .chain([(&review.own, Msg::ThisRun, ui.inks.heading)])
        .collect();
    ui.column(TIGHT, |ui| {
        ui.row(GAP, |ui| {
            ui.say(Type::Label, Msg::Pace).grow();
            for (_, label, color) in &curves {
                ui.text(Type::Label, format!("— {}", ui.t(label.clone())))
                    .color(*color);
            }
        });
        ui.row(0.0, |ui| {
            for (shares, _, color) in &curves {
                ui.row(0.0, |ui| ui.curve(shares, [0.0, 1.0], size, *color))
                    .at(Rect::from_corners(Vec2::ZERO, size));
            }
            let now = TIGHT + (size.x - 2.0 * TIGHT) * at_ms as f32 / review.span_ms as f32;
            ui.node(default())
                .with(BackgroundColor(palette::GOLD.darker(0.2)))
                .at(Rect::new(now - 1.0, 0.0, now + 1.0, size.y));
        })
        .style(move |node| node.height = px(size.y));
    })
    .card(GAP);
}
