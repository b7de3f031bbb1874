//! What a pack or a chapter says of itself.

use serde::{Deserialize, Serialize};

use crate::level::TileSet;

/// The landscapes, in the order of their files in `assets/backdrops/`.
pub(crate) const BACKDROPS: [&str; 10] = [
    "Lanterns", "Bamboo", "Plum", "River", "Autumn", "Snow", "Lake", "Port", "Gate", "Peaks",
];

/// The campaign's map is painted with so many stops to a chapter.
pub(crate) const CHAPTER_LENGTH: usize = 12;

/// A text that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub name: String,
    pub author: String,
    /// A place in [`BACKDROPS`].
    pub backdrop: usize,
    /// The set of pictures for those of its levels that name none.
    pub pictures: String,
    /// What a pack that is played as a run starts with.
    pub run: Option<RunStock>,
    /// The faces that suit a chapter.
    pub tiles: Option<TileSet>,
    /// The stems of a chapter's levels, in the order of play.
    pub levels: Vec<String>,
}

/// What a run has to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RunStock {
    pub lives: u32,
    pub hints: u32,
}

impl RunStock {
    /// The most of either that a run can start with.
    pub const MOST: u32 = 99;
}

impl Default for RunStock {
    fn default() -> Self {
        Self { lives: 3, hints: 6 }
    }
}
