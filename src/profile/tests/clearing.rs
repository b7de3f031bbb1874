//! Clearing the records.

use std::io::ErrorKind;

use super::*;
use crate::profile::records::finished::Finished;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::contents::ProfileContents;

/// Wins a campaign level, a daily and an arcade stage, which leaves the next one unfinished.
fn win_three(profile: &mut Profile) {
    play(profile, in_mode(campaign("gate"), 1), 100);
    play(profile, Round::daily(day(1)).unwrap(), 100);
    play(profile, Round::arcade(1).unwrap(), 100);
}

/// The wins in the statistics, among the recent ones and in `SMALL`'s top ten.
fn listed(profile: &Profile) -> [usize; 3] {
    let records = profile.records();
    let top_ten = records.top_ten(&level(SMALL));
    [
        wins(profile) as usize,
        records.recent_wins().len(),
        top_ten.len(),
    ]
}

/// All that a clearing must leave as it is.
fn lasting(profile: &Profile) -> impl PartialEq + std::fmt::Debug + use<> {
    let records = profile.records();
    (
        records.stars(&identity("gate")),
        records.dailies.clone(),
        Achievement::ALL.map(|it| records.progress(it, &[])),
        round_ids(profile),
    )
}

#[test]
fn it_keeps_stars_dailies_achievements_their_progress_and_unfinished_rounds() {
    let storage = Memory::default();
    let mut profile = open(&storage);
    win_three(&mut profile);
    leave_in_play(&mut profile, fresh(SMALL, 2));
    let before = lasting(&profile);
    assert_eq!((listed(&profile), profile.rounds().len()), ([3, 3, 1], 2));
    profile.clear_records();
    profile.flush();

    for profile in [&profile, &open(&storage)] {
        let records = profile.records();
        assert_eq!(
            (listed(profile), records.statistics),
            ([0; 3], Default::default())
        );
        assert!(records.arcade.is_empty() && records.best_on_board(&level(SMALL), 1).is_none());
        assert_eq!(lasting(profile), before);
    }
    let (id, round) = resume_latest(&mut profile).unwrap();
    assert!(profile.finish(id, &win(round, 100), day(1)).is_record);
    assert_eq!(
        profile.records().progress(Achievement::HundredWins, &[]),
        (4, 100)
    );
}

#[test]
fn it_sticks_with_another_copy_running_whose_later_wins_count() {
    let storage = Memory::default();
    let (mut one, mut two) = (open(&storage), open(&storage));
    for _ in 0..2 {
        play(&mut two, fresh(SMALL, 1), 100);
        let (id, round) = leave_in_play(&mut two, fresh(SMALL, 2));
        two.flush();
        one.clear_records();
        one.flush();
        two.change_settings(|settings| settings.music += 1);
        two.flush();
        assert_eq!(listed(&open(&storage)), [0; 3]);

        assert_eq!(two.finish(id, &win(round, 900), day(1)).previous_best, None);
        two.flush();
        assert!(one.refresh());
        assert_eq!([&one, &two, &open(&storage)].map(listed), [[1; 3]; 3]);
    }
}

#[test]
fn earlier_wins_that_are_stored_after_it_leave_only_what_lasts() {
    let (storage, elsewhere) = (Memory::default(), Memory::default());
    let mut clearer = open(&elsewhere);
    clearer.clear_records();
    clearer.flush();

    let mut late = open(&storage);
    storage.disk().write_failure = Some(ErrorKind::StorageFull);
    win_three(&mut late);
    late.flush();
    let before = lasting(&late);
    let cleared = elsewhere.disk().files.clone();
    storage.disk().files.extend(cleared);
    storage.disk().write_failure = None;
    drop(late);

    let profile = open(&storage);
    assert_eq!(listed(&profile), [0; 3]);
    assert_eq!(lasting(&profile), before);
}

#[test]
fn a_copy_that_could_not_read_of_it_loses_no_later_win_or_import() {
    let mut there = open(&Memory::default());
    play(&mut there, fresh(SMALL, 1), 200);
    let storage = Memory::default();
    open(&storage).clear_records();
    storage.disk().read_failure = Some(ErrorKind::PermissionDenied);
    let mut blind = open(&storage);
    let export = there.export().unwrap();
    blind.import(export.as_bytes(), |_| false).unwrap();
    play(&mut blind, fresh(SMALL, 2), 100);
    storage.disk().read_failure = None;
    drop(blind);
    assert_eq!(listed(&open(&storage)), [2; 3]);
}

#[test]
fn a_write_that_is_retried_neither_clears_again_nor_brings_anything_back() {
    let won = |id, clearings| {
        let result = Finished::new(id, &win(fresh(SMALL, id), 100), day(1), None);
        ProfileChange::Ended {
            id: RoundId(id),
            result: Some(Box::new(result)),
            clearings: Some(clearings),
            place: 0,
        }
    };
    let changes = [
        won(1, 0),
        ProfileChange::RecordsCleared { clearings: 0 },
        won(2, 1),
    ];
    let mut contents = ProfileContents::default();
    changes.iter().for_each(|it| it.apply(&mut contents));
    won(3, 1).apply(&mut contents);
    let once = contents.clone();
    changes[..2].iter().for_each(|it| it.apply(&mut contents));
    assert_eq!((&contents, once.records.statistics.won), (&once, 2));
}

#[test]
fn an_import_brings_back_what_was_exported_and_never_clears() {
    let [mut here, mut there] = [(); 2].map(|()| open(&Memory::default()));
    win_three(&mut here);
    let (export, before) = (here.export().unwrap(), here.records().clone());
    import_from(&mut there, &here);
    here.clear_records();
    import_from(&mut there, &here);
    import(&mut here, export.as_bytes()).unwrap();
    for profile in [&here, &there] {
        assert_eq!(
            (listed(profile), &profile.records().feats),
            ([3, 3, 1], &before.feats)
        );
    }
}
