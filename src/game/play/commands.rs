//! What the keys and the HUD's buttons do during a round.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Phase, Play, Seeking, advice, again, new_board, request, say};
use crate::{
    game::{
        Step, errand,
        input::Intent,
        menus::{self, Menu, Menus},
        platform::Arrival,
        sound::Sound,
        store::Store,
        unread,
    },
    round::{Denied, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (obey, pause_when_hidden)
            .in_set(Step::Act)
            .after(menus::Obey),
    );
}

fn obey(world: &mut World, mut intents: Local<MessageCursor<Intent>>) {
    for intent in unread(world, &mut intents) {
        // The state is still that of the frame's start, so the Esc that closed a menu opens none.
        let Some(phase) = Phase::current(world) else {
            continue;
        };
        let top = world.resource::<Menus>().top();
        let sees_board = matches!(phase, Phase::Running | Phase::Halted)
            || matches!(top, Some(Menu::Spoiled { .. }));
        let may_leave = matches!(top, None | Some(Menu::Pause | Menu::Stuck | Menu::Result));
        match intent {
            Intent::Back | Intent::Pause if phase == Phase::Running && top.is_none() => {
                menus::open(world, Menu::Pause);
            }
            Intent::Hint if phase == Phase::Running => ask(world, Request::Hint),
            Intent::Undo if sees_board => ask(world, Request::Undo),
            Intent::Redo if sees_board => ask(world, Request::Redo),
            Intent::Reshuffle if sees_board => ask(world, Request::Reshuffle),
            Intent::Restart if may_leave => give_up_for(world, "confirm-restart", again),
            Intent::NewGame if may_leave => give_up_for(world, "confirm-new-game", new_board),
            _ => {}
        }
    }
}

/// Asks first where a slip of the finger would cost something.
fn give_up_for(world: &mut World, question: &'static str, start: fn(&mut World)) {
    let Some(Play { round, .. }) = world.get_resource() else {
        return;
    };
    let is_run = round.mode().run().is_some();
    let question = match Phase::current(world) {
        Some(Phase::Lost) => None,
        _ if is_run => (round.score() > 0).then_some("confirm-new-run"),
        Some(Phase::Won) => None,
        _ if world.resource::<Store>().is_first_daily(round.mode()) => Some("confirm-daily"),
        _ => (round.pairs_cleared() > 0).then_some(question),
    };
    match question {
        Some(question) => menus::confirm(world, question, String::new(), start),
        None => start(world),
    }
}

/// Makes a request other than a match, and says why if it is denied.
pub(in crate::game) fn ask(world: &mut World, wish: Request) {
    let play = world
        .get_resource::<Play>()
        .filter(|_| wish == Request::Reshuffle);
    match play.and_then(|it| it.round.reshuffle_search().ok()) {
        Some(search) => errand::run(world, search, move |world, _| ask_now(world, wish)),
        None => ask_now(world, wish),
    }
}

fn ask_now(world: &mut World, wish: Request) {
    let reason = match request(world, wish) {
        Ok(()) if wish == Request::Hint => return advice::seek(world, Seeking::Hint),
        Ok(()) => return menus::close_all(world),
        Err(Denied::NoneLeft) if wish == Request::Hint => "no-hints-left",
        Err(Denied::NoneLeft) => "no-reshuffles-left",
        Err(Denied::FixedPuzzle) => "puzzle-not-reshuffled",
        Err(Denied::NothingToUndo) => "nothing-to-undo",
        Err(Denied::NothingToRedo) => "nothing-to-redo",
        Err(Denied::NoTimeToUndo) => "no-time-to-undo",
        Err(_) => return,
    };
    say(world, reason);
    world.write_message(Sound::Refuse);
}

fn pause_when_hidden(world: &mut World, mut arrivals: Local<MessageCursor<Arrival>>) {
    let arrivals = unread(world, &mut arrivals);
    let is_hidden = arrivals.iter().any(|it| matches!(it, Arrival::Hidden));
    let is_in_play = Phase::Running.is_current(world) || Phase::Dealing.is_current(world);
    if is_hidden && is_in_play && world.resource::<Menus>().top().is_none() {
        menus::open(world, Menu::Pause);
    }
}
