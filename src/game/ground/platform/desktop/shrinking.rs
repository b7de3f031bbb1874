//! Making a picture about as small as a tile.

use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, RgbaImage, codecs::jpeg::JpegEncoder, metadata::Orientation,
};
use jpeg_decoder::PixelFormat;

use crate::{
    game::ground::pictures::{decode, resized, upright},
    level::pack::Picture,
};

/// A task that gives a picture as a file of the same format, whole, upright and of
/// [`Picture::small_size`], or `None` if it is damaged.
pub fn shrink_picture(file: Vec<u8>) -> impl FnMut() -> Option<Option<Vec<u8>>> + Send {
    move || Some(shrink(&file))
}

fn shrink(file: &[u8]) -> Option<Vec<u8>> {
    let is_png = image::guess_format(file).ok()? == ImageFormat::Png;
    let (large, orientation) = if is_png {
        decode(file)
    } else {
        decode_photo(file)
    }?;
    let size = Picture::small_size(large.dimensions());
    let picture = DynamicImage::from(upright((resized(large, size), orientation)));
    let mut small = Cursor::new(Vec::new());
    let written = if is_png {
        picture.write_to(&mut small, ImageFormat::Png)
    } else {
        (picture.into_rgb8()).write_with_encoder(JpegEncoder::new_with_quality(&mut small, 90))
    };
    written.ok().map(|()| small.into_inner())
}

/// At as little as an eighth of its size, so that 200 megapixels take the memory of three.
fn decode_photo(file: &[u8]) -> Option<(RgbaImage, Orientation)> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().ok()?;
    let info = decoder.info()?;
    let (width, height) = Picture::small_size((info.width.into(), info.height.into()));
    let (width, height) = decoder.scale(2 * width as u16, 2 * height as u16).ok()?;
    let samples = decoder.decode().ok()?;
    let pixel = |it: &[u8]| match (info.pixel_format, it) {
        (PixelFormat::CMYK32, &[cyan, magenta, yellow, black]) => {
            let light = |ink: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
            [light(cyan), light(magenta), light(yellow), u8::MAX]
        }
        (_, &[red, green, blue]) => [red, green, blue, u8::MAX],
        _ => [it[0], it[0], it[0], u8::MAX],
    };
    let pixels = samples.chunks_exact(info.pixel_format.pixel_bytes());
    let picture = RgbaImage::from_vec(
        width.into(),
        height.into(),
        pixels.flat_map(pixel).collect(),
    );
    let orientation = decoder.exif_data().and_then(Orientation::from_exif_chunk);
    Some((picture?, orientation.unwrap_or(Orientation::NoTransforms)))
}

#[test]
fn a_large_photo_is_never_decoded_at_its_full_size() {
    let mut file = Cursor::new(Vec::new());
    let photo = image::GrayImage::from_pixel(6144, 16, [90].into());
    photo.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    let (decoded, _) = decode_photo(file.get_ref()).unwrap();
    assert_eq!(decoded.dimensions(), (768, 2));
    assert_eq!(decoded.get_pixel(0, 0).0, [90, 90, 90, 255]);
}
