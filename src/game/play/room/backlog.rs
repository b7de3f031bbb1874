//! What the server has told of the room's race, on its way to the screen. A deal or a reshuffle is
//! worked out beside the frames, and all that came after it waits for it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{SentAway, live_race};
use crate::{
    game::{
        ground::{
            background_task::{BackgroundTask, Urgency},
            pace::Pace,
        },
        play::{on_board::Play, racing::Racing},
    },
    race::live::{Farewell, Seating, Turn, UndealtRace},
};

pub(super) enum RaceNews {
    Started(Box<UndealtRace>),
    Turn(Turn),
    Over { race: u32, standings: Vec<usize> },
}

/// On the room.
#[derive(Component, Default)]
pub(super) struct TurnBacklog {
    pub news: VecDeque<RaceNews>,
    is_dealing: bool,
}

/// On the task that the backlog is waiting for.
#[derive(Component)]
pub(super) struct HoldsBacklog;

impl TurnBacklog {
    /// Whether the board on screen, if any, is from an earlier race than the server's.
    pub fn awaits_deal(&self) -> bool {
        self.is_dealing || (self.news.iter()).any(|it| matches!(it, RaceNews::Started(_)))
    }
}

pub(super) fn work_through(
    room: Single<(Entity, &mut TurnBacklog)>,
    mut races: Query<(Entity, &mut Racing, Has<Play>), live_race::Ongoing>,
    tasks: Query<(), With<HoldsBacklog>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (room, mut backlog) = room.into_inner();
    if !backlog.news.is_empty() {
        pace.keep_drawing();
    }
    while tasks.is_empty()
        && let Some(news) = backlog.news.pop_front()
    {
        let task = match news {
            RaceNews::Started(undealt) => {
                backlog.is_dealing = true;
                BackgroundTask::in_one_piece(Urgency::Prompt, move || deal(&undealt), seat)
            }
            RaceNews::Turn(turn) => {
                let Some((board, mut race, is_playing)) = races.iter_mut().next() else {
                    continue;
                };
                let Some(search) = race.search_for_turn(turn) else {
                    live_race::follow(turn, board, &mut race, is_playing, &mut commands);
                    continue;
                };
                backlog.news.push_front(RaceNews::Turn(turn));
                BackgroundTask::in_one_piece(Urgency::Prompt, search, |In(()): In<()>| {})
            }
            RaceNews::Over { race, standings } => {
                return commands.run_system_cached_with(live_race::finish, (race, standings));
            }
        };
        commands.spawn((HoldsBacklog, ChildOf(room), task));
        return;
    }
}

/// Of a race that is over, the player gets the places and not the board.
fn deal(undealt: &UndealtRace) -> Result<Seating, String> {
    let mut seating = undealt.deal()?;
    seating.own.take_if(|_| undealt.is_over);
    Ok(seating)
}

fn seat(
    In(seating): In<Result<Seating, String>>,
    mut backlog: Single<&mut TurnBacklog>,
    mut commands: Commands,
) {
    backlog.is_dealing = false;
    match seating {
        Ok(seating) => commands.run_system_cached_with(live_race::seat, seating),
        Err(cause) => {
            error!("the server has sent a race that cannot be dealt: {cause}");
            commands.trigger(SentAway(Farewell::Misunderstood));
        }
    }
}
