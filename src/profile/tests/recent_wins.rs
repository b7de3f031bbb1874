//! The wins from which curves are drawn.

use super::*;
use crate::profile::Win;
use crate::profile::records::recent_wins::{MOST_WINS, RecentWins};
use crate::round::tests::Choices;

fn list(wins: &[Win]) -> RecentWins {
    let mut list = RecentWins::default();
    wins.iter().for_each(|win| list.add(*win));
    list
}

fn win_on(number: u32, score: u64) -> Win {
    Win {
        date: day(number),
        pairs: 4,
        time_ms: 1_000,
        score,
    }
}

#[test]
fn the_latest_wins_are_kept_and_an_arcade_stage_stands_alone() {
    let mut profile = open(&Memory::default());
    for pace_ms in 1..MOST_WINS as u64 {
        play(&mut profile, fresh(SMALL, 0), pace_ms);
    }
    let (id, lost) = leave_in_play(&mut profile, fresh(SMALL, 0));
    profile.finish(id, &lost, day(1));
    let id = play(&mut profile, Round::arcade(1).unwrap(), 100)
        .next_stage
        .unwrap();
    let second = win(profile.resume(id).unwrap().0, 200);
    for _ in 0..2 {
        profile.finish(id, &second, day(2));
    }
    let wins = profile.records().recent_wins();
    let [oldest, .., one, two] = wins else {
        panic!("{wins:?}")
    };
    assert_eq!((wins.len(), oldest.time_ms), (MOST_WINS, 8));
    assert_eq!((two.date, two.pairs, two.time_ms), (day(2), 40, 8_000));
    assert_eq!(one.score + two.score, second.score());
}

#[test]
fn a_merge_weaves_by_date_and_counts_a_shared_past_once() {
    let [a, b, c, d] = [(1, 1), (2, 2), (2, 3), (3, 4)].map(|(day, score)| win_on(day, score));
    for (ours, theirs, merged) in [
        (&[a, d][..], &[b, c][..], &[a, b, c, d][..]),
        (&[a, b], &[a, b, c], &[a, b, c]),
        (&[b, d], &[a, b, c], &[a, b, c, d]),
        (&[a], &[a, a], &[a, a]),
    ] {
        let mut ours = list(ours);
        ours.merge(&list(theirs));
        assert_eq!(ours.as_slice(), merged);
    }
}

#[test]
fn a_second_merge_changes_nothing_even_when_the_list_is_full() {
    for seed in 0..500 {
        let mut random = Choices(seed);
        let mut wins_from = |first_day: u32| {
            let mut wins: Vec<_> = (0..random.below(90))
                .map(|_| {
                    win_on(
                        first_day + random.below(3) as u32,
                        random.below(100_000) as u64,
                    )
                })
                .collect();
            wins.sort_by_key(|win| win.date);
            wins
        };
        let shared = wins_from(1);
        let [mut ours, theirs] = [(); 2].map(|()| list(&[shared.clone(), wins_from(3)].concat()));
        ours.merge(&theirs);
        let once = ours.clone();
        ours.merge(&theirs);
        assert!(ours == once, "seed {seed}");
        assert!(
            once.as_slice().is_sorted_by_key(|win| win.date),
            "seed {seed}"
        );
    }
}
