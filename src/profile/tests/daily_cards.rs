//! A daily's result as a code.

use super::*;
use crate::level::code::bytes::ByteWriter;
use crate::level::code::{self, CodeError, attachment};
use crate::profile::{DailyCard, Tempo};
use crate::round::Nickname;
use crate::round::tests::Choices;

/// Its par is five seconds for each of its 16 pairs.
fn daily() -> Round {
    let level = level("rows: 4, columns: 8, kinds: 2, seconds: 120");
    Round::start(Mode::Daily { date: day(1) }, level, 1).unwrap()
}

fn played_at(times_ms: &[u64]) -> Round {
    let mut round = daily();
    times_ms
        .iter()
        .for_each(|&at_ms| _ = play_well(&mut round, at_ms));
    round
}

fn code() -> String {
    let card = DailyCard::of(&win(daily(), 1_500)).unwrap();
    card.encode(&Nickname::new("小鱼"))
}

fn sealed(numbers: &[u64]) -> String {
    let mut out = ByteWriter::default();
    numbers.iter().for_each(|&number| out.number(number));
    attachment::encode_daily(&out.0)
}

#[test]
fn a_win_a_loss_and_a_relaxed_win_come_back_from_their_codes() {
    let rounds = [
        win(daily(), 1_500),
        played_at(&[700, 9_000]),
        daily(),
        win(relaxed(daily()), 3_600_000),
    ];
    for (round, name) in rounds.iter().zip(["小鱼", "", "Mei", "sixteen letters!"]) {
        let (card, nickname) = (DailyCard::of(round).unwrap(), Nickname::new(name));
        let code = card.encode(&nickname);
        let sent = DailyCard {
            nickname,
            tempos: Vec::new(),
            ..card
        };
        assert_eq!(DailyCard::find(&code), Some(Ok(sent)));
        assert!(code.len() < 80, "{code}");
    }
    assert_eq!(DailyCard::of(&fresh(SMALL, 1)), None);
}

#[test]
fn the_strip_shows_the_pace_of_each_stretch_against_par() {
    use Tempo::*;
    let tempos = |round: &Round| DailyCard::of(round).unwrap().tempos;
    let lost = played_at(&[1, 5_000, 5_001, 15_000, 15_001, 25_001, 26_000]);
    assert_eq!(
        tempos(&lost),
        [Swift, Steady, Slow, Missed, Missed, Missed, Missed, Missed]
    );
    assert_eq!(tempos(&win(relaxed(daily()), 1)), [Relaxed; 8]);
}

#[test]
fn a_code_is_found_in_a_link_and_in_a_chat_message() {
    let code = code();
    let link = format!("https://example.org/game/?play={code}");
    for text in [
        format!("Lianliankan #425\n⭐⭐⭐ 0:24\n🟩🟩🟨🟧\n{link}"),
        format!("Lianliankan #425\n⭐⭐⭐ 0:24\n🟩🟩🟨🟧\n{code}"),
        format!("看看：{code}。"),
        format!("{link}&from=chat#top"),
        link.to_lowercase(),
    ] {
        assert_eq!(
            DailyCard::find(&text).unwrap().unwrap().time_ms,
            24_000,
            "{text}"
        );
    }
}

#[test]
fn it_is_not_taken_for_a_boards_code_nor_the_other_way_round() {
    assert_eq!(DailyCard::find(&code::encode(&level(SMALL), 1)), None);
    assert_eq!(code::decode(&code()), Err(CodeError::Newer));
}

#[test]
fn a_mistyped_or_cut_code_gives_no_card() {
    let code = code();
    for at in 0..code.len() {
        let mut mistyped = code.clone();
        mistyped.replace_range(at..=at, if &code[at..=at] == "X" { "Y" } else { "X" });
        assert_eq!([&mistyped, &code[..at]].map(DailyCard::find), [None, None]);
    }
}

#[test]
fn a_code_with_a_good_checksum_and_bad_contents_is_refused() {
    // The version, the day, the stars, the time, the nickname's length, and the ghost.
    let find = |numbers: &[u64]| DailyCard::find(&sealed(numbers)).unwrap().err();
    assert_eq!(find(&[1, 740_000, 3, 900, 0, 2, 4, 5]), None);
    assert_eq!(find(&[2, 740_000]), Some(CodeError::Newer));
    for numbers in [
        &[][..],
        &[0, 740_000, 3, 900, 0],
        &[1, 1 << 30, 3, 900, 0],
        &[1, 740_000, 4, 900, 0],
        &[1, 740_000, 3, 1 << 32, 0],
        &[1, 740_000, 3, 900, 5],
        &[1, 740_000, 3, 900, 0, 1 << 16],
        &[1, 740_000, 3, 900, 0, 2, 4],
        &[1, 740_000, 3, 900, 0, 2, 4, 5, 6],
    ] {
        assert_eq!(find(numbers), Some(CodeError::Damaged), "{numbers:?}");
    }
}

#[test]
fn no_bytes_make_reading_a_card_or_racing_its_ghost_panic() {
    let (round, mut accepted) = (daily(), 0);
    for seed in 0..3_000 {
        let mut choices = Choices(seed);
        let mut number = |most_bits: usize| {
            let highest = ((1u128 << choices.below(most_bits + 1)) - 1) as u64;
            highest - (choices.below(3) as u64).min(highest)
        };
        let mut numbers = vec![1, number(32), number(2), number(33), 0, number(17)];
        numbers.extend((0..numbers[5].min(12)).map(|_| number(33)));
        let mut bytes = attachment::decode_daily(&sealed(&numbers)).unwrap();
        for _ in 0..[0, 0, 1, 40][choices.below(4)] {
            let at = choices.below(bytes.len());
            bytes[at] = choices.below(256) as u8;
        }
        let Ok(card) = DailyCard::find(&attachment::encode_daily(&bytes)).unwrap() else {
            continue;
        };
        accepted += 1;
        let stored = serde_json::to_string(&card).unwrap();
        assert_eq!(serde_json::from_str::<DailyCard>(&stored).unwrap(), card);
        if let Some(ghost) = &card.ghost {
            let times_ms = [0, 1, 100, 60_000, 1 << 32, 1 << 40, u64::MAX];
            let done = times_ms.map(|at_ms| ghost.done_at(at_ms));
            assert!(done.is_sorted() && done[6] == ghost.total(), "seed {seed}");
            assert_eq!(ghost.lead(&round, u64::MAX), -(ghost.total() as i32));
        }
    }
    assert!(
        (300..2_700).contains(&accepted),
        "both paths need exercise: {accepted}"
    );
}
