//! Packs as they come and go, each as one file.

use std::io;

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            arrival::Arrival,
            background_task::{BackgroundTask, Urgency},
            platform::{self, Platform},
        },
        kit::action::Action,
        play::start::CannotStart,
        screens::{
            menus::menu::{CloseMenu, Menu, OpenMenu, confirm},
            settings::picture_transfer::{keep_pictures, tell_strays},
            sharing::handover::tell_download,
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::shrinking::{Shrunk, tell_faults, when_shrunk},
            library::Library,
            notice::{Notice, some_of},
            text::message::Msg,
        },
    },
    level::{
        self,
        pack::{Files, Pack, PackRefusal, PictureSet, folder_for, level_paths, salvaged, zip},
    },
    profile::{MyLevels, OVERTAKEN},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

fn receive(arrival: On<Arrival>, mut commands: Commands) {
    let Arrival::Bundle(name, files) = arrival.clone() else {
        return;
    };
    match files {
        Ok(files) if !level_paths(&files).is_empty() => {
            when_shrunk(folder_for(&name), salvaged(files), keep_pack, &mut commands)
        }
        Ok(files) if name.is_empty() || !PictureSet::all_in(&files).is_empty() => {
            when_shrunk(folder_for(&name), files, keep_pictures, &mut commands)
        }
        other => commands.trigger(CannotStart(
            other.err().unwrap_or(PackRefusal::NoLevels).report(&name),
        )),
    }
}

/// Under a name that no other pack has.
fn keep_pack(
    In((name, shrunk)): In<(String, Shrunk)>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    mut commands: Commands,
) {
    tell_faults(&shrunk, &mut commands);
    tell_strays(&shrunk.files, &mut commands);
    let is_taken = |id: &str| library.packs.listed(id).is_some();
    let mut added = Some(profile.my_packs().add(&name, &shrunk.files, is_taken));
    let mut receipt = profile.receipt();
    let answer = move || {
        let (stored, added) = (receipt()?, added.take()?);
        Some((stored.and(added), name.clone(), shrunk.files.clone()))
    };
    commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, answer, show_pack));
}

/// One that could not be stored is still there to play.
fn show_pack(
    In((stored, name, files)): In<(io::Result<String>, String, Files)>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    if stored.as_ref().is_err_and(|it| it.kind() == OVERTAKEN) {
        // Another tab has just taken the name, so this pack gets the next one.
        return when_shrunk(&name, files, keep_pack, &mut commands);
    }
    let id = stored.unwrap_or_else(|error| {
        warn!("cannot save: {error}");
        commands.trigger(Notice::warning(Msg::PackNotKept));
        library.hold(&name, files)
    });
    platform::ask_for_lasting_storage();
    commands.trigger(Arrival::LevelsChanged);
    commands.trigger(OpenMenu(Menu::Pack(id)));
}

pub fn export_pack(
    In(id): In<String>,
    library: Res<Library>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    let chosen = library.pictures_for(settings.pictures.as_deref(), None);
    if let Some(pack) = library.packs.find(&id) {
        let name = MyLevels::file_name(&pack.about.name);
        when_shrunk(
            level::stem(&name),
            pack.with_pictures(&library.pictures, chosen),
            hand_out,
            &mut commands,
        );
    }
}

fn hand_out(In((name, shrunk)): In<(String, Shrunk)>, platform: Platform, mut commands: Commands) {
    tell_faults(&shrunk, &mut commands);
    let exported = Pack::read(&name, Ok(shrunk.files.clone()));
    let lacking = exported.lacking_sets(&[]);
    if !lacking.is_empty() {
        let names = some_of(lacking).into();
        commands.trigger(Notice::warning(Msg::PackLacksPictures { names }));
    }
    let download =
        zip(&name, &shrunk.files).and_then(|zip| platform.download(&format!("{name}.zip"), &zip));
    tell_download(
        download,
        |detail| Msg::PackExported { detail },
        &mut commands,
    );
}

pub fn ask_to_delete(pack: &Pack) -> OpenMenu {
    let question = Msg::ConfirmDeletePack {
        name: pack.about.name.clone().into(),
    };
    confirm(
        question,
        Action::from(CloseMenu).then(Action::run_with(delete, pack.id.clone())),
    )
}

fn delete(In(id): In<String>, profile: Res<ActiveProfile>, mut commands: Commands) {
    if let Err(error) = profile.my_packs().remove(&id) {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}
