//! The rivals' paces, and their order.

use super::*;
use crate::round::Rival;

const RACES: u64 = 12;

fn alone(rivals: &[Rival], seed: u64, props: bool) -> Race {
    let (mut own, mut race) = start(
        classic(),
        seed,
        Lineup::Rivals {
            rivals: rivals.to_vec(),
            props,
        },
    );
    race.advance(&mut own, u64::MAX);
    race
}

#[test]
fn each_rival_has_its_stated_pace_on_classic() {
    let paces = Rival::LADDER.map(|rival| {
        let times = (0..RACES).map(|seed| {
            alone(&[rival], seed, false).seats()[1]
                .finished_ms()
                .unwrap()
        });
        times.sum::<u64>() / RACES / 75
    });
    for (rival, pace) in Rival::LADDER.into_iter().zip(paces) {
        assert!(pace.abs_diff(rival.pace_ms()) < pace / 12, "{paces:?}");
    }
}

#[test]
fn each_rung_beats_the_one_below_in_most_races() {
    for rivals in Rival::LADDER.windows(2) {
        let wins = (0..RACES).filter(|&seed| alone(rivals, seed, seed % 2 == 0).place(2) == 1);
        assert!(wins.count() as u64 >= RACES * 3 / 4, "{rivals:?}");
    }
}

#[test]
fn a_rival_is_quicker_on_near_pairs_and_takes_no_notice_of_the_player() {
    let lineup = || Lineup::up_to(Rival::Dragon, 1, false);
    let (mut own, mut race) = start(classic(), 1, lineup());
    let mut choices = Choices(1);
    (1..70).for_each(|turn| _ = play_turn(&mut own, &mut race, turn * 300, &mut choices));
    race.advance(&mut own, u64::MAX);
    let times = |race: &Race| race.seats()[1].round().unwrap().done_times_ms();
    assert_eq!(times(&race), times(&alone(&[Rival::Dragon], 1, false)));

    let (mut near, mut far) = (Vec::new(), Vec::new());
    for two in race.seats()[1].round().unwrap().actions().windows(2) {
        if let crate::round::Request::Match(pair) = two[1].request {
            let distance =
                pair.from.row.abs_diff(pair.to.row) + pair.from.column.abs_diff(pair.to.column);
            (if distance <= 3 { &mut near } else { &mut far }).push(two[1].at_ms - two[0].at_ms);
        }
    }
    let mean = |times: &[u64]| times.iter().sum::<u64>() / times.len() as u64;
    assert!(mean(&near) < mean(&far));
}
