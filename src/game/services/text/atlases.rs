//! Keeps down the megabyte of atlas that Bevy makes for every font and size that it ever draws.

use bevy::{
    prelude::*,
    text::{FontAtlasSet, FontCx},
};
use fontique::SourceCache;

use crate::game::ground::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<FontCx>();
    fonts.source_cache.make_shared();
    app.add_systems(
        Update,
        (drop_old, keep_files_open)
            .chain()
            .in_set(FrameSet::Outside),
    );
}

/// Each new window size brings new ones. A screen needs about a dozen.
fn drop_old(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    const MOST: usize = 32;
    if atlases.len() > MOST {
        atlases.clear();
        texts.iter_mut().for_each(|mut it| it.set_changed());
    }
}

/// Bevy closes a system font two frames after its last layout, and takes it for a new font when it
/// is opened again. A shared cache finds it again for as long as a copy of that cache holds it.
fn keep_files_open(
    atlases: Res<FontAtlasSet>,
    fonts: Res<FontCx>,
    mut copies: Local<Vec<SourceCache>>,
) {
    copies.resize_with(atlases.len(), || fonts.source_cache.clone());
}
