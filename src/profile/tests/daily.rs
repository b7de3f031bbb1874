//! The daily's streak, its pieces, and the card that is kept of it.

use super::*;
use crate::profile::records::daily::Dailies;
use crate::profile::records::finished::Finished;
use crate::profile::{DailyCard, DailyResult};

fn daily(number: u32) -> Round {
    in_mode(Mode::Daily { date: day(number) }, 1)
}

fn lose(profile: &mut Profile, round: Round) {
    let (id, round) = leave_in_play(profile, round);
    profile.finish(id, &round, day(1));
}

#[test]
fn a_streak_forgives_one_missed_day_for_every_seven_won() {
    let entry = Finished::new(0, &win(fresh(SMALL, 0), 100), day(1), None).entry;
    // Won, lost or not played. The last is today.
    for (days, streak, in_hand) in [
        ("WWWWWW.W", 1, 0),
        ("WWWWWWW", 7, 1),
        ("WWWWWWW.", 7, 1),
        ("WWWWWWWL", 7, 0),
        ("WWWWWWW..", 7, 0),
        ("WWWWWWW.L", 0, 0),
        ("WWWWWWW...", 0, 0),
        ("WWWWWWWLW", 8, 0),
        ("WWWWWWW.W.W", 1, 0),
        ("WWWWWWW.WWWWWWW.W", 15, 0),
        ("WWWWWWWWWWWWWW..W", 15, 0),
        ("WWWWWWWWWWWWWW...W", 1, 0),
    ] {
        let mut dailies = Dailies::default();
        for (number, letter) in (1..).zip(days.chars()) {
            match letter {
                'W' => dailies.note(day(number), DailyResult::Won(entry)),
                'L' => dailies.note(day(number), DailyResult::Lost(entry)),
                _ => {}
            }
        }
        let today = day(days.len() as u32);
        let found = (dailies.streak(today), dailies.days_in_hand(today));
        assert_eq!(found, (streak, in_hand), "{days}");
    }
}

#[test]
fn a_later_win_earns_its_piece_and_no_streak_and_outlasts_a_clearing_and_a_move() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let past = |number| in_mode(Mode::PastDaily { date: day(number) }, 1);
    play(&mut profile, daily(1), 100);
    play(&mut profile, past(1), 100);
    play(&mut profile, past(2), 100);
    lose(&mut profile, daily(3));
    play(&mut profile, daily(3), 100);
    lose(&mut profile, past(4));
    assert_eq!(profile.records().dailies.best_streak(), 1);

    profile.clear_records();
    drop(profile);
    let mut elsewhere = open(&Memory::default());
    play(&mut elsewhere, past(5), 100);
    import_from(&mut elsewhere, &open(&storage));
    let records = elsewhere.records();
    assert_eq!(records.pieces(), [1, 2, 3, 5].map(day).into());
    assert!(records.has_piece(day(2)) && !records.has_piece(day(4)));
    assert_eq!(records.standing(0).dailies, 4);
}

#[test]
fn the_kept_card_is_the_first_attempt_even_after_a_faster_practice() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    play(&mut profile, daily(1), 17_500);
    lose(&mut profile, daily(2));
    for number in [1, 2] {
        play(&mut profile, daily(number), 100);
    }
    drop(profile);

    let profile = open(&storage);
    let card = |number| profile.records().keepsakes.own(day(number)).cloned();
    assert_eq!(card(1), DailyCard::of(&win(daily(1), 17_500)));
    assert_eq!(card(2).map(|it| (it.stars, it.time_ms)), Some((0, 100_000)));
}

#[test]
fn an_import_puts_a_win_in_place_of_a_lost_card_and_replaces_no_other() {
    let [mut here, mut there] = [1, 2].map(|entropy| Profile::open(Memory::default(), entropy));
    lose(&mut here, daily(1));
    lose(&mut here, daily(2));
    play(&mut there, daily(1), 100);
    let id = there.begin(&daily(2));
    there.finish(id, &daily(2), day(2));

    let card = |profile: &Profile, number| profile.records().keepsakes.own(day(number)).cloned();
    let wanted = [card(&there, 1), card(&here, 2)];
    import_from(&mut here, &there);
    assert_eq!([card(&here, 1), card(&here, 2)], wanted);
}

#[test]
fn a_friends_card_is_kept_for_its_day_and_spends_no_attempt() {
    let storage = Memory::default();
    let card = DailyCard::of(&win(daily(2), 100)).unwrap();
    open(&storage).meet_friend(card.clone());
    let mut profile = open(&storage);
    let keepsakes = &profile.records().keepsakes;
    assert_eq!(
        [1, 2].map(|it| keepsakes.friend(day(it))),
        [None, Some(&card)]
    );
    assert!(play(&mut profile, daily(2), 100).is_first_daily);
}
