//! Deals and reshuffles that take longer than a frame.

use std::{sync::mpsc, time::Duration};

use bevy::{prelude::*, window::CursorIcon};

use super::driver::{Game, level};
use crate::game::{
    ground::{
        arrival::Arrival,
        background_task::{BackgroundTask, Patience},
    },
    play::{
        origin::Origin,
        phase::Phase,
        start::{Restart, StartRound},
    },
    screens::rounds::leaving::LeaveRound,
};

fn on_a_slow_machine() -> Game {
    let mut game = Game::of("(rows: 4, columns: 6, seconds: 100)");
    game.world().insert_resource(Patience(Duration::ZERO));
    game
}

fn finish(game: &mut Game) {
    game.finish_tasks();
    game.settle();
    assert!(!game.is_waiting());
}

#[test]
fn waiting_costs_no_time_no_click_and_no_news() {
    let mut game = on_a_slow_machine();
    let (release, released) = mpsc::channel();
    let check = |In(done): In<Result<(), mpsc::RecvError>>| assert_eq!(done, Ok(()));
    game.world()
        .spawn(BackgroundTask::blocking(move || released.recv(), check));
    game.settle();
    let (played, pair) = (game.played_ms(), game.solution()[0]);
    game.join(pair);
    game.world().write_message(Arrival::Hidden);
    game.pass(200.0);
    assert_eq!((game.pairs_left(), game.menu()), (Some(12), "none"));
    assert_eq!(game.count::<CursorIcon>(), 1);

    release.send(()).unwrap();
    finish(&mut game);
    assert_eq!((game.pairs_left(), game.menu()), (Some(11), "pause"));
    assert_eq!((game.played_ms(), game.count::<CursorIcon>()), (played, 0));
    game.press(&["resume"]);
    assert_eq!(game.phase(), Some(Phase::Running));
}

#[test]
fn a_slow_reshuffle_and_a_slow_deal_arrive() {
    let mut game = on_a_slow_machine();
    for (keys, reshuffles) in [(&["s"][..], 1), (&["n"], 0), (&["s", "ctrl+z", "s"], 2)] {
        let before = game.round().board().clone();
        keys.iter().for_each(|key| game.type_key(key));
        game.frame();
        assert!(game.is_waiting() && *game.round().board() == before);
        keys.iter().for_each(|_| {
            game.finish_tasks();
            game.settle();
        });
        finish(&mut game);
        assert_ne!(*game.round().board(), before);
        assert_eq!(game.round().help().reshuffles, reshuffles);
        game.assert_tiles_are_the_board();
    }
}

#[test]
fn only_the_latest_wish_is_granted() {
    let mut game = on_a_slow_machine();
    for columns in [8, 10] {
        let level = level(&format!("(rows: 2, columns: {columns})"));
        let start = StartRound::level(Origin::Given(level), None, game.get()).unwrap();
        game.trigger(start);
    }
    game.frame();
    finish(&mut game);
    assert_eq!(game.pairs_left(), Some(10));

    game.trigger(Restart::NewBoard);
    game.trigger(LeaveRound);
    finish(&mut game);
    assert_eq!((game.pairs_left(), game.menu()), (None, "title"));
}
