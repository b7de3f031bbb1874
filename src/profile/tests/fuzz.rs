//! Seeded mutations of good files. `LIANLIANKAN_FUZZ_SECONDS` keeps them coming for that long.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::formats::{EXPORT_V1, PROFILE_V1, ROUND_V1, storage_with, version_2, with_goals};
use super::newest_formats::with_a_run;
use super::*;
use crate::round::tests::{Choices, looks};
use crate::round::{Adviser, par_ms};

const QUICK_CASES: u64 = 1_000;

type Files = BTreeMap<String, Vec<u8>>;

fn mutate_bytes(bytes: &mut Vec<u8>, choices: &mut Choices) {
    let at = choices.below(bytes.len());
    let end = (at + 1 + choices.below(40)).min(bytes.len());
    match choices.below(5) {
        0 => bytes[at] ^= 1 << choices.below(8),
        1 => bytes[at] = b"0123456789#.?-[]{},\""[choices.below(20)],
        2 => bytes.truncate(at + 1),
        3 => _ = bytes.drain(at + 1..end),
        _ => _ = bytes.splice(at..at, bytes[at..end].to_vec()).count(),
    }
}

/// Keeps the file well-formed, so as to get past the parser.
fn mutate_value(value: &mut Value, choices: &mut Choices) {
    match value {
        Value::Object(fields) if !fields.is_empty() && choices.below(50) > 0 => {
            let nth = choices.below(fields.len());
            mutate_value(fields.values_mut().nth(nth).unwrap(), choices);
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| choices.below(items.len()));
            match choices.below(10) {
                0 => _ = items.remove(one),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                3 => items.truncate(one),
                _ => mutate_value(&mut items[one], choices),
            }
        }
        Value::Number(_) => {
            let bits = [0, 1, 8, 16, 31, 32, 63, 64][choices.below(8)];
            *value = match choices.below(3) {
                0 => json!(choices.below(8) as i32 - 1),
                _ => json!(((1u128 << bits) - 1) as u64),
            };
        }
        Value::String(text) if !text.is_empty() => {
            let mut bytes = text.clone().into_bytes();
            mutate_bytes(&mut bytes, choices);
            *text = String::from_utf8_lossy(&bytes).into_owned();
        }
        _ => {
            *value =
                [json!(null), json!(true), json!([]), json!({}), json!(7)][choices.below(5)].clone()
        }
    }
}

fn mutate(good: &[u8], choices: &mut Choices) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..=choices.below(3) {
        match serde_json::from_slice::<Value>(&bytes) {
            Ok(Value::Object(mut file)) if file.contains_key("data") && choices.below(4) > 0 => {
                mutate_value(&mut file["data"], choices);
                bytes = serde_json::to_vec(&file).unwrap();
            }
            _ => mutate_bytes(&mut bytes, choices),
        }
    }
    bytes
}

/// Uses all that was read, as the game would.
fn exercise(profile: &mut Profile, choices: &mut Choices) {
    for id in round_ids(profile) {
        let Some((mut round, clock_ms)) = profile.resume(id) else {
            continue;
        };
        Adviser::new(&round).unwrap().advance(200);
        for _ in 0..choices.below(60) {
            let _ = round.act(clock_ms, choices.request(&round));
        }
        assert!(par_ms(round.level()) > 0 && !looks(&round, clock_ms).is_empty());
        profile.save_round(id, &round, clock_ms);
        profile.finish(id, &round, day(3));
    }
    for kept in profile.drafts() {
        let _ = kept.draft.build();
    }
    let records = profile.records();
    assert!(records.dailies.streak(day(1)) <= 3 && records.stars(&identity("gate")) <= 3);
    for best in (1..=3).filter_map(|seed| records.best_on_board(&level(SMALL), seed)) {
        assert!(
            [0, 1_500, 1 << 40, u64::MAX]
                .map(|at_ms| best.ghost.done_at(at_ms))
                .is_sorted()
        );
    }
    assert!(records.dailies.best_streak() <= 3 && records.recent_wins().len() <= 100);
    play(profile, fresh(SMALL, 1), 100);
    let before = earned(profile);
    if choices.below(4) == 0 {
        profile.clear_records();
    }
    assert!(before.contains(&Achievement::FirstWin) && earned(profile) == before);
}

/// Whether the mutant was accepted.
fn try_file(choices: &mut Choices, folders: &[Files]) -> bool {
    let mut files = folders[choices.below(folders.len())].clone();
    let nth = choices.below(files.len());
    let victim = files.values_mut().nth(nth).unwrap();
    let mutant = mutate(victim, choices);
    victim.clone_from(&mutant);
    let storage = Memory::default();
    storage.disk().files = files;

    let mut profile = open(&storage);
    exercise(&mut profile, choices);
    let notices = profile.poll();
    drop(profile);
    let is_kept = storage.disk().files.values().any(|bytes| *bytes == mutant);
    assert!(notices.is_empty() || is_kept, "a refused file is lost");
    let told_again = open(&storage).poll();
    assert!(
        told_again
            .iter()
            .all(|it| *it == StorageNotice::NewerVersion)
    );
    notices.is_empty()
}

fn try_export(choices: &mut Choices) -> bool {
    let (storage, mutant) = (Memory::default(), mutate(EXPORT_V1, choices));
    let mut profile = open(&storage);
    let is_accepted = profile.import(&mutant, |_| false).is_ok();
    profile.flush();
    assert_eq!(storage.disk().files.is_empty(), !is_accepted);
    if is_accepted {
        let mut profile = open(&storage);
        exercise(&mut profile, choices);
        assert_eq!(profile.poll(), [], "what is imported can be read");
    }
    is_accepted
}

fn fuzz(is_accepted: impl Fn(&mut Choices) -> bool) {
    let end = Instant::now() + Duration::from_secs(amount("LIANLIANKAN_FUZZ_SECONDS", 0));
    let (mut cases, mut accepted) = (0, 0);
    while cases < QUICK_CASES || Instant::now() < end {
        let outcome = catch_unwind(AssertUnwindSafe(|| is_accepted(&mut Choices(cases))));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("case {cases} failed")));
        cases += 1;
    }
    println!("{cases} cases, {accepted} accepted");
    assert!(
        (cases / 10..cases * 9 / 10).contains(&accepted),
        "both paths need exercise"
    );
}

#[test]
fn no_file_makes_reading_panic_or_lose_it() {
    let puzzle = Memory::default();
    let round = fresh(r#"layout: ["ABBA", "C##C"], hints: 1"#, 0);
    leave_in_play(&mut open(&puzzle), round);
    let folders = [
        storage_with(PROFILE_V1, ROUND_V1),
        version_2(),
        with_goals(),
        with_a_run(),
        puzzle,
    ];
    let folders = folders.map(|storage| storage.disk().files.clone());
    fuzz(|choices| try_file(choices, &folders));
}

#[test]
fn no_export_makes_importing_panic_or_stop_halfway() {
    fuzz(try_export);
}
