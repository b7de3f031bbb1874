//! Covers in a level file and in a draft.

use super::errors::assert_refused;
use super::*;

fn grids(draft: &Draft) -> (String, String) {
    let layout = draft.grid_of(|cell| draft.get(cell).to_char());
    (
        layout.join("/"),
        draft.grid_of(|cell| draft.mark(cell)).join("/"),
    )
}

#[test]
fn a_mark_in_the_layout_is_a_covered_dealt_tile_or_a_crate() {
    let level = level(r#"(kinds: 6, layout: ["!?**??", "?%@@%?", "??~~?!"])"#);
    assert_eq!(level.shape().to_rows(), ["000000", "0#00#0", "000000"]);
    assert_eq!(level.shape().cover_rows(), ["!.**..", ".%@@%.", "..~~.!"]);
    assert!(!level.is_fixed());
}

#[test]
fn every_way_to_write_the_same_covers_gives_the_same_level() {
    let plain = level(r#"(layout: ["*??", "??~"])"#);
    for text in [
        r#"(version: 2, layout: ["*??", "??~"])"#,
        r#"(version: 1, layout: ["＊？？", "？？～"], covers: None)"#,
        r#"(covers: ["*", "  ~   "], rows: 2, columns: 3)"#,
        r#"(layout: ["*??", "???"], Covers: Some(["＊。。", "..~"]))"#,
    ] {
        assert_eq!(level(text), plain, "{text}");
    }
    assert_eq!(
        level(r#"(layout: ["A%A"])"#),
        level(r#"(layout: ["A#A"], covers: [".%"])"#)
    );
}

#[test]
fn covers_settle_with_their_tiles_and_crates_stay() {
    let level = level(r#"(gravity: Down, layout: ["~%!", "...", "..."])"#);
    assert_eq!(level.shape().cover_rows(), [".%.", "...", "~.!"]);
}

#[test]
fn each_cover_and_its_place_change_the_fingerprint() {
    let print = |covers: &str| {
        level(&format!(r#"(layout: ["????", "?##?"], covers: {covers})"#)).fingerprint()
    };
    assert_eq!(print(r#"["....", ""]"#), print("None"));
    let grids = ["", "*", ".*", "~", "!", "!@", "@!", "\", \".%"];
    let prints: std::collections::BTreeSet<u64> =
        grids.map(|grid| print(&format!("[\"{grid}\"]"))).into();
    assert_eq!(prints.len(), grids.len());
}

#[test]
#[rustfmt::skip]
fn mistakes_with_covers() {
    let cases = [
        (r#"covers: [".*"]"#, "*", "ice at [0, 1] lies on a gap", "over a tile"),
        (r#"covers: [".%"]"#, "%", "crate at [0, 1] lies on a gap", "`#` under it"),
        (r#"covers: ["%"]"#, "%", "lies on a tile", "`#` under it"),
        (r#"covers: ["..!"]"#, "!", "lies on a wall", "only a crate"),
        (r#"covers: ["", "*"]"#, "*", "the layout's `~`", "only one"),
        (r#"covers: ["", ".@"]"#, "@", "lock at [1, 1] has no key", "`!`"),
        (r#"covers: ["..#"]"#, "#", "means nothing in `covers`", "`%` for a crate"),
        (r#"covers: ["\t*"]"#, r#""\t*""#, "a tab", "one `.`"),
        (r#"covers: ["....~."]"#, "~", "6 columns, not 4", "remove"),
        (r#"covers: ["", "", "*"]"#, r#""*""#, "3 rows, not 2", "remove"),
        (r#"covers: "*""#, r#""*""#, "a list", "one string a row"),
        (r#"covers: [1]"#, "1", "expected text", "quotes"),
        (r#"obstacles: []"#, "obstacles", "unknown field", "`covers`?"),
    ];
    for (field, marked, cause, fix) in cases {
        assert_refused(&format!(r#"(layout: ["?.#?", "~???"], {field})"#), marked, cause, fix);
    }
    let cases = [
        (r#"(layout: ["?@"])"#, "@", "has no key", "`!`"),
        (r#"(layout: ["ABB*"])"#, "*", "mixes", "`covers`"),
        (r#"(layout: ["??%*"])"#, "layout", "odd number of tiles: 3", "crate"),
        (r#"(layout: ["%%"])"#, "layout", "no tiles", "`?`"),
    ];
    for (text, marked, cause, fix) in cases {
        assert_refused(text, marked, cause, fix);
    }
}

#[test]
#[rustfmt::skip]
fn a_cover_that_cannot_come_off_is_pointed_at() {
    let cases = [
        (r#"(layout: ["???.*"])"#, "*", "ice at [0, 4] can never thaw", "beside it"),
        (r#"(layout: ["AAB.B"], covers: ["....*"])"#, "*", "ice at [0, 4] can never thaw", "beside it"),
        (r#"(gravity: Down, layout: ["???.*", "....."])"#, "*", "ice at [0, 4] can never thaw", "beside it"),
        (r#"(rows: 1, columns: 2, covers: ["*"])"#, "*", "ice at [0, 0] can never thaw", "beside it"),
        (r#"(around_edge: false, layout: ["??@!@?"])"#, "!", "key at [0, 3] can never", "move the key"),
        (r#"(around_edge: false, layout: ["?%?"])"#, "%", "crate at [0, 1] can never", "remove"),
        (r#"(around_edge: false, layout: ["?.%.?"])"#, "?", "unreachable", "a crate with no tile beside"),
    ];
    for (text, marked, cause, fix) in cases {
        assert_refused(text, marked, cause, fix);
        assert!(refusal(text).cell.is_some(), "{text}");
    }
    // Every tile can be reached, but the last key has only a locked tile to pair with.
    assert_refused(r#"(layout: ["!!!@"])"#, "@", "lock at [0, 3] is in the way", "take this lock off");
}

#[test]
fn a_cover_is_painted_on_what_can_bear_it_and_plain_paint_takes_it_off() {
    let mut draft = Draft::rectangle(1, 4);
    let start = "?A#.".chars().map(|c| Paint::from_char(c).unwrap());
    for (column, paint) in (0..).zip(start) {
        draft.paint(Cell::new(0, column), paint, Mirror::None);
    }
    let painted = |draft: &Draft, paint| {
        let mut draft = draft.clone();
        for column in 0..2 {
            draft.paint(Cell::new(0, column), paint, Mirror::LeftRight);
        }
        draft
    };
    let iced = painted(&draft, Paint::Cover(Cover::Ice));
    assert_eq!(grids(&iced), ("?A??".into(), "****".into()));
    let crates = painted(&iced, Paint::Cover(Cover::Crate));
    assert_eq!(grids(&crates), ("####".into(), "%%%%".into()));
    for plain in "?A#.".chars().filter_map(Paint::from_char) {
        assert_eq!(painted(&iced, plain), painted(&draft, plain));
        assert!(!painted(&crates, plain).has_covers());
    }
}

#[test]
fn resizing_keeps_the_covers_that_stay_on_the_board() {
    let mut draft = level(r#"(layout: ["~?", "?*"])"#).draft();
    draft.resize(1, 2);
    draft.resize(2, 3);
    assert_eq!(grids(&draft), ("???/???".into(), "~../...".into()));
}
