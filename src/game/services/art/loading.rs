//! Loads assets, and keeps frames coming until they have arrived.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::game::ground::{frame::FrameSet, pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>()
        .add_systems(Update, watch_loading.in_set(FrameSet::Outside));
}

#[derive(Resource)]
pub struct Loading {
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
