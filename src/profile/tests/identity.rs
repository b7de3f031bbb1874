//! Stars and unfinished rounds follow a level's identity, and times its fingerprint.

use serde_json::{Value, json};

use super::*;
use crate::level::pack::Pack;
use crate::profile::PackEdit;
use crate::profile::records::boards::MOST_BOARDS;
use crate::profile::saving::names::PROFILE;

const PLAIN: &str = "(rows: 2, columns: 4)";

pub(super) fn with_files(files: &[(&str, &str)]) -> Memory {
    let storage = Memory::default();
    for (name, text) in files {
        storage.write(name, text.as_bytes()).unwrap();
    }
    storage
}

pub(super) fn pack(profile: &Profile, name: &str) -> Pack {
    Pack::read(name, Ok(profile.my_packs().files(name).unwrap()))
}

pub(super) fn round_at(profile: &Profile, name: &str, place: usize) -> Round {
    let listing = pack(profile, name).levels.remove(place);
    let level = listing.identity;
    Round::start(Mode::Campaign { level }, listing.level.unwrap(), 1).unwrap()
}

pub(super) fn stars_in(profile: &Profile, name: &str) -> Vec<u8> {
    let levels = pack(profile, name).levels.into_iter();
    levels
        .map(|it| profile.records().stars(&it.identity))
        .collect()
}

pub(super) fn edit(profile: &Profile, name: &str, edit: PackEdit) {
    (profile
        .my_packs()
        .edit_pack(name, &edit, &profile.my_levels(), |_| false))
    .unwrap();
}

pub(super) fn swap(profile: &Profile, name: &str, places: [usize; 2]) {
    let [one, other] = places.map(|it| pack(profile, name).levels[it].identity.clone());
    edit(profile, name, PackEdit::Swap(one, other));
}

fn triplets() -> Memory {
    with_files(
        &[
            "levels/gift/1.ron",
            "levels/gift/2.ron",
            "levels/gift/3.ron",
        ]
        .map(|it| (it, PLAIN)),
    )
}

fn win_at(profile: &mut Profile, name: &str, place: usize) {
    play(profile, round_at(profile, name, place), 100);
}

fn unfinished_in(profile: &Profile, name: &str) -> Vec<bool> {
    let rounds = (0..pack(profile, name).levels.len()).map(|it| round_at(profile, name, it));
    rounds
        .map(|it| profile.round_like(it.mode(), it.level()).is_some())
        .collect()
}

fn recognise(profile: &mut Profile, names: &[&str]) {
    let packs: Vec<Pack> = names.iter().map(|it| pack(profile, it)).collect();
    profile.recognise_levels(&packs.iter().flat_map(|it| &it.levels).collect::<Vec<_>>());
}

#[test]
fn stars_and_rounds_stay_with_one_of_three_equal_levels_wherever_it_goes() {
    let storage = triplets();
    let mut profile = open(&storage);
    win_at(&mut profile, "gift", 0);
    let second = round_at(&profile, "gift", 1);
    leave_in_play(&mut profile, second);
    let shown = |profile: &Profile| (stars_in(profile, "gift"), unfinished_in(profile, "gift"));
    assert_eq!(shown(&profile), (vec![3, 0, 0], vec![false, true, false]));
    assert_eq!(
        profile
            .records()
            .top_ten(round_at(&profile, "gift", 2).level())
            .len(),
        1
    );

    swap(&profile, "gift", [0, 2]);
    swap(&profile, "gift", [0, 1]);
    assert_eq!(shown(&profile), (vec![0, 0, 3], vec![true, false, false]));

    for name in ["levels/gift/01-2.ron", "levels/gift/03-1.ron"] {
        let text = String::from_utf8(storage.read(name, 999).unwrap().unwrap()).unwrap();
        storage.remove(name).unwrap();
        let retuned = text.replace("columns: 4", "columns: 6");
        storage
            .write(&name.replace(".ron", " harder.ron"), retuned.as_bytes())
            .unwrap();
    }
    assert_eq!(shown(&profile), (vec![0, 0, 3], vec![true, false, false]));
    assert!(
        profile
            .records()
            .top_ten(round_at(&profile, "gift", 2).level())
            .is_empty()
    );
}

#[test]
fn no_two_levels_of_a_pack_share_an_identity() {
    let named = r#"(id: "1", rows: 2, columns: 4)"#;
    let profile = open(&with_files(&[
        ("levels/gift/1.ron", PLAIN),
        ("levels/gift/2.ron", named),
        ("levels/gift/3.ron", named),
        ("levels/gift/4.ron", r#"(rows: 2,, ID: Some("four"))"#),
        ("levels/gift/5.ron", "// Half done.\n(rows: 2, columns"),
    ]));
    let ids = || {
        pack(&profile, "gift")
            .levels
            .iter()
            .map(|it| it.identity.id().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(ids(), ["1-2", "1", "3", "four", "5"]);
    swap(&profile, "gift", [0, 4]);
    swap(&profile, "gift", [1, 2]);
    assert_eq!(ids(), ["5", "3", "1", "four", "1-2"]);
}

#[test]
fn a_copy_of_a_campaign_level_earns_only_its_own_packs_stars() {
    let listing = BUILT_IN.shelf(Shelf::Campaign)[0];
    let text = listing.level.as_ref().unwrap().to_ron();
    let mut profile = open(&with_files(&[(
        &format!("levels/campaign/{}.ron", listing.stem),
        &text,
    )]));
    win_at(&mut profile, "campaign", 0);
    assert_eq!(stars_in(&profile, "campaign"), [3]);
    assert_eq!(
        profile
            .records()
            .total_stars(BUILT_IN.shelf(Shelf::Campaign)),
        0
    );
}

#[test]
fn an_id_is_in_no_fingerprint_code_or_saved_round() {
    let [with, without] = [r#"id: "secret", "#, ""].map(|id| level(&format!("{id}{SMALL}")));
    assert_eq!(with.fingerprint(), without.fingerprint());
    assert_eq!(
        crate::level::code::encode(&with, 1),
        crate::level::code::encode(&without, 1)
    );
    assert!(!serde_json::to_string(&with).unwrap().contains("secret"));
}

fn as_version_2(storage: &Memory, records: impl Fn(&mut Value)) {
    let mut profile: Value =
        serde_json::from_slice(&super::formats::version_2().disk().files[PROFILE]).unwrap();
    records(&mut profile["data"]["records"]);
    storage
        .write(PROFILE, profile.to_string().as_bytes())
        .unwrap();
}

#[test]
fn every_level_that_showed_stars_keeps_them_and_a_later_copy_gets_none() {
    let (storage, away) = (triplets(), "(rows: 2, columns: 6)");
    let [plain, other] =
        [PLAIN, away].map(|it| Level::parse("a", it.as_bytes()).unwrap().fingerprint());
    as_version_2(&storage, |it| {
        it["stars"] = json!({ plain.to_string(): 2, other.to_string(): 1 })
    });
    recognise(&mut open(&storage), &["gift"]);

    storage
        .write("levels/gift/3.ron", b"(rows: 4, columns: 4)")
        .unwrap();
    storage
        .write("levels/gift/4.ron", PLAIN.as_bytes())
        .unwrap();
    storage.write("levels/back/1.ron", away.as_bytes()).unwrap();
    let mut profile = open(&storage);
    recognise(&mut profile, &["gift", "back"]);
    assert_eq!(
        (stars_in(&profile, "gift"), stars_in(&profile, "back")),
        (vec![2, 2, 2, 0], vec![1])
    );
}

#[test]
fn a_round_finds_a_level_that_was_renamed_without_an_id() {
    let fish = r#"(name: "Fish", rows: 2, columns: 4)"#;
    let storage = with_files(&[("levels/gift/1.ron", fish)]);
    let mut profile = open(&storage);
    let round = round_at(&profile, "gift", 0);
    leave_in_play(&mut profile, round);
    storage.remove("levels/gift/1.ron").unwrap();
    storage
        .write("levels/gift/02-1.ron", fish.as_bytes())
        .unwrap();
    recognise(&mut profile, &["gift"]);
    drop(profile);
    assert_eq!(unfinished_in(&open(&storage), "gift"), [true]);
}

#[test]
fn fresh_deals_of_a_packs_level_are_not_kept_for_good() {
    let storage = Memory::default();
    as_version_2(&storage, |records| {
        let best = |seed: usize| {
            let mut best = records["boards"][0].clone();
            (best["board"], best["campaign"]) = (json!({ "level": 7, "seed": seed }), json!(true));
            best
        };
        records["boards"] = (0..300).map(best).collect();
    });
    let (mut profile, seeded) = (open(&storage), level(&format!("{SMALL}, seed: 5")));
    assert_eq!(profile.records().boards.iter().count(), 300);
    play(&mut profile, in_campaign(&seeded), 100);
    for seed in 0..MOST_BOARDS as u64 + 5 {
        play(&mut profile, in_mode(campaign("gift/1"), seed), 100);
    }
    assert_eq!(profile.records().boards.iter().count(), MOST_BOARDS + 1);
    assert!(profile.records().best_on_board(&seeded, 5).is_some());
}
