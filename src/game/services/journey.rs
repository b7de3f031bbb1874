//! How far the player has come in the campaign, and what that has earned.

use bevy::prelude::*;

use super::{
    library::{CHAPTER_LENGTH, Library},
    store::Store,
};
use crate::{
    level::{Level, Listing, Shelf},
    profile::{Achievement, Reward},
};

pub struct Journey<'a> {
    /// Each level with its stars.
    pub stops: Vec<(&'a Listing, u8)>,
    levels: Vec<&'a Level>,
    store: &'a Store,
}

impl<'a> Journey<'a> {
    pub fn new(library: &'a Library, store: &'a Store) -> Self {
        let listings = library.shelf(Shelf::Campaign);
        let stars = |listing: &Listing| {
            listing
                .level
                .as_ref()
                .map_or(0, |level| store.records().stars(level))
        };
        Self {
            stops: listings.iter().map(|it| (*it, stars(it))).collect(),
            levels: listings
                .iter()
                .filter_map(|it| it.level.as_ref().ok())
                .collect(),
            store,
        }
    }

    pub fn stars(&self) -> u32 {
        self.store.records().total_stars(&self.levels)
    }

    pub fn most_stars(&self) -> usize {
        3 * self.stops.len()
    }

    /// The index of the first level that has not been cleared.
    pub fn next_stop(&self) -> Option<usize> {
        self.stops.iter().position(|(_, stars)| *stars == 0)
    }

    /// For each chapter, the fewest stars on any of its levels: 1 or more once it is complete.
    pub fn fewest_stars_by_chapter(&self) -> Vec<u8> {
        let fewest = |chapter: &[(&Listing, u8)]| chapter.iter().map(|it| it.1).min().unwrap_or(0);
        self.stops.chunks(CHAPTER_LENGTH).map(fewest).collect()
    }

    pub fn next_reward(&self) -> Option<Reward> {
        let stars = self.stars();
        Reward::LADDER
            .into_iter()
            .find(|(needed, _)| *needed > stars)
            .map(|(_, reward)| reward)
    }

    /// What is done, and the goal.
    pub fn progress(&self, achievement: Achievement) -> (u32, u32) {
        self.store.records().progress(achievement, &self.levels)
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        let is_earned =
            |it: &Achievement| matches!(self.progress(*it), (done, goal) if done == goal);
        Achievement::ALL.into_iter().filter(is_earned).collect()
    }
}
