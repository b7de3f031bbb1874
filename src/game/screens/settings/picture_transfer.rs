//! Keeping the pictures that the player brings, and saying what became of each.

use std::io;

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            arrival::Arrival,
            background_task::{BackgroundTask, Urgency},
            platform,
        },
        screens::{
            menus::menu::{Menu, Menus},
            packs::pack_editor::{self, NewSetName},
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::shrinking::{Shrunk, tell_faults},
            library::Library,
            notice::{Notice, some_of},
            text::{locale::Locale, message::Msg},
        },
    },
    level::{
        pack::{
            Files,
            paths::{FileKind, first_numbered, without_ending},
        },
        plain_name,
    },
    profile::{PackEdit, Trouble},
};

struct Kept {
    set: String,
    added: usize,
    /// How many the set had already.
    known: usize,
    is_for_pack: bool,
}

/// A folder or an archive makes a set of its name. Loose pictures join the set in use, if any. In the
/// pack editor they make or join the set that is named there, and that becomes the pack's.
pub fn keep_pictures(
    In((name, shrunk)): In<(String, Shrunk)>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    locale: Res<Locale>,
    settings: Res<ActiveSettings>,
    menus: Res<Menus>,
    new_name: Res<NewSetName>,
    mut commands: Commands,
) {
    tell_faults(&shrunk, &mut commands);
    let mut pictures = Files::new();
    for (path, content) in &shrunk.files {
        if !FileKind::belongs_in_pack(path) {
            continue;
        }
        let flat = path.replace('/', "-");
        let (stem, ending) = flat.split_at(without_ending(&flat).len());
        let free = first_numbered(stem, ending, |it| !pictures.contains_key(it));
        pictures.insert(free, content.clone());
    }
    tell_strays(&shrunk.files, &mut commands);
    let (sets, brought) = (profile.my_pictures(), count(&pictures));
    if brought == 0 {
        return;
    }
    let stored = || sets.all().map_or(0, |files| count(&files));
    let of_pack = match menus.top() {
        Some(Menu::EditPack(id)) => {
            let about = library
                .packs
                .find(id)
                .map(|it| it.about.clone())
                .unwrap_or_default();
            let names = [
                plain_name(&new_name.0),
                about.pictures,
                about.name,
                locale.get(&Msg::UnnamedPack),
            ];
            names.into_iter().find(|it| !it.is_empty())
        }
        _ => None,
    };
    let is_for_pack = of_pack.is_some();
    let in_use = library.pictures_for(of_pack.as_deref().or(settings.pictures.as_deref()), None);
    let before = stored();
    let set = match in_use.filter(|_| name.is_empty()) {
        Some(set) => sets.extend(&set.name, &pictures).map(|()| set.name.clone()),
        None if name.is_empty() => {
            let name = of_pack.unwrap_or_else(|| locale.get(&Msg::UnnamedSet));
            sets.add(&name, &pictures, |_| false)
        }
        None => sets.add(&name, &pictures, |_| false),
    };
    let added = stored().saturating_sub(before).min(brought);
    let known = brought - added;
    let mut kept = Some(set.map(|set| Kept {
        set,
        added,
        known,
        is_for_pack,
    }));
    let mut receipt = profile.receipt();
    let answer = move || Some(receipt()?.and(kept.take()?));
    commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, answer, tell));
}

pub fn tell_strays(files: &Files, commands: &mut Commands) {
    let is_stray = |path: &&String| FileKind::of(path).is_none();
    let strays: Vec<&str> = files.keys().filter(is_stray).map(String::as_str).collect();
    if !strays.is_empty() {
        let names = some_of(strays).into();
        commands.trigger(Notice::warning(Msg::PicturesStrays { names }));
    }
}

fn count(files: &Files) -> usize {
    let is_picture = |path: &&String| FileKind::of(path) == Some(FileKind::Picture);
    files.keys().filter(is_picture).count()
}

fn tell(
    In(kept): In<io::Result<Kept>>,
    mut settings: ResMut<ActiveSettings>,
    mut commands: Commands,
) {
    match kept {
        Ok(Kept {
            set,
            added,
            known,
            is_for_pack,
        }) => {
            let name = || set.clone().into();
            if added > 0 {
                let (name, count) = (name(), added.into());
                commands.trigger(Notice::news(Msg::PicturesAdded { name, count }));
            }
            if known > 0 {
                let (name, count) = (name(), known.into());
                commands.trigger(Notice::news(Msg::PicturesKnown { name, count }));
            }
            match is_for_pack {
                true => pack_editor::edit(PackEdit::Pictures(set)).perform(&mut commands),
                false => settings.pictures = Some(set),
            }
            platform::ask_for_lasting_storage();
        }
        Err(error) if Trouble::from(&error) == Trouble::Full => {
            warn!("cannot save: {error}");
            commands.trigger(Notice::warning(Msg::PicturesNotKept));
        }
        Err(error) => commands.trigger(Notice::from(error)),
    }
    commands.trigger(Arrival::LevelsChanged);
}
