//! What each field means, and what holds when it is left out.

use super::*;

#[test]
fn the_smallest_level_takes_every_default() {
    let level = Level::parse("some/folder/My level.ron", b"(rows: 6, columns: 5)").unwrap();
    assert_eq!(level.name(), "My level");
    assert_eq!((level.shape().rows(), level.shape().columns()), (6, 5));
    assert_eq!((level.kinds(), level.is_fixed()), (7, false));
    assert_eq!((level.countdown_ms(), level.bonus_ms()), (None, 0));
    assert_eq!((level.seed(), level.tiles()), (None, None));
    assert_eq!(level.rules().gravity, Gravity::Off);
    assert!(level.rules().around_edge);
    assert_eq!(level.reshuffle(), Reshuffle::InPlace);
    assert_eq!((level.reshuffles(), level.hints()), (None, None));
}

#[test]
fn every_field_is_read() {
    let level = samples::level("every-field");
    assert_eq!(level.name(), "Every \"field\" 连连看");
    assert_eq!((level.shape().tile_count(), level.kinds()), (28, 5));
    assert_eq!(level.countdown_ms(), Some(35_000));
    assert_eq!(level.bonus_ms(), 1000);
    assert_eq!(level.seed(), Some(u64::MAX));
    assert_eq!(level.tiles(), Some(TileSet::Mahjong));
    assert_eq!(level.rules().gravity, Gravity::ShearColumns);
    assert!(!level.rules().around_edge);
    assert_eq!(level.reshuffle(), Reshuffle::Scatter);
    assert_eq!((level.reshuffles(), level.hints()), (Some(2), Some(0)));
}

#[test]
fn kinds_stay_within_what_the_board_can_hold() {
    assert_eq!(level("(rows: 1, columns: 2)").kinds(), 1);
    assert_eq!(level("(rows: 60, columns: 60)").kinds(), 36);
    assert_eq!(level("(rows: 2, columns: 3, kinds: 36)").kinds(), 3);
    assert_eq!(level(r#"(layout: ["ZZ00"], kinds: 9)"#).kinds(), 2);
}

#[test]
fn a_layout_is_padded_and_settled() {
    let level = level(r##"(layout: ["ab A", "#", "B"], gravity: Down)"##);
    assert_eq!(level.shape().to_rows(), ["A...", "#...", "BB.A"]);
    assert_eq!(level.deal(3).unwrap().board, *level.shape());
}

#[test]
fn a_puzzle_that_cannot_be_cleared_is_still_read() {
    for layout in [r#"["AB", "BA"]"#, r#"["ABA"]"#] {
        let level = level(&format!("(layout: {layout})"));
        assert!(level.is_fixed() && level.deal(0).is_err() && level.rater(1).is_err());
    }
}

#[test]
fn a_name_is_one_short_line_of_plain_text() {
    let named = |name: &str| level(&format!(r#"(rows: 1, columns: 2, name: "{name}")"#));
    assert_eq!(named(r" a\nb\u{1b}[2J\u{202e}c ").name(), "a b [2Jc");
    assert_eq!(named("  ").name(), "example");
    assert_eq!(named(&"长".repeat(500)).name(), "长".repeat(79) + "…");
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let print = |fields: &str| level(&format!("(rows: 4, columns: 4, {fields})")).fingerprint();
    for same in [r#"name: "x""#, "tiles: Digits", "kinds: 4", "gravity: off"] {
        assert_eq!(print(same), print(""), "{same}");
    }
    assert_eq!(print("seconds: 80"), print("seconds_per_pair: 10"));
    let different = [
        "",
        "kinds: 5",
        "seconds: 80",
        "seconds: 81",
        "seconds: 80, bonus_seconds: 1",
        "seed: 0",
        "gravity: Up",
        "around_edge: false",
        "reshuffle: Scatter",
        "reshuffles: 0",
        "hints: 0",
        r#"layout: ["?..?", "????", "????", "????"], kinds: 4"#,
        r#"layout: ["0000", "0000", "0000", "0000"]"#,
    ];
    let prints: std::collections::BTreeSet<u64> = different.map(print).into();
    assert_eq!(prints.len(), different.len());
}
