//! A race that leaves its searches to the caller.

use super::*;
use crate::round::Rival;
use crate::round::tests::level;

fn reshuffles(own: &Round, race: &Race) -> usize {
    let rounds = race.seats().iter().map(|it| it.round().unwrap_or(own));
    let actions = rounds.flat_map(Round::actions);
    (actions.filter(|it| it.request == Request::Reshuffle)).count()
}

#[test]
fn stopping_for_every_reshuffle_changes_nothing_about_the_race() {
    let cramped = level("rows: 4, columns: 6, kinds: 6, around_edge: false");
    let mut searches = 0;
    for seed in 0..60 {
        let lineup = Lineup::up_to(Rival::Dragon, 5, true);
        let [(mut own, mut race), (mut twin, mut stopping)] =
            [(); 2].map(|()| start(cramped.clone(), seed, lineup.clone()));
        let (mut choices, before) = (Choices(seed), searches);
        for at_ms in (1..30).map(|turn| turn * 1_300) {
            let pair = choices.any_move(&own);
            for is_after_the_match in [false, true] {
                if let Some(pair) = pair.filter(|_| is_after_the_match) {
                    for round in [&mut own, &mut twin] {
                        let _ = round.act(at_ms, Request::Match(pair));
                    }
                }
                let mut events = stopping.advance_until_search(&mut twin, at_ms);
                while let Some(search) = stopping.awaited_search(&twin) {
                    search();
                    searches += 1;
                    events.extend(stopping.advance_until_search(&mut twin, at_ms));
                }
                assert_eq!(events, race.advance(&mut own, at_ms));
            }
        }
        assert_eq!(
            (looks(&stopping), twin.board()),
            (looks(&race), own.board())
        );
        assert_eq!(searches - before, reshuffles(&own, &race));
    }
    assert!(searches > 10, "{searches}");
}
