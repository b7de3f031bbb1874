//! Lanterns, carp, moves and props.

use super::*;
use crate::level::code;
use crate::rules::{Deal, Goal};

const ONE_MOVE: &str = r#"layout: ["ABBA", "CDDC"], covers: [".$"]"#;

/// The solution is legal, wins with its last match and no sooner, and keeps within `moves`.
#[track_caller]
pub fn assert_wins(
    level: &Level,
    Deal {
        mut board,
        solution,
    }: Deal,
) {
    assert!(
        level
            .moves()
            .is_none_or(|moves| solution.len() <= moves as usize)
    );
    for pair in solution {
        assert!(!level.goal().is_reached(&board), "{level:?}");
        board.play(level.rules(), pair).unwrap();
    }
    assert!(level.goal().is_reached(&board), "{level:?}");
}

#[test]
fn both_marks_mean_the_same_in_either_grid() {
    let drawn = level(r#"(gravity: Down, layout: ["&$", "??", ".?"])"#);
    let laid = level(r##"(gravity: Down, layout: ["#?", "??", ".?"], covers: ["＆＄"])"##);
    assert_eq!(drawn, laid);
    assert_eq!(
        drawn.goal(),
        Goal::Free {
            lanterns: 1,
            carp: 1
        }
    );
    let deal = drawn.deal(0).unwrap();
    assert_eq!(deal.board.cover_rows(), [".$", "&.", ".."]);
    assert!(deal.board.to_rows()[1].starts_with('#'));
    assert_wins(&drawn, deal);
}

#[test]
fn a_goal_that_cannot_be_reached_is_refused_at_its_mark() {
    let cases = [
        (r#"(layout: ["?&?", "?.?"])"#, '&', "no edge", "`Down`"),
        (
            r#"(gravity: Inward, layout: ["?&?", "?.?"])"#,
            '&',
            "no edge",
            "`Down`",
        ),
        (
            r#"(gravity: Down, layout: ["?&?", "?.?"])"#,
            '&',
            "on the edge",
            "a tile or a crate",
        ),
        (
            r#"(gravity: Left, layout: ["&??"])"#,
            '&',
            "on the edge",
            "a tile or a crate",
        ),
        (
            r##"(gravity: Down, layout: ["&?", "??", "#?"])"##,
            '&',
            "wall at [2, 0]",
            "crate",
        ),
        (
            r#"(gravity: Down, layout: ["&.??", "%.??"])"#,
            '&',
            "never reach",
            "bare tile",
        ),
        (
            r####"(layout: ["###?", "#$#?", "###?"])"####,
            '$',
            "lantern at [1, 1]",
            "open a way",
        ),
        (
            r#"(around_edge: false, layout: ["AB", "BA"], covers: [".$"])"#,
            '$',
            "lantern at [0, 1]",
            "open a way",
        ),
        (
            r#"(gravity: Down, layout: ["AA"], covers: ["&"])"#,
            '&',
            "lies on a tile",
            "a carp needs a `#`",
        ),
        (
            r#"(layout: ["A#A"], covers: [".$"])"#,
            '$',
            "lies on a wall",
            "over a tile",
        ),
    ]
    .map(|(text, mark, cause, fix)| (text, refusal(text), mark, cause, fix));
    for (text, error, mark, cause, fix) in cases {
        assert!(
            error.cause.contains(cause) && error.cell.is_some(),
            "{error}"
        );
        assert!(error.fix.as_ref().unwrap().contains(fix), "{error}");
        assert_eq!(
            text.chars().nth(error.place.unwrap().column - 1),
            Some(mark),
            "{text}"
        );
    }
}

#[test]
fn a_crate_may_hold_a_carp_and_what_the_goal_does_not_need_may_be_stuck() {
    for text in [
        r#"(gravity: Down, layout: ["&?", "%?"])"#,
        r####"(around_edge: false, layout: ["AA#BC", "###CB"], covers: ["$"])"####,
    ] {
        let level = level(text);
        assert_wins(&level, level.deal(4).unwrap());
    }
}

#[test]
fn moves_are_refused_without_what_they_need_and_beside_what_they_cannot_have() {
    let cases = [
        ("rows: 2, columns: 2, seed: 1", "moves", "needs a goal"),
        (r#"layout: ["$?"]"#, "moves", "no `seed`"),
        (
            &format!("{ONE_MOVE}, seconds: 9"),
            "seconds",
            "cannot stand beside",
        ),
        (
            &format!("{ONE_MOVE}, seconds_per_pair: 9"),
            "seconds_per_pair",
            "cannot stand beside",
        ),
        (
            &format!("{ONE_MOVE}, props: true"),
            "props",
            "cannot stand beside",
        ),
    ];
    for (fields, marked, cause) in cases {
        let text = format!("({fields}, moves: 3)");
        let error = parse(&text).unwrap_err();
        assert!(error.cause.contains(cause), "{error}");
        assert_eq!(error.place.unwrap().marked, marked);
        // Its author can go on working on it.
        assert_eq!(Draft::read("", text.as_bytes()).unwrap().moves, Some(3));
    }
    level(&format!(
        "({ONE_MOVE}, moves: 1, props: false, seconds: None)"
    ));
    assert!(parse(&format!("({ONE_MOVE}, moves: 0)")).is_err());
}

#[test]
fn too_few_moves_are_told_the_fewest_and_those_are_accepted() {
    let buried = r#"around_edge: false, layout: ["ABCCBA", "DD.EE."], covers: ["$"]"#;
    let error = refusal(&format!("({buried}, moves: 2)"));
    assert!(
        error.cause.ends_with("the fewest moves found are 3"),
        "{error}"
    );
    assert_eq!(error.place.unwrap().marked, "2");
    let enough = level(&format!("({buried}, moves: 3)"));
    assert_wins(&enough, enough.deal(0).unwrap());
}

#[test]
fn no_seed_overrides_that_of_a_level_with_moves() {
    let counted = samples::level("carp");
    assert_eq!((counted.seed_for(8), counted.deal(8)), (3, counted.deal(3)));
    assert_wins(&counted, counted.deal(8).unwrap());
    let free = Draft {
        moves: None,
        ..counted.draft()
    }
    .build()
    .unwrap();
    assert_eq!(free.deal(3).unwrap().board, counted.deal(3).unwrap().board);
    assert_eq!(free.seed_for(8), 8);
    assert_ne!(free.deal(8).unwrap().board, free.deal(3).unwrap().board);
}

#[test]
fn a_fingerprint_follows_what_changes_play_and_nothing_idle() {
    let print = |fields: &str| level(&format!("({ONE_MOVE}, {fields})")).fingerprint();
    let mut different = [
        "",
        "props: true",
        "moves: 2",
        "moves: 3",
        "moves: 3, par_moves: 2",
    ]
    .map(print);
    different.sort_unstable();
    assert!(different.windows(2).all(|two| two[0] != two[1]));
    assert_eq!(print(""), print("par_moves: 2, props: false"));
    for idle in ["par_moves: 3", "par_moves: 9", "par_seconds: 5"] {
        assert_eq!(print("moves: 3"), print(&format!("moves: 3, {idle}")));
    }
}

#[test]
fn what_does_nothing_beside_moves_or_without_them_is_warned_of() {
    let warned = |fields: &str| {
        let warnings = level(&format!(r#"(layout: ["$???"], seed: 1, {fields})"#)).warnings();
        let marked = warnings
            .iter()
            .map(|it| it.details().place.clone().unwrap().marked);
        marked.collect::<Vec<_>>()
    };
    assert!(warned("moves: 2, par_moves: 2, reshuffles: 0, hints: 1").is_empty());
    assert_eq!(warned("par_moves: 2"), ["par_moves"]);
    let idle = "moves: 2, par_moves: 3, par_seconds: 9, reshuffle: Scatter, reshuffles: 1";
    assert_eq!(
        warned(idle),
        ["par_moves", "par_seconds", "reshuffle", "reshuffles"]
    );
}

#[test]
fn an_older_code_cannot_hold_a_goal() {
    let (_, payload) = code::unseal(&code::encode(&samples::level("lanterns"), 1)).unwrap();
    assert!(code::decode(&code::seal(3, &payload)).is_ok());
    assert_eq!(
        code::decode(&code::seal(2, &payload)),
        Err(code::CodeError::Damaged)
    );
}

#[test]
fn a_stored_draft_keeps_its_goals() {
    let stored = concat!(
        r##"{"rows":2,"columns":2,"layout":["#?","??"],"covers":["&$",".."],"##,
        r#""moves":9,"par_moves":7,"props":true}"#
    );
    let draft: Draft = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (draft.moves, draft.par_moves, draft.props),
        (Some(9), Some(7), true)
    );
    assert_eq!(serde_json::to_string(&draft).unwrap(), stored);
}
