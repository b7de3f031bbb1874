//! Plain grids, and the warnings for what looks like one.

use super::*;
use crate::level::code::{CodeError, encode};

fn open(text: &str) -> Result<Level, LevelError> {
    Level::open("board.txt", text.as_bytes())
}

#[track_caller]
fn layout(text: &str) -> String {
    let draft = open(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .draft();
    draft.grid_of(|cell| draft.get(cell).to_char()).join("/")
}

#[test]
fn a_shape_is_the_same_however_it_is_written() {
    for text in [
        "0110\n1111",
        "\u{feff}\r\n  0110  \r\n  1111\r\n\r\n",
        "0110,\n1111,\n",
        "０１１０\n１１１１",
        "[[0,1,1,0],[1,1,1,1]]",
        "[\n\t[0, 1, 1, 0],\n\t[1, 1, 1, 1],\n]\n",
        "[\n  [\n    0,\n    1,\n    1,\n    0\n  ],\n  [\n    1,\n    1,\n    1,\n    1\n  ]\n]",
        "{{0,1,1,0,},{1,1,1,1,}};",
        "((0, 1, 1, 0), (1, 1, 1, 1))",
        "[[0 1 1 0]\n [1 1 1 1]]",
        "0 1 1 0\n1 1 1 1",
        "0.0,1.0,1.0,0.0\n1.00,1.00,1.00,1.00",
        "0,0;1,0;1,0;0,0\n1,0;1,0;1,0;1,0",
        "0,0\t1,0\t1,0\t0,0\n1,0\t1,0\t1,0\t1,0",
        "0,\"1,0\",\"1,0\",0\n\"1,0\",\"1,0\",\"1,0\",\"1,0\"",
        "[[0. 1. 1. 0.]\n [1. 1. 1. 1.]]",
        "0.0e+00 1.0e+00 1.0e+00 0.0e+00\n1.0e+00 1.0e+00 1.0e+00 1.0e+00",
        "\u{feff}sep=;\r\n0;1;1;0\r\n1;1;1;1\r\n",
        "\"sep=|\"\n0|1|1|0\n1|1|1|1",
        ",,,\n0,1,1,0\n1,1,1,1",
        "0,1,1,0\n1,1,1,1\n",
        "0;1;1;0\r\n1;1;1;1\r\n",
        "0\t1\t1\t0\n1\t1\t1\t1",
        "\t1\t1\t\n1\t1\t1\t1",
        ",x,x,\nx,x,x,x",
        "0,1,1,0,,\n1,1,1,1,,\n,,,,,\n",
        "\"0\",\"1\",\"1\",\"0\"\n\"1\",\"1\",\"1\",\"1\"",
        "\"0,1,1,0\"\n\"1,1,1,1\"",
        "[\"0110\", \"1111\"]",
        "[\n  '.XX.',\n  'XXXX',\n]",
        "\"0110\",\n\"1111\"",
        " XX\nXXXX",
        "-11-\n1111",
        "_##_\n####",
        ".■■.\n■■■■",
    ] {
        assert_eq!(layout(text), ".??./????", "{text:?}");
        assert!(open(text).unwrap().warnings().is_empty(), "{text:?}");
        assert!(refusal(text).fix.unwrap().contains("import"), "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}0\t1\t1\t0\r\n1\t1\t1\t1\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Level::open("board.txt", &utf16), open("0110\n1111"));
    assert_eq!(open("0110\n1111").unwrap().name(), "board");
}

#[test]
fn walls_and_puzzles_are_read() {
    assert_eq!(layout("1,-1,1\n1,0,1"), "?#?/?.?");
    assert_eq!(layout("X#X\nX.X"), "?#?/?.?");
    assert_eq!(layout("x,x\n,\nx,x"), "??/../??");
    assert_eq!(layout("12 21\n34 43"), "12.21/34.43");
    assert_eq!(layout("-AB-\nCABC"), ".AB./CABC");
    assert_eq!(layout("_,a,b,#\nc,a,b,c"), ".AB#/CABC");
    assert_eq!(layout(".01.\n.01."), ".01./.01.");
    let zeros = open("0120\n0120").unwrap().warnings();
    assert!(zeros[0].details().cause.contains("`0` is a tile"));
}

#[test]
fn a_grid_of_numbers_is_a_puzzle_with_a_kind_for_each() {
    for text in [
        "0, 11, 243, 0\n243, 7, 7, 11",
        "[[0, 11, 243, 0], [243, 7, 7, 11]]",
        "0 11 243 0\n243 7 7 11",
        "[[  0  11 243   0]\n [243   7   7  11]]",
        "sep=;\n0;11,0;243,0;0\n243,0;7,0;7,0;11,0",
        "000,011,243,000\n243,007,007,011.0",
        ",11,243,\n243,7,7,11",
    ] {
        assert_eq!(layout(text), ".BC./CAAB", "{text:?}");
        let (level, _) = Level::pasted("Pasted", text).unwrap();
        assert_eq!((level.kinds(), level.warnings()), (3, vec![]), "{text:?}");
    }
    assert_eq!(layout("0,255,255,0\n255,255,255,255"), ".??./????");
    assert_eq!(layout(".,0,10\n#,0,10"), ".AB/#AB");
    assert_eq!(layout("2,-1,3\n2,0,3"), "A#B/A.B");
    let walled = open("2,-1,3\n2,0,3").unwrap().warnings();
    assert_eq!(walled[0].details().cause.english, "`-1` is read as a wall");

    let pairs = |kinds| -> String { (1..=kinds).map(|it| format!("{it}00,{it}00\n")).collect() };
    let fullest = open(&pairs(36)).unwrap();
    assert_eq!((fullest.kinds(), fullest.warnings()), (36, vec![]));
    assert!(open(&pairs(37)).unwrap_err().cause.contains("37 kinds"));
}

#[test]
fn an_empty_line_within_a_grid_is_left_out_with_a_warning() {
    for text in [
        "0110\n\n1111",
        "0110\u{200b}\n  \n\n1111",
        "0,1,1,0\r\r\n1,1,1,1\r\r\n",
        "0,1,1,0\n,,,\n1,1,1,1",
        "0 1 1 0\n\n1 1 1 1",
        "'.XX.'\n\n'XXXX'",
    ] {
        assert_eq!(layout(text), ".??./????", "{text:?}");
        let warning = open(text).unwrap().warnings()[0].details().clone();
        assert!(warning.cause.contains("empty lines"), "{text:?}");
        assert_eq!(warning.place.unwrap().line, 2, "{text:?}");
    }
}

#[test]
fn a_guessed_encoding_gets_a_warning_and_a_known_one_gets_none() {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};
    for (name, encoding) in [
        ("燈籠", BIG5),
        ("さかな", SHIFT_JIS),
        ("물고기", EUC_KR),
        ("灯笼", GBK),
        ("Montaña", WINDOWS_1252),
    ] {
        let text = format!("(rows: 2, columns: 2,\nname: \"{name}\")");
        let warnings = |bytes: &[u8]| Level::parse("a/b.ron", bytes).unwrap().warnings();
        let warning = warnings(&encoding.encode(&text).0)[0].details().clone();
        assert!(warning.cause.starts_with("`b.ron` is not in UTF-8"));
        assert!(warning.fix.unwrap().contains("Save As"));
        assert_eq!(warning.place.unwrap().line, 2);
        for text in [format!("\u{feff}{text}"), text] {
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([warnings(text.as_bytes()), warnings(&utf16)], [[], []]);
        }
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_refused_with_its_cause() {
    let wide = "1".repeat(62) + "\n11";
    for (text, cause, place) in [
        ("A B B A\nC D D C", "spaces are ambiguous", Some((1, 2))),
        ("0-11\n0110", "`-1` is ambiguous", Some((1, 2))),
        ("Aa\nAa", "`a` and `A` are ambiguous", Some((1, 2))),
        (
            "A,12\nA,12",
            "`12` is more than one character",
            Some((1, 3)),
        ),
        (
            "1,1.5\n1,1.5",
            "`1.5` is more than one character",
            Some((1, 3)),
        ),
        (
            "7,243\n7,11\n11,0",
            "`243` is on an odd number",
            Some((1, 3)),
        ),
        ("12 21\n21 12", "spaces are ambiguous", Some((1, 3))),
        ("[1,1;1,1]", "`;` is ambiguous", Some((1, 5))),
        ("AB\nA+", "`+` means nothing", Some((2, 2))),
        ("[[1,1],[1,1]", "no partner", Some((1, 1))),
        ("map = [[1,1],[1,1]]", "outside the brackets", Some((1, 1))),
        (&wide, "limit of 60", Some((1, 61))),
        ("011\n111", "odd number of tiles: 5", None),
        ("00\n00", "no tiles", None),
    ] {
        let error = open(text).unwrap_err();
        assert!(error.cause.contains(cause), "{text:?}: {error}");
        assert_eq!(
            error.place.map(|it| (it.line, it.column)),
            place,
            "{text:?}"
        );
    }
}

#[test]
fn a_pasted_text_is_told_to_be_a_code_a_level_or_a_grid() {
    let pasted = |text: &str| Level::pasted("Pasted", text);
    let small = level("(name: \"Small\", rows: 2, columns: 2)");
    let code = encode(&small, 9);
    assert_eq!(pasted(&code), Ok((small.clone(), Some(9))));
    assert_eq!(pasted(&small.to_ron()), Ok((small.clone(), None)));
    assert_eq!(
        pasted(&format!("// {code}\n{}", small.to_ron())),
        Ok((small, None))
    );
    assert_eq!(pasted("-AB-\nCABC").unwrap().0.name(), "Pasted");
    let (start, end) = code.split_at(12);
    assert_eq!(
        pasted(&format!("{start}\n{}", &end[3..])),
        Err(CodeError::Damaged)
    );
    assert_eq!(pasted("see you\ntomorrow, maybe"), Err(CodeError::Empty));
    for broken in ["(rows: 3)", "011\n111"] {
        assert!(
            matches!(pasted(broken), Err(CodeError::BadLevel(_))),
            "{broken}"
        );
    }
}

#[test]
fn a_likely_mistake_gets_a_warning_at_its_field_and_changes_nothing() {
    let warnings = |text: &str| {
        let at = |it: &LevelError| {
            text[it.place.as_ref().unwrap().column - 1..]
                .split(':')
                .next()
                .unwrap()
                .to_owned()
        };
        level(text)
            .warnings()
            .iter()
            .map(|it| at(it.details()))
            .collect::<Vec<_>>()
    };
    let ones = r#"(kinds: 4, layout: ["0110", "1111", "1111", "0110"])"#;
    assert_eq!(warnings(ones), ["layout", "kinds"]);
    assert!(level(ones).is_fixed() && level(ones).kinds() == 2);
    assert!(
        level(ones).warnings()[0]
            .to_string()
            .starts_with("warning: this layout looks like a shape")
    );
    assert_eq!(warnings(r#"(layout: [".XX.", "XXXX"])"#), ["layout"]);
    assert_eq!(
        warnings(
            r#"(layout: ["ABBA"], seed: 1, reshuffle: Scatter, reshuffles: 2, hints: 1, covers: ["."])"#
        ),
        ["seed", "reshuffle", "reshuffles", "covers"]
    );
    assert_eq!(
        warnings("(rows: 2, columns: 2, bonus_seconds: 1)"),
        ["bonus_seconds"]
    );
    assert!(
        warnings("(rows: 2, columns: 2, kinds: 2, seed: 1, seconds: 9, bonus_seconds: 1)")
            .is_empty()
    );
    assert!(warnings(r#"(layout: ["ABBA"], kinds: None)"#).is_empty());
    for (path, bytes) in crate::level::built_in_files() {
        assert_eq!(Level::parse(path, bytes).unwrap().warnings(), [], "{path}");
    }
}
