//! Sets the player's own pictures into tiles, on a sheet like those of the built-in sets.

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::{
    own_face::set_into,
    own_likeness::{Glance, Likeness},
    shrinking::Shrinking,
};
use crate::{
    game::{
        ground::pictures::{decode, upright},
        services::text::message::Msg,
    },
    level::{
        LevelError,
        pack::{Content, Framing, PictureFault, PictureSet, paths::file_name},
    },
    rules::Symbol,
};

const BLANK_TILE: &[u8] = include_bytes!("../../../../assets/art/tile.png");
const TILE: u32 = 256;
const ACROSS: u32 = 6;

pub struct OwnSheet {
    pub pixels: RgbaImage,
    /// The path of each picture on it, with the picture at a glance.
    faces: Vec<(String, Glance)>,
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
        let framing = set.framing();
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
                if unfinished.add(&path, &picture, framing).is_none() {
                    unfinished.faults.push(PictureFault::Damaged.report(&path));
                }
            }
            None
        }
    }

    pub fn count(&self) -> usize {
        self.faces.len()
    }

    pub fn paths(&self) -> Vec<String> {
        self.faces.iter().map(|it| it.0.clone()).collect()
    }

    /// A warning for each picture that a player could take for the twin of an earlier one.
    pub fn remarks(&self) -> Vec<Msg> {
        let remark = |(place, (other, glance)): (usize, &(String, Glance))| {
            let mut earlier = self.faces[..place].iter();
            let (one, likeness) = earlier.find_map(|it| Some((&it.0, it.1.likeness(glance)?)))?;
            let [one, other] = [one, other].map(|path| file_name(path).to_owned().into());
            Some(match likeness {
                Likeness::Alike => Msg::PicturesAlike { one, other },
                Likeness::Blank => Msg::PicturesBlank { one, other },
            })
        };
        self.faces.iter().enumerate().filter_map(remark).collect()
    }

    fn add(&mut self, path: &str, picture: &Content, framing: Framing) -> Option<()> {
        let picture = upright(decode(&picture.whole().ok()?)?);
        let mut tile = image::load_from_memory(BLANK_TILE).ok()?.into_rgba8();
        let covered = set_into(&mut tile, picture, framing);
        let place = UVec2::new(self.count() as u32 % ACROSS, self.count() as u32 / ACROSS) * TILE;
        imageops::replace(&mut self.pixels, &tile, place.x.into(), place.y.into());
        self.faces
            .push((path.to_owned(), Glance::at(&tile, covered)));
        Some(())
    }
}
