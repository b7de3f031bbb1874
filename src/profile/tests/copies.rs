//! Two copies of the game, or two tabs, on one storage.

use std::io::ErrorKind;

use super::*;

/// Two copies that have both opened this round after its first match.
fn both_in(round: Round) -> (Memory, RoundId, [(Profile, Round); 2]) {
    let storage = Memory::default();
    let (id, _) = leave_in_play(&mut open(&storage), round);
    let copies = [(); 2].map(|()| {
        let mut copy = open(&storage);
        let (round, _) = copy.resume(id).unwrap();
        copy.flush();
        (copy, round)
    });
    (storage, id, copies)
}

fn make_a_match(profile: &mut Profile, id: RoundId, round: &mut Round) {
    play_well(round, 6_000);
    profile.save_round(id, round, 6_000);
    profile.flush();
}

#[test]
fn they_keep_each_others_records_settings_and_rounds() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    let (id, first) = leave_in_play(&mut one, fresh(SMALL, 1));
    one.change_settings(|settings| settings.fullscreen = true);
    one.flush();
    play(&mut two, fresh(SMALL, 2), 100);
    two.change_settings(|settings| settings.music = 200);
    let (left, _) = leave_in_play(&mut two, fresh(SMALL, 3));
    two.flush();
    one.finish(id, &win(first, 100), day(1));
    one.flush();
    assert_eq!(one.poll(), []);
    assert_eq!((wins(&one), one.settings().music), (2, 6));

    let later = open(&storage);
    assert!(later.settings().fullscreen && later.settings().music == 10);
    assert_eq!(later.records().top_ten(&level(SMALL)).len(), 2);
    assert_eq!(round_ids(&later), [left]);
}

#[test]
fn a_refresh_reports_each_kind_of_news_once() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    let deeds: [fn(&mut Profile); 6] = [
        |profile| _ = play(profile, fresh(SMALL, 1), 100),
        |profile| _ = leave_in_play(profile, fresh(SMALL, 2)),
        |profile| profile.forget_round(profile.rounds()[0].id),
        |profile| _ = begin_draft(profile, "fish"),
        |profile| profile.forget_draft(profile.drafts()[0].id),
        |profile| profile.finish_lesson("first"),
    ];
    for deed in deeds {
        deed(&mut one);
        one.flush();
        assert_eq!(
            [one.refresh(), two.refresh(), two.refresh()],
            [false, true, false]
        );
        assert_eq!(two.export().unwrap(), one.export().unwrap());
    }
    one.change_settings(|settings| settings.fullscreen = true);
    one.flush();
    assert!(!two.refresh() && !two.settings().fullscreen);
}

#[test]
fn a_result_is_measured_against_the_other_copys_record() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    let (id, slower) = leave_in_play(&mut two, fresh(SMALL, 2));
    play(&mut one, fresh(SMALL, 1), 100);
    one.flush();
    let summary = two.finish(id, &win(slower, 5_000), day(1));
    assert_eq!(summary.previous_best, one.best(&fresh(SMALL, 3)));
    assert_eq!((summary.is_record, summary.rank), (false, Some(2)));
}

#[test]
fn only_one_of_them_has_the_first_attempt_at_a_daily() {
    let storage = Memory::default();
    let daily = Round::daily(day(1)).unwrap();
    let firsts = [open(&storage), open(&storage)].map(|mut copy| {
        let id = copy.begin(&daily);
        copy.is_first_daily(id, daily.mode())
    });
    assert_eq!(firsts, [true, false]);
}

#[test]
fn a_copy_left_behind_destroys_nothing() {
    let deeds: [fn(&mut Profile, RoundId, &Round); 4] = [
        |profile, id, round| profile.save_round(id, round, 5_000),
        |profile, id, round| profile.save_round(id, round, 60_000),
        |profile, id, _| profile.forget_round(id),
        |profile, id, round| _ = profile.finish(id, round, day(1)),
    ];
    for deed in deeds {
        let (storage, id, [(mut ahead, mut round), (mut behind, stale)]) = both_in(fresh(SMALL, 1));
        make_a_match(&mut ahead, id, &mut round);
        deed(&mut behind, id, &stale);
        behind.flush();
        for mut copy in [open(&storage), behind] {
            let (round, clock_ms) = copy.resume(id).unwrap();
            assert_eq!((round.pairs_cleared(), clock_ms), (2, 6_000));
            assert_eq!(copy.records().statistics.lost, 0);
        }
    }
}

#[test]
fn the_further_round_is_continued_even_while_ours_waits_to_be_written() {
    let (storage, id, [(mut ahead, mut round), (mut behind, stale)]) = both_in(fresh(SMALL, 1));
    make_a_match(&mut ahead, id, &mut round);
    storage.disk().write_failure = Some(ErrorKind::StorageFull);
    behind.save_round(id, &stale, 9_000);
    assert_eq!(behind.resume(id).unwrap().0.pairs_cleared(), 2);
}

#[test]
fn a_finished_round_does_not_come_back() {
    for mode in [Mode::Zen, campaign("gate")] {
        let (storage, id, [(mut one, round), (mut two, mut stale)]) = both_in(in_mode(mode, 1));
        one.finish(id, &win(round, 100), day(1));
        one.flush();
        make_a_match(&mut two, id, &mut stale);
        assert!(open(&storage).rounds().is_empty() && two.resume(id).is_none());
        assert!(storage.list(ROUNDS).unwrap().is_empty());
    }
}

#[test]
fn a_forgotten_round_comes_back_only_if_it_is_played_on() {
    let (storage, id, [(mut one, _), (mut two, mut round)]) = both_in(fresh(SMALL, 1));
    one.forget_round(id);
    one.flush();
    two.save_round(id, &round, 5_000);
    two.flush();
    assert!(open(&storage).rounds().is_empty());
    make_a_match(&mut two, id, &mut round);
    assert_eq!(round_ids(&open(&storage)), [id]);
}

#[test]
fn a_round_that_both_win_counts_once_at_its_best() {
    for paces_ms in [[900, 100], [100, 900]] {
        let (storage, id, copies) = both_in(fresh(SMALL, 1));
        for ((mut copy, round), pace_ms) in copies.into_iter().zip(paces_ms) {
            copy.finish(id, &win(round, pace_ms), day(1));
        }
        let profile = open(&storage);
        let top_ten = profile.records().top_ten(&level(SMALL));
        assert_eq!(
            (wins(&profile), top_ten.len(), top_ten[0].time_ms),
            (1, 1, 4_300)
        );
    }
}

#[test]
fn an_arcade_stage_that_both_win_leads_to_one_next_stage() {
    let (storage, id, copies) = both_in(Round::arcade(1).unwrap());
    let next = copies.map(|(mut copy, round)| copy.finish(id, &win(round, 100), day(1)).next_stage);
    assert_eq!(next[0], next[1]);
    assert_eq!(round_ids(&open(&storage)), [next[0].unwrap()]);
}
