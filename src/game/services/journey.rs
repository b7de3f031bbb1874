//! How far the player has come in the campaign or in a pack, and what that has earned.

use bevy::prelude::*;

use super::{active_profile::ActiveProfile, library::Library};
use crate::{
    level::{CHAPTER_LENGTH, Listing, pack::Pack},
    profile::{Achievement, Reward},
};

pub struct Journey<'a> {
    /// Each level with its stars.
    pub stops: Vec<(&'a Listing, u8)>,
    levels: Vec<&'a Listing>,
    profile: &'a ActiveProfile,
}

impl<'a> Journey<'a> {
    /// Through the campaign, which is the only one that earns treasures.
    pub fn new(library: &'a Library, profile: &'a ActiveProfile) -> Self {
        Self::through(&library.chapters, profile)
    }

    pub fn of_pack(pack: &'a Pack, profile: &'a ActiveProfile) -> Self {
        Self::through(std::slice::from_ref(pack), profile)
    }

    fn through(packs: &'a [Pack], profile: &'a ActiveProfile) -> Self {
        let listings: Vec<&Listing> = packs.iter().flat_map(|pack| &pack.levels).collect();
        let stars = |listing: &Listing| profile.records().stars(&listing.identity);
        Self {
            stops: listings.iter().map(|it| (*it, stars(it))).collect(),
            levels: listings,
            profile,
        }
    }

    pub fn stars(&self) -> u32 {
        self.profile.records().total_stars(&self.levels)
    }

    pub fn most_stars(&self) -> usize {
        3 * self.stops.len()
    }

    /// The index of the first level that has not been cleared, and is not broken.
    pub fn next_stop(&self) -> Option<usize> {
        self.stops
            .iter()
            .position(|(listing, stars)| *stars == 0 && listing.level.is_ok())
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
        self.profile.records().progress(achievement, &self.levels)
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        let is_earned =
            |it: &Achievement| matches!(self.progress(*it), (done, goal) if done == goal);
        Achievement::ALL.into_iter().filter(is_earned).collect()
    }
}
