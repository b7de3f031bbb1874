//! `run` in a `pack.ron`.

use super::*;
use crate::level::pack::{Pack, unzip};
use crate::level::{About, RunStock};

const SAMPLE: &[u8] = include_bytes!("../../../tests/fixtures/packs/version-2.zip");

fn about(text: &str) -> Result<About, LevelError> {
    About::read("pack.ron", &text.as_bytes().to_vec().into())
}

fn stock(lives: u32, hints: u32) -> Option<RunStock> {
    Some(RunStock { lives, hints })
}

#[track_caller]
fn rewritten(text: &str, run: Option<RunStock>) -> String {
    let wanted = About {
        run,
        ..about(text).unwrap()
    };
    let text = wanted.to_ron(text.as_bytes());
    assert_eq!(about(&text), Ok(wanted), "{text}");
    text
}

#[test]
fn the_sample_of_version_2_opens_as_a_run() {
    let pack = Pack::read("climb.zip", unzip(&SAMPLE.to_vec().into()));
    assert_eq!(
        (&*pack.about.name, pack.about.run),
        ("A climb", stock(4, 8))
    );
    let stages = pack.levels.into_iter();
    let gravities: Vec<_> = stages.map(|it| it.level.unwrap().rules().gravity).collect();
    assert_eq!(gravities, [Gravity::Off, Gravity::Down]);
}

#[test]
fn a_stock_is_read_in_any_spelling() {
    for (text, run) in [
        ("(run: (lives: 4, hints: 8))", stock(4, 8)),
        (
            "(run: Some((hints: 0, /* few */ lives: 99,)))",
            stock(99, 0),
        ),
        ("(run: (lives: 1))", stock(1, RunStock::default().hints)),
        ("(run: None)", None),
    ] {
        assert_eq!(about(text).unwrap().run, run, "{text}");
    }
}

#[test]
fn a_bad_stock_is_explained() {
    let example = "run: (lives: 4, hints: 8)";
    for (text, words) in [
        ("(run: true)", example),
        ("(run: [4, 8])", example),
        ("(run: (4, 8))", example),
        ("(run: ())", example),
        ("(lives: 4)", example),
        ("(run: (lives: 100))", "0 to 99"),
        ("(run: (hints: -1))", "0 to 99"),
        ("(run: (live: 4))", "did you mean `lives`?"),
        ("(run: (lives: 4, lives: 5))", "repeated"),
        ("(version: 3, run: (shields: 4))", "newer"),
    ] {
        let error = about(text).unwrap_err();
        let said = format!("{}; {}", error.cause.english, error.fix.unwrap().english);
        assert!(said.contains(words), "{text}: {said}");
    }
}

#[test]
fn lives_in_a_level_file_are_sent_to_the_pack() {
    for field in ["lives: 3", "run: (lives: 3)"] {
        let error = refusal(&format!("(rows: 2, columns: 2, {field})"));
        assert!(
            error.fix.unwrap().contains("in the pack's `pack.ron`"),
            "{field}"
        );
    }
}

#[test]
fn a_stock_is_changed_where_it_stands_among_its_comments() {
    let text = "// Mine.\n(\n    version: 2,\n    name: \"Climb\",\n    // Be kind.\n    \
                run: (lives: 2, hints: 4), // Or not.\n    backdrop: Snow,\n)\n";
    let line = "    // Be kind.\n    run: (lives: 3, hints: 4), // Or not.\n";
    let changed = rewritten(text, stock(3, 4));
    assert!(
        changed.starts_with("// Mine.") && changed.contains(line),
        "{changed}"
    );

    let spread = "(run: Some((\n    lives: Some(2), // Two.\n    hints: 4 /* Four. */\n)))";
    for run in [stock(5, 6), None] {
        let changed = rewritten(spread, run);
        assert!(
            changed.contains("// Two.") && changed.contains("/* Four. */"),
            "{changed}"
        );
    }
    assert!(rewritten(spread, stock(2, 4)).contains("lives: Some(2), // Two."));
}

#[test]
fn only_a_run_needs_version_2() {
    let run = rewritten("// Mine.\n(name: \"Climb\")", stock(1, 2));
    assert!(run.contains("version: 2"), "{run}");
    let plain = rewritten(&run, None);
    assert!(
        plain.starts_with("// Mine.") && plain.contains("version: 1"),
        "{plain}"
    );
}
