//! How far the player has come in the campaign or in a pack, and what that has earned.

use bevy::prelude::*;

use super::{active_profile::ActiveProfile, library::Library};
use crate::{
    level::{Listing, pack::Pack},
    profile::{Achievement, Price, Reward, Standing},
};

pub struct Journey<'a> {
    pub stops: Vec<Stop<'a>>,
    pub chapters: &'a [Pack],
    profile: &'a ActiveProfile,
}

/// A level on the way.
#[derive(Clone, Copy)]
pub struct Stop<'a> {
    pub listing: &'a Listing,
    pub stars: u8,
    pub chapter: usize,
    /// Within its chapter, from 0.
    pub place: usize,
}

impl<'a> Journey<'a> {
    /// Through the campaign, which is the only one whose stars earn treasures.
    pub fn new(library: &'a Library, profile: &'a ActiveProfile) -> Self {
        Self::through(&library.chapters, profile)
    }

    pub fn of_pack(pack: &'a Pack, profile: &'a ActiveProfile) -> Self {
        Self::through(std::slice::from_ref(pack), profile)
    }

    fn through(chapters: &'a [Pack], profile: &'a ActiveProfile) -> Self {
        let stops = chapters.iter().enumerate().flat_map(|(chapter, pack)| {
            (pack.levels.iter().enumerate()).map(move |(place, listing)| Stop {
                listing,
                stars: profile.records().stars(&listing.identity),
                chapter,
                place,
            })
        });
        Self {
            stops: stops.collect(),
            chapters,
            profile,
        }
    }

    pub fn stars(&self) -> u32 {
        self.stops.iter().map(|it| u32::from(it.stars)).sum()
    }

    pub fn most_stars(&self) -> usize {
        3 * self.stops.len()
    }

    /// The index of the first level that has not been cleared, and is not broken.
    pub fn next_stop(&self) -> Option<usize> {
        (self.stops.iter()).position(|it| it.stars == 0 && it.listing.level.is_ok())
    }

    pub fn index_of(&self, stem: &str) -> Option<usize> {
        self.stops.iter().position(|it| it.listing.stem == stem)
    }

    /// A chapter's stops, each with its index in the whole journey.
    pub fn stops_of(&self, chapter: usize) -> impl Iterator<Item = (usize, Stop<'a>)> {
        (self.stops.iter().copied().enumerate()).filter(move |(_, it)| it.chapter == chapter)
    }

    /// For each chapter, the fewest stars on any of its levels: 1 or more once it is complete.
    pub fn fewest_stars_by_chapter(&self) -> Vec<u8> {
        let fewest = |chapter| self.stops_of(chapter).map(|(_, it)| it.stars).min();
        (0..self.chapters.len())
            .map(|it| fewest(it).unwrap_or(0))
            .collect()
    }

    /// Likewise, but a seal that a chapter earned when it was shorter stays.
    pub fn seals(&self) -> Vec<u8> {
        let chapters = self.fewest_stars_by_chapter().into_iter().enumerate();
        let records = self.profile.records();
        (chapters.map(|(chapter, stars)| stars.max(records.earlier_seal(chapter)))).collect()
    }

    pub fn standing(&self) -> Standing {
        self.profile.records().standing(self.stars())
    }

    /// The next that stars will earn.
    pub fn next_reward(&self) -> Option<Reward> {
        let stars = self.stars();
        let is_ahead = |price| matches!(price, Price::Stars(needed) if needed > stars);
        let rung = Reward::LADDER.into_iter().find(|it| is_ahead(it.0));
        rung.map(|(_, reward)| reward)
    }

    /// What is done, and the goal.
    pub fn progress(&self, achievement: Achievement) -> (u32, u32) {
        self.profile.records().progress(achievement, self.chapters)
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        let is_earned =
            |it: &Achievement| matches!(self.progress(*it), (done, goal) if done == goal);
        Achievement::ALL.into_iter().filter(is_earned).collect()
    }
}
