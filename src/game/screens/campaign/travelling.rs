//! Where the player is on the map, and the walk from a level that is won to the next.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace},
    kit::{action::Action, ink_wash::SPREADING},
    play::{records::Gains, setup::Setup},
    screens::{
        menus::menu::{Menu, Menus, OpenMenu},
        rounds::leaving::LeaveRound,
    },
    services::{active_profile::ActiveSettings, library::Library},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Traveller>()
        .add_observer(note_level)
        .add_observer(note_win)
        .add_observer(open_map)
        .add_systems(Update, arrive.in_set(FrameSet::React));
}

/// Seconds from the opening of the map until colour begins to spread.
pub const COLOUR_WAITS: f32 = 0.3;

/// Each level is given by its stem.
#[derive(Resource, Default)]
pub struct Traveller {
    /// The level of the campaign that was last played or looked at.
    pub at: Option<String>,
    /// The one whose part of the map is coloured as the map opens.
    pub colouring: Option<String>,
    newly_won: Option<String>,
}

/// What happens at a moment, if the map is still on top by then.
#[derive(Component)]
struct Walk(Now, Action);

fn stem_in_campaign(setup: &Setup, library: &Library) -> Option<String> {
    setup.mode.identity().filter(|it| it.pack().is_none())?;
    setup.stem(library).map(str::to_owned)
}

fn note_level(
    shown: On<Add, Setup>,
    boards: Query<&Setup>,
    library: Res<Library>,
    mut traveller: ResMut<Traveller>,
) -> Result {
    if let Some(stem) = stem_in_campaign(boards.get(shown.entity)?, &library) {
        traveller.at = Some(stem);
    }
    Ok(())
}

fn note_win(
    won: On<Add, Gains>,
    boards: Query<(&Setup, &Gains)>,
    library: Res<Library>,
    mut traveller: ResMut<Traveller>,
) -> Result {
    let (setup, gains) = boards.get(won.entity)?;
    if let Some(stem) = stem_in_campaign(setup, &library).filter(|_| gains.has_piece) {
        traveller.newly_won = Some(stem);
    }
    Ok(())
}

fn open_map(opened: On<OpenMenu>, mut traveller: ResMut<Traveller>) {
    match &opened.0 {
        Menu::Campaign => traveller.colouring = traveller.newly_won.take(),
        Menu::Briefing(stem) => traveller.at = Some(stem.clone()),
        _ => {}
    }
}

/// Leaves a level that is won, lets the player watch the map take its colour, and does `next`.
pub fn walk_on(
    In(next): In<Action>,
    board: Single<(&Setup, Option<&Gains>)>,
    library: Res<Library>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (setup, gains) = *board;
    commands.trigger(LeaveRound);
    let is_new =
        gains.is_some_and(|it| it.has_piece) && stem_in_campaign(setup, &library).is_some();
    if is_new && !settings.reduced_motion {
        commands.spawn(Walk(now.plus(COLOUR_WAITS + SPREADING + 0.2), next));
    } else {
        next.perform(&mut commands);
    }
}

fn arrive(
    walks: Query<(Entity, &Walk)>,
    menus: Res<Menus>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, Walk(due, next)) in &walks {
        if !matches!(menus.top(), Some(Menu::Campaign)) {
            commands.entity(entity).despawn();
        } else if *now < *due {
            pace.wake_in(Duration::from_secs_f32(due.since(*now)));
        } else {
            commands.entity(entity).despawn();
            next.perform(&mut commands);
        }
    }
}
