//! `check`, on files and folders.

use serde_json::json;

use crate::tool::Folder;

const GOOD: &str = "(rows: 2, columns: 2)";

#[test]
fn every_bad_file_under_a_folder_is_reported() {
    let folder = Folder::with(&[
        ("set/a.ron", "(rows: 2,\n colums: 2)"),
        ("set/b.RON", GOOD),
        ("set/deep/er/c.ron", r#"(layout: ["AB", "BA"])"#),
        ("set/notes.txt", "no level"),
        ("set/._b.ron", "left by a file manager"),
    ]);
    let run = folder.run("check set");
    assert_eq!(run.status, 1);
    for report in ["a.ron:2:2", "did you mean `columns`?", "c.ron:1:2"] {
        assert!(run.stderr.contains(report), "{}", run.stderr);
    }
    assert!(run.stdout.ends_with("3 levels checked, 2 bad\n"));

    let objects = folder.run("check set --json").objects();
    let verdicts: Vec<_> = objects
        .iter()
        .map(|o| json!([o["ok"], o["line"]]))
        .collect();
    assert_eq!(
        json!(verdicts),
        json!([[false, 2], [true, null], [false, 1]])
    );
}

#[test]
fn good_files_and_shipped_stems_pass() {
    let folder = Folder::with(&[("a.ron", GOOD)]);
    let expected = ["a.ron", "classic"].map(|file| json!({"file": file, "ok": true}));
    assert_eq!(folder.json("check a.ron classic"), expected);
}

#[test]
fn a_folder_without_levels_does_not_pass() {
    let run = Folder::with(&[("set/notes.txt", "")]).run("check set");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("no levels in this folder"));
}

#[cfg(unix)]
#[test]
fn a_circle_of_links_is_walked_once_and_a_dangling_link_reported() {
    let folder = Folder::with(&[("set/a.ron", GOOD)]);
    let set = folder.0.path().join("set");
    std::os::unix::fs::symlink(&set, set.join("again")).unwrap();
    std::os::unix::fs::symlink("gone", set.join("b.ron")).unwrap();
    let run = folder.run("check set");
    assert!(run.stdout.ends_with("2 levels checked, 1 bad\n"));
}

#[test]
fn an_enormous_file_is_refused_without_being_read_whole() {
    let folder = Folder::with(&[]);
    let file = std::fs::File::create(folder.0.path().join("a.ron")).unwrap();
    file.set_len(1 << 28).unwrap();
    let run = folder.run("check a.ron");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("256 KiB"));
}
