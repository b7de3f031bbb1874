//! Pictures that are loaded when they are first shown: tasks, lives, seals, praise and months.

use bevy::prelude::*;

use super::{backdrop::Scenery, loading::Loading};
use crate::{level::Level, rules::Cover};

#[derive(Clone, Copy, PartialEq)]
pub enum Emblem {
    Clearing,
    Lanterns,
    Carp,
    Moves,
    Puzzle,
    Sprint,
    Props,
    Life,
    LostLife,
}

impl Emblem {
    /// What a level mainly asks of the player.
    pub fn of_task(level: &Level) -> Self {
        let has = |cover| level.shape().cells_under(cover).next().is_some();
        match () {
            () if level.moves().is_some() => Self::Moves,
            () if has(Cover::Carp) => Self::Carp,
            () if has(Cover::Lantern) => Self::Lanterns,
            () if level.is_fixed() => Self::Puzzle,
            () if level.bonus_ms() > 0 => Self::Sprint,
            () if level.has_props() => Self::Props,
            () => Self::Clearing,
        }
    }

    pub fn picture(self, loading: &Loading) -> ImageNode {
        cell("emblems", self as usize, 6, Vec2::splat(128.0), loading)
    }
}

/// A carved seal with one character.
#[derive(Clone, Copy)]
pub enum Seal {
    Chapter(Scenery),
    Day,
    /// For a pack or a run that is played to its end.
    Finished,
}

impl Seal {
    pub fn picture(self, loading: &Loading) -> ImageNode {
        let index = match self {
            Self::Chapter(scenery) => scenery.0,
            Self::Day => 10,
            Self::Finished => 11,
        };
        cell("seals", index, 6, Vec2::splat(160.0), loading)
    }
}

/// The brush word for a combo's tier, from 0.
pub fn praise(tier: usize, loading: &Loading) -> ImageNode {
    cell("praise", tier, 3, Vec2::splat(256.0), loading)
}

pub const PACE_PICTURE: Vec2 = Vec2::new(480.0, 320.0);

pub fn pace_picture(is_relaxed: bool, loading: &Loading) -> ImageNode {
    cell("paces", is_relaxed.into(), 2, PACE_PICTURE, loading)
}

pub const RUN_PICTURE: Vec2 = Vec2::new(320.0, 240.0);

/// The endless run has no pack, and a player's own run gets the picture of the middle one.
pub fn run_picture(pack: Option<&str>, loading: &Loading) -> ImageNode {
    let index = match pack {
        Some("run-easy") => 0,
        Some("run-hard") => 2,
        Some(_) => 1,
        None => 3,
    };
    cell("runs", index, 4, RUN_PICTURE, loading)
}

pub const MONTH_PICTURE: Vec2 = Vec2::new(1120.0, 800.0);

/// January is 1.
pub fn month_picture(month: u32, loading: &Loading) -> ImageNode {
    ImageNode::new(loading.load(&format!("months/{month}.jpg")))
}

/// One picture of a sheet in `assets/art/`, whose rows have so many `across`.
pub(super) fn cell(
    sheet: &str,
    index: usize,
    across: usize,
    size: Vec2,
    loading: &Loading,
) -> ImageNode {
    let corner = Vec2::new((index % across) as f32, (index / across) as f32) * size;
    ImageNode::new(loading.load(&format!("art/{sheet}.png")))
        .with_rect(Rect::from_corners(corner, corner + size))
}
