//! `check`, on packs that are played as runs.

use serde_json::json;

use crate::tool::Folder;

const LEVELS: [(&str, &str); 3] = [
    ("set/1.ron", "(rows: 2, columns: 2, seed: 1, hints: 0)"),
    ("set/2.ron", r#"(layout: ["AABB"])"#),
    (
        "set/3.ron",
        r#"(rows: 2, columns: 4, covers: ["$"], seed: 1, moves: 4)"#,
    ),
];

fn pack(about: &str) -> Folder {
    Folder::with(&[&LEVELS[..], &[("set/pack.ron", about)]].concat())
}

#[test]
fn a_puzzle_and_counted_moves_are_refused_only_in_a_run() {
    assert_eq!(pack(r#"(name: "Plain")"#).json("check set").len(), 3);

    let folder = pack("(run: (lives: 4, hints: 8))");
    for arguments in ["check set", "check ."] {
        let objects = folder.run(&format!("{arguments} --json")).objects();
        let verdicts: Vec<_> = objects.iter().map(|it| &it["ok"]).collect();
        assert_eq!(json!(verdicts), json!([true, false, false]));
        let run = folder.run(arguments);
        assert_eq!(run.status, 1);
        assert!(
            run.stderr.contains("a fixed puzzle or `moves`"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_bad_stock_is_reported_at_its_place() {
    let run = pack("(run: (lives: many))").run("check set");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("pack.ron:1:15"), "{}", run.stderr);
}
