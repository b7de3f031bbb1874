//! The one set of the player's own pictures that is in memory.

use bevy::{asset::RenderAssetUsages, prelude::*};

use super::{mipmaps::smooth_when_small, own_sheet::OwnSheet};
use crate::{
    game::{
        ground::background_task::{BackgroundTask, Urgency},
        services::{notice::Notice, text::message::Msg},
    },
    level::pack::PictureSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnTiles>().add_observer(load);
}

/// Asks for these pictures in place of the last, or for the built-in ones.
#[derive(Event)]
pub struct UsePictures(pub Option<PictureSet>);

#[derive(Resource, Default)]
pub struct OwnTiles {
    /// It stays while built-in tiles are in use, because photos are slow to load again.
    set: Option<PictureSet>,
    faces: Option<OwnFaces>,
    is_wanted: bool,
    /// The path of each picture among the faces.
    pub paths: Vec<String>,
    /// About pictures that are hard to tell apart.
    pub remarks: Vec<Msg>,
}

/// A sheet with pictures in its first `count` places.
#[derive(Clone, PartialEq)]
pub struct OwnFaces {
    pub sheet: Handle<Image>,
    pub count: usize,
}

impl OwnTiles {
    pub fn wanted(&self) -> Option<&PictureSet> {
        self.set.as_ref().filter(|_| self.is_wanted)
    }

    pub fn faces(&self) -> Option<&OwnFaces> {
        self.faces.as_ref().filter(|_| self.is_wanted)
    }

    pub fn is_loading(&self) -> bool {
        self.is_wanted && self.faces.is_none()
    }
}

/// Marks the task that is at it.
#[derive(Component)]
struct MakingSheet;

fn load(
    wish: On<UsePictures>,
    mut tiles: ResMut<OwnTiles>,
    tasks: Query<Entity, With<MakingSheet>>,
    mut commands: Commands,
) {
    if tiles.wanted() == wish.0.as_ref() {
        return;
    }
    tiles.is_wanted = wish.0.is_some();
    if let Some(set) = wish
        .0
        .as_ref()
        .filter(|set| tiles.set.as_ref() != Some(set))
    {
        (tiles.set, tiles.faces) = (Some(set.clone()), None);
        tasks.iter().for_each(|old| commands.entity(old).despawn());
        commands.spawn((
            MakingSheet,
            BackgroundTask::in_steps(Urgency::Idle, OwnSheet::task(set), show),
        ));
    }
}

fn show(
    In(sheet): In<OwnSheet>,
    mut tiles: ResMut<OwnTiles>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let Some(fault) = sheet.faults.first() {
        commands.trigger(Notice::about_file(fault));
    }
    (tiles.paths, tiles.remarks) = (sheet.paths(), sheet.remarks());
    if let Some(remark) = tiles.remarks.first() {
        commands.trigger(Notice::warning(remark.clone()));
    }
    let count = sheet.count();
    debug!("pictures count={count}");
    let mut image = Image::from_dynamic(sheet.pixels.into(), true, RenderAssetUsages::RENDER_WORLD);
    smooth_when_small(&mut image);
    tiles.faces = Some(OwnFaces {
        sheet: images.add(image),
        count,
    });
}
