//! Killing a process at random moments while it saves (`LIANLIANKAN_KILLS` says how often), and
//! stopping a storage after each of its writes in turn.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::formats::{PROFILE_V1, ROUND_V1, storage_with};
use super::*;
use crate::profile::Folder;
use crate::profile::saving::names::{DRAFTS, OLD_ROUND};
use crate::round::tests::Choices;

/// Set for the child, which is this same test.
const FOLDER: &str = "LIANLIANKAN_KILL_FOLDER";
const STARTED: &str = "child started";
const STORED: &str = "stored wins: ";

/// The id of the round in the version 1 fixture.
const OLD_ID: RoundId = RoundId(13_397_014_897_869_439_393);
const DRAFT_ID: DraftId = DraftId(1);

/// Ends with a panic when nobody reads its output any more.
fn save_for_ever(folder: Folder) {
    let mut profile = Profile::open(folder, 0);
    loop {
        let wins = wins(&profile);
        println!("{STORED}{wins}");
        let unfinished = profile.round_like(&Mode::Free(Attempt::Fresh), &level(SMALL));
        let (id, round) = match unfinished.map(|saved| saved.id) {
            Some(id) => (id, profile.resume(id).unwrap().0),
            None => leave_in_play(&mut profile, fresh(SMALL, wins)),
        };
        profile.save_draft(draft(DRAFT_ID, &wins.to_string()));
        profile.flush();
        profile.finish(id, &win(round, 100), day(1));
        profile.flush();
    }
}

fn copy_of(folder: &Folder) -> Memory {
    let copy = Memory::default();
    for inner in ["", ROUNDS, DRAFTS] {
        for name in folder.list(inner).unwrap() {
            let name = format!("{inner}/{name}").trim_start_matches('/').to_owned();
            if let Ok(Some(bytes)) = folder.read(&name, 1 << 20) {
                copy.write(&name, &bytes).unwrap();
            }
        }
    }
    copy
}

/// Runs `work` in a child process, which is the test of this `name`, and kills that at a random
/// moment, again and again. Each time, `check` gets the data folder and what the child has printed.
pub(super) fn kill_at_random(
    name: &str,
    work: impl Fn(Folder),
    prepare: impl Fn(&Folder),
    mut check: impl FnMut(&Path, Vec<String>),
) -> TempDir {
    if let Some(folder) = std::env::var_os(FOLDER) {
        println!("{STARTED}");
        work(Folder::new(folder));
    }
    let (folder, mut choices) = (tempfile::tempdir().unwrap(), Choices(0));
    for _ in 0..amount("LIANLIANKAN_KILLS", 8) {
        prepare(&Folder::new(folder.path()));
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args([name, "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        assert!(lines.any(|line| line.contains(STARTED)));
        // Half of the kills come early, during what the child does first.
        let most_us = [3_000, 40_000][choices.below(2)];
        std::thread::sleep(Duration::from_micros(choices.below(most_us) as u64));
        assert!(child.try_wait().unwrap().is_none(), "the child has failed");
        child.kill().unwrap();
        child.wait().unwrap();
        check(folder.path(), lines.collect());
    }
    folder
}

#[test]
fn a_killed_game_finds_its_profile_whole() {
    // Each child has a round of version 1 to carry over.
    let prepare = |files: &Folder| {
        files.write(OLD_ROUND, ROUND_V1).unwrap();
        files.remove(&round_file(OLD_ID)).unwrap();
    };
    let (name, mut stored) = ("a_killed_game_finds_its_profile_whole", 0);
    let folder = kill_at_random(name, save_for_ever, prepare, |folder, lines| {
        let mut reports = lines
            .iter()
            .filter_map(|line| line.split_once(STORED)?.1.parse().ok());
        stored = reports.next_back().unwrap_or(stored);

        // A copy, so that the next child finds the folder just as this one left it.
        let mut profile = open(&copy_of(&Folder::new(folder)));
        let wins = wins(&profile);
        assert!((stored..=stored + 1).contains(&wins));
        stored = wins;
        let top_ten = profile.records().top_ten(&level(SMALL));
        assert_eq!(top_ten.len() as u64, wins.min(10));
        assert!(profile.resume(OLD_ID).is_some());
        for id in round_ids(&profile).into_iter().filter(|&id| id != OLD_ID) {
            let (round, _) = profile.resume(id).unwrap();
            assert_eq!((round.seed(), round.pairs_cleared()), (wins, 1));
        }
        match draft_names(&profile)[..] {
            [] => assert_eq!(wins, 0),
            [name] => assert!((wins.saturating_sub(1)..=wins).contains(&name.parse().unwrap())),
            _ => panic!("the draft was doubled"),
        }
        assert_eq!(profile.poll(), []);
    });

    play(
        &mut Profile::open(Folder::new(folder.path()), 0),
        fresh(SMALL, 0),
        100,
    );
    let left = copy_of(&Folder::new(folder.path()));
    let is_temporary = |name: &String| name.contains(".json.");
    assert!(!left.disk().files.keys().any(is_temporary));
    assert!(!left.disk().files.contains_key(OLD_ROUND));
}

/// Runs `act` on a storage that stops after no write, after one, and so on until all get through.
/// `check` gets the profile that the next launch finds each time.
fn stop_at_every_write(
    prepare: impl Fn() -> Memory,
    act: impl Fn(&mut Profile),
    check: impl Fn(&mut Profile),
) {
    for writes in 0.. {
        let storage = prepare();
        storage.disk().writes_left = Some(writes);
        act(&mut open(&storage));
        let writes_left = storage.disk().writes_left.take();
        let mut profile = open(&storage);
        assert_eq!(profile.poll(), []);
        check(&mut profile);
        if writes_left > Some(0) {
            return;
        }
    }
}

#[test]
fn carrying_over_may_stop_anywhere() {
    stop_at_every_write(
        || storage_with(PROFILE_V1, ROUND_V1),
        |_| {},
        |profile| assert_eq!(round_ids(profile), [OLD_ID]),
    );
}

#[test]
fn a_daily_is_never_spent_without_a_round_to_continue() {
    stop_at_every_write(
        Memory::default,
        |profile| _ = profile.begin(&Round::daily(day(1)).unwrap()),
        |profile| match resume_latest(profile) {
            Some((id, round)) => assert!(profile.is_first_daily(id, round.mode())),
            None => assert_eq!(profile.records().dailies.first_attempt(day(1)), None),
        },
    );
}

#[test]
fn a_win_is_either_recorded_or_still_to_be_made() {
    for is_arcade in [false, true] {
        let prepare = || {
            let storage = Memory::default();
            let round = Round::arcade(1).ok().filter(|_| is_arcade);
            leave_in_play(&mut open(&storage), round.unwrap_or(fresh(SMALL, 1)));
            storage
        };
        let finish = |profile: &mut Profile| {
            let (id, round) = resume_latest(profile).unwrap();
            profile.finish(id, &win(round, 100), day(1));
        };
        stop_at_every_write(prepare, finish, |profile| {
            if wins(profile) == 0 {
                assert_eq!(profile.rounds().len(), 1);
                finish(profile);
            }
            let stages = (profile.rounds().iter()).map(|it| it.round.mode.run().unwrap().stage);
            assert!(stages.eq(is_arcade.then_some(1)));
            assert_eq!(wins(profile), 1);
        });
    }
}
