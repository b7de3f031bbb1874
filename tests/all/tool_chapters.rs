//! The tool in a folder whose chapters list its levels.

use std::fs;
use std::path::Path;

use crate::tool::Folder;

const GOOD: &str = "(rows: 2, columns: 2)";

fn rated_stems(folder: &Folder, arguments: &str) -> Vec<String> {
    let stem = |file: &str| Path::new(file).file_stem().unwrap().display().to_string();
    let objects = folder.json(&format!("rate {arguments} --games 1"));
    (objects.iter().map(|it| stem(it["file"].as_str().unwrap()))).collect()
}

#[test]
fn rate_follows_the_chapters_and_then_takes_the_unlisted_levels() {
    let folder = Folder::with(&[
        ("set/01.chapter", r#"(levels: ["fish", "02-fan"])"#),
        ("set/02.chapter", r#"(levels: ["carp"])"#),
        ("set/00-spare.ron", GOOD),
        ("set/02-fan.ron", GOOD),
        ("set/carp.ron", GOOD),
        ("set/fish.ron", GOOD),
    ]);
    assert_eq!(
        rated_stems(&folder, "set"),
        ["fish", "02-fan", "carp", "00-spare"]
    );
}

#[test]
fn rate_lists_the_campaign_in_the_order_of_play() {
    let (folder, mut listed) = (Folder::with(&[]), Vec::new());
    let copy = folder.0.path().join("levels/campaign");
    fs::create_dir_all(&copy).unwrap();
    for number in 1..=10 {
        let name = format!("{number:02}.chapter");
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/campaign");
        let text = fs::read_to_string(shipped.join(&name)).unwrap();
        let (_, list) = text.split_once("levels:").unwrap();
        listed.extend(list.split('"').skip(1).step_by(2).map(str::to_owned));
        fs::write(copy.join(name), text).unwrap();
    }
    // Only the names matter here, and small boards are rated at once.
    for stem in &listed {
        fs::write(copy.join(format!("{stem}.ron")), GOOD).unwrap();
    }
    assert_eq!(listed.len(), 120);
    assert_eq!(rated_stems(&folder, "levels/campaign"), listed);
}

#[test]
fn check_names_a_level_that_is_missing_or_listed_twice() {
    for (list, name) in [
        (r#"["fish", "fsih"]"#, "fsih"),
        (r#"["fish", "fish"]"#, "fish"),
    ] {
        let chapter = format!("(levels: {list})");
        let folder = Folder::with(&[("set/01.chapter", &chapter), ("set/fish.ron", GOOD)]);
        let run = folder.run("check set");
        assert_eq!(run.status, 1);
        for words in [
            "01.chapter",
            &format!("`{name}` is listed twice, or there is no"),
        ] {
            assert!(run.stderr.contains(words), "{}", run.stderr);
        }
    }
}
