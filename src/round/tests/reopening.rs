//! A snapshot that was tampered with is refused, with its cause.

use serde_json::{Value, json};

use super::*;
use crate::round::Snapshot;

#[test]
fn each_kind_of_damage_is_named() {
    let mut round = fresh(r#"kinds: 1, layout: ["???#???"], seconds: 60"#, 0);
    round.act(10, Request::Reshuffle).unwrap();
    round.act(20, pair(0, 0, 0, 1)).unwrap();
    let good = serde_json::to_value(round.snapshot(30)).unwrap();
    let reopen = |value: Value| serde_json::from_value::<Snapshot>(value).unwrap().reopen();
    assert!(reopen(good.clone()).is_ok());

    let too_late = json!([[60_000, "hint"]]);
    for (place, value, cause) in [
        ("/deal/board", json!(["000.000"]), "does not fit"),
        ("/deal/board", json!(["000#000", "......."]), "does not fit"),
        ("/deal/solution", json!([]), "does not win"),
        ("/deal/solution/0", json!([0, 0, 0, 0]), "does not win"),
        (
            "/actions/0/1/reshuffle/board",
            json!(["111#111"]),
            "does not fit",
        ),
        ("/actions/0/1/reshuffle/solution", json!([]), "does not win"),
        ("/actions/1/1", json!("redo"), "nothing to redo"),
        ("/actions/1/1", json!({ "rewind": 99 }), "nothing to undo"),
        (
            "/actions/1/1/match",
            json!([0, 0, 0, 3]),
            "two different tiles",
        ),
        ("/actions/1/0", json!(5), "out of order"),
        ("/actions", too_late, "out of order"),
        ("/clock_ms", json!(u64::MAX), "out of order"),
    ] {
        let mut damaged = good.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let error = reopen(damaged).err().unwrap().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn a_won_round_does_not_reopen() {
    assert!(
        win(fresh("rows: 2, columns: 2", 0), 1)
            .snapshot(9)
            .reopen()
            .is_err()
    );
}
