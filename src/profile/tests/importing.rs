//! An import says what it has stored, and all that it brings still refers to its own.

use std::io::ErrorKind;

use super::identity::{pack, round_at, stars_in, with_files};
use super::*;
use crate::level::pack::{Content, Files};

#[test]
fn a_set_or_a_pack_that_needs_another_name_is_followed_by_all_that_names_it() {
    let naming = r#"(rows: 2, columns: 4, pictures: "my pictures") // Mine."#;
    let storage = with_files(&[
        ("tiles/My pictures/1.jpg", "ours"),
        ("levels/gift/1.ron", "(rows: 2, columns: 2)"),
        ("levels/fish.ron", "(rows: 2, columns: 2)"),
    ]);
    let mut there = open(&with_files(&[
        ("tiles/My pictures/1.jpg", "theirs"),
        ("levels/fish.ron", naming),
        ("levels/gift/1.ron", naming),
        ("levels/gift/pack.ron", r#"(pictures: "My pictures")"#),
        ("levels/whole/1.ron", naming),
        ("levels/whole/My pictures/1.jpg", "the pack's own"),
    ]));
    there.change_settings(|it| it.pictures = Some("My pictures".into()));
    let [won, unfinished] = [(); 2].map(|()| round_at(&there, "gift", 0));
    play(&mut there, won, 100);
    leave_in_play(&mut there, unfinished);
    let mut kept = draft(there.new_draft_id(), "Fish");
    (kept.draft.pictures, kept.file) = ("My pictures".into(), Some("fish.ron".into()));
    there.save_draft(kept);

    let mut here = open(&storage);
    import_from(&mut here, &there);
    let before = storage.disk().files.clone();
    import_from(&mut here, &there);
    assert!(storage.disk().files == before);

    let renamed = Some("My pictures-2");
    assert_eq!(before["tiles/My pictures-2/1.jpg"], b"theirs");
    assert_eq!(pack(&here, "gift-2").pictures(), renamed);
    assert_eq!(round_at(&here, "gift-2", 0).level().pictures(), renamed);
    assert_eq!(before["levels/whole/1.ron"], naming.as_bytes());
    let fish = String::from_utf8_lossy(&before["levels/fish-2.ron"]);
    assert!(fish.contains("My pictures-2") && fish.contains("// Mine."));
    assert_eq!(here.settings().pictures.as_deref(), renamed);
    assert_eq!(
        (stars_in(&here, "gift"), stars_in(&here, "gift-2")),
        (vec![0], vec![3])
    );
    let (round, kept) = (&here.rounds()[0].round, &here.drafts()[0]);
    assert_eq!(
        (round.mode.pack(), round.level.pictures()),
        (Some("gift-2"), renamed)
    );
    assert_eq!(
        (Some(&*kept.draft.pictures), kept.file.as_deref()),
        (renamed, Some("fish-2.ron"))
    );
}

#[test]
fn a_photo_is_known_by_what_it_was_made_from_and_not_by_its_name() {
    let camera = include_bytes!("../../../tests/fixtures/packs/turned.jpg");
    let storage = Memory::default();
    storage.write("tiles/holiday/1.jpg", camera).unwrap();
    let mut here = open(&storage);
    let mut import_small = |original: &[u8]| {
        let mut small = Content::from(b"made small".to_vec());
        small.original = Content::from(original.to_vec()).signature();
        let files = Files::from([("tiles/holiday/1.jpg".to_owned(), small)]);
        let export = here.export_with(&files).unwrap();
        import(&mut here, export.as_bytes()).unwrap();
        here.my_pictures()
            .all()
            .unwrap()
            .into_keys()
            .collect::<Vec<_>>()
    };
    assert_eq!(import_small(camera), ["holiday/1.jpg"]);
    assert_eq!(
        import_small(b"another photo"),
        ["holiday-2/1.jpg", "holiday/1.jpg"]
    );
}

#[test]
fn what_finds_no_room_is_named_and_a_later_import_makes_up_for_it() {
    let export = open(&with_files(&[
        ("tiles/pets/1.jpg", "theirs"),
        ("tiles/same/1.jpg", "same"),
        (
            "levels/gift/1.ron",
            r#"(rows: 2, columns: 2, pictures: "pets")"#,
        ),
        ("levels/fish.ron", "fish"),
    ]))
    .export()
    .unwrap();
    let storage = with_files(&[("tiles/pets/1.jpg", "ours"), ("tiles/same/1.jpg", "same")]);
    let mut here = open(&storage);
    let shortfall = |here: &mut Profile| {
        let mut import = here.import(export.as_bytes(), |_| false).unwrap();
        import.outcome().unwrap().err().map(|it| it.left_out)
    };
    storage.disk().write_failure = Some(ErrorKind::StorageFull);
    assert_eq!(shortfall(&mut here).unwrap(), ["pets", "gift", "fish.ron"]);
    storage.disk().write_failure = None;
    assert_eq!(shortfall(&mut here), None);
    assert_eq!(
        round_at(&here, "gift", 0).level().pictures(),
        Some("pets-2")
    );

    storage.disk().write_failure = Some(ErrorKind::StorageFull);
    assert_eq!(shortfall(&mut here), Some(Vec::new()), "the records alone");
}

fn win_times(profile: &mut Profile, times: u64) {
    (0..times).for_each(|seed| _ = play(profile, fresh(SMALL, seed), 100));
}

#[test]
fn separate_histories_add_up_and_a_shared_past_counts_once() {
    let totals = |it: &Profile| {
        let (statistics, feat) = (it.records().statistics, Achievement::HundredWins);
        (
            statistics.won,
            statistics.pairs,
            it.records().progress(feat, &[]).0,
        )
    };
    let [mut here, mut there, mut third] = [(); 3].map(|()| open(&Memory::default()));
    win_times(&mut here, 3);
    win_times(&mut there, 2);
    import_from(&mut there, &here);
    import_from(&mut third, &here);
    win_times(&mut here, 1);
    win_times(&mut there, 1);
    for other in [&there, &third, &there] {
        import_from(&mut here, other);
        assert_eq!(totals(&here), (7, 28, 7));
    }

    let before_clearing = here.export().unwrap();
    here.clear_records();
    win_times(&mut here, 2);
    assert_eq!(totals(&here), (2, 8, 9));
    import(&mut here, before_clearing.as_bytes()).unwrap();
    assert_eq!(totals(&here), (9, 36, 9));
}

#[test]
fn a_copied_data_folder_has_a_history_of_its_own() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = |index: usize| Profile::open(crate::profile::Folder::new(folders[index].path()), 0);
    let [original, copy] = [0, 1].map(|it| folders[it].path().join("profile.json"));
    std::fs::write(
        &original,
        &super::formats::version_2().disk().files["profile.json"],
    )
    .unwrap();
    win_times(&mut open(0), 1);
    std::fs::copy(original, copy).unwrap();
    win_times(&mut open(0), 2);
    win_times(&mut open(1), 3);
    let mut here = open(0);
    import_from(&mut here, &open(1));
    assert_eq!(wins(&here), 6 + 1 + 2 + 3);
}
