//! Sets one of the player's own pictures into a tile, whole or cropped.

use bevy::prelude::*;
use image::{Pixel, Rgba, RgbaImage, imageops};

use crate::{game::ground::pictures::resized, level::pack::Framing};

/// The window in the tile's face: its top left corner, its side and the radius of its corners.
const CORNER: UVec2 = UVec2::new(25, 14);
const WINDOW: u32 = 206;
const RADIUS: f32 = 20.0;

/// Gives the part of the tile that the picture covers.
pub fn set_into(tile: &mut RgbaImage, mut picture: RgbaImage, framing: Framing) -> URect {
    let is_clear = has_transparency(&picture);
    let is_cropped = match framing {
        Framing::Automatic => !is_clear && !is_drawing(&picture),
        chosen => chosen == Framing::Cropped,
    };
    if is_cropped {
        let (width, height) = picture.dimensions();
        let side = width.min(height);
        let (left, top) = ((width - side) / 2, (height - side) / 2);
        picture = imageops::crop_imm(&picture, left, top, side, side).to_image();
    }
    let size = UVec2::from(picture.dimensions());
    let size = (size * WINDOW / size.max_element()).max(UVec2::ONE);
    let mut picture = resized(picture, size.into());
    if !is_clear {
        // A drawing may reach into its corners.
        sink(&mut picture, if is_cropped { RADIUS } else { RADIUS / 2.0 });
    }
    let corner = CORNER + (WINDOW - size) / 2;
    for (x, y, pixel) in picture.enumerate_pixels() {
        tile.get_pixel_mut(corner.x + x, corner.y + y).blend(pixel);
    }
    URect::from_corners(corner, corner + size)
}

/// The part of a tile that any picture may cover.
pub fn window() -> URect {
    URect::from_corners(CORNER, CORNER + WINDOW)
}

fn has_transparency(picture: &RgbaImage) -> bool {
    picture.pixels().any(|it| it[3] < 240)
}

/// A drawing has areas of flat colour, or else a plain ground all around it. In doubt a picture is
/// taken for one, because a photo loses little by being whole, and a cropped drawing may mislead.
fn is_drawing(picture: &RgbaImage) -> bool {
    let (width, height) = picture.dimensions();
    let is_flat = |(x, y, pixel): (u32, u32, _)| x > 0 && picture.get_pixel(x - 1, y) == pixel;
    let is_rim =
        |(x, y, _): &(u32, u32, _)| *x == 0 || *y == 0 || x + 1 == width || y + 1 == height;
    let ground = picture.get_pixel(width / 2, 0);
    let is_ground =
        |(_, _, pixel): (_, _, &Rgba<u8>)| (0..3).all(|it| pixel[it].abs_diff(ground[it]) < 16);
    // Photos have up to a third of their pixels equal to the next, and shaded drawings from 40%.
    share(picture.enumerate_pixels().map(is_flat)) > 0.35
        || share(picture.enumerate_pixels().filter(is_rim).map(is_ground)) > 0.9
}

fn share(answers: impl Iterator<Item = bool>) -> f32 {
    let (yes, all) = answers.fold((0, 0), |(yes, all), it| (yes + u32::from(it), all + 1));
    yes as f32 / all as f32
}

/// Rounds the corners, and shades the edge as if the picture lay a little below the face.
fn sink(picture: &mut RgbaImage, radius: f32) {
    let half = UVec2::from(picture.dimensions()).as_vec2() / 2.0;
    let radius = radius.min(half.min_element());
    for (x, y, Rgba([colours @ .., alpha])) in picture.enumerate_pixels_mut() {
        let past_straight = (UVec2::new(x, y).as_vec2() + 0.5 - half).abs() - (half - radius);
        let depth = radius - past_straight.max(Vec2::ZERO).length();
        *colours = colours.map(|it| (f32::from(it) * (0.62 + depth / 12.0).min(1.0)) as u8);
        *alpha = (f32::from(*alpha) * (depth + 0.5).clamp(0.0, 1.0)) as u8;
    }
}
