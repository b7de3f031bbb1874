//! Decoding a picture that the player brought.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, metadata::Orientation};

/// The picture as its camera was held. It is turned after `reduce`, when that is little work.
pub fn decode_upright(
    file: &[u8],
    reduce: impl FnOnce(DynamicImage) -> DynamicImage,
) -> Option<DynamicImage> {
    let reader = ImageReader::new(Cursor::new(file))
        .with_guessed_format()
        .ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = reduce(DynamicImage::from_decoder(decoder).ok()?);
    picture.apply_orientation(orientation);
    Some(picture)
}

pub fn middle_square(picture: DynamicImage) -> DynamicImage {
    let (width, height) = (picture.width(), picture.height());
    let side = width.min(height);
    picture.crop_imm((width - side) / 2, (height - side) / 2, side, side)
}
