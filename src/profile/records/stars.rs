//! The stars won on the levels of the campaign, of packs and of the endless road.

use std::collections::BTreeMap;

use super::all_records::Records;
use crate::level::{Identity, Listing};

/// The levels that get the stars which an older profile keeps under their fingerprints.
pub(in crate::profile) type Claims = Vec<(Identity, u64)>;

impl Records {
    /// The most that one win has earned, from 0 to 3.
    pub fn stars(&self, level: &Identity) -> u8 {
        self.level_stars.get(level).map_or(0, |&stars| stars.min(3))
    }

    pub fn total_stars<'a>(&self, levels: impl IntoIterator<Item = &'a Listing>) -> u32 {
        let stars = levels.into_iter().map(|it| self.stars(&it.identity));
        stars.map(u32::from).sum()
    }

    /// Likewise, for a level of the endless road.
    pub fn road_stars(&self, number: u32) -> u8 {
        self.road_stars
            .get(&number)
            .map_or(0, |&stars| stars.min(3))
    }

    /// The first level of the endless road that has not been won.
    pub fn next_on_road(&self) -> u32 {
        let won = (1..).zip(self.road_stars.keys());
        1 + won.take_while(|(place, number)| place == *number).count() as u32
    }

    pub(super) fn note_road_stars(&mut self, number: u32, stars: u8) {
        raise(&mut self.road_stars, number, stars);
    }

    /// Also of a pack that has since been deleted.
    pub fn has_stars_in(&self, pack: &str) -> bool {
        self.level_stars.keys().any(|it| it.pack() == Some(pack))
    }

    pub(super) fn note_stars(&mut self, level: &Identity, stars: u8) {
        raise(&mut self.level_stars, level.clone(), stars);
    }

    pub(in crate::profile) fn claims(&self, levels: &[&Listing]) -> Claims {
        if self.unclaimed_stars.is_empty() {
            return Claims::new();
        }
        let claim =
            |it: &&Listing| Some((it.identity.clone(), it.level.as_ref().ok()?.fingerprint()));
        (levels.iter().filter_map(claim))
            .filter(|(_, fingerprint)| self.unclaimed_stars.contains_key(fingerprint))
            .collect()
    }

    /// Every level that showed the stars keeps them, and no copy that is made later gets them.
    pub(in crate::profile) fn grant(&mut self, claims: &Claims) {
        for (level, fingerprint) in claims {
            if let Some(&stars) = self.unclaimed_stars.get(fingerprint) {
                raise(&mut self.level_stars, level.clone(), stars);
            }
        }
        for (_, fingerprint) in claims {
            self.unclaimed_stars.remove(fingerprint);
        }
    }

    pub(super) fn merge_stars(&mut self, other: &Self) {
        for (level, &stars) in &other.level_stars {
            raise(&mut self.level_stars, level.clone(), stars);
        }
        for (&number, &stars) in &other.road_stars {
            self.note_road_stars(number, stars);
        }
        for (&fingerprint, &stars) in &other.unclaimed_stars {
            raise(&mut self.unclaimed_stars, fingerprint, stars);
        }
    }

    pub(in crate::profile) fn move_stars(&mut self, new_identity: impl Fn(&Identity) -> Identity) {
        for (level, stars) in std::mem::take(&mut self.level_stars) {
            raise(&mut self.level_stars, new_identity(&level), stars);
        }
    }
}

fn raise<Key: Ord>(all: &mut BTreeMap<Key, u8>, level: Key, stars: u8) {
    let most = all.entry(level).or_default();
    *most = stars.max(*most);
}
