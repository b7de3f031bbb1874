//! What the level tool answers for lanterns, carp and `moves`.

use lianliankan::level::Level;
use lianliankan::rules::{Goal, Move};
use serde_json::{Value, from_value, json};

use crate::tool::Folder;

const CARP: &str = r#"(gravity: Down, kinds: 6, seed: 3, moves: 9, par_moves: 7,
    layout: ["?&??&?", "??????", "??????", "??????"])"#;
/// The lanterns are two moves deep: `B` has to go first.
const DEEP: &str = r#"(around_edge: false, layout: ["ABBA", "CCDD"], covers: ["$"], moves: 2)"#;

/// The solution wins the level's deal of `seed`, with its last move.
fn assert_wins(text: &str, seed: u64, solution: &Value) {
    let level = Level::parse("a.ron", text.as_bytes()).unwrap();
    let mut board = level.deal(seed).unwrap().board;
    let goal = Goal::of(&board);
    for step in from_value::<Vec<Move>>(solution.clone()).unwrap() {
        assert!(!goal.is_reached(&board) && board.play(level.rules(), step).is_some());
    }
    assert!(goal.is_reached(&board));
}

#[test]
fn deal_shows_the_marks_as_covers_and_ends_on_the_winning_match() {
    let text = r#"(kinds: 9, layout: ["??????", "??$???", "???$??", "??????"])"#;
    let folder = Folder::with(&[("a.ron", text)]);
    for (seed, deal) in (0..).zip(folder.json("deal a.ron --count 5")) {
        assert_eq!(
            deal["covers"],
            json!(["......", "..$...", "...$..", "......"])
        );
        assert_wins(text, seed, &deal["solution"]);
    }
    let solved = &folder.json("solve a.ron")[0];
    assert_eq!(
        *solved,
        json!({"verdict": "solvable", "solution": solved["solution"]})
    );
    assert_wins(text, 0, &solved["solution"]);
}

#[test]
fn a_level_with_moves_keeps_its_seed_and_is_dealt_with_a_win_within_them() {
    let folder = Folder::with(&[("a.ron", CARP)]);
    let deal = &folder.json("deal a.ron")[0];
    assert_eq!(folder.json("deal a.ron --seed 8")[0], *deal);
    assert_eq!(
        folder.json("moves a.ron --seed 8"),
        folder.json("moves a.ron")
    );
    assert_eq!(
        (&deal["seed"], &deal["covers"][0]),
        (&json!(3), &json!(".&..&."))
    );
    let top: Vec<char> = deal["board"][0].as_str().unwrap().chars().collect();
    assert_eq!([top[1], top[4]], ['#'; 2]);
    assert!(deal["solution"].as_array().unwrap().len() <= 9);
    assert_wins(CARP, 3, &deal["solution"]);
    let solved = &folder.json("solve a.ron --seed 8")[0];
    assert_eq!(solved["shortest"], true);
    assert_wins(CARP, 3, &solved["solution"]);
}

#[test]
fn solve_says_solvable_only_within_the_moves() {
    let (tight, seeded) = (
        DEEP.replace("moves: 2", "moves: 1"),
        CARP.replace("9, par_moves: 7", "2"),
    );
    let folder = Folder::with(&[
        ("a.ron", DEEP),
        ("tight.ron", &tight),
        ("seeded.ron", &seeded),
    ]);
    let solution = json!([[0, 1, 0, 2], [0, 0, 0, 3]]);
    let expected = json!({"verdict": "solvable", "solution": solution, "shortest": true});
    assert_eq!(folder.json("solve a.ron"), [expected]);
    assert!(
        folder
            .run("solve a.ron")
            .stdout
            .contains("in 2 moves, the fewest there can be")
    );
    for file in ["tight.ron", "seeded.ron"] {
        assert_eq!(
            folder.json(&format!("solve {file}")),
            [json!({"verdict": "unsolvable"})]
        );
        assert!(folder.json(&format!("moves {file}"))[0]["moves"][0].is_object());
        assert_eq!(folder.run(&format!("deal {file}")).status, 1);
    }
}

#[test]
fn a_win_is_not_called_the_shortest_without_a_proof() {
    let mut rows = vec!["?".repeat(14); 10];
    rows[4] = "??$???$$???$??".to_owned();
    rows[0] = "???&??????&???".to_owned();
    let text = format!("(gravity: Down, kinds: 24, seed: 1, moves: 69, layout: {rows:?})");
    let solved = &Folder::with(&[("a.ron", &text)]).json("solve a.ron --budget-ms 1000")[0];
    assert_eq!(
        *solved,
        json!({"verdict": "solvable", "solution": solved["solution"]})
    );
    assert_wins(&text, 1, &solved["solution"]);
}

#[test]
fn rate_gives_the_shortest_win_and_the_moves_of_careless_play() {
    let folder = Folder::with(&[("a.ron", DEEP), ("plain.ron", "(rows: 2, columns: 2)")]);
    let rated = folder.json("rate a.ron plain.ron --games 100");
    let figure = |key: &str| rated[0][key].as_f64().unwrap();
    assert_eq!((figure("shortest_win"), figure("moves")), (2.0, 2.0));
    assert_eq!(rated[0]["shortest"], true);
    assert!((2.5..4.0).contains(&figure("careless_moves")), "{rated:?}");
    assert!((0.6..1.0).contains(&figure("dead_end_rate")), "{rated:?}");
    assert_eq!(rated[1].get("shortest_win"), None);
    let text = folder.run("rate a.ron").stdout;
    assert!(
        text.contains("shortest win: 2 of 2 moves, proven; careless play takes"),
        "{text}"
    );
}
