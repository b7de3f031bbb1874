//! The whole profile as one file, to keep safe or to take to another machine.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            arrival::Arrival,
            background_task::{BackgroundTask, Urgency},
            platform::Platform,
        },
        play::saving::Saver,
        screens::sharing::handover::tell_download,
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::shrinking::{Shrunk, tell_faults, when_shrunk},
            library::Library,
            notice::{Notice, some_of},
            text::message::Msg,
        },
    },
    profile::{ImportError, Profile, Shortfall},
};

pub fn export_profile(profile: Res<ActiveProfile>, mut commands: Commands) {
    let now = chrono::Local::now().format("%Y-%m-%d-%H%M%S");
    when_shrunk(
        &format!("lianliankan-profile-{now}.json"),
        profile.folders(),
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
    let text = saver.profile.export_with(&folders.files);
    let download = text.and_then(|text| platform.download(&name, text.as_bytes()));
    tell_download(
        download,
        |detail| Msg::ProfileExported { detail },
        &mut commands,
    );
}

pub fn import_profile(
    In(bytes): In<Arc<[u8]>>,
    library: Res<Library>,
    mut profile: ResMut<ActiveProfile>,
    mut settings: ResMut<ActiveSettings>,
    mut commands: Commands,
) {
    match profile.import(&bytes, |id| library.packs.listed(id).is_some()) {
        Ok(mut import) => {
            let outcome = move || import.outcome();
            commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, outcome, report));
            **settings = profile.settings().clone();
            commands.trigger(Arrival::LevelsChanged);
        }
        Err(error) => commands.trigger(Notice::warning(match error {
            ImportError::Damaged => Msg::ImportDamaged,
            ImportError::Newer => Msg::ImportNewer,
            ImportError::TooLarge => Msg::ImportTooLarge {
                mebibytes: (Profile::MOST_EXPORT_BYTES >> 20).into(),
            },
        })),
    }
}

fn report(In(outcome): In<Result<(), Shortfall>>, mut commands: Commands) {
    let Err(Shortfall { left_out, cause }) = outcome else {
        return commands.trigger(Notice::news(Msg::ProfileImported));
    };
    commands.trigger(Notice::from(cause));
    commands.trigger(Notice::warning(match left_out.is_empty() {
        true => Msg::ImportNotStored,
        false => Msg::ImportLeftOut {
            detail: some_of(left_out.iter().map(String::as_str)).into(),
        },
    }));
    commands.trigger(Arrival::LevelsChanged);
}
