//! What stars earn.

use super::*;
use crate::level::TileSet;
use crate::profile::{LineStyle, Reward, Settings, TileBack};

#[test]
fn the_ladder_rises_and_the_campaign_has_the_stars_for_it() {
    let mut profile = open(&Memory::default());
    let levels = shipped(Shelf::Campaign);
    for level in &levels {
        play(&mut profile, in_campaign(level), 100);
    }
    let stars = profile
        .records()
        .total_stars(&BUILT_IN.shelf(Shelf::Campaign));
    let rungs = Reward::LADDER.map(|(stars, _)| stars);
    assert_eq!(stars, 180);
    assert!(rungs.is_sorted_by(|lower, higher| lower < higher));
    assert!(rungs.iter().all(|rung| (1..=stars).contains(rung)));
}

#[test]
fn the_defaults_are_free_and_every_other_look_is_on_the_ladder_once() {
    let settings = Settings::default();
    let free: Vec<_> = [
        Reward::Back(settings.tile_back),
        Reward::Line(settings.line_style),
        Reward::Backdrop(settings.backdrop),
    ]
    .into_iter()
    .chain(TileSet::FREE.map(Reward::Tiles))
    .collect();
    let all: Vec<_> = (TileBack::ALL.map(Reward::Back).into_iter())
        .chain(LineStyle::ALL.map(Reward::Line))
        .chain((0..=Settings::LAST_BACKDROP).map(Reward::Backdrop))
        .chain(TileSet::ALL.map(Reward::Tiles))
        .collect();
    assert_eq!(all.len(), free.len() + Reward::LADDER.len());
    for reward in all {
        assert_eq!(reward.stars() == 0, free.contains(&reward), "{reward:?}");
    }
}

#[test]
fn a_backdrop_that_does_not_exist_gives_way_to_the_first() {
    let mut profile = open(&Memory::default());
    for (chosen, kept) in [(9, 9), (10, 0)] {
        profile.change_settings(|settings| settings.backdrop = chosen);
        assert_eq!(profile.settings().backdrop, kept);
    }
}
