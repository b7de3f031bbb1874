//! Tabs of a browser, whose storage answers late and may take a write back.

use std::io::ErrorKind;

use super::*;
use crate::profile::Trouble;
use crate::profile::saving::names::PROFILE;
use crate::profile::storage::Late;

fn tab(shared: &Memory, entropy: u64) -> (Profile, Late) {
    let storage = Late::over(shared);
    (Profile::open(storage.clone(), entropy), storage)
}

#[test]
fn tabs_that_win_at_the_same_instant_lose_nothing() {
    let shared = Memory::default();
    let mut tabs = [1, 2, 3].map(|entropy| tab(&shared, entropy));
    for (seed, (profile, _)) in (0..).zip(&mut tabs) {
        play(profile, fresh(SMALL, seed), 100);
        leave_in_play(profile, fresh(SMALL, seed + 10));
        begin_draft(profile, &format!("draft {seed}"));
    }
    for _ in 0..tabs.len() {
        tabs.iter().for_each(|(_, storage)| storage.answer());
    }
    let later = open(&shared);
    let kept = (wins(&later), later.rounds().len(), later.drafts().len());
    assert_eq!(kept, (3, 3, 3));
    for (profile, _) in &mut tabs {
        assert_eq!((profile.poll(), profile.is_writing()), (vec![], false));
    }
}

#[test]
fn what_a_full_storage_takes_back_is_told_and_stored_later() {
    let shared = Memory::default();
    let (mut profile, storage) = tab(&shared, 1);
    shared.disk().write_failure = Some(ErrorKind::QuotaExceeded);
    play(&mut profile, fresh(SMALL, 1), 100);
    assert_eq!((profile.poll(), profile.is_writing()), (vec![], true));
    storage.answer();
    let told = profile.poll();
    assert!(matches!(
        told[..],
        [StorageNotice::CannotSave(Trouble::Full, _)]
    ));
    profile.refresh();
    assert_eq!(wins(&profile), 1);

    shared.disk().write_failure = None;
    profile.finish_lesson("first");
    storage.answer();
    assert_eq!(wins(&open(&shared)), 1);
}

#[test]
fn an_import_is_reported_only_once_its_records_are_stored() {
    let mut other = open(&Memory::default());
    play(&mut other, fresh(SMALL, 1), 100);
    let export = other.export().unwrap();
    for failure in [None, Some(ErrorKind::QuotaExceeded)] {
        let shared = Memory::default();
        let (mut profile, storage) = tab(&shared, 1);
        shared.disk().write_failure = failure;
        let mut import = profile.import(export.as_bytes(), |_| false).unwrap();
        assert!(import.outcome().is_none());
        storage.answer();
        let shortfall = import.outcome().unwrap().err();
        assert_eq!(shortfall.map(|it| it.cause.kind()), failure);
    }
}

#[test]
fn stray_files_are_merged_and_cleared_away() {
    let (here, there) = (Memory::default(), Memory::default());
    let mut ours = Profile::open(here.clone(), 1);
    let (ended, round) = leave_in_play(&mut ours, fresh(SMALL, 1));
    let (further, _) = leave_in_play(&mut ours, fresh(SMALL, 2));
    let both = begin_draft(&mut ours, "fish");
    ours.change_settings(|it| it.music = 1);
    ours.flush();
    let before = here.disk().files.clone();
    there.disk().files.clone_from(&before);

    ours.change_settings(|it| it.music = 2);
    ours.save_draft(draft(both, "our fish"));
    play(&mut ours, fresh(SMALL, 3), 100);
    drop(ours);
    let mut theirs = Profile::open(there.clone(), 2);
    theirs.change_settings(|it| it.effects = 3);
    theirs.save_draft(draft(both, "their fish"));
    theirs.finish(ended, &win(round, 100), day(1));
    let (mut round, _) = theirs.resume(further).unwrap();
    play_well(&mut round, 6_000);
    theirs.save_round(further, &round, 6_000);
    drop(theirs);

    let mut strays = there.disk().files.clone();
    strays.retain(|name, _| !name.contains("backup"));
    strays.insert("before.json".into(), before[PROFILE].clone());
    // The same files may come twice, and a kill may fall anywhere in merging them.
    for (folder, writes) in (0..12).map(|it| (it, Some(it))).chain([(12, None)]) {
        let named = |(name, bytes)| (format!("strays/{folder}/{name}"), bytes);
        if folder < 2 {
            (here.disk().files).extend(strays.clone().into_iter().map(named));
        }
        here.disk().writes_left = writes;
        drop(Profile::open(here.clone(), 3));
    }

    assert!(here.list("strays").unwrap().is_empty());
    let later = open(&here);
    assert_eq!((later.settings().music, later.settings().effects), (2, 3));
    assert_eq!((wins(&later), round_ids(&later)), (2, vec![further]));
    assert_eq!(later.rounds()[0].round.action_count(), 2);
    assert_eq!(draft_names(&later), ["their fish", "our fish"]);
}
