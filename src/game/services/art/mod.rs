//! The pictures.

pub mod backdrop;
pub mod covers;
pub mod emblems;
pub mod landscape;
pub mod loading;
pub mod looks;
mod mipmaps;
mod own_face;
mod own_likeness;
pub mod own_sheet;
pub mod own_tiles;
pub mod race;
pub mod shrinking;

use bevy::prelude::*;

use loading::Loading;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        loading::plugin,
        backdrop::plugin,
        landscape::plugin,
        mipmaps::plugin,
        own_tiles::plugin,
    ))
    .init_resource::<Art>();
}

// `build.rs` makes the enums `Icon` and `Decor` from the files in `assets/icons/` and `assets/ui/`.
include!(concat!(env!("OUT_DIR"), "/icons.rs"));
include!(concat!(env!("OUT_DIR"), "/ui.rs"));

/// The pictures that are always loaded.
#[derive(Resource)]
pub struct Art {
    pub tile: Handle<Image>,
    pub wall: Handle<Image>,
    pub frame: Handle<Image>,
    pub glow: Handle<Image>,
    pub spark: Handle<Image>,
    pub disc: Handle<Image>,
    pub ring: Handle<Image>,
    pub star: Handle<Image>,
    pub star_empty: Handle<Image>,
    pub logo: Handle<Image>,
    icons: [Handle<Image>; Icon::FILES.len()],
    decor: [Handle<Image>; Decor::FILES.len()],
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let loading = world.resource::<Loading>();
        let art = |name: &str| loading.load(&format!("art/{name}.png"));
        Self {
            tile: art("tile"),
            wall: art("wall"),
            frame: art("frame"),
            glow: art("glow"),
            spark: art("spark"),
            disc: art("disc"),
            ring: art("ring"),
            star: art("star"),
            star_empty: art("star-empty"),
            logo: art("logo"),
            icons: Icon::FILES.map(|file| loading.load(file)),
            decor: Decor::FILES.map(|file| loading.load(file)),
        }
    }
}

impl Art {
    pub fn icon(&self, icon: Icon) -> Handle<Image> {
        self.icons[icon as usize].clone()
    }

    pub fn decor(&self, decor: Decor) -> Handle<Image> {
        self.decor[decor as usize].clone()
    }

    pub fn star(&self, earned: bool) -> Handle<Image> {
        (if earned { &self.star } else { &self.star_empty }).clone()
    }
}
