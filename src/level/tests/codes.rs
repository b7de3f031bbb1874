//! Share codes.

use super::*;
use crate::level::code::{CodeError, decode, encode, seal, unseal};
use crate::level::{Catalogue, Shelf};

fn lantern() -> (String, (Level, u64)) {
    let level = samples::level("lantern");
    (encode(&level, 77), (level, 77))
}

#[test]
fn a_code_survives_being_passed_around() {
    let (code, board) = lantern();
    let (head, tail) = code.split_at(9);
    let pastes = [
        code.to_lowercase(),
        code.replace('0', "O").replace('1', "l"),
        format!(" \t{head}\r\n  {tail}\u{200b}\n"),
        format!("“{head}-{tail}”."),
        format!("https://example.com/a-b/?play={code}"),
        format!("<https://example.com/?lang=zh&pl\nay={head}%20{tail}&log=debug#top>"),
    ];
    for pasted in pastes {
        assert_eq!(decode(&pasted).as_ref(), Ok(&board), "{pasted}");
    }
}

/// What people write around a code, which stands for `{}`.
const MESSAGES: [&str; 10] = [
    "Try this: {} have fun",
    "Oh, 04 of 10 won **{}**. Can you?",
    "code:{},ok",
    "试试这个{}很好玩",
    "代码：{}，加油！😀",
    "Play https://example.com/?play={} and tell me",
    "来玩（https://example.com/?play={}）吧。",
    "[my level](https://example.com/?lang=en&play={}), not https://example.com/a1b2c3d4",
    "From https://example.com/ - {} - enjoy",
    "https://example.com/out?to=https%3A%2F%2Fexample.com%2F%3Fplay%3D{}&via=chat",
];

#[test]
fn a_code_is_found_in_a_message() {
    let (code, board) = lantern();
    let lines: Vec<&str> = (0..code.len())
        .step_by(11)
        .map(|at| &code[at..code.len().min(at + 11)])
        .collect();
    let spellings = [code.to_lowercase(), lines.join("\n"), lines.join("\n> ")];
    for message in MESSAGES {
        for spelling in &spellings {
            let pasted = message.replace("{}", spelling);
            assert_eq!(decode(&pasted).as_ref(), Ok(&board), "{pasted}");
        }
    }
}

#[test]
fn a_bad_code_in_a_message_is_refused_for_its_own_fault() {
    let (code, _) = lantern();
    let (head, tail) = code.split_at(20);
    let cases = [
        (head.to_owned(), CodeError::Damaged),
        (
            format!("{head}U{}", &tail[1..]),
            CodeError::BadCharacter('U'),
        ),
        (format!("{head}*{tail}"), CodeError::BadCharacter('*')),
        (seal(200, b"what is to come"), CodeError::Newer),
    ];
    for message in MESSAGES {
        for (bad, error) in &cases {
            let pasted = message.replace("{}", bad);
            assert_eq!(decode(&pasted).as_ref(), Err(error), "{pasted}");
        }
    }
    for pasted in ["Have fun, you two!", "你好，世界"] {
        assert_eq!(decode(pasted), Err(CodeError::Empty));
    }
}

#[test]
fn a_code_is_found_after_pages_of_words_that_open_like_one() {
    let (code, board) = lantern();
    let pasted = format!("{} {code}!", "04 ".repeat(80_000));
    assert_eq!(decode(&pasted), Ok(board));
    assert!(decode(&pasted[..pasted.len() - 9]).is_err());
}

#[test]
fn no_slip_gives_another_board() {
    let (code, _) = lantern();
    let refused = |slip: String| assert!(slip == code || decode(&slip).is_err(), "{slip}");
    for at in 0..code.len() {
        let (head, tail) = code.split_at(at);
        refused(head.to_owned());
        refused(tail.to_owned());
        refused(format!("{head}{}", &tail[1..]));
        if tail.len() > 1 {
            refused(format!("{head}{}{}{}", &tail[1..2], &tail[..1], &tail[2..]));
        }
        for c in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            refused(format!("{head}{c}{}", &tail[1..]));
            refused(format!("{head}{c}{tail}"));
            refused(format!("{code}{c}"));
        }
    }
}

#[test]
fn each_refusal_says_why() {
    let (code, _) = lantern();
    let (_, payload) = unseal(&code).unwrap();
    let cases = [
        (" \n", CodeError::Empty),
        ("https://example.com/?level=classic", CodeError::Empty),
        ("AB*CD", CodeError::BadCharacter('*')),
        (&code[..code.len() - 8], CodeError::Damaged),
        (&"A".repeat(9000), CodeError::TooLong),
        (&seal(0, &payload), CodeError::Damaged),
        (&seal(2, &payload), CodeError::Damaged),
        (&seal(4, &payload), CodeError::Newer),
    ];
    for (pasted, error) in cases {
        assert_eq!(decode(pasted), Err(error));
    }
}

#[test]
fn a_code_is_held_to_the_limits_of_a_file() {
    // Rows, columns, seed, the name's length, the bits for further fields, and those fields.
    assert!(decode(&seal(1, &[60, 2, 0, 0, 1, 36])).is_ok());
    for payload in [
        [61, 2, 0, 0, 1, 36],
        [60, 2, 0, 0, 1, 37],
        [3, 3, 0, 0, 1, 1],
    ] {
        let refusal = decode(&seal(1, &payload));
        assert!(matches!(refusal, Err(CodeError::BadLevel(_))));
    }
}

#[test]
fn a_code_cannot_hold_a_cover_that_a_file_could_not() {
    // A 1×2 rectangle, then the covers' alphabet, their length and their digits.
    let covered =
        |alphabet: u8, digits| decode(&seal(2, &[1, 2, 0, 0, 0, alphabet * 2, 1, digits]));
    let (face_down, crates, locks) = (2, 1, 3);
    assert!(covered(face_down, 1).is_ok());
    assert_eq!(covered(face_down, 0), Err(CodeError::Damaged));
    assert_eq!(covered(crates, 1), Err(CodeError::Damaged));
    assert!(matches!(covered(locks, 1), Err(CodeError::BadLevel(_))));
}

#[test]
fn a_layout_is_not_inflated_past_the_largest_board() {
    let bomb = miniz_oxide::deflate::compress_to_vec(&[0; 100_000], 9);
    let payload = [&[60, 60, 0, 0, 1 << 6, 1, bomb.len() as u8], &bomb[..]].concat();
    assert_eq!(decode(&seal(1, &payload)), Err(CodeError::Damaged));
}

#[test]
fn the_longest_code_is_not_too_long() {
    let mut draft = Draft::rectangle(60, 60);
    draft.name = "😀".repeat(80);
    let mut random = fuzz::Random(1);
    for cell in crate::level::drafts::draft::cells_of(60, 60) {
        let symbol = Symbol::new(random.below(36)).unwrap();
        draft.paint(cell, Paint::Fixed(symbol), Mirror::None);
        draft.lay(cell, Cover::ALL[random.below(6)]);
    }
    let level = draft.build().unwrap();
    let code = encode(&level, u64::MAX);
    assert_eq!(decode(&code), Ok((level.clone(), u64::MAX)));
    let lines: Vec<_> = code
        .as_bytes()
        .chunks(40)
        .map(String::from_utf8_lossy)
        .collect();
    let mail = format!("Try this:\n{}\nYours, Mum", lines.join("\n"));
    assert_eq!(decode(&mail), Ok((level, u64::MAX)));
}

#[test]
fn a_preset_has_a_short_code_apart_from_its_name() {
    for entry in Catalogue::built_in().shelf(Shelf::Presets) {
        let level = entry.level.as_ref().unwrap();
        let name = (level.name().len() * 8).div_ceil(5);
        assert!(encode(level, 0).len() <= 21 + name, "{}", entry.stem);
        assert!(encode(level, u64::MAX).len() <= 36 + name, "{}", entry.stem);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_code_gives_back_its_level_and_seed(draft in any_draft(), other: u64, own: bool) {
        let seed = draft.seed.filter(|_| own).unwrap_or(other);
        let level = draft.build().unwrap();
        let code = encode(&level, seed);
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(unseal(&code).unwrap().0, version_needed(&draft));
        prop_assert_eq!(decode(&code), Ok((level, seed)));
    }
}
