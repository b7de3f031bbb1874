//! What `deal`, `moves`, `solve` and `rate` answer.

use lianliankan::rules::{Board, Gravity, Move, Rules};
use serde_json::{Value, from_value, json};

use crate::tool::Folder;

const FALLING: &str = r#"(gravity: Down, seed: 40, layout: [".????.", "??##??", "??????"])"#;

fn assert_clears(board: &Value, solution: &Value) {
    let rules = Rules {
        gravity: Gravity::Down,
        around_edge: true,
    };
    let mut board: Board = from_value(board.clone()).unwrap();
    for step in from_value::<Vec<Move>>(solution.clone()).unwrap() {
        assert!(board.play(rules, step).is_some());
    }
    assert!(board.is_cleared());
}

#[test]
fn deal_prints_consecutive_seeds_with_solutions() {
    let folder = Folder::with(&[("a.ron", FALLING)]);
    let deals = folder.json("deal a.ron --seed 7 --count 3");
    assert_eq!(deals.len(), 3);
    for (seed, deal) in (7..).zip(&deals) {
        let (board, solution) = (&deal["board"], &deal["solution"]);
        let expected = json!({"seed": seed, "board": board, "solution": solution});
        assert_eq!(*deal, expected);
        assert_clears(board, solution);
    }
    assert_ne!(deals[0]["board"], deals[1]["board"]);
    assert_eq!(folder.json("deal a.ron --seed 9"), deals[2..]);
}

#[test]
fn covers_are_a_second_grid_that_settles_with_the_board() {
    let text = r#"(gravity: Down, layout: ["A..B", "A#CB", "..C."], covers: ["~", ".%"])"#;
    let folder = Folder::with(&[("a.ron", text)]);
    let deal = &folder.json("deal a.ron")[0];
    assert_eq!(deal["board"], json!(["....", "A#CB", "A.CB"]));
    assert_eq!(deal["covers"], json!(["....", "~%..", "...."]));
    let picture = folder.run("deal a.ron").stdout;
    assert!(picture.contains(" 1 |~A%# C B\n"), "{picture}");
    assert!(picture.contains("% crate, ~ face-down tile\n"), "{picture}");
}

#[test]
fn moves_take_in_face_down_tiles_and_keys_but_not_ice_or_locks() {
    let text = r#"(layout: ["AABBCCDD"], covers: ["~ ! * @"])"#;
    let folder = Folder::with(&[("a.ron", text)]);
    let moves = &folder.json("moves a.ron")[0]["moves"];
    let starts: Vec<&Value> = moves
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["from"])
        .collect();
    assert_eq!(starts, [&json!([0, 0]), &json!([0, 2])]);
    assert_eq!(folder.json("solve a.ron")[0]["verdict"], "solvable");
}

#[test]
fn ice_that_cannot_thaw_makes_a_puzzle_unsolvable() {
    let folder = Folder::with(&[("a.ron", r#"(layout: ["AA"], covers: ["*"])"#)]);
    assert_eq!(
        folder.json("solve a.ron"),
        [json!({"verdict": "unsolvable"})]
    );
    assert_eq!(folder.run("check a.ron").status, 1);
}

#[test]
fn the_seed_is_the_levels_own_or_zero() {
    let folder = Folder::with(&[("a.ron", FALLING)]);
    assert_eq!(folder.json("deal a.ron")[0]["seed"], 40);
    assert_eq!(folder.json("deal digits")[0]["seed"], 0);
    let largest = folder.json(&format!("deal digits --seed {}", u64::MAX));
    assert_eq!(largest[0]["seed"], u64::MAX);
}

#[test]
fn a_file_in_levels_overrides_the_shipped_level_of_its_stem() {
    let folder = Folder::with(&[("levels/classic.ron", r#"(layout: ["A#", "A."])"#)]);
    assert_eq!(folder.json("deal classic")[0]["board"], json!(["A#", "A."]));
}

#[test]
fn moves_lists_each_pair_once_even_where_the_board_cannot_be_cleared() {
    let folder = Folder::with(&[("a.ron", r#"(layout: ["ABA", "C#D"])"#)]);
    let path = json!([[0, 0], [-1, 0], [-1, 2], [0, 2]]);
    let expected = json!({"moves": [{"from": [0, 0], "to": [0, 2], "path": path}]});
    assert_eq!(folder.json("moves a.ron"), [expected]);
    let text = "     0 1 2\n   +------\n 0 | A B A\n 1 | C # D\n\n\
                1 legal move\n  A  [0,0] -> [-1,0] -> [-1,2] -> [0,2]\n";
    assert_eq!(folder.run("moves a.ron").stdout, text);
    assert_eq!(folder.run("deal a.ron").status, 1);
}

#[test]
fn solve_gives_each_verdict_with_status_zero() {
    let folder = Folder::with(&[
        ("a.ron", FALLING),
        ("crossed.ron", r#"(layout: ["AB", "BA"])"#),
        ("odd.ron", r#"(layout: ["AAA"])"#),
        ("huge.ron", "(rows: 60, columns: 60, gravity: Down)"),
    ]);
    let solved = &folder.json("solve a.ron")[0];
    assert_eq!(solved["verdict"], "solvable");
    assert_clears(&folder.json("deal a.ron")[0]["board"], &solved["solution"]);
    let verdict = |verdict| [json!({ "verdict": verdict })];
    assert_eq!(folder.json("solve crossed.ron"), verdict("unsolvable"));
    assert_eq!(folder.json("solve odd.ron"), verdict("unsolvable"));
    let hurried = folder.json("solve huge.ron --budget-ms 0");
    assert_eq!(hurried, verdict("unknown"));
    assert!(
        folder
            .run("solve crossed.ron")
            .stdout
            .contains("unsolvable")
    );
}

#[test]
fn rate_tells_an_easy_level_from_a_hard_one() {
    let folder = Folder::with(&[
        ("easy.ron", "(rows: 4, columns: 4, kinds: 1)"),
        ("hard.ron", "(rows: 8, columns: 12, kinds: 36)"),
    ]);
    let rated = folder.json("rate easy.ron hard.ron --games 20");
    let figure = |level: usize, key: &str| rated[level][key].as_f64().unwrap();
    assert_eq!(
        (figure(0, "games"), figure(0, "dead_end_rate")),
        (20.0, 0.0)
    );
    assert!(figure(0, "difficulty") < figure(1, "difficulty"));
    assert!(figure(1, "tightest_moves") < figure(1, "opening_moves"));
    assert_eq!(folder.json("rate easy.ron hard.ron --games 20"), rated);

    let run = folder.run("rate missing.ron easy.ron");
    assert_eq!(run.status, 1);
    assert!(run.stdout.contains("easy.ron") && run.stderr.contains("missing.ron"));
}
