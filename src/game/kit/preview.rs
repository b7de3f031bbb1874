//! A small picture of a level's shape.

use bevy::prelude::*;

use super::{builder::Ui, palette};
use crate::rules::{Board, Cover, Slot};

const PLATE: Color = Color::srgb_u8(0x12, 0x3a, 0x32);
const RIM: f32 = 5.0;

impl Ui<'_> {
    /// Draws `shape` as large as it fits in the middle of `room`.
    pub fn preview(&mut self, shape: &Board, room: Vec2) {
        let cells = Vec2::new(shape.columns() as f32, shape.rows() as f32);
        // Whole physical pixels a cell keep the gaps between the tiles even.
        let density = self.viewport.density * self.viewport.scale;
        let inner = room - 2.0 * RIM;
        let pitch = ((inner / cells).min_element().min(12.0) * density).max(1.0) as u32;
        let (pixels, extent) = paint(shape, pitch);
        let size = (extent.as_vec2() / density).min(inner);
        self.row(0.0, |ui| ui.painted(pixels, extent, size))
            .centred()
            .with(BackgroundColor(PLATE))
            .style(move |node| {
                (node.width, node.height) = (px(room.x), px(room.y));
                node.border_radius = BorderRadius::all(px(RIM));
            });
    }
}

fn color_of(cover: Cover) -> Color {
    match cover {
        Cover::Ice => Color::srgb_u8(0x4f, 0xb0, 0xe8),
        Cover::Crate => Color::srgb_u8(0xa8, 0x70, 0x38),
        Cover::Lock => Color::srgb_u8(0x7a, 0x80, 0x8c),
        Cover::Key => palette::GOLD,
        Cover::FaceDown => Color::srgb_u8(0x7a, 0x62, 0xc0),
    }
}

fn paint(shape: &Board, pitch: u32) -> (Vec<[u8; 4]>, UVec2) {
    let size = UVec2::new(shape.columns() as u32, shape.rows() as u32) * pitch;
    let mut pixels = vec![[0_u8; 4]; (size.x * size.y) as usize];
    let side = (pitch - pitch.div_ceil(5).min(pitch / 3)) as usize;
    for (cell, slot) in shape.cells() {
        let color = match (slot, shape.cover(cell)) {
            (Slot::Empty, _) => continue,
            (_, Some(cover)) => color_of(cover),
            (Slot::Wall, None) => palette::VERMILION,
            (Slot::Tile(_), None) => palette::IVORY,
        };
        let left = cell.column as usize * pitch as usize;
        let rows = pixels.chunks_exact_mut(size.x as usize);
        for row in rows.skip(cell.row as usize * pitch as usize).take(side) {
            row[left..left + side].fill(color.to_srgba().to_u8_array());
        }
    }
    (pixels, size)
}
