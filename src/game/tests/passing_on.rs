//! A daily that is passed from one player to another.

use super::driver::Game;
use crate::{
    game::{
        ground::{arrival::Arrival, clock::Today},
        play::records::ToBeat,
        screens::menus::menu::{Menu, Menus},
        services::active_profile::ActiveProfile,
    },
    profile::{DailyCard, DailyResult, Memory},
    round::Date,
};

fn day(day: u32) -> Date {
    Date::from_ymd_opt(2027, 3, day).unwrap()
}

fn on(date: Date, disk: &Memory) -> Game {
    let mut game = Game::with(disk);
    game.world().insert_resource(Today(date));
    game.settle();
    game
}

/// With no clipboard, the game shows the text.
fn shared(game: &mut Game) -> String {
    game.press(&["share"]);
    let Some(Menu::NotCopied(text)) = game.get::<Menus>().top().cloned() else {
        panic!("nothing was shared");
    };
    game.press(&["back"]);
    text
}

/// On a Tuesday, whose board has a goal.
fn sent() -> String {
    let mut sender = on(day(9), &Memory::default());
    sender.open_daily(&["play"]);
    sender.pass(40.0);
    sender.win();
    let text = shared(&mut sender);
    sender.press(&["retry"]);
    sender.win();
    assert_eq!(
        shared(&mut sender),
        text,
        "a faster practice changes nothing"
    );
    sender.go_to(&["daily"]);
    assert_eq!(shared(&mut sender), text);
    text
}

#[test]
fn a_friend_plays_their_own_first_attempt_against_the_ghost_of_the_run_in_the_text() {
    let text = sent();
    let card = DailyCard::find(&text).unwrap().unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("Lianliankan #433 ") && lines[2].contains('🟩'));
    assert!(lines[1].ends_with(&format!("⭐ 0:{}", card.time_ms / 1000)) && card.time_ms > 40_000);

    for (today, streak) in [(day(9), 1), (day(10), 0), (day(8), 0)] {
        let disk = Memory::default();
        let mut friend = on(today, &disk);
        friend.arrive(Arrival::Pasted(text.clone()));
        assert!(
            friend.shows("two turns at most"),
            "a newcomer is told the rule first"
        );
        friend.learn_what_comes_first();
        assert!(friend.shows("A friend won this board in 0:"));
        let solution = friend.solution();
        friend.join(solution[0]);
        drop(friend);

        let mut friend = on(today, &disk);
        friend.press(&["continue", "resume"]);
        assert_eq!(
            friend.its::<ToBeat>().ghost.as_ref().map(|it| &it.0),
            card.ghost.as_ref()
        );
        solution[1..].iter().for_each(|it| friend.join(*it));
        friend.pass(4.0);
        let records = friend.get::<ActiveProfile>().records();
        assert!(records.has_piece(day(9)));
        assert_eq!(records.dailies.streak(today), streak);
        let counts = matches!(
            records.dailies.first_attempt(day(9)),
            Some(DailyResult::Won(_))
        );
        assert_eq!(counts, today <= day(9));
    }

    let mut early = on(day(7), &Memory::default());
    early.arrive(Arrival::Pasted(text));
    assert!(early.shows("has not come yet") && early.pairs_left().is_none());
}
