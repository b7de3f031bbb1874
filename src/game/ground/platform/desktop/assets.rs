//! The assets, served from the program itself, so that it plays wherever it is installed.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};

pub(super) static ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Comes before the engine's plugins.
pub fn embed_assets(app: &mut App) {
    let fonts = [
        ("fonts/regular.ttf", notosans::REGULAR_TTF),
        ("fonts/bold.ttf", notosans::BOLD_TTF),
        (
            "fonts/display.otf",
            include_bytes!(concat!(env!("OUT_DIR"), "/display.otf")),
        ),
    ];
    let root = Dir::default();
    for (path, bytes) in ASSETS.iter().copied().chain(fonts) {
        root.insert_asset(Path::new(path), bytes);
    }
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}
