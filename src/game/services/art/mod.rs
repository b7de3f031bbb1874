//! The pictures.

pub mod backdrop;
pub mod covers;
pub mod loading;
mod mipmaps;

use bevy::prelude::*;

use loading::Loading;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, backdrop::plugin, mipmaps::plugin))
        .init_resource::<Art>();
}

// The enum `Icon`, which `build.rs` makes from the files in `assets/icons/`.
include!(concat!(env!("OUT_DIR"), "/icons.rs"));

/// The pictures that are always loaded.
#[derive(Resource)]
pub struct Art {
    pub tile: Handle<Image>,
    pub tile_back: Handle<Image>,
    pub wall: Handle<Image>,
    pub frame: Handle<Image>,
    pub glow: Handle<Image>,
    pub spark: Handle<Image>,
    pub disc: Handle<Image>,
    pub ring: Handle<Image>,
    pub star: Handle<Image>,
    pub star_empty: Handle<Image>,
    pub logo: Handle<Image>,
    icons: [Handle<Image>; ICON_FILES.len()],
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let loading = world.resource::<Loading>();
        let art = |name: &str| loading.load(&format!("art/{name}.png"));
        Self {
            tile: art("tile"),
            tile_back: art("tile-back"),
            wall: art("wall"),
            frame: art("frame"),
            glow: art("glow"),
            spark: art("spark"),
            disc: art("disc"),
            ring: art("ring"),
            star: art("star"),
            star_empty: art("star-empty"),
            logo: art("logo"),
            icons: ICON_FILES.map(|file| loading.load(&format!("icons/{file}"))),
        }
    }
}

impl Art {
    pub fn icon(&self, icon: Icon) -> Handle<Image> {
        self.icons[icon as usize].clone()
    }

    pub fn star(&self, earned: bool) -> Handle<Image> {
        (if earned { &self.star } else { &self.star_empty }).clone()
    }
}
