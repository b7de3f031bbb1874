//! Damaged files, newer files and failing disks.

use std::io::ErrorKind;

use super::formats::{PROFILE_V1, ROUND_V1, storage_with};
use super::*;
use crate::profile::saving::names::{BACKUP, DRAFTS, OLD_ROUND, PROFILE};
use crate::profile::{Nowhere, Trouble};

/// One win, a round in play and a draft.
fn used() -> Memory {
    let storage = Memory::default();
    let mut profile = open(&storage);
    play(&mut profile, fresh(SMALL, 1), 100);
    leave_in_play(&mut profile, fresh(SMALL, 2));
    begin_draft(&mut profile, "fish");
    storage
}

fn only_file(storage: &Memory, folder: &str) -> String {
    format!("{folder}/{}", storage.list(folder).unwrap()[0])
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

fn cannot_save(notices: &[StorageNotice], why: Trouble) -> bool {
    matches!(notices, [StorageNotice::CannotSave(trouble, _)] if *trouble == why)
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
            (vec![StorageNotice::ProfileRestored], 1)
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
        (vec![StorageNotice::ProfileReset], 0)
    );
    assert_eq!(set_aside(&storage), [b"a", b"b"]);
}

#[test]
fn damage_while_running_is_set_aside_too() {
    let storage = used();
    let mut profile = open(&storage);
    let (id, mut round) = resume_latest(&mut profile).unwrap();
    profile.flush();
    storage.write(PROFILE, b"a").unwrap();
    storage.write(&round_file(id), b"b").unwrap();
    play_well(&mut round, 6_000);
    profile.save_round(id, &round, 6_000);
    profile.finish_lesson("first");
    profile.flush();
    assert_eq!(profile.poll(), [StorageNotice::ProfileRestored]);
    assert_eq!(set_aside(&storage), [b"a", b"b"]);
    let later = open(&storage);
    assert_eq!((wins(&later), later.rounds()[0].to_do), (1, 2));
}

#[test]
fn the_round_on_screen_outlives_damage_to_its_file() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    let (id, round) = leave_in_play(&mut profile, fresh(SMALL, 1));
    profile.flush();
    storage.write(&round_file(id), b"a").unwrap();
    assert!(profile.refresh());
    profile.save_round(id, &round, 5_000);
    drop(profile);
    assert!(open(&storage).resume(id).is_some());
}

#[test]
fn a_round_that_does_not_replay_is_found_out_when_it_is_continued() {
    let storage = used();
    let name = only_file(&storage, ROUNDS);
    let (other, _) = leave_in_play(&mut open(&storage), fresh(SMALL, 3));
    let text = String::from_utf8(storage.disk().files[&name].clone()).unwrap();
    let wreck = text.replace("[4000,", "[9000,").into_bytes();
    storage.write(&name, &wreck).unwrap();

    let mut profile = open(&storage);
    assert_eq!(profile.poll(), []);
    assert!(profile.resume(profile.rounds()[1].id).is_none());
    profile.refresh();
    assert_eq!(profile.poll(), [StorageNotice::RoundDamaged]);
    assert_eq!(round_ids(&profile), [other]);
    drop(profile);
    assert_eq!(set_aside(&storage), [wreck]);
    assert_eq!(round_ids(&open(&storage)), [other]);
}

#[test]
fn a_damaged_round_or_draft_costs_only_itself() {
    for (folder, notice, left) in [
        (Some(ROUNDS), StorageNotice::RoundDamaged, (0, 1)),
        (Some(DRAFTS), StorageNotice::DraftDamaged, (1, 0)),
        (None, StorageNotice::RoundDamaged, (1, 1)),
    ] {
        let storage = used();
        let name = folder.map_or(OLD_ROUND.to_owned(), |folder| only_file(&storage, folder));
        storage.write(&name, b"{").unwrap();
        let mut profile = open(&storage);
        assert_eq!((profile.poll(), wins(&profile)), (vec![notice], 1));
        assert_eq!((profile.rounds().len(), profile.drafts().len()), left);
        assert_eq!(set_aside(&storage), [b"{"]);
        assert_eq!(open(&storage).poll(), []);
    }
}

#[test]
fn a_file_managers_copy_of_a_round_is_left_alone() {
    let storage = used();
    let name = only_file(&storage, ROUNDS);
    let bytes = storage.disk().files[&name].clone();
    storage
        .write(&name.replace(".json", " (1).json"), &bytes)
        .unwrap();
    let mut profile = open(&storage);
    assert_eq!((profile.poll(), profile.rounds().len()), (vec![], 1));
    assert_eq!(storage.list(ROUNDS).unwrap().len(), 2);
}

#[test]
fn a_newer_file_is_left_untouched_while_play_goes_on() {
    let newer = br#"{"shape": ["unknown"], "version": 12}"#;
    for place in [PROFILE, OLD_ROUND, ROUNDS, DRAFTS] {
        for was_there_at_the_start in [true, false] {
            let storage = used();
            let mut running = open(&storage);
            let (id, mut round) = resume_latest(&mut running).unwrap();
            let draft_id = running.drafts()[0].id;
            running.flush();
            let name = &match place {
                ROUNDS | DRAFTS => only_file(&storage, place),
                file => file.to_owned(),
            };
            storage.write(name, newer).unwrap();
            let mut profile = if was_there_at_the_start {
                open(&storage)
            } else {
                running
            };
            let (backup, before) = (storage.disk().files[BACKUP].clone(), wins(&profile));
            play_well(&mut round, 6_000);
            profile.save_round(id, &round, 6_000);
            profile.save_draft(draft(draft_id, "carp"));
            for seed in 5..8 {
                play(&mut profile, fresh(SMALL, seed), 100);
                profile.flush();
            }
            profile.finish(id, &win(round, 100), day(1));
            assert_eq!(
                (profile.poll(), wins(&profile)),
                (vec![StorageNotice::NewerVersion], before + 4)
            );
            drop(profile);
            assert_eq!(storage.disk().files[name], newer);
            assert!(name != PROFILE || storage.disk().files[BACKUP] == backup);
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
        assert!(cannot_save(&profile.poll(), Trouble::Full) && wins(&profile) == 4);

        storage.disk().write_failure = None;
        profile.flush();
        let mut later = open(&storage);
        assert_eq!(
            (wins(&later), resume_latest(&mut later).unwrap().1.seed()),
            (4, 9)
        );
        assert_eq!(later.rounds().len(), 2);
        drop(later);

        storage.disk().write_failure = Some(ErrorKind::StorageFull);
        profile.change_settings(|settings| settings.music = 1);
        profile.flush();
        assert!(
            cannot_save(&profile.poll(), Trouble::Full),
            "trouble that returns is told again"
        );
    }
}

#[test]
fn with_no_room_for_a_new_file_what_it_would_replace_stays() {
    let storage = storage_with(PROFILE_V1, ROUND_V1);
    storage.disk().refuses_new_files = true;
    assert!(cannot_save(&open(&storage).poll(), Trouble::Full));
    assert_eq!(open(&storage).rounds().len(), 1);

    let storage = used();
    let mut profile = open(&storage);
    let (id, stage) = leave_in_play(&mut profile, Round::arcade(1).unwrap());
    profile.flush();
    storage.disk().refuses_new_files = true;
    profile.finish(id, &win(stage, 100), day(1));
    drop(profile);
    assert!(open(&storage).resume(id).is_some(), "the run goes on");
}

#[test]
fn a_read_only_disk_still_gives_the_last_good_copy() {
    let storage = used();
    storage.write(PROFILE, b"a").unwrap();
    storage.disk().write_failure = Some(ErrorKind::ReadOnlyFilesystem);
    let mut profile = open(&storage);
    assert!(matches!(
        profile.poll()[..],
        [
            StorageNotice::ProfileRestored,
            StorageNotice::CannotSave(Trouble::NotAllowed, _)
        ]
    ));
    assert!(wins(&profile) == 1 && resume_latest(&mut profile).is_some());
}

#[test]
fn a_profile_that_cannot_be_read_is_not_replaced() {
    let storage = used();
    let before = storage.disk().files.clone();
    storage.disk().read_failure = Some(ErrorKind::PermissionDenied);
    let mut profile = open(&storage);
    play(&mut profile, fresh(SMALL, 5), 100);
    profile.flush();
    assert!(cannot_save(&profile.poll(), Trouble::NotAllowed));
    assert_eq!(storage.disk().files, before);

    storage.disk().read_failure = None;
    profile.flush();
    profile.refresh();
    assert_eq!(wins(&profile), 2);
}

#[test]
fn with_nowhere_to_save_records_last_for_the_run() {
    let mut profile = Profile::open(Nowhere, 0);
    play(&mut profile, fresh(SMALL, 1), 100);
    profile.flush();
    assert!(cannot_save(&profile.poll(), Trouble::NotAllowed) && wins(&profile) == 1);
    let (id, _) = leave_in_play(&mut profile, fresh(SMALL, 2));
    begin_draft(&mut profile, "fish");
    profile.flush();
    assert!(!profile.refresh() && profile.resume(id).is_some());
    assert_eq!(draft_names(&profile), ["fish"]);
}
