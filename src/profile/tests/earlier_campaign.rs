//! What was earned and chosen when the campaign had ten chapters of six levels.

use serde_json::{Value, json};

use super::formats::{EXPORT_V1, version_2};
use super::*;
use crate::level::{Listing, TileSet};
use crate::profile::Achievement::{JourneysEnd, PerfectChapter, Puzzler};
use crate::profile::saving::names::PROFILE;

/// The version 2 profile and the version 1 export after this edit of their `data`, each also once
/// it has been written in today's form.
fn carried_over(edit: impl Fn(&mut Value)) -> Vec<Profile> {
    let edited = |bytes: &[u8]| {
        let mut file: Value = serde_json::from_slice(bytes).unwrap();
        edit(&mut file["data"]);
        file
    };
    let [profile, imported] = [(); 2].map(|()| Memory::default());
    let file = edited(&version_2().disk().files[PROFILE]);
    profile.write(PROFILE, file.to_string().as_bytes()).unwrap();
    let data = &edited(EXPORT_V1)["data"];
    let export = format!(r#"{{"format":"lianliankan-profile","version":1,"data":{data}}}"#);
    import(&mut open(&imported), export.as_bytes()).unwrap();

    let mut all = Vec::new();
    for storage in [profile, imported] {
        all.push(open(&storage));
        let mut later = open(&storage);
        later.recognise_levels(&BUILT_IN.shelf(Shelf::Campaign));
        later.clear_records();
        drop(later);
        all.push(open(&storage));
    }
    all
}

/// The level that had this number, from 1.
fn numbered(number: usize) -> &'static Listing {
    let mut listings = BUILT_IN.shelf(Shelf::Campaign).into_iter();
    (listings.find(|it| it.stem.starts_with(&format!("{number:02}-")))).unwrap()
}

fn level_of(number: usize) -> &'static Level {
    numbered(number).level.as_ref().unwrap()
}

fn with_stars(stars: impl Fn(usize) -> u8) -> Vec<Profile> {
    let won = (1..=60).filter(|&number| stars(number) > 0);
    let won = won.map(|it| (level_of(it).fingerprint().to_string(), json!(stars(it))));
    let won: Value = won.collect();
    carried_over(|data| data["records"]["stars"] = won.clone())
}

#[track_caller]
fn assert_keeps(stars: impl Fn(usize) -> u8, achievements: &[Achievement], seals: [u8; 10]) {
    let chapters = BUILT_IN.chapters();
    for profile in with_stars(stars) {
        let records = profile.records();
        let mut kept = vec![Puzzler, PerfectChapter, JourneysEnd];
        kept.retain(|&it| matches!(records.progress(it, &chapters), (done, goal) if done == goal));
        assert_eq!(kept, achievements);
        assert_eq!(std::array::from_fn(|it| records.earlier_seal(it)), seals);
    }
}

#[test]
fn a_finished_campaign_keeps_its_achievements_and_its_seals() {
    assert_keeps(|_| 3, &[Puzzler, PerfectChapter, JourneysEnd], [3; 10]);
    let each_lacks_a_star = |number| if number % 6 == 0 { 2 } else { 3 };
    assert_keeps(each_lacks_a_star, &[Puzzler, JourneysEnd], [2; 10]);
}

#[test]
fn an_unfinished_campaign_keeps_what_it_had_and_gains_nothing() {
    let begun = |number| match number {
        1..=6 => 1,
        7..=17 => 3,
        _ => 0,
    };
    assert_keeps(begun, &[PerfectChapter], [1, 3, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_keeps(
        |number| level_of(number).is_fixed().into(),
        &[Puzzler],
        [0; 10],
    );
    assert_keeps(
        |number| u8::from(number != 5),
        &[],
        [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    );
    assert_keeps(|_| 0, &[], [0; 10]);
}

#[test]
fn the_stars_stay_with_their_levels_in_the_new_order() {
    let stars = |number| 1 + (number % 3) as u8;
    let profile = with_stars(stars).pop().unwrap();
    for number in 1..=60 {
        assert_eq!(
            profile.records().stars(&numbered(number).identity),
            stars(number)
        );
    }
}

#[test]
fn the_first_set_and_the_first_backdrop_become_not_chosen() {
    for (set, backdrop, chosen) in [
        ("Pictures", 0, (None, None)),
        ("Digits", 1, (Some(TileSet::Digits), Some(1))),
    ] {
        for profile in carried_over(|data| {
            data["settings"]["festival_tiles"] = json!(false);
            data["settings"]["tile_set"] = json!(set);
            data["settings"]["backdrop"] = json!(backdrop);
        }) {
            assert_eq!(
                (profile.settings().tile_set, profile.settings().backdrop),
                chosen
            );
        }
    }
}

#[test]
fn once_they_are_really_chosen_they_stay() {
    let (storage, chosen) = (Memory::default(), (Some(TileSet::Pictures), Some(0)));
    open(&storage).change_settings(|it| (it.tile_set, it.backdrop) = chosen);
    let mut elsewhere = open(&Memory::default());
    import_from(&mut elsewhere, &open(&storage));
    assert_eq!(
        (elsewhere.settings().tile_set, elsewhere.settings().backdrop),
        chosen
    );
}
