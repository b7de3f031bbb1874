//! Saving the draft as a level, and keeping it in the profile until then.

use std::{io, mem::replace};

use bevy::prelude::*;

use super::state::Editor;
use crate::{
    game::{
        ground::{
            arrival::Arrival,
            background_task::{BackgroundTask, Urgency},
            frame::FrameSet,
            platform::{self, Platform},
        },
        kit::action::Action,
        screens::menus::menu::confirm,
        services::{
            active_profile::ActiveProfile, library::Library, notice::Notice, text::message::Msg,
        },
    },
    level::{self, Draft, pack::paths::file_name},
    profile::{DraftId, KeptDraft, MyLevels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_draft
            .run_if(resource_exists_and_changed::<Editor>)
            .in_set(FrameSet::React),
    );
}

fn keep_draft(editor: Res<Editor>, mut profile: ResMut<ActiveProfile>) {
    if editor.has_unsaved_changes() {
        profile.save_draft(KeptDraft {
            id: editor.id,
            draft: editor.draft.clone(),
            file: editor.file.clone(),
            file_checksum: (editor.file.is_some()).then(|| crc32fast::hash(&editor.text)),
        });
        platform::ask_for_lasting_storage();
    } else {
        profile.forget_draft(editor.id);
    }
}

/// Where a draft is saved.
#[derive(Clone)]
struct Destination {
    /// `None` for a new file.
    file: Option<String>,
    /// The file that it had under its old name.
    leaves: Option<String>,
}

/// What is in the way is looked up in the storage, for another copy may have just written there.
pub fn save(
    editor: Res<Editor>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let (files, name) = (profile.my_levels(), editor.draft.name.trim());
    let stored = |file: &str| files.read(file).ok().flatten();
    let has_old_name = |file: &String| {
        let old = stored(file).and_then(|text| Draft::read(file, &text));
        // In a pack, the file's name gives the level its place.
        !name.is_empty() && !file.contains('/') && old.is_some_and(|it| it.name != name)
    };
    let namesake = Some(MyLevels::file_name(name)).filter(|file| {
        !name.is_empty() && (files.exists(file) || library.would_hide(level::stem(file)))
    });
    // A level that has left its pack meanwhile is saved among My Levels.
    let has_left_pack = |file: &String| file.contains('/') && stored(file).is_none();
    let file = editor
        .file
        .clone()
        .filter(|it| !has_old_name(it) && !has_left_pack(it))
        .or(namesake);
    let leaves = editor
        .file
        .clone()
        .filter(|own| file.as_ref().is_none_or(|it| !it.eq_ignore_ascii_case(own)));

    let is_unseen = |file: &&String| match stored(file) {
        // Putting a pack in another order changes its files, but not their levels.
        Some(text) if file.contains('/') => {
            Draft::read(file, &text) != Draft::read(file, &editor.text)
        }
        Some(text) => text != editor.text || editor.file.as_ref() != Some(file),
        None => library.would_hide(level::stem(file)) && !file.contains('/'),
    };
    let in_the_way: Vec<String> = file
        .iter()
        .chain(&leaves)
        .filter(is_unseen)
        .cloned()
        .collect();
    let save = Action::run_with(write, Destination { file, leaves });
    if in_the_way.is_empty() {
        save.perform(&mut commands);
    } else {
        commands.trigger(confirm(
            Msg::ConfirmOverwrite {
                detail: in_the_way.join(", ").into(),
            },
            save,
        ));
    }
}

fn write(
    In(Destination { file, leaves }): In<Destination>,
    mut editor: ResMut<Editor>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    platform: Platform,
    mut commands: Commands,
) {
    let (files, draft) = (profile.my_levels(), editor.draft.clone());
    let own = editor.file.as_ref().and_then(|own| files.read(own).ok()?);
    let text = draft
        .to_ron_over(own.as_ref().unwrap_or(&editor.text))
        .into_bytes();
    let written = match file {
        Some(file) => files.write(&file, &text).map(|()| file),
        None => files.add(&draft.name, &text, |stem| library.would_hide(stem)),
    };
    if platform::IS_WEB && platform::takes_downloads() {
        // There the saved level is no file yet, and the download serves even if storage is blocked.
        let name =
            (written.as_ref()).map_or_else(|_| MyLevels::file_name(&draft.name), String::clone);
        let _ = platform.download(file_name(&name), &text);
    }
    match written {
        Ok(file) => {
            if let Some(Err(error)) = leaves
                .filter(|old| *old != file)
                .map(|old| files.remove(&old))
            {
                commands.trigger(Notice::from(error));
            }
            let detail = files
                .locate(&file)
                .ok()
                .flatten()
                .unwrap_or_default()
                .into();
            let saving = Saving {
                id: editor.id,
                draft,
                earlier: (editor.file.replace(file), replace(&mut editor.text, text)),
                news: Msg::LevelSaved { detail },
            };
            let mut receipt = profile.receipt();
            let answer = move || Some((receipt()?, saving.clone()));
            commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, answer, conclude));
        }
        Err(error) => commands.trigger(Notice::from(error)),
    }
    commands.trigger(Arrival::LevelsChanged);
}

/// A level that is on its way to the storage.
#[derive(Clone)]
struct Saving {
    id: DraftId,
    draft: Draft,
    /// The editor's file and text from before.
    earlier: (Option<String>, Vec<u8>),
    news: Msg,
}

/// The draft counts as unsaved, and so stays in the profile, until its level is really stored.
fn conclude(
    In((answer, saving)): In<(io::Result<()>, Saving)>,
    editor: Option<ResMut<Editor>>,
    mut commands: Commands,
) {
    if let Some(mut editor) = editor.filter(|it| it.id == saving.id) {
        match answer {
            Ok(()) => editor.saved = Some(saving.draft),
            Err(_) => (editor.file, editor.text) = saving.earlier,
        }
    }
    commands.trigger(answer.map_or_else(Notice::from, |()| Notice::news(saving.news)));
}
