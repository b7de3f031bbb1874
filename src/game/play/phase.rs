//! The states of the player's round, won and lost among them. Each follows from the round, the
//! countdown and whether play is paused.

use bevy::prelude::*;

use super::{
    announcements::Played,
    countdown::{Countdown, Pulse},
    on_board::Play,
    setup::Setup,
    watching::Watched,
};
use crate::{
    game::{
        board::{
            faces::Faces,
            highlights::{Concealed, Highlights},
            layout::{Drawing, Layout},
            picking::Control,
            picture::Picture,
            selection::Selection,
        },
        ground::{
            background_task::{BackgroundTask, is_waiting},
            clock::Now,
            frame::{FrameSet, Screen},
            pace::Pace,
        },
        services::{art::loading::Loading, input::queue::InputQueue},
    },
    round::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .init_resource::<Paused>()
        .add_observer(settle_before_more_input)
        .add_systems(Update, derive_phase.in_set(FrameSet::Settle))
        .add_systems(
            Update,
            (hand_over_boards, run_countdown).in_set(FrameSet::React),
        )
        .add_systems(
            Update,
            report_board.after(Drawing::Layout).in_set(FrameSet::Draw),
        );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Phase {
    /// The tiles' pictures are not there yet.
    #[default]
    Dealing,
    /// A race is about to start: the clock stands and the symbols are hidden.
    CountIn,
    Running,
    /// The clock stands and the symbols are hidden.
    Paused,
    /// No pair can be joined, or the moves have run out: the clock stands while the player decides.
    Stuck,
    Won,
    Lost,
}

/// On a board that waits for the count to end.
#[derive(Component, Default)]
pub struct CountIn {
    /// The number that is up.
    pub number: u8,
    pub(super) since: Now,
}

/// Set by whoever puts something in front of the board.
#[derive(Resource, Default)]
pub struct Paused(pub bool);

/// A win has to be recorded before a press of the same frame can leave the board.
fn settle_before_more_input(played: On<Played>, mut queue: ResMut<InputQueue>) {
    if played
        .outcomes
        .iter()
        .any(|it| matches!(it, Outcome::Won | Outcome::Stuck | Outcome::OutOfMoves))
    {
        queue.rest_until_next_frame();
    }
}

fn derive_phase(
    board: Single<(&Play, &Faces, Option<&Picture>, Ref<Setup>, Has<CountIn>)>,
    phase: If<Res<State<Phase>>>,
    paused: Res<Paused>,
    countdown: Res<Countdown>,
    loading: Res<Loading>,
    mut next: ResMut<NextState<Phase>>,
) {
    let ((play, faces, picture, setup, is_counting), played_ms) =
        (board.into_inner(), countdown.played_ms());
    let wanted = match *phase.get() {
        Phase::Dealing if !faces.have_arrived(&loading) => Phase::Dealing,
        Phase::Dealing if picture.is_some_and(|it| it.is_loading(&loading)) => Phase::Dealing,
        // Whatever the last round's phase was, it ends.
        last if last != Phase::Dealing && setup.is_added() => Phase::Dealing,
        _ if play.is_won() => Phase::Won,
        _ if play.is_lost(played_ms) => Phase::Lost,
        _ if paused.0 => Phase::Paused,
        _ if is_counting => Phase::CountIn,
        _ if play.is_stuck() => Phase::Stuck,
        _ => Phase::Running,
    };
    if wanted != *phase.get() {
        next.set(wanted);
        match wanted {
            Phase::Paused => debug!("paused ms={played_ms}"),
            Phase::Running if played_ms > 0 => debug!("resumed ms={played_ms}"),
            Phase::Won => debug!("won score={}", play.score()),
            Phase::Lost => debug!("lost score={}", play.score()),
            _ => {}
        }
    }
}

fn hand_over_boards(
    mut boards: Query<
        (
            &mut Control,
            &mut Concealed,
            &mut Selection,
            &mut Highlights,
            Has<CountIn>,
        ),
        (With<Play>, Without<Watched>),
    >,
    phase: If<Res<State<Phase>>>,
    paused: Res<Paused>,
    mut pace: ResMut<Pace>,
) {
    let phase = *phase.get();
    if phase == Phase::Dealing {
        pace.keep_drawing();
    }
    for (mut control, mut concealed, mut selection, mut highlights, is_counting) in &mut boards {
        *control = if phase == Phase::Running {
            Control::Picks
        } else {
            Control::Nothing
        };
        concealed.set_if_neq(Concealed(
            is_counting || (paused.0 && matches!(phase, Phase::Paused | Phase::Dealing)),
        ));
        if phase == Phase::Lost {
            selection.set_if_neq(default());
            highlights.set_if_neq(default());
        }
    }
}

fn run_countdown(
    play: Single<&Play, With<Setup>>,
    phase: If<Res<State<Phase>>>,
    tasks: Query<&BackgroundTask>,
    mut countdown: ResMut<Countdown>,
    mut pace: ResMut<Pace>,
) {
    countdown.pulse = match *phase.get() == Phase::Running && !is_waiting(tasks) {
        false => Pulse::Stopped,
        true if play.is_against_the_clock() => Pulse::Ticking,
        true => Pulse::Quiet,
    };
    if countdown.pulse == Pulse::Ticking {
        pace.wake_in(countdown.until_next_second(&play));
    }
}

fn report_board(
    layout: Single<&Layout, With<Setup>>,
    phase: If<Res<State<Phase>>>,
    mut told: Local<Option<Layout>>,
) {
    match phase.get() {
        Phase::Dealing => *told = None,
        Phase::Running if told.replace(**layout) != Some(**layout) => {
            debug!("board {}", layout.describe())
        }
        _ => {}
    }
}
