//! The states of a round. Each follows from the round, the countdown and the open menus.

use bevy::prelude::*;

use super::{Countdown, Play, save};
use crate::game::{
    Screen, Step,
    art::Loading,
    board::{self, Concealed, Control, Faces, Layout},
    clock::Now,
    errand::Errand,
    menus::{self, Menu, Menus},
    store::{Preferences, Store, today},
    window::pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .add_systems(
            Update,
            (
                settle.in_set(Step::Settle),
                show_result.in_set(Step::React),
                report_board
                    .after(board::Drawing::Layout)
                    .in_set(Step::Draw),
            )
                .distributive_run_if(resource_exists::<Play>),
        )
        .add_systems(OnEnter(Phase::Paused), save)
        .add_systems(OnEnter(Phase::Won), finish)
        .add_systems(OnEnter(Phase::Lost), finish);
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub(in crate::game) enum Phase {
    /// The tiles' pictures are not there yet.
    #[default]
    Dealing,
    Running,
    /// The clock stands and the symbols are hidden.
    Paused,
    /// No move is left: the clock stands while the player decides.
    Halted,
    Won,
    Lost,
}

impl Phase {
    pub fn current(world: &World) -> Option<Self> {
        world.get_resource::<State<Self>>().map(|state| **state)
    }

    pub fn is_current(self, world: &World) -> bool {
        Self::current(world) == Some(self)
    }
}

/// A kill refunds at most this much of the clock.
const SAVE_EVERY_MS: u64 = 3000;

fn settle(world: &mut World, mut saved_period: Local<u64>) {
    let play = world.resource::<Play>();
    let played_ms = world.resource::<Countdown>().played_ms();
    // A new round's layout and sheet are asked for at the end of its first frame.
    let has_pictures = !world.is_resource_added::<Play>()
        && (!Phase::Dealing.is_current(world)
            || (world.resource::<Loading>()).is_settled(&world.resource::<Faces>().sheet));
    let phase = match world.resource::<Menus>().top() {
        _ if !has_pictures => Phase::Dealing,
        _ if play.round.is_won() => Phase::Won,
        _ if play.round.is_lost(played_ms) => Phase::Lost,
        Some(Menu::Stuck) => Phase::Halted,
        Some(_) => Phase::Paused,
        None if play.round.is_stuck() => {
            menus::open(world, Menu::Stuck);
            Phase::Halted
        }
        None => Phase::Running,
    };
    if !phase.is_current(world) {
        world.resource_mut::<NextState<Phase>>().set(phase);
        match phase {
            Phase::Paused => debug!("paused ms={played_ms}"),
            Phase::Running if played_ms > 0 => debug!("resumed ms={played_ms}"),
            _ => {}
        }
    }

    let is_running = phase == Phase::Running;
    let is_covered = world.resource::<Menus>().top().is_some();
    let conceals = phase == Phase::Paused || (phase == Phase::Dealing && is_covered);
    world
        .resource_mut::<Concealed>()
        .set_if_neq(Concealed(conceals));
    *world.resource_mut() = if is_running {
        Control::Picks
    } else {
        Control::Nothing
    };
    let is_waiting = world.contains_resource::<Errand>();
    let mut countdown = world.resource_mut::<Countdown>();
    countdown.is_running = is_running && !is_waiting;
    let next_second = countdown.until_next_second();
    if phase == Phase::Dealing {
        world.resource_mut::<Pace>().keep_drawing();
    } else if is_running && world.resource::<Play>().keeps_score() {
        world.resource_mut::<Pace>().wake_in(next_second);
        let period = played_ms / SAVE_EVERY_MS;
        if std::mem::replace(&mut *saved_period, period) != period {
            save(world);
        }
    }
}

fn report_board(layout: Res<Layout>, phase: Option<Res<State<Phase>>>, mut told: Local<String>) {
    if phase
        .as_ref()
        .is_none_or(|phase| ***phase == Phase::Dealing)
    {
        told.clear();
    } else if phase.is_some_and(|phase| **phase == Phase::Running) && *told != layout.describe() {
        *told = layout.describe();
        debug!("board {}", *told);
    }
}

/// When the result comes up. Till then the player sees the flourish, or what was left, and a
/// click that was meant for a tile cannot hit one of its buttons.
#[derive(Resource)]
pub(super) struct ResultDue(Now);

fn finish(
    mut play: ResMut<Play>,
    mut store: ResMut<Store>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if play.is_kept() {
        play.summary = Some(store.finish(&play.round, today()));
        play.best = store.best(&play.round);
    }
    let score = play.round.score();
    match play.round.is_won() {
        true => debug!("won score={score}"),
        false => debug!("lost score={score}"),
    }
    let delay = if preferences.reduced_motion { 0.5 } else { 1.0 };
    commands.insert_resource(ResultDue(now.plus(delay)));
    commands.queue(super::matching::forget);
    commands.remove_resource::<super::advice::Search>();
}

fn show_result(world: &mut World) {
    let Some(ResultDue(due)) = world.get_resource() else {
        return;
    };
    if world.resource::<Now>() >= due {
        world.remove_resource::<ResultDue>();
        menus::close_all(world);
        menus::open(world, Menu::Result);
    }
    world.resource_mut::<Pace>().keep_drawing();
}
