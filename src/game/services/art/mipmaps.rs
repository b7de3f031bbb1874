//! Gives the loaded PNG files mipmaps, without which large art shimmers when it is drawn small.

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    image::{
        CompressedImageFormats, ImageFilterMode, ImageLoader, ImageLoaderError,
        ImageLoaderSettings, ImageSampler, ImageSamplerDescriptor,
    },
    prelude::*,
    render::render_resource::TextureFormat,
};

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(PictureLoader);
}

/// Down to a sixteenth: 16 pixels for a tile.
const LEVELS: u32 = 5;

/// Stands in front of Bevy's loader, so that this work too is done beside the frames.
#[derive(TypePath)]
struct PictureLoader;

impl AssetLoader for PictureLoader {
    type Asset = Image;
    type Settings = ();
    type Error = ImageLoaderError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Image, ImageLoaderError> {
        let settings = ImageLoaderSettings {
            asset_usage: RenderAssetUsages::RENDER_WORLD,
            ..default()
        };
        let bevys = ImageLoader::new(CompressedImageFormats::NONE);
        let mut image = bevys.load(reader, &settings, context).await?;
        if context.path().get_extension() == Some("png") {
            smooth_when_small(&mut image);
        }
        Ok(image)
    }

    fn extensions(&self) -> &[&str] {
        &["png", "jpg"]
    }
}

pub(super) fn smooth_when_small(image: &mut Image) {
    add_mipmaps(image);
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        // Blending in the next smaller level would only blur.
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
}

fn add_mipmaps(image: &mut Image) {
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let (Some(data), TextureFormat::Rgba8UnormSrgb) =
        (&mut image.data, image.texture_descriptor.format)
    else {
        return;
    };
    data.reserve_exact(data.len() / 3);
    let mut start = 0;
    while image.texture_descriptor.mip_level_count < LEVELS && width.min(height) >= 2 {
        let smaller = halve(data[start..].as_chunks().0, width);
        start = data.len();
        data.extend_from_slice(smaller.as_flattened());
        (width, height) = (width / 2, height / 2);
        image.texture_descriptor.mip_level_count += 1;
    }
}

fn halve(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut smaller = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        let blocks = upper.chunks_exact(2).zip(lower.chunks_exact(2));
        smaller.extend(blocks.map(|(a, b)| average([a[0], a[1], b[0], b[1]])));
    }
    smaller
}

/// Weighted by alpha, so that the colour of invisible pixels leaves no fringe.
#[inline]
fn average(block: [[u8; 4]; 4]) -> [u8; 4] {
    let [a, b, c, d] = block;
    if a[3] == b[3] && b[3] == c[3] && c[3] == d[3] {
        // Nearly every block, and much quicker: two channels at a time, with nothing to weigh.
        const EVERY_OTHER: u32 = 0x00ff_00ff;
        let [a, b, c, d] = [a, b, c, d].map(u32::from_le_bytes);
        let mean = |shift: u32| {
            let part = |pixel: u32| (pixel >> shift) & EVERY_OTHER;
            (((part(a) + part(b) + part(c) + part(d) + 0x0002_0002) >> 2) & EVERY_OTHER) << shift
        };
        return (mean(0) | mean(8)).to_le_bytes();
    }
    let alpha: u32 = block.iter().map(|pixel| u32::from(pixel[3])).sum();
    let channel = |index: usize| {
        let weighted = |pixel: &[u8; 4]| u32::from(pixel[index]) * u32::from(pixel[3]);
        ((block.iter().map(weighted).sum::<u32>() + alpha / 2) / alpha) as u8
    };
    [channel(0), channel(1), channel(2), ((alpha + 2) / 4) as u8]
}

#[test]
fn a_block_averages_to_what_is_visible_in_it() {
    let solid = [
        [255, 0, 10, 255],
        [255, 0, 20, 255],
        [255, 100, 30, 255],
        [255, 100, 40, 255],
    ];
    assert_eq!(average(solid), [255, 50, 25, 255]);
    let clear = [0, 255, 0, 0];
    assert_eq!(
        average([[200, 0, 8, 255], clear, clear, clear]),
        [200, 0, 8, 64]
    );
}
