//! The counters of lanterns and carp, and the lanterns that float up to theirs.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            clock::Now,
            frame::{FrameSet, Screen},
            pace::Pace,
            viewport::Viewport,
        },
        kit::{
            builder::{Type, Ui},
            layer::Depth,
            palette::TIGHT,
            transition::Entrance,
        },
        play::{announcements::Played, goal_feedback::Freed, on_board::Play, setup::Setup},
        services::{
            active_profile::ActiveSettings,
            art::{covers::CoverArt, loading::Loading},
            text::levels::goal_counts,
        },
    },
    level::Level,
    round::Outcome,
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out)
        .add_observer(call_back)
        .add_systems(
            Update,
            (float, arrive, count).chain().in_set(FrameSet::Draw),
        );
}

/// Seconds that a lantern takes to reach its counter.
const FLIGHT: f32 = 1.1;
/// More lanterns in the air than this would hide the board.
const MOST_IN_THE_AIR: usize = 12;

/// The picture of a counter.
#[derive(Component)]
struct Emblem(Cover);

/// The text of a counter, with the number that there were at first.
#[derive(Component)]
struct Counter(Cover, usize);

/// A lantern or a carp that is gone by the rules, and that its counter is still waiting to see.
#[derive(Component)]
pub struct OnItsWay {
    board: Entity,
    cover: Cover,
    arrives: Now,
}

/// In interface units.
#[derive(Component)]
struct Flight {
    from: Vec2,
    side: f32,
    start: Now,
}

/// One for the lanterns and one for the carp, as far as the level has them.
pub(super) fn counters(ui: &mut Ui, level: &Level, kind: Type) {
    let sorts = goal_counts(level.shape()).count();
    let side = kind.line_height() * if sorts > 1 { 1.0 } else { 1.25 };
    for (cover, total) in goal_counts(level.shape()) {
        let picture = CoverArt::load(ui.get(), ui.get()).piece(cover);
        ui.row(TIGHT, |ui| {
            ui.picture(picture, Vec2::splat(side)).with(Emblem(cover));
            let kind = if total < 10 { kind } else { Type::Button };
            ui.text(kind, "").with(Counter(cover, total)).one_line();
        });
    }
}

fn set_out(
    freed: On<Freed>,
    flights: Query<(), With<Flight>>,
    settings: Res<ActiveSettings>,
    loading: Res<Loading>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    if settings.reduced_motion || flights.iter().len() >= MOST_IN_THE_AIR {
        return;
    }
    let (board, cover, flies) = (freed.board, freed.cover, freed.cover == Cover::Lantern);
    let arrives = freed.when.plus(if flies { FLIGHT } else { 0.0 });
    let mut on_its_way = commands.spawn((
        OnItsWay {
            board,
            cover,
            arrives,
        },
        DespawnOnExit(Screen::Play),
    ));
    if flies {
        let side = (1.15 * freed.side / viewport.scale).max(44.0);
        // It is a node, since a sprite would pass behind the plaque that its counter is on.
        on_its_way.insert((
            Flight {
                from: freed.point / viewport.scale,
                side,
                start: freed.when,
            },
            Node {
                position_type: PositionType::Absolute,
                left: px(-side / 2.0),
                top: px(-side / 2.0),
                width: px(side),
                height: px(side),
                ..default()
            },
            ImageNode::new(CoverArt::load(&settings, &loading).piece(cover)),
            GlobalZIndex(Depth::Menu as i32),
            Pickable::IGNORE,
        ));
    }
}

fn call_back(
    played: On<Played>,
    on_their_way: Query<Entity, With<OnItsWay>>,
    mut commands: Commands,
) {
    if played.outcomes.contains(&Outcome::Undone) {
        on_their_way
            .iter()
            .for_each(|it| commands.entity(it).despawn());
    }
}

/// Where there is no counter to be seen, as in a replay, a lantern rises and fades.
fn float(
    mut lanterns: Query<(&Flight, &mut UiTransform, &mut ImageNode)>,
    emblems: Query<(
        &Emblem,
        &UiGlobalTransform,
        &ComputedNode,
        &InheritedVisibility,
    )>,
    now: Res<Now>,
) {
    let counter = emblems
        .iter()
        .find(|(it, .., shown)| it.0 == Cover::Lantern && shown.get());
    let counter = counter.map(|(_, place, node, _)| {
        (
            place.translation * node.inverse_scale_factor,
            node.size.x * node.inverse_scale_factor,
        )
    });
    for (flight, mut transform, mut picture) in &mut lanterns {
        let progress = now.progress(flight.start, FLIGHT);
        let (to, last_side) =
            counter.unwrap_or((flight.from - Vec2::Y * 2.5 * flight.side, flight.side));
        // It lifts off gently, and only then drifts across.
        let lift = Vec2::NEG_Y * flight.side * (progress.sqrt() * PI).sin() * 0.8;
        let at = flight
            .from
            .lerp(to, EaseFunction::CubicInOut.sample_clamped(progress))
            + lift;
        let grown = EaseFunction::BackOut.sample_clamped(progress * 4.0);
        *transform = UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: Vec2::splat(grown.lerp(last_side / flight.side, progress.powi(3))),
            rotation: Rot2::radians(0.18 * (progress * 1.5 * TAU).sin() * (1.0 - progress)),
        };
        picture.color.set_alpha(if counter.is_some() {
            1.0
        } else {
            1.0 - progress.powi(3)
        });
    }
}

fn arrive(
    on_their_way: Query<(Entity, &OnItsWay)>,
    emblems: Query<(Entity, &Emblem)>,
    boards: Query<(), With<Play>>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, on_its_way) in &on_their_way {
        pace.keep_drawing();
        if !boards.contains(on_its_way.board) {
            commands.entity(entity).despawn();
        } else if on_its_way.arrives <= *now {
            commands.entity(entity).despawn();
            for (emblem, _) in emblems.iter().filter(|(_, it)| it.0 == on_its_way.cover) {
                commands.entity(emblem).try_insert(Entrance::Bounce(*now));
            }
        }
    }
}

fn count(
    mut counters: Query<(&Counter, &mut Text)>,
    play: Single<&Play, With<Setup>>,
    on_their_way: Query<&OnItsWay>,
) {
    for (&Counter(cover, total), mut text) in &mut counters {
        let unseen = on_their_way.iter().filter(|it| it.cover == cover).count();
        let done = total.saturating_sub(play.board().cells_under(cover).count() + unseen);
        text.set_if_neq(Text(format!("{done}/{total}")));
    }
}
