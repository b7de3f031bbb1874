//! Sets the player's own pictures into tiles, on a sheet like those of the built-in sets.

use bevy::prelude::*;
use image::{
    DynamicImage, Pixel, Rgba, RgbaImage,
    imageops::{self, FilterType},
};

use super::shrinking::Shrinking;
use crate::{
    game::ground::pictures::{decode_upright, middle_square},
    level::{
        LevelError,
        pack::{Content, PictureFault, PictureSet},
    },
    rules::Symbol,
};

const BLANK_TILE: &[u8] = include_bytes!("../../../../assets/art/tile.png");
const TILE: u32 = 256;
const ACROSS: u32 = 6;
/// The window in the tile's face: its top left corner, its side and the radius of its corners.
const CORNER: UVec2 = UVec2::new(25, 14);
const WINDOW: u32 = 206;
const RADIUS: f32 = 20.0;

/// Pictures are compared at about the detail that the eye takes in at a glance.
const GLANCE: u32 = 12;
/// Two that differ by less than this, as the root of the mean square over 255, are nearly alike.
const ALIKE: f32 = 14.0;

pub struct OwnSheet {
    pub pixels: RgbaImage,
    /// The path of each picture on it, with the picture at a glance.
    faces: Vec<(String, RgbaImage)>,
    /// Why each picture that is not on it was left out.
    pub faults: Vec<LevelError>,
}

impl OwnSheet {
    /// Work for a background task, which takes the first 36 pictures that can be used.
    pub fn task(set: &PictureSet) -> impl FnMut() -> Option<Self> + Send + use<> {
        let rows = (set.pictures.len() as u32).div_ceil(ACROSS).min(ACROSS);
        let mut sheet = Some(Self {
            pixels: RgbaImage::new(ACROSS * TILE, rows * TILE),
            faces: Vec::new(),
            faults: Vec::new(),
        });
        let one_by_one = |picture: &(String, Content)| Shrinking::new([picture.clone()].into());
        let mut waiting: Vec<Shrinking> = set.pictures.iter().rev().map(one_by_one).collect();
        move || {
            let unfinished = sheet.as_mut()?;
            let Some(next) = waiting
                .last_mut()
                .filter(|_| unfinished.count() < Symbol::COUNT)
            else {
                return sheet.take();
            };
            let shrunk = next.advance()?;
            waiting.pop();
            unfinished.faults.extend(shrunk.faults);
            for (path, picture) in shrunk.files {
                if unfinished.add(&path, &picture).is_none() {
                    unfinished.faults.push(PictureFault::Damaged.report(&path));
                }
            }
            None
        }
    }

    pub fn count(&self) -> usize {
        self.faces.len()
    }

    /// The paths of the first two pictures that a player could take for twins.
    pub fn nearly_alike(&self) -> Option<[&str; 2]> {
        let earlier = |later: usize| {
            self.faces[..later]
                .iter()
                .map(move |it| (it, &self.faces[later]))
        };
        let mut pairs = (0..self.count()).flat_map(earlier);
        let (one, other) = pairs.find(|(one, other)| difference(&one.1, &other.1) < ALIKE)?;
        Some([&one.0, &other.0])
    }

    fn add(&mut self, path: &str, picture: &Content) -> Option<()> {
        let fit = |whole| {
            let square = middle_square(whole).into_rgba8();
            DynamicImage::from(imageops::resize(
                &square,
                WINDOW,
                WINDOW,
                FilterType::CatmullRom,
            ))
        };
        let picture = decode_upright(&picture.whole().ok()?, fit)?.into_rgba8();
        let mut tile = image::load_from_memory(BLANK_TILE).ok()?.into_rgba8();
        inlay(&mut tile, &picture);
        let place = UVec2::new(self.count() as u32 % ACROSS, self.count() as u32 / ACROSS) * TILE;
        imageops::replace(&mut self.pixels, &tile, place.x.into(), place.y.into());
        let window = imageops::crop_imm(&tile, CORNER.x, CORNER.y, WINDOW, WINDOW).to_image();
        self.faces.push((
            path.to_owned(),
            imageops::thumbnail(&window, GLANCE, GLANCE),
        ));
        Some(())
    }
}

/// With round corners, and a shade along its edge as if it lay a little below the face.
fn inlay(tile: &mut RgbaImage, picture: &RgbaImage) {
    let half = WINDOW as f32 / 2.0;
    for (x, y, &Rgba([red, green, blue, alpha])) in picture.enumerate_pixels() {
        let past_straight = (UVec2::new(x, y).as_vec2() + 0.5 - half).abs() - (half - RADIUS);
        let depth = RADIUS - past_straight.max(Vec2::ZERO).length();
        let lit = |channel: u8| (f32::from(channel) * (0.62 + depth / 12.0).min(1.0)) as u8;
        let alpha = (f32::from(alpha) * (depth + 0.5).clamp(0.0, 1.0)) as u8;
        tile.get_pixel_mut(CORNER.x + x, CORNER.y + y).blend(&Rgba([
            lit(red),
            lit(green),
            lit(blue),
            alpha,
        ]));
    }
}

fn difference(one: &RgbaImage, other: &RgbaImage) -> f32 {
    let squares = one
        .iter()
        .zip(other.iter())
        .map(|(a, b)| f32::from(a.abs_diff(*b)).powi(2));
    (squares.sum::<f32>() / (3 * GLANCE * GLANCE) as f32).sqrt()
}

#[test]
fn a_photo_is_set_into_its_tile_the_right_way_up() {
    // Its camera was turned, so that the red left half of its pixels is its top.
    let photo = include_bytes!("../../../../tests/fixtures/packs/turned.jpg");
    let sets = PictureSet::all_in(&[("turned.jpg".to_owned(), photo.to_vec().into())].into());
    let sheet = std::iter::repeat_with(OwnSheet::task(&sets[0]))
        .flatten()
        .next()
        .unwrap();
    let is_red = |x, y| {
        matches!(
            sheet.pixels.get_pixel(x, y).0,
            [200..=255, 0..60, 0..60, 255]
        )
    };
    assert_eq!(
        [
            is_red(40, 40),
            is_red(215, 40),
            is_red(40, 200),
            is_red(15, 40)
        ],
        [true, true, false, false]
    );
}
