//! Which rounds are kept, and how they are found again.

use super::*;
use crate::profile::player::MOST_STRAYS;

const FREE: Mode = Mode::Free(Attempt::Fresh);

#[test]
fn every_unfinished_round_is_found_by_the_way_it_was_started() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let ways = || {
        [
            Round::daily(day(1)).unwrap(),
            Round::daily(day(2)).unwrap(),
            Round::arcade(1).unwrap(),
            in_mode(campaign("gate"), 1),
            in_mode(campaign("lantern"), 1),
            in_mode(Mode::Zen, 1),
            in_mode(FREE, 1),
            fresh("rows: 4, columns: 4", 1),
        ]
    };
    let ids = ways().map(|round| leave_in_play(&mut profile, round).0);
    drop(profile);

    let profile = open(&storage);
    assert!(round_ids(&profile).iter().eq(ids.iter().rev()));
    let like = |round: Round| Some(profile.round_like(round.mode(), round.level())?.id);
    assert_eq!(ways().map(like), ids.map(Some));
    assert_eq!(like(Round::arcade(2).unwrap()), Some(ids[2]));
    assert_eq!(like(in_mode(Mode::Free(Attempt::Known), 2)), Some(ids[6]));
    assert_eq!(like(Round::daily(day(3)).unwrap()), None);
    assert_eq!(like(fresh("rows: 2, columns: 2", 1)), None);
}

#[test]
fn rounds_on_one_level_are_told_apart_by_their_board() {
    let mut profile = open(&Memory::default());
    let [one, two] = [1, 2].map(|seed| leave_in_play(&mut profile, fresh(SMALL, seed)).0);
    look_at(&mut profile, &fresh(SMALL, 3));
    let small = level(SMALL);
    let on_board = |seed| Some(profile.round_on_board(&FREE, &small, seed)?.id);
    assert_eq!([1, 2, 3].map(on_board), [Some(one), Some(two), None]);
    assert_eq!(profile.round_like(&FREE, &small).unwrap().id, two);

    profile.resume(one).unwrap();
    assert_eq!(profile.rounds()[0].id, one);
}

#[test]
fn the_first_attempt_at_a_daily_is_offered_before_practice() {
    let mut profile = open(&Memory::default());
    let daily = || Round::daily(day(1)).unwrap();
    let (first, _) = leave_in_play(&mut profile, daily());
    let (practice, round) = leave_in_play(&mut profile, daily());
    let offered = |profile: &Profile| profile.round_like(round.mode(), round.level()).unwrap().id;
    assert_eq!(offered(&profile), first);
    profile.forget_round(first);
    assert_eq!(offered(&profile), practice);
}

#[test]
fn a_forgotten_round_stays_forgotten_though_it_is_saved_on_leaving() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let (id, round) = leave_in_play(&mut profile, fresh(SMALL, 1));
    profile.flush();
    profile.forget_round(id);
    profile.save_round(id, &round, 6_000);
    assert!(profile.resume(id).is_none());
    drop(profile);
    assert!(storage.disk().files.is_empty());
}

#[test]
fn rounds_that_were_only_looked_at_outlast_a_reload_but_do_not_pile_up() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let ids = [1, 2, 3].map(|seed| look_at(&mut profile, &fresh(SMALL, seed)));
    drop(profile);
    assert_eq!(round_ids(&open(&storage)), [ids[2]]);

    let (played, _) = leave_in_play(&mut open(&storage), fresh(SMALL, 4));
    for seed in 0..3 * MOST_STRAYS as u64 {
        look_at(&mut open(&storage), &fresh(SMALL, seed));
    }
    let left = round_ids(&open(&storage));
    assert_eq!((left.len(), left.last()), (MOST_STRAYS + 2, Some(&played)));
}

#[test]
fn at_the_limit_the_oldest_round_is_named_and_none_is_dropped() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    leave_in_play(&mut profile, Round::daily(day(2)).unwrap());
    play(&mut profile, Round::arcade(1).unwrap(), 100);
    let (yesterday, _) = leave_in_play(&mut profile, Round::daily(day(1)).unwrap());
    let (oldest, _) = leave_in_play(&mut profile, fresh(SMALL, 0));
    let in_the_way = |profile: &Profile| profile.round_in_the_way().map(|saved| saved.id);
    for seed in 4..Profile::MOST_ROUNDS as u64 {
        look_at(&mut profile, &fresh(SMALL, seed));
        assert_eq!(in_the_way(&profile), None);
        leave_in_play(&mut profile, fresh(SMALL, seed));
    }
    assert_eq!(in_the_way(&profile), Some(yesterday));

    leave_in_play(&mut profile, fresh(SMALL, 1));
    profile.flush();
    assert_eq!(open(&storage).rounds().len(), Profile::MOST_ROUNDS + 1);
    profile.forget_round(yesterday);
    assert_eq!(in_the_way(&profile), Some(oldest));
}
