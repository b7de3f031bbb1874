//! The pictures, and the wait for them.

pub(super) mod backdrop;
mod mipmaps;

use std::sync::Mutex;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Step, window::pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>()
        .init_resource::<Art>()
        .add_plugins((backdrop::plugin, mipmaps::plugin))
        .add_systems(Update, watch_loading.in_set(Step::Outside));
}

/// Loads assets, and keeps frames coming until they have arrived.
#[derive(Resource)]
pub(super) struct Loading {
    server: AssetServer,
    pending: Mutex<Vec<UntypedHandle>>,
}

impl FromWorld for Loading {
    fn from_world(world: &mut World) -> Self {
        Self {
            server: world.resource::<AssetServer>().clone(),
            pending: default(),
        }
    }
}

impl Loading {
    pub fn load<A: Asset>(&self, path: &str) -> Handle<A> {
        let handle = self.server.load(path.to_owned());
        if let Ok(mut pending) = self.pending.lock() {
            pending.push(handle.clone().untyped());
        }
        handle
    }

    pub fn is_done(&self) -> bool {
        self.pending.lock().is_ok_and(|pending| pending.is_empty())
    }

    /// Whether this asset has arrived, or never will.
    pub fn is_settled(&self, asset: impl Into<bevy::asset::UntypedAssetId>) -> bool {
        let state = self.server.load_state(asset);
        state.is_loaded() || state.is_failed()
    }
}

fn watch_loading(loading: Res<Loading>, mut pace: ResMut<Pace>) {
    if let Ok(mut pending) = loading.pending.lock()
        && !pending.is_empty()
    {
        pace.keep_drawing();
        pending.retain(|handle| !loading.is_settled(handle));
    }
}

/// The names of the files in `assets/icons/` that the game uses.
const ICONS: &str = "arcade back calendar check close copy edit eraser file folder \
    ghost grid help hint keep map minus new next paste pause play plus previous quit redo \
    restart save school settings shuffle trophy undo warning zen";

#[derive(Resource)]
pub(super) struct Art {
    pub tile: Handle<Image>,
    pub tile_back: Handle<Image>,
    pub wall: Handle<Image>,
    pub frame: Handle<Image>,
    pub glow: Handle<Image>,
    pub spark: Handle<Image>,
    pub disc: Handle<Image>,
    pub star: Handle<Image>,
    pub star_empty: Handle<Image>,
    pub logo: Handle<Image>,
    icons: HashMap<&'static str, Handle<Image>>,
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
            star: art("star"),
            star_empty: art("star-empty"),
            logo: art("logo"),
            icons: (ICONS.split_whitespace())
                .map(|name| (name, loading.load(&format!("icons/{name}.png"))))
                .collect(),
        }
    }
}

impl Art {
    pub fn icon(&self, name: &str) -> Handle<Image> {
        if cfg!(test) {
            assert!(self.icons.contains_key(name), "no icon {name}");
        }
        self.icons.get(name).cloned().unwrap_or_default()
    }

    pub fn star(&self, earned: bool) -> Handle<Image> {
        (if earned { &self.star } else { &self.star_empty }).clone()
    }
}
