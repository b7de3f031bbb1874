//! Challenges. `FUZZ_CASES` and `FUZZ_SEED` make a longer run of the fuzzer.

use super::*;
use crate::level::code::{self, CodeError, attachment};
use crate::race::Challenge;
use crate::round::tests::{level, win};
use crate::round::{Attempt, BadRun, Nickname, Recording, Replay};

const SAMPLES: [&str; 2] = [
    include_str!("../../../tests/fixtures/codes/challenge-1.txt"),
    include_str!("../../../tests/fixtures/codes/challenge-2.txt"),
];

fn of(round: &Round, name: &str) -> Challenge {
    let (level, seed, run) = (
        round.level().clone(),
        round.seed(),
        Recording::of(round).unwrap(),
    );
    Challenge {
        level,
        seed,
        nickname: Nickname::new(name),
        run,
    }
}

fn won(level: Level, seed: u64, pace_ms: u64) -> Round {
    win(
        Round::start(Mode::Free(Attempt::Fresh), level, seed).unwrap(),
        pace_ms,
    )
}

fn samples() -> impl Iterator<Item = (Challenge, Vec<&'static str>)> {
    let lines = SAMPLES
        .iter()
        .flat_map(|it| it.lines())
        .map(|line| line.split(' ').collect::<Vec<_>>());
    lines.map(|words| (Challenge::find(words[0]).unwrap().unwrap(), words))
}

#[test]
fn a_challenge_on_classic_is_short_and_its_run_is_raced() {
    let round = won(classic(), u64::MAX - 7, 3_950);
    let challenge = of(&round, "连连看的十个字的名字");
    let code = challenge.encode().unwrap();
    assert!(code.len() <= 450, "{}", code.len());
    let found = Challenge::find(&format!("Beat this! https://example.com/?play={code} 加油"))
        .unwrap()
        .unwrap();
    assert_eq!(found, challenge);
    assert_eq!(code::decode(&code), Err(CodeError::Newer));
    assert!(Challenge::find(&code::encode(&found.level, 1)).is_none());

    let (mut own, mut race) = start(found.level.clone(), found.seed, found.lineup().unwrap());
    race.advance(&mut own, 40_000);
    assert_eq!(race.seats()[1].done(), 10);
    race.advance(&mut own, u64::MAX);
    assert_eq!(race.seats()[1].finished_ms(), Some(round.final_time_ms()));
}

#[test]
fn a_run_with_an_illegal_move_is_refused() {
    let around = won(level(r#"layout: ["ABAB"]"#), 0, 500);
    let fenced = level(r#"around_edge: false, layout: ["ABAB", "...."]"#);
    assert!(
        Challenge {
            level: fenced,
            ..of(&around, "")
        }
        .lineup()
        .is_ok()
    );
    let crossing = Challenge {
        level: level(r#"around_edge: false, layout: ["ABBA"]"#),
        ..of(&won(level(r#"layout: ["AABB"]"#), 0, 500), "")
    };
    assert_eq!(crossing.lineup(), Err(BadRun::IllegalMove));
    let late = Challenge {
        level: level(r#"seconds: 0.6, layout: ["ABAB"]"#),
        ..of(&around, "")
    };
    assert_eq!(late.lineup(), Err(BadRun::IllegalMove));
}

#[test]
fn a_challenge_with_a_goal_is_won_by_who_reaches_it_first() {
    let theirs = won(
        level(r#"kinds: 6, layout: ["??????", "??$???", "???$??", "??????"]"#),
        2,
        1_000,
    );
    let found = Challenge::find(&of(&theirs, "Mei").encode().unwrap())
        .unwrap()
        .unwrap();
    assert_eq!(found.run.version(), 2);
    for (pace_ms, place) in [(900, 1), (1_100, 2)] {
        let (own, mut race) = start(found.level.clone(), found.seed, found.lineup().unwrap());
        let mut own = win(own, pace_ms);
        race.advance(&mut own, u64::MAX);
        assert!(own.pairs_left() > 0 && race.seats().iter().all(|it| it.done() == 2));
        assert_eq!(race.place(Race::PLAYER), place);
    }
    let rivals = Mode::race(Lineup::up_to(crate::round::Rival::Tortoise, 1, false));
    assert!(
        Round::start(rivals, found.level, 2).is_err_and(|it| it.cause.contains("cannot be raced"))
    );
}

#[test]
fn a_challenge_that_counts_moves_is_won_by_the_fewest_however_slowly() {
    let counted = level(r#"layout: ["AABB"], covers: ["$"], moves: 2"#);
    let [aside, lantern] = [[0, 2, 0, 3], [0, 0, 0, 1]].map(|it| Request::Match(it.into()));
    let mut theirs = Round::start(Mode::Free(Attempt::Known), counted.clone(), 0).unwrap();
    [aside, lantern]
        .into_iter()
        .for_each(|it| _ = theirs.act(100, it).unwrap());

    let (mut own, mut race) = start(counted, 0, of(&theirs, "").lineup().unwrap());
    for (at_ms, request) in [(50, aside), (600_000, Request::Undo), (700_000, lantern)] {
        race.advance(&mut own, at_ms);
        own.act(at_ms, request).unwrap();
    }
    race.advance(&mut own, u64::MAX);
    assert_eq!(
        (race.place(Race::PLAYER), race.seats()[1].moves()),
        (1, Some(2))
    );
    // The answer can be sent back, with its undo.
    assert!(of(&own, "").lineup().is_ok());
}

#[test]
fn a_nickname_is_one_short_line_of_text() {
    assert_eq!(
        Nickname::new(" a\nb\u{202e}<i>{ $x }0123456789").get(),
        Some("a b<i>{ $x }0123")
    );
    assert_eq!(Nickname::new("\t").get(), None);
}

/// Among them are reshuffles and a race's props, which are all worked out again, and each goal.
#[test]
fn the_samples_of_each_version_give_their_runs() {
    for (challenge, words) in samples() {
        let replay = Replay::open(&challenge.level, challenge.seed, &challenge.run).unwrap();
        let halfway = replay.board_at(replay.duration_ms() / 2);
        let found = [
            challenge.nickname.get().unwrap().to_owned(),
            replay.duration_ms().to_string(),
            halfway.to_rows().join("/"),
        ];
        assert!(replay.is_won());
        assert_eq!(found, words[1..]);
    }
}

#[test]
fn fuzz() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (mut choices, cases) = (
        Choices(setting("FUZZ_SEED", 1)),
        setting("FUZZ_CASES", 3000),
    );
    let corpus: Vec<_> = samples()
        .map(|(_, words)| attachment::decode(words[0]).unwrap().unwrap())
        .collect();
    let mut accepted = 0;
    for _ in 0..cases {
        // Mutants of the text stop at the checksum, so these get a true one.
        let (level, seed, _) = &corpus[choices.below(corpus.len())];
        let mut bytes = corpus[choices.below(corpus.len())].2.clone();
        for _ in 0..=choices.below(3) {
            let at = choices.below(bytes.len());
            match choices.below(5) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, choices.below(256) as u8),
                2 => bytes[at] = [0, 255][choices.below(2)],
                _ => bytes[at] ^= 1 << choices.below(8),
            }
        }
        let found = Challenge::find(&attachment::encode(level, *seed, &bytes).unwrap()).unwrap();
        if let Some(lineup) = found.ok().and_then(|it| it.lineup().ok()) {
            let (mut own, mut race) = start(level.clone(), *seed, lineup);
            race.advance(&mut own, u64::MAX);
            assert_eq!(own.deadline_ms().is_some(), level.moves().is_none());
            accepted += 1;
        }
    }
    println!("{cases} cases, {accepted} accepted");
    assert!(0 < accepted && accepted < cases);
}
