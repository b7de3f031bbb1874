//! Saving the draft as a level, and keeping it in the profile until then.

use bevy::prelude::*;

use super::state::Editor;
use crate::{
    game::{
        ground::{
            arrival::Arrival,
            frame::FrameSet,
            platform::{self, Platform},
        },
        kit::action::Action,
        screens::menu::confirm,
        services::{library::Library, notice::Notice, store::Store, text::message::Msg},
    },
    level,
    profile::{KeptDraft, MyLevels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_draft
            .run_if(resource_exists_and_changed::<Editor>)
            .in_set(FrameSet::React),
    );
}

fn keep_draft(editor: Res<Editor>, mut store: ResMut<Store>) {
    if editor.has_unsaved_changes() {
        store.save_draft(KeptDraft {
            id: editor.id,
            draft: editor.draft.clone(),
            file: editor.file.clone(),
        });
        platform::ask_for_lasting_storage();
    } else {
        store.forget_draft(editor.id);
    }
}

/// What is in the way is looked up in the storage, for another copy may have just written there.
pub fn save(editor: Res<Editor>, store: Res<Store>, library: Res<Library>, mut commands: Commands) {
    // A file that does not read back could not be opened here again.
    if let Err(notice) = editor.level() {
        return commands.trigger(notice);
    }
    let (files, name) = (store.my_levels(), &editor.draft.name);
    let own = editor
        .file
        .clone()
        .filter(|_| editor.saved.as_ref().is_none_or(|it| it.name == *name));
    let namesake = Some(MyLevels::file_name(name)).filter(|file| {
        !name.trim().is_empty() && (files.exists(file) || library.would_hide(level::stem(file)))
    });
    let Some(file) = own.or(namesake) else {
        return commands.run_system_cached_with(write, None);
    };
    let stored = files.read(&file).ok().flatten();
    let replace = Action::run_with(write, Some(file.clone()));
    if stored.is_some() && stored.as_deref() == editor.written.as_deref().map(str::as_bytes) {
        replace.perform(&mut commands);
    } else {
        commands.trigger(confirm(
            Msg::ConfirmOverwrite {
                detail: file.into(),
            },
            replace,
        ));
    }
}

/// To this file, or else to a new one.
fn write(
    In(file): In<Option<String>>,
    mut editor: ResMut<Editor>,
    store: Res<Store>,
    library: Res<Library>,
    platform: Platform,
    mut commands: Commands,
) {
    let (files, text) = (store.my_levels(), editor.draft.to_ron());
    let written = match file {
        Some(file) => files.write(&file, text.as_bytes()).map(|()| file),
        None => files.add(&editor.draft.name, text.as_bytes(), |stem| {
            library.would_hide(stem)
        }),
    };
    if platform::IS_WEB {
        // There the saved level is no file yet, and the download serves even if storage is blocked.
        let name = written
            .as_ref()
            .map_or_else(|_| MyLevels::file_name(&editor.draft.name), String::clone);
        let _ = platform.download(&name, &text);
    }
    match written {
        Ok(file) => {
            commands.trigger(Notice::news(Msg::LevelSaved {
                detail: file.clone().into(),
            }));
            (editor.saved, editor.file, editor.written) =
                (Some(editor.draft.clone()), Some(file), Some(text));
        }
        Err(error) => commands.trigger(Notice::from(error)),
    }
    commands.trigger(Arrival::LevelsChanged);
}
