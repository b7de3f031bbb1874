//! A small picture of a level's shape.

use bevy::prelude::*;

use super::{builder::Ui, ornaments::image_of, palette};
use crate::{
    game::ground::viewport::Viewport,
    rules::{Board, Cover, Slot},
};

pub const PLATE: Color = Color::srgb_u8(0x12, 0x3a, 0x32);
const WALL: Color = Color::srgb_u8(0x56, 0x68, 0x7e);
pub const RIM: f32 = 5.0;

impl Ui<'_> {
    /// Draws `shape` as large as it fits in the middle of `room`.
    pub fn preview(&mut self, shape: &Board, room: Vec2) {
        let (pitch, size) = fit(shape, room, &self.viewport);
        self.row(0.0, |ui| ui.painted(paint(shape, pitch), size))
            .centred()
            .with(BackgroundColor(PLATE))
            .style(move |node| {
                (node.width, node.height) = (px(room.x), px(room.y));
                node.border_radius = BorderRadius::all(px(RIM));
            });
    }
}

/// How many physical pixels a cell gets in `room`, and the size of the picture in interface units.
pub fn fit(shape: &Board, room: Vec2, viewport: &Viewport) -> (u32, Vec2) {
    let cells = Vec2::new(shape.columns() as f32, shape.rows() as f32);
    // Whole physical pixels a cell keep the gaps between the tiles even.
    let (density, inner) = (viewport.density * viewport.scale, room - 2.0 * RIM);
    let pitch = ((inner / cells).min_element().min(12.0) * density).max(1.0) as u32;
    (pitch, (cells * pitch as f32 / density).min(inner))
}

fn color_of(cover: Cover) -> Color {
    match cover {
        Cover::Ice => Color::srgb_u8(0x4f, 0xb0, 0xe8),
        Cover::Crate => Color::srgb_u8(0xa8, 0x70, 0x38),
        Cover::Lock => Color::srgb_u8(0xa4, 0xa8, 0xb0),
        Cover::Key => palette::GOLD,
        Cover::FaceDown => Color::srgb_u8(0x7a, 0x62, 0xc0),
        Cover::Lantern => Color::srgb_u8(0xe8, 0x30, 0x58),
        Cover::Carp => Color::srgb_u8(0xff, 0x8a, 0x1e),
    }
}

/// Its symbols do not show.
pub fn paint(shape: &Board, pitch: u32) -> Image {
    let size = UVec2::new(shape.columns() as u32, shape.rows() as u32) * pitch;
    let mut pixels = vec![[0_u8; 4]; (size.x * size.y) as usize];
    let side = (pitch - pitch.div_ceil(5).min(pitch / 3)) as usize;
    for (cell, slot) in shape.cells() {
        let color = match (slot, shape.cover(cell)) {
            (Slot::Empty, _) => continue,
            (_, Some(cover)) => color_of(cover),
            (Slot::Wall, None) => WALL,
            (Slot::Tile(_), None) => palette::IVORY,
        };
        let left = cell.column as usize * pitch as usize;
        let rows = pixels.chunks_exact_mut(size.x as usize);
        for row in rows.skip(cell.row as usize * pitch as usize).take(side) {
            row[left..left + side].fill(color.to_srgba().to_u8_array());
        }
    }
    image_of(pixels, size)
}
