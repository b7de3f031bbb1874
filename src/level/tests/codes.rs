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
        (&seal(2, &payload), CodeError::Newer),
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
fn a_layout_is_not_inflated_past_the_largest_board() {
    let bomb = miniz_oxide::deflate::compress_to_vec(&[0; 100_000], 9);
    let payload = [&[60, 60, 0, 0, 1 << 6, 1, bomb.len() as u8], &bomb[..]].concat();
    assert_eq!(decode(&seal(1, &payload)), Err(CodeError::Damaged));
}

#[test]
fn the_longest_code_is_not_too_long() {
    let mut draft = Draft::rectangle(60, 60);
    draft.name = "😀".repeat(80);
    let mut dice = fuzz::Dice(1);
    for cell in crate::level::draft::cells_of(60, 60) {
        let symbol = Symbol::new(dice.below(36)).unwrap();
        draft.paint(cell, Paint::Fixed(symbol), Mirror::None);
    }
    let level = draft.build().unwrap();
    assert_eq!(decode(&encode(&level, u64::MAX)), Ok((level, u64::MAX)));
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
        prop_assert_eq!(decode(&code), Ok((level, seed)));
    }
}
