//! What the editor does to a whole board, and to its file.

use super::*;
use crate::level::Offcuts;
use crate::level::read::rewrite::comments;

fn draft(text: &str) -> Draft {
    Draft::read("example.ron", text.as_bytes()).unwrap()
}

fn of_layout(rows: &str) -> Draft {
    draft(&format!(
        "(layout: {:?})",
        rows.split('/').collect::<Vec<_>>()
    ))
}

#[test]
fn a_board_is_filled_cleared_shifted_and_settled() {
    let after = |change: fn(&mut Draft)| {
        let mut draft = of_layout("*?./#../...");
        change(&mut draft);
        draft
    };
    assert_eq!(after(|it| it.fill(Paint::Dealt)), of_layout("*??/#??/???"));
    assert_eq!(after(Draft::clear), of_layout(".../.../..."));
    assert_eq!(after(|it| it.shift(1, -1)), of_layout(".../?.*/..#"));
    let mut settled = after(|it| it.gravity = Gravity::Down).settled();
    settled.gravity = Gravity::Off;
    assert_eq!(settled, of_layout("*../#../.?."));
}

#[test]
fn a_frozen_deal_is_that_board_as_a_puzzle_without_warnings() {
    let dealt = level(
        r#"(kinds: 4, seed: 3, reshuffles: 1, gravity: Down, layout: ["?*??", "?%.?", "?..?"])"#,
    );
    let (board, mut frozen) = (dealt.deal(3).unwrap().board, dealt.draft());
    frozen.freeze(&board);
    let puzzle = frozen.build().unwrap();
    assert!(puzzle.is_fixed() && puzzle.warnings().is_empty());
    assert_eq!(puzzle.deal(77).unwrap().board, board);
}

#[test]
fn what_cannot_be_played_yet_is_read_back_and_its_errors_point_nowhere() {
    for rows in ["???", "?A/A?", "../..", "@?"] {
        let unplayable = of_layout(rows);
        assert_eq!(draft(&unplayable.to_ron()), unplayable);
        assert_eq!(unplayable.build().unwrap_err().place, None);
    }
    assert_eq!(
        of_layout("???.*")
            .build()
            .unwrap()
            .check()
            .unwrap_err()
            .place,
        None
    );
}

const COMMENTED: &str = "// For Sunday.
Level( // The opening.
    NAME: \"Heart\", /* Its name. */
    seconds: Some(90.0), // Tight!
    kinds: 4, // Few.
    layout: [
        \"?..?\", // The top.
        \"????\", // The middle.
        \".??.\", // The tip.
    ]
) // The end.
";

#[test]
fn saving_changes_only_what_was_edited() {
    let mut edited = draft(COMMENTED);
    assert_eq!(edited.to_ron_over(COMMENTED.as_bytes()), COMMENTED);
    edited.paint(Cell::new(0, 1), Paint::Wall, Mirror::None);
    (edited.name, edited.kinds, edited.gravity) = ("Cup".into(), None, Gravity::Down);
    let expected = (COMMENTED.replace("Heart", "Cup").replace("?..?", "?#.?"))
        .replace("kinds: 4,", "")
        .replace("opening.", "opening.\n    gravity: Down,");
    assert_eq!(edited.to_ron_over(COMMENTED.as_bytes()), expected);
    let over_broken = edited.to_ron_over(b"// Mine.\n(rows 2");
    assert!(over_broken.starts_with("// Mine.\n") && draft(&over_broken) == edited);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_draft_saved_over_a_file_reads_back_and_keeps_its_comments(edited in any_draft()) {
        for earlier in [COMMENTED, "(rows: 2, /* Two. */ columns: 2) // Small.\n"] {
            let text = edited.to_ron_over(earlier.as_bytes());
            prop_assert_eq!(&draft(&text), &edited);
            let words = |text: &str| comments(text).split_whitespace().collect::<String>();
            prop_assert_eq!(words(&text), words(earlier));
        }
    }

    #[test]
    fn shrinking_and_growing_loses_nothing(whole in any_board(), rows in 1..9usize, columns in 1..9usize) {
        let (mut draft, mut offcuts) = (whole.clone(), Offcuts::default());
        for (rows, columns) in [(rows, whole.columns), (rows, columns), (whole.rows, columns), (whole.rows, whole.columns)] {
            let before = draft.clone();
            draft.resize(rows, columns);
            offcuts.follow(&before, &mut draft);
        }
        prop_assert_eq!(draft, whole);
    }
}
