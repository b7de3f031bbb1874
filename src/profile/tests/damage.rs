//! Damaged files, newer files and failing disks.

use std::io::ErrorKind;

use super::*;
use crate::profile::files::{BACKUP, PROFILE, ROUND};
use crate::profile::{Notice, Nowhere};

/// One win and a round in play.
fn used() -> Memory {
    let storage = Memory::default();
    let mut profile = open(&storage);
    play(&mut profile, fresh(SMALL, 1), 100);
    leave_in_play(&mut profile, fresh(SMALL, 2));
    storage
}

fn set_aside(storage: &Memory) -> Vec<Vec<u8>> {
    let disk = storage.disk();
    let damaged = disk
        .files
        .iter()
        .filter(|(name, _)| name.starts_with("damaged/"));
    let mut contents: Vec<_> = damaged.map(|(_, bytes)| bytes.clone()).collect();
    contents.sort();
    contents
}

fn cannot_save(notices: &[Notice]) -> bool {
    matches!(notices, [Notice::CannotSave { .. }])
}

#[test]
fn every_damaged_profile_is_set_aside_and_the_last_good_copy_used() {
    let storage = used();
    let cut = storage.disk().files[PROFILE][..100].to_vec();
    let mut wrecks = vec![
        Vec::new(),
        vec![0; 500],
        b"{}".to_vec(),
        br#"{"version":1,"data":{}}"#.to_vec(),
        cut,
    ];
    for wreck in &wrecks {
        storage.write(PROFILE, wreck).unwrap();
        let mut profile = open(&storage);
        assert_eq!(
            (profile.poll(), wins(&profile)),
            (vec![Notice::ProfileRestored], 1)
        );
        assert_eq!(open(&storage).poll(), [], "told once");
    }
    wrecks.sort();
    assert_eq!(set_aside(&storage), wrecks);
}

#[test]
fn with_no_good_copy_the_profile_starts_afresh() {
    let storage = used();
    storage.write(PROFILE, b"a").unwrap();
    storage.write(BACKUP, b"b").unwrap();
    let mut profile = open(&storage);
    assert_eq!(
        (profile.poll(), wins(&profile)),
        (vec![Notice::ProfileReset], 0)
    );
    assert_eq!(set_aside(&storage), [b"a", b"b"]);
}

#[test]
fn damage_while_running_is_set_aside_too() {
    let storage = used();
    let mut profile = open(&storage);
    storage.write(PROFILE, b"a").unwrap();
    storage.write(ROUND, b"b").unwrap();
    leave_in_play(&mut profile, fresh(SMALL, 3));
    profile.flush();
    play(&mut profile, fresh(SMALL, 3), 100);
    profile.flush();
    assert_eq!(
        (profile.poll(), wins(&profile)),
        (vec![Notice::ProfileRestored], 2)
    );
    assert_eq!(set_aside(&storage), [b"a", b"b"]);
}

#[test]
fn a_damaged_round_costs_only_that_round() {
    let storage = used();
    let text = String::from_utf8(storage.disk().files[ROUND].clone()).unwrap();
    let wreck = text.replace("[4000,", "[9000,").into_bytes();
    storage.write(ROUND, &wreck).unwrap();
    let mut profile = open(&storage);
    assert_eq!(
        (profile.poll(), wins(&profile)),
        (vec![Notice::RoundDamaged], 1)
    );
    assert!(profile.resume().is_none());
    assert_eq!(set_aside(&storage), [wreck]);
    assert_eq!(open(&storage).poll(), []);
}

#[test]
fn a_newer_file_is_left_untouched_while_play_goes_on() {
    let newer = br#"{"shape": ["unknown"], "version": 12}"#;
    for name in [PROFILE, ROUND] {
        for was_there_at_the_start in [true, false] {
            let storage = used();
            let running = open(&storage);
            storage.write(name, newer).unwrap();
            let mut profile = if was_there_at_the_start {
                open(&storage)
            } else {
                running
            };
            let (backup, before) = (storage.disk().files[BACKUP].clone(), wins(&profile));
            for seed in 5..8 {
                play(&mut profile, fresh(SMALL, seed), 100);
                profile.flush();
            }
            assert_eq!(
                (profile.poll(), wins(&profile)),
                (vec![Notice::NewerVersion], before + 3)
            );
            drop(profile);
            assert_eq!(storage.disk().files[name], newer);
            assert!(name == ROUND || storage.disk().files[BACKUP] == backup);
            assert!(set_aside(&storage).is_empty());
        }
    }
}

#[test]
fn a_full_disk_gives_one_notice_and_nothing_is_lost_or_doubled_once_it_has_room() {
    for failed_writes_land in [false, true] {
        let storage = used();
        let mut profile = open(&storage);
        storage.disk().write_failure = Some(ErrorKind::StorageFull);
        storage.disk().failed_writes_land = failed_writes_land;
        for seed in 5..8 {
            play(&mut profile, fresh(SMALL, seed), 100);
            profile.flush();
        }
        leave_in_play(&mut profile, fresh(SMALL, 9));
        profile.flush();
        assert!(cannot_save(&profile.poll()) && wins(&profile) == 4);

        storage.disk().write_failure = None;
        profile.flush();
        let mut later = open(&storage);
        assert_eq!((wins(&later), later.resume().unwrap().0.seed()), (4, 9));

        storage.disk().write_failure = Some(ErrorKind::StorageFull);
        profile.change_settings(|settings| settings.music = 1);
        profile.flush();
        assert!(
            cannot_save(&profile.poll()),
            "trouble that returns is told again"
        );
    }
}

#[test]
fn a_read_only_disk_still_gives_the_last_good_copy() {
    let storage = used();
    storage.write(PROFILE, b"a").unwrap();
    storage.disk().write_failure = Some(ErrorKind::ReadOnlyFilesystem);
    let mut profile = open(&storage);
    assert!(matches!(
        profile.poll()[..],
        [Notice::ProfileRestored, Notice::CannotSave { .. }]
    ));
    assert!(wins(&profile) == 1 && profile.resume().is_some());
}

#[test]
fn a_profile_that_cannot_be_read_is_not_replaced() {
    let storage = used();
    let before = storage.disk().files.clone();
    storage.disk().read_failure = Some(ErrorKind::PermissionDenied);
    let mut profile = open(&storage);
    play(&mut profile, fresh(SMALL, 5), 100);
    profile.flush();
    assert!(cannot_save(&profile.poll()));
    assert_eq!(storage.disk().files, before);

    storage.disk().read_failure = None;
    profile.flush();
    profile.poll();
    assert_eq!(wins(&profile), 2);
}

#[test]
fn with_nowhere_to_save_records_last_for_the_run() {
    let mut profile = Profile::open(Nowhere, 0);
    play(&mut profile, fresh(SMALL, 1), 100);
    profile.flush();
    assert!(cannot_save(&profile.poll()) && wins(&profile) == 1);
}
