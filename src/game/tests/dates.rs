//! Screens follow the date, and a daily says which day it is and whether it counts.

use super::driver::Game;
use crate::{
    game::{ground::clock::Today, services::active_profile::ActiveProfile},
    profile::DailyResult,
    round::{Date, Round},
};

fn day(day: u32) -> Date {
    Date::from_ymd_opt(2027, 3, day).unwrap()
}

impl Game {
    fn wake_on(&mut self, date: Date) {
        self.world().insert_resource(Today(date));
        self.settle();
    }

    fn first_attempt(&self, date: Date) -> Option<DailyResult> {
        self.get::<ActiveProfile>()
            .records()
            .dailies
            .first_attempt(date)
    }
}

#[test]
fn the_title_and_the_dailys_page_follow_the_date() {
    let mut game = Game::on_title();
    game.wake_on(day(9));
    game.open_daily(&["play"]);
    assert!(game.shows("#433 ") && game.shows("This attempt counts."));
    game.win();
    game.go_to(&[]);
    assert!(game.control("sealed").is_some());
    game.wake_on(day(10));
    assert!(game.control("sealed").is_none());

    game.press(&["daily"]);
    game.wake_on(day(11));
    assert!(game.shows("#435 "));
    game.press(&["play"]);
    game.learn_what_comes_first();
    assert_eq!(game.round().board(), Round::daily(day(11)).unwrap().board());
    assert_eq!(game.first_attempt(day(10)), None);
}

#[test]
fn yesterdays_unfinished_attempt_is_continued_and_afterwards_that_day_is_practice() {
    let mut game = Game::on_title();
    game.wake_on(day(9));
    game.open_daily(&["play"]);
    let left = game.play_pairs(1);
    game.go_to(&[]);
    game.wake_on(day(10));
    game.press(&["daily", "2027-03-09", "continue", "resume"]);
    assert!(game.pairs_left() == left && game.shows("#433 "));
    game.solution()[1..].iter().for_each(|it| game.join(*it));
    game.pass(4.0);
    assert!(matches!(
        game.first_attempt(day(9)),
        Some(DailyResult::Won(_))
    ));

    for (date, remark) in [
        ("2027-03-09", "only practice"),
        ("2027-03-08", "piece of the picture"),
    ] {
        game.open_daily(&[date]);
        assert!(game.shows(remark), "{date}");
    }
    assert_eq!(game.first_attempt(day(8)), None);
}
