//! The catalogue, and the presets in it.

use super::*;
use crate::level::{Catalogue, Shelf, built_in_files};

fn stems(catalogue: &Catalogue, shelf: Shelf) -> Vec<&str> {
    let listings = catalogue.shelf(shelf).into_iter();
    listings.map(|listing| listing.stem.as_str()).collect()
}

fn listed(catalogue: &Catalogue, stem: &str) -> Level {
    catalogue.get(stem).unwrap().level.clone().unwrap()
}

#[test]
fn every_shipped_level_has_a_stem_of_its_own_and_can_be_dealt() {
    let catalogue = Catalogue::built_in();
    let shelves = [
        Shelf::Presets,
        Shelf::Campaign,
        Shelf::Tutorial,
        Shelf::CoverLessons,
    ];
    let listings = shelves.map(|shelf| catalogue.shelf(shelf)).concat();
    assert_eq!(listings.len(), built_in_files().len());
    for listing in listings {
        let deal = listing.level.clone().and_then(|level| level.deal(0));
        deal.unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn presets_are_listed_from_the_fewest_tiles_up() {
    let order = ["digits", "small", "phone", "medium", "classic", "large"];
    let catalogue = Catalogue::built_in();
    let mut presets = stems(&catalogue, Shelf::Presets);
    assert!(presets.is_sorted_by_key(|stem| listed(&catalogue, stem).shape().tile_count()));
    presets.retain(|stem| order.contains(stem));
    assert_eq!(presets, order);
}

#[test]
fn the_two_classics_are_as_they_always_were() {
    let catalogue = Catalogue::built_in();
    let facts = |stem| {
        let level = listed(&catalogue, stem);
        assert_eq!(level.reshuffle(), Reshuffle::Scatter);
        let (rows, columns) = (level.shape().rows(), level.shape().columns());
        (rows, columns, level.tiles(), level.countdown_ms().is_some())
    };
    assert_eq!(facts("classic"), (10, 15, None, true));
    assert_eq!(facts("digits"), (6, 5, Some(TileSet::Digits), false));
    assert_eq!(listed(&catalogue, "classic").kinds(), 15);
}

#[test]
fn a_resized_preset_keeps_its_pace() {
    for listing in Catalogue::built_in().shelf(Shelf::Presets) {
        let preset = listing.level.as_ref().unwrap();
        let pace = |level: &Level| Some(level.countdown_ms()? / level.shape().tile_count() as u64);
        for (rows, columns) in [(2, 2), (4, 7), (16, 30)] {
            let mut draft = preset.draft();
            draft.resize(rows, columns);
            let resized = draft.build().unwrap();
            assert_eq!(pace(&resized), pace(preset));
            assert!(resized.deal(0).is_ok());
        }
    }
}

#[test]
fn a_file_overrides_the_built_in_level_and_takes_its_shelf() {
    let mut catalogue = Catalogue::built_in();
    catalogue.insert(Shelf::Mine, "data/classic.ron", b"(rows: 1, columns: 2)");
    assert_eq!(listed(&catalogue, "classic").shape().tile_count(), 2);
    assert_eq!(
        stems(&catalogue, Shelf::Presets)[..2],
        ["classic", "digits"]
    );
    assert!(catalogue.shelf(Shelf::Mine).is_empty());
}

#[test]
fn a_broken_file_hides_no_other() {
    let mut catalogue = Catalogue::built_in();
    catalogue.insert(Shelf::Mine, "B.ron", b"(rows: 1, columns: 2)");
    catalogue.insert(Shelf::Mine, "a.ron", b"(rows:");
    assert_eq!(stems(&catalogue, Shelf::Mine), ["a", "B"]);
    assert!(catalogue.get("a").unwrap().level.is_err());
    assert_eq!(listed(&catalogue, "B").name(), "B");
}
