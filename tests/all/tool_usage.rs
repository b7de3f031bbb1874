//! Exit statuses, and readers that go away.

use crate::tool::Folder;

#[test]
fn bad_usage_exits_with_2() {
    let folder = Folder::with(&[]);
    let mistakes = [
        "",
        "juggle",
        "check",
        "deal",
        "deal digits --seed -1",
        "deal digits --seed 18446744073709551616",
        "deal digits --seed 18446744073709551615 --count 2",
        "deal digits --count 0",
        "moves digits --count 2",
        "solve digits --budget-ms soon",
        "rate digits --games 0",
        "generate",
        "generate 0",
        "generate -1",
        "generate first",
        "generate 4294967296",
    ];
    for arguments in mistakes {
        let run = folder.run(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(!run.stderr.is_empty());
    }
}

#[test]
fn a_bad_or_missing_level_exits_with_1_and_is_named() {
    let folder = Folder::with(&[("odd.ron", "(rows: 3, columns: 3)")]);
    let cases = [
        ("odd.ron", "odd number"),
        ("gone/a.ron", "no such file"),
        ("clasic", "did you mean `classic`?"),
        ("odd", "did you mean `odd.ron`?"),
    ];
    for command in ["check", "deal", "moves", "solve", "rate"] {
        for (level, cause) in cases {
            let run = folder.run(&format!("{command} {level}"));
            assert_eq!(run.status, 1);
            assert!(run.stderr.contains(level) && run.stderr.contains(cause));
        }
    }
    assert!(folder.run("deal .").stderr.contains("a folder"));
}

#[test]
fn help_and_version_are_answers() {
    let folder = Folder::with(&[]);
    let (help, version) = (folder.run("--help"), folder.run("--version"));
    assert_eq!((help.status, version.status), (0, 0));
    assert!(help.stdout.contains("solve"));
    assert!(version.stdout.contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_hides_no_bad_level() {
    let folder = Folder::with(&[("bad.ron", "")]);
    let cases = [
        ("deal digits --count 18446744073709551615", 0),
        ("check digits bad.ron", 1),
    ];
    for (arguments, status) in cases {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert_eq!(output.stderr.is_empty(), status == 0);
    }
}
