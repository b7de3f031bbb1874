//! What earns each achievement, and what only nearly does.

use serde_json::{Value, json};

use super::formats::PROFILE_V1;
use super::*;
use crate::profile::Achievement::*;
use crate::profile::saving::names::PROFILE;
use crate::round::Request;
use crate::rules::Gravity;

/// The least that counts outside the campaign.
const LEAST: &str = "rows: 5, columns: 6, kinds: 9";
const COVERS: &str =
    r#"kinds: 9, layout: ["!?**??", "?%@@%?", "??~~?!", "??????", "??????", "??????"]"#;

type Play<'a> = &'a dyn Fn(&mut Profile);

fn of_pairs(pairs: usize) -> Round {
    let cells = "?".repeat(2 * pairs);
    let rows: Vec<_> = cells
        .as_bytes()
        .chunks(20)
        .map(String::from_utf8_lossy)
        .collect();
    fresh(&format!("layout: {rows:?}, kinds: 9, seconds: 900"), 0)
}

fn least(fields: &str) -> Round {
    fresh(&format!("{LEAST}, {fields}"), 0)
}

fn helped(mut round: Round) -> Round {
    round.act(0, Request::Hint).unwrap();
    round
}

fn win_all(profile: &mut Profile, rounds: impl IntoIterator<Item = Round>, pace_ms: u64) {
    for round in rounds {
        play(profile, round, pace_ms);
    }
}

/// Makes that many matches in one combo, and runs out of time unless they clear the board.
fn combo(profile: &mut Profile, mut round: Round, matches: u64) {
    let id = profile.begin(&round);
    (0..matches).for_each(|number| _ = play_well(&mut round, number * 100));
    profile.finish(id, &round, day(1));
}

/// Clears that many stages, and loses the next.
fn arcade(profile: &mut Profile, stages: u32, pace_ms: u64) {
    let mut round = Round::arcade(stages.into()).unwrap();
    for _ in 0..stages {
        let id = play(profile, round, pace_ms).next_stage.unwrap();
        round = profile.resume(id).unwrap().0;
    }
    combo(profile, round, 0);
}

fn dailies(profile: &mut Profile, days: impl IntoIterator<Item = u32>) {
    let rounds = days.into_iter().map(|it| Round::daily(day(it)).unwrap());
    win_all(profile, rounds, 100);
}

#[test]
fn each_is_earned_by_its_feat_and_not_by_the_nearest_miss() {
    let levels = shipped(Shelf::Campaign);
    let puzzles: Vec<_> = levels.iter().filter(|it| it.is_fixed()).collect();
    let small = |count| (0..count).map(|seed| fresh(SMALL, seed));
    let under = |gravity: &Gravity| least(&format!("gravity: {}", gravity.name()));
    let stops = |profile: &mut Profile, levels: &[Level]| {
        win_all(profile, levels.iter().map(in_campaign), 100);
    };
    let timed = || least("seconds: 19, bonus_seconds: 1");

    // The misses come first, and the feat follows them in the same profile.
    #[rustfmt::skip]
    let cases: [(Achievement, &[Play], Play); 20] = [
        (FirstWin, &[&|p| combo(p, fresh(SMALL, 0), 3), &|p| combo(p, in_mode(Mode::Tutorial, 0), 4)],
            &|p| combo(p, fresh(SMALL, 0), 4)),
        (HundredWins, &[&|p| win_all(p, small(99), 100)], &|p| win_all(p, small(1), 100)),
        (Pairs5000, &[&|p| (0..24).for_each(|_| combo(p, of_pairs(200), 200)),
            &|p| combo(p, of_pairs(200), 199)], &|p| combo(p, of_pairs(200), 1)),
        (Combo10, &[&|p| combo(p, of_pairs(15), 9), &|p| combo(p, of_pairs(14), 14),
            &|p| combo(p, fresh("rows: 5, columns: 6, kinds: 8", 0), 15)],
            &|p| combo(p, of_pairs(15), 10)),
        (Combo20, &[&|p| combo(p, of_pairs(30), 19)], &|p| combo(p, of_pairs(30), 20)),
        (WholeBoardCombo, &[&|p| combo(p, of_pairs(29), 29), &|p| combo(p, of_pairs(31), 30),
            &|p| _ = play(p, of_pairs(30), 4_000)], &|p| _ = play(p, of_pairs(30), 3_999)),
        (Swift, &[&|p| _ = play(p, of_pairs(49), 100), &|p| _ = play(p, of_pairs(50), 2_000),
            &|p| _ = play(p, helped(of_pairs(50)), 100)], &|p| _ = play(p, of_pairs(50), 1_999)),
        // The last of 15 matches is due at 19 + 14 seconds.
        (PhotoFinish, &[&|p| _ = play(p, timed(), 2_000), &|p| combo(p, timed(), 14),
            &|p| _ = play(p, least(""), 60_000)], &|p| _ = play(p, timed(), 2_001)),
        (Unaided25, &[&|p| win_all(p, small(24), 100), &|p| win_all(p, small(1).map(helped), 100)],
            &|p| win_all(p, small(1), 100)),
        (BigBoard, &[&|p| combo(p, of_pairs(199), 199), &|p| combo(p, of_pairs(201), 200)],
            &|p| combo(p, of_pairs(200), 200)),
        (AllGravities, &[&|p| win_all(p, Gravity::ALL[1..].iter().map(under), 100),
            &|p| _ = play(p, under(&Gravity::Down), 100), &|p| combo(p, of_pairs(15), 14)],
            &|p| _ = play(p, under(&Gravity::Off), 100)),
        (AllCovers, &[&|p| win_all(p, [&['*'][..], &['@', '!'], &['~'], &['%']]
            .map(|marks| fresh(&COVERS.replace(marks, "?"), 0)), 100)],
            &|p| _ = play(p, fresh(COVERS, 0), 100)),
        (Puzzler, &[&|p| win_all(p, puzzles[1..].iter().map(|it| in_campaign(it)), 100)],
            &|p| _ = play(p, in_campaign(puzzles[0]), 100)),
        (GhostBeaten, &[&|p| win_all(p, [least(""), least("")], 200),
            &|p| _ = play(p, fresh(LEAST, 1), 100), &|p| _ = play(p, helped(least("")), 100)],
            &|p| _ = play(p, least(""), 199)),
        (Streak7, &[&|p| dailies(p, [1, 3, 4, 5, 6, 7, 8])], &|p| dailies(p, [9])),
        (Dailies30, &[&|p| dailies(p, 1..=29), &|p| dailies(p, [29])], &|p| dailies(p, [31])),
        (Arcade5, &[&|p| arcade(p, 4, 100), &|p| arcade(p, 1, 100)], &|p| arcade(p, 5, 100)),
        (Arcade10, &[&|p| arcade(p, 9, 100)], &|p| arcade(p, 10, 100)),
        (PerfectChapter, &[&|p| stops(p, &levels[1..23]),
            &|p| _ = play(p, helped(in_campaign(&levels[0])), 100)], &|p| stops(p, &levels[..1])),
        (JourneysEnd, &[&|p| stops(p, &levels[1..])],
            &|p| _ = play(p, helped(in_campaign(&levels[0])), 100)),
    ];
    assert_eq!(cases.map(|case| case.0), Achievement::ALL);

    let campaign = BUILT_IN.chapters();
    for (achievement, misses, feat) in cases {
        let is_earned = |profile: &Profile| {
            let (done, goal) = profile.records().progress(achievement, &campaign);
            done == goal
        };
        let storage = Memory::default();
        let mut profile = open(&storage);
        for (index, miss) in misses.iter().enumerate() {
            miss(&mut profile);
            assert!(!is_earned(&profile), "{achievement:?}, miss {index}");
        }
        feat(&mut profile);
        assert!(is_earned(&profile), "{achievement:?}");

        profile.clear_records();
        drop(profile);
        let mut elsewhere = open(&Memory::default());
        import_from(&mut elsewhere, &open(&storage));
        assert!(
            is_earned(&elsewhere),
            "{achievement:?} outlasts a clearing and travels"
        );
    }
}

#[test]
fn every_preset_counts_and_so_does_the_smallest_campaign_board() {
    let presets = shipped(Shelf::Presets).into_iter();
    let presets = presets.map(|it| Round::start(Mode::Free(Attempt::Fresh), it, 0).unwrap());
    for round in presets.chain([in_mode(campaign("gate"), 0)]) {
        let (mut profile, name) = (open(&Memory::default()), round.level().name().to_owned());
        combo(&mut profile, round, 3);
        assert_eq!(profile.records().progress(Combo10, &[]), (3, 10), "{name}");
    }
}

#[test]
fn an_import_joins_the_feats_of_both_and_counts_a_shared_past_once() {
    let [mut here, mut there] = [(); 2].map(|()| open(&Memory::default()));
    play(&mut there, of_pairs(30), 100);
    import_from(&mut here, &there);
    play(
        &mut here,
        fresh(&format!("{COVERS}, gravity: Down"), 0),
        5_000,
    );
    arcade(&mut there, 3, 100);
    for _ in 0..2 {
        import_from(&mut here, &there);
        let done = [
            HundredWins,
            AllGravities,
            Arcade5,
            WholeBoardCombo,
            AllCovers,
        ];
        assert_eq!(
            done.map(|it| here.records().progress(it, &[]).0),
            [5, 3, 3, 1, 1]
        );
    }
}

fn open_version_1(profile: &[u8]) -> Profile {
    let storage = Memory::default();
    storage.write(PROFILE, profile).unwrap();
    let mut profile = open(&storage);
    assert_eq!(profile.poll(), []);
    profile
}

#[test]
fn the_version_1_fixture_has_earned_what_its_records_show() {
    let profile = open_version_1(PROFILE_V1);
    assert_eq!(
        earned(&profile),
        [FirstWin, Combo10, Combo20, WholeBoardCombo]
    );
    let begun = [
        HundredWins,
        Unaided25,
        Pairs5000,
        Arcade5,
        AllGravities,
        Dailies30,
    ];
    assert_eq!(
        begun.map(|it| profile.records().progress(it, &[]).0),
        [5, 4, 83, 1, 1, 1]
    );
}

#[test]
fn version_1_records_earn_what_the_same_play_earns_now() {
    let levels = shipped(Shelf::Campaign);
    let falling = levels.iter().find(|it| it.rules().gravity == Gravity::Left);
    let twice = |profile: &mut Profile, paces_ms: [u64; 2]| {
        for (date, pace_ms) in [day(1), day(2)].into_iter().zip(paces_ms) {
            let round = in_campaign(&levels[0]);
            let id = profile.begin(&round);
            profile.finish(id, &win(round, pace_ms), date);
        }
    };
    let plays: [Play; 11] = [
        &|p| _ = play(p, of_pairs(200), 1_000),
        &|p| _ = play(p, helped(of_pairs(50)), 4_000),
        &|p| _ = play(p, of_pairs(30), 3_999),
        &|p| win_all(p, [of_pairs(29)], 100),
        &|p| _ = play(p, in_campaign(falling.unwrap()), 100),
        &|p| _ = play(p, Round::daily(day(2)).unwrap(), 7_999),
        &|p| _ = play(p, Round::daily(day(2)).unwrap(), 7_900),
        &|p| dailies(p, 1..=7),
        // It keeps nothing of a single stage, so none may be a feat by itself.
        &|p| arcade(p, 5, 4_000),
        &|p| twice(p, [200, 100]),
        &|p| twice(p, [100, 200]),
    ];
    for (index, play) in plays.into_iter().enumerate() {
        let mut now = open(&Memory::default());
        // Version 1 knows the gravity of shipped levels only.
        win_all(&mut now, [in_campaign(&shipped(Shelf::Presets)[0])], 5_000);
        play(&mut now);
        let mut records = json!(now.records());
        let fields = records.as_object_mut().unwrap();
        fields.retain(|name, _| !["feats", "recent_wins"].contains(&name.as_str()));
        let mut file: Value = serde_json::from_slice(PROFILE_V1).unwrap();
        file["data"]["records"] = records;

        let then = open_version_1(file.to_string().as_bytes());
        let progress =
            |of: &Profile| Achievement::ALL.map(|it| (it, of.records().progress(it, &[])));
        assert_eq!(progress(&then), progress(&now), "play {index}");
    }
}
