//! Rounds without hurry.

use super::*;
use crate::round::{COMBO_WINDOW_MS, Denied, Lineup, Recording, Replay, Snapshot};

const TIMED: &str = "rows: 4, columns: 6, kinds: 3, seconds: 30";
const HOUR_MS: u64 = 3_600_000;

fn stored_and_reopened(round: &Round) -> Round {
    let text = serde_json::to_string(&round.snapshot(0)).unwrap();
    let snapshot: Snapshot = serde_json::from_str(&text).unwrap();
    assert_eq!(snapshot.is_relaxed(), round.is_relaxed());
    snapshot.reopen().unwrap()
}

fn recorded_and_replayed(round: &Round) -> Round {
    let text = String::from(Recording::of(round).unwrap());
    let replay = Replay::open(round.level(), round.seed(), &text.try_into().unwrap());
    replay.unwrap().round_at(u64::MAX)
}

#[test]
fn the_stars_go_by_help_alone() {
    for (uses, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let mut round = relaxed(fresh(TIMED, 1));
        let help = [Request::Hint, Request::Reshuffle, Request::Undo];
        for request in help.into_iter().cycle().take(uses) {
            round.act(HOUR_MS, request).unwrap();
        }
        assert_eq!(round.stars_at(HOUR_MS), stars, "{uses} uses");
        assert_eq!(win(round, HOUR_MS).stars(), stars, "{uses} uses");
    }
}

#[test]
fn there_is_no_deadline_no_timer_on_a_combo_and_no_bonus_for_speed() {
    let round = relaxed(fresh(TIMED, 1));
    assert_eq!((round.countdown_ms(), round.deadline_ms()), (None, None));
    assert!(!round.is_lost(u64::MAX) && !round.is_ranked());

    let [slow, quick] = [HOUR_MS, 1].map(|pace_ms| win(relaxed(fresh(TIMED, 1)), pace_ms));
    assert_eq!((slow.longest_combo(), slow.speed_bonus()), (12, 0));
    assert_eq!(slow.score(), quick.score());
}

#[test]
fn help_still_ends_a_combo_and_relaxing_revives_none() {
    let mut round = fresh(TIMED, 1);
    play_well(&mut round, 0);
    round.act(2 * COMBO_WINDOW_MS, Request::Relax).unwrap();
    assert_eq!(round.combo(2 * COMBO_WINDOW_MS), None);
    play_well(&mut round, HOUR_MS);
    assert_eq!(round.combo(2 * HOUR_MS).unwrap().length, 1);
    round.act(2 * HOUR_MS, Request::Hint).unwrap();
    assert_eq!(round.combo(2 * HOUR_MS), None);
}

#[test]
fn combos_earn_no_more_props_but_one_in_hand_is_kept() {
    let mut round = fresh("rows: 6, columns: 10, kinds: 3, props: true", 1);
    while !round.hand().holds(Prop::Firecracker) {
        play_well(&mut round, 0);
    }
    round.act(0, Request::Relax).unwrap();
    assert_eq!(round.next_prop(), None);
    round.act(0, Request::Prop(Prop::Firecracker)).unwrap();
    let won = win(round, 1);
    assert!(won.longest_combo() >= 15);
    assert_eq!((won.hand().oldest_first().count(), won.stars()), (0, 3));
}

#[test]
fn races_runs_and_counted_moves_refuse_it() {
    let race = Round::start(Mode::race(Lineup::nobody()), level(TIMED), 1).unwrap();
    let counted = fresh(r#"layout: ["AABB"], covers: ["$"], moves: 2"#, 0);
    for (mut round, why) in [
        (race, Denied::Racing),
        (Round::arcade(1).unwrap(), Denied::KeepsItsClock),
        (
            first_stage(&run_pack("lives: 1", &[TIMED]), 1),
            Denied::KeepsItsClock,
        ),
        (counted, Denied::KeepsItsClock),
        (relaxed(fresh(TIMED, 1)), Denied::KeepsItsClock),
        (win(fresh(TIMED, 1), 1), Denied::Over),
    ] {
        let before = looks(&round, 20);
        assert!(!round.can_relax());
        assert_eq!(round.act(20, Request::Relax).err(), Some(why));
        assert_eq!(looks(&round, 20), before);
    }
}

#[test]
fn a_run_gets_three_times_its_countdown_instead_and_is_ranked_no_more() {
    let mut round = first_stage(&run_pack("lives: 1", &[TIMED, TIMED]), 1);
    assert!(round.could_have_more_time(29_999) && !round.could_have_more_time(30_000));
    round.allow_more_time();
    assert_eq!(stored_and_reopened(&round).deadline_ms(), Some(90_000));
    assert!(!round.could_have_more_time(0) && !round.is_relaxed());

    let next = win(round, 7_000).next_stage().unwrap();
    assert_eq!(
        (next.deadline_ms(), next.is_ranked()),
        (Some(30_000), false)
    );
    assert!(!fresh(TIMED, 1).could_have_more_time(0));
}

#[test]
fn a_round_relaxed_on_the_way_or_too_late_is_stored_and_replayed_with_its_score() {
    for (at_ms, counted) in [(20_000, None), (30_000, Some((4, 30_000)))] {
        let mut round = fresh(TIMED, 1);
        // The last of these misses its combo by a millisecond.
        for at_ms in [1_001, 2_002, 3_099, 7_099] {
            play_well(&mut round, at_ms);
        }
        round.act(at_ms, Request::Relax).unwrap();
        play_well(&mut round, HOUR_MS);

        let reopened = stored_and_reopened(&round);
        assert_eq!(looks(&reopened, HOUR_MS), looks(&round, HOUR_MS));
        assert_eq!(reopened.counted_as_lost(), counted);

        let won = win(reopened, 9_000);
        let result = |it: &Round| (it.score(), it.stars(), it.final_time_ms(), it.is_relaxed());
        assert_eq!(result(&recorded_and_replayed(&won)), result(&won));
        assert_eq!(result(&Replay::of(&won).round_at(u64::MAX)), result(&won));
    }
}

#[test]
fn nothing_else_is_granted_once_the_time_has_run_out() {
    let mut round = fresh(TIMED, 1);
    assert_eq!(round.act(30_000, Request::Hint).err(), Some(Denied::Over));
    assert!(round.can_relax());
    round.act(30_000, Request::Relax).unwrap();
    assert!(!round.is_lost(30_000) && round.act(30_000, Request::Hint).is_ok());
}

#[test]
fn a_stored_zen_round_goes_on_relaxed_with_its_unlimited_help() {
    let strict = level(&format!("{TIMED}, hints: 0, reshuffles: 0"));
    let mut round = stored_and_reopened(&Round::start(Mode::Zen, strict, 1).unwrap());
    assert!(round.is_relaxed() && !round.can_relax());
    assert_eq!((round.hints_left(), round.reshuffles_left()), (None, None));
    round.act(HOUR_MS, Request::Hint).unwrap();
    let won = win(round, HOUR_MS);
    assert_eq!((won.stars(), won.longest_combo()), (2, 12));
    assert_eq!(*won.again().unwrap().mode(), Mode::Free(Attempt::Known));
}

#[test]
fn a_stored_round_with_a_light_up_keeps_its_score() {
    let mut round = fresh(TIMED, 1);
    play_well(&mut round, 100);
    play_well(&mut round, 200);
    round.act(300, Request::LightUp).unwrap();
    play_well(&mut round, 400);
    for again in [stored_and_reopened(&round), recorded_and_replayed(&round)] {
        assert_eq!(
            (again.score(), again.help().light_ups),
            (100 + 120 + 100, 1)
        );
    }
}
