//! Making a photo as small as a tile.

use std::io::Cursor;

use image::{ImageFormat, codecs::jpeg::JpegEncoder, imageops::FilterType};

use crate::game::ground::pictures::{decode_upright, middle_square};

/// A task that gives the middle of a picture as a file of the same format, upright and at most
/// `side` pixels square, or `None` if it is damaged.
pub fn shrink_picture(file: Vec<u8>, side: u32) -> impl FnMut() -> Option<Option<Vec<u8>>> + Send {
    move || Some(shrink(&file, side))
}

fn shrink(file: &[u8], side: u32) -> Option<Vec<u8>> {
    let square = decode_upright(file, |whole| {
        let square = middle_square(whole);
        // Averaging does the bulk quickly, and leaves the last halving to a sharper filter.
        let (roughly, side) = (square.width().min(2 * side), square.width().min(side));
        let rough = square.thumbnail_exact(roughly, roughly);
        rough.resize_exact(side, side, FilterType::CatmullRom)
    })?;
    let mut small = Cursor::new(Vec::new());
    match image::guess_format(file).ok()? {
        ImageFormat::Png => square.into_rgba8().write_to(&mut small, ImageFormat::Png),
        _ => (square.into_rgb8()).write_with_encoder(JpegEncoder::new_with_quality(&mut small, 90)),
    }
    .ok()?;
    Some(small.into_inner())
}
