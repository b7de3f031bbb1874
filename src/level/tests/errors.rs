//! Each mistake is marked, named and given a fix.

use super::*;
use crate::level::MAX_BYTES;

/// The marked text, then words from the cause and from the fix.
#[track_caller]
pub fn assert_refused(text: &str, marked: &str, cause: &str, fix: &str) {
    let error = refusal(text);
    let place = error.place.as_ref().expect("a place");
    assert_eq!(place.marked, marked, "{error}");
    assert!(error.cause.contains(cause), "{error}");
    assert!(error.fix.as_ref().unwrap().contains(fix), "{error}");
}

#[test]
#[rustfmt::skip]
fn mistakes_in_a_field() {
    let cases = [
        ("gravty: Down", "gravty", "unknown field", "`gravity`?"),
        ("cols: 4", "cols", "unknown field", "`columns`?"),
        ("grav: Up", "grav", "unknown field", "`gravity`?"),
        ("width: 4", "width", "unknown field", "`columns`?"),
        ("around-edge: true", "around-edge", "unknown field", "`around_edge`?"),
        ("zzz: 4", "zzz", "unknown field", "choose from version, name"),
        ("ROWS: 4", "ROWS", "repeated", "only one"),
        ("gravity: Dwon", "Dwon", "cannot be", "`Down`?"),
        ("gravity: split_vertical", "split_vertical", "cannot be", "`SplitVertical`?"),
        ("gravity: \"Down\"", "\"Down\"", "cannot be", "leave out the quotes"),
        ("around_edge: yes", "yes", "cannot be", "true, false"),
        ("kinds: 37", "37", "1 to 36", "1 to 36"),
        ("kinds: 0", "0", "1 to 36", "1 to 36"),
        ("kinds: 2.5", "2.5", "not a whole number", "1 to 36"),
        ("hints: -1", "-1", "outside the limits", "from 0"),
        ("version: 0", "0", "no format version", "version: 1"),
        ("seconds: 0", "0", "no time", "untimed"),
        ("seconds: 1e999", "1e999", "1000000", "seconds"),
        ("seconds: NaN", "NaN", "expected a number", "seconds"),
        ("seconds: 90s", "90s", "expected a number", "plain seconds"),
        ("seconds: 1:30", ":", "expected `,`", "in seconds"),
        ("seconds: 2,5", ",", "ambiguous", "decimal point"),
        ("seconds: 9, seconds_per_pair: 1", "seconds_per_pair", "both", "only one"),
        ("name: Lantern", "Lantern", "expected text", "quotes"),
        ("name: \"a\\q\"", "\"a\\q\"", "backslash", "\\\\"),
        ("name: “a”", "“", "curly quote", "straight"),
        ("name: 'a'", "'", "single quotes", "double"),
        ("name: \"a", "\"a)", "no closing quote", "\""),
        ("kinds: 2，seed: 1", "，", "full-width comma", "`,`"),
        ("kinds： 2", "：", "full-width colon", "`:`"),
        ("kinds: １２", "１２", "full-width digit", "`12`"),
        ("kinds = 2", "=", "expected `:`", "colon"),
        ("kinds: 2 seed: 1", "", "comma is missing", ","),
        ("kinds: ,", ",", "expected a value", "number"),
        ("\u{1b}[31mkinds: 2", "\u{fffd}", "escape code", "remove"),
        ("kinds: 2\0, seed: 1", "\u{fffd}", "(U+0000) is a control character", "remove"),
        ("# note\n", "#", "outside quotes", "//"),
        ("/* note", "/* note)", "never closed", "*/"),
    ];
    for (field, marked, cause, fix) in cases {
        assert_refused(&format!("(rows: 4, columns: 4, {field})"), marked, cause, fix);
    }
}

#[test]
#[rustfmt::skip]
fn mistakes_in_the_whole() {
    let cases = [
        ("()", "(", "no tiles", "rows: 6"),
        ("(rows: 4)", "4", "`columns` is missing", "columns: 6"),
        ("(rows: 61, columns: 2)", "61", "1 to 60", "1 to 60"),
        ("(rows: 5, columns: 7)", "5", "35", "even"),
        ("rows: 4, columns: 4", "rows", "expected `(`", "round brackets"),
        ("{\"rows\": 4}", "{", "curly brackets", "round brackets"),
        ("(rows: 4, columns: 4", "(", "never closed", ")"),
        ("(rows: 4, columns: 4) x", "x", "nothing after", "one level"),
        ("(layout: [\"??\", kinds: 1)", "[", "never closed", "]"),
        ("(layout: [\"??\" \"??\"])", "", "comma is missing", ","),
        ("(layout: \"??\")", "\"??\"", "a list", "one string a row"),
        ("(layout: [])", "layout", "no tiles", "`?`"),
        ("(layout: [\".#\"])", "layout", "no tiles", "`?`"),
        ("(layout: [\"???\"])", "layout", "odd number of tiles: 3", "one `?`"),
        ("(layout: [\"？^?\"])", "^", "means nothing", "`#` for a wall"),
        ("(layout: [\"?\t?\"])", " ", "a tab", "one `.`"),
        ("(layout: [\"??x?\"])", "x", "mixes", "not both"),
        ("(layout: [\"??\"], rows: 2)", "2", "layout has 1", "agree"),
        ("(layout: [\"??\"], columns: 3)", "3", "layout has 2", "agree"),
        ("(layout: [\"AAABAA.CC\"])", "B", "`B`: 1", "one `B`"),
        ("(layout: [\"AB\", \"BA\"])", "layout", "no first move", "two turns"),
        ("(layout: [\"ABCC\", \"BA..\"])", "layout", "gets stuck", "swap"),
    ];
    for (text, marked, cause, fix) in cases {
        assert_refused(text, marked, cause, fix);
    }
}

#[test]
fn a_walled_in_tile_is_pointed_at_where_the_file_has_it() {
    let dealt = "(gravity: Down, layout: [\n\"？？###\",\n\"？.#？#\",\n\"..#.#\",\n\"..###\"])";
    let fixed = dealt.replace('？', "A");
    for text in [dealt, &fixed] {
        let error = refusal(text);
        assert_eq!(error.cell, Some(Cell::new(1, 3)), "{error}");
        let place = error.place.unwrap();
        assert_eq!((place.line, place.column), (3, 5));
    }
}

#[test]
fn a_newer_version_is_refused_before_anything_else() {
    let padding = " ".repeat(MAX_BYTES);
    let texts = [
        "(version: 4)",
        "(portals: {1: 'x'}, rows: 999，rows: [[[[[[[[[[]]]]]]]]]], Version: Some(4.0)",
        "(name: \"unclosed\nversion: 99999999999999999999999999)",
        &format!("(version: 4, {padding})"),
    ];
    for text in texts {
        assert!(refusal(text).cause.contains("newer"), "{}", refusal(text));
    }
    level("(name: \"version: 4\", rows: 1, columns: 2)");
}

#[test]
fn limits_are_named_and_exact() {
    let smallest = "(rows: 1, columns: 2)";
    let largest = smallest.to_owned() + &" ".repeat(MAX_BYTES - smallest.len());
    level(&largest);
    assert!(refusal(&(largest + " ")).cause.contains("256 KiB"));

    let nested = |n| {
        format!(
            "(rows: 2, columns: {}2{})",
            "Some(".repeat(n),
            ")".repeat(n)
        )
    };
    level(&nested(7));
    assert_refused(&nested(8), "(", "limit of 8", "only");
    assert_refused(&"[".repeat(100_000), "[", "limit of 8", "only");

    let layout = |rows, columns| format!("(layout: {:?})", vec!["?".repeat(columns); rows]);
    level(&layout(60, 60));
    assert_refused(&layout(61, 2), "\"??\"", "limit is 60", "remove");
    assert_refused(&layout(2, 61), "?", "limit is 60", "remove");
}

#[test]
fn a_file_that_is_no_level_is_called_what_it_is() {
    let cases = [
        ("", "empty"),
        ("\u{feff} \r\n", "empty"),
        ("// to do", "empty but for comments"),
        ("{\\rtf1 (rows: 2)}", "rich text"),
        ("PNG\0\0\0\rIHDR", "binary"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text).cause.contains(cause), "{}", refusal(text));
    }
}

#[test]
fn a_long_line_is_cut_short_and_keeps_its_true_column() {
    let blanks = " ".repeat(50_000);
    let word = "x".repeat(50_000);
    let report = refusal(&format!("({blanks}{word}: 1,{blanks})")).to_string();
    assert!(report.contains("example.ron:1:50002"), "{report}");
    assert!(report.len() < 900, "{report}");
}

#[test]
fn a_report_cannot_steer_the_terminal() {
    let error = Level::parse("\u{1b}[2J.ron", "(\u{1b}]0;x\u{7} \u{202e})".as_bytes());
    let report = error.unwrap_err().to_string();
    assert!(
        !report.contains(['\u{1b}', '\u{7}', '\u{202e}']),
        "{report}"
    );
}
