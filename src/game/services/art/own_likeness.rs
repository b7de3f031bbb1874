//! Which of the player's own pictures could be taken for twins.

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::own_face::window;

/// Pictures are compared at about the detail that the eye takes in at a glance.
const GLANCE: u32 = 12;
/// Two are nearly alike if they differ by less than this, as the root of the mean square over 255.
const ALIKE: f32 = 14.0;
/// But one spot that differs by this much tells them apart, as a stroke does 二 from 三.
const SPOT: u8 = 45;
/// A picture is nearly blank if it differs by less than this from an even grey.
const BLANK: f32 = 16.0;
/// Two blank ones are still told apart if one is dark and the other is light.
const SHADES: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    Alike,
    Blank,
}

/// What is left of a tile's picture at a glance.
pub struct Glance {
    pixels: RgbaImage,
    /// Its shade of grey, if it is nearly blank.
    blank: Option<f32>,
}

impl Glance {
    /// The picture covers that part of the tile.
    pub fn at(tile: &RgbaImage, covered: URect) -> Self {
        let small = |part: URect, side| {
            let part =
                imageops::crop_imm(tile, part.min.x, part.min.y, part.width(), part.height());
            imageops::thumbnail(&part.to_image(), side, side)
        };
        // Its shaded edge is no part of a picture, and thin lines need a closer look.
        let edge = (covered.size() / 4).min(UVec2::splat(6));
        let close = small(
            URect::from_corners(covered.min + edge, covered.max - edge),
            4 * GLANCE,
        );
        let grey = mean(channels(&close).map(f32::from));
        let detail = root_mean_square(channels(&close).map(|it| f32::from(it) - grey));
        Self {
            pixels: small(window(), GLANCE),
            blank: (detail < BLANK).then_some(grey),
        }
    }

    pub fn likeness(&self, other: &Self) -> Option<Likeness> {
        if (self.blank.zip(other.blank)).is_some_and(|(one, other)| (one - other).abs() < SHADES) {
            return Some(Likeness::Blank);
        }
        let pairs = || channels(&self.pixels).zip(channels(&other.pixels));
        let differences = || pairs().map(|(one, other)| one.abs_diff(other));
        let is_alike = root_mean_square(differences().map(f32::from)) < ALIKE;
        (is_alike && differences().all(|it| it < SPOT)).then_some(Likeness::Alike)
    }
}

fn channels(picture: &RgbaImage) -> impl Iterator<Item = u8> {
    picture.pixels().flat_map(|it| [it[0], it[1], it[2]])
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}

fn root_mean_square(values: impl Iterator<Item = f32>) -> f32 {
    mean(values.map(|it| it * it)).sqrt()
}
