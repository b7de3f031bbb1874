//! A small picture of a level's shape.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{builder::Ui, palette};
use crate::rules::{Board, Cover, Slot};

impl Ui<'_> {
    /// Draws `shape` as large as it fits in the middle of `room`.
    pub fn preview(&mut self, shape: &Board, room: Vec2) {
        let cells = Vec2::new(shape.columns() as f32, shape.rows() as f32);
        // Whole physical pixels a cell keep the gaps between the tiles even.
        let density = self.viewport.density * self.viewport.scale;
        let pitch = ((room / cells).min_element().min(12.0) * density).max(1.0) as u32;
        let image = paint(shape, pitch);
        let size = (image.size_f32() / density).min(room);
        self.row(0.0, |ui| {
            let mut picture = ui.picture(ImageNode::default(), size);
            picture.0.queue(move |mut node: EntityWorldMut| {
                let image = node.resource_mut::<Assets<Image>>().add(image);
                node.insert(ImageNode::new(image));
            });
        })
        .centred()
        .style(move |node| (node.width, node.height) = (px(room.x), px(room.y)));
    }
}

fn color_of(cover: Cover) -> Color {
    match cover {
        Cover::Ice => Color::srgb_u8(0x7c, 0xc8, 0xf0),
        Cover::Crate => Color::srgb_u8(0xa8, 0x70, 0x38),
        Cover::Lock => Color::srgb_u8(0x7a, 0x80, 0x8c),
        Cover::Key => palette::GOLD,
        Cover::FaceDown => Color::srgb_u8(0x7a, 0x62, 0xc0),
    }
}

fn paint(shape: &Board, pitch: u32) -> Image {
    let size = Extent3d {
        width: shape.columns() as u32 * pitch,
        height: shape.rows() as u32 * pitch,
        depth_or_array_layers: 1,
    };
    let mut pixels = vec![[0_u8; 4]; (size.width * size.height) as usize];
    let side = (pitch - pitch.div_ceil(7).min(pitch / 3)) as usize;
    for (cell, slot) in shape.cells() {
        let color = match (slot, shape.cover(cell)) {
            (Slot::Empty, _) => continue,
            (_, Some(cover)) => color_of(cover),
            (Slot::Wall, None) => palette::VERMILION,
            (Slot::Tile(_), None) => palette::IVORY,
        };
        let left = cell.column as usize * pitch as usize;
        let rows = pixels.chunks_exact_mut(size.width as usize);
        for row in rows.skip(cell.row as usize * pitch as usize).take(side) {
            row[left..left + side].fill(color.to_srgba().to_u8_array());
        }
    }
    Image::new(
        size,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
