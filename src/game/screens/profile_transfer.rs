//! The whole profile as one file, to keep safe or to take to another machine.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        ground::{arrival::Arrival, platform::Platform},
        play::saving::Saver,
        services::{
            art::shrinking::{Shrunk, tell_faults, when_shrunk},
            notice::Notice,
            store::{Preferences, Store},
            text::message::Msg,
        },
    },
    profile::{ImportError, Profile},
};

pub fn export_profile(store: Res<Store>, mut commands: Commands) {
    let now = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
    when_shrunk(
        &format!("lianliankan-profile-{now}.json"),
        store.folders(),
        hand_out,
        &mut commands,
    );
}

fn hand_out(
    In((name, folders)): In<(String, Shrunk)>,
    mut saver: Saver,
    platform: Platform,
    mut commands: Commands,
) {
    saver.save();
    tell_faults(&folders, &mut commands);
    let text = saver.store.export_with(&folders.files);
    commands.trigger(
        match text.and_then(|text| platform.download(&name, text.as_bytes())) {
            Ok(place) => Notice::news(Msg::ProfileExported {
                detail: place.into(),
            }),
            Err(error) => error.into(),
        },
    );
}

pub fn import_profile(
    In(bytes): In<Arc<[u8]>>,
    mut store: ResMut<Store>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    commands.trigger(match store.import(&bytes) {
        Ok(()) => Notice::news(Msg::ProfileImported),
        Err(ImportError::Damaged) => Notice::warning(Msg::ImportDamaged),
        Err(ImportError::Newer) => Notice::warning(Msg::ImportNewer),
        Err(ImportError::TooLarge) => Notice::warning(Msg::ImportTooLarge {
            mebibytes: (Profile::MOST_EXPORT_BYTES >> 20).into(),
        }),
    });
    **preferences = store.settings().clone();
    commands.trigger(Arrival::LevelsChanged);
}
