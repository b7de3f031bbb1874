//! What lasts from one run to the next, and between two copies running at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::*;
use crate::profile::files::ROUND;
use crate::round::Request;
use crate::round::tests::looks;

#[test]
fn continue_brings_back_the_board_the_clock_and_the_history() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let mut round = leave_in_play(&mut profile, fresh("rows: 4, columns: 4, gravity: Up", 1));
    round.act(6_000, Request::Reshuffle).unwrap();
    round.act(7_000, Request::Undo).unwrap();
    profile.save_round(&round, 7_500);
    drop(profile);

    let mut profile = open(&storage);
    let (mut resumed, clock_ms) = profile.resume().unwrap();
    assert_eq!(
        (looks(&resumed, 7_500), clock_ms),
        (looks(&round, 7_500), 7_500)
    );
    assert_eq!(
        resumed.act(8_000, Request::Redo).ok(),
        round.act(8_000, Request::Redo).ok()
    );
    let won = win(resumed, 100);
    profile.finish(&won, day(1));
    profile.save_round(&won, 9_000);
    assert_eq!(profile.poll(), []);
    drop(profile);
    assert!(!storage.disk().files.contains_key(ROUND));
}

#[test]
fn a_daily_that_is_continued_is_still_the_first_attempt() {
    let storage = Memory::default();
    leave_in_play(&mut open(&storage), Round::daily(day(1)).unwrap());
    let mut profile = open(&storage);
    let (round, _) = profile.resume().unwrap();
    assert!(profile.finish(&win(round, 100), day(2)).is_first_daily);
    assert_eq!(profile.records().dailies.streak(day(2)), 1);
}

#[test]
fn a_round_that_was_never_saved_leaves_the_saved_one_alone() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    leave_in_play(&mut profile, fresh(SMALL, 1));
    profile.begin(&fresh(SMALL, 2));
    profile.finish(&win(fresh(SMALL, 2), 100), day(1));
    drop(profile);
    assert_eq!(open(&storage).resume().unwrap().0.seed(), 1);
}

/// The profile after a kill between storing a win and replacing the saved round.
fn killed_while_finishing(round: Round) -> Profile {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let round = leave_in_play(&mut profile, round);
    profile.flush();
    let saved = storage.disk().files[ROUND].clone();
    profile.finish(&win(round, 100), day(1));
    drop(profile);
    storage.write(ROUND, &saved).unwrap();
    open(&storage)
}

#[test]
fn a_round_whose_result_is_stored_is_not_offered_again() {
    assert!(
        killed_while_finishing(fresh(SMALL, 1))
            .saved_round()
            .is_none()
    );
}

#[test]
fn an_arcade_run_survives_a_kill_between_stages() {
    let mut profile = killed_while_finishing(Round::arcade(1).unwrap());
    let (round, _) = profile.resume().unwrap();
    profile.finish(&win(round, 100), day(1));
    assert_eq!((wins(&profile), profile.records().arcade.len()), (1, 1));
    assert_eq!(profile.saved_round().unwrap().mode.run().unwrap().stage, 1);
}

#[test]
fn two_copies_keep_each_others_records_settings_and_round() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    let first = leave_in_play(&mut one, fresh(SMALL, 1));
    one.change_settings(|settings| settings.fullscreen = true);
    one.flush();
    play(&mut two, fresh(SMALL, 2), 100);
    two.change_settings(|settings| settings.music = 200);
    leave_in_play(&mut two, fresh(SMALL, 3));
    two.flush();
    one.finish(&win(first, 100), day(1));
    one.flush();
    assert_eq!(one.poll(), []);
    assert_eq!((wins(&one), one.settings().music), (2, 6));

    let mut later = open(&storage);
    assert_eq!(
        (later.settings().fullscreen, later.settings().music),
        (true, 10)
    );
    assert_eq!(later.records().top_ten(&level(SMALL)).len(), 2);
    assert_eq!(later.resume().unwrap().0.seed(), 3);
}

#[test]
fn a_round_that_two_copies_continue_counts_once_at_its_best() {
    let storage = Memory::default();
    leave_in_play(&mut open(&storage), fresh(SMALL, 1));
    for (mut copy, pace_ms) in [
        (open(&storage), 900),
        (open(&storage), 100),
        (open(&storage), 500),
    ] {
        let (round, _) = copy.resume().unwrap();
        copy.finish(&win(round, pace_ms), day(1));
    }
    let profile = open(&storage);
    let times: Vec<_> = profile
        .records()
        .top_ten(&level(SMALL))
        .iter()
        .map(|entry| entry.time_ms)
        .collect();
    assert_eq!((wins(&profile), times), (1, vec![4_300]));
}

/// A disk that hangs for as long as the gate is held.
struct Slow {
    memory: Memory,
    gate: Arc<Mutex<()>>,
    writes: Arc<AtomicUsize>,
}

impl Storage for Slow {
    fn read(&self, name: &str, limit: usize) -> std::io::Result<Option<Vec<u8>>> {
        self.memory.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> std::io::Result<()> {
        let _open = self.gate.lock().unwrap();
        self.writes.fetch_add(1, Ordering::Relaxed);
        self.memory.write(name, bytes)
    }

    fn remove(&self, name: &str) -> std::io::Result<()> {
        self.memory.remove(name)
    }

    fn list(&self, folder: &str) -> std::io::Result<Vec<String>> {
        self.memory.list(folder)
    }
}

#[test]
fn a_hanging_disk_holds_up_no_frame_and_gets_few_writes() {
    let (memory, gate, writes) = (
        Memory::default(),
        Arc::<Mutex<()>>::default(),
        Arc::default(),
    );
    let slow = Slow {
        memory: memory.clone(),
        gate: Arc::clone(&gate),
        writes: Arc::clone(&writes),
    };
    let mut profile = Profile::open(slow, 0);
    let closed = gate.lock().unwrap();
    for seed in 1..=50 {
        play(&mut profile, fresh(SMALL, seed), 100);
        profile.poll();
        assert_eq!(wins(&profile), seed);
    }
    drop(closed);
    drop(profile);
    // The pass that hung and one more, each with the profile, its copy and the round.
    assert!(writes.load(Ordering::Relaxed) <= 6);
    assert_eq!(wins(&open(&memory)), 50);
}
