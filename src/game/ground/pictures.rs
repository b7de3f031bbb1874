//! Decoding and resizing a picture that the player brought.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageReader, Rgba, RgbaImage,
    imageops::{self, FilterType},
    metadata::Orientation,
};

/// The picture as it is stored, and how to turn it as its camera was held.
pub fn decode(file: &[u8]) -> Option<(RgbaImage, Orientation)> {
    let reader = ImageReader::new(Cursor::new(file))
        .with_guessed_format()
        .ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = DynamicImage::from_decoder(decoder).ok()?;
    Some((picture.into_rgba8(), orientation))
}

pub fn upright((picture, orientation): (RgbaImage, Orientation)) -> RgbaImage {
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    picture.into_rgba8()
}

/// Pixels count by their opacity, or the unseen colour of clear ones would darken the outlines.
pub fn resized(mut picture: RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    if picture.dimensions() == (width, height) {
        return picture;
    }
    scale_colours(&mut picture, |alpha| alpha);
    // Averaging does the bulk quickly, and leaves the last halving to a sharper filter.
    if picture.width() > 2 * width && picture.height() > 2 * height {
        picture = imageops::thumbnail(&picture, 2 * width, 2 * height);
    }
    let mut small = imageops::resize(&picture, width, height, FilterType::CatmullRom);
    scale_colours(&mut small, f32::recip);
    small
}

fn scale_colours(picture: &mut RgbaImage, by_alpha: fn(f32) -> f32) {
    for Rgba([colours @ .., alpha]) in picture.pixels_mut().filter(|it| it[3] < u8::MAX) {
        let scale = by_alpha(f32::from(*alpha) / 255.0);
        *colours = colours.map(|it| (f32::from(it) * scale).round() as u8);
    }
}
