//! What a profile from before version 3 had earned in a campaign of ten chapters of six levels.

use super::achievement::Achievement;
use super::all_records::Records;
use crate::level::{Catalogue, Level, Shelf};

const LEVELS: usize = 60;
const CHAPTER_LENGTH: usize = 6;

impl Records {
    pub(in crate::profile) fn migrate_from_before_3(&mut self) {
        self.boards.release_fresh_deals();
        if self.unclaimed_stars.is_empty() {
            return;
        }
        // Those levels are the ones whose names begin with their number in that campaign.
        let catalogue = Catalogue::built_in();
        let mut listings = catalogue.shelf(Shelf::Campaign);
        let number = |stem: &str| stem.split('-').next()?.parse::<usize>().ok();
        listings.retain(|it| number(&it.stem).is_some_and(|it| it <= LEVELS));
        listings.sort_by_key(|it| &it.stem);
        let levels: Vec<&Level> = listings.iter().flat_map(|it| &it.level).collect();
        let stars = |it: &&Level| (self.unclaimed_stars.get(&it.fingerprint())).map_or(0, |it| *it);

        let fewest = |chapter: &[&Level]| chapter.iter().map(stars).min().unwrap_or(0);
        let seals: Vec<u8> = levels.chunks(CHAPTER_LENGTH).map(fewest).collect();
        let has_solved_all = (levels.iter().filter(|it| it.is_fixed())).all(|it| stars(it) > 0);
        (self.feats).earn_if(has_solved_all, Achievement::Puzzler);
        (self.feats).earn_if(seals.contains(&3), Achievement::PerfectChapter);
        (self.feats).earn_if(!seals.contains(&0), Achievement::JourneysEnd);
        self.feats.keep_seals(&seals);
    }

    /// The fewest stars on a level of this chapter, when the chapter had six.
    pub fn earlier_seal(&self, chapter: usize) -> u8 {
        (self.feats.seals.get(chapter)).map_or(0, |&stars| stars.min(3))
    }
}
