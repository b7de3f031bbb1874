//! A file as people really save it is the same level as a clean one.

use encoding_rs::{GBK, WINDOWS_1252};

use super::*;

const CLEAN: &str = r#"(
    name: "灯笼", // 名字
    seconds: 90,
    gravity: SplitVertical,
    around_edge: false,
    layout: [
        ".??.",
        "?##?",
    ],
)
"#;

#[track_caller]
fn assert_same_as_clean(bytes: &[u8]) {
    let level = Level::parse("example.ron", bytes).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(level, super::level(CLEAN));
}

#[test]
fn any_encoding_will_do() {
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        assert_same_as_clean(text.as_bytes());
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_same_as_clean(&text.encode_utf16().flat_map(unit).collect::<Vec<_>>());
        }
    }
    let marked = format!("\u{feff}{CLEAN}");
    for unit in [u32::to_le_bytes, u32::to_be_bytes] {
        let bytes: Vec<u8> = marked.chars().map(u32::from).flat_map(unit).collect();
        assert_same_as_clean(&bytes);
    }
    assert_same_as_clean(&GBK.encode(&CLEAN.replace('?', "？")).0);
}

#[test]
fn chinese_and_western_code_pages_are_told_apart() {
    let chinese = ["開", "Level关卡", "My level 二", "乗"].map(|name| (GBK, name));
    let western = ["Café", "Crème", "Größe", "Mañana"].map(|name| (WINDOWS_1252, name));
    for (encoding, name) in chinese.into_iter().chain(western) {
        let text = format!(r#"(rows: 1, columns: 2, name: "{name}")"#);
        let level = Level::parse("example.ron", &encoding.encode(&text).0).unwrap();
        assert_eq!(level.name(), name);
    }
}

#[test]
fn any_spelling_will_do() {
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("    ", "\t"),
        ("    ", "\u{3000}\u{a0}\u{200b}"),
        (": ", " /* a /* nested */ \"comment */ : "),
        ("(\n", "Level(\n"),
        ("(\n", "// (version: 3)\nlevel (\n"),
        ("(\n", "#![enable(implicit_some)]\n(\n"),
        ("(\n", "(version: 1, rows: 2, columns: 4.0, seed: None,\n"),
        (")\n", ") // the end"),
        (")\n", ")\n\u{1a}"),
        ("],", "]"),
        ("90", "90.0"),
        ("90", "90."),
        ("90", "+090"),
        ("90", "9e1"),
        ("90", "0x5a"),
        ("90", "Some(90)"),
        ("90", "some( 90.0 )"),
        ("seconds", "SECONDS"),
        ("SplitVertical", "splitvertical"),
        ("false", "False"),
        (r#""?##?""#, r###"r##"?##?"##"###),
        (".??.", r"\u{2e}??"),
        (".??.", " ??\u{a0}"),
        (".??.", "。？？．"),
        (".??.", "\u{3000}？？"),
        ("##", "＃＃"),
    ];
    for (from, to) in changes {
        assert!(CLEAN.contains(from));
        assert_same_as_clean(CLEAN.replace(from, to).as_bytes());
    }
}

#[test]
fn symbols_may_be_any_case_and_width() {
    let level = level(r#"(layout: ["aAａＡ１1"])"#);
    assert_eq!(level.shape().to_rows(), ["AAAA11"]);
}

#[test]
fn a_seed_is_never_rounded() {
    let seeded = |seed: &str| parse(&format!("(rows: 1, columns: 2, seed: {seed})"));
    let odd = "9007199254740993";
    assert_eq!(seeded(odd).unwrap().seed(), Some(9_007_199_254_740_993));
    assert!(seeded(&format!("{odd}.0")).is_err());
    assert!(seeded("18446744073709551616").is_err());
}
