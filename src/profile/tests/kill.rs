//! Killing a process at random moments while it saves. `LIANLIANKAN_KILLS` says how often.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::profile::Folder;
use crate::round::tests::Dice;

/// Set for the child, which is this same test.
const FOLDER: &str = "LIANLIANKAN_KILL_FOLDER";
const STORED: &str = "stored wins: ";

/// Ends with a panic when nobody reads its output any more.
fn save_for_ever(folder: Folder) -> ! {
    let mut profile = Profile::open(folder, 0);
    loop {
        println!("{STORED}{}", wins(&profile));
        let round = fresh(SMALL, wins(&profile));
        let round = leave_in_play(&mut profile, round);
        profile.flush();
        profile.finish(&win(round, 100), day(1));
        profile.flush();
    }
}

#[test]
fn a_killed_game_finds_its_profile_whole() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        save_for_ever(Folder::new(folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Dice(0);
    for _ in 0..amount("LIANLIANKAN_KILLS", 8) {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_killed_game_finds_its_profile_whole", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut reports = lines.filter_map(|line| line.split_once(STORED)?.1.parse::<u64>().ok());
        let at_start = reports.next().expect("the child starts");
        std::thread::sleep(Duration::from_micros(dice.below(40_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let stored = reports.last().unwrap_or(at_start);

        let mut profile = Profile::open(Folder::new(folder.path()), 0);
        assert_eq!(profile.poll(), []);
        assert!((stored..=stored + 1).contains(&wins(&profile)));
        assert_eq!(
            profile.records().top_ten(&level(SMALL)).len() as u64,
            wins(&profile).min(10)
        );
        if let Some((round, _)) = profile.resume() {
            assert_eq!((round.seed(), round.pairs_cleared()), (wins(&profile), 1));
        }
    }

    play(
        &mut Profile::open(Folder::new(folder.path()), 0),
        fresh(SMALL, 0),
        100,
    );
    let mut names = Folder::new(folder.path()).list("").unwrap();
    names.sort();
    assert_eq!(
        names,
        ["profile.backup.json", "profile.json", "profile.lock"]
    );
}
