//! `docs/levels.md` tells the truth.

use super::*;

/// The text of each code block that is opened with `label`.
fn blocks(label: &str) -> Vec<String> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/levels.md");
    let page = std::fs::read_to_string(path).unwrap().replace('\r', "");
    let opening = format!("{label}\n");
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(&opening)?.to_owned()))
        .collect()
}

#[test]
fn every_example_loads_and_deals() {
    let examples = blocks("ron");
    assert!(examples.len() >= 5);
    for example in examples {
        let deal = level(&example).deal(0);
        deal.unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn every_refused_example_gives_the_error_shown() {
    let examples = blocks("ron,refused");
    assert!(!examples.is_empty());
    for example in examples {
        let report = format!("{}\n", refusal(&example));
        assert!(blocks("text").contains(&report), "{report}");
    }
}

#[test]
fn the_examples_of_a_warning_and_of_a_pack_hold() {
    let report = format!("{}\n", level(&blocks("ron,warned")[0]).warnings()[0]);
    assert!(blocks("text").contains(&report), "{report}");
    let about = crate::level::About::read(
        "pack.ron",
        &blocks("ron,pack").remove(0).into_bytes().into(),
    );
    assert_eq!(about.unwrap().name, "For Sunday");
}
