//! Keeping and recording the runs of packs.

use super::identity::{edit, pack, with_files};
use super::*;
use crate::level::RunStock;
use crate::profile::PackEdit;
use crate::round::tests::{first_stage, run_pack, shipped_run};
use crate::round::{Course, Request};

#[test]
fn all_eleven_stages_are_played_with_a_restart_in_each() {
    let (storage, easy) = (Memory::default(), shipped_run("run-easy"));
    look_at(&mut open(&storage), &first_stage(&easy, 5));
    let mut score = 0;
    for stage in 0..11 {
        let mut profile = open(&storage);
        let (id, mut round) = resume_latest(&mut profile).unwrap();
        assert_eq!(
            (round.mode().run().unwrap().stage, round.score()),
            (stage, score)
        );
        assert_eq!(
            (round.lives_left(), round.hints_left()),
            (Some(2), Some(4 + stage))
        );
        round.act(0, Request::Reshuffle).unwrap();
        play_well(&mut round, 1_000);
        profile.save_round(id, &round, 2_000);
        drop(profile);

        let mut profile = open(&storage);
        assert_eq!(profile.open_run(Some("run-easy")).unwrap().id, id);
        let won = win(profile.resume(id).unwrap().0, 1_000);
        let summary = profile.finish(id, &won, day(1));
        assert_eq!(summary.next_stage.is_none(), stage == 10);
        assert_eq!(won.has_finished_course(), stage == 10);
        score = won.score();
    }
    let profile = open(&storage);
    let records = profile.records();
    let [entry] = records.top_ten_runs(Some(&Course::of(&easy).unwrap())) else {
        panic!("the run is listed once");
    };
    assert_eq!(
        (entry.stages, entry.score, entry.time_ms),
        (Some(11), score, 11 * 42_000)
    );
    assert!(profile.rounds().is_empty() && !records.has_stars_in("run-easy"));
    assert_eq!(records.standing(0).stages, 11);
    assert!(records.has_finished_run("run-easy") && !records.has_finished_run("run-hard"));
}

#[test]
fn each_run_has_its_own_top_ten_and_its_own_unfinished_round() {
    let mut profile = open(&Memory::default());
    let kind = run_pack("lives: 9", &[SMALL, SMALL]);
    let mut harsh = run_pack("lives: 0", &[SMALL, SMALL]);
    harsh.id = "harsh".to_owned();
    let ranks = [(&kind, 1, 9_000), (&kind, 2, 100), (&harsh, 3, 9_000)]
        .map(|(pack, seed, pace_ms)| play(&mut profile, first_stage(pack, seed), pace_ms).rank);
    assert_eq!(ranks, [Some(1); 3]);

    let courses = [&kind, &harsh].map(|it| Course::of(it).unwrap());
    let listed = |course| profile.records().top_ten_runs(course).len();
    assert_eq!(
        [Some(&courses[0]), Some(&courses[1]), None].map(listed),
        [2, 1, 0]
    );
    let seed = |pack| Some(profile.open_run(pack)?.round.mode.run()?.seed);
    assert_eq!(
        [Some("trial"), Some("harsh"), None].map(seed),
        [Some(2), Some(3), None]
    );
}

#[test]
fn a_run_is_listed_only_as_far_as_it_went_at_the_usual_pace() {
    let (mut profile, trial) = (open(&Memory::default()), run_pack("lives: 1", &[SMALL; 3]));
    let id = play(&mut profile, first_stage(&trial, 1), 100)
        .next_stage
        .unwrap();
    let (mut second, _) = profile.resume(id).unwrap();
    second.allow_more_time();
    let summary = profile.finish(id, &win(second, 100), day(1));
    assert_eq!((summary.is_record, summary.rank), (false, None));
    let course = Course::of(&trial).unwrap();
    assert_eq!(
        profile.records().top_ten_runs(Some(&course))[0].stages,
        Some(1)
    );
}

#[test]
fn a_new_pack_is_stored_with_its_first_edit_and_can_become_a_run() {
    let storage = with_files(&[("levels/fish.ron", "(rows: 2, columns: 2)")]);
    let profile = open(&storage);
    let id = profile.my_packs().new_pack("Climb", |_| false).unwrap();
    assert!(!profile.my_packs().has(&id));

    edit(
        &profile,
        &id,
        PackEdit::Run(Some(RunStock { lives: 1, hints: 2 })),
    );
    edit(&profile, &id, PackEdit::Add("fish.ron".into()));
    let round = first_stage(&pack(&profile, &id), 1);
    assert_eq!((round.lives_left(), round.hints_left()), (Some(1), Some(2)));
}

#[test]
fn an_imported_run_follows_its_pack_and_its_pictures_to_their_new_names() {
    let stage = r#"(rows: 2, columns: 4, pictures: "pets")"#;
    let mut there = open(&with_files(&[
        ("levels/climb/pack.ron", "(run: (lives: 1))"),
        ("levels/climb/1.ron", stage),
        ("levels/climb/2.ron", stage),
        ("tiles/pets/1.png", "a cat"),
    ]));
    let round = first_stage(&pack(&there, "climb"), 1);
    leave_in_play(&mut there, round);
    there.change_settings(|settings| settings.last_run = Some("climb".to_owned()));

    let mut here = open(&with_files(&[
        ("levels/climb/1.ron", "(rows: 2, columns: 2)"),
        ("tiles/pets/1.png", "a dog"),
    ]));
    import_from(&mut here, &there);
    assert_eq!(here.settings().last_run.as_deref(), Some("climb-2"));
    let id = here.open_run(Some("climb-2")).unwrap().id;
    let next = win(here.resume(id).unwrap().0, 1).next_stage().unwrap();
    assert_eq!(next.level().pictures(), Some("pets-2"));
}
