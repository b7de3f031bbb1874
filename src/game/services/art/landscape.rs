//! The painted handscroll, and the piece of a landscape that lies under a board.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::backdrop::Scenery;

/// A chapter's panel of the handscroll, in pixels.
pub const PANEL: Vec2 = Vec2::new(3600.0, 1080.0);
/// How much of a panel a level's piece shows, whatever its shape.
const PIECE: Vec2 = Vec2::new(690.0, 460.0);

/// Where a level is on its panel, as fractions of that.
#[derive(Clone, Copy, Deserialize)]
pub struct Site {
    pub stop: (f32, f32),
    /// What is painted beside the stop, for the level to uncover.
    pub subject: (f32, f32),
}

static SITES: LazyLock<Vec<Vec<Site>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/map/stops.ron"))
        .expect("the map's stops are valid RON")
});

/// Going round after the panel's last.
pub fn site(scenery: Scenery, place: usize) -> Site {
    let sites = &SITES[scenery.0];
    sites[place % sites.len()]
}

pub fn panel_path(scenery: Scenery) -> String {
    format!("map/{}.jpg", scenery.0)
}

/// What lies under a board: the surroundings of one subject.
#[derive(Clone, Copy)]
pub struct Piece {
    pub scenery: Scenery,
    pub place: usize,
}

impl Piece {
    /// The pixels of its panel that fill a frame of this size.
    pub fn crop(self, frame: Vec2) -> Rect {
        let frame = frame.max(Vec2::ONE);
        let scale = (PIECE.element_product() / frame.element_product()).sqrt();
        let half = (frame * scale.min((PANEL / frame).min_element())).min(PANEL) / 2.0;
        let centre = Vec2::from(site(self.scenery, self.place).subject) * PANEL;
        Rect::from_center_half_size(centre.clamp(half, PANEL - half), half)
    }
}
