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

#[test]
fn a_warning_leaves_the_status_alone_and_shows_in_the_json() {
    let folder = Folder::with(&[("a.ron", r#"(layout: [".XX.", "XXXX"])"#)]);
    let run = folder.run("check a.ron --json");
    assert!(
        run.status == 0
            && run
                .stderr
                .starts_with("warning: this layout looks like a shape")
    );
    let object = &run.objects()[0];
    let warning = &object["warnings"][0];
    assert_eq!(
        json!([object["ok"], warning["column"], warning["fix"]]),
        json!([true, 2, "for a shape, write `?` for each `X`"])
    );
}

#[test]
fn a_plain_grid_is_sent_to_import_which_prints_a_level() {
    let folder = Folder::with(&[("heart.txt", "0110\n1111\n"), ("odd.txt", "011\n111\n")]);
    let checked = folder.run("check heart.txt");
    assert!(checked.status == 1 && checked.stderr.contains("import"));
    let imported = folder.run("import heart.txt").stdout;
    assert_eq!(
        folder.json("import heart.txt"),
        [json!({ "level": imported })]
    );
    std::fs::write(folder.0.path().join("a.ron"), imported).unwrap();
    assert!(
        folder
            .run("check a.ron")
            .stdout
            .contains("heart, 2×4, 6 tiles")
    );
    let odd = folder.run("import odd.txt");
    assert!(odd.status == 1 && odd.stdout.is_empty() && odd.stderr.contains("odd number"));
}

#[test]
fn a_pack_is_checked_and_rated_in_its_order() {
    let folder = Folder::with(&[
        ("gift/pack.ron", "(name: \"Gift\")"),
        ("gift/10.ron", "(rows: 6, columns: 8)"),
        ("gift/9.ron", GOOD),
    ]);
    let zip = include_bytes!("../fixtures/packs/version-1.zip");
    std::fs::write(folder.0.path().join("gift.zip"), zip).unwrap();
    let files: Vec<_> = folder
        .json("check gift gift.zip")
        .iter()
        .map(|it| {
            it["file"]
                .as_str()
                .unwrap()
                .replace(std::path::MAIN_SEPARATOR, "/")
        })
        .collect();
    assert_eq!(
        json!(files),
        json!([
            "gift/9.ron",
            "gift/10.ron",
            "gift.zip/2-first.ron",
            "gift.zip/10-second.ron"
        ])
    );
    let rated = folder.run("rate gift --games 5").stdout;
    assert!(
        rated.contains("gift: difficulty, level by level") && rated.contains('█'),
        "{rated}"
    );
}

#[test]
fn a_set_of_pictures_that_a_pack_lacks_gets_a_warning() {
    let folder = Folder::with(&[
        ("gift/pack.ron", "(pictures: \"holliday\")"),
        ("gift/1.ron", GOOD),
    ]);
    let run = folder.run("check gift --json");
    assert!(run.status == 0 && run.stderr.contains("gift/pack.ron"));
    assert_eq!(
        run.objects()[0]["warnings"][0]["cause"],
        "there is no set of pictures called `holliday`"
    );
}
