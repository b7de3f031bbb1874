//! Where and how large each tile is drawn. The rules never wait for any of this.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    depth,
    layout::{Drawing, Layout},
    line,
    selection::{Hovered, Selection},
};
use crate::game::{
    ground::{clock::Now, pace::Pace},
    services::active_profile::ActiveSettings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            animate.in_set(Drawing::Pieces),
            place_fixtures.in_set(Drawing::Fixtures),
        ),
    );
}

const APPEAR: f32 = 0.22;
/// A dealt tile turns over in this time, once it has half appeared.
const TURN: f32 = 0.2;
const SHAKE: f32 = 0.32;
const POP: f32 = 0.2;
const FALL_WAITS: f32 = line::RUN + 0.05;

#[derive(Component)]
pub struct Pose {
    /// Where the player last saw it.
    pub place: Vec2,
    trip: Option<Trip>,
    appears: Option<Now>,
    turns_over: Option<Now>,
    shaken: Option<Now>,
    vanishes: Option<Now>,
    /// When it is simply gone, because an effect takes its place.
    leaves: Option<Now>,
    /// From 0, lying flat, to 1, selected.
    lift: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// By gravity, once the matched pair has popped.
    Fall,
    /// Back, by an undo.
    Slide,
    /// In a curve, by a reshuffle.
    Flight,
}

#[derive(Clone, Copy)]
struct Trip {
    from: Vec2,
    to: Vec2,
    motion: Motion,
    start: Now,
}

/// Seconds from a match until a piece that falls so many cells has landed.
pub fn landing_time(cells: f32) -> f32 {
    FALL_WAITS + fall_time(cells)
}

fn fall_time(cells: f32) -> f32 {
    0.12 + 0.05 * cells.sqrt()
}

impl Trip {
    /// Where it is by now, and whether it has arrived.
    fn at(&self, now: Now) -> (Vec2, bool) {
        let way = self.to - self.from;
        let (seconds, curve, bend) = match self.motion {
            Motion::Fall => (fall_time(way.length()), EaseFunction::QuadraticIn, 0.0),
            Motion::Slide => (0.2, EaseFunction::CubicOut, 0.0),
            Motion::Flight => (0.55, EaseFunction::CubicInOut, 0.18),
        };
        let progress = now.progress(self.start, seconds);
        let eased = curve.sample_clamped(progress);
        let swerve = way.perp() * bend * (eased * PI).sin();
        (self.from + way * eased + swerve, progress >= 1.0)
    }
}

impl Pose {
    pub fn new(place: Vec2, appears: Option<Now>) -> Self {
        Self {
            place,
            trip: None,
            appears,
            turns_over: None,
            shaken: None,
            vanishes: None,
            leaves: None,
            lift: 0.0,
        }
    }

    /// Arrives with its back up, and then turns over.
    pub fn dealt(place: Vec2, appears: Now) -> Self {
        Self {
            turns_over: Some(appears.plus(APPEAR / 2.0)),
            ..Self::new(place, Some(appears))
        }
    }

    pub fn shows_back(&self, now: Now) -> bool {
        self.turns_over
            .is_some_and(|start| now.progress(start, TURN) < 0.5)
    }

    pub fn travel(&mut self, to: Vec2, motion: Motion, now: Now) {
        let waits = motion == Motion::Fall;
        self.trip = Some(Trip {
            from: self.place,
            to,
            motion,
            start: now.plus(if waits { FALL_WAITS } else { 0.0 }),
        });
    }

    pub fn vanish(&mut self, now: Now) {
        self.vanishes = Some(now.plus(line::RUN));
    }

    pub fn is_vanishing(&self) -> bool {
        self.vanishes.is_some()
    }

    pub fn leave(&mut self, at: Now) {
        self.leaves = Some(at);
    }

    pub fn shake(&mut self, now: Now) {
        self.shaken = Some(now);
    }

    fn is_still(&self) -> bool {
        self.trip.is_none()
            && self
                .appears
                .or(self.turns_over)
                .or(self.shaken)
                .or(self.vanishes)
                .or(self.leaves)
                .is_none()
    }
}

/// How far an animation has come, forgetting it once it is over.
fn run(start: &mut Option<Now>, now: Now, seconds: f32) -> f32 {
    let progress = start.map_or(1.0, |start| now.progress(start, seconds));
    start.take_if(|_| progress >= 1.0);
    progress
}

pub(super) fn animate(
    mut pieces: Query<(Entity, &ChildOf, &mut Pose, &mut Transform, &mut Sprite)>,
    boards: Query<(Ref<Layout>, &Selection, &Hovered)>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
    mut last: Local<Now>,
) {
    let calm = settings.reduced_motion;
    let step = now.since(std::mem::replace(&mut *last, *now)).min(0.05) * 9.0;
    for (entity, board, mut pose, mut transform, mut sprite) in &mut pieces {
        let Ok((layout, selection, hovered)) = boards.get(board.parent()) else {
            continue;
        };
        if pose.leaves.is_some_and(|at| calm || at <= *now) {
            commands.entity(entity).despawn();
            continue;
        }
        let is_going = pose.vanishes.is_some_and(|at| at <= now.plus(line::RUN));
        let wanted_lift = if selection.0 == Some(entity) || is_going {
            1.0
        } else if hovered.0 == Some(entity) {
            0.4
        } else {
            0.0
        };
        if pose.is_still() && pose.lift == wanted_lift {
            if !layout.is_changed() && !pose.is_added() {
                continue;
            }
        } else {
            pace.keep_drawing();
        }
        // Most of the way up at once, so that the very next frame answers the player.
        pose.lift = match wanted_lift > pose.lift {
            true => (pose.lift + step).clamp(wanted_lift * 0.7, wanted_lift),
            false => (pose.lift - step).max(wanted_lift),
        };
        if calm {
            (pose.appears, pose.turns_over, pose.shaken, pose.lift) =
                (None, None, None, wanted_lift);
        }
        if let Some(trip) = pose.trip {
            let (place, arrived) = trip.at(*now);
            pose.place = if arrived || calm { trip.to } else { place };
            pose.trip.take_if(|_| arrived || calm);
        }

        let mut size = 1.0 + 0.12 * pose.lift;
        size *= EaseFunction::BackOut.sample_clamped(run(&mut pose.appears, *now, APPEAR));
        let breadth = (run(&mut pose.turns_over, *now, TURN) * PI).cos().abs();
        let shaken = run(&mut pose.shaken, *now, SHAKE);
        let sway = (shaken * 3.0 * TAU).sin() * 0.11 * (1.0 - shaken);
        if let Some(start) = pose.vanishes {
            let popped = now.progress(start, POP);
            if popped >= 1.0 {
                commands.entity(entity).despawn();
            }
            if !calm {
                size *= 1.0 - EaseFunction::BackIn.sample_clamped(popped);
            }
            sprite.color.set_alpha(1.0 - popped * popped);
        }

        let raised = pose.lift + if pose.trip.is_some() { 0.2 } else { 0.0 };
        let at = layout.world(pose.place) + Vec2::new(sway, 0.05 * pose.lift) * layout.pitch;
        *transform = Transform::from_translation(at.extend(depth::TILE + raised))
            .with_scale((Vec2::new(breadth, 1.0) * size * layout.pitch).extend(1.0));
    }
}

/// A sprite that covers a rectangle of places, at a depth.
#[derive(Component)]
pub struct Fixture(pub Rect, pub f32);

fn place_fixtures(
    mut fixtures: Query<(&Fixture, &ChildOf, &mut Transform)>,
    boards: Query<&Layout>,
) {
    for (Fixture(places, z), board, mut transform) in &mut fixtures {
        let Ok(layout) = boards.get(board.parent()) else {
            continue;
        };
        let rect = Rect::from_corners(layout.world(places.min), layout.world(places.max));
        let turn = Quat::from_rotation_z(if layout.is_turned { -PI / 2.0 } else { 0.0 });
        let placed = Transform::from_translation(rect.center().extend(*z)).with_rotation(turn);
        transform.set_if_neq(placed.with_scale((places.size() * layout.pitch).extend(1.0)));
    }
}
