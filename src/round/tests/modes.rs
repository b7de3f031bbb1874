//! Zen and the arcade.

use super::*;

#[test]
fn zen_has_no_clock_and_no_allowances() {
    let level = level("rows: 4, columns: 4, seconds: 1, bonus_seconds: 1, hints: 0, reshuffles: 0");
    let mut round = Round::start(Mode::Zen, level, 0).unwrap();
    assert_eq!(round.deadline_ms(), None);
    round.act(99_000, Request::Hint).unwrap();
    round.act(99_000, Request::Reshuffle).unwrap();
    let round = win(round, 99_000);
    assert!(round.is_won() && round.deadline_ms().is_none());
}

#[test]
fn an_arcade_run_carries_its_score_through_every_gravity_and_cover() {
    let mut round = Round::arcade(7).unwrap();
    assert!(round.next_stage().is_none() && round.again().is_none());
    let (mut last_ms_a_pair, mut marks) = (u64::MAX, Vec::new());
    for gravity in Gravity::ALL.into_iter().cycle().take(15) {
        assert_eq!(round.level().rules().gravity, gravity);
        let ms_a_pair = round.deadline_ms().unwrap() / round.pairs_left() as u64;
        assert!(ms_a_pair < last_ms_a_pair);
        last_ms_a_pair = ms_a_pair;
        let is_there = |&cover: &Cover| round.board().cells_under(cover).next().is_some();
        marks.push(String::from_iter(
            Cover::ALL.into_iter().filter(is_there).map(Cover::mark),
        ));

        let (carried, won) = (round.score(), win(round, 100));
        round = won.next_stage().unwrap();
        assert!(round.score() == won.score() && round.score() > carried);
    }
    assert_eq!(round.mode().run().unwrap().stage, 15);
    assert_eq!(
        marks[..11],
        [
            "", "", "*", "%", "@!", "~", "*%", "%@!", "@!~", "*~", "*%@!~"
        ]
    );
}

#[test]
fn a_cleared_arcade_stage_earns_help_back_up_to_the_full_stock() {
    let mut round = Round::arcade(7).unwrap();
    for _ in 0..2 {
        round.act(0, Request::Hint).unwrap();
        round.act(0, Request::Reshuffle).unwrap();
    }
    assert_eq!(round.help_earned(), None);
    let mut stages = Vec::new();
    for _ in 0..6 {
        let won = win(round, 100);
        let earned = won.help_earned().unwrap();
        round = won.next_stage().unwrap();
        let left = [round.hints_left(), round.reshuffles_left()].map(Option::unwrap);
        stages.push(([earned.hints, earned.reshuffles], left));
    }
    assert_eq!(
        stages,
        [
            ([1, 0], [5, 2]),
            ([1, 1], [6, 3]),
            ([0, 0], [6, 3]),
            ([0, 1], [6, 4]),
            ([0, 0], [6, 4]),
            ([0, 0], [6, 4]),
        ]
    );
    assert_eq!(
        win(fresh("rows: 2, columns: 2, hints: 1, reshuffles: 1", 0), 1).help_earned(),
        None
    );
}
