//! What a round says about covers.

use serde_json::json;

use super::*;
use crate::round::{Denied, Snapshot};
use crate::rules::Slide;

#[test]
fn covers_come_off_between_the_pair_and_the_slides() {
    let fields = r#"gravity: Down, layout: ["B..", "AA#", "CCB"], covers: ["*", "!.%", "..@"]"#;
    let mut round = fresh(fields, 0);
    let mut outcomes = round.act(0, pair(1, 0, 1, 1)).unwrap();
    assert!(matches!(outcomes.remove(0), Outcome::Removed { .. }));
    let at = Cell::new;
    let uncovered = vec![
        (at(1, 0), Cover::Key),
        (at(0, 0), Cover::Ice),
        (at(1, 2), Cover::Crate),
        (at(2, 2), Cover::Lock),
    ];
    let (from, to) = (at(0, 0), at(1, 0));
    assert_eq!(
        outcomes,
        [
            Outcome::Uncovered(uncovered),
            Outcome::Moved(vec![Slide { from, to }])
        ]
    );
    round.act(0, Request::Undo).unwrap();
    assert_eq!(round.act(0, Request::Redo).unwrap()[1..], outcomes);
}

#[test]
fn ice_and_locks_deny_a_match_and_a_face_down_tile_does_not() {
    let mut round = fresh(r#"layout: ["AABB", "CCDD"], covers: ["*..@", "~~!"]"#, 0);
    for request in [
        pair(0, 0, 0, 1),
        pair(0, 1, 0, 0),
        pair(0, 3, 0, 2),
        pair(0, 0, 1, 0),
    ] {
        let denied = round.act(0, request).unwrap_err();
        assert!(matches!(denied, Denied::Covered), "{denied}");
    }
    round.act(0, pair(1, 0, 1, 1)).unwrap();
    round.act(0, pair(0, 1, 0, 0)).unwrap();
}

#[test]
fn a_reshuffle_says_which_cover_it_had_to_take_off_and_is_saved() {
    let mut round = fresh(r#"kinds: 1, layout: ["???*"]"#, 0);
    // The only tile that could thaw the ice is now its only partner.
    assert_eq!(
        round.act(0, pair(0, 0, 0, 1)).unwrap().last(),
        Some(&Outcome::Stuck)
    );
    let outcomes = round.act(0, Request::Reshuffle).unwrap();
    assert_eq!(outcomes[0], Outcome::Reshuffled);
    let uncovered = Outcome::Uncovered(vec![(Cell::new(0, 3), Cover::Ice)]);
    assert_eq!(outcomes.last(), Some(&uncovered));
    assert_eq!(
        looks(&round.snapshot(0).reopen().unwrap(), 0),
        looks(&round, 0)
    );
    assert!(win(round, 1).is_won());
}

#[test]
fn a_saved_round_with_other_covers_is_refused() {
    let mut round = fresh(r#"kinds: 1, layout: ["??*%???"]"#, 0);
    round.act(0, Request::Reshuffle).unwrap();
    let good = serde_json::to_value(round.snapshot(0)).unwrap();
    assert_eq!(good["deal"]["board"], json!(["00*0%#000"]));
    for (place, rows) in [
        ("/deal/board", "000%#000"),
        ("/deal/board", "00*0#000"),
        ("/deal/board", "~00*0%#000"),
        ("/actions/0/1/reshuffle/board", "~00*0%#000"),
        ("/actions/0/1/reshuffle/board", "00*0#000"),
        ("/actions/0/1/reshuffle/board", "%#0*00000"),
    ] {
        let mut damaged = good.clone();
        *damaged.pointer_mut(place).unwrap() = json!([rows]);
        let error = serde_json::from_value::<Snapshot>(damaged)
            .unwrap()
            .reopen()
            .err()
            .unwrap();
        assert!(
            error.to_string().contains("does not fit"),
            "{rows}: {error}"
        );
    }
}

#[test]
fn an_adviser_can_work_on_another_thread() {
    let mut round = fresh(r#"kinds: 1, layout: ["??*???"]"#, 0);
    round.act(0, pair(0, 0, 0, 5)).unwrap();
    let mut adviser = Adviser::new(&round).unwrap();
    let search = std::thread::spawn(move || (0..1000).find_map(|_| adviser.advance(100)));
    assert!(matches!(search.join().unwrap(), Some(Advice::Safe(_))));
}
