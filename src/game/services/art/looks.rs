//! The pictures and colours of the treasures.

use bevy::prelude::*;

use super::loading::Loading;
use crate::{
    level::TileSet,
    profile::{LineStyle, TileBack},
};

pub fn load_tile_back(back: TileBack, loading: &Loading) -> Handle<Image> {
    loading.load(match back {
        TileBack::Jade => "art/tile-back.png",
        TileBack::Porcelain => "art/tile-back-porcelain.png",
        TileBack::Cinnabar => "art/tile-back-cinnabar.png",
        TileBack::Gold => "art/tile-back-gold.png",
    })
}

/// The board's frame is in the colour of its tiles' backs.
pub fn back_color(back: TileBack) -> Color {
    match back {
        TileBack::Jade => Color::srgb_u8(0x2a, 0x7d, 0x66),
        TileBack::Porcelain => Color::srgb_u8(0x9d, 0xbb, 0xe6),
        TileBack::Cinnabar => Color::srgb_u8(0xb2, 0x34, 0x20),
        TileBack::Gold => Color::srgb_u8(0xe0, 0xb0, 0x44),
    }
}

/// The colours of a line's core and of its glow.
pub fn line_colors(style: LineStyle) -> [Color; 2] {
    match style {
        LineStyle::Gold => [Color::srgb(1.0, 0.98, 0.85), Color::srgb(1.0, 0.62, 0.08)],
        LineStyle::Jade => [Color::srgb(0.88, 1.0, 0.93), Color::srgb(0.1, 0.85, 0.55)],
        LineStyle::Blossom => [Color::srgb(1.0, 0.94, 0.97), Color::srgb(1.0, 0.42, 0.7)],
        LineStyle::Starlight => [Color::WHITE, Color::srgb(0.42, 0.56, 1.0)],
        LineStyle::Dawn => [Color::srgb(1.0, 0.96, 0.6), Color::srgb(1.0, 0.5, 0.42)],
        LineStyle::Ember => [Color::srgb(1.0, 0.9, 0.3), Color::srgb(1.0, 0.36, 0.0)],
        LineStyle::Wisteria => [Color::srgb(0.97, 0.93, 1.0), Color::srgb(0.7, 0.4, 1.0)],
        LineStyle::Frost => [Color::WHITE, Color::srgb(0.2, 0.88, 1.0)],
    }
}

/// The height of each picture in the sheet of samples, which spares loading the whole things.
const SAMPLE: f32 = 128.0;

/// How much wider than high a backdrop's sample is.
pub const BACKDROP_SHAPE: f32 = 1.75;

/// The left part of a backdrop in small, `shape` times as wide as high.
pub fn backdrop_sample(index: u8, shape: f32, loading: &Loading) -> ImageNode {
    sample(
        Vec2::new(f32::from(index) * BACKDROP_SHAPE, 0.0),
        shape,
        loading,
    )
}

/// One tile of a set.
pub fn tile_set_sample(set: TileSet, loading: &Loading) -> ImageNode {
    sample(Vec2::new(set as u8 as f32, 1.0), 1.0, loading)
}

fn sample(place: Vec2, shape: f32, loading: &Loading) -> ImageNode {
    ImageNode::new(loading.load("art/samples.png")).with_rect(Rect::from_corners(
        place * SAMPLE,
        (place + Vec2::new(shape, 1.0)) * SAMPLE,
    ))
}
