//! What the keys and the HUD's buttons ask of a round.

use bevy::prelude::*;

use crate::{
    game::{
        kit::action::Action,
        play::{
            hints::AskAdvice,
            on_board::Play,
            phase::Phase,
            racing::{Racing, UseProp},
            requests::Requested,
            saving::SavedAs,
            setup::Setup,
            start::Restart,
        },
        screens::menus::menu::{Menu, Menus, confirm},
        services::{active_profile::ActiveProfile, input::intent::Intent, text::message::Msg},
    },
    race::Race,
    round::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_on);
}

fn pass_on(
    intent: On<Intent>,
    phase: If<Res<State<Phase>>>,
    menus: Res<Menus>,
    race: Option<Single<&Racing>>,
    play: Single<&Play, With<Setup>>,
    mut commands: Commands,
) {
    let (phase, top) = (*phase.get(), menus.top());
    let sees_board =
        matches!(phase, Phase::Running | Phase::Stuck) || matches!(top, Some(Menu::Spoiled(_)));
    let may_restart = match top {
        // What a win has earned is shown first.
        None => phase != Phase::Won,
        Some(menu) => matches!(
            menu,
            Menu::Pause | Menu::Stuck | Menu::Spoiled(_) | Menu::Result | Menu::More
        ),
    };
    match *intent {
        Intent::Hint if phase == Phase::Running && race.is_none() => {
            commands.trigger(AskAdvice::Hint)
        }
        // A race has no hint, so there its key uses a prop too.
        Intent::Hint | Intent::OldestProp if phase == Phase::Running => {
            let of_race = race.and_then(|it| it.usable_props(Race::PLAYER).next());
            if let Some(oldest) = of_race.or_else(|| play.hand().oldest_first().next()) {
                commands.trigger(UseProp(oldest.slot));
            }
        }
        Intent::Prop(slot) if phase == Phase::Running => commands.trigger(UseProp(slot)),
        Intent::Undo if sees_board => commands.trigger(Requested(Request::Undo)),
        Intent::Redo if sees_board => commands.trigger(Requested(Request::Redo)),
        // A stuck board's question has said what it costs.
        Intent::Reshuffle if sees_board && play.lives_left() > Some(0) && !play.is_stuck() => {
            commands.run_system_cached(spend_life)
        }
        Intent::Reshuffle if sees_board => commands.trigger(Requested(Request::Reshuffle)),
        Intent::Restart if may_restart => {
            commands.run_system_cached_with(restart, (Restart::SameBoard, phase))
        }
        Intent::NewGame if may_restart => {
            commands.run_system_cached_with(restart, (Restart::NewBoard, phase))
        }
        _ => {}
    }
}

/// The first time, it says what a reshuffle costs in a run, and asks.
fn spend_life(profile: Res<ActiveProfile>, mut commands: Commands) {
    const LESSON: &str = "rule-lives";
    let reshuffle = Requested(Request::Reshuffle);
    if profile.has_done_lesson(LESSON) {
        return commands.trigger(reshuffle);
    }
    let note = Action::change(|profile: &mut ActiveProfile| profile.finish_lesson(LESSON));
    commands.trigger(confirm(Msg::ConfirmLife, note.then(reshuffle)));
}

/// Asks first where a slip of the finger would cost something.
fn restart(
    In((restart, phase)): In<(Restart, Phase)>,
    board: Single<(&Play, Option<&SavedAs>, &Setup)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (play, saved, setup) = *board;
    if setup.is_live() {
        return;
    }
    let question = match phase {
        Phase::Lost => None,
        _ if play.has_finished_course() => None,
        _ if play.mode().run().is_some() => (play.score() > 0).then_some(Msg::ConfirmNewRun),
        Phase::Won => None,
        _ if saved.is_some_and(|it| profile.is_first_daily(it.0, play.mode())) => {
            Some(Msg::ConfirmDaily)
        }
        _ if play.pairs_cleared() == 0 || play.is_out_of_moves() => None,
        _ if restart == Restart::SameBoard => Some(Msg::ConfirmRestart),
        _ => Some(Msg::ConfirmNewGame),
    };
    match question {
        Some(question) => commands.trigger(confirm(question, restart)),
        None => commands.trigger(restart),
    }
}
