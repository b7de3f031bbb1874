//! What lasts from one run to the next.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::*;
use crate::round::Request;
use crate::round::tests::looks;

#[test]
fn continue_brings_back_the_board_the_clock_and_the_history() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let (id, mut round) = leave_in_play(&mut profile, fresh("rows: 4, columns: 4, gravity: Up", 1));
    round.act(6_000, Request::Reshuffle).unwrap();
    round.act(7_000, Request::Undo).unwrap();
    profile.save_round(id, &round, 7_500);
    drop(profile);

    let mut profile = open(&storage);
    let (mut resumed, clock_ms) = profile.resume(id).unwrap();
    assert_eq!(
        (looks(&resumed, 7_500), clock_ms),
        (looks(&round, 7_500), 7_500)
    );
    assert_eq!(
        resumed.act(8_000, Request::Redo).ok(),
        round.act(8_000, Request::Redo).ok()
    );
    let won = win(resumed, 100);
    profile.finish(id, &won, day(1));
    profile.save_round(id, &won, 9_000);
    assert_eq!(profile.poll(), []);
    drop(profile);
    assert!(!storage.disk().files.contains_key(&round_file(id)));
}

#[test]
fn a_daily_that_is_continued_is_still_the_first_attempt() {
    let storage = Memory::default();
    leave_in_play(&mut open(&storage), Round::daily(day(1)).unwrap());
    let mut profile = open(&storage);
    let (id, round) = resume_latest(&mut profile).unwrap();
    assert!(profile.finish(id, &win(round, 100), day(2)).is_first_daily);
    assert_eq!(profile.records().dailies.streak(day(2)), 1);
}

#[test]
fn lessons_last_and_merge() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    one.finish_lesson("first");
    two.finish_lesson("second");
    drop((one, two));
    let profile = open(&storage);
    let done = ["first", "second", "third"].map(|stem| profile.has_done_lesson(stem));
    assert_eq!(done, [true, true, false]);
}

/// A disk that hangs for as long as the gate is held.
struct Slow {
    memory: Memory,
    gate: Arc<Mutex<()>>,
    writes: Arc<AtomicUsize>,
}

impl Storage for Slow {
    fn apply(&self, batch: &crate::profile::storage::Batch) -> std::io::Result<()> {
        self.memory.apply(batch)
    }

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
        assert!(!profile.refresh());
        assert_eq!(wins(&profile), seed);
    }
    let (id, mut round) = leave_in_play(&mut profile, fresh(SMALL, 0));
    play_well(&mut round, 6_000);
    profile.save_round(id, &round, 6_000);
    begin_draft(&mut profile, "waiting");
    profile.finish_lesson("waiting");
    assert!(
        !profile.refresh(),
        "what waits to be written is not rolled back"
    );
    assert_eq!(profile.resume(id).unwrap().0.pairs_cleared(), 2);
    drop(closed);
    drop(profile);
    // The pass that hung and one more, each with the profile, its copy and the round; and the draft.
    assert!(writes.load(Ordering::Relaxed) <= 7);
    assert_eq!(wins(&open(&memory)), 50);
}
